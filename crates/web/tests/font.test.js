// The font that the build makes from the arcade's large one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./support/site.js";
import { visit } from "./support/visit.js";

/** The characters that the font's source calls by a visible symbol. */
const INVISIBLE = new Map(
  Object.entries({ "␣": " ", "⍽": "\u00a0", "⌴": "\u202f", "╌": "" }),
);

/** Each character of the font's source, and the rows of its picture. */
function sourceGlyphs() {
  const path = join(ROOT, "crates/views/assets/cabinet/large.font");
  const blocks = readFileSync(path, "utf8").split(/^glyphs /m).slice(1);
  const glyphs = blocks.flatMap((block) => {
    const [names, ...lines] = block.split("\n").slice(0, 19);
    return [...names].map((name, index) => ({
      character: INVISIBLE.get(name) ?? name,
      rows: lines.map((line) => line.split(" ")[index]),
    }));
  });
  // A browser shows a soft hyphen only at the end of a line.
  return glyphs.filter((glyph) => glyph.character);
}

test("at 18px, every glyph has exactly its pixels and its width", async (t) => {
  const tab = await visit(t);
  const glyphs = sourceGlyphs();
  assert.ok(glyphs.length > 100);
  const drawn = await tab.page.evaluate(async (glyphs) => {
    await document.fonts.load("18px Laberinto");
    return glyphs.map(({ character }) => {
      const context = new OffscreenCanvas(40, 18).getContext("2d");
      if (!context) throw new Error("there is no canvas");
      context.font = "bold 18px Laberinto";
      context.fillText(character, 0, 15);
      const width = context.measureText(character).width - 1;
      const rows = Array.from({ length: 18 }, (_, y) => {
        const { data } = context.getImageData(0, y, width, 1);
        const opacities = [...data].filter((_, index) => index % 4 === 3);
        return opacities.map((one) => ({ 0: ".", 255: "w" })[one] ?? "?");
      });
      return { character, rows: rows.map((row) => row.join("")) };
    });
  }, glyphs);
  assert.deepEqual(drawn, glyphs);
});

test("the toolbar's labels are text, and fit in both languages", async (t) => {
  const viewport = { width: 920, height: 560 };
  const tab = await visit(t, "", { viewport });
  for (const [code, label] of [["en", "Open a file"], ["es", "Abrir un"]]) {
    await tab.go(`?lang=${code}`);
    await tab.page.locator("#open").getByText(label).waitFor();
    await tab.page.evaluate(() => document.fonts.ready);
    await tab.shot(`toolbar-${code}`);
    const last = await tab.page.locator("#fullscreen").boundingBox();
    assert.ok(last && last.x + last.width <= viewport.width);
  }
});
