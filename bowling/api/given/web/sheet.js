// Turns clicks and keys into requests, and keeps the page in step with the server.

import { byId, drawGame, drawNotBuilt, say, statusOf } from "./drawing.js";
import * as server from "./server.js";
import { isInProgress, isSecondBall, NEW_GAME } from "./state.js";

/** @typedef {() => Promise<unknown>} Action Throws an Error whose message is fit to show. */

const POLL_MS = 500;
const BOUNCE_MS = 200;
const READING_MS = 3000;

const question = /** @type {HTMLDialogElement} */ (byId("question"));
const pinButtons = byId("pins").querySelectorAll("button");

/** @type {import("./state.js").State | null} null while the server does not tell */
let state = null;
let gameShown = NEW_GAME;
/** @type {Error | null} */
let stateProblem = null;
/** @type {Error | null} */
let actionProblem = null;
let actionsWaiting = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let wiping;
let refusedAt = -Infinity;

/** A refusal stays until it could be read, even if the next ball is rolled already. */
function wipeTheProblem() {
  const left = actionProblem instanceof server.NoAnswer ? 0 : refusedAt + READING_MS - performance.now();
  clearTimeout(wiping);
  if (left > 0) wiping = setTimeout(wipeTheProblem, left);
  else actionProblem = null;
  drawControls();
}

/**
 * Not `disabled`, which would take the keyboard's focus away.
 * @param {HTMLElement} button
 * @param {boolean} isOffered
 */
function offer(button, isOffered) {
  button.setAttribute("aria-disabled", String(!isOffered));
}

function drawControls() {
  const isIdle = actionsWaiting === 0;
  // A half-built server may take rolls although it cannot tell its state, so then every pin is offered.
  const isServerGone = stateProblem instanceof server.NoAnswer;
  const { complete, pins_standing } = state ?? (isServerGone ? gameShown : NEW_GAME);
  byId("lane").setAttribute("aria-busy", String(!isIdle));
  for (const button of pinButtons) offer(button, !complete && Number(button.value) <= pins_standing);
  offer(byId("roll"), !complete);
  say("status", state ? statusOf(state) : "");
  say("problem", [...new Set([stateProblem?.message, actionProblem?.message])].join("\n").trim());
}

/** Asks the server for all that the page shows. */
async function look() {
  const [game, routes] = await Promise.allSettled([server.readState(), server.readRoutesNotBuilt()]);
  return {
    state: game.status === "fulfilled" ? game.value : null,
    problem: game.status === "rejected" ? /** @type {Error} */ (game.reason) : null,
    notBuilt: routes.status === "fulfilled" ? routes.value : [],
  };
}

let looksBegun = 0;
let newestLook = { number: 0, seen: "" };

// Answers can overtake each other, and an older card must not be drawn over a newer one.
async function refresh() {
  const number = ++looksBegun;
  const view = await look();
  if (number < newestLook.number) return;
  const seen = JSON.stringify([view.state, view.problem?.message, view.notBuilt]);
  const hasChanged = seen !== newestLook.seen;
  newestLook = { number, seen };
  const isServerBack = actionProblem instanceof server.NoAnswer && !(view.problem instanceof server.NoAnswer);
  if (!hasChanged && !isServerBack) return;

  wipeTheProblem(); // It was about a game or a server that has since changed.
  state = view.state;
  stateProblem = view.problem;
  gameShown = state ?? gameShown;
  drawGame(gameShown);
  drawNotBuilt(view.notBuilt);
  drawControls();
}

async function follow() {
  await refresh();
  setTimeout(follow, POLL_MS);
}

/**
 * @param {Action} action
 * @returns {Promise<Error | null>} null when it worked
 */
async function problemOf(action) {
  try {
    await action();
    return null;
  } catch (error) {
    return /** @type {Error} */ (error);
  }
}

let lastTurn = Promise.resolve();

/**
 * Actions take turns, so that each of some quickly typed keys meets the game that the one before it left.
 * @param {Action} action
 */
function inTurn(action) {
  ++actionsWaiting;
  drawControls();
  lastTurn = lastTurn.then(async () => {
    wipeTheProblem();
    const problem = question.open ? null : await problemOf(action);
    await refresh();
    // After the refresh, which would clear it if another client has just rolled.
    if (problem) {
      clearTimeout(wiping);
      actionProblem = problem;
      refusedAt = performance.now();
    }
    --actionsWaiting;
    drawControls();
  });
}

/** @param {number} pins */
async function knockDown(pins) {
  if (state?.complete) return;
  if (state && pins > state.pins_standing) {
    const standing = state.pins_standing === 1 ? "1 pin is" : `${state.pins_standing} pins are`;
    throw new Error(`Not rolled: only ${standing} standing.`);
  }
  await server.rollExactly(pins);
}

async function pickUpSpare() {
  if (!state || state.complete) return;
  if (!isSecondBall(state)) throw new Error("Not rolled: a spare needs a first ball.");
  await server.rollExactly(state.pins_standing);
}

async function rollAtRandom() {
  if (!state?.complete) await server.rollAtRandom();
}

async function refuseABounce() {
  if (!state?.complete) throw new Error("Two clicks came almost at once, so they count as one ball.");
}

async function newGame() {
  await refresh(); // Another client may have just rolled.
  if (state === null || isInProgress(state)) question.showModal();
  else await server.startGame();
}

/**
 * @param {HTMLElement} button
 * @param {Action} action
 */
function onClick(button, action) {
  let lastClick = -Infinity;
  button.addEventListener("click", ({ detail, timeStamp }) => {
    const isByPointer = detail > 0;
    if (isByPointer && timeStamp - lastClick < BOUNCE_MS) return inTurn(refuseABounce);
    lastClick = timeStamp;
    // While others wait, it is not known yet which pins will be standing.
    if (actionsWaiting > 0 || button.getAttribute("aria-disabled") !== "true") inTurn(action);
  });
}

let beganOnTheQuestion = false;

/**
 * The second click of a double click would hit whatever is under the pointer after the dialog has opened or closed.
 * @param {MouseEvent} event
 */
function ignoreSecondClickAtTheQuestion(event) {
  if (event.detail <= 1) {
    beganOnTheQuestion = event.target instanceof Element && event.target.matches("#new-game, #question button");
  } else if (beganOnTheQuestion) {
    event.preventDefault();
    event.stopPropagation();
  }
}

document.addEventListener("mousedown", ignoreSecondClickAtTheQuestion, { capture: true });
document.addEventListener("click", ignoreSecondClickAtTheQuestion, { capture: true });
for (const button of pinButtons) onClick(button, () => knockDown(Number(button.value)));
onClick(byId("roll"), rollAtRandom);
onClick(byId("new-game"), newGame);
byId("start-again").addEventListener("click", () => {
  question.close();
  inTurn(server.startGame);
});

/** @type {Record<string, Action | undefined>} */
const KEYS = {
  ...Object.fromEntries([..."0123456789"].map((digit) => [digit, () => knockDown(Number(digit))])),
  "-": () => knockDown(0),
  x: () => knockDown(10),
  "/": pickUpSpare,
  r: rollAtRandom,
  n: newGame,
};

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const action = KEYS[event.key.toLowerCase()];
  // Firefox searches on "/", and a held Enter clicks again and again.
  if (action || (event.repeat && event.key === "Enter")) event.preventDefault();
  if (action && !event.repeat) inTurn(action);
});

// A browser slows the timers of a hidden tab.
document.addEventListener("visibilitychange", refresh);

drawGame(gameShown);
inTurn(follow);
