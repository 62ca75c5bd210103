// The menus of the code page: pairs, runs and files.

/**
 * Leaves alone what has not changed, so that selected text stays selected and an open menu stays open.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function redraw(parent, children) {
  const old = parent.children;
  const isSame = children.length === old.length && children.every((child, index) => child.isEqualNode(old[index]));
  if (!isSame) parent.replaceChildren(...children);
}

/** @param {string} label @param {(value: string) => Promise<void>} choose */
function menuOf(label, choose) {
  const menu = element("select", label.toLowerCase());
  menu.ariaLabel = label;
  menu.onchange = () => {
    const { value } = menu;
    inTurn(() => choose(value));
  };
  return menu;
}

/** @param {HTMLSelectElement} menu @param {HTMLElement[]} options @param {string} chosen */
function fillMenu(menu, options, chosen) {
  redraw(menu, options);
  menu.hidden = options.length === 0;
  if (menu.value !== chosen) menu.value = chosen;
}

/** @param {Whose} whose */
function keyOf({ pair, exercise, round }) {
  return JSON.stringify({ pair, exercise, round });
}

const referenceOf = (/** @type {string} */ exercise) => ({ pair: "", exercise, round: "" });

/** This round's pairs, then the exercises that they left, then each earlier round. No group is empty. */
function groupsOfPairs() {
  const rows = [...pairs].sort((one, other) => one.pair.localeCompare(other.pair));
  const groups = [
    { name: "Now", rows: rows.filter((row) => !row.earlier && !row.moved_on) },
    { name: "Moved on", rows: rows.filter((row) => !row.earlier && row.moved_on) },
    ...byRound(rows.filter((row) => row.earlier)),
  ];
  return groups.filter((group) => group.rows.length > 0);
}

/**
 * The pairs of its group, beginning after it and ending with it. The reference goes with the first group.
 * @param {Whose} whose
 */
function pairsAfter(whose) {
  const isTheirs = (/** @type {Row} */ row) => keyOf(whoseIs(row)) === keyOf(whose);
  const groups = groupsOfPairs();
  const rows = (groups.find((group) => group.rows.some(isTheirs)) ?? groups[0])?.rows ?? [];
  const next = rows.findIndex(isTheirs) + 1;
  return [...rows.slice(next), ...rows.slice(0, next)].map(whoseIs);
}

/** @param {Row} row */
function pairOption(row) {
  const when = row.round === null ? "earlier" : `round ${row.round}`;
  return new Option(`${row.pair} · ${row.exercise}${row.earlier ? ` · ${when}` : ""}`, keyOf(whoseIs(row)));
}

/** @param {string} exercise The one whose reference ends the menu. */
function pairOptions(exercise) {
  const groups = groupsOfPairs().map(({ name, rows }) => {
    const group = element("optgroup", "", ...rows.map(pairOption));
    group.label = name;
    return group;
  });
  return [...groups, new Option(`reference · ${exercise}`, keyOf(referenceOf(exercise)))];
}

/** @param {Run} run */
function runOption({ commit, label, verdict, round, time }) {
  const clock = new Date(time).toTimeString().slice(0, "hh:mm".length);
  const when = round === null ? clock : `round ${round} · ${clock}`;
  return new Option(`${SYMBOLS[verdict] ?? ""} ${when} · ${label}`.trim(), commit);
}

/** The name comes before the folder, so that a narrow menu still shows its ending. @param {string} path */
function fileOption(path) {
  return new Option(path.replace(/(.*)\/(.*)/, "$2 · $1"), path);
}
