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

/** A maze that plays with a warning. */
const TWO_PLAYERS = "######\n#P..P#\n######";
/** A level of Bomberman's story. */
const STORY = "#######\n#P *X1#\n#######";

/**
 * The text of each level in the storage of `page`, by its folder and name.
 * @param {import("playwright-core").Page} page
 */
function keptLevels(page) {
  return page.evaluate(() => {
    const folder = "laberinto/levels/";
    const kept = Object.entries(localStorage)
      .filter(([key]) => key.startsWith(folder))
      .map(([key, text]) => [key.slice(folder.length), text]);
    return Object.fromEntries(kept);
  });
}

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
  await tab.sees(/^Bomberman, 12:00:00 de juego\n[1-9]\d?\s%$/m);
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
  await tab.press("ArrowLeft");
  await tab.shot("desktop-levels");
  await tab.sees(/^año\.lay$[^]*This browser then keeps it/m);
});

test("a bad file gets a message, and the game goes on", async (t) => {
  const tab = await visit(t, "?game=pacman");
  await tab.press("Enter");
  await tab.drop("<b>.lay", "");
  await tab.sees(/^<b>\.lay: /m);
  // A level is kept even with a mistake, under a name that any system allows.
  await tab.drop("<b>.lay", "####\n");
  await tab.sees(/^b\.lay: the level has no player/m);
  await tab.reaches("Playing");
});

test("a level with a warning is kept, and is never replaced", async (t) => {
  const tab = await visit(t, "?game=pacman");
  await tab.drop("maze.lay", TWO_PLAYERS);
  await tab.reaches("Playing · Pac-Man");
  await tab.sees(/maze\.lay:2:5: /);
  await tab.drop("maze.lay", ONE_DOT);
  await tab.sees(/no level is replaced: maze 2\.lay/);
  assert.deepEqual(await keptLevels(tab.page), {
    "pacman/maze.lay": TWO_PLAYERS,
    "pacman/maze 2.lay": ONE_DOT,
  });
});

test("every one of several dropped files is handled", async (t) => {
  const tab = await visit(t, "?game=tomjerry");
  await tab.dropAll([
    ["notes.pdf", "%PDF-1.4\n%P...%"],
    ["story.txt", STORY],
    ["house.txt", ONE_DOT],
  ]);
  await tab.reaches("Playing · Tom & Jerry");
  await tab.sees(/Bomberman levels: story\.txt/);
  assert.deepEqual(await keptLevels(tab.page), {
    "bomberman/story.txt": STORY,
    "tomjerry/house.txt": ONE_DOT,
  });
  await tab.sees(/notes\.pdf is a formatted document/);
});

test("the chooser takes several files, and a switch is asked", async (t) => {
  const tab = await visit(t, "?game=pacman", PHONE);
  const buffer = Buffer.from(STORY);
  const files = ["a.txt", "b.txt"].map((name) => {
    return { name, mimeType: "text/plain", buffer };
  });
  await tab.page.setInputFiles("#chooser", files);
  await tab.reaches("Switch to another game?");
  await tab.shot("phone-switch");
  assert.deepEqual(await keptLevels(tab.page), {
    "bomberman/a.txt": STORY,
    "bomberman/b.txt": STORY,
  });
  await tab.page.getByRole("button", { name: "Play it in Bomberman" }).tap();
  await tab.reaches("Playing · Bomberman");
});

test("a level that a full storage cannot keep still plays", async (t) => {
  const tab = await visit(t, "?game=pacman");
  await tab.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await tab.drop("maze.lay", ONE_DOT);
  await tab.reaches("Playing · Pac-Man");
  await tab.sees(/maze\.lay could not be added to your levels/);
});
