// Games played by touch: the pad, swipes and the picture.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fingersOn } from "./support/fingers.js";
import { start, waitForPlay } from "./support/games.js";
import { assertReadable } from "./support/measure.js";
import { visitByPhone } from "./support/phone.js";
import { SOME_POINTS } from "./support/visit.js";

/** @typedef {import("./support/phone.js").Phone} Phone */

/** A Bomberman level with capsules, and no danger but the player's bombs. */
const STOCKED = [
  "time = 9999\nfreeze = 1\nshield = 1\ndetonator = 1",
  "#########\n#P     X#\n#########",
].join("\n");

/**
 * Plays the level in `text`.
 * @param {Phone} phone
 * @param {string} text
 */
async function playLevel(phone, text) {
  await phone.tab.drop("level.lay", text);
  await waitForPlay(phone);
}

test("Rewind undoes a game for as long as it is held", async (t) => {
  const phone = await visitByPhone(t, "?game=tomjerry&seed=1");
  const { at, touch } = await fingersOn(phone);
  await phone.tap("practice");
  await waitForPlay(phone);
  await touch("touchStart", await at("[value=down]"));
  await phone.tab.sees(/^Score\n[3-9]$/m);
  await touch("touchEnd");
  await touch("touchStart", await at("#rewind"));
  await phone.tab.sees(/^Score\n0$/m);
});

test("the controls fit and hide none of the board, at any size", async (t) => {
  const phone = await visitByPhone(t, "?game=bomberman");
  const { box } = await fingersOn(phone);
  const parts = ["#cross", "#bomb", "#detonate", "#pause", "#rewind", "#store"];
  const sizes = [[320, 454], [568, 320], [844, 340], [820, 1180], [1180, 820]];
  for (const [width, height] of sizes) {
    await phone.page.setViewportSize({ width, height });
    // Turning the phone pauses a game, so each size gets a new one.
    await phone.tab.go(`?game=bomberman&seed=${width}`);
    await phone.tap("practice");
    await waitForPlay(phone);
    await phone.tab.shot(`play-practice-${width}x${height}`);
    await assertReadable(phone.page, `${width} × ${height}`);
    const boxes = await Promise.all(["#picture", ...parts].map(box));
    const [board, store] = [boxes[0], boxes[parts.length]];
    assert.ok(store.x >= board.x + board.width - 1, "store on the right");
    for (const [index, one] of boxes.entries()) {
      const isClear = boxes.slice(index + 1).every(
        ({ x, y, width, height }) =>
          Math.min(x + width - one.x, one.x + one.width - x) < 1 ||
          Math.min(y + height - one.y, one.y + one.height - y) < 1,
      );
      assert.ok(isClear, `part ${index}, ${width} × ${height}`);
    }
  }
});

test("upright, the board fills the room unless it is whole", async (t) => {
  const phone = await visitByPhone(t, "?game=pacman");
  const { box } = await fingersOn(phone);
  await start(phone);
  const close = await box("#picture");
  assert.ok(close.width > 355 && close.height > 300, JSON.stringify(close));
  await phone.page.tap("#pause");
  await phone.tap("options", "options.view", "hint-back", "resume");
  const whole = await box("#picture");
  assert.ok(Math.abs(whole.width / whole.height - 620 / 340) < 0.01);
  assert.equal(Math.round(whole.width), 360);
});

test("a thumb 34° below right walks right", async (t) => {
  const phone = await visitByPhone(t, "?game=tomjerry");
  const { at, touch } = await fingersOn(phone);
  await playLevel(phone, "######\n#P...#\n#.####\n######");
  await touch("touchStart", await at("#cross", 41, 28));
  await phone.tab.sees(/^Score\n3$/m);
  assert.equal(await phone.page.getAttribute("#cross .held", "value"), "right");
});

test("Pac-Man keeps a swipe for the next corner", async (t) => {
  const phone = await visitByPhone(t, "?game=pacman");
  const { at, touch } = await fingersOn(phone);
  const wall = "#".repeat(31);
  const rows = [`#P${" ".repeat(28)}#`, `${"#".repeat(27)}.###`];
  await playLevel(phone, [wall, ...rows, wall].join("\n"));
  const { x, y } = await at("#room");
  await touch("touchStart", { x, y });
  await touch("touchMove", { x: x + 30, y });
  await touch("touchMove", { x: x + 32, y: y + 30 });
  await touch("touchEnd");
  await phone.tab.sees(SOME_POINTS);
});

test("one thumb walks while the other bombs and uses a capsule", async (t) => {
  const phone = await visitByPhone(t, "?game=bomberman");
  const { page, tab } = phone;
  const { at, touch } = await fingersOn(phone);
  await playLevel(phone, STOCKED);
  const [hub, bomb] = [await at("#cross"), await at("#bomb")];
  const right = await at("[value=right]");
  const shield = await at("#store > :nth-child(2)");
  await touch("touchStart", hub);
  await touch("touchStart", hub, bomb);
  await tab.sees(/^Bombs\n0\/1$/m);
  await touch("touchEnd", null, bomb);
  await touch("touchMove", right);
  await tab.sees(/^Bombs\n1\/1$/m);
  assert.match(await tab.writings(), /^Lives\n3$/m);

  // A finger that slides off a capsule does not use it.
  await touch("touchStart", right, shield);
  await touch("touchMove", right, bomb);
  await touch("touchEnd", null, bomb);
  assert.equal(await page.locator("#store .chosen").count(), 0);
  await touch("touchStart", right, shield);
  await touch("touchEnd", null, shield);
  const working = () => page.innerText("#store .chosen");
  await tab.until(working, /Shield\s+×0\s+\d+ s/);
  assert.equal(await page.getAttribute("#cross .held", "value"), "right");
  await touch("touchEnd");

  // One finger alone arms it once, and does not disarm it with a click too.
  await phone.tap("bomberman-detonator");
  await tab.frames(30);
  assert.match(await page.innerText("#store"), /Armed/);
  await assertReadable(page, "the store in use");
  await tab.shot("play-store");
  await page.tap("#pause");
  await phone.reaches("paused");
});

test("a screen reader can work the pad", async (t) => {
  const phone = await visitByPhone(t, "?game=pacman", { locale: "es-MX" });
  await playLevel(phone, "######\n#P . #\n#.####\n######");
  /** @param {string} name */
  const press = (name) =>
    phone.page.getByRole("button", { name }).dispatchEvent("click");
  await press("Derecha");
  await phone.tab.sees(SOME_POINTS);
  await press("Pausa");
  await phone.reaches("paused");
});

test("keys hide the pad, unless it has been used", async (t) => {
  const phone = await visitByPhone(t, "?game=tomjerry");
  const { page, tab } = phone;
  await playLevel(phone, "######\n#P...#\n######");
  await tab.press("ArrowLeft");
  await page.waitForSelector("#cross", { state: "hidden" });
  await tab.shot("play-keyboard");
  await page.tap("#room");
  await page.tap("#cross");
  await tab.press("ArrowLeft");
  await tab.frames(2);
  assert.equal(await page.isVisible("#cross"), true);
});
