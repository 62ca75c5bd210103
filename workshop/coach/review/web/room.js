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
 * @property {string} note
 */

/** @param {Row} row */
function rowOf(row) {
  const link = element("a", "", row.pair);
  link.href = `/retro?${new URLSearchParams({ pair: row.pair, exercise: row.exercise })}`;
  const since = row.red_seconds === null ? "" : ` ${spoken(row.red_seconds)}`;
  return element(
    "tr",
    row.stuck ? "stuck" : "",
    element("th", "", link, element("div", "note amber", row.note)),
    element("td", "", row.exercise),
    element("td", "figure", row.step ? `${row.step.done} of ${row.step.of}` : "–"),
    element("td", `now ${row.verdict}`, row.verdict ? `${SYMBOLS[row.verdict]} ${row.verdict}${since}` : "–"),
    element("td", "strip", ...row.recent.slice(-10).map((verdict) => element("span", verdict, SYMBOLS[verdict]))),
    element("td", "figure", row.silent_seconds === null ? "–" : `${spoken(row.silent_seconds)} ago`),
  );
}

/** @param {{rows: Row[], trouble: string}} view */
function showRoom(view) {
  const links = () => [...part("rows").querySelectorAll("a")];
  const focused = links().find((link) => link === document.activeElement)?.href;
  part("rows").replaceChildren(...view.rows.map(rowOf));
  links().find((link) => link.href === focused)?.focus();
  part("trouble").textContent = view.trouble;
  part("empty").hidden = view.rows.length > 0;
}

async function keepFresh() {
  for (let lastHeard = Date.now(); ; ) {
    await new Promise((resolve) => setTimeout(resolve, 2000));
    try {
      showRoom(await (await fetch("/room.json")).json());
      lastHeard = Date.now();
    } catch {
      const age = spoken((Date.now() - lastHeard) / 1000);
      part("trouble").textContent = `This view is ${age} old: run kata room --serve again.`;
    }
  }
}

showRoom(embeddedData());
keepFresh();
