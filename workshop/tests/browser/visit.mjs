const PROJECTOR = { width: 1280, height: 720 };

/**
 * Opens a page, and closes it when the test ends.
 * `complaints` gathers script errors, and requests for anywhere but the page's own server, which are never sent.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 */
export async function visit(test, browser, address) {
  const page = await browser.newPage({ viewport: PROJECTOR, offline: address.startsWith("file:") });
  test.after(() => page.close());
  page.setDefaultTimeout(20_000);

  /** @type {string[]} */
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.route(
    (url) => !url.href.startsWith(address),
    (route) => {
      complaints.push(`request for ${route.request().url()}`);
      return route.abort();
    },
  );

  await page.goto(address);
  return { page, complaints };
}
