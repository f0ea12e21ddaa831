// The level editor, by mouse and by touch.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readQrCode } from "./support/desktop.js";
import { fingersOn } from "./support/fingers.js";
import { visitByPhone } from "./support/phone.js";
import { shotPath, visit } from "./support/visit.js";

/** The key of a Pac-Man level that is saved under the suggested name. */
const SAVED = "laberinto/levels/pacman/My level.txt";

/**
 * The middle of a cell of an empty maze, in the arcade's pixels.
 * @param {number} x
 * @param {number} y
 * @returns {[number, number]}
 */
const cell = (x, y) => [35 + 18 * x, 34 + 18 * y];

/**
 * Drags the mouse between two of the arcade's pixels.
 * @param {import("playwright-core").Page} page
 * @param {[number, number][]} path
 * @param {"left" | "right"} button
 */
async function drag(page, path, button = "left") {
  const box = await page.locator("#picture").boundingBox();
  assert.ok(box);
  for (const [index, [x, y]] of path.entries()) {
    const scale = box.width / 640;
    await page.mouse.move(box.x + x * scale, box.y + y * scale);
    if (index === 0) await page.mouse.down({ button });
  }
  await page.mouse.up({ button });
}

/**
 * From Pac-Man's start page, asks Levels for a new level.
 * @param {import("./support/visit.js").Tab} tab
 */
async function askForNewLevel(tab) {
  await tab.press("ArrowDown", "ArrowDown", "Enter");
  await tab.reaches("Levels");
  await tab.press("ArrowLeft", "ArrowLeft", "Enter");
}

test("a drawing outlives its tab, and opens in a second profile", async (t) => {
  const first = await visit(t, "?game=pacman");
  await askForNewLevel(first);
  await first.reaches("New level");
  await first.press("Enter", "e", "e");
  await first.frames(2);
  await drag(first.page, [cell(2, 1), cell(6, 1)]);
  await drag(first.page, [cell(6, 1)], "right");
  await first.sees(/31 × 17, 4 dots/);

  const author = await first.another("?game=pacman");
  await first.page.close();
  await askForNewLevel(author);
  await author.reaches("Unsaved work");
  await author.press("Enter", "t");
  await author.reaches("Testing");
  await author.hold("ArrowRight", () => author.sees(/You cleared the level/));
  await author.press("Control+s");
  await author.reaches("Save the level");
  await author.press("Enter");
  await author.sees(/Saved as My level.txt/);
  await author.press("Escape", "ArrowUp", "ArrowUp", "ArrowUp");
  const [download] = await Promise.all([
    author.page.waitForEvent("download"),
    author.press("Enter"),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  assert.match(text, /^name = My level\n\n#{31}\n#P\.{4} {24}#\n/);

  await author.press("Escape", ...Array(4).fill("ArrowUp"), "Enter");
  await author.reaches("Share the level");
  await author.frames(20);
  await author.shot("drawn-level");
  const link = new URL(await readQrCode(shotPath("drawn-level")));
  const friend = await visit(t, link.hash);
  await friend.reaches("Shared level");
  const stored = await friend.page.evaluate((key) => localStorage[key], SAVED);
  assert.equal(stored, text);
});

test("one finger draws, and two zoom and draw nothing", async (t) => {
  const phone = await visitByPhone(t, "?game=pacman");
  const { tab, page, tap } = phone;
  const { at, touch } = await fingersOn(phone);
  const status = () => page.textContent("#panel");
  await tap("levels", "gallery-new", "editor-new.begin", "pacman-dot");
  await touch("touchStart", await at("#picture", -20));
  await touch("touchMove", await at("#picture", 20));
  await touch("touchEnd");
  await tab.until(status, /31 × 17, \d dots/);
  const before = await status();

  const pair = async (/** @type {number} */ apart) => [
    await at("#picture", -apart, 30),
    await at("#picture", apart, 30),
  ];
  await touch("touchStart", (await pair(20))[0]);
  await touch("touchStart", ...(await pair(20)));
  for (const apart of [30, 45, 70]) {
    await touch("touchMove", ...(await pair(apart)));
  }
  await touch("touchEnd");
  assert.equal(await status(), before);
  await tab.shot("editor-zoomed");
  await tap("editor-command.zoom-out");
  assert.equal(await status(), before, "the pinch has zoomed in");
  await tap("editor-command.undo");
  await tab.until(status, /nothing to eat/);
});
