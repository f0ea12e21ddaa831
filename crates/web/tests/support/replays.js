// The replay fixtures, and what the desktop program makes of a replay.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./site.js";

const FIXTURES = join(ROOT, "crates/laberinto/tests/fixtures");
/** The desktop program. */
export const PROGRAM = join(ROOT, "target/debug/laberinto");

/** Where the replay of the last battle is, among the saved data. */
export const LAST_BATTLE = "replays/last-bomberman-battle.replay";

/**
 * The replay of the last battle that `tab` has saved.
 * @param {import("./visit.js").Tab} tab
 */
export function lastBattleOn({ page }) {
  const key = `laberinto/${LAST_BATTLE}`;
  return page.evaluate((key) => localStorage.getItem(key) ?? "", key);
}

/**
 * What the desktop program makes of the replay at `path`.
 * @param {string} path
 */
export function verifyNatively(path) {
  const words = ["replay", path, "--verify"];
  return execFileSync(PROGRAM, words, { encoding: "utf8" });
}

/**
 * Checks that a browser ends every replay fixture, those of past releases
 * included, as the desktop program does.
 * @param {(script: typeof verifyInPage, texts: string[]) => Promise<string[]>}
 *   evaluate Calls a script in a page of the site.
 */
export async function checkReplayFixtures(evaluate) {
  const paths = readdirSync(FIXTURES, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".replay"))
    .map((name) => join(FIXTURES, name));
  assert.ok(paths.length > 100);
  const texts = paths.map((path) => readFileSync(path, "utf8"));
  const states = await evaluate(verifyInPage, texts);
  for (const [index, path] of paths.entries()) {
    assert.match(states[index], /"checksum"/);
    assert.equal(states[index], verifyNatively(path), path);
  }
}

/**
 * What the site's module makes of the `texts` of replays. This runs in the
 * page.
 * @param {string[]} texts
 * @returns {Promise<string[]>}
 */
async function verifyInPage(texts) {
  const module = await import(new URL("laberinto.js", location.href).href);
  const loader = await import(new URL("module.js", location.href).href);
  // Firefox gives a test's script its own copy, which is not loaded at first.
  await loader.loadModule();
  return texts.map((text) => module.verify(new TextEncoder().encode(text)));
}
