const vscode = require("vscode");
const { wordsForProgress } = require("./answers");
const { plainText } = require("./plain_text");

/** @import { Status } from "./protocol" */
/** @typedef {{icon: string, text: string, tooltip?: string, command?: string, background?: vscode.ThemeColor}} Label */

const red = new vscode.ThemeColor("statusBarItem.errorBackground");
const amber = new vscode.ThemeColor("statusBarItem.warningBackground");
const showProblems = "workbench.actions.view.problems";

/** @param {number} seconds */
function asClock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @type {(status: Status) => Label} */
function verdictLabel({ running, first_results, verdict, summary, only }) {
  if (running || (!verdict && !summary)) return { icon: "sync~spin", text: first_results || "Testing" };
  if (!verdict) return { icon: "warning", text: "No result", tooltip: summary, command: "kata.runAllTests", background: amber };
  if (verdict === "green" && only) {
    const tooltip = `Only ${only} ran. Click to run all tests.`;
    return { icon: "filter", text: "Passed alone: run all tests", tooltip, command: "kata.runAllTests" };
  }
  if (verdict === "green") return { icon: "check", text: `GREEN ${summary}` };
  const details = { tooltip: only && `Only ${only} ran.`, command: showProblems };
  if (verdict === "red") return { icon: "x", text: `RED ${summary}`, background: red, ...details };
  return { icon: "question", text: `AMBER ${summary}`, background: amber, ...details };
}

/** @type {(status: Status) => Label | undefined} */
function stepLabel({ step }) {
  if (!step) return undefined;
  const details = { tooltip: wordsForProgress(step), command: "kata.step" };
  if (!step.preserved) return { icon: "warning", text: "Behaviour has changed", background: amber, ...details };
  const text = step.next === null ? "Every step is done" : `Step ${step.done + 1} of ${step.of}`;
  return { icon: "checklist", text, ...details };
}

/** @type {(status: Status) => Label | undefined} */
function turnLabel({ turn_seconds_left: seconds }) {
  if (seconds === null) return undefined;
  if (seconds === 0) return { icon: "watch", text: "Time to swap", background: amber };
  return { icon: "watch", text: `Turn ${asClock(seconds)}` };
}

/** @type {(status: Status) => Label | undefined} */
function roundLabel({ round, can_join }) {
  if (!round?.exercise) return undefined;
  if (can_join) return { icon: "sign-in", text: `Join the round: ${round.exercise}`, command: "kata.join", background: amber };
  const text = round.ended || !round.seconds_left ? "Round is over" : `Round ${asClock(round.seconds_left)}`;
  return { icon: "megaphone", text, tooltip: `${round.exercise}\n${round.say ?? ""}`.trim() };
}

/** @type {(status: Status) => Label | undefined} */
function roomLabel({ partner_has_passed, room_is_out_of_reach }) {
  if (partner_has_passed) return { icon: "arrow-down", text: "Take your partner's work", command: "kata.take", background: amber };
  return room_is_out_of_reach ? { icon: "debug-disconnect", text: "The room does not answer" } : undefined;
}

/** @type {(status: Status) => Label | undefined} */
function approvalLabel({ can_approve }) {
  return can_approve ? { icon: "diff", text: "Review the new output", command: "kata.approve" } : undefined;
}

/** @type {(status: Status) => Label | undefined} */
function adviceLabel({ advice }) {
  return advice ? { icon: "lightbulb", text: "Advice", tooltip: advice } : undefined;
}

/** @type {(status: Status) => Label | undefined} */
function exerciseLabel({ exercise, workspace }) {
  return exercise ? { icon: "beaker", text: exercise, tooltip: workspace } : undefined;
}

/** The facilitator's words stay for as long as they hold. @type {(status: Status) => Label | undefined} */
function messageLabel({ round }) {
  if (!round?.say) return undefined;
  return { icon: "comment", text: round.say.length > 40 ? `${round.say.slice(0, 39)}…` : round.say, tooltip: round.say };
}

const labelsFromLeftToRight = {
  verdict: verdictLabel,
  exercise: exerciseLabel,
  step: stepLabel,
  turn: turnLabel,
  round: roundLabel,
  room: roomLabel,
  approval: approvalLabel,
  advice: adviceLabel,
  message: messageLabel,
};

/**
 * @param {vscode.StatusBarItem} item
 * @param {Label | undefined} label
 */
function draw(item, label) {
  if (!label) return item.hide();
  item.text = `$(${label.icon}) ${plainText(label.text)}`;
  item.tooltip = label.tooltip;
  item.command = label.command;
  item.backgroundColor = label.background;
  item.show();
}

class StatusBar {
  #parts = Object.entries(labelsFromLeftToRight).map(([name, labelFor], place) => {
    const item = vscode.window.createStatusBarItem(name, vscode.StatusBarAlignment.Left, -place);
    item.name = `Kata: ${name}`;
    return { item, labelFor };
  });

  /** @param {Status} status */
  show(status) {
    for (const { item, labelFor } of this.#parts) draw(item, labelFor(status));
  }

  /** @param {string} message */
  showProgress(message) {
    const milliseconds = 5000;
    vscode.window.setStatusBarMessage(plainText(message), milliseconds);
  }

  showStarting() {
    this.#showOnly({ icon: "sync~spin", text: "Kata is starting" });
  }

  showStopped() {
    this.#showOnly({ icon: "debug-restart", text: "Kata is not running", command: "kata.restart", background: amber });
  }

  dispose() {
    for (const { item } of this.#parts) item.dispose();
  }

  /** @param {Label} label */
  #showOnly(label) {
    const [first, ...others] = this.#parts;
    draw(first.item, label);
    for (const { item } of others) item.hide();
  }
}

module.exports = { StatusBar };
