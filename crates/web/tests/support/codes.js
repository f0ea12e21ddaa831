// The stored codes of shared levels, which every release must open.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./site.js";

const SAMPLES = join(ROOT, "crates/net/tests/fixtures/level-codes-1.txt");

/**
 * The first stored code of a game and a mode, such as `pacman standard`.
 * @param {string} names
 */
export function sampleCode(names) {
  const pattern = new RegExp(`^== (\\w+)\\n${names}$`, "m");
  const code = pattern.exec(readFileSync(SAMPLES, "utf8"))?.[1];
  if (!code) throw new Error(`no stored code is of ${names}`);
  return code;
}
