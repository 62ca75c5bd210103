import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "../../../scripts/chromium.mjs";
import { visit } from "./alley.mjs";

const browser = await launch();
after(() => browser.close());

/** @param {import("node:test").TestContext} t */
async function visitSwagger(t) {
  const visited = await visit(t, browser, "/swagger/index.html");
  assert.equal(await visited.page.title(), "Bowling API", "Swagger UI is missing: run scripts/setup.sh --api");
  return visited;
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} operationId
 * @param {string} [body]
 */
async function tryOut(page, operationId, body) {
  const operation = page.locator(`#operations-game-${operationId}`);
  await operation.locator(".opblock-summary-control").click();
  await operation.getByRole("button", { name: "Try it out" }).click();
  if (body) await operation.locator("textarea").fill(body);
  await operation.getByRole("button", { name: "Execute" }).click();

  const response = operation.locator(".live-responses-table .response");
  return {
    status: parseInt(await response.locator(".response-col_status").innerText()),
    json: JSON.parse(await response.locator(".highlight-code pre").innerText()),
  };
}

test("Try it out plays the game, and no request leaves the server", async (t) => {
  const { page, complaints } = await visitSwagger(t);

  const roll = await tryOut(page, "roll", '{"pins":7}');
  const state = await tryOut(page, "state");
  const start = await tryOut(page, "start");

  assert.equal(roll.json.total, 7);
  assert.equal(state.json.pins_standing, 3);
  assert.deepEqual(start.json.frames, []);
  assert.deepEqual(complaints, []);
});

test("the example that Try it out begins with is a random roll", async (t) => {
  const { page } = await visitSwagger(t);

  const { status, json } = await tryOut(page, "roll");

  assert.equal(status, 200);
  assert.equal(json.frames.length, 1);
});

test("Try it out shows why a roll is refused", async (t) => {
  const { page } = await visitSwagger(t);

  const { status, json } = await tryOut(page, "roll", '{"pins":11}');

  assert.equal(status, 400);
  assert.match(json.detail, /11 pins/);
});
