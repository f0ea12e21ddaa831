// Pads, the mouse and speakers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CORRIDOR, ONE_DOT, SOME_POINTS, visit } from "./support/visit.js";

/** @typedef {import("./support/visit.js").Tab} Tab */

/** Places on a standard pad. */
const [A, B, LB, RB, START] = [0, 1, 4, 5, 9];
/** Bomberman's clock, on a level with all the time in the world. */
const CLOCK = /^Time\n(\d{4})$/m;

/**
 * Waits while Bomberman's clock loses some `seconds`.
 * @param {Tab} tab
 * @param {number} seconds
 */
async function playFor(tab, seconds) {
  await tab.sees(CLOCK);
  const time = async () => Number(CLOCK.exec(await tab.writings())?.[1]);
  const end = (await time()) - seconds;
  await tab.until(async () => (await time()) <= end, /true/);
}

/**
 * Fakes one pad, which `navigator.getGamepads` gives while it is connected.
 * @param {Tab} tab
 */
async function fakePad(tab) {
  const pad = await tab.page.evaluateHandle(() => {
    const pad = {
      index: 0,
      connected: false,
      mapping: "standard",
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      axes: [0, 0],
      shakes: 0,
      vibrationActuator: { playEffect: async () => (pad.shakes += 1) },
    };
    const getGamepads = () => [pad.connected ? pad : null];
    Object.assign(navigator, { getGamepads });
    return pad;
  });
  return {
    shakes: () => pad.evaluate((pad) => pad.shakes),
    /** @param {Partial<Gamepad>} change */
    set: (change) => pad.evaluate((pad, to) => Object.assign(pad, to), change),
    /** @param {number[]} places */
    async press(...places) {
      for (const at of places) {
        for (const pressed of [true, false]) {
          await pad.evaluate(
            (pad, { at, pressed }) => (pad.buttons[at] = { pressed }),
            { at, pressed },
          );
          await tab.frames(2);
        }
      }
    },
  };
}

test("Bomberman is won by a pad that is pulled out on the way", async (t) => {
  const tab = await visit(t, "?game=bomberman");
  const pad = await fakePad(tab);
  await pad.set({ connected: true });
  await tab.sees(/gamepad is plugged in/);
  await pad.press(A);
  await tab.reaches("Opening");
  await pad.press(A);
  await tab.reaches("Playing");
  await tab.drop("corridor.lay", CORRIDOR);
  await playFor(tab, 1);
  await pad.press(LB, RB, A);
  await tab.sees(/^Bombs\n0\/1$/m);

  await pad.set({ connected: false });
  await tab.reaches("Paused");
  await tab.sees(/gamepad was unplugged/);
  await pad.set({ connected: true });
  await pad.press(START);
  await tab.reaches("Playing");

  await pad.set({ axes: [1, 0] });
  await playFor(tab, 3);
  await pad.press(B);
  await tab.sees(SOME_POINTS);
  await tab.until(pad.shakes, /[1-9]/);
  await playFor(tab, 2);
  await pad.set({ axes: [-1, 0] });
  await tab.reaches("Congratulations");
});

test("the hat of a pad with no standard mapping steers", async (t) => {
  const tab = await visit(t, "?game=pacman");
  const pad = await fakePad(tab);
  /** @param {number} step Clockwise from Up, in eighths. 8 is the centre. */
  const hat = (step) => [...Array(9).fill(0), step / 3.5 - 1];
  await pad.set({ connected: true, mapping: "", axes: hat(8) });
  await tab.drop("dot.lay", ONE_DOT);
  await tab.reaches("Playing");
  await tab.frames(2);
  await pad.set({ axes: hat(2) });
  await tab.reaches("Congratulations");
});

test("the screen is kept on during a game, and not in a pause", async (t) => {
  const tab = await visit(t, "?game=pacman");
  const locks = await tab.page.evaluateHandle(() => {
    const locks = { held: 0 };
    const request = async () => {
      locks.held += 1;
      return { release: async () => (locks.held -= 1) };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    return locks;
  });
  const held = () => locks.evaluate(({ held }) => held);
  await tab.frames(2);
  assert.equal(await held(), 0);
  await tab.drop("dot.lay", ONE_DOT);
  await tab.until(held, /^1$/);
  await tab.press("p");
  await tab.until(held, /^0$/);
});

test("a desktop has no touch pad, and its mouse works the menu", async (t) => {
  const { page } = await visit(t);
  assert.equal(await page.isVisible("#cross"), false);
  await page.click("#picture");
  await page.waitForFunction(() => document.title.startsWith("Bomberman"));
});

test("sound starts at the first press, and M silences it", async (t) => {
  const tab = await visit(t);
  // Whatever is connected to the speakers is also connected to a meter.
  const meter = await tab.page.evaluateHandle(() => {
    /** @type {AnalyserNode | undefined} */
    let analyser;
    const { connect } = AudioNode.prototype;
    Object.assign(AudioNode.prototype, {
      /** @this {AudioNode} @param {AudioNode} output */
      connect(output) {
        analyser ??= this.context.createAnalyser();
        for (const to of [analyser, output]) Reflect.apply(connect, this, [to]);
      },
    });
    return () => {
      const samples = new Float32Array(2048);
      analyser?.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.01);
    };
  });
  const isHeard = () => meter.evaluate((read) => read());
  assert.equal(await isHeard(), false);
  await tab.press("ArrowRight");
  await tab.until(isHeard, /true/);
  await tab.press("m");
  await tab.until(isHeard, /false/);
  for (let look = 0; look < 10; look += 1) {
    await tab.frames(3);
    assert.equal(await isHeard(), false);
  }
});
