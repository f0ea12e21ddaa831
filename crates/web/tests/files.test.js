// Levels and replays, in and out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  PROGRAM,
  checkReplayFixtures,
  verifyNatively,
} from "./support/replays.js";
import { ROOT } from "./support/site.js";
import { ONE_DOT, PHONE, visit } from "./support/visit.js";

test("every replay fixture ends as it does natively", async (t) => {
  const { page } = await visit(t);
  await checkReplayFixtures((script, texts) => page.evaluate(script, texts));
});

test("a downloaded replay verifies natively, and opens again", async (t) => {
  const tab = await visit(t, "?game=pacman&seed=7");
  const { page } = tab;
  await tab.score();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download the replay" }).click(),
  ]);
  assert.equal(download.suggestedFilename(), "pacman-standard.replay");
  const path = await download.path();
  assert.equal(JSON.parse(readFileSync(path, "utf8")).seed, 7);
  assert.ok(JSON.parse(verifyNatively(path)).score > 0);

  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open a file" }).click(),
  ]);
  await chooser.setFiles(path);
  await tab.reaches("Replay · Pac-Man");
});

test("a Top 10 downloads the entry under the cursor", async (t) => {
  const tab = await visit(t, "?game=pacman&seed=7");
  const { page } = tab;
  const button = page.getByRole("button", { name: "Download the replay" });
  await tab.score();
  await tab.press("q");
  await tab.reaches("Laberinto");
  await tab.drop("dot.lay", ONE_DOT);
  await tab.reaches("Playing");
  await tab.press("t");
  await tab.reaches("Top 10");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button.click(),
  ]);
  const { score, seed } = JSON.parse(verifyNatively(await download.path()));
  assert.equal(seed, 7);
  const name = new RegExp(`^pacman-standard-top1-\\w+-${score}\\.replay$`);
  assert.match(download.suggestedFilename(), name);

  await tab.press("ArrowRight");
  await button.click();
  await tab.sees(/Pac-Man \(Arcade\) has no replay yet/);
});

test("a slow replay shows its progress, and Esc cancels it", async (t) => {
  // The enemies never reach the player, and make each of the ticks slow.
  const row = `#P#X#${"1 ".repeat(64)}#`;
  const wall = "#".repeat(row.length);
  const level = join(ROOT, "target/slow.lay");
  const replay = join(ROOT, "target/slow.replay");
  writeFileSync(level, ["time = 99999", wall, row, wall].join("\n"));
  const sim = "sim bomberman --ticks 2592000".split(" ");
  execFileSync(PROGRAM, [...sim, "--level", level, "--record", replay]);

  const tab = await visit(t, "?lang=es", PHONE);
  await tab.drop("slow.replay", readFileSync(replay, "utf8"));
  await tab.reaches("Cargando la repetición");
  await tab.sees(/^Bomberman, 720:00 de juego\n[1-9]\d?\s%$/m);
  await tab.shot("phone-loading");
  await tab.press("Escape");
  await tab.reaches("Laberinto");
});

test("a dropped level is played, and stays in the list", async (t) => {
  const tab = await visit(t);
  await tab.drop("año.lay", ONE_DOT);
  await tab.reaches("Playing · Pac-Man");
  await tab.go("?game=pacman");
  await tab.press("ArrowDown", "ArrowDown", "Enter");
  await tab.reaches("Levels");
  await tab.shot("desktop-levels");
  await tab.sees(/^año\.lay$[^]*This browser then keeps it/m);
});

test("a bad file gets a message, and the game goes on", async (t) => {
  const tab = await visit(t, "?game=pacman");
  await tab.press("Enter");
  await tab.drop("<b>.lay", "####\n");
  await tab.sees(/^<b>\.lay: /m);
  await tab.reaches("Playing");
});
