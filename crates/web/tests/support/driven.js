// The site in a browser that WebDriver works, as a player would. It is to
// Firefox and WebKitGTK what `Tab` is to Chromium.

import assert from "node:assert/strict";
import { ADDRESS } from "./site.js";

/** How long to wait for anything, in milliseconds, before giving up. */
const TIMEOUT = 120_000;
/** Where the site is. Only Chromium is told of the name in `ADDRESS`. */
const LOOPBACK = Object.assign(new URL(ADDRESS), { hostname: "127.0.0.1" });

export class DrivenTab {
  /** @param {import("selenium-webdriver").WebDriver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /**
   * Loads the site, and waits for the first frame.
   * @param {string} query
   * @param {string} address The site's folder.
   */
  async go(query, address = LOOPBACK.href) {
    await this.driver.manage().setTimeouts({ script: TIMEOUT });
    await this.driver.get(address + query);
    await this.sees(/./);
  }

  /**
   * Calls `script` in the page, and returns its result.
   * @template Result
   * @param {(...values: any[]) => Result} script
   * @param {unknown[]} values
   * @returns {Promise<Awaited<Result>>}
   */
  evaluate(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  /**
   * Waits until `look` gives something that matches `pattern`. It fails at once
   * if the page says that it has stopped.
   * @param {() => Promise<unknown>} look
   * @param {RegExp} pattern
   */
  async until(look, pattern) {
    const deadline = Date.now() + TIMEOUT;
    for (;;) {
      const seen = String(await look());
      if (pattern.test(seen)) return;
      if (Date.now() > deadline) assert.match(seen, pattern);
      const failure = await this.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        return document.getElementById("reason")?.textContent;
      });
      assert.equal(failure, "");
    }
  }

  /** The lines of text on the picture. */
  writings() {
    return this.evaluate(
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
    const title = () => this.evaluate(() => document.title);
    return this.until(title, new RegExp(`^${place}`));
  }

  /**
   * Presses each of `keys` in turn. A string is typed letter by letter.
   * @param {string[]} keys
   */
  press(...keys) {
    return this.driver.actions().sendKeys(...keys).perform();
  }

  /**
   * Holds `key` down until `wait` is over.
   * @param {string} key
   * @param {() => Promise<unknown>} wait
   */
  async hold(key, wait) {
    await this.driver.actions().keyDown(key).perform();
    await wait();
    await this.driver.actions().keyUp(key).perform();
  }
}
