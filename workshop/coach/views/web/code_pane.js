// One side of the code page.

/**
 * @typedef {object} Choice What one pane shows. With no pair, the exercise's reference solution.
 * @property {string} pair
 * @property {string} exercise
 * @property {string} round Empty for the latest, until the server has named it.
 * @property {string} run Empty for the newest.
 * @property {string} file
 *
 * @typedef {{pair: string, exercise: string, round: string}} Whose
 * @typedef {{commit: string, label: string, verdict: string, round: number | null, time: number}} Run
 *
 * @typedef {object} Code
 * @property {string} [problem] Why there is no code.
 * @property {string} [notice] Why it is not the code that was asked for.
 * @property {string[]} [files]
 * @property {string} [file]
 * @property {string[][][]} [lines] Each line is parts, and each part a kind and a text.
 * @property {Run[]} [runs]
 * @property {string} [run]
 * @property {number} [round]
 */

/** @param {string[][]} parts @param {number} index */
function lineOf(parts, index) {
  const text = element("code", "", ...parts.map(([kind, words]) => element("span", kind, words)));
  return element("div", "line", element("span", "number", String(index + 1)), text);
}

/** One file of one run, below the menus that choose it. */
class Pane {
  /** @type {Code} */
  #code = {};
  #pairMenu = menuOf("Pair", (key) => this.showPair(JSON.parse(key)));
  #runMenu = menuOf("Run", (run) => this.showRun(run));
  #fileMenu = menuOf("File", (file) => this.show({ file }));
  #notice = element("p", "notice amber");
  #header = element("header", "", this.#pairMenu, this.#fileMenu, this.#runMenu, this.#notice);
  #lines = element("div", "lines");
  card = element("section", "pane card", this.#header, this.#lines);

  /** @param {Choice} choice */
  constructor(choice) {
    this.choice = choice;
    this.#lines.tabIndex = 0;
    this.card.addEventListener("focusin", () => (activePane = this));
  }

  focus() {
    activePane = this;
    this.#lines.focus();
  }

  /** With no answer from the server, the pane stays as it is. @param {Partial<Choice>} change */
  async show(change = {}) {
    const choice = { ...this.choice, ...change };
    /** @type {Code | null} */
    const code = await askTheServer(`/code.json?${new URLSearchParams(choice)}`);
    if (code) {
      const isAnotherFile = keyOf(choice) !== keyOf(this.choice) || code.file !== this.#code.file;
      this.choice = { ...choice, round: String(code.round ?? choice.round), file: choice.file || (code.file ?? "") };
      this.#code = code;
      this.#notice.textContent = code.notice ?? "";
      this.#drawLines();
      if (isAnotherFile) this.#lines.scrollTop = 0;
    }
    this.#drawMenus();
  }

  /** A pane that goes to the newest run follows the pair from there. @param {string} run */
  showRun(run) {
    return this.show({ run: run === this.#code.runs?.at(-1)?.commit ? "" : run });
  }

  /** In the same exercise it keeps to the file, so that the pairs can be compared. @param {Whose} whose */
  showPair(whose) {
    return this.show({ ...whose, run: "", file: whose.exercise === this.choice.exercise ? this.choice.file : "" });
  }

  /** @param {number} step */
  async showRunAfter(step) {
    const { runs = [], run } = this.#code;
    const next = runs[runs.findIndex(({ commit }) => commit === run) + step];
    if (next) await this.showRun(next.commit);
  }

  async showNextFile() {
    const { files = [], file = "" } = this.#code;
    if (file) await this.show({ file: files[(files.indexOf(file) + 1) % files.length] });
  }

  async showNextPair() {
    const [next] = pairsAfter(this.choice);
    if (next) await this.showPair(next);
  }

  #drawMenus() {
    const { runs = [], run = "", files = [], file = "" } = this.#code;
    fillMenu(this.#pairMenu, pairOptions(this.choice.exercise), keyOf(this.choice));
    fillMenu(this.#runMenu, runs.map(runOption), run);
    fillMenu(this.#fileMenu, files.map(fileOption), file);
  }

  #drawLines() {
    const { file, lines = [], problem = "There is no code here." } = this.#code;
    redraw(this.#lines, file ? lines.map(lineOf) : [element("p", "problem", problem)]);
  }
}
