/**
 * @typedef {object} Row
 * @property {string} pair
 * @property {string} exercise
 * @property {string | null} verdict
 * @property {{done: number, of: number} | null} step
 * @property {string[]} recent
 * @property {number | null} red_seconds
 * @property {number | null} silent_seconds
 * @property {boolean} stuck
 * @property {boolean} moved_on
 * @property {number | null} round
 * @property {boolean} earlier Whether it is from before the present round.
 * @property {string} note
 */

/**
 * @typedef {object} View
 * @property {Row[]} rows
 * @property {string} trouble
 * @property {{exercise: string | null, number?: number, seconds_left: number | null, say: string | null}} round
 */

/** Counts of steps make a room a race, so they are shown only when asked for. */
let showsSteps = false;

/** It is in the address, so that the way back from a retrospective leads to the same list. */
const EARLIER_ROUNDS = "#earlier";

/** @type {View} */
let lastView = embeddedData();
let lastHeard = Date.now();

/** It counts on when the server is silent. */
function showRound() {
  const { exercise, number, seconds_left, say } = lastView.round;
  const left = Math.max(0, (seconds_left ?? 0) - Math.floor((Date.now() - lastHeard) / 1000));
  const time = left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Time is up";
  part("heading").textContent = exercise ? `Round ${number} · ${exercise}` : "The room";
  part("say").textContent = say;
  part("clock").textContent = exercise ? time : "";
  part("clock").className = exercise && left === 0 ? "amber" : "";
}

/** @param {Row} row */
function verdictOf({ verdict, red_seconds, earlier }) {
  if (verdict === null) return element("span", "now faint", "no runs");
  const since = red_seconds === null || earlier ? "" : ` ${spoken(red_seconds)}`;
  return element("span", `now ${verdict}`, `${SYMBOLS[verdict]} ${verdict}${since}`);
}

/** @param {Row} row */
function retrospectiveOf(row) {
  return `/retro?${new URLSearchParams(whoseIs(row))}`;
}

/** @param {Row} row */
function stepsOf({ step }) {
  return step && showsSteps ? `${step.done} of ${step.of} steps` : "";
}

/** @param {Row} row */
function isPresent({ earlier, moved_on }) {
  return !earlier && !moved_on;
}

/** Whether its exercise goes without saying, on a crowded page. @param {Row} row */
function isUsual({ exercise, earlier }) {
  const { round, rows } = lastView;
  if (earlier) return rows.every((row) => row.exercise === exercise);
  return exercise === round.exercise || rows.every((row) => !isPresent(row) || row.exercise === exercise);
}

/** @param {Row[]} rows */
function earlierExercises(rows) {
  const links = rows.map((row) => {
    const link = element("a", "faint", `${row.exercise} ${stepsOf(row)}`.trim());
    link.href = retrospectiveOf(row);
    return link;
  });
  return element("p", "earlier faint", ...links.flatMap((link, index) => [index === 0 ? "earlier: " : ", ", link]));
}

/**
 * @param {Row} row
 * @param {Row[]} left The rows of all pairs that have moved on.
 */
function rowOf(row, left) {
  const link = element(
    "a",
    row.stuck ? "row card stuck" : "row card",
    element("span", "pair", row.pair),
    element("span", isUsual(row) ? "exercise faint usual" : "exercise faint", row.exercise),
    verdictOf(row),
    element("span", "note", row.earlier ? "" : row.note),
    element("span", "strip", ...row.recent.slice(-10).map((verdict) => element("span", verdict, SYMBOLS[verdict]))),
    element("span", "steps", stepsOf(row)),
    element("span", "heard faint", row.silent_seconds === null ? "" : `heard ${spoken(row.silent_seconds)} ago`),
  );
  link.href = retrospectiveOf(row);
  return element("li", "", link, earlierExercises(left.filter(({ pair }) => pair === row.pair)));
}

/** @param {Row[]} rows */
function itemsOfThisRound(rows) {
  const left = rows.filter((row) => row.moved_on);
  return rows.filter(isPresent).map((row) => rowOf(row, left));
}

/** @param {Row[]} rows */
function itemsOfEarlierRounds(rows) {
  return byRound(rows.filter((row) => row.earlier)).flatMap(({ name, rows }) => [
    element("li", "round", element("h2", "", name)),
    ...rows.map((row) => rowOf(row, [])),
  ]);
}

/** Which of the page's sentences explains an empty list. @param {View} view */
function reasonForNoRows({ round }) {
  if (location.hash === EARLIER_ROUNDS) return "no-earlier-rounds";
  return round.exercise ? "nobody-joined" : "nobody-heard";
}

/** Shrinks the type until every pair is on the screen with no word broken, or it is as small as can be read. */
function fitTheScreen() {
  for (let size = Math.min(innerWidth / 36, 40); ; size *= 0.96) {
    document.body.style.fontSize = `${Math.max(size, 16)}px`;
    document.body.classList.toggle("breaks-words", size <= 16);
    const areNamesWhole = [...document.querySelectorAll(".pair")].every((name) => name.scrollWidth <= name.clientWidth);
    if (size <= 16 || (areNamesWhole && document.documentElement.scrollHeight <= innerHeight)) return;
  }
}

/** @param {View} view */
function showRoom(view) {
  showRound();
  // A row that is replaced while the mouse button is down never gets its click.
  if (part("rows").matches(":active")) return;
  const links = () => [...part("rows").querySelectorAll("a")];
  const focused = links().find((link) => link === document.activeElement)?.href;
  const showsEarlier = location.hash === EARLIER_ROUNDS;
  const items = showsEarlier ? itemsOfEarlierRounds(view.rows) : itemsOfThisRound(view.rows);
  part("rows").replaceChildren(...items);
  links().find((link) => link.href === focused)?.focus({ preventScroll: true });
  document.body.classList.toggle("crowded", showsEarlier || items.length > 6);
  part("trouble").textContent = view.trouble;
  const reason = items.length === 0 ? reasonForNoRows(view) : "";
  for (const sentence of part("empty").querySelectorAll("p")) sentence.hidden = sentence.id !== reason;
  part("other-rounds").textContent = showsEarlier ? "this round" : "earlier rounds";
  fitTheScreen();
}

async function refreshRoom() {
  try {
    lastView = await fetchJson("/room.json");
    lastHeard = Date.now();
    showRoom(lastView);
  } catch {
    showRound();
    const age = spoken((Date.now() - lastHeard) / 1000);
    part("trouble").textContent = `This view is ${age} old: run kata room --serve again.`;
  }
}

followKeys({
  c: () => location.assign(`/code${document.activeElement instanceof HTMLAnchorElement ? document.activeElement.search : ""}`),
  e() {
    history.replaceState(null, "", location.hash === EARLIER_ROUNDS ? "/" : EARLIER_ROUNDS);
    showRoom(lastView);
  },
  s() {
    showsSteps = !showsSteps;
    showRoom(lastView);
  },
});
showRoom(lastView);
repeatEvery(1, refreshRoom);
