import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const program = process.env.BOWLING || fileURLToPath(new URL("../../../build/bin/bowling", import.meta.url));

async function startServer() {
  const server = spawn(program, ["serve", "--port", "0", "--seed", "1"], { stdio: ["ignore", "pipe", "inherit"] });
  await once(server, "spawn").catch(() => {
    throw new Error(`cannot run ${program}: run make, or set BOWLING`);
  });
  const exited = once(server, "exit");
  const stop = () => {
    server.kill("SIGINT");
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
export async function visit(test, browser, path) {
  const { origin, stop } = await startServer();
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
  return { page, complaints, stop };
}
