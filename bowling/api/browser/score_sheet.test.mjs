import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "../../../scripts/chromium.mjs";
import { visit } from "./alley.mjs";

const browser = await launch();
after(() => browser.close());

const NEW_GAME = { total: 0, complete: false, frames: [], frame: 1, pins_standing: 10 };

/** @param {import("node:test").TestContext} t */
async function visitSheet(t) {
  const visited = await visit(t, browser, "/");
  await visited.sheet.isIdle();
  return visited;
}

/**
 * Keeps every roll from the server, until the function that it returns is called.
 * @param {import("playwright-core").Page} page
 */
async function holdRolls(page) {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(null)));
  await page.route("/roll", (route) => released.then(() => route.continue()));
  return release;
}

test("the sheet shows each frame's marks, and the totals that are known", async (t) => {
  const { page, sheet } = await visitSheet(t);

  await sheet.shows([10, 7, 3, 9, 0, 10, 4]);

  assert.equal(await sheet.marks(), "X 7/ 9- X 4");
  assert.deepEqual((await page.locator(".running").allTextContents()).slice(0, 4), ["20", "39", "48", ""]);
  assert.equal(await page.locator("[aria-current] .number").textContent(), "5");
  assert.equal(await page.locator("#rack .standing").count(), 6);
});

test("a click chooses the pins, from those that can fall", async (t) => {
  const { sheet } = await visitSheet(t);

  await sheet.click("10");
  await sheet.click("7");

  assert.equal(await sheet.marks(), "X 7");
  assert.deepEqual(await sheet.offeredPins(), [0, 1, 2, 3]);
});

test("a whole game can be typed in marks, faster than the server answers", async (t) => {
  const { sheet, complaints } = await visitSheet(t);

  await sheet.type("x7/9-X08-/06xxx8/");

  assert.equal(await sheet.marks(), "X 7/ 9- X -8 -/ -6 X X X8/");
  assert.deepEqual(await sheet.offeredPins(), []);
  assert.deepEqual(complaints, []);
});

for (const { keys, marks, warning } of [
  { keys: "92", marks: "9", warning: "only 1 pin is standing" },
  { keys: "7x", marks: "7", warning: "only 3 pins are standing" },
  { keys: "x/", marks: "X", warning: "a spare needs a first ball" },
]) {
  test(`the last key of ${keys} rolls nothing, because ${warning}`, async (t) => {
    const { sheet } = await visitSheet(t);

    await sheet.type(keys);

    await sheet.warns(warning);
    assert.equal(await sheet.marks(), marks);
  });
}

test("a key that is held down rolls once", async (t) => {
  const { page, sheet } = await visitSheet(t);

  await page.keyboard.down("x");
  await page.keyboard.down("x");

  assert.equal(await sheet.marks(), "X");
});

test("the R key plays a whole game, and then no more", async (t) => {
  const { page, sheet } = await visitSheet(t);

  await sheet.type("r".repeat(22));

  const { total } = await (await page.request.get("/state")).json();
  await sheet.says(`Game over: you scored ${total}.`);
  assert.ok(await sheet.button("Roll at random").isDisabled());
  assert.equal(await sheet.warning(), "");
});

test("the sheet follows another client within two seconds", async (t) => {
  const { page, sheet } = await visitSheet(t);
  page.setDefaultTimeout(2000);

  await page.request.post("/roll", { data: { pins: 9 } });

  await sheet.says("9 down. Frame 1, 1 pin standing.");
});

test("a slow answer shows as waiting, and a click meanwhile waits its turn", async (t) => {
  const { page, sheet } = await visitSheet(t);
  const release = await holdRolls(page);

  await sheet.button("3").click();
  await sheet.button("4").click({ force: true });
  await page.getByText("Waiting for the server").waitFor();
  release();

  assert.equal(await sheet.marks(), "34");
});

test("a bounce on a pin rolls one ball, and the page says so", async (t) => {
  const { sheet } = await visitSheet(t);

  await sheet.button("3").dblclick();

  assert.equal(await sheet.marks(), "3");
  await sheet.warns("count as one ball");
});

for (const byTouch of [false, true]) {
  test(`every deliberate ${byTouch ? "tap" : "click"} is a ball, even while the server is slow`, async (t) => {
    const { page, sheet } = await visitSheet(t);
    await page.route("/roll", (route) => void setTimeout(() => route.continue(), 400));

    await sheet.presses(["5", "5", "3", "4"], { pause: 250, byTouch });

    assert.equal(await sheet.marks(), "5/ 34");
  });
}

test("pins in the address are refused, and roll nothing", async (t) => {
  const { page, sheet } = await visitSheet(t);

  const response = await page.request.post("/roll?pins=0");
  await sheet.shows([]);

  assert.deepEqual([response.status(), await sheet.marks()], [400, ""]);
});

for (const { answer, marks } of [
  { answer: "Keep playing", marks: "X" },
  { answer: "Start again", marks: "" },
]) {
  test(`a double click on ${answer} does not reach the pin behind it`, async (t) => {
    const { page, sheet } = await visitSheet(t);
    await sheet.type("xn");
    await sheet.fillsTheWindow("#pins [value='3']");
    await page.getByRole("dialog").waitFor();

    await sheet.doubleClick(answer);

    assert.equal(await sheet.marks(), marks);
  });
}

test("a double click in the dialog selects no text behind it", async (t) => {
  const { page, sheet } = await visitSheet(t);
  await sheet.type("xn");

  await sheet.doubleClick("Keep playing");

  assert.notEqual(await page.evaluate(() => getSelection()?.type), "Range");
});

test("a double click on New game does not answer its question", async (t) => {
  const { sheet } = await visitSheet(t);
  await sheet.type("x");
  await sheet.fillsTheWindow("#start-again");

  await sheet.doubleClick("New game");

  assert.equal(await sheet.marks(), "X");
});

test("a double click on the last roll ends the game, with no refusal", async (t) => {
  const { sheet } = await visitSheet(t);
  await sheet.shows(Array(11).fill(10));

  await sheet.button("10").dblclick();

  await sheet.says("Game over: you scored 300.");
  await sheet.isIdle();
  assert.equal(await sheet.warning(), "");
});

test("New game asks before it wipes a game in progress", async (t) => {
  const { sheet } = await visitSheet(t);
  await sheet.type("7");

  await sheet.click("New game");
  assert.equal(await sheet.marks(), "7");
  await sheet.click("Start again");

  await sheet.says(/^Frame 1, 10 pins standing/);
});

test("Enter on New game, and Enter again, keep the game", async (t) => {
  const { page, sheet } = await visitSheet(t);
  await sheet.type("7");

  await sheet.button("New game").press("Enter");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Enter");

  await page.getByRole("dialog").waitFor({ state: "hidden" });
  assert.equal(await sheet.marks(), "7");
});

test("the N key asks too, and no key rolls while it does", async (t) => {
  const { page, sheet } = await visitSheet(t);

  await sheet.type("7n");
  await page.getByRole("dialog").waitFor();
  await sheet.type("2");

  assert.equal(await sheet.marks(), "7");
});

test("the N key starts again unasked after a finished game", async (t) => {
  const { sheet } = await visitSheet(t);
  await sheet.shows(Array(12).fill(10));

  await sheet.type("n");

  await sheet.says(/^Frame 1, 10 pins standing/);
  assert.ok(await sheet.button("Roll at random").isEnabled());
});

test("a state of the wrong shape is explained, field by field", async (t) => {
  const { page, sheet, complaints } = await visitSheet(t);
  const withFrame = (/** @type {unknown} */ frame) => ({ ...NEW_GAME, frames: [frame] });
  const mistakes = [
    ["ten pins", "the body should be a JSON object, and is ten pins"],
    ["null", "the body should be a JSON object, and is null"],
    [{ total: 0, complete: false, frames: [] }, "frame should be a whole number from 1 to 10, and is missing"],
    [{ ...NEW_GAME, total: "<b>0</b>" }, 'total should be a whole number from 0 to 300, and is "<b>0</b>"'],
    [{ ...NEW_GAME, complete: 0 }, "complete should be true or false, and is 0"],
    [{ ...NEW_GAME, frames: {} }, "frames should be a list, and is {}"],
    [{ ...NEW_GAME, pins_standing: 11 }, "pins_standing should be a whole number from 0 to 10, and is 11"],
    [withFrame(7), "frames[0] should be a JSON object, and is 7"],
    [withFrame({ marks: 7, rolls: [7], running: null }), "frames[0].marks should be"],
    [withFrame({ marks: "7", rolls: ["7"], running: null }), "frames[0].rolls[0] should be"],
    [withFrame({ marks: "7", rolls: [7] }), "frames[0].running should be"],
  ];

  for (const [state, explanation] of mistakes) {
    await page.route("/state", (route) =>
      route.fulfill({ body: typeof state === "string" ? state : JSON.stringify(state) }),
    );
    await sheet.warns(`GET /state has the wrong shape: ${explanation}`);
  }

  assert.deepEqual(complaints, []);
});

test("the sheet comes back to life once the state is mended", async (t) => {
  const { page, sheet } = await visitSheet(t);
  await page.route("/state", (route) => route.fulfill({ json: {} }));
  await sheet.type("7");
  await sheet.warns("wrong shape");

  await page.unroute("/state");

  await sheet.says("7 down");
  assert.equal(await sheet.warning(), "");
});

test("an error goes when another client changes the game", async (t) => {
  const { page, sheet } = await visitSheet(t);
  await sheet.type("92");
  await sheet.warns("only 1 pin is standing");

  await page.request.post("/start");

  await sheet.says(/^Frame 1, 10 pins standing/);
  assert.notEqual(await sheet.warning(), "", "It stays for long enough to be read.");
  await page.locator("#problem:empty").waitFor({ state: "attached" });
});

test("a roll that another client made impossible is explained", async (t) => {
  const { page, sheet } = await visitSheet(t);
  await page.route("/roll", async (route) => {
    await page.request.post("/roll", { data: { pins: 9 } });
    await route.continue();
  });

  await sheet.click("7");

  assert.match(String(await sheet.warning()), /POST \/roll was refused/);
});

test("an error about a lost roll goes when the server answers again", async (t) => {
  const { page, sheet } = await visitSheet(t);
  await page.route("/roll", (route) => route.abort());

  await sheet.click("7");

  await page.locator("#problem:empty").waitFor({ timeout: 5000 });
});

test("an error stays while the game is the same", async (t) => {
  const { page, sheet } = await visitSheet(t);
  await sheet.type("92");

  await page.waitForResponse("/state");
  await page.waitForResponse("/state");

  assert.equal(await sheet.warning(), "Not rolled: only 1 pin is standing.");
});

test("the sheet fits a phone", async (t) => {
  const { page, sheet } = await visitSheet(t);
  await page.setViewportSize({ width: 320, height: 640 });

  await sheet.shows(Array(12).fill(10));

  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("Ctrl-C stops the server cleanly, and the sheet says that it has gone", async (t) => {
  const { sheet, stop } = await visitSheet(t);

  assert.deepEqual(await stop(), [0, null]);

  await sheet.warns("does not answer");
});

test("with the server stopped, only the pins that could fall are offered", async (t) => {
  const { sheet, stop } = await visitSheet(t);
  await sheet.click("7");

  await stop();

  await sheet.warns("does not answer");
  assert.deepEqual(await sheet.offeredPins(), [0, 1, 2, 3]);
});
