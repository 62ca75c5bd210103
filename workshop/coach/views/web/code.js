// The code page: its panes, its address and its keys.

/** @type {Row[]} */
let pairs = embeddedData().rows;

/** The address holds the whole view, so that it can be reloaded or passed on. */
const address = new URLSearchParams(location.search);
const FIELDS = /** @type {const} */ (["pair", "exercise", "round", "run", "file"]);
const SUFFIXES = ["", "2"];
const SIZES = { least: 14, usual: 24, most: 56 };

/** Returns null, and says so on the page, if the server does not answer. @param {string} path */
async function askTheServer(path) {
  const answer = await fetchJson(path).catch(() => null);
  if (!answer) part("trouble").textContent = "The room is not being served: run kata room --serve again.";
  return answer;
}

/** @type {Pane[]} */
const panes = [];
/** The one that the keys work on. @type {Pane | undefined} */
let activePane;
let size = Number(address.get("size")) || SIZES.usual;
let lastAction = Promise.resolve();
let actionsWaiting = 0;

/** A key acts on what the key before it showed, so it waits for that. @param {() => unknown} action */
function inTurn(action) {
  actionsWaiting++;
  lastAction = lastAction
    .then(action)
    .then(rememberTheView)
    .catch(reportError)
    .finally(() => actionsWaiting--);
  return lastAction;
}

function rememberTheView() {
  const fields = panes.flatMap(({ choice }, side) => FIELDS.map((field) => [field + SUFFIXES[side], choice[field]]));
  history.replaceState(null, "", `?${new URLSearchParams([...fields.filter(([, value]) => value), ["size", String(size)]])}`);
}

/** @param {Choice} choice */
async function openPane(choice) {
  const pane = new Pane(choice);
  await pane.show();
  panes.push(pane);
  part("panes").append(pane.card);
  pane.focus();
}

/** Opens the second pane with that work, or closes it if it is open so already. @param {Whose} whose */
async function putBeside(whose) {
  const [closed] = panes.splice(1);
  closed?.card.remove();
  panes[0].focus();
  const wasOpen = closed && (closed.choice.pair === "") === (whose.pair === "");
  if (!wasOpen) await openPane({ ...panes[0].choice, ...whose, run: "" });
}

/** A pair that is alone on its exercise is put beside itself, to compare two of its runs. */
function anotherPair() {
  const { choice } = panes[0];
  return pairsAfter(choice).find(({ exercise }) => exercise === choice.exercise) ?? choice;
}

/** @param {number} step */
function resize(step) {
  size = Math.min(Math.max(size + step, SIZES.least), SIZES.most);
  document.body.style.setProperty("--size", `${size}px`);
}

/** @param {string} suffix @returns {Choice} */
function choiceIn(suffix) {
  const [pair, exercise, round, run, file] = FIELDS.map((field) => address.get(field + suffix) ?? "");
  return { pair, exercise, round, run, file };
}

async function openTheFirstPair() {
  const first = groupsOfPairs()[0]?.rows[0];
  part("empty").hidden = first !== undefined;
  if (first) await openPane({ ...whoseIs(first), run: "", file: "" });
}

async function openTheLink() {
  resize(0);
  for (const choice of SUFFIXES.map(choiceIn).filter(({ exercise }) => exercise)) await openPane(choice);
  if (panes.length === 0) await openTheFirstPair();
  panes[0]?.focus();
}

async function refreshCode() {
  /** @type {View | null} */
  const view = await askTheServer("/room.json");
  if (!view) return;
  pairs = view.rows;
  part("trouble").textContent = view.trouble;
  await inTurn(() => (panes.length > 0 ? Promise.all(panes.map((pane) => pane.show())) : openTheFirstPair()));
}

/** A key that is held down repeats only as fast as the code arrives. @param {(pane: Pane) => unknown} action */
function onTheActivePane(action) {
  return (/** @type {KeyboardEvent} */ { repeat }) => {
    if (!repeat || actionsWaiting === 0) inTurn(() => activePane && action(activePane));
  };
}

inTurn(openTheLink);
repeatEvery(2, refreshCode);
followKeys({
  ArrowLeft: onTheActivePane((pane) => pane.showRunAfter(-1)),
  ArrowRight: onTheActivePane((pane) => pane.showRunAfter(1)),
  f: onTheActivePane((pane) => pane.showNextFile()),
  p: onTheActivePane((pane) => pane.showNextPair()),
  b: onTheActivePane(() => putBeside(anotherPair())),
  r: onTheActivePane(() => putBeside(referenceOf(panes[0].choice.exercise))),
  o: onTheActivePane((pane) => panes.find((other) => other !== pane)?.focus()),
  "+": onTheActivePane(() => resize(2)),
  "=": onTheActivePane(() => resize(2)),
  "-": onTheActivePane(() => resize(-2)),
  Escape: () => location.assign("/"),
});
