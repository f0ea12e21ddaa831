// A visit on a small phone, whose menus are worked by their buttons' names.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./site.js";
import { visit } from "./visit.js";

/**
 * Every one-line text of a language, by its name.
 * @param {string} language
 */
function readTexts(language) {
  const folder = join(ROOT, "crates/views/assets/texts", language);
  const files = readdirSync(folder).map((name) => join(folder, name));
  const lines = files.flatMap((file) => readFileSync(file, "utf8").split("\n"));
  /** @type {Map<string, string>} */
  const texts = new Map();
  let message = "";
  for (const line of lines) {
    const [, dot, name, text] = /^(?: +(\.))?([\w-]+) = ?(.*)/.exec(line) ?? [];
    if (name && !dot) message = name;
    if (name) texts.set(dot ? `${message}.${name}` : name, text);
  }
  return texts;
}

/**
 * Opens the site on a touch screen, with one pixel to a CSS pixel.
 * @param {import("node:test").TestContext} test
 * @param {string} query
 * @param {Parameters<typeof visit>[2]} options
 */
export async function visitByPhone(test, query = "", options = {}) {
  const tab = await visit(test, query, {
    viewport: { width: 360, height: 560 },
    isMobile: true,
    hasTouch: true,
    ...options,
  });
  const regions = tab.page.locator(".region");
  const texts = readTexts(options.locale?.slice(0, 2) ?? "en");
  /**
   * The text called `name`, up to its first placeholder.
   * @param {string} name
   */
  const say = (name) => (texts.get(name) ?? name).split("{")[0].trim();
  /**
   * The first button that has the text called `name`.
   * @param {string} name
   */
  const button = (name) => {
    const text = say(name).replace(/[+?.()]/g, "\\$&");
    // Whole words, so that "Back" is not "Backspace".
    const words = new RegExp(`(?<!\\p{L})${text}(?!\\p{L})`, "u");
    return regions.getByRole("button", { name: words }).first();
  };
  return {
    tab,
    page: tab.page,
    say,
    button,
    /**
     * Taps the button of each of `names` in turn.
     * @param {string[]} names
     */
    async tap(...names) {
      for (const name of names) {
        const screen = await tab.page.title();
        await button(name).tap();
        await tab.frames(3);
        // A new screen would take a quick tap for half of a double tap.
        if ((await tab.page.title()) !== screen) await tab.frames(22);
      }
    },
    /** Waits until a battle's clock has changed twice. */
    async seesClockRun() {
      const clock = () => tab.page.textContent("#panel > .heading");
      for (let change = 0; change < 2; change += 1) {
        await tab.until(clock, new RegExp(`^(?!${await clock()}$)`));
      }
    },
    /**
     * Waits until the screen whose caption is called `name` is shown.
     * @param {string} name
     */
    async reaches(name) {
      await tab.reaches(say(name).replace("?", "\\?"));
      await tab.frames(3);
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof visitByPhone>>} Phone */
