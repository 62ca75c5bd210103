import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "../../../scripts/chromium.mjs";
import { visit } from "./alley.mjs";

/** @typedef {import("playwright-core").Page} Page */

const browser = await launch();
after(() => browser.close());

/**
 * @param {Page} page
 * @param {string | RegExp} words
 */
const statusSays = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();

/**
 * @param {Page} page
 * @param {number[]} rolls
 */
async function showGame(page, rolls) {
  for (const pins of rolls) await page.request.post("/roll", { data: { pins } });
  await page.reload();
  await statusSays(page, /\w/);
}

test("the sheet shows each frame's marks, and the totals that are known", async (t) => {
  const { page } = await visit(t, browser, "/");

  await showGame(page, [10, 7, 3, 9, 0, 10, 4]);

  assert.deepEqual((await page.locator(".marks").allTextContents()).slice(0, 6), ["X", "7/", "9-", "X", "4", ""]);
  assert.deepEqual((await page.locator(".running").allTextContents()).slice(0, 4), ["20", "39", "48", ""]);
  assert.equal(await page.locator("[aria-current] .number").textContent(), "5");
  assert.equal(await page.locator("#rack .standing").count(), 6);
});

test("Tab, Enter and Space work the buttons", async (t) => {
  const { page } = await visit(t, browser, "/");
  await page.locator("#roll:focus").waitFor();

  await page.keyboard.press("Enter");
  await statusSays(page, /down|Strike/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");

  await statusSays(page, /^Frame 1, 10 pins standing/);
});

test("the R key plays a whole game, and then no more", async (t) => {
  const { page, complaints } = await visit(t, browser, "/");

  for (let ball = 0; ball < 21; ++ball) await page.keyboard.press("r");
  await statusSays(page, "Game over");

  const { total } = await (await page.request.get("/state")).json();
  assert.equal(await page.locator("#total").textContent(), String(total));
  assert.ok(await page.getByRole("button", { name: "Roll" }).isDisabled());
  assert.deepEqual(complaints, []);
});

test("the N key starts again after a finished game", async (t) => {
  const { page } = await visit(t, browser, "/");
  await showGame(page, Array(12).fill(10));

  await page.keyboard.press("n");

  await statusSays(page, /^Frame 1, 10 pins standing/);
  assert.ok(await page.getByRole("button", { name: "Roll" }).isEnabled());
});

test("the sheet fits a phone", async (t) => {
  const { page } = await visit(t, browser, "/");
  await page.setViewportSize({ width: 320, height: 640 });

  await showGame(page, Array(12).fill(10));

  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("Ctrl-C stops the server cleanly, and the sheet says that it has gone", async (t) => {
  const { page, stop } = await visit(t, browser, "/");

  assert.deepEqual(await stop(), [0, null]);
  await page.keyboard.press("r");

  await page.getByRole("alert").filter({ hasText: "does not answer" }).waitFor();
});
