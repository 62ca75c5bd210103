/**
 * @typedef {object} Moment
 * @property {string} event
 * @property {number} time
 * @property {string} laptop
 * @property {number} done
 * @property {string} diff
 * @property {number} [run]
 * @property {string} [verdict]
 * @property {string} [summary]
 * @property {string} [failure]
 * @property {number} [tests]
 * @property {number} [decisions]
 */

/** @type {{pair: string, exercise: string, round: number | null, runs: number, facts: string[][], questions: string[], moments: Moment[]}[]} */
const rounds = embeddedData();
const askedFor = new URLSearchParams(location.search);
const retro = rounds.find(({ round }) => String(round ?? 0) === askedFor.get("round")) ?? rounds[rounds.length - 1];
/** @type {Record<string, {symbol: string, words: string}>} */
const EVENTS = {
  start: { symbol: "·", words: "Started the exercise" },
  kept: { symbol: "·", words: "Kept untested files" },
  pass: { symbol: "⇄", words: "Passed the keyboard" },
  "refused-pass": { symbol: "·", words: "Passed, but it reached nobody" },
  take: { symbol: "⇄", words: "Took the keyboard" },
  undo: { symbol: "↶", words: "Went back" },
  revert: { symbol: "↶", words: "Reverted on red" },
  "catch-up": { symbol: "»", words: "Caught up to a checkpoint" },
};
let selected = 0;

/** @param {Moment} moment */
function labelOf({ verdict, summary, event }) {
  return verdict ? { symbol: SYMBOLS[verdict], words: `${verdict}: ${summary}` } : EVENTS[event];
}

/** @param {Moment} moment */
function whoAndWhen({ run, laptop, time }) {
  return `${run ? `Run ${run} on` : "On"} ${laptop}, ${spoken((time - retro.moments[0].time) / 1000)} in`;
}

function drawTimeline() {
  let done = 0;
  retro.moments.forEach((moment, index) => {
    const { symbol, words } = labelOf(moment);
    const button = element("button", moment.verdict ?? "event", symbol);
    button.title = button.ariaLabel = `${words} · ${whoAndWhen(moment)}`;
    button.tabIndex = -1;
    button.onclick = () => select(index).focus();
    if (moment.done > done) button.append(element("span", "step", String(moment.done)));
    done = Math.max(done, moment.done);
    part("timeline").append(button);
  });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** @param {"tests" | "decisions"} measure */
function drawChart(measure) {
  const [left, right, top, bottom] = [28, 318, 8, 64];
  const xOf = (/** @type {number} */ index) => left + ((right - left) * index) / Math.max(1, retro.moments.length - 1);
  const known = retro.moments.flatMap((moment, index) => {
    const value = moment[measure];
    return value === undefined ? [] : [{ x: xOf(index), value }];
  });
  if (known.length === 0) return part(measure).replaceChildren(shape("text", { y: 40 }, "Not measured."));
  const most = Math.max(1, ...known.map(({ value }) => value));
  const stairs = known.map(({ x, value }) => `H${x} V${bottom - ((bottom - top) * value) / most}`).join(" ");
  part(measure).replaceChildren(
    shape("text", { y: top + 4 }, String(most)),
    shape("text", { y: bottom + 4 }, "0"),
    shape("path", { d: `M${left},${bottom} ${stairs} H${right} V${bottom} Z` }),
    shape("line", { x1: xOf(selected), x2: xOf(selected), y1: 0, y2: bottom }),
  );
}

/** @param {string} line */
function diffLine(line) {
  const file = line.match(/^diff --git (.+) \1$/)?.[1];
  if (file) return element("div", "file", file);
  /** @type {Record<string, string>} */
  const classes = { "+": "added", "-": "removed", " ": "" };
  return element("div", classes[line[0]] ?? "faint", line);
}

/** @param {number} index */
function select(index) {
  const buttons = part("timeline").querySelectorAll("button");
  buttons[selected].removeAttribute("aria-current");
  buttons[selected].tabIndex = -1;
  selected = Math.min(Math.max(index, 0), buttons.length - 1);
  buttons[selected].setAttribute("aria-current", "true");
  buttons[selected].tabIndex = 0;

  const moment = retro.moments[selected];
  part("moment").textContent = labelOf(moment).words;
  part("moment").className = moment.verdict ?? "event";
  part("driver").textContent = whoAndWhen(moment);
  part("failure").textContent = moment.failure ?? "";
  part("diff").replaceChildren(...(moment.diff || "No file changed.").split("\n").map(diffLine));
  drawChart("tests");
  drawChart("decisions");
  buttons[selected].scrollIntoView({ block: "nearest" });
  return buttons[selected];
}

function showTheRoundBefore() {
  askedFor.set("round", String(rounds.at(rounds.indexOf(retro) - 1)?.round ?? 0));
  location.replace(`?${askedFor}`);
}

function showRetrospective() {
  document.title = part("title").textContent = `Retrospective: ${retro.pair} on ${retro.exercise}${retro.round ? `, round ${retro.round}` : ""}`;
  part("other-rounds").hidden = rounds.length === 1;
  part("back").hidden = location.protocol === "file:";
  const keys = { r: showTheRoundBefore, Escape: () => part("back").hidden || part("back").click() };
  followKeys(keys);
  part("story").hidden = retro.runs === 0;
  part("empty").hidden = retro.runs > 0;
  if (retro.runs === 0) return;

  part("facts").append(...retro.facts.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]));
  part("discussion").hidden = retro.questions.length === 0;
  part("questions").append(...retro.questions.map((question) => element("li", "", question)));
  drawTimeline();
  select(retro.moments.findIndex((moment) => moment.verdict === "red"));
  followKeys({
    ...keys,
    ArrowLeft: () => select(selected - 1).focus(),
    ArrowRight: () => select(selected + 1).focus(),
    Home: () => select(0).focus(),
    End: () => select(retro.moments.length - 1).focus(),
  });
}

showRetrospective();
