/** @import { Progress, StepAnswer } from "./protocol" */

/** @param {Progress} progress */
function wordsForProgress({ done, of, next, preserved }) {
  if (!preserved) return "Behaviour has changed. Use Kata: undo, and take a smaller step.";
  return next === null ? "Every step is done." : `Step ${done + 1} of ${of}: ${next}`;
}

/** @param {StepAnswer} answer */
function wordsForStep(answer) {
  const lines = [wordsForProgress(answer)];
  if (answer.because) lines.push(answer.because);
  if (answer.needs) lines.push("The checks need these declarations:", answer.needs);
  if (answer.untested?.length) lines.push(`Done, but no test of yours was seen to catch a bug of step ${answer.untested.join(", step ")}.`);
  return lines.join("\n");
}

/** @param {{hint: string, number: number, of: number}} answer */
function wordsForHint({ hint, number, of }) {
  return number > 0 ? `Hint ${number} of ${of}:\n${hint}` : hint;
}

/** @param {number} run */
function howToGoBackTo(run) {
  return `To undo this, run kata undo ${run} in a terminal.`;
}

/** @param {{to: string, changed: string[], kept: number | null}} answer */
function wordsForUndo({ to, changed, kept }) {
  if (kept === null) return `You are at ${to} already.`;
  return `Back at ${to}. Changed: ${changed.join(", ")}. ${howToGoBackTo(kept)}`;
}

/** @param {{approved: string[], kept: number | null}} answer */
function wordsForApprove({ approved, kept }) {
  if (approved.length === 0) return "There is nothing to approve.";
  return `Approved ${approved.join(", ")}. ${kept === null ? "" : howToGoBackTo(kept)}`;
}

/** @param {{message: string}} answer */
function wordsForHandOver({ message }) {
  return message;
}

/**
 * For each command, what turns its JSON answer into sentences.
 * @type {Record<string, (answer: any) => string>}
 */
const wordsForAnswerTo = {
  "kata.hint": wordsForHint,
  "kata.step": wordsForStep,
  "kata.pass": wordsForHandOver,
  "kata.take": wordsForHandOver,
  "kata.undo": wordsForUndo,
  "kata.approve": wordsForApprove,
  "kata.join": ({ exercise, workspace }) => `You have joined the round: ${exercise}, in ${workspace}.`,
};

module.exports = { wordsForAnswerTo, wordsForProgress };
