const vscode = require("vscode");
const { plainText } = require("./plain_text");

/** @import { Test } from "./protocol" */

/** @param {number} line Counted from 1. */
function startOf(line) {
  return new vscode.Range(line - 1, 0, line - 1, 0);
}

/** Lists the tests with their latest results, whether a save or a click started the run. */
class TestExplorer {
  #controller = vscode.tests.createTestController("kata", "Kata");
  root = vscode.Uri.file("/");

  constructor() {
    this.#controller.createRunProfile("Run", vscode.TestRunProfileKind.Run, ({ include }) => {
      // The coach runs one test, or all of them.
      const names = include?.length === 1 ? [include[0].id.replace(/^\S+ /, "")] : [];
      vscode.commands.executeCommand("kata.runTest", ...names);
    });
  }

  /** @param {Test[]} tests */
  show(tests) {
    // Two programs may have tests of one name.
    const rows = [...new Map(tests.map((test) => [`${test.uri} ${test.name}`, test]))].map(([id, test]) => ({ test, item: this.#itemFor(id, test) }));
    this.#controller.items.replace(rows.map(({ item }) => item));

    const keepAfterRestart = false;
    const run = this.#controller.createTestRun(new vscode.TestRunRequest(), undefined, keepAfterRestart);
    for (const { test, item } of rows) {
      if (test.printed) run.appendOutput(test.printed.replace(/\p{Cc}/gu, (sign) => (sign === "\n" ? "\r\n" : " ")), undefined, item);
      if (test.state === "passed") run.passed(item);
      else if (test.state === "failed") run.failed(item, this.#messagesFor(test));
      else run.skipped(item);
    }
    run.end();
  }

  dispose() {
    this.#controller.dispose();
  }

  /** @param {string} id @param {Test} test */
  #itemFor(id, { name, uri, line }) {
    const item = this.#controller.items.get(id) ?? this.#controller.createTestItem(id, plainText(name), vscode.Uri.parse(uri));
    item.range = startOf(line);
    return item;
  }

  /** @param {Test} test */
  #messagesFor({ failures }) {
    if (failures.length === 0) return [new vscode.TestMessage("This test failed. The Problems panel says why.")];
    return failures.map(({ file, line, message }) => {
      const testMessage = new vscode.TestMessage(message);
      if (line > 0) testMessage.location = new vscode.Location(vscode.Uri.joinPath(this.root, file), startOf(line));
      return testMessage;
    });
  }
}

module.exports = { TestExplorer };
