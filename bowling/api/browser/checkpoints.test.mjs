import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch } from "../../../scripts/chromium.mjs";
import { kata, startServer, visit } from "./alley.mjs";

const steps = readdirSync(new URL("../steps", import.meta.url)).filter((name) => /^\d\d-/.test(name));

// The step that builds each thing.
const STATE = 1;
const CHOSEN_PINS = 2;
const POST_START = 3;
const NO_BODY = 6;

const folder = mkdtempSync(join(tmpdir(), "bowling-api-"));
const workspace = join(folder, "workspace");
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GIT_|KATA_PATH)/.test(name))),
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CONFIG_GLOBAL: join(folder, "gitconfig"),
};
writeFileSync(env.GIT_CONFIG_GLOBAL, "[user]\nname = Ann\nemail = ann@example.org\n");

/**
 * All checkpoints share one workspace, so that each builds only what its step changed.
 * @param {number} step 0 for the starter
 */
function runCheckpoint(step) {
  if (step === 0) execFileSync(kata, ["start", "bowling/api", workspace], { env });
  else execFileSync(kata, ["catch-up", String(step)], { env, cwd: workspace });
  return startServer("make", ["run", "ARGS=--port 0 --seed 1"], workspace);
}

/** @param {number} step */
function routesNotBuiltAt(step) {
  const routes = { "GET /state": STATE, "POST /roll": CHOSEN_PINS, "POST /start": POST_START };
  return Object.entries(routes).flatMap(([route, builtAt]) => (step < builtAt ? [route] : []));
}

for (const [step, name] of ["the starter", ...steps.sort()].entries()) {
  test(`at ${name}, what is built works, and the rest says so`, async (t) => {
    const { sheet, complaints } = await visit(t, browser, "/", runCheckpoint(step));

    assert.deepEqual(await sheet.routesNotBuilt(), routesNotBuiltAt(step));
    await (step < STATE ? sheet.warns("GET /state is not built yet") : sheet.says("Frame 1, 10 pins standing"));

    await sheet.click("7");
    await (step < CHOSEN_PINS ? sheet.warns("POST /roll is not built yet") : sheet.says("7 down"));

    await sheet.click("Roll at random");
    await (step < NO_BODY ? sheet.warns(/POST \/roll.* is not built yet/) : sheet.says("Frame 2"));

    await sheet.click("New game");
    const isKnownToBeEmpty = step >= STATE && step < CHOSEN_PINS;
    if (!isKnownToBeEmpty) await sheet.click("Start again");
    await (step < STATE ? sheet.warns("GET /state is not built yet") : sheet.says(/^Frame 1, 10 pins standing/));

    assert.deepEqual(complaints, []);
  });
}
