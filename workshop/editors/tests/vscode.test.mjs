import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { eventually } from "./eventually.mjs";
import { codeFile, Pair, testFile } from "./pair.mjs";
import { playGreenAndHandOver, playRed } from "./story.mjs";
import { VsCode } from "./vscode.mjs";

describe("VS Code", () => {
  const pair = new Pair();
  const editor = new VsCode(pair);

  before(() => editor.start());
  after(async () => {
    await editor.quit();
    pair.leave();
  });

  it("starts only when the folder is trusted", async () => {
    await eventually(() => editor.status(), /Restricted Mode/);
    assert.doesNotMatch(await editor.status(), /Testing|GREEN/);

    await editor.trustTheFolder();
    await eventually(() => editor.status(), /No result/);
  });

  it("finds the workspace of the file that is opened, and names its exercise", async () => {
    await editor.open(codeFile);

    await eventually(() => editor.status(), /GREEN.*bowling/s);
  });

  it("shows the step, the turn and the round", async () => {
    pair.announceARound("One failing test at a time");

    await eventually(() => editor.status(), /Step 1 of \d+.*Turn \d:\d\d.*Round \d+:\d\d/s);
  });

  playRed(editor);

  it("lists the tests with their results", async () => {
    await eventually(() => editor.tests(), /GutterGameScoresZero \(Passed\).*AllOnesScoreTwenty \(Failed\)/s);

    if (process.env.SCREENSHOT) await editor.takeScreenshotOfTheFailure(process.env.SCREENSHOT);
  });

  it("does not call it green when one test passes alone", async () => {
    // VS Code puts off drawing the lenses while the focus is elsewhere.
    await editor.open(testFile);
    await editor.click("passed · run alone");

    await eventually(() => editor.status(), /Passed alone/);
    assert.doesNotMatch(await editor.status(), /GREEN/);
  });

  it("runs one test from the Test Explorer", async () => {
    await editor.runFromTheTestExplorer("AllOnes");

    await eventually(() => editor.status(), /RED 1 failed, 0 passed/);
  });

  it("says what the step lacks", async () => {
    await editor.run("step");

    await eventually(() => editor.messages(), /Step 1 of \d+: /);
  });

  playGreenAndHandOver(editor, pair);

  it("undoes an edit that was not saved yet", async () => {
    await editor.insert(1, "// A bad idea\n");
    await editor.run("undo");

    await eventually(() => editor.messages(), /Back at .* Changed: src\/bowling_game.cpp/);
    await eventually(() => editor.text(), /^(?!.*A bad idea)/s);
  });

  it("says when there is nothing to approve", async () => {
    await editor.run("approve");

    await eventually(() => editor.messages(), /nothing to approve/);
  });

  it("shows the facilitator's words as text, never as a link", async () => {
    pair.announceARound("[click](command:kata.undo)");

    await eventually(() => editor.notifications(), /\[click\]\u200b\(command:kata.undo\)/);
  });

  it("names the remedy when kata is not found", async () => {
    editor.changeSettings({ "kata.path": "nowhere/kata" });

    await eventually(() => editor.status(), /Kata is not running/);
    await eventually(() => editor.messages(), /Fix the setting kata.path/);
  });

  it("starts again when the settings are fixed", async () => {
    editor.changeSettings({ "kata.watchOptions": ["--turn=50m"] });

    await eventually(() => editor.status(), /RED 1 failed.*Turn 49:/s);
  });

  it("shows no test as passed while the code does not compile", async () => {
    await editor.open(codeFile);
    await editor.insert(1, "not C++\n");
    await editor.save();

    await eventually(() => editor.status(), /AMBER does not compile/);
    await eventually(() => editor.tests(), /^(?!.*Passed)/s);
  });

  it("joins a second round with one click", async () => {
    pair.announceARound("No loops", "tennis");

    await editor.click("Join the round: tennis");

    await eventually(() => editor.status(), /GREEN.*tennis.*No loops/s);
    await eventually(() => editor.text(), /Tennis/);
  });
});
