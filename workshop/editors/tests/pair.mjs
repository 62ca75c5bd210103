import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { Laptop } from "../../tests/browser/laptop.mjs";

export const testFile = "tests/bowling_game_test.cpp";
export const codeFile = "src/bowling_game.cpp";

/** Ann and Bob share a room. Ann works in an editor, and Bob in a terminal. */
export class Pair {
  #folder = realpathSync(mkdtempSync(join(tmpdir(), "kata-editor-")));
  #room = join(this.#folder, "room.git");
  annsHome = join(this.#folder, "Ann");
  /** What her editor opens, as the dev container does. It has only the parts of a checkout that matter here. */
  annsCheckout = join(this.#folder, "checkout");

  /** Her editor has none of your settings. It shares your cache, so that GoogleTest is not prepared again. */
  annsEnvironment = {
    PATH: process.env.PATH,
    HOME: this.annsHome,
    XDG_CACHE_HOME: process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
    GIT_CONFIG_GLOBAL: join(this.annsCheckout, "dojo/gitconfig"),
    KATA_PACE: "1",
  };

  constructor() {
    execFileSync("git", ["init", "--quiet", "--bare", this.#room]);
    for (const folder of ["workshop/katas/blank", "build"]) mkdirSync(join(this.annsCheckout, folder), { recursive: true });
    writeFileSync(join(this.annsCheckout, "workshop/katas/blank/README.md"), "");
    symlinkSync(process.env.KATA_PROGRAMS ?? "", join(this.annsCheckout, "build/bin"));
    mkdirSync(this.annsHome);
    this.annsWorkspace = join(this.annsCheckout, "dojo/workspace");
    this.#laptopOf("Ann", join(this.annsCheckout, "dojo"));
    this.bob = this.#laptopOf("Bob", join(this.#folder, "Bob"));
  }

  /** @param {string} message */
  announceARound(message, exercise = "bowling") {
    this.bob.does("round", this.#room, exercise, "--minutes", "25", "--turn", "4m", "--say", message);
  }

  /** @param {string} path */
  bobsFile(path) {
    return readFileSync(join(this.#folder, "Bob/workspace", path), "utf8");
  }

  leave() {
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** @param {string} name @param {string} home */
  #laptopOf(name, home) {
    mkdirSync(home);
    const laptop = new Laptop(home, name);
    laptop.does("start", "bowling", ".", "--pair", "ann-bob", "--remote", this.#room);
    return laptop;
  }
}
