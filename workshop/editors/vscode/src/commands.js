const path = require("node:path");
const vscode = require("vscode");
const { wordsForAnswerTo } = require("./answers");

/** @import { Messages } from "./messages" */
/** @import { Status } from "./protocol" */

// The other commands read or replace the files on disk, so what was typed must be saved first.
const questions = ["kata.hint", "kata.step"];

/** Sends commands to the coach, and shows the answers. */
class Commands {
  /** @type {Status | undefined} */
  status;
  #messages;
  /** Texts to read, which are no files. @type {string[]} */
  #texts = [];
  #provider = vscode.workspace.registerTextDocumentContentProvider("kata", {
    provideTextDocumentContent: ({ query }) => this.#texts[Number(query)],
  });

  /** @param {Messages} messages */
  constructor(messages) {
    this.#messages = messages;
  }

  /** @param {string} command @param {() => vscode.ProviderResult<any>} send */
  async run(command, send) {
    const isQuestion = questions.includes(command);
    if (!isQuestion) await vscode.workspace.saveAll();
    if (command === "kata.approve" && !(await this.#isApproved())) return undefined;
    const wordsFor = wordsForAnswerTo[command];
    const spinner = { location: vscode.ProgressLocation.Window, title: command.replace("kata.", "Kata: ") };
    const answer = await vscode.window.withProgress(spinner, async () => send());

    if (answer?.error) this.#messages.warn(answer.error);
    else if (!wordsFor) return answer;
    else if (!answer) this.#messages.warn("Kata gave no answer. Try Kata: restart.");
    else if (isQuestion || answer.yours) this.#messages.showInPanel(wordsFor(answer));
    else this.#messages.inform(wordsFor(answer));

    if (answer?.yours) await this.#showBothVersions(answer.yours);
    if (command === "kata.join" && answer?.workspace) await this.#open(vscode.Uri.file(answer.workspace));
    return answer;
  }

  dispose() {
    this.#provider.dispose();
  }

  /** @param {string} name @param {string} text */
  #uriOf(name, text) {
    return vscode.Uri.from({ scheme: "kata", path: `/${name}`, query: String(this.#texts.push(text) - 1) });
  }

  async #isApproved() {
    if (!this.status?.to_approve) return true; // The coach will say that there is nothing.
    await vscode.window.showTextDocument(this.#uriOf("new-output.diff", this.status.to_approve));
    return Boolean(await vscode.window.showWarningMessage("Is the new output, marked with +, right?", "Approve"));
  }

  /** @param {{file: string, text: string}[]} yours */
  async #showBothVersions(yours) {
    for (const { file, text } of yours) {
      const theirs = vscode.Uri.file(path.join(this.status?.workspace ?? "", file));
      const title = `${path.basename(file)}: yours ↔ your partner's`;
      await vscode.commands.executeCommand("vscode.diff", this.#uriOf(file, text), theirs, title, { preview: false });
    }
  }

  /** @param {vscode.Uri} workspace */
  async #open(workspace) {
    if (!vscode.workspace.getWorkspaceFolder(workspace)) return vscode.commands.executeCommand("vscode.openFolder", workspace);
    const [readme] = await vscode.workspace.findFiles(new vscode.RelativePattern(workspace, "README*"));
    return vscode.window.showTextDocument(readme ?? vscode.Uri.joinPath(workspace, "kata.toml"));
  }
}

module.exports = { Commands };
