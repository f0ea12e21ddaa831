// Measures the text and the targets that a page shows, in CSS pixels.

import assert from "node:assert/strict";

/** The two small screens on which everything must be readable. */
export const SMALL_SCREENS = [
  { width: 360, height: 560 },
  { width: 667, height: 331 },
];

/** The smallest text, as the size of an ordinary font. */
const MIN_TEXT = 14;
/** The smallest width and height of a target. */
const MIN_TARGET = 44;

/**
 * Fails unless the page has text and targets, and all of them are large enough,
 * whole and within reach.
 * @param {import("playwright-core").Page} page
 * @param {string} name What the page shows, for the message.
 */
export async function assertReadable(page, name) {
  await page.evaluate(() => document.fonts.ready);
  const texts = await page.evaluate(measureTexts);
  const targets = await page.evaluate(measureTargets);
  assert.ok(texts.length > 0 && targets.length > 0, `${name} shows nothing`);
  const faults = [
    ...texts.filter(({ size, isCut }) => size < MIN_TEXT || isCut),
    ...targets.filter(
      ({ width, height, isReachable, name }) =>
        Math.min(width, height) < MIN_TARGET || !isReachable || !name,
    ),
  ];
  assert.deepEqual(faults, [], `${name}: ${JSON.stringify(faults)}`);
}

/**
 * Fails unless all of the element that matches `selector` is seen with no
 * scrolling.
 * @param {import("playwright-core").Page} page
 * @param {string} selector
 * @param {string} name What the page shows, for the message.
 */
export async function assertInView(page, selector, name) {
  const part = await page.locator(`#sheet ${selector}`).last().boundingBox();
  const sheet = await page.locator("#sheet").boundingBox();
  assert.ok(part && sheet, `${name} has no ${selector}`);
  const margins = [
    part.x - sheet.x,
    part.y - sheet.y,
    sheet.x + sheet.width - part.x - part.width,
    sheet.y + sheet.height - part.y - part.height,
  ];
  assert.ok(Math.min(...margins) > -1, `${name}: ${selector} is cut off`);
}

/**
 * Runs in the page. A font can have a large size and small letters, so the size
 * is also worked out from its capitals, which are usually 0.7 of it.
 */
function measureTexts() {
  const brush = new OffscreenCanvas(1, 1).getContext("2d");
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (brush && walker.nextNode()) {
    const { parentElement: parent, textContent: text } = walker.currentNode;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const box = range.getBoundingClientRect();
    if (!parent || !text?.trim() || box.width === 0) continue;
    const { fontSize, fontFamily, clipPath } = getComputedStyle(parent);
    // This text is only for screen readers.
    if (clipPath !== "none") continue;
    brush.font = `${fontSize} ${fontFamily}`;
    const capitals = brush.measureText("H").actualBoundingBoxAscent;
    const plate = parent.closest("button, .card, .setting") ?? document.body;
    const { left, right } = plate.getBoundingClientRect();
    // A word that takes two lines has been broken in the middle. Only a link
    // may break anywhere.
    const isLink = parent.matches(".link");
    const words = isLink ? [] : [...text.matchAll(/\p{L}+|\d+/gu)];
    const isBroken = words.some(({ index, 0: word }) => {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      return new Set([...range.getClientRects()].map(({ y }) => y)).size > 1;
    });
    texts.push({
      text,
      size: Math.min(parseFloat(fontSize), capitals / 0.7),
      isCut: isBroken || box.left < left - 0.5 || box.right > right + 0.5,
    });
  }
  return texts;
}

/**
 * Runs in the page. A target is within reach if, once it has been scrolled to,
 * all of it is on the screen and a finger on its middle lands on it.
 */
function measureTargets() {
  const scrolled = [...document.querySelectorAll("#sheet, .aside, .strip")];
  const places = scrolled.map((part) => [part.scrollLeft, part.scrollTop]);
  const targets = [...document.querySelectorAll("button, input, [role=button]")]
    .filter((part) => part.checkVisibility({ opacityProperty: true }))
    .map((part) => {
      part.scrollIntoView({ block: "center", inline: "center" });
      const { x, y, width, height } = part.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      const isOnScreen =
        Math.min(x, y, innerWidth - x - width, innerHeight - y - height) > -0.5;
      const isReached = part.contains(hit) || Boolean(hit?.closest("#notice"));
      const name = part.getAttribute("aria-label") ?? part.textContent?.trim();
      return { name, width, height, isReachable: isOnScreen && isReached };
    });
  scrolled.forEach((part, index) => {
    [part.scrollLeft, part.scrollTop] = places[index];
  });
  return targets;
}
