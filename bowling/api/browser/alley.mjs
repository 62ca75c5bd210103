import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { ScoreSheet } from "./score_sheet.mjs";

const programs = process.env.KATA_PROGRAMS || fileURLToPath(new URL("../../../build/bin", import.meta.url));
const bowling = resolve(programs, "bowling");
export const kata = resolve(programs, "kata");

// Servers run in process groups of their own, which Ctrl-C does not reach. Exiting stops them.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/**
 * Runs a command until it prints its address. `stop` is Ctrl-C, for the command and all that it started.
 * @param {string} program
 * @param {string[]} words
 * @param {string} [cwd]
 */
export async function startServer(program, words, cwd) {
  const server = spawn(program, words, { cwd, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  await once(server, "spawn").catch(() => {
    throw new Error(`cannot run ${program}: run make, or set KATA_PROGRAMS`);
  });
  const exited = once(server, "exit");
  const interrupt = () => process.kill(-Number(server.pid), "SIGINT");
  process.on("exit", interrupt);
  server.on("exit", () => process.off("exit", interrupt));
  const stop = () => {
    if (server.exitCode === null && server.signalCode === null) interrupt();
    return exited;
  };
  for await (const line of createInterface({ input: server.stdout })) {
    const origin = line.match(/http:\/\/[\d.]+:\d+/)?.[0];
    if (origin) return { origin, stop };
  }
  throw new Error(`${program} ended without printing its address`);
}

/**
 * Opens a page of a server that is this test's own, and closes both when the test ends.
 * `complaints` gathers script errors, and requests for anywhere else, which are never sent.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").Browser} browser
 * @param {string} path
 */
export async function visit(
  test,
  browser,
  path,
  server = startServer(bowling, ["serve", "--port", "0", "--seed", "1"]),
) {
  const { origin, stop } = await server;
  const page = await browser.newPage({ baseURL: origin });
  test.after(async () => {
    await page.close();
    await stop();
  });
  page.setDefaultTimeout(20_000);

  /** @type {string[]} */
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) complaints.push(message.text());
  });
  await page.route(
    (url) => url.origin !== origin,
    (route) => {
      complaints.push(`request for ${route.request().url()}`);
      return route.abort();
    },
  );

  await page.goto(path);
  return { page, sheet: new ScoreSheet(page), complaints, stop };
}
