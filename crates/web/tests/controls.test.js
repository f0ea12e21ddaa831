// Sliders are dragged by the mouse, and held keys repeat.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./support/site.js";
import { visit } from "./support/visit.js";

/** @typedef {import("./support/visit.js").Tab} Tab */
/** @typedef {{ x: number, y: number }} Point */

/** The picture's pixel at which the music's slider is at 0%. */
const MUSIC = { column: 390, row: 109 };
/** A row of the picture's pixels on a replay's time bar. */
const TIME_BAR = 341;
/** A replay that is long enough for its time bar to hide. */
const REPLAY = join(ROOT, "crates/laberinto/tests/fixtures/bomberman.replay");

/**
 * Where the page shows a pixel of the picture.
 * @param {Tab} tab
 * @param {number} column
 * @param {number} row
 * @returns {Promise<Point>}
 */
async function locate({ page }, column, row) {
  const box = await page.locator("#picture").boundingBox();
  assert.ok(box);
  const scale = box.width / 640;
  return { x: box.x + (column + 0.5) * scale, y: box.y + (row + 0.5) * scale };
}

/**
 * Opens the options from the menu.
 * @param {Tab} tab
 */
async function openOptions(tab) {
  await tab.press("s", "d", "Enter");
  await tab.sees(/^Music\n100%$/m);
}

test("the mouse drags a slider, even off the picture", async (t) => {
  const tab = await visit(t);
  const { mouse } = tab.page;
  /** @param {number} percent */
  const moveTo = async (percent) => {
    const { x, y } = await locate(tab, MUSIC.column + percent, MUSIC.row);
    await mouse.move(x, y);
  };
  await openOptions(tab);
  await moveTo(70);
  await mouse.down();
  await tab.sees(/^Music\n70%$/m);
  await mouse.move(1, 1);
  await tab.sees(/^Music\n0%$/m);
  await moveTo(40);
  await mouse.up();
  await moveTo(90);
  await tab.frames(10);
  assert.match(await tab.writings(), /^Music\n40%$/m);
  await tab.hold("ArrowRight", () => tab.sees(/^Music\n100%$/m));
});

test("the mouse brings back a replay's time bar, and drags it", async (t) => {
  const tab = await visit(t);
  const { mouse } = tab.page;
  await tab.drop("story.replay", readFileSync(REPLAY, "utf8"));
  await tab.reaches("Replay");
  await tab.until(async () => /Seek/.test(await tab.writings()), /false/);
  const end = await locate(tab, 639, TIME_BAR);
  await mouse.move(end.x, end.y);
  await tab.sees(/^Seek$/m);
  await mouse.down();
  await tab.sees(/^(\d+:\d\d) \/ \1 /m);
  await mouse.move(0, 100);
  await tab.sees(/^0:00 \//m);
  await mouse.up();
  await tab.sees(/^0:01 \//m);
});
