// Getting a phone from a start page into play.

/** @typedef {import("./phone.js").Phone} Phone */

/**
 * Starts the game of the start page that is open, through any lobby, map or
 * opening.
 * @param {Phone} phone
 */
export async function start({ page, tab }) {
  while ((await page.getAttribute("#cabinet", "data-view")) !== "play") {
    await tab.press("Enter");
    await tab.frames(4);
  }
  // The key has hidden the pad, and a touch brings it back.
  await page.touchscreen.tap(1, 1);
  await page.waitForSelector("#cross");
}

/**
 * Waits for the cards and signs before play to end.
 * @param {Phone} phone
 */
export async function waitForPlay({ page, tab }) {
  const isClear = ":has(#news:empty):has(#card:empty)";
  await page.waitForSelector(`[data-view=play]${isClear}`);
  await tab.frames(30);
}
