import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { launch } from "../../../scripts/chromium.mjs";
import { eventually } from "./eventually.mjs";
import { descendantsOf, isRunning } from "./processes.mjs";

const programs = process.env.EDITOR_PROGRAMS ?? "";
// The program `code-server` is a script that passes no signal on, so this starts what that script would.
const node = join(programs, "node");
const codeServer = join(programs, "../share/code-server/out/node/entry.js");

const settings = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
  "telemetry.telemetryLevel": "off",
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

/** Drives a real VS Code: code-server in Chromium, behind a password, as docs/editors.md says. */
export class VsCode {
  #pair;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #server;
  /** @type {import("playwright-core").Browser | undefined} */
  #browser;
  /** @type {import("playwright-core").Page} */
  // @ts-expect-error start() sets it.
  #page;

  /** @param {import("./pair.mjs").Pair} pair */
  constructor(pair) {
    this.#pair = pair;
  }

  async start() {
    const password = randomUUID();
    const address = await this.#serve(password);
    this.#browser = await launch();
    this.#page = await this.#browser.newPage({ viewport: { width: 1100, height: 680 } });
    await this.#page.goto(address);
    await this.#page.fill("input[type=password]", password);
    await this.#page.keyboard.press("Enter");
    await this.#page.locator(".explorer-item", { hasText: "dojo" }).waitFor({ timeout: 120_000 });
  }

  async quit() {
    await this.#browser?.close();
    if (!this.#server?.pid) return;
    const helpers = descendantsOf(this.#server.pid);
    if (this.#server.kill()) await once(this.#server, "exit");
    // These end a moment later, and write files until then. The coach is among them.
    await eventually(() => helpers.filter(isRunning).join(), /^$/);
  }

  async trustTheFolder() {
    await this.choose("Workspaces: Manage Workspace Trust");
    await this.#page.getByRole("button", { name: /^Trust/ }).first().click();
    await eventually(() => this.status(), /^(?!.*Restricted Mode)/s);
    await this.#page.keyboard.press("Escape");
    // VS Code can miss an extension when the trust comes while it is still starting.
    await Promise.all([this.#page.waitForEvent("load"), this.choose("Developer: Reload Window")]);
  }

  /** @param {string} path */
  async open(path) {
    await this.#pick(path, basename(path));
    await this.#page.locator(`.monaco-editor.focused[data-uri$="${path}"]`).waitFor();
  }

  /** @type {(line: number, text: string) => Promise<void>} */
  async insert(line, text) {
    await this.#pick(`:${line}`, `line ${line}`);
    await this.#paste(text);
  }

  /** @type {(line: number, text: string) => Promise<void>} */
  async replaceLine(line, text) {
    await this.#pick(`:${line}`, `line ${line}`);
    await this.#page.keyboard.press("Shift+End");
    await this.#paste(text);
  }

  save() {
    return this.#page.keyboard.press("Control+s");
  }

  /** @param {string} command */
  run(command) {
    return this.choose(`Kata: ${command}`);
  }

  /** @param {string} title Of a command in the palette. */
  choose(title) {
    return this.#pick(`>${title}`, title);
  }

  /** @param {string} text */
  click(text) {
    return this.#page.getByText(text).first().click();
  }

  /** @param {string} name */
  async runFromTheTestExplorer(name) {
    const row = this.#page.locator(".test-explorer .monaco-list-row", { hasText: name });
    await row.hover();
    await row.getByRole("button", { name: /^Run Test/ }).click();
  }

  /** @param {Record<string, unknown>} values */
  changeSettings(values) {
    mkdirSync(join(this.#pair.annsCheckout, ".vscode"), { recursive: true });
    writeFileSync(join(this.#pair.annsCheckout, ".vscode/settings.json"), JSON.stringify(values));
  }

  status() {
    return this.#textOf(".statusbar-item");
  }

  async problems() {
    if (!(await this.#page.locator(".markers-panel").isVisible())) await this.choose("Problems: Focus on Problems View");
    const labels = await this.#labelsOf(".markers-panel .monaco-list-row[aria-level='2']");
    return labels.map((label) => `line ${label.match(/at line (\d+)/)?.[1]}: ${label}`).join("\n");
  }

  async tests() {
    if (!(await this.#page.locator(".test-explorer").isVisible())) await this.choose("Testing: Focus on Test Explorer View");
    return (await this.#labelsOf(".test-explorer .monaco-list-row")).join("\n");
  }

  notifications() {
    return this.#textOf(".notification-list-item-message");
  }

  messages() {
    return this.#textOf(".notification-list-item-message, .output-view .view-line");
  }

  text() {
    return this.#textOf(".editor-instance .view-line");
  }

  /** @param {string} path */
  async takeScreenshotOfTheFailure(path) {
    await this.choose("Notifications: Clear All Notifications");
    await this.choose("View: Toggle Panel Visibility");
    await this.#pick(":16", "line 16");
    await this.#page.keyboard.press("F8");
    await this.#page.locator(".marker-widget").waitFor();
    await this.#page.getByText("failed · run alone").waitFor();
    await this.#page.screenshot({ path });
    await this.#page.keyboard.press("Escape");
  }

  /**
   * Installs the extension and starts code-server on a free port. Returns its address.
   * @param {string} password
   */
  async #serve(password) {
    const { annsHome, annsCheckout, annsEnvironment } = this.#pair;
    const env = { ...annsEnvironment, EXTENSIONS_GALLERY: "{}", PASSWORD: password };
    const folders = ["--user-data-dir", join(annsHome, "vscode"), "--extensions-dir", join(annsHome, "extensions")];
    mkdirSync(join(annsHome, "vscode/User"), { recursive: true });
    writeFileSync(join(annsHome, "vscode/User/settings.json"), JSON.stringify(settings));
    execFileSync(node, [codeServer, ...folders, "--install-extension", process.env.KATA_VSIX ?? ""], { env });

    const options = ["--auth", "password", "--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
    this.#server = spawn(node, [codeServer, ...folders, ...options, annsCheckout], { env });
    let printed = "";
    for (const stream of [this.#server.stdout, this.#server.stderr]) stream?.on("data", (text) => (printed += text));
    const address = /http:\/\/127\.0\.0\.1:\d+/;
    await eventually(() => printed, address);
    return String(printed.match(address));
  }

  /** @type {(typed: string, offered: string) => Promise<void>} */
  async #pick(typed, offered) {
    await this.#page.keyboard.press("F1");
    await this.#page.locator(".quick-input-box input").fill(typed);
    await this.#page.locator(".quick-input-list .monaco-list-row", { hasText: offered }).first().click();
  }

  /**
   * Typing would make the editor add its own brackets and indentation.
   * @param {string} text
   */
  async #paste(text) {
    await this.#page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.#page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.#page.keyboard.press("Control+v");
    await this.#page.locator(".tab.active.dirty").waitFor();
  }

  /** @param {string} selector */
  async #textOf(selector) {
    const noBreakSpace = "\u00a0";
    return (await this.#page.locator(selector).allTextContents()).join("\n").replaceAll(noBreakSpace, " ");
  }

  /** @param {string} selector */
  #labelsOf(selector) {
    return this.#page.locator(selector).evaluateAll((rows) => rows.map((row) => row.ariaLabel ?? ""));
  }
}
