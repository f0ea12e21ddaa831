// The replay fixtures, and what the desktop program makes of a replay.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./site.js";

const FIXTURES = join(ROOT, "crates/laberinto/tests/fixtures");
/** The desktop program. */
export const PROGRAM = join(ROOT, "target/debug/laberinto");

/**
 * What the desktop program makes of the replay at `path`.
 * @param {string} path
 */
export function verifyNatively(path) {
  const words = ["replay", path, "--verify"];
  return execFileSync(PROGRAM, words, { encoding: "utf8" });
}

/**
 * Every replay fixture, those of past releases included, with its text and the
 * desktop program's verdict.
 */
export function replayFixtures() {
  return readdirSync(FIXTURES, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".replay"))
    .map((name) => ({
      name,
      text: readFileSync(join(FIXTURES, name), "utf8"),
      verdict: verifyNatively(join(FIXTURES, name)),
    }));
}

/**
 * What the site's module makes of a replay's `text`. This runs in the page.
 * @param {string} text
 * @returns {Promise<string>}
 */
export async function verifyInPage(text) {
  const module = await import(new URL("laberinto.js", location.href).href);
  // Firefox gives a test's script its own copy, which is not loaded at first.
  await module.default();
  return module.verify(new TextEncoder().encode(text));
}
