"use strict";

/** Each verdict has a shape of its own, so that nothing depends on colour. @type {Record<string, string>} */
const SYMBOLS = { green: "✓", red: "✗", amber: "?" };

/**
 * Strings become text nodes, so nobody's name or code is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @returns {any} What the coach put in the page. */
function embeddedData() {
  return JSON.parse(part("data").textContent ?? "");
}

/** Leaves the browser's own shortcuts alone. @param {Record<string, (event: KeyboardEvent) => void>} actions By key. */
function followKeys(actions) {
  document.onkeydown = (event) => {
    if (!actions[event.key] || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    actions[event.key](event);
  };
}

/** @param {number} seconds */
function spoken(seconds) {
  if (seconds < 60) return `${Math.round(seconds)} s`;
  return seconds < 7200 ? `${Math.floor(seconds / 60)} min` : `${Math.floor(seconds / 3600)} h`;
}

/** Throws if the server is stopped, or does not answer. @param {string} path @returns {Promise<any>} */
async function fetchJson(path) {
  const response = await fetch(path, { signal: AbortSignal.timeout(5000) });
  return response.ok ? response.json() : { problem: await response.text() };
}

/** @param {number} seconds The pause before each time. @param {() => Promise<unknown>} action */
async function repeatEvery(seconds, action) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    await action();
  }
}

/** @param {Row} row @returns {Whose} */
function whoseIs({ pair, exercise, round }) {
  return { pair, exercise, round: String(round ?? 0) };
}

/** The latest round comes first, and the rows of each keep their order. @param {Row[]} rows */
function byRound(rows) {
  const rounds = [...new Set(rows.map(({ round }) => round))].sort((one, other) => (other ?? 0) - (one ?? 0));
  return rounds.map((round) => ({
    name: round === null ? "No round" : `Round ${round}`,
    rows: rows.filter((row) => row.round === round),
  }));
}
