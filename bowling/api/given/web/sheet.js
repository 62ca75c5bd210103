// Draws what the server says. The rules of bowling live there, and none of them here.

/** @typedef {{marks: string, rolls: number[], running: number | null}} Frame */
/** @typedef {{total: number, complete: boolean, frames: Frame[], frame: number, pins_standing: number}} State */

const FRAMES = 10;
const PIN_ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

/** @param {string} id */
function byId(id) {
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
function statusOf(state) {
  if (state.complete) return `Game over: you scored ${state.total}.`;
  const last = state.frames.at(-1);
  const mark = last?.marks.at(-1);
  const roll = mark === "X" ? "Strike!" : mark === "/" ? "Spare!" : last ? `${last.rolls.at(-1)} down.` : "";
  const pins = state.pins_standing === 1 ? "1 pin" : `${state.pins_standing} pins`;
  return `${roll} Frame ${state.frame}, ${pins} standing.`.trim();
}

/** @param {State} state */
function draw(state) {
  byId("frames").replaceChildren(...Array.from({ length: FRAMES }, (_, at) => frameBox(at + 1, state)));
  byId("rack").replaceChildren(...rack(state.pins_standing));
  byId("total").textContent = String(state.total);
  byId("status").textContent = statusOf(state);
  // Not `disabled`, which would take the keyboard's focus away.
  byId("roll").setAttribute("aria-disabled", String(state.complete));
}

/**
 * @param {string} method
 * @param {string} path
 * @returns {Promise<unknown>}
 */
async function call(method, path) {
  const response = await fetch(path, { method }).catch(() => {
    throw new Error("the server does not answer: is it still running?");
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.detail);
  return body;
}

/** @param {Error} error */
function showProblem(error) {
  byId("problem").textContent = `Problem: ${error.message}`;
}

async function refresh() {
  draw(/** @type {State} */ (await call("GET", "/state")));
}

// Requests take turns, so that quick key presses cannot draw an older card over a newer one.
let lastTurn = refresh().catch(showProblem);

/** @param {string} path */
function post(path) {
  lastTurn = lastTurn.then(async () => {
    byId("problem").textContent = "";
    await call("POST", path).catch(showProblem);
    await refresh().catch(showProblem);
  });
}

byId("roll").addEventListener("click", () => {
  if (byId("roll").getAttribute("aria-disabled") !== "true") post("/roll");
});
byId("new-game").addEventListener("click", () => post("/start"));

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key.toLowerCase() === "r") byId("roll").click();
  if (event.key.toLowerCase() === "n") byId("new-game").click();
});

export {};
