const { spawnSync } = require("node:child_process");
const vscode = require("vscode");
const { LanguageClient, State } = require("vscode-languageclient/node");
const { Commands } = require("./commands");
const { findKata } = require("./find_kata");
const { Messages } = require("./messages");
const { StatusBar } = require("./status_bar");
const { TestExplorer } = require("./test_explorer");

/** Runs `kata watch --lsp` in an opened folder, and shows what it sends. That follows the edited file to its workspace. */
class Coach {
  #messages = new Messages();
  #statusBar = new StatusBar();
  #testExplorer = new TestExplorer();
  #commands = new Commands(this.#messages);
  #folder;
  lacksItsProgram = false;
  /** @type {LanguageClient | undefined} */
  #client;

  /** @param {vscode.WorkspaceFolder} folder */
  constructor(folder) {
    this.#folder = folder;
  }

  async restart() {
    await this.#stop();
    try {
      this.#client = this.#newClient();
      this.#listenTo(this.#client);
      await this.#client.start();
    } catch (error) {
      this.#showState(State.Stopped);
      this.#messages.warn(error instanceof Error ? error.message : String(error));
    }
  }

  async close() {
    await this.#stop();
    for (const view of [this.#messages, this.#statusBar, this.#testExplorer, this.#commands]) view.dispose();
  }

  async #stop() {
    if (this.#client?.isRunning()) await this.#client.dispose();
  }

  #newClient() {
    const root = this.#folder.uri.fsPath;
    const settings = vscode.workspace.getConfiguration("kata", this.#folder);
    const edited = vscode.window.activeTextEditor?.document.uri;
    this.lacksItsProgram = true;
    const command = findKata(root, edited && vscode.workspace.getWorkspaceFolder(edited) ? edited.fsPath : root, settings.get("path", ""));
    this.lacksItsProgram = false;
    const server = { command, args: ["watch", "--lsp", ...settings.get("watchOptions", [])], options: { cwd: root } };

    // With no input it ends at once. Otherwise a bad option would be taken for a crash, and tried five times.
    const trial = spawnSync(command, server.args, { cwd: root, input: "", encoding: "utf8", timeout: 5000 });
    if (trial.status === 2) throw new Error(`${trial.stderr.trim()}\nCheck the setting kata.watchOptions.`);
    return new LanguageClient("kata", "Kata", server, {
      documentSelector: [{ scheme: "file" }],
      workspaceFolder: this.#folder,
      outputChannel: this.#messages.output,
      middleware: {
        executeCommand: (command, args, next) => this.#commands.run(command, () => next(command, args)),
      },
    });
  }

  /** @param {LanguageClient} client */
  #listenTo(client) {
    client.onDidChangeState(({ newState }) => this.#showState(newState));
    client.onNotification("kata/status", (status) => {
      this.#commands.status = status;
      this.#testExplorer.root = vscode.Uri.file(status.workspace);
      this.#statusBar.show(status);
    });
    client.onNotification("kata/progress", ({ message }) => this.#statusBar.showProgress(message));
    client.onNotification("kata/verdict", () => {});
    client.onNotification("kata/tests", ({ tests }) => this.#testExplorer.show(tests));
    client.onNotification("window/showMessage", ({ message }) => this.#messages.inform(message));
  }

  /** @param {State} state */
  #showState(state) {
    vscode.commands.executeCommand("setContext", "kata.isRunning", state === State.Running);
    if (state === State.Starting) this.#statusBar.showStarting();
    if (state === State.Stopped) this.#statusBar.showStopped();
  }
}

module.exports = { Coach };
