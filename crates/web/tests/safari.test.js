// What the page does for Safari. Chromium only pretends to be it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./support/visit.js";

/** Makes the browser pass for Safari on a Mac. It runs in the page. */
function beSafari() {
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  Object.defineProperty(navigator, "platform", { value: "MacIntel" });
}

test("Safari is told once that it deletes the storage", async (t) => {
  for (const [locale, words] of [["en-GB", "seven"], ["es-MX", "siete"]]) {
    const tab = await visit(t, "", { before: beSafari, locale });
    await tab.sees(new RegExp(`Safari .* ${words}`));
    await tab.shot(`safari-${locale}`);
    await tab.go();
    assert.doesNotMatch(await tab.writings(), /Safari/);
  }
});

test("another browser is told nothing about Safari", async (t) => {
  const tab = await visit(t, "", PHONE);
  assert.doesNotMatch(await tab.writings(), /Safari|silent/);
});

test("an old iPhone's Home Screen is told only of silent mode", async (t) => {
  const tab = await visit(t, "", PHONE);
  await tab.page.addInitScript(beSafari);
  await tab.page.addInitScript(() => {
    Object.assign(navigator, { standalone: true });
    Reflect.deleteProperty(Navigator.prototype, "audioSession");
  });
  await tab.go();
  assert.match(await tab.writings(), /silent mode/);
});

test("sound asks to be played in spite of the silent switch", async (t) => {
  const tab = await visit(t);
  const session = await tab.page.evaluateHandle(() => {
    const value = { type: "auto" };
    Object.defineProperty(navigator, "audioSession", { value });
    return value;
  });
  await tab.press("ArrowRight");
  await tab.until(() => session.evaluate(({ type }) => type), /^playback$/);
});
