import { existsSync } from "node:fs";
import { chromium } from "playwright-core";

/** Starts the system's Chromium, or the one that $CHROMIUM names. Playwright downloads no browser. */
export function launch() {
  const executablePath = process.env.CHROMIUM || "/usr/bin/chromium";
  if (!existsSync(executablePath)) {
    throw new Error(`no browser at ${executablePath}: install chromium, or set CHROMIUM to a browser's path`);
  }
  return chromium.launch({ executablePath });
}
