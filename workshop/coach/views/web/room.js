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
 * @property {string} note
 */

/** @param {Row} row */
function verdictOf({ verdict, red_seconds }) {
  if (verdict === null) return element("span", "now faint", "no runs");
  const since = red_seconds === null ? "" : ` ${spoken(red_seconds)}`;
  return element("span", `now ${verdict}`, `${SYMBOLS[verdict]} ${verdict}${since}`);
}

/** @param {Row} row */
function retrospectiveOf({ pair, exercise }) {
  return `/retro?${new URLSearchParams({ pair, exercise })}`;
}

/** @param {Row} row */
function stepsOf({ step }) {
  return step ? `${step.done} of ${step.of} steps` : "";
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
    element("span", "exercise faint", row.exercise),
    verdictOf(row),
    element("span", "note", row.note),
    element("span", "strip", ...row.recent.slice(-10).map((verdict) => element("span", verdict, SYMBOLS[verdict]))),
    element("span", "steps", stepsOf(row)),
    element("span", "heard faint", row.silent_seconds === null ? "" : `heard ${spoken(row.silent_seconds)} ago`),
  );
  link.href = retrospectiveOf(row);
  return element("li", "", link, earlierExercises(left.filter(({ pair }) => pair === row.pair)));
}

/** @param {{rows: Row[], trouble: string}} view */
function showRoom(view) {
  // A row that is replaced while the mouse button is down never gets its click.
  if (part("rows").matches(":active")) return;
  const links = () => [...part("rows").querySelectorAll("a")];
  const focused = links().find((link) => link === document.activeElement)?.href;
  const left = view.rows.filter((row) => row.moved_on);
  const present = view.rows.filter((row) => !row.moved_on);
  part("rows").replaceChildren(...present.map((row) => rowOf(row, left)));
  links().find((link) => link.href === focused)?.focus({ preventScroll: true });
  document.body.style.setProperty("--pairs", String(present.length + new Set(left.map(({ pair }) => pair)).size / 4));
  document.body.classList.toggle("crowded", present.length > 8);
  part("trouble").textContent = view.trouble;
  part("empty").hidden = view.rows.length > 0;
}

async function keepFresh() {
  for (let lastHeard = Date.now(); ; ) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    try {
      const response = await fetch("/room.json", { signal: AbortSignal.timeout(5000) });
      showRoom(await response.json());
      lastHeard = Date.now();
    } catch {
      const age = spoken((Date.now() - lastHeard) / 1000);
      part("trouble").textContent = `This view is ${age} old: run kata room --serve again.`;
    }
  }
}

showRoom(embeddedData());
keepFresh();
