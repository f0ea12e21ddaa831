// The page on displays of several rates. The test takes the place of the
// browser's animation frames, so the machine's own speed does not matter.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./support/visit.js";

/**
 * Starts a game, and runs the page at each of `rates` in turn. Returns how many
 * pictures it draws at each, in a third of a second.
 * @param {import("./support/visit.js").Tab} tab
 * @param {number[]} rates In hertz.
 */
async function picturesAt(tab, rates) {
  await tab.press("Enter");
  await tab.reaches("Playing");
  return tab.page.evaluate(async (rates) => {
    /** @returns {Promise<FrameRequestCallback>} */
    const nextRequest = () =>
      new Promise((take) => {
        window.requestAnimationFrame = (callback) => (take(callback), 0);
      });
    let [request, now] = [await nextRequest(), performance.now()];
    /** @param {number} rate */
    const refresh = async (rate) => {
      const next = nextRequest();
      request((now += 1000 / rate));
      request = await next;
    };
    let pictures = 0;
    const { prototype } = CanvasRenderingContext2D;
    prototype.putImageData = new Proxy(prototype.putImageData, {
      apply: (put, on, values) => (pictures++, Reflect.apply(put, on, values)),
    });
    // The ghosts begin to move after the "ready" sign.
    for (let frame = 0; frame < 40; frame++) await refresh(20);
    const counts = [];
    for (const rate of rates) {
      // The page needs one whole measurement of the rate.
      for (let frame = 0; frame < 95; frame++) await refresh(rate);
      pictures = 0;
      for (let frame = 0; frame < rate / 3; frame++) await refresh(rate);
      counts.push(pictures);
    }
    return counts;
  }, rates);
}

/**
 * Checks that `counts` of pictures in a third of a second fit these `rates`.
 * @param {number[]} counts
 * @param {number[]} rates
 */
function assertRates(counts, rates) {
  const fits = counts.every((count, at) => Math.abs(count - rates[at] / 3) < 2);
  assert.ok(fits, `${counts.map((count) => 3 * count)} a second`);
}

test("the page draws at the rate of the display that it is on", async (t) => {
  const tab = await visit(t, "?game=pacman");
  assertRates(await picturesAt(tab, [144, 60]), [144, 60]);
});

test("a phone draws between ticks at 90 Hz, but not at 120", async (t) => {
  const tab = await visit(t, "?game=pacman", PHONE);
  assertRates(await picturesAt(tab, [90, 120]), [90, 60]);
});
