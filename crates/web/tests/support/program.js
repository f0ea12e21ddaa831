// The desktop program, as a server of rooms or as a player in one.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PROGRAM } from "./replays.js";
import { HOST, SITE } from "./site.js";

/** @typedef {import("node:test").TestContext} TestContext */

/** The flags that make a server serve the built site, on loopback only. */
export const SERVER_FLAGS = ["--listen", "127.0.0.1:0", "--site", SITE];

/**
 * An arena whose two bombers cannot reach each other or hide from a bomb. So no
 * bot lays one, and the first person who does loses the round.
 */
export const TWO_CELLS = [
  "time = 9999",
  "range = 9",
  "#########",
  "#P  #  P#",
  "#########",
].join("\n");

/**
 * A folder that lasts until `test` ends.
 * @param {TestContext} test
 */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "laberinto-test-"));
  test.after(() => rmSync(folder, { recursive: true, maxRetries: 10 }));
  return folder;
}

/**
 * Runs the program until `test` ends, with a home folder of its own. It finds
 * no sound device.
 * @param {TestContext} test
 * @param {string[]} words Its arguments.
 * @param {Record<string, string>} variables More of its environment.
 */
export function launch(test, words, variables = {}) {
  const stop = async () => {
    child.kill("SIGKILL");
    await ended;
  };
  test.after(stop);
  const home = scratch(test);
  const env = {
    HOME: home,
    LANG: "en_GB.UTF-8",
    LABERINTO_DATA_DIR: home,
    PULSE_SERVER: `unix:${join(home, "absent")}`,
    ALSA_CARD: "absent",
    ...variables,
  };
  const child = spawn(PROGRAM, words, { env, cwd: home });
  const ended = once(child, "close");
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    home,
    stop,
    /** Waits for the next line that it prints. */
    async readLine() {
      const { value, done } = await lines.next();
      assert.ok(!done, `the program has ended: ${errors}`);
      return value;
    },
    /** Fails if it has ended. */
    assertRunning() {
      assert.equal(child.exitCode ?? child.signalCode, null, errors);
    },
  };
}

/**
 * Runs `laberinto serve` until `test` ends. A browser trusts its `url` as it
 * does HTTPS. Its `address` is like one on a home network.
 * @param {TestContext} test
 */
export async function serve(test) {
  const { readLine, stop } = launch(test, ["serve", ...SERVER_FLAGS]);
  const url = await readLine();
  return { url, address: url.replace("127.0.0.1", HOST), stop };
}
