import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "../../../scripts/chromium.mjs";
import { visit } from "./visit.mjs";
import { Workshop } from "./workshop.mjs";

const browser = await launch();
const workshop = new Workshop();
after(() => Promise.all([browser.close(), workshop.close()]));

const ann = workshop.join("Ann", "ab-cd");
ann.tests("TEST(Game, First) {}");
ann.tests("TEST(Game, Second) { return; }  // </script><b>");
ann.does("retro");
workshop.join("Ed", "ef-gh");
const address = await workshop.serveRoom();

/** From the room's page to the first pair's tests, by keyboard. */
async function visitTheirTests(t) {
  const { page, complaints } = await visit(t, browser, address);
  await page.keyboard.press("c");
  for (const file of ["bowling_game.cpp", "bowling_game.hpp"]) {
    await page.waitForURL(new RegExp(file));
    await page.keyboard.press("f");
  }
  await page.getByText("Second").waitFor();
  return { page, complaints };
}

const linesOf = (page, side = 0) => page.locator(".pane").nth(side).locator("code").allTextContents();

test("a whole file has line numbers and colours, and its text stays text", async (t) => {
  const { page, complaints } = await visitTheirTests(t);

  assert.deepEqual(await linesOf(page), ann.readsTests().trimEnd().split("\n"));
  assert.deepEqual(await page.locator(".number").allTextContents(), ["1", "2", "3"]);
  assert.equal(await page.locator(".keyword").textContent(), "return");
  assert.equal(await page.locator(".comment").textContent(), "// </script><b>");
  assert.deepEqual(complaints, []);
});

test("an arrow key goes back a run, and a reload stays there", async (t) => {
  const { page } = await visitTheirTests(t);

  await page.keyboard.press("ArrowLeft");
  await page.getByText("First").waitFor();
  await page.reload();

  await page.getByText("First").waitFor();
});

test("one key puts another pair beside it", async (t) => {
  const { page } = await visitTheirTests(t);

  await page.keyboard.press("b");

  await page.waitForURL(/pair2=ef-gh/);
  assert.match((await linesOf(page, 1)).join(), /Gutter/);
});

test("one key puts the reference beside it", async (t) => {
  const { page } = await visitTheirTests(t);

  await page.keyboard.press("r");

  await page.waitForURL(/exercise2=bowling/);
  assert.match((await linesOf(page, 1)).join(), /Strike/);
  assert.match((await linesOf(page, 0)).join(), /Second/);
});

test("a link to a pair that is not there says so", async (t) => {
  const { page } = await visit(t, browser, address);

  await page.goto(`${address}code?pair=nobody&exercise=bowling`);

  await page.getByText("no runs of this pair").waitFor();
});
