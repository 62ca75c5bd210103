// Draws what the server says. The scoring lives there, and none of it here.

/** @typedef {import("./state.js").State} State */

const FRAMES = 10;
const PIN_ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {number} number
 * @param {string} marks
 */
function markBoxes(number, marks) {
  const boxes = number === FRAMES ? marks.padEnd(3) : marks === "X" ? " X" : marks.padEnd(2);
  return [...boxes].map((mark) => element("span", "X/".includes(mark) ? "strike-or-spare" : "", mark.trim()));
}

/**
 * @param {number} number
 * @param {State} state
 */
function frameBox(number, state) {
  const { marks, running } = state.frames[number - 1] ?? { marks: "", running: null };
  const box = element(
    "li",
    "",
    element("div", "number", String(number)),
    element("div", "marks", ...markBoxes(number, marks)),
    element("div", "running", String(running ?? "")),
  );
  if (number === state.frame && !state.complete) box.setAttribute("aria-current", "step");
  return box;
}

/**
 * The API says how many pins stand but not which, so the front ones fall first.
 * @param {number} standing
 */
function rack(standing) {
  const fallen = PIN_ROWS.flat().length - standing;
  return PIN_ROWS.map((row) =>
    element("div", "", ...row.map((pin) => element("span", pin > fallen ? "standing" : ""))),
  );
}

/** @param {State} state */
export function statusOf(state) {
  if (state.complete) return `Game over: you scored ${state.total}.`;
  const last = state.frames.at(-1);
  const mark = last?.marks.at(-1);
  const roll = mark === "X" ? "Strike!" : mark === "/" ? "Spare!" : last ? `${last.rolls.at(-1)} down.` : "";
  const pins = state.pins_standing === 1 ? "1 pin" : `${state.pins_standing} pins`;
  return `${roll} Frame ${state.frame}, ${pins} standing.`.trim();
}

/** @param {State} state */
export function drawGame(state) {
  byId("frames").replaceChildren(...Array.from({ length: FRAMES }, (_, at) => frameBox(at + 1, state)));
  byId("rack").replaceChildren(...rack(state.pins_standing));
  byId("total").textContent = String(state.total);
}

/** @param {string[]} routes */
export function drawNotBuilt(routes) {
  byId("not-built").hidden = routes.length === 0;
  byId("routes").replaceChildren(...routes.map((route) => element("li", "", element("code", "", route))));
}

/**
 * Leaves the same words alone, since a screen reader would say them again.
 * @param {string} id
 * @param {string} words
 */
export function say(id, words) {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}
