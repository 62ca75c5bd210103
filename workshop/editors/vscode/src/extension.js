const fs = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");
const { Coach } = require("./coach");
const { workspaceAround } = require("./find_kata");

/** @type {Coach | undefined} */
let coach;
// One restart waits for the one before, so that two coaches never run at once.
let lastRestart = Promise.resolve();

/** An opened folder that is in a workspace, has the edited file's workspace in it, or is the workshop's checkout. */
function folderWithAKata() {
  const edited = vscode.window.activeTextEditor?.document.uri;
  const ofTheEdited = edited && workspaceAround(path.dirname(edited.fsPath)) && vscode.workspace.getWorkspaceFolder(edited);
  const hasAKata = (/** @type {vscode.WorkspaceFolder} */ { uri }) =>
    workspaceAround(uri.fsPath) || fs.existsSync(path.join(uri.fsPath, "workshop/katas/blank"));
  return ofTheEdited || vscode.workspace.workspaceFolders?.find(hasAKata);
}

function restart() {
  const folder = folderWithAKata();
  if (folder) coach ??= new Coach(folder);
  lastRestart = lastRestart.then(() => coach?.restart());
}

/** The coach may have had no program to start with, until `make start` made this workspace. */
function startIfNeeded() {
  const edited = vscode.window.activeTextEditor?.document.uri.fsPath;
  if (!coach || (coach.lacksItsProgram && edited && workspaceAround(path.dirname(edited)))) restart();
}

/**
 * VS Code calls this only in a folder that the user trusts: see `capabilities` in package.json.
 * @param {vscode.ExtensionContext} context
 */
function activate(context) {
  context.subscriptions.push(
    vscode.commands.registerCommand("kata.restart", () => {
      restart();
      if (!coach) vscode.window.showWarningMessage("There is no kata here. Open a file in the folder that kata start made.");
    }),
    vscode.commands.registerCommand("kata.runAllTests", () => vscode.commands.executeCommand("kata.runTest")),
    vscode.window.onDidChangeActiveTextEditor(startIfNeeded),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("kata")) restart();
    }),
  );
  restart();
}

function deactivate() {
  return coach?.close();
}

module.exports = { activate, deactivate };
