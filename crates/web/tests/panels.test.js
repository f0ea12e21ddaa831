// What each mode shows in play is readable on a small phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { start, waitForPlay } from "./support/games.js";
import { SMALL_SCREENS, assertReadable } from "./support/measure.js";
import { visitByPhone } from "./support/phone.js";

/** Each mode's link, and the controls that it has. */
const MODES = {
  pacman: ["?game=pacman", "pause cross"],
  arcade: ["?game=pacman&mode=arcade", "pause cross"],
  tomjerry: ["?game=tomjerry", "pause cross"],
  story: ["?game=bomberman", "pause cross detonate bomb"],
  adventure: ["?game=bomberman&mode=adventure", "pause cross detonate bomb"],
  battle: ["?game=bomberman&mode=battle", "pause cross detonate bomb"],
};

for (const viewport of SMALL_SCREENS) {
  for (const locale of ["en-GB", "es-MX"]) {
    const size = `${viewport.width}x${viewport.height}`;
    test(`every mode is readable in play, ${size}, ${locale}`, async (t) => {
      const phone = await visitByPhone(t, "", { viewport, locale });
      const { page, tab } = phone;
      for (const [mode, [link, controls]] of Object.entries(MODES)) {
        const name = `play-${mode}-${size}-${locale}`;
        await tab.go(`${link}&seed=1`);
        await start(phone);
        await assertReadable(page, `${name}, at its start`);
        await tab.shot(`${name}-start`);
        await waitForPlay(phone);
        await assertReadable(page, name);
        await tab.shot(name);
        const shown = await page
          .locator(".control:visible")
          .evaluateAll((parts) => parts.map(({ id }) => id).join(" "));
        assert.equal(shown, controls);
        assert.match(await page.innerText("#panel"), /\d/);
      }
    });
  }
}

for (const viewport of SMALL_SCREENS) {
  const size = `${viewport.width}x${viewport.height}`;
  test(`a battle's scoreboard is readable, ${size}`, async (t) => {
    const link = "?game=bomberman&mode=battle";
    const phone = await visitByPhone(t, link, { viewport, locale: "es-MX" });
    await phone.tab.drop("level.lay", "#########\n#P #P   #\n#########");
    await phone.tap("lobby.start");
    await waitForPlay(phone);
    await phone.page.tap("#bomb");
    await phone.page.waitForSelector("#card .list");
    await assertReadable(phone.page, `the scoreboard, ${size}`);
    await phone.tab.shot(`play-scoreboard-${size}`);
    await phone.tap("hint-continue");
    await phone.tab.sees(/^Ronda 2$/m);
  });
}

for (const viewport of SMALL_SCREENS) {
  const size = `${viewport.width}x${viewport.height}`;
  test(`a battle of eight in teams is readable, ${size}`, async (t) => {
    const rules = "teams=1,2,2,2,2,2,2,2&wins=2";
    const link = `?game=bomberman&mode=battle&stage=9&players=8&${rules}`;
    const phone = await visitByPhone(t, link, { viewport, locale: "es-MX" });
    const { page, tab } = phone;
    /** @param {string} name */
    const check = async (name) => {
      await assertReadable(page, `${name}, ${size}`);
      await tab.shot(`play-eight-${name}-${size}`);
    };
    await start(phone);
    await waitForPlay(phone);
    await check("cards");
    assert.equal(await page.locator("#store > :visible").count(), 8);
    const board = await page.locator("#picture").boundingBox();
    assert.ok(board && board.width > 330, JSON.stringify(board));
    await page.tap("#bomb");
    await tab.sees(/^Repetición$/m);
    await check("replay");
    await page.tap("#bomb");
    await tab.sees(/equipo Azul/);
    await page.waitForSelector("#card .list");
    await check("scoreboard");
    const isWhole = await page.$eval(
      "#card",
      (card) => card.scrollHeight <= card.clientHeight,
    );
    assert.ok(isWhole, "the scoreboard needs no scrolling");
  });
}
