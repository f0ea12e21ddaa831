// The desktop program's real window on a private X server, worked by real keys
// and read from its pixels.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { startDisplay } from "./engines.js";
import { launch, scratch } from "./program.js";
import { ROOT } from "./site.js";

const run = promisify(execFile);

/** How long to wait for anything, in milliseconds, before giving up. */
const TIMEOUT = 120_000;
/** The size of the arcade's picture. */
const [WIDTH, HEIGHT] = [640, 360];
/** How many times the window enlarges it. */
const SCALE = 2;
const FONTS = ["small", "large"].map(readFont);

/**
 * The rows of each glyph of the arcade's font with this `name`.
 * @param {string} name
 */
function readFont(name) {
  const path = join(ROOT, `crates/views/assets/cabinet/${name}.font`);
  const blocks = readFileSync(path, "utf8").split("\nglyphs ").slice(1);
  const glyphs = blocks.flatMap((block) => {
    const [letters, ...lines] = block.split("\n\n")[0].trim().split("\n");
    const rows = lines.map((line) => line.split(/ +/));
    return [...letters.replace("␣", " ")].map((letter, index) => ({
      letter,
      rows: rows.map((row) => row[index]),
    }));
  });
  return new Map(glyphs.map(({ letter, rows }) => [letter, rows]));
}

/**
 * The pixels that `text` inks in `font`, as offsets within the picture, and the
 * pixels among them that it leaves alone.
 * @param {string} text
 * @param {Map<string, string[]>} font
 */
function stencil(text, font) {
  const glyphs = [...text].map((letter) => font.get(letter) ?? []);
  const pixels = glyphs[0].flatMap((_, y) => {
    const row = glyphs.map((rows) => rows[y]).join(".");
    return [...row].map((mark, x) => ({ at: y * WIDTH + x, mark }));
  });
  const where = (/** @type {boolean} */ isInk) =>
    pixels.filter(({ mark }) => (mark !== ".") === isInk).map(({ at }) => at);
  return { ink: where(true), paper: where(false) };
}

export class Desktop {
  #program;
  #display;
  /** The folder in which the X server keeps its screen as a file. */
  #folder;
  /** The window's id. */
  #window = "";

  /**
   * @param {ReturnType<typeof launch>} program
   * @param {string} display
   * @param {string} folder
   */
  constructor(program, display, folder) {
    this.#program = program;
    this.#display = display;
    this.#folder = folder;
  }

  /**
   * Runs the program until `test` ends, and gives its window the focus.
   * @param {import("node:test").TestContext} test
   * @param {string[]} words Its arguments.
   * @param {string} text Something that its first screen shows.
   */
  static async open(test, words, text) {
    const folder = scratch(test);
    const defer = (/** @type {() => unknown} */ stop) => test.after(stop);
    const DISPLAY = await startDisplay(defer, "-fbdir", folder);
    const program = launch(test, words, { DISPLAY });
    const desktop = new Desktop(program, DISPLAY, folder);
    const id = await desktop.until("itself", () =>
      desktop.#xdotool("search --onlyvisible --name Laberinto").catch(() => ""),
    );
    desktop.#window = id;
    const size = `${WIDTH * SCALE} ${HEIGHT * SCALE}`;
    await desktop.#xdotool(`windowmove ${id} 0 0 windowsize ${id} ${size}`);
    await desktop.sees(text);
    await desktop.#xdotool(`windowfocus --sync ${id}`);
    return desktop;
  }

  /** The folder of its saved data. */
  get home() {
    return this.#program.home;
  }

  /**
   * Waits until `look` gives something, and returns that.
   * @template Found
   * @param {string} what
   * @param {() => Found | Promise<Found>} look
   */
  async until(what, look) {
    const deadline = Date.now() + TIMEOUT;
    for (;;) {
      const found = await look();
      if (found) return found;
      this.#program.assertRunning();
      assert.ok(Date.now() < deadline, `the window never showed ${what}`);
      await delay(100);
    }
  }

  /**
   * Waits for the window's title to start with `place`.
   * @param {string} place
   */
  reaches(place) {
    const title = () => this.#xdotool(`getwindowname ${this.#window}`);
    return this.until(place, async () => (await title()).startsWith(place));
  }

  /**
   * Waits until the picture has `text` on one line, in one of its fonts.
   * @param {string} text
   */
  sees(text) {
    const stencils = FONTS.map((font) => stencil(text, font));
    return this.until(text, () => {
      const pixels = this.picture();
      return stencils.some(({ ink, paper }) =>
        pixels.some((_, corner) => {
          const pen = pixels[corner + ink[0]];
          /** @param {number} at */
          const isInk = (at) => pixels[corner + at] === pen;
          return !isInk(paper[0]) && ink.every(isInk) && !paper.some(isInk);
        }),
      );
    });
  }

  /**
   * Presses each of `keys` in turn, by their X names.
   * @param {string[]} keys
   */
  press(...keys) {
    return this.#xdotool(`key ${keys.join(" ")}`);
  }

  /**
   * Holds `key` down until `wait` is over.
   * @param {string} key
   * @param {() => Promise<unknown>} wait
   */
  async hold(key, wait) {
    await this.#xdotool(`keydown ${key}`);
    await wait();
    await this.#xdotool(`keyup ${key}`);
  }

  /** The colour of each pixel of the arcade's picture, row by row. */
  picture() {
    // The file is an XWD image: a header, a table of colours and the pixels.
    const file = this.#screenshot();
    const start = file.readUInt32BE(0) + 12 * file.readUInt32BE(76);
    const rowBytes = file.readUInt32BE(48);
    return new Uint32Array(WIDTH * HEIGHT).map((_, at) => {
      const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
      return file.readUIntLE(start + SCALE * (y * rowBytes + 4 * x), 3);
    });
  }

  /** Waits for a screenshot with a QR code, and returns the code's text. */
  scan() {
    const path = join(this.#folder, "screenshot.xwd");
    return this.until("a QR code", () => {
      writeFileSync(path, this.#screenshot());
      return readQrCode(path).catch((error) => {
        // With this status, zbarimg says that the picture has no code.
        if (error.code !== 4) throw error;
        return "";
      });
    });
  }

  /** The whole screen, as the X server has it now. */
  #screenshot() {
    return readFileSync(join(this.#folder, "Xvfb_screen0"));
  }

  /**
   * Runs xdotool, and returns what it prints.
   * @param {string} command
   */
  async #xdotool(command) {
    const { PATH } = process.env;
    const env = { PATH, DISPLAY: this.#display, LANG: "C.UTF-8" };
    const options = { env, timeout: TIMEOUT };
    return (await run("xdotool", command.split(" "), options)).stdout.trim();
  }
}

/**
 * The text of the QR code in the picture at `path`.
 * @param {string} path
 */
export async function readQrCode(path) {
  const flags = "--quiet --raw --nodbus -Sdisable -Sqrcode.enable".split(" ");
  return (await run("zbarimg", [...flags, path])).stdout.trim();
}
