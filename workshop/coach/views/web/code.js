/**
 * @typedef {object} Choice What one pane shows. With no pair, the exercise's reference solution.
 * @property {string} pair
 * @property {string} exercise
 * @property {string} run
 * @property {string} file
 *
 * @typedef {object} Code
 * @property {string} [problem]
 * @property {string[]} [files]
 * @property {string} [file]
 * @property {string[][][]} [lines] Each line is parts, and each part a kind and a text.
 * @property {{commit: string, label: string, verdict: string}[]} [runs]
 * @property {string} [run]
 */

/** @type {{pair: string, exercise: string}[]} */
const pairs = embeddedData().rows;

/** The address holds the whole view, so that it can be reloaded or passed on. */
const address = new URLSearchParams(location.search);
const FIELDS = /** @type {const} */ (["pair", "exercise", "run", "file"]);
const SUFFIXES = ["", "2"];
const SIZES = { least: 14, usual: 24, most: 56 };

/** @param {string} suffix @returns {Choice} */
function choiceIn(suffix) {
  const [pair, exercise, run, file] = FIELDS.map((field) => address.get(field + suffix) ?? "");
  return { pair, exercise, run, file };
}

const choices = SUFFIXES.map(choiceIn).filter(({ exercise }) => exercise);
let size = Number(address.get("size")) || SIZES.usual;
let active = 0;
let drawings = 0;

function rememberTheView() {
  const fields = choices.flatMap((choice, side) => FIELDS.map((field) => [field + SUFFIXES[side], choice[field]]));
  history.replaceState(null, "", `?${new URLSearchParams([...fields.filter(([, value]) => value), ["size", String(size)]])}`);
}

/**
 * @param {string} label
 * @param {string[][]} options A value and a text each.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function menuOf(label, options, chosen, choose) {
  const menu = element("select", label.toLowerCase(), ...options.map(([value, text]) => new Option(text, value)));
  menu.ariaLabel = label;
  menu.hidden = options.length === 0;
  menu.value = chosen;
  menu.onchange = () => {
    choose(menu.value);
    draw();
  };
  return menu;
}

/** @param {Choice} choice @param {Code} code */
function menusOf(choice, code) {
  const whose = [...pairs, { pair: "", exercise: choice.exercise }].map(({ pair, exercise }) => [
    JSON.stringify({ pair, exercise }),
    `${pair || "reference"} · ${exercise}`,
  ]);
  const runs = (code.runs ?? []).map(({ commit, label, verdict }) => [commit, `${SYMBOLS[verdict] ?? "·"} ${label}`]);
  const files = (code.files ?? []).map((file) => [file, file]);
  const own = JSON.stringify({ pair: choice.pair, exercise: choice.exercise });
  return [
    menuOf("Pair", whose, own, (value) => Object.assign(choice, JSON.parse(value), { run: "" })),
    menuOf("Run", runs, choice.run, (run) => (choice.run = run)),
    menuOf("File", files, code.file ?? "", (file) => (choice.file = file)),
  ];
}

/** @param {string[][]} parts @param {number} index */
function lineOf(parts, index) {
  const text = element("code", "", ...parts.map(([kind, words]) => element("span", kind, words)));
  return element("div", "line", element("span", "number", String(index + 1)), text);
}

/** @param {Choice} choice @returns {Promise<Code>} */
async function codeOf(choice) {
  try {
    return await (await fetch(`/code.json?${new URLSearchParams(choice)}`)).json();
  } catch {
    return { problem: "The room is not being served: run kata room --serve again." };
  }
}

/** @param {Choice} choice @param {Code} code @param {number} side */
function paneOf(choice, code, side) {
  choice.run = code.run ?? "";
  choice.file ||= code.file ?? "";
  const nothing = element("p", "problem", code.problem ?? "There is no code here.");
  const lines = element("div", "lines", ...(code.file ? (code.lines ?? []).map(lineOf) : [nothing]));
  lines.tabIndex = 0;
  const pane = element("section", "pane card", element("header", "", ...menusOf(choice, code)), lines);
  pane.addEventListener("focusin", () => (active = side));
  return pane;
}

/** @param {string} selector */
function inTheActivePane(selector) {
  return /** @type {HTMLSelectElement} */ (part("panes").children[active].querySelector(selector));
}

async function draw() {
  const drawing = ++drawings;
  const codes = await Promise.all(choices.map(codeOf));
  if (drawing !== drawings) return;
  const places = [...document.querySelectorAll(".lines")].map((lines) => lines.scrollTop);
  const menu = document.activeElement instanceof HTMLSelectElement ? `.${document.activeElement.className}` : "";
  document.body.style.setProperty("--size", `${size}px`);
  part("panes").replaceChildren(...choices.map((choice, side) => paneOf(choice, codes[side], side)));
  document.querySelectorAll(".lines").forEach((lines, side) => (lines.scrollTop = places[side] ?? 0));
  inTheActivePane(menu || ".lines").focus();
  rememberTheView();
}

/** @param {string} selector @param {number} step @param {boolean} goesRound */
function move(selector, step, goesRound) {
  const menu = inTheActivePane(selector);
  const index = goesRound ? (menu.selectedIndex + step) % menu.length : menu.selectedIndex + step;
  if (!(index >= 0 && index < menu.length)) return;
  menu.selectedIndex = index;
  menu.dispatchEvent(new Event("change"));
}

/** Opens the second pane with that pair, or closes it if it is open so already. @param {string} pair */
function putBeside(pair) {
  const isOpen = choices.length === 2 && (choices[1].pair === "") === (pair === "");
  choices.splice(1, 1, ...(isOpen ? [] : [{ ...choices[0], pair, run: "" }]));
  active = choices.length - 1;
  draw();
}

function anotherPair() {
  const { pair, exercise } = choices[0];
  return pairs.find((other) => other.exercise === exercise && other.pair !== pair)?.pair ?? pair;
}

/** @param {number} step */
function resize(step) {
  size = Math.min(Math.max(size + step, SIZES.least), SIZES.most);
  draw();
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => move(".run", -1, false),
  ArrowRight: () => move(".run", 1, false),
  f: () => move(".file", 1, true),
  p: () => move(".pair", 1, true),
  b: () => putBeside(anotherPair()),
  r: () => putBeside(""),
  o() {
    active = (active + 1) % choices.length;
    inTheActivePane(".lines").focus();
  },
  "+": () => resize(2),
  "=": () => resize(2),
  "-": () => resize(-2),
  Escape: () => location.assign("/"),
};

if (choices.length === 0 && pairs.length > 0) choices.push({ pair: pairs[0].pair, exercise: pairs[0].exercise, run: "", file: "" });
part("empty").hidden = choices.length > 0;
if (choices.length > 0) draw().then(() => followKeys(KEYS));
