import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { journalOf } from "./journal.mjs";
import { Laptop } from "./laptop.mjs";

export const REMOTE_TIMEOUT_SECONDS = 4;

/** A remote, the facilitator's laptop and those of the pairs, in a scratch folder. */
export class Workshop {
  #folder = mkdtempSync(join(tmpdir(), "kata-browser-"));
  #remote = join(this.#folder, "room.git");
  #facilitator = this.#laptopOf("Fay", {
    XDG_CACHE_HOME: join(this.#folder, "cache"),
    KATA_PACE: "1",
    KATA_REMOTE_TIMEOUT: String(REMOTE_TIMEOUT_SECONDS),
  });
  /** @type {(() => Promise<unknown>)[]} */
  #stops = [];

  constructor() {
    this.#facilitator.git(["init", "--quiet", "--bare", this.#remote]);
  }

  /**
   * @param {string} owner
   * @param {Record<string, string>} [settings]
   */
  #laptopOf(owner, settings) {
    return new Laptop(mkdtempSync(join(this.#folder, "laptop-")), owner, settings);
  }

  /**
   * Returns the laptop of someone who has just started bowling.
   * @param {string} owner
   * @param {string} pair
   */
  join(owner, pair) {
    const laptop = this.#laptopOf(owner);
    laptop.does("start", "bowling", ".", "--pair", pair, "--remote", this.#remote);
    return laptop;
  }

  /**
   * Starts the room's round, on a new laptop unless the pair has one.
   * @param {string} pair
   */
  joinRound(pair, laptop = this.#laptopOf("Ann")) {
    laptop.does("start", "", ".", "--pair", pair, "--remote", this.#remote);
    return laptop;
  }

  /**
   * Returns the laptop of a pair that has made a kata of those files. Its tests always pass.
   * @param {string} name
   * @param {string} pair
   * @param {Record<string, string>} files The text of each, by path.
   */
  adopt(name, pair, files) {
    const laptop = this.#laptopOf("Ann");
    for (const [path, text] of Object.entries(files)) laptop.writes(path, text);
    laptop.does("start", "--here", name, "--pair", pair, "--remote", this.#remote, "--", "true");
    return laptop;
  }

  /** Announces a new exercise from another laptop than the one that serves the room. @param {string} name */
  carries(name) {
    const katas = join(this.#folder, "katas");
    const author = this.#laptopOf("Al", { KATA_PATH: katas });
    cpSync(new URL("../releases/3/leap", import.meta.url), join(katas, name), { recursive: true });
    author.does("round", this.#remote, name);
  }

  /** @param {...import("./journal.mjs").Sitting} sittings */
  hearsOf(...sittings) {
    this.#facilitator.git(["--git-dir", this.#remote, "fast-import", "--quiet"], sittings.map(journalOf).join(""));
  }

  /** @param {...string} words What follows `kata round ROOM`. */
  announces(...words) {
    this.#facilitator.does("round", this.#remote, ...words);
  }

  printRoom() {
    return this.#facilitator.does("room", this.#remote);
  }

  /** Returns the address of the room's page, on a free loopback port unless one is named. */
  async serveRoom(port = "0") {
    const server = this.#facilitator.begins("room", this.#remote, "--serve", "--port", port);
    const exited = once(server, "exit");
    this.#stops.push(() => {
      server.kill("SIGINT");
      return exited;
    });
    for await (const line of createInterface({ input: server.stdout })) {
      const address = line.match(/http:\/\/[\d.]+:\d+\//)?.[0];
      if (address) return address;
    }
    throw new Error("kata room ended without printing its address");
  }

  async stopServing() {
    await Promise.all(this.#stops.splice(0).map((stop) => stop()));
  }

  disconnectRemote() {
    renameSync(this.#remote, `${this.#remote}.away`);
  }

  /** Git reads this file to list the refs, and waits for ever at a pipe that nobody writes to. */
  hangRemote() {
    execFileSync("mkfifo", [join(this.#remote, "packed-refs")]);
  }

  async close() {
    await this.stopServing();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
