import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";

const checkout = fileURLToPath(new URL("../../..", import.meta.url));
const program = resolve(checkout, process.env.BUILD || "build", "bin/kata");

const environment = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GIT_|KATA_PATH)/.test(name))),
  GIT_CONFIG_NOSYSTEM: "1",
};

/** One person's workspace and git identity. It shares your cache, so that GoogleTest is not prepared again. */
class Laptop {
  constructor(folder, owner) {
    this.options = {
      cwd: join(folder, "workspace"),
      env: { ...environment, GIT_CONFIG_GLOBAL: join(folder, "gitconfig") },
      encoding: "utf8",
    };
    mkdirSync(this.options.cwd);
    this.git(["config", "--global", "user.name", owner]);
    this.git(["config", "--global", "user.email", "someone@example.org"]);
  }

  git(words, input = "") {
    return execFileSync("git", words, { ...this.options, input }).trim();
  }

  /** Throws if kata cannot do it. A run that is not green is no such failure. */
  does(...words) {
    const { error, status, stdout, stderr } = spawnSync(program, words, this.options);
    if (error) throw new Error(`cannot run ${program}: run make, or set BUILD`);
    if (status === 0 || (status === 1 && words[0] === "test")) return;
    throw new Error(`kata ${words.join(" ")} failed: ${stdout}${stderr}`);
  }

  /** Saves the code as the only test file, and runs it. */
  tests(code) {
    writeFileSync(join(this.options.cwd, "tests/bowling_game_test.cpp"), `#include <gtest/gtest.h>\n\n${code}\n`);
    this.does("test");
  }

  /** Returns the page's file:// address. */
  writesRetrospective() {
    const file = join(this.options.cwd, "../retro.html");
    this.does("retro", "--out", file);
    return pathToFileURL(file).href;
  }
}

/** A remote and the laptops around it, in a scratch folder. */
export class Workshop {
  #folder = mkdtempSync(join(tmpdir(), "kata-browser-"));
  #remote = join(this.#folder, "room.git");
  #stops = [];

  constructor() {
    this.#laptopOf("Fay").git(["init", "--quiet", "--bare", this.#remote]);
  }

  #laptopOf(owner) {
    return new Laptop(mkdtempSync(join(this.#folder, "laptop-")), owner);
  }

  /** Returns the laptop of someone who has just started bowling. */
  join(owner, pair) {
    const laptop = this.#laptopOf(owner);
    laptop.does("start", "bowling", ".", "--pair", pair, "--remote", this.#remote);
    return laptop;
  }

  /** Returns the address of the room's page, on a free loopback port. */
  async serveRoom() {
    const server = spawn(program, ["room", this.#remote, "--serve", "--port", "0"], {
      env: { ...this.#laptopOf("Fay").options.env, XDG_CACHE_HOME: join(this.#folder, "cache") },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exited = once(server, "exit");
    this.#stops.push(() => {
      server.kill("SIGINT");
      return exited;
    });
    for await (const line of createInterface({ input: server.stdout })) {
      const address = line.match(/http:\/\/[\d.]+:\d+\//)?.[0];
      if (address) return address;
    }
    throw new Error(`${program} ended without printing its address`);
  }

  async stopServing() {
    await Promise.all(this.#stops.splice(0).map((stop) => stop()));
  }

  disconnectRemote() {
    renameSync(this.#remote, `${this.#remote}.away`);
  }

  async close() {
    await this.stopServing();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

/**
 * Opens a page, and closes it when the test ends.
 * `complaints` gathers script errors, and requests for anywhere but the page's own server, which are never sent.
 */
export async function visit(test, browser, address) {
  const page = await browser.newPage({ offline: address.startsWith("file:") });
  test.after(() => page.close());
  page.setDefaultTimeout(20_000);

  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.route(
    (url) => !url.href.startsWith(address),
    (route) => {
      complaints.push(`request for ${route.request().url()}`);
      return route.abort();
    },
  );

  await page.goto(address);
  return { page, complaints };
}
