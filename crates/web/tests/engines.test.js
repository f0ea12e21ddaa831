// The site in the other two engines: Firefox's Gecko, and WebKitGTK.

import assert from "node:assert/strict";
import { test } from "node:test";
import { By, Key } from "selenium-webdriver";
import { DrivenTab } from "./support/driven.js";
import { ENGINES, start } from "./support/engines.js";
import { Hosting, release } from "./support/hosting.js";
import { serve } from "./support/program.js";
import { checkReplayFixtures } from "./support/replays.js";
import { SOME_POINTS } from "./support/visit.js";

/** A driver that hangs fails its tests after this many milliseconds. */
const ENGINE_TIMEOUT = 900_000;

for (const [name, engine] of Object.entries(ENGINES)) {
  test(name, { timeout: ENGINE_TIMEOUT }, async (t) => {
    const tab = new DrivenTab(await start(t, engine));

    await t.test("the first visit has no notice about Safari", async () => {
      await tab.go("?lang=en");
      assert.doesNotMatch(await tab.writings(), /Safari/);
    });

    await t.test("the web font loads", async () => {
      await tab.go("?lang=en");
      const status = await tab.evaluate(async () => {
        const [face] = await document.fonts.load("18px Laberinto");
        return face.status;
      });
      assert.equal(status, "loaded");
    });

    await t.test("a game's score and name outlast a reload", async () => {
      await tab.go("?game=pacman&seed=1&lang=en");
      await tab.press(Key.RETURN);
      await tab.hold(Key.ARROW_LEFT, async () => {
        await tab.sees(SOME_POINTS);
        assert.ok((await tab.evaluate(countColours)) > 8);
        await tab.reaches("Your name");
      });
      await tab.press("Mq Inéss", Key.BACK_SPACE);
      await tab.sees(/^Mq Inés$/m);
      await tab.press(Key.RETURN);
      await tab.reaches("Pac-Man");
      const best = /^Best: [1-9][\d,]* · Mq Inés$/m;
      await tab.sees(best);
      const before = (await tab.writings()).match(best)?.[0];
      await tab.driver.navigate().refresh();
      await tab.sees(best);
      assert.equal((await tab.writings()).match(best)?.[0], before);
    });

    await t.test("a battle keeps the focus until it is paused", async () => {
      const focus = () => tab.evaluate(() => document.activeElement?.id);
      const shiftTab = () => tab.hold(Key.SHIFT, () => tab.press(Key.TAB));
      await tab.go("?game=bomberman&mode=battle&lang=en");
      await tab.press(Key.RETURN, Key.TAB);
      await tab.sees(/Remove the second player/);
      await tab.press(Key.RETURN);
      await tab.reaches("Playing");
      await tab.evaluate(() => {
        addEventListener("focusout", () => (document.body.id = "lost"));
      });
      await tab.press(Key.TAB, "'/", Key.BACK_SPACE, Key.PAGE_DOWN, Key.F6);
      await shiftTab();
      await tab.press(Key.ESCAPE);
      await tab.reaches("Paused");
      assert.equal(await tab.evaluate(() => document.body.id), "");
      await shiftTab();
      await tab.until(focus, /^(fullscreen|download)$/);
    });

    await t.test("every replay fixture ends as it does natively", async () => {
      await tab.go("?lang=en");
      await checkReplayFixtures((script, texts) => tab.evaluate(script, texts));
    });

    await t.test("after a visit, it plays with no server", async (t) => {
      const hosting = await Hosting.start(t, "no-store");
      const address = hosting.publish(release("1"));
      await tab.go("?lang=en", address);
      const worker = () => navigator.serviceWorker.controller?.state;
      await tab.until(() => tab.evaluate(worker), /^activated$/);
      hosting.stop();
      await tab.go("?game=pacman&seed=1&lang=en", address);
      await tab.press(Key.RETURN);
      await tab.hold(Key.ARROW_LEFT, () => tab.sees(SOME_POINTS));
    });

    await t.test("it hosts a room, also after a reload", async (t) => {
      const { url } = await serve(t);
      await tab.go("?game=bomberman&mode=battle&lang=en", url);
      await tab.press(Key.RETURN);
      await tab.sees(/^Play online$/m);
      await tab.press(Key.ARROW_UP, Key.ARROW_UP, Key.RETURN);
      await tab.reaches("Online room");
      await tab.driver.navigate().refresh();
      await tab.sees(/^Start$/m);
      await tab.press(Key.RETURN);
      await tab.reaches("Playing");
    });

    await t.test("in a small window, the board follows its card", async () => {
      await tab.driver.manage().window().setRect({ width: 600, height: 600 });
      await tab.go("?game=bomberman&seed=7&lang=en");
      const play = By.xpath("//*[@id='sheet']//button[contains(., 'Play')]");
      await tab.until(() => tab.evaluate(textOf, "sheet"), /Play/);
      await tab.driver.findElement(play).click();
      await tab.until(() => tab.evaluate(textOf, "bar"), /Skip/);
      await tab.driver.findElement(By.css("#bar button")).click();
      await tab.until(() => tab.evaluate(textOf, "panel"), /Score/);
      await tab.until(() => tab.evaluate(isPictureShown), /true/);
    });
  });
}

/**
 * The text of the element with this `id`. This runs in the page.
 * @param {string} id
 */
function textOf(id) {
  return document.getElementById(id)?.textContent;
}

/** Whether no style hides the picture. This runs in the page. */
function isPictureShown() {
  const options = { opacityProperty: true, visibilityProperty: true };
  return document.getElementById("picture")?.checkVisibility(options);
}

/** How many colours the picture has. This runs in the page. */
function countColours() {
  const picture = /** @type {HTMLCanvasElement} */ (
    document.getElementById("picture")
  );
  const { width, height } = picture;
  const image = picture.getContext("2d")?.getImageData(0, 0, width, height);
  return new Set(new Uint32Array(image?.data.buffer ?? [])).size;
}
