// What GET /state answers. The server may be half written, so nothing in its answer is taken on trust.

/** @typedef {{marks: string, rolls: number[], running: number | null}} Frame */
/** @typedef {{total: number, complete: boolean, frames: Frame[], frame: number, pins_standing: number}} State */

/** @typedef {(value: any, field: string) => void} Shape Throws, naming the field, unless the value fits. */

const LONGEST_QUOTE = 60;

/**
 * @param {string} field empty for the whole body
 * @param {string} expected
 * @param {string} found
 */
function wrongShape(field, expected, found) {
  const quote = found.length > LONGEST_QUOTE ? `${found.slice(0, LONGEST_QUOTE)}…` : found;
  return new Error(`GET /state has the wrong shape: ${field || "the body"} should be ${expected}, and is ${quote}.`);
}

/**
 * @param {string} expected
 * @param {(value: any) => boolean} fits
 * @returns {Shape}
 */
const shape = (expected, fits) => (value, field) => {
  if (!fits(value)) throw wrongShape(field, expected, JSON.stringify(value) ?? "missing");
};

/** @type {(least: number, most: number) => Shape} */
const wholeNumber = (least, most) =>
  shape(`a whole number from ${least} to ${most}`, (n) => Number.isInteger(n) && n >= least && n <= most);

/** @type {(other: Shape) => Shape} */
const nullOr = (other) => (value, field) => {
  if (value !== null) other(value, field);
};

/** @type {(item: Shape) => Shape} */
const listOf = (item) => (list, field) => {
  shape("a list", Array.isArray)(list, field);
  for (const [at, value] of list.entries()) item(value, `${field}[${at}]`);
};

/** @type {(fields: Record<string, Shape>) => Shape} */
const objectWith = (fields) => (object, field) => {
  shape("a JSON object", (value) => value instanceof Object && !Array.isArray(value))(object, field);
  for (const [name, check] of Object.entries(fields)) check(object[name], field ? `${field}.${name}` : name);
};

const checkState = objectWith({
  total: wholeNumber(0, 300),
  complete: shape("true or false", (value) => typeof value === "boolean"),
  frames: listOf(
    objectWith({
      marks: shape('marks such as "7/"', (value) => typeof value === "string" && /^[-1-9X/]{1,3}$/.test(value)),
      rolls: listOf(wholeNumber(0, 10)),
      running: nullOr(wholeNumber(0, 300)),
    }),
  ),
  frame: wholeNumber(1, 10),
  pins_standing: wholeNumber(0, 10),
});

/** @param {string} body */
function parse(body) {
  try {
    return JSON.parse(body);
  } catch {
    throw wrongShape("", "a JSON object", body.trim() || "empty");
  }
}

/**
 * Throws, naming the first field that is wrong.
 * @param {string} body
 * @returns {State}
 */
export function stateIn(body) {
  const state = parse(body);
  checkState(state, "");
  return state;
}

/** @type {State} */
export const NEW_GAME = { total: 0, complete: false, frames: [], frame: 1, pins_standing: 10 };

/** @param {State} state */
export const isInProgress = (state) => state.frames.length > 0 && !state.complete;

/** @param {State} state */
export const isSecondBall = (state) => /[-1-9]$/.test(state.frames[state.frame - 1]?.marks ?? "");
