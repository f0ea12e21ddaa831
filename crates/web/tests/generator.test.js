// A seed gives the same level in the browser as on the desktop.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { visitByPhone } from "./support/phone.js";
import { PROGRAM } from "./support/replays.js";

/** A game and a mode for each generator. */
const MODES = [
  ["pacman", "standard"],
  ["bomberman", "standard"],
  ["bomberman", "battle"],
  ["bomberman", "adventure"],
  ["tomjerry", "standard"],
];

test("the editor generates the level that the command prints", async (t) => {
  const { tab, page, tap } = await visitByPhone(t);
  for (const [game, mode] of MODES) {
    await tab.go(`?game=${game}&mode=${mode}`);
    await tap("levels", "gallery-new");
    await page.locator(".setting button").nth(1).tap();
    await tab.frames(3);
    const seed = await page.locator(".stepper > .large").nth(1).innerText();
    await tap("editor-new.begin", "editor-command.save", "name.done");
    const key = `laberinto/levels/${game}/Laberinto ${seed}.txt`;
    const saved = await page.evaluate((name) => localStorage[name], key);
    const command = ["generate", game, "--mode", mode, "--seed", seed];
    const printed = execFileSync(PROGRAM, command, { encoding: "utf8" });
    assert.equal(saved, printed, command.join(" "));
  }
});
