import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "../../../scripts/chromium.mjs";
import { visit, Workshop } from "./workshop.mjs";

const browser = await launch();
after(() => browser.close());

const GREEN = "TEST(Game, Passes) {}";
const RED = "TEST(Game, Fails) { FAIL(); }";
const AMBER = "does not compile";

function newWorkshop(t) {
  const workshop = new Workshop();
  t.after(() => workshop.close());
  return workshop;
}

function plays(workshop, pair, ...saves) {
  const laptop = workshop.join("Ann", pair);
  for (const code of saves) laptop.tests(code);
  laptop.does("pass");
  return laptop;
}

/** Pushes a copy of the laptop's last entry with plain git, under names that kata itself would refuse. */
function forgesJournal(laptop, pair, exercise) {
  const [commit] = laptop.git(["ls-remote", "origin", "refs/kata/journals/*"]).split("\t");
  const entry = JSON.parse(laptop.git(["log", "-1", "--format=%b", commit]));
  const forged = laptop.git(["commit-tree", "HEAD^{tree}"], `pass\n\n${JSON.stringify({ ...entry, pair, exercise })}`);
  laptop.git(["push", "--quiet", "origin", `${forged}:refs/kata/journals/${pair}/${exercise.replaceAll("/", "-")}/1`]);
}

const visitRoom = async (t, workshop) => visit(t, browser, await workshop.serveRoom());
const rowOf = (page, pair) => page.getByRole("link", { name: pair });
const statusSays = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();

test("each pair has a row, with its verdict in words", async (t) => {
  const workshop = newWorkshop(t);
  plays(workshop, "ab-cd", RED);
  plays(workshop, "ef-gh", GREEN);
  plays(workshop, "ij-kl", AMBER);

  const { page, complaints } = await visitRoom(t, workshop);

  assert.deepEqual(await page.locator(".pair").allTextContents(), ["ab-cd", "ef-gh", "ij-kl"]);
  assert.match((await page.locator(".now").allTextContents()).join(), /^✗ red \d+ s,✓ green,\? amber \d+ s$/);
  assert.deepEqual(complaints, []);
});

test("recent verdicts differ in shape, not only in colour", async (t) => {
  const workshop = newWorkshop(t);
  plays(workshop, "ab-cd", AMBER, RED, GREEN);

  const { page } = await visitRoom(t, workshop);

  assert.equal(await page.locator(".strip").textContent(), "?✗✓");
});

test("a click on a row opens that pair's retrospective", async (t) => {
  const workshop = newWorkshop(t);
  plays(workshop, "ab-cd", GREEN);
  plays(workshop, "ef-gh", RED);
  const { page } = await visitRoom(t, workshop);

  await rowOf(page, "ef-gh").click();

  await page.getByRole("heading", { name: "Retrospective: ef-gh on bowling" }).waitFor();
  assert.match(await page.locator("#failure").textContent(), /Game\.Fails/);
});

test("an empty room says how to join", async (t) => {
  const { page } = await visitRoom(t, newWorkshop(t));

  assert.ok(await page.getByText("kata start EXERCISE").isVisible());
});

test("a pair that joins later appears without a reload", async (t) => {
  const workshop = newWorkshop(t);
  const { page } = await visitRoom(t, workshop);

  plays(workshop, "ab-cd", GREEN);

  await rowOf(page, "ab-cd").waitFor();
  assert.ok(await page.getByText("kata start EXERCISE").isHidden());
});

test("markup in names stays text", async (t) => {
  const workshop = newWorkshop(t);
  forgesJournal(plays(workshop, "ab-cd", GREEN), "<b>pair", "</script><b>exercise");

  const { page, complaints } = await visitRoom(t, workshop);

  assert.equal(await rowOf(page, "<b>pair").locator(".exercise").textContent(), "</script><b>exercise");
  assert.equal(await page.locator("b").count(), 0);
  assert.deepEqual(complaints, []);
});

test("when the remote drops out, the last view stays and says how old it is", async (t) => {
  const workshop = newWorkshop(t);
  plays(workshop, "ab-cd", GREEN);
  const { page } = await visitRoom(t, workshop);

  workshop.disconnectRemote();

  await statusSays(page, /This view is \d+ s old/);
  assert.match(await rowOf(page, "ab-cd").textContent(), /green/);
});

test("when the server stops, the last view stays and says how to get it back", async (t) => {
  const workshop = newWorkshop(t);
  plays(workshop, "ab-cd", GREEN);
  const { page } = await visitRoom(t, workshop);

  await workshop.stopServing();

  await statusSays(page, /This view is \d+ s old: run kata room --serve again/);
  assert.match(await rowOf(page, "ab-cd").textContent(), /green/);
});
