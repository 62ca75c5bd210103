import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "../../../scripts/chromium.mjs";
import { visit, Workshop } from "./workshop.mjs";

const browser = await launch();
const workshop = new Workshop();
after(() => Promise.all([browser.close(), workshop.close()]));

/** Ann is green, then red. Bob takes over, and is amber, then green. */
function playPingPong() {
  const ann = workshop.join("Ann", "ab-cd");
  const bob = workshop.join("Bob", "ab-cd");
  ann.tests("TEST(Game, Scores) { EXPECT_EQ(1, 1); }");
  ann.tests("TEST(Game, Scores) { EXPECT_EQ(1, 2); }");
  ann.does("pass");
  bob.does("take");
  bob.tests("TEST(Game, Scores) { EXPECT_EQ(pins, 2); }");
  bob.tests("TEST(Game, Scores) { EXPECT_EQ(2, 2); }");
  return bob.writesRetrospective();
}

const pingPong = playPingPong();

const runOf = (page, verdict) => page.getByRole("button", { name: new RegExp(`^${verdict}:`) });
const textOf = (page, selector) => page.locator(selector).textContent();

test("the file opens offline, and asks the network for nothing", async (t) => {
  const { page, complaints } = await visit(t, browser, pingPong);

  assert.equal(await page.title(), "Retrospective: ab-cd on bowling");
  assert.deepEqual(complaints, []);
});

test("the timeline has both partners' runs and the hand-over, each with a shape", async (t) => {
  const { page } = await visit(t, browser, pingPong);

  assert.match(await textOf(page, "#timeline"), /✓✗⇄⇄\?✓$/);
});

test("the page opens on the first red", async (t) => {
  const { page } = await visit(t, browser, pingPong);

  assert.match(await textOf(page, "#moment"), /^red:/);
});

test("a click shows a run's diff and failure", async (t) => {
  const { page } = await visit(t, browser, pingPong);

  await runOf(page, "amber").click();

  assert.equal(await textOf(page, ".added"), "+TEST(Game, Scores) { EXPECT_EQ(pins, 2); }");
  assert.match(await textOf(page, "#failure"), /pins/);
});

test("the right arrow shows the next run's diff, and no failure if it is green", async (t) => {
  const { page } = await visit(t, browser, pingPong);
  await runOf(page, "amber").click();

  await page.keyboard.press("ArrowRight");

  assert.equal(await textOf(page, ".added"), "+TEST(Game, Scores) { EXPECT_EQ(2, 2); }");
  assert.ok(await page.locator("#failure").isHidden());
});

test("the left arrow shows the previous run's diff and failure", async (t) => {
  const { page } = await visit(t, browser, pingPong);
  await runOf(page, "green").last().click();

  await page.keyboard.press("ArrowLeft");

  assert.equal(await textOf(page, ".added"), "+TEST(Game, Scores) { EXPECT_EQ(pins, 2); }");
  assert.match(await textOf(page, "#failure"), /pins/);
});

test("the arrows stop at the end of the timeline", async (t) => {
  const { page, complaints } = await visit(t, browser, pingPong);
  await runOf(page, "green").last().click();

  await page.keyboard.press("ArrowRight");

  assert.equal(await runOf(page, "green").last().getAttribute("aria-current"), "true");
  assert.deepEqual(complaints, []);
});

test("there are three questions to discuss", async (t) => {
  const { page } = await visit(t, browser, pingPong);

  assert.equal(await page.locator("#questions li:visible", { hasText: /\?$/ }).count(), 3);
});

test("markup in a driver's name, a test's name, a failure and code stays text", async (t) => {
  const eve = workshop.join("Eve &amp; co", "ev-il");
  eve.tests(`
    struct Markup : testing::Test {
      void TestBody() override { FAIL() << "</script><b>failure"; }  // <!--<script></script><b>code
    };
    const auto* const registered = testing::RegisterTest("Markup", "</script><b>name", nullptr, nullptr,
                                                         __FILE__, __LINE__, [] { return new Markup; });`);

  const { page, complaints } = await visit(t, browser, eve.writesRetrospective());

  assert.match(await textOf(page, "#driver"), /Eve &amp; co/);
  assert.match(await textOf(page, "#failure"), /<\/script><b>name.*<\/script><b>failure/s);
  assert.match(await textOf(page, "#diff"), /<!--<script><\/script><b>code/);
  assert.equal(await page.locator("b").count(), 0);
  assert.deepEqual(complaints, []);
});
