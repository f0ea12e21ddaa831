// What `screens.test.js` needs in order to measure each screen that it reaches.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { SMALL_SCREENS, assertInView, assertReadable } from "./measure.js";
import { ROOT } from "./site.js";

/** @typedef {import("./phone.js").Phone} Phone */

/** A screen's large picture. */
export const PICTURE = ".aside .picture";
/** The menus whose bar may have a button for files. */
const WITH_FILES = {
  "#open": /^(Menu|StartPage|Gallery tomjerry)/,
  "#download": /^(Menu|StartPage|TopTen|Pause|Ending)/,
};

/** Runs in the page: fills the tables with the widest entries that can be. */
export function fillTables() {
  if (location.protocol !== "http:" || localStorage.length > 0) return;
  const scores = ["bomberman", "tomjerry"].flatMap((game, table) =>
    Array.from({ length: 10 }, (_, place) => ({
      game,
      mode: "standard",
      name: place % 2 ? "Begoña" : "WWWWWWWWWWWW",
      score: Math.floor(9_999_999 / 4 ** place),
      stage: 50 - place,
      date: "2026-09-28",
      id: 1 + place + 10 * table,
      ...(place % 3 ? {} : { speed: 50 }),
      ...(game === "tomjerry" ? { ticks: 99_999 } : {}),
    })),
  );
  const teams = scores.slice(0, 10).map((entry) => ({
    ...entry,
    mode: "adventure",
    difficulty: "hard",
    players: 4,
    id: entry.id + 20,
  }));
  scores.push(...teams);
  const file = { version: 1, last_name: "Begoña", scores };
  localStorage.setItem("laberinto/scores.json", JSON.stringify(file));
  const reached = [
    { game: "bomberman", mode: "standard", stage: 41 },
    { game: "bomberman", mode: "adventure", stage: 20 },
  ];
  const progress = { version: 1, reached };
  localStorage.setItem("laberinto/progress.json", JSON.stringify(progress));
}

/**
 * Fails if the screen's large picture has fewer pixels than it takes up.
 * @param {import("playwright-core").Page} page
 */
export async function assertSharp(page) {
  const [own, shown] = await page.$eval(PICTURE, (canvas) => [
    Number(canvas.getAttribute("width")),
    canvas.clientWidth,
  ]);
  assert.ok(own >= shown, `${own} pixels are stretched to ${shown}`);
}

/** The Rust type of every screen that the site has. */
export function screensInSource() {
  const folder = join(ROOT, "crates/arcade/src");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".rs"))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .flatMap((text) => [...text.matchAll(/ Screen for (\w+)/g)]);
  const screens = new Set(names.map((match) => match[1]));
  // Only the desktop program runs agents.
  screens.delete("AgentPlay");
  return screens;
}

/**
 * Runs in the page: makes the frames' clock stand still while the page's root
 * has the class `stopped`, so that no screen ends while it is being measured.
 */
export function allowStopping() {
  const request = requestAnimationFrame;
  let [last, stoppedFor] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (document.querySelector(".stopped")) stoppedFor += now - last;
      last = now;
      callback(now - stoppedFor);
    });
}

/**
 * Measures the screen called `name` at each size, and saves its screenshots.
 * @param {Phone} phone
 * @param {string} locale
 * @param {string} name
 * @param {string[]} inView
 */
export async function measure({ page, tab }, locale, name, inView) {
  const toggle = () =>
    page.$eval("html", (root) => root.classList.toggle("stopped"));
  await toggle();
  // The phone is left as it was last turned, so each screen needs one turn.
  const isUpright = page.viewportSize()?.width === SMALL_SCREENS[0].width;
  for (const size of isUpright ? SMALL_SCREENS : SMALL_SCREENS.toReversed()) {
    await page.setViewportSize(size);
    await tab.frames(3);
    const place = `${locale}-${size.width}x${size.height}/${name}`;
    await tab.shot(place.replace(" ", "-"));
    for (const part of inView) await assertInView(page, part, place);
    await assertReadable(page, place);
  }
  for (const [button, screens] of Object.entries(WITH_FILES)) {
    if (await page.isVisible(`[data-view=menu] ${button}`)) {
      assert.match(name, screens, `${name} has no use for ${button}`);
    }
  }
  await toggle();
}
