/** The score sheet, as someone at the page uses it. What it `says` or `warns` is waited for. */
export class ScoreSheet {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} name */
  async click(name) {
    await this.button(name).click();
    await this.isIdle();
  }

  /**
   * As slowly as a person does: the server answers the first click before the second comes.
   * @param {string} name
   */
  async doubleClick(name) {
    await this.click(name);
    await this.page.mouse.down({ clickCount: 2 });
    await this.page.mouse.up({ clickCount: 2 });
    await this.isIdle();
  }

  /**
   * Clicks or taps without waiting for the server. A browser counts the clicks that come within 500 ms of each other.
   * @param {string[]} names
   * @param {{pause: number, byTouch?: boolean}} how
   */
  async presses(names, { pause, byTouch = false }) {
    let clickCount = 0;
    for (const [index, name] of names.entries()) {
      const { x = 0, y = 0 } = (await this.button(name).boundingBox()) ?? {};
      clickCount = name === names[index - 1] ? clickCount + 1 : 1;
      await this.page.mouse.move(x + 9, y + 9);
      if (byTouch) {
        const touch = await this.page.context().newCDPSession(this.page);
        await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 9, y: y + 9 }] });
        await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      } else {
        await this.page.mouse.down({ clickCount });
        await this.page.mouse.up({ clickCount });
      }
      await this.page.waitForTimeout(pause);
    }
  }

  /**
   * Puts a button under every click, as some size of window would put it under one.
   * @param {string} selector
   */
  fillsTheWindow(selector) {
    return this.page
      .locator(selector)
      .evaluate((button) => (button.style.cssText = "position: fixed; inset: 0; width: 100%"));
  }

  /** @param {string} keys */
  async type(keys) {
    await this.page.keyboard.type(keys);
    await this.isIdle();
  }

  /**
   * Rolls as another client would, and opens the sheet afresh.
   * @param {number[]} rolls
   */
  async shows(rolls) {
    for (const pins of rolls) await this.page.request.post("/roll", { data: { pins } });
    await this.page.reload();
    await this.isIdle();
  }

  isIdle() {
    return this.page.locator("#lane[aria-busy=false]").waitFor();
  }

  /** @param {string | RegExp} words */
  says(words) {
    return this.page.getByRole("status").filter({ hasText: words }).waitFor();
  }

  /** @param {string | RegExp} words */
  warns(words) {
    return this.page.getByRole("alert").filter({ hasText: words }).waitFor();
  }

  async marks() {
    await this.isIdle();
    return (await this.page.locator(".marks").allTextContents()).join(" ").trim();
  }

  async offeredPins() {
    await this.isIdle();
    return (await this.page.locator("#pins").getByRole("button", { disabled: false }).allTextContents()).map(Number);
  }

  async routesNotBuilt() {
    await this.isIdle();
    return this.page.locator("#not-built code").allTextContents();
  }

  warning() {
    return this.page.locator("#problem").textContent();
  }
}
