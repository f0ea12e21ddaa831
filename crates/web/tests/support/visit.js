// One tab on the site, worked as a player would. Every wait is for something
// that a player would see.

import assert from "node:assert/strict";
import { join } from "node:path";
import { ADDRESS, ROOT, browser } from "./site.js";

/** How long to wait for anything, in milliseconds, before giving up. */
const PATIENCE = 120_000;

/** A phone, upright. */
export const PHONE = {
  viewport: { width: 390, height: 750 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/**
 * Opens the site in a browser profile of its own. When `test` ends, it fails if
 * a tab logged an error, or asked for anything from outside the site's folder.
 * @param {import("node:test").TestContext} test
 * @param {string} query
 * @param {import("playwright-core").BrowserContextOptions
 *   & { before?: () => void, address?: string }} settings `before` runs ahead
 *   of the page. `address` is the site's folder, if it is not the usual one.
 */
export async function visit(test, query = "", settings = {}) {
  const { before, address = ADDRESS, ...options } = settings;
  const context = await browser.newContext({
    viewport: { width: 1280, height: 760 },
    locale: "en-GB",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!request.url().startsWith(address)) faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (before) await context.addInitScript(before);
  return new Tab(await context.newPage(), faults, address).go(query);
}

export class Tab {
  /**
   * @param {import("playwright-core").Page} page
   * @param {string[]} faults What its profile's tabs have done wrong so far.
   * @param {string} address The site's folder.
   */
  constructor(page, faults, address = ADDRESS) {
    this.address = address;
    this.page = page;
    this.faults = faults;
  }

  /**
   * Loads the site, and waits for the first frame.
   * @param {string} query
   */
  async go(query = "") {
    await this.page.goto(this.address + query);
    await this.sees(/./);
    return this;
  }

  /**
   * Opens another tab of the same profile.
   * @param {string} query
   */
  async another(query = "") {
    const page = await this.page.context().newPage();
    return new Tab(page, this.faults, this.address).go(query);
  }

  /**
   * Waits until `look` gives something that matches `pattern`.
   * @param {() => Promise<unknown>} look
   * @param {RegExp} pattern
   */
  async until(look, pattern) {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      const seen = String(await look());
      if (pattern.test(seen)) return;
      if (Date.now() > deadline) assert.match(seen, pattern);
      await this.frames(2);
    }
  }

  /** The lines of text on the picture. */
  writings() {
    return this.page.evaluate(
      () => document.getElementById("picture")?.textContent ?? "",
    );
  }

  /**
   * Waits for text on the picture.
   * @param {RegExp} pattern
   */
  sees(pattern) {
    return this.until(() => this.writings(), pattern);
  }

  /**
   * Waits for the page's title to start with `place`.
   * @param {string} place
   */
  reaches(place) {
    return this.until(() => this.page.title(), new RegExp(`^${place}`));
  }

  /**
   * Lets the display show `count` frames.
   * @param {number} count
   */
  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /**
   * Presses each of `keys` in turn.
   * @param {string[]} keys
   */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /**
   * Holds `key` down until `wait` is over.
   * @param {string} key
   * @param {() => Promise<unknown>} wait
   */
  async hold(key, wait) {
    await this.page.keyboard.down(key);
    await wait();
    await this.page.keyboard.up(key);
  }

  /**
   * Drops a file on the page.
   * @param {string} name
   * @param {string} text
   */
  drop(name, text) {
    return this.dropAll([[name, text]]);
  }

  /**
   * Drops several files at once.
   * @param {[name: string, text: string][]} files
   */
  async dropAll(files) {
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const [name, text] of files) {
        transfer.items.add(new File([text], name));
      }
      return transfer;
    }, files);
    for (const type of ["dragover", "drop"]) {
      await this.page.dispatchEvent("#picture", type, { dataTransfer });
    }
  }

  /** Makes a tenth of a second pass whenever the arcade reads its stopwatch. */
  hurryStopwatch() {
    return this.page.evaluate(() => {
      let time = performance.now();
      performance.now = () => (time += 100);
    });
  }

  /** Starts Pac-Man from its start page, and eats some dots. */
  async score() {
    await this.press("Enter");
    await this.hold("ArrowLeft", () => this.sees(SOME_POINTS));
  }

  /**
   * Saves a screenshot in `target/web-shots`.
   * @param {string} name
   */
  shot(name) {
    return this.page.screenshot({ path: shotPath(name) });
  }
}

/**
 * Where the screenshot called `name` goes.
 * @param {string} name
 */
export function shotPath(name) {
  return join(ROOT, "target/web-shots", `${name}.png`);
}

/** A score above nothing, on a game's panel. */
export const SOME_POINTS = /^(Score|Puntaje)\n0*[1-9][\d,\u202f]*$/m;

/** A Pac-Man level that the right arrow wins. */
export const ONE_DOT = "#######\n#P   .#\n#######\n";

/** A Bomberman level whose only danger is a bomb that waits for its key. */
export const CORRIDOR = [
  "detonator = 1",
  "mega = 1",
  "time = 9999",
  "##########",
  "#1XP     #",
  "##########",
].join("\n");
