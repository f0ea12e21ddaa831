// What outlasts the page, and what happens when the player looks away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SOME_POINTS, visit } from "./support/visit.js";

/** Pac-Man's start page. */
const PACMAN = "?game=pacman&seed=1";
/** A start page's best score, when there is one. */
const BEST = /^Best: [1-9]/m;

test("a score and its accented name survive a reload", async (t) => {
  const tab = await visit(t, PACMAN);
  await tab.press("Enter");
  await tab.hold("ArrowLeft", () => tab.reaches("Your name"));
  await tab.page.keyboard.type("Mq In");
  // A dead key, and then its letter.
  const session = await tab.page.context().newCDPSession(tab.page);
  const accent = { text: "´", selectionStart: 1, selectionEnd: 1 };
  await session.send("Input.imeSetComposition", accent);
  await session.send("Input.insertText", { text: "é" });
  await tab.press("s", "s", "Backspace", "Enter");
  await tab.reaches("Pac-Man");
  await tab.page.reload();
  await tab.sees(/^Best: [1-9]\d* · Mq Inés$/m);
});

test("the language follows the browser, then the options", async (t) => {
  const tab = await visit(t, "", { locale: "es-AR" });
  await tab.page.getByRole("button", { name: "Abrir un archivo" }).waitFor();
  await tab.shot("desktop-spanish");
  await tab.press("ArrowDown", "ArrowRight", "Enter");
  await tab.reaches("Opciones");
  await tab.press("ArrowRight");
  await tab.page.getByRole("button", { name: "Open a file" }).waitFor();
  await tab.go();
  await tab.sees(/^Options$/m);
  assert.equal(await tab.page.getAttribute("html", "lang"), "en");
});

test("leaving keeps the game's score, and Back works", async (t) => {
  const tab = await visit(t, PACMAN);
  await tab.score();
  await tab.page.evaluate(() => {
    addEventListener("pageshow", () => (document.body.id = "restored"));
  });
  await tab.go("?game=pacman");
  await tab.sees(BEST);
  await tab.page.goBack({ waitUntil: "commit" });
  await tab.reaches("Laberinto");
  assert.equal(await tab.page.evaluate(() => document.body.id), "restored");
  await tab.press("Enter");
  await tab.sees(BEST);
  await tab.press("Enter");
  await tab.reaches("Paused");
});

test("a game continues, unless a link asks for another one", async (t) => {
  const tab = await visit(t, "?game=pacman&mode=arcade");
  await tab.score();
  await tab.press("p");
  await tab.reaches("Paused");
  const score = SOME_POINTS.exec(await tab.writings())?.[0];
  for (const given of ["seed=7", "stage=2"]) {
    await tab.go(`?game=pacman&mode=arcade&${given}`);
    await tab.sees(/^Play · Arcade$/m);
    assert.doesNotMatch(await tab.writings(), /Continue/);
  }
  await tab.go("?game=pacman");
  await tab.sees(/^Continue\nLevel 1 · [1-9]/m);
  await tab.shot("desktop-continue");
  await tab.press("Enter");
  await tab.sees(/^Your game is saved/m);
  assert.equal(SOME_POINTS.exec(await tab.writings())?.[0], score);
});

test("two tabs that save at the same moment lose no score", async (t) => {
  const first = await visit(t, PACMAN);
  const tabs = [first, await first.another(PACMAN)];
  for (const tab of tabs) {
    await tab.score();
    await tab.press("p");
    // The lag between tabs, made certain: this one sees no more of the other's
    // writes.
    await tab.page.evaluate(() => {
      const seen = { ...localStorage };
      const { setItem } = Storage.prototype;
      /** @param {string} key */
      Storage.prototype.getItem = (key) => seen[key] ?? null;
      /** @param {string} key @param {string} text */
      Storage.prototype.setItem = (key, text) =>
        setItem.call(localStorage, key, (seen[key] = text));
    });
  }
  await Promise.all(tabs.map((tab) => tab.go(PACMAN)));
  await first.go(PACMAN);
  await first.press("t");
  await first.sees(/^Player$[^]*^Player$/m);
});

test("with storage blocked, a notice shows and play goes on", async (t) => {
  const before = () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  };
  const tab = await visit(t, PACMAN, { before });
  await tab.sees(/does not let the page save/);
  await tab.score();
  await tab.press("q", "Enter");
  await tab.sees(BEST);
});

test("with storage full, a notice shows and play goes on", async (t) => {
  const tab = await visit(t, PACMAN);
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {
        // Too large: half as much may fit.
      }
    }
  });
  await tab.score();
  await tab.press("q", "Enter");
  await tab.sees(/Cannot save .*: the storage is full/);
  await tab.sees(BEST);
  await tab.press("ArrowDown");
  await tab.score();
});

test("a hidden tab pauses", async (t) => {
  const tab = await visit(t, PACMAN);
  await tab.press("Enter");
  await tab.reaches("Playing");
  // A browser that is driven by a program hides no tab of its own accord.
  await tab.page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  await tab.reaches("Paused");
  await tab.press("Space");
  await tab.reaches("Playing");
});

test("a link with a seed or a stage continues only its own game", async (t) => {
  const tab = await visit(t, "?game=pacman&mode=arcade&seed=7&stage=2");
  await tab.score();
  for (const [query, isOffered] of Object.entries({
    "seed=8&stage=2": false,
    "seed=7": false,
    "stage=3": false,
    "stage=2": true,
    "seed=7&stage=2": true,
  })) {
    await tab.go(`?game=pacman&mode=arcade&${query}`);
    assert.equal(/^Continue$/m.test(await tab.writings()), isOffered, query);
  }
});
