import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const programs = process.env.KATA_PROGRAMS || fileURLToPath(new URL("../../../build/bin", import.meta.url));
const kata = resolve(programs, "kata");

const environment = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GIT_|KATA_)/.test(name))),
  GIT_CONFIG_NOSYSTEM: "1",
};

/** One person's workspace and git identity. It shares your cache, so that GoogleTest is not prepared again. */
export class Laptop {
  #options;
  #testFile;

  /**
   * @param {string} folder
   * @param {string} owner
   * @param {Record<string, string>} [settings] Environment variables.
   */
  constructor(folder, owner, settings = {}) {
    const cwd = join(folder, "workspace");
    this.#options = { cwd, env: { ...environment, GIT_CONFIG_GLOBAL: join(folder, "gitconfig"), ...settings } };
    this.#testFile = join(cwd, "tests/bowling_game_test.cpp");
    mkdirSync(cwd);
    this.git(["config", "--global", "user.name", owner]);
    this.git(["config", "--global", "user.email", "someone@example.org"]);
  }

  /** @param {string[]} words */
  git(words, input = "") {
    execFileSync("git", words, { ...this.#options, input });
  }

  /**
   * Returns what kata printed, and throws if it cannot do it. A run that is not green is no such failure.
   * @param {...string} words
   */
  does(...words) {
    const { error, status, stdout, stderr } = spawnSync(kata, words, { ...this.#options, encoding: "utf8" });
    if (error) throw new Error(`cannot run ${kata}: run make, or set KATA_PROGRAMS`);
    if (status === 0 || (status === 1 && words[0] === "test")) return stdout;
    throw new Error(`kata ${words.join(" ")} failed: ${stdout}${stderr}`);
  }

  /**
   * Leaves kata running.
   * @param {...string} words
   */
  begins(...words) {
    return spawn(kata, words, { ...this.#options, stdio: ["ignore", "pipe", "inherit"] });
  }

  /**
   * Saves the code as the only test file, and runs it.
   * @param {string} code
   */
  tests(code) {
    writeFileSync(this.#testFile, `#include <gtest/gtest.h>\n\n${code}\n`);
    this.does("test");
  }

  /** Saves the test list, and tells the room. @param {string} text */
  notes(text) {
    writeFileSync(this.#testFile.replace(/[^/]*$/, "test_list.md"), text);
    this.does("test");
    this.does("retro");
  }

  /**
   * @param {string} path In the workspace.
   * @param {string} text
   */
  writes(path, text) {
    const file = join(this.#options.cwd, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  readsTests() {
    return readFileSync(this.#testFile, "utf8");
  }

  /** Returns the page's file:// address. */
  writesRetrospective() {
    const file = join(this.#options.cwd, "../retro.html");
    this.does("retro", "--out", file);
    return pathToFileURL(file).href;
  }
}
