// The games played by keys, and the keys that the page leaves to the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ONE_DOT, SOME_POINTS, visit } from "./support/visit.js";

test("Pac-Man is played from the menu, in both modes", async (t) => {
  const tab = await visit(t);
  await tab.shot("desktop-menu");
  await tab.press("Enter");
  await tab.reaches("Pac-Man");
  await tab.score();
  await tab.go("?game=pacman&mode=arcade");
  await tab.score();
  await tab.press("r");
  await tab.reaches("Are you sure");
});

test("Bomberman lays a bomb", async (t) => {
  const tab = await visit(t, "?game=bomberman&seed=7");
  await tab.press("Enter");
  await tab.reaches("Opening");
  await tab.press("Enter");
  await tab.sees(/^Bombs\n1\/1$/m);
  await tab.until(async () => {
    await tab.press("Space");
    return tab.writings();
  }, /^Bombs\n0\/1$/m);
  await tab.shot("desktop-bomberman");
});

test("Jerry eats, and leaving a link's game leads to the menu", async (t) => {
  const tab = await visit(t, "?game=tomjerry&seed=1");
  await tab.drop("hall.lay", `${"#".repeat(40)}\n#.P.${" ".repeat(34)}G#\n`);
  await tab.reaches("Playing · Tom & Jerry");
  await tab.hold("ArrowRight", () => tab.sees(SOME_POINTS));
  await tab.press("q");
  await tab.reaches("Laberinto");
  assert.doesNotMatch(await tab.writings(), /Quit/);
});

test("two keys within one frame both count", async (t) => {
  const tab = await visit(t, "?game=tomjerry");
  await tab.page.evaluate(() => {
    for (const key of ["Escape", "Enter"]) {
      for (const type of ["keydown", "keyup"]) {
        dispatchEvent(new KeyboardEvent(type, { key }));
      }
    }
  });
  await tab.reaches("Pac-Man");
});

test("Tab seats a second player, and Shift+Tab leaves", async (t) => {
  const tab = await visit(t, "?game=bomberman&mode=battle");
  await tab.press("Enter");
  await tab.reaches("Lobby");
  await tab.press("Tab");
  await tab.sees(/Remove the second player/);
  await tab.press("Shift+Tab");
  assert.equal(await tab.page.locator("button:focus").count(), 1);
  await tab.press("ArrowDown", "ArrowUp", "Enter");
  await tab.reaches("Playing");
});

test("no key of a battle moves the focus, until it is paused", async (t) => {
  const tab = await visit(t, "?game=bomberman&mode=battle");
  const focus = () => tab.page.evaluate(() => document.activeElement?.id);
  await tab.press("Enter", "Tab", "Enter");
  await tab.reaches("Playing");
  const escaped = await tab.page.evaluateHandle(() => {
    /** @type {string[]} */
    const keys = [];
    addEventListener("keydown", (event) => {
      if (!event.defaultPrevented) keys.push(event.code);
    });
    return keys;
  });
  const keys = "Tab Shift+Tab Space ' / Backspace PageDown F6 Alt+ArrowLeft";
  for (const key of keys.split(" ")) {
    await tab.press(key);
    assert.equal(await focus(), "picture", key);
  }
  assert.deepEqual(await escaped.jsonValue(), []);
  await tab.press("Escape");
  await tab.reaches("Paused");
  await tab.press("Shift+Tab");
  assert.equal(await focus(), "fullscreen");
  await tab.press("Shift+Tab");
  assert.equal(await focus(), "download");
});

test("a game takes the focus from a toolbar button", async (t) => {
  const tab = await visit(t);
  await tab.press("Shift+Tab");
  await tab.page.locator("#fullscreen:focus").waitFor();
  await tab.drop("dot.lay", ONE_DOT);
  await tab.reaches("Playing");
  await tab.page.locator("#picture:focus").waitFor();
});

test("arrows and Space never scroll; chords are the browser's", async (t) => {
  const tab = await visit(t, "", { viewport: { width: 500, height: 200 } });
  const kept = await tab.page.evaluateHandle(() => {
    /** @type {string[]} */
    const keys = [];
    addEventListener("keydown", (event) => {
      if (event.defaultPrevented) keys.push(event.code);
    });
    return keys;
  });
  const ours = ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft", "Space"];
  await tab.press(...ours, "Meta+b", "Alt+b", "F12", "Tab");
  assert.deepEqual(await kept.jsonValue(), ours);
  assert.equal(await tab.page.evaluate(() => scrollX + scrollY), 0);
});

test("a clicked button does not take Space or Enter", async (t) => {
  const tab = await visit(t);
  await tab.page.getByRole("button", { name: "Download" }).click();
  await tab.sees(/no replay yet/);
  await tab.press("Space");
  await tab.reaches("Pac-Man");
  await tab.drop("dot.lay", ONE_DOT);
  await tab.reaches("Playing");
  await tab.hold("ArrowRight", () => tab.reaches("Congratulations"));
});

test("full screen follows the key, the button and the browser", async (t) => {
  const tab = await visit(t, "?game=pacman");
  const isFilled = () => tab.page.evaluate(() => !!document.fullscreenElement);
  for (const filled of [/true/, /false/]) {
    await tab.press("F11");
    await tab.until(isFilled, filled);
  }
  await tab.page.getByRole("button", { name: "Full screen" }).click();
  await tab.until(isFilled, /true/);
  await tab.press("Enter");
  await tab.reaches("Playing");
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.reaches("Paused");
  await tab.press("Alt+Enter");
  await tab.until(isFilled, /true/);
});
