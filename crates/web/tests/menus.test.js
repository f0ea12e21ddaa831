// The menus of a small screen, worked by fingers and by the phone's keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fingersOn, losePacMan } from "./support/fingers.js";
import { visitByPhone } from "./support/phone.js";
import { visit } from "./support/visit.js";

test("a name is typed with the phone's keyboard, and stays text", async (t) => {
  const phone = await visitByPhone(t, "", { locale: "es" });
  const { tab, page, tap, reaches } = phone;
  await tap("pacman");
  await losePacMan(phone);
  await reaches("name");
  const field = page.getByRole("textbox", { name: "Tu nombre" });
  await field.tap();
  // Android's keyboard names no keys, and composes each word as a whole.
  const session = await page.context().newCDPSession(page);
  const caret = { selectionStart: 3, selectionEnd: 3 };
  await session.send("Input.imeSetComposition", { text: "Ina", ...caret });
  await tab.sees(/^3 \/ 12$/m);
  await session.send("Input.insertText", { text: "Iné" });
  await page.keyboard.type("s <b>hm</b> García");
  await tab.until(() => field.inputValue(), /^Inés <b>hm<\/$/);
  await tab.press("Backspace", "Backspace", "Enter");
  await page.locator("#sheet").getByText("· Inés <b>hm").waitFor();
  assert.equal(await page.locator("#sheet b").count(), 0);
  assert.doesNotMatch(await page.innerText("#sheet"), /Enter/);
});

test("a tap acts on release, and a miss can be slid away from", async (t) => {
  const phone = await visitByPhone(t);
  const { at, touch } = await fingersOn(phone);
  const options = "#bar button:last-child";
  await touch("touchStart", await at(options));
  await touch("touchMove", await at(options, 0, -90));
  await touch("touchEnd");
  await touch("touchStart", await at(options));
  assert.equal(await phone.page.title(), "Laberinto");
  await touch("touchEnd");
  await phone.reaches("options");
});

test("the manual's pages follow a swipe, and a long one scrolls", async (t) => {
  const phone = await visitByPhone(t, "?game=bomberman");
  const { tab, page, tap } = phone;
  const { touch } = await fingersOn(phone);
  /** @type {(x: number, right: number, down: number) => Promise<void>} */
  const swipe = async (x, right, down) => {
    await touch("touchStart", { x, y: 300 });
    for (const part of [0.3, 0.6, 1]) {
      await touch("touchMove", { x: x + right * part, y: 300 + down * part });
    }
    await touch("touchEnd");
  };
  const scrolled = () => page.$eval("#sheet", (sheet) => sheet.scrollTop);
  await tap("manual");
  await swipe(150, -120, 10);
  await tab.sees(/← 2 \//);
  await swipe(220, 120, 10);
  await tab.sees(/← 1 \//);
  await swipe(220, 40, -200);
  await tab.until(scrolled, /^[1-9]/);
  assert.match(await tab.writings(), /← 1 \//);
  await page.waitForSelector("#sheet.has-more");
});

test("a finger drags a slider, which has a name", async (t) => {
  const phone = await visitByPhone(t);
  const { at, touch } = await fingersOn(phone);
  await phone.tap("options");
  const music = 'input[aria-label="Music"]';
  await touch("touchStart", await at(music, 60));
  for (const right of [40, 20, 0]) {
    await touch("touchMove", await at(music, right));
  }
  await touch("touchEnd");
  await phone.tab.sees(/^Music\n50%$/m);
  // The speed stops at its lowest value, and so must its slider.
  const speed = phone.page.getByRole("slider", { name: "Game speed" });
  for (let tries = 0; tries < 2; tries += 1) {
    await speed.fill("0");
    await phone.tab.until(() => speed.inputValue(), /^5$/);
  }
});

test("a finger that scrolls over a slider leaves it alone", async (t) => {
  const phone = await visitByPhone(t);
  const { at, touch } = await fingersOn(phone);
  await phone.tap("options");
  const { x, y } = await at('input[aria-label="Effects"]', -50);
  await touch("touchStart", { x, y });
  for (const up of [20, 60, 120]) await touch("touchMove", { x, y: y - up });
  await touch("touchEnd");
  const scrolled = () => phone.page.$eval("#sheet", (all) => all.scrollTop);
  await phone.tab.until(scrolled, /^[1-9]/);
  await phone.tab.frames(30);
  assert.match(await phone.tab.writings(), /^Effects\n100%$/m);
  await touch("touchStart", await at('input[aria-label="Effects"]'));
  await touch("touchEnd");
  await phone.tab.sees(/^Effects\n50%$/m);
});

test("Play stands out, and a start page's tabs stay in place", async (t) => {
  const viewport = { width: 390, height: 844 };
  const options = { viewport, deviceScaleFactor: 2 };
  const { page, tap } = await visitByPhone(t, "?game=bomberman", options);
  /** @type {(selector: string, name: string) => Promise<string[]>} */
  const styles = (selector, name) =>
    page.$$eval(
      selector,
      (all, own) =>
        all.map((one) => getComputedStyle(one).getPropertyValue(own)),
      name,
    );
  const tabs = await page.locator(".tabs").boundingBox();
  await tap("manual", "hint-back", "bomberman.battle");
  assert.deepEqual(await page.locator(".tabs").boundingBox(), tabs);
  const buttons = ".list > .button, #bar > .button";
  const [play, ...others] = await styles(buttons, "background");
  assert.equal(new Set(others).size, 1);
  assert.notEqual(play, others[0]);
  // This display enlarges the painting, so blending would blur it.
  assert.deepEqual(await styles(".picture", "image-rendering"), ["pixelated"]);
  await tap("play-mode");
  assert.deepEqual(await styles("#bar .chosen", "background"), [play]);
});

test("a screen reader finds each thing once", async (t) => {
  const phone = await visitByPhone(t, "?game=tomjerry");
  const tree = await phone.page.locator("main").ariaSnapshot();
  assert.equal(tree.match(/Practice/g)?.length, 1, tree);
  assert.doesNotMatch(tree, /textbox/);
});

test("a menu has no pad, and can be zoomed until a game begins", async (t) => {
  const phone = await visitByPhone(t);
  const { touch } = await fingersOn(phone);
  assert.equal(await phone.page.isVisible("#cross"), false);
  /** @param {number} apart */
  const two = (apart) => [-apart, apart].map((y) => ({ x: 180, y: 250 + y }));
  await touch("touchStart", ...two(20));
  for (const apart of [50, 90, 140]) await touch("touchMove", ...two(apart));
  await touch("touchEnd");
  await phone.page.waitForFunction(() => Number(visualViewport?.scale) > 1.5);
  await phone.tab.press("Enter", "Enter");
  await phone.page.waitForFunction(() => visualViewport?.scale === 1);
});

test("a small window has the same menus, worked by keys", async (t) => {
  const tab = await visit(t, "?game=tomjerry");
  const chosen = () => tab.page.locator("#sheet .chosen").textContent();
  assert.equal(await tab.page.isVisible("#sheet"), false);
  await tab.page.setViewportSize({ width: 500, height: 380 });
  await tab.press("ArrowDown");
  await tab.until(chosen, /^Practice$/);
  await tab.page.getByText("EnterAccept").waitFor();
  await tab.page.setViewportSize({ width: 1280, height: 760 });
  await tab.page.waitForSelector("#sheet", { state: "hidden" });
  await tab.press("Enter");
  await tab.reaches("Playing");
});
