// Hiding the tab, turning the phone and going back, in tabs that behave as a
// player's do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Hosting, release } from "./support/hosting.js";
import { PlainTab } from "./support/plain.js";
import { ADDRESS } from "./support/site.js";
import { SOME_POINTS } from "./support/visit.js";

/** Pac-Man's start page. */
const PACMAN = "?game=pacman";

/**
 * Follows a link to the site from an empty page.
 * @param {import("node:test").TestContext} t
 */
async function arrive(t, query = "") {
  const address = (await Hosting.start(t)).publish(release("1"));
  return (await PlainTab.open(t, address)).go(query);
}

/**
 * Hides `tab` behind a new one, which it returns.
 * @param {import("node:test").TestContext} t
 * @param {PlainTab} tab
 */
async function hide(t, tab) {
  const other = await PlainTab.open(t, tab.address);
  await tab.finds(() => document.hidden);
  return other;
}

/**
 * The lines of a paused game's picture with the debug view on. They include
 * its score and its tick.
 * @param {PlainTab} tab
 */
async function stateOf(tab) {
  await tab.reaches("Paused");
  await tab.press("F3");
  await tab.sees(/^tick \d+$/m);
  const lines = await tab.writings();
  await tab.press("F3");
  return [SOME_POINTS, /^tick \d+$/m].map((line) => line.exec(lines)?.[0]);
}

/**
 * Goes back once for each of `places`, and waits to be there. Each time, the
 * page must first be on its extra entry in the history.
 * @param {PlainTab} tab
 * @param {string[]} places
 */
async function goBackTo(tab, ...places) {
  for (const place of places) {
    await tab.finds(() => history.state === "laberinto-guard");
    await tab.back();
    await tab.reaches(place);
  }
}

/**
 * Goes back once, which must leave the site.
 * @param {PlainTab} tab
 */
async function goBackOut(tab) {
  await tab.back();
  await tab.finds(() => location.href === "about:blank");
}

test("a hidden tab that is killed continues at the same tick", async (t) => {
  const tab = await arrive(t, `${PACMAN}&mode=arcade`);
  await tab.score();
  await tab.page.evaluate(() => {
    addEventListener("pagehide", () => (localStorage.warned = "yes"));
  });
  await tab.press("F3");
  await tab.sees(/^tick \d+$/m);
  const next = await hide(t, tab);
  // A hidden tab draws nothing, so this is the last frame of play.
  const lines = await tab.writings();
  await tab.kill();

  await next.go(PACMAN);
  assert.equal(await next.page.evaluate(() => localStorage.warned), undefined);
  await next.sees(/^Continue$/m);
  await next.press("Enter");
  for (const line of await stateOf(next)) {
    assert.ok(line && `\n${lines}\n`.includes(`\n${line}\n`), `${line}`);
  }
  await next.press("t");
  await next.reaches("Top 10");
  await next.sees(/^Player$/m);
  assert.equal((await next.writings()).match(/^Player$/gm)?.length, 1);
});

test("a hidden tab that is killed keeps a half-typed name", async (t) => {
  const tab = await arrive(t, `${PACMAN}&seed=1`);
  await tab.press("Enter");
  await tab.hold("ArrowLeft", () => tab.reaches("Your name"));
  await tab.press("I", "n");
  await tab.sees(/^In$/m);
  const next = await hide(t, tab);
  await tab.kill();
  await next.go(PACMAN);
  await next.sees(/^Best: [1-9]\d* · In$/m);
});

test("the screen is kept on again after the tab comes back", async (t) => {
  const tab = await arrive(t, `${PACMAN}&mode=arcade`);
  await tab.page.evaluate(() => {
    const { request } = WakeLock.prototype;
    /** @param {WakeLockType} [type] */
    WakeLock.prototype.request = async function (type) {
      const lock = await request.call(this, type);
      document.body.id = "locked";
      lock.onrelease = () => (document.body.id = "released");
      return lock;
    };
  });
  await tab.press("Enter");
  await tab.finds(() => document.body.id === "locked");
  await hide(t, tab);
  await tab.finds(() => document.body.id === "released");
  await tab.show();
  await tab.reaches("Paused");
  await tab.press("p");
  await tab.finds(() => document.body.id === "locked");
});

test("turning the phone pauses, and a change of height does not", async (t) => {
  const tab = await arrive(t, `${PACMAN}&mode=arcade`);
  await tab.press("Enter");
  await tab.reaches("Playing");
  // The address bar hides, and then a keyboard leaves more width than height.
  for (const height of [800, 300]) {
    await tab.resize({ width: 390, height }, 0);
    const measure = () => tab.page.evaluate(() => innerHeight);
    await tab.until(measure, new RegExp(`^${height}$`));
    await tab.frames(5);
    assert.match(await tab.page.title(), /^Playing/);
  }
  await tab.resize({ width: 750, height: 390 }, 90);
  await tab.reaches("Paused");
  await tab.press("p");
  await tab.reaches("Playing");
  await tab.resize({ width: 390, height: 750 }, 0);
  await tab.reaches("Paused");
});

test("Back closes screens with no press between, then leaves", async (t) => {
  const tab = await arrive(t);
  await tab.press("Enter");
  await tab.score();
  await goBackTo(tab, "Paused");
  await tab.press("h");
  await tab.reaches("Manual");
  await goBackTo(tab, "Paused", "Laberinto");
  await goBackOut(tab);
  await tab.go(PACMAN);
  await tab.sees(/^Continue$/m);
});

test("Back leaves at once from a link's start page", async (t) => {
  await goBackOut(await arrive(t, PACMAN));
});

test("Back leaves at once after keys have closed the screens", async (t) => {
  const tab = await arrive(t);
  for (let round = 0; round < 3; round++) {
    await tab.press("Enter");
    await tab.reaches("Pac-Man");
    await tab.press("Escape");
    await tab.reaches("Laberinto");
  }
  await goBackOut(tab);
});

test("Back works as before after a reload in a game", async (t) => {
  const tab = await arrive(t, `${PACMAN}&mode=arcade`);
  await tab.score();
  const loaded = tab.devTools.next("Page.loadEventFired");
  await tab.devTools.send("Page.reload");
  await loaded;
  await tab.sees(/^Continue$/m);
  await tab.press("Enter");
  await tab.reaches("Paused");
  await goBackTo(tab, "Laberinto");
  await goBackOut(tab);
});

test("Back works in a page that the browser has brought back", async (t) => {
  const tab = await (await PlainTab.open(t, ADDRESS)).go(PACMAN);
  await tab.score();
  await tab.page.evaluate(() => (document.body.id = "kept"));
  await tab.go("?lang=es");
  await tab.back();
  await tab.finds(() => document.body.id === "kept");
  await tab.reaches("Laberinto");
  await tab.press("Enter");
  await tab.reaches("Pac-Man");
  await goBackTo(tab, "Laberinto");
  await goBackOut(tab);
});

test("with no earlier page, the menu leaves Back to the system", async (t) => {
  const address = (await Hosting.start(t)).publish(release("1"));
  const tab = await PlainTab.open(t, address, `${address}?lang=en`);
  await tab.finds(() => document.getElementById("cabinet")?.hidden === false);
  const place = async () =>
    (await tab.devTools.send("Page.getNavigationHistory")).currentIndex;
  await tab.press("Enter");
  await tab.until(place, /1/);
  await tab.press("Escape");
  await tab.until(place, /0/);
  await tab.press("Enter");
  await tab.reaches("Pac-Man");
  await goBackTo(tab, "Laberinto");
});
