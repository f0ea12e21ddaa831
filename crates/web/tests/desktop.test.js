// A whole match between the desktop program's real window and a phone, which
// has a slow connection and loads its page again in the middle of the round.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Desktop } from "./support/desktop.js";
import { fingersOn, loseBattle } from "./support/fingers.js";
import { visitByPhone } from "./support/phone.js";
import { SERVER_FLAGS, TWO_CELLS, scratch } from "./support/program.js";
import { startSlowProxy } from "./support/proxy.js";
import {
  LAST_BATTLE,
  lastBattleOn,
  verifyNatively,
} from "./support/replays.js";

/**
 * Opens the window, and a room for a battle of one round on `level`.
 * @param {import("node:test").TestContext} t
 * @param {string} level The path of its file.
 */
async function hostInWindow(t, level) {
  const battle = "play bomberman --mode battle --players 2 --set wins=1";
  const words = [...battle.split(" "), "--level", level, ...SERVER_FLAGS];
  const desktop = await Desktop.open(t, words, "Manual");
  await desktop.press("Return");
  await desktop.sees("Play online");
  await desktop.press("Up", "Up", "Return");
  await desktop.reaches("Online room");
  return desktop;
}

test("the window plays a phone that scans its code and reloads", async (t) => {
  const folder = scratch(t);
  const level = join(folder, "cells.lay");
  writeFileSync(level, TWO_CELLS);
  const desktop = await hostInWindow(t, level);
  const link = await desktop.scan();
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/\?room=\w{7}$/);
  await desktop.sees(link);

  const address = await startSlowProxy(t, link);
  const phone = await visitByPhone(t, new URL(link).search, { address });
  const { page, tab } = phone;
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await phone.reaches("online");
  await tab.sees(/^(1[2-9]\d|[2-9]\d\d) ms$/m);
  await phone.tap("online.ready");
  await desktop.sees("Everybody is ready.");
  await desktop.press("Return");
  await desktop.reaches("Playing");

  // Both walk inwards, and then push against a wall, which no bot would do.
  const { at, touch } = await fingersOn(phone);
  for (const [key, arm] of [["Right", "left"], ["Down", "down"]]) {
    await desktop.hold(key, async () => {
      await touch("touchStart", await at(`[value=${arm}]`));
      await phone.seesClockRun();
      await touch("touchEnd");
    });
  }
  await tab.shot("online-phone-against-window");

  // The page is held back, so that the window has time to show its absence.
  const absence = desktop.sees("The CPU plays for Player 2.");
  await page.route("**/*.lz", (route) => absence.then(() => route.continue()));
  await Promise.all([absence, page.reload({ waitUntil: "commit" })]);
  await phone.reaches("playing");
  await loseBattle(phone);
  await tab.shot("online-phone-after-window");
  await desktop.reaches("Match over");

  const replays = [join(desktop.home, LAST_BATTLE), join(folder, "phone")];
  await desktop.until("its replay", () => existsSync(replays[0]));
  writeFileSync(replays[1], await lastBattleOn(tab));
  const [own, phones] = replays.map((path) => JSON.parse(verifyNatively(path)));
  assert.match(own.checksum, /^[\da-f]{16}$/);
  assert.deepEqual(phones, own);
  // Only the phone's last touch can have laid the bomb that lost it the match.
  const [winner, loser] = own.players;
  assert.deepEqual([winner.wins, winner.alive, loser.alive], [1, true, false]);
  const { inputs } = JSON.parse(readFileSync(replays[0], "utf8"));
  assert.match(inputs[0], /^[^b]*R[^b]*D[^b]*$/);
  assert.match(inputs[1], /^[^b]*L[^b]*D[^b]*b/);
});
