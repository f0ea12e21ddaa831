// Games played by touch: the pad, swipes, the panels and the picture.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fingersOn } from "./support/fingers.js";
import { SMALL_SCREENS, assertReadable } from "./support/measure.js";
import { visitByPhone } from "./support/phone.js";
import { SOME_POINTS } from "./support/visit.js";

/** @typedef {import("./support/phone.js").Phone} Phone */

/** Each mode's link, and the controls that it has. */
const MODES = {
  pacman: ["?game=pacman", "pause cross"],
  arcade: ["?game=pacman&mode=arcade", "pause cross"],
  tomjerry: ["?game=tomjerry", "pause cross"],
  story: ["?game=bomberman", "pause cross detonate bomb"],
  adventure: ["?game=bomberman&mode=adventure", "pause cross detonate bomb"],
  battle: ["?game=bomberman&mode=battle", "pause cross detonate bomb"],
};

/** A Bomberman level with capsules, and no danger but the player's bombs. */
const STOCKED = [
  "time = 9999\nfreeze = 1\nshield = 1\ndetonator = 1",
  "#########\n#P     X#\n#########",
].join("\n");

/**
 * Starts the game of the start page that is open, through any lobby, map or
 * opening.
 * @param {Phone} phone
 */
async function start({ page, tab }) {
  while ((await page.getAttribute("#cabinet", "data-view")) !== "play") {
    await tab.press("Enter");
    await tab.frames(4);
  }
  // The key has hidden the pad, and a touch brings it back.
  await page.touchscreen.tap(1, 1);
  await page.waitForSelector("#cross");
}

/**
 * Waits for the cards and signs before play to end.
 * @param {Phone} phone
 */
async function waitForPlay({ page, tab }) {
  const isClear = ":has(#news:empty):has(#card:empty)";
  await page.waitForSelector(`[data-view=play]${isClear}`);
  await tab.frames(30);
}

/**
 * Plays the level in `text`.
 * @param {Phone} phone
 * @param {string} text
 */
async function playLevel(phone, text) {
  await phone.tab.drop("level.lay", text);
  await waitForPlay(phone);
}

for (const viewport of SMALL_SCREENS) {
  for (const locale of ["en-GB", "es-MX"]) {
    const size = `${viewport.width}x${viewport.height}`;
    test(`every mode is readable in play, ${size}, ${locale}`, async (t) => {
      const phone = await visitByPhone(t, "", { viewport, locale });
      const { page, tab } = phone;
      for (const [mode, [link, controls]] of Object.entries(MODES)) {
        const name = `play-${mode}-${size}-${locale}`;
        await tab.go(`${link}&seed=1`);
        await start(phone);
        await assertReadable(page, `${name}, at its start`);
        await tab.shot(`${name}-start`);
        await waitForPlay(phone);
        await assertReadable(page, name);
        await tab.shot(name);
        const shown = await page
          .locator(".control:visible")
          .evaluateAll((parts) => parts.map(({ id }) => id).join(" "));
        assert.equal(shown, controls);
        assert.match(await page.innerText("#panel"), /\d/);
      }
    });
  }
}

for (const viewport of SMALL_SCREENS) {
  const size = `${viewport.width}x${viewport.height}`;
  test(`a battle's scoreboard is readable, ${size}`, async (t) => {
    const link = "?game=bomberman&mode=battle";
    const phone = await visitByPhone(t, link, { viewport, locale: "es-MX" });
    await phone.tab.drop("level.lay", "#########\n#P #P   #\n#########");
    await phone.tap("lobby.start");
    await waitForPlay(phone);
    await phone.page.tap("#bomb");
    await phone.page.waitForSelector("#card .list");
    await assertReadable(phone.page, `the scoreboard, ${size}`);
    await phone.tab.shot(`play-scoreboard-${size}`);
    await phone.tap("hint-continue");
    await phone.tab.sees(/^Ronda 2$/m);
  });
}

for (const viewport of SMALL_SCREENS) {
  const size = `${viewport.width}x${viewport.height}`;
  test(`a battle of eight in teams is readable, ${size}`, async (t) => {
    const rules = "teams=1,2,2,2,2,2,2,2&wins=2";
    const link = `?game=bomberman&mode=battle&stage=9&players=8&${rules}`;
    const phone = await visitByPhone(t, link, { viewport, locale: "es-MX" });
    const { page, tab } = phone;
    /** @param {string} name */
    const check = async (name) => {
      await assertReadable(page, `${name}, ${size}`);
      await tab.shot(`play-eight-${name}-${size}`);
    };
    await start(phone);
    await waitForPlay(phone);
    await check("cards");
    assert.equal(await page.locator("#store > :visible").count(), 8);
    const board = await page.locator("#picture").boundingBox();
    assert.ok(board && board.width > 330, JSON.stringify(board));
    await page.tap("#bomb");
    await tab.sees(/^Repetición$/m);
    await check("replay");
    await page.tap("#bomb");
    await tab.sees(/equipo Azul/);
    await page.waitForSelector("#card .list");
    await check("scoreboard");
    const isWhole = await page.$eval(
      "#card",
      (card) => card.scrollHeight <= card.clientHeight,
    );
    assert.ok(isWhole, "the scoreboard needs no scrolling");
  });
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
