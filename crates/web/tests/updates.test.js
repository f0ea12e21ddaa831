// How a new release replaces the stored one. The server tells browsers to keep
// every file for a year.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { Hosting, release, releasesOn, stored } from "./support/hosting.js";
import { browser } from "./support/site.js";
import { visit } from "./support/visit.js";

/** @typedef {import("./support/visit.js").Tab} Tab */

// Chromium looks for no update until it has finished starting, which it judges
// by a page falling idle. With only a game open, that takes it a minute.
before(async () => {
  const hosting = await Hosting.start();
  const files = ["index.html", "idle.js"];
  const empty = new Map(files.map((name) => [name, Buffer.from(" ")]));
  const page = await browser.newPage();
  await page.goto(hosting.publish(empty));
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("idle.js");
    await (await navigator.serviceWorker.ready).update();
  });
  await page.close();
  hosting.stop();
});

/**
 * A tab that has stored release 1, and its server.
 * @param {import("node:test").TestContext} t
 */
async function visitFirstRelease(t) {
  const hosting = await Hosting.start(t);
  const tab = await visit(t, "", { address: hosting.publish(release("1")) });
  await stored(tab);
  return { hosting, tab };
}

/**
 * Waits until `tab` runs the release called `name`, and none of another.
 * @param {Tab} tab
 * @param {string} name
 */
async function runs(tab, name) {
  await tab.page.waitForFunction(
    (name) => document.body?.dataset.release === `release-${name}`,
    name,
  );
  await tab.sees(/./);
  assert.equal(await releasesOn(tab), `${name} ${name} ${name}`);
}

/**
 * Comes back to `tab`, which makes it look for a release. Returns the state in
 * which the new worker ends: `installed`, or `redundant` if it gave up.
 * @param {Tab} tab
 */
function findRelease({ page }) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const state = new Promise((resolve) => {
      registration.onupdatefound = () => {
        const worker = registration.installing;
        worker?.addEventListener("statechange", () => resolve(worker.state));
      };
    });
    document.dispatchEvent(new Event("visibilitychange"));
    return state;
  });
}

test("a tab that is only reloaded gets the whole new release", async (t) => {
  const { hosting, tab } = await visitFirstRelease(t);
  hosting.publish(release("2"));
  await tab.page.reload({ waitUntil: "commit" });
  await runs(tab, "2");
  const names = await tab.page.evaluate(() => caches.keys());
  assert.deepEqual(names, [`laberinto ${tab.address} release-2`]);
  hosting.stop();
  await runs(await tab.go(), "2");
});

test("a release waits for a game, also one in another tab", async (t) => {
  const { hosting, tab } = await visitFirstRelease(t);
  const playing = await tab.another("?game=pacman&mode=arcade");
  await playing.score();
  await playing.press("p");
  hosting.publish(release("2"));
  assert.equal(await findRelease(tab), "installed");
  await tab.go();
  // The idle tab offers the release on loading, and every two seconds.
  await delay(3000);
  await runs(tab, "1");
  await runs(playing, "1");
  await playing.reaches("Paused");

  await playing.press("q");
  await runs(playing, "2");
  await runs(tab, "2");
  await playing.sees(/^Continue$/m);
});

test("a half-uploaded release is refused until it is whole", async (t) => {
  const { hosting, tab } = await visitFirstRelease(t);
  const half = release("2");
  half.delete("page.css");
  hosting.publish(half);
  assert.equal(await findRelease(tab), "redundant");
  await runs(await tab.go(), "1");
  assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
  await tab.page.evaluate(async () => {
    // The attempt that this load began must be over before the upload goes on.
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise(requestAnimationFrame);
  });

  hosting.publish(release("2"));
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await runs(tab, "2");
});

test("a page that its room has not let in is replaced too", async (t) => {
  const { hosting, tab } = await visitFirstRelease(t);
  // This server has no socket, so it lets in nobody, as a newer one would not.
  const rooms = Buffer.from('{"rooms":true}');
  hosting.publish(new Map([["online.json", rooms]]));
  await tab.go("?room=A7K2M9Q");
  await tab.reaches("Disconnected");
  hosting.publish(release("2").set("online.json", rooms));
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await runs(tab, "2");
  await tab.reaches("Disconnected");
  assert.ok(tab.faults.splice(0).every((fault) => /WebSocket/.test(fault)));
});

test("a release that cannot start is replaced too", async (t) => {
  const { hosting, tab } = await visitFirstRelease(t);
  hosting.publish(release("2", { "main.js": "throw new Error('broken');" }));
  await tab.page.reload({ waitUntil: "commit" });
  await tab.page.getByText("Laberinto could not go on").waitFor();
  assert.match(tab.faults.splice(0).join(), /broken/);
  hosting.publish(release("3"));
  await tab.page.reload({ waitUntil: "commit" });
  await runs(tab, "3");
  assert.ok(tab.faults.splice(0).every((fault) => /broken/.test(fault)));
});
