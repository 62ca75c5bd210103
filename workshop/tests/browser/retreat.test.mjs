import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "../../../scripts/chromium.mjs";
import { chosenIn, linesOf, menuShows } from "./code_page.mjs";
import { visit } from "./visit.mjs";
import { Workshop } from "./workshop.mjs";

const browser = await launch();
const workshop = new Workshop();
after(() => Promise.all([browser.close(), workshop.close()]));

/** The pair joins the round, writes one test with that name, and tells the room. */
function plays(pair, testName, laptop) {
  const joined = workshop.joinRound(pair, laptop);
  joined.tests(`TEST(Game, ${testName}) {}`);
  joined.does("retro");
  return joined;
}

/** Ann, Bob, Cy and Di change partners, and Bob's pairs are always stuck. Ed and Flo stay together. */
function playThreeRounds() {
  const stuck = { verdicts: Array(8).fill("red"), files: { "tests/bowling_game_test.cpp": "// Stuck" } };
  workshop.hearsOf({ pair: "ed-flo", exercise: "tennis", verdicts: ["green"], minutesAgo: 60 });

  workshop.announces("bowling", "--say", "Get to know the problem");
  plays("ann-cy", "RoundOne");
  workshop.hearsOf({ pair: "bob-di", round: 1, ...stuck });

  workshop.announces("bowling", "--say", "Ping-pong");
  const edAndFlo = plays("ed-flo", "RoundTwo");
  workshop.hearsOf({ pair: "ann-bob", round: 2, ...stuck });

  workshop.announces("bowling", "--say", "No loops");
  plays("ed-flo", "RoundThree", edAndFlo);
  const navigator = workshop.joinRound("ed-flo");
  navigator.notes("- [ ] An idea");
  plays("ann-di", "RoundThree");
  workshop.hearsOf({ pair: "bob-cy", round: 3, ...stuck });
}

playThreeRounds();
const address = await workshop.serveRoom();

const pairsIn = (locator) => locator.locator(".pair:visible").allTextContents();

async function visitTheDebrief(t) {
  const { page, complaints } = await visit(t, browser, address);
  await page.keyboard.press("c");
  await page.locator(".line").first().waitFor();
  return { page, complaints };
}

test("the room shows only this round's pairs, the stuck one first", async (t) => {
  const { page, complaints } = await visit(t, browser, address);

  assert.deepEqual(await pairsIn(page), ["bob-cy", "ann-di", "ed-flo"]);
  assert.deepEqual(await pairsIn(page.locator(".stuck")), ["bob-cy"]);
  assert.deepEqual(complaints, []);
});

test("one key shows the earlier rounds, the latest first and nobody stuck, and the same key goes back", async (t) => {
  const { page } = await visit(t, browser, address);

  await page.keyboard.press("e");
  assert.deepEqual(await page.locator("#rows :is(h2, .pair)").allTextContents(), [
    ...["Round 2", "ann-bob", "ed-flo"],
    ...["Round 1", "ann-cy", "bob-di"],
    ...["No round", "ed-flo"],
  ]);
  assert.doesNotMatch(await page.locator("#rows").textContent(), /stuck|stale|red \d/);

  await page.keyboard.press("e");
  assert.deepEqual(await pairsIn(page), ["bob-cy", "ann-di", "ed-flo"]);
});

test("the way back from an earlier pair's retrospective leads to the earlier rounds", async (t) => {
  const { page } = await visit(t, browser, address);
  await page.keyboard.press("e");
  await page.getByRole("link", { name: "ann-cy" }).click();
  await page.getByRole("heading", { name: "Retrospective: ann-cy on bowling" }).waitFor();

  await page.goBack();

  await page.getByRole("heading", { name: "Round 1" }).waitFor();
});

test("the debrief begins with what a pair of this round changed, and names the round and the time", async (t) => {
  const { page, complaints } = await visitTheDebrief(t);

  assert.match((await linesOf(page)).join(), /RoundThree/);
  assert.match(await chosenIn(page, "Run"), /round 3 · \d+:\d\d/);
  assert.deepEqual(complaints, []);
});

test("p goes round this round's pairs, and never to an earlier round, an old exercise or the reference", async (t) => {
  const { page } = await visitTheDebrief(t);

  for (const pair of ["bob-cy", "ed-flo", "ann-di"]) {
    await page.keyboard.press("p");
    await menuShows(page, "Pair", `${pair} · bowling`);
    assert.match(await chosenIn(page, "Run"), /round 3/);
  }
});

test("b puts a pair of this round beside it", async (t) => {
  const { page } = await visitTheDebrief(t);

  await page.keyboard.press("b");

  await page.waitForURL(/pair2=/);
  assert.equal(await chosenIn(page.locator(".pane").last(), "Pair"), "bob-cy · bowling");
});

test("an earlier round's pair is in the menu under its round, and b keeps to that round", async (t) => {
  const { page } = await visitTheDebrief(t);

  await page.getByLabel("Pair").selectOption({ label: "ann-cy · bowling · round 1" });
  await page.keyboard.press("b");

  await page.waitForURL(/pair2=bob-di/);
  assert.match((await linesOf(page)).join(), /RoundOne/);
});

test("a pair that stayed together has each round's code, and none of its navigator's", async (t) => {
  const { page } = await visitTheDebrief(t);

  await page.getByLabel("Pair").selectOption({ label: "ed-flo · bowling" });
  await page.waitForURL(/pair=ed-flo.*round=3/);
  assert.match((await linesOf(page)).join(), /RoundThree/);

  await page.getByLabel("Pair").selectOption({ label: "ed-flo · bowling · round 2" });
  await page.waitForURL(/round=2/);
  assert.match((await linesOf(page)).join(), /RoundTwo/);
});

test("its retrospective is of one round, with the other one key away, and a way back", async (t) => {
  const { page } = await visit(t, browser, address);
  await page.getByRole("link", { name: "ed-flo" }).click();
  await page.getByRole("heading", { name: "ed-flo on bowling, round 3" }).waitFor();

  await page.keyboard.press("r");
  await page.getByRole("heading", { name: "ed-flo on bowling, round 2" }).waitFor();

  await page.getByRole("link", { name: "Back to the room" }).click();
  await page.getByText("No loops").waitFor();
});

// The tests from here on change the room, each from where the one before left it.

test("after the round has ended, the message can be changed and cleared", async (t) => {
  const { page } = await visit(t, browser, address);
  workshop.announces("--end");

  workshop.announces("--say", "Find a new partner");
  await page.getByText("Find a new partner").waitFor();

  workshop.announces("--say", "");
  await page.getByText("Find a new partner").waitFor({ state: "detached" });
});

test("until a pair joins a new round, the room says so, and the debrief shows the round before", async (t) => {
  const { page } = await visit(t, browser, address);

  workshop.announces("bowling");
  await page.getByText("No pair has joined this round yet").waitFor();
  assert.deepEqual(await pairsIn(page), []);

  await page.keyboard.press("c");
  await menuShows(page, "Pair", "ann-di · bowling · round 3");
});
