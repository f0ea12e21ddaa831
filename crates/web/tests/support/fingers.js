// Fingers on a touch screen.

import assert from "node:assert/strict";

/** @typedef {import("./phone.js").Phone} Phone */
/** @typedef {{ x: number, y: number }} Point */

/**
 * Real touches, any number at once.
 * @param {Phone} phone
 */
export async function fingersOn({ page, tab }) {
  const session = await page.context().newCDPSession(page);
  /** @param {string} selector */
  const box = async (selector) => {
    await page.waitForSelector(selector);
    await tab.frames(2);
    const found = await page.locator(selector).boundingBox();
    assert.ok(found, `${selector} is not shown`);
    return found;
  };
  return {
    box,
    /**
     * The point that is `right` and `down` from the middle of `selector`.
     * @param {string} selector
     */
    async at(selector, right = 0, down = 0) {
      const { x, y, width, height } = await box(selector);
      return { x: x + width / 2 + right, y: y + height / 2 + down };
    },
    /**
     * Puts fingers on `points` or moves them there. `touchEnd` lifts those on
     * `points`, or all of them. A null keeps the place of another finger.
     * @param {"touchStart" | "touchMove" | "touchEnd"} type
     * @param {(Point | null)[]} points
     */
    async touch(type, ...points) {
      const touchPoints = points.flatMap((at, id) => (at ? { id, ...at } : []));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await tab.frames(2);
    },
  };
}

/**
 * From Pac-Man's start page, plays a game that scores and is lost.
 * @param {Phone} phone
 */
export async function losePacMan(phone) {
  const { at, touch } = await fingersOn(phone);
  await phone.tap("play-mode");
  await touch("touchStart", await at("[value=left]"));
  await phone.reaches("lost");
  await touch("touchEnd");
}

/**
 * Lays bombs with no way out, and skips the pauses, until the match is over.
 * @param {Phone} phone
 */
export async function loseBattle(phone) {
  const { page, tab } = phone;
  // A finger that has begun to tap goes on, whatever is under it by then.
  const bomb = await (await fingersOn(phone)).at("#bomb");
  await tab.until(async () => {
    await page.touchscreen.tap(bomb.x, bomb.y);
    return page.title();
  }, new RegExp(phone.say("lobby.over")));
  await tab.frames(3);
}
