// Installing the site, and playing it with no network.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { Hosting, release, releasesOn, stored } from "./support/hosting.js";
import { PlainTab } from "./support/plain.js";
import { SITE } from "./support/site.js";
import { PHONE, Tab, visit } from "./support/visit.js";

test("after one visit, any link plays with the server stopped", async (t) => {
  const hosting = await Hosting.start(t, "no-store");
  const address = hosting.publish(release("1"));
  const first = await visit(t, "", { ...PHONE, address });
  await stored(first);
  hosting.stop();
  const tab = await first.another("index.html?lang=es");
  await first.page.close();
  await tab.go("?game=pacman&seed=1#top");
  await tab.score();
  await tab.press("q");
  await tab.go("?game=pacman");
  await tab.sees(/^Best: [1-9]/m);
  const names = readdirSync(SITE).filter((name) => name !== "worker.js");
  await tab.page.evaluate(
    (names) => Promise.all(names.map((name) => fetch(name))),
    names,
  );
});

test("the worker leaves other addresses to the server", async (t) => {
  const hosting = await Hosting.start(t, "no-store");
  const address = hosting.publish(release("1"));
  const tab = await visit(t, "", { address });
  await stored(tab);
  for (const text of ["up", "down"]) {
    hosting.publish(new Map([["health", Buffer.from(text)]]));
    const [response] = await Promise.all([
      tab.page.waitForResponse(`${address}health`),
      tab.page.evaluate(async () => (await fetch("health")).text()),
    ]);
    assert.equal(response.fromServiceWorker(), false);
    assert.equal(await response.text(), text);
  }
});

test("copies in two folders, one in the other, stay apart", async (t) => {
  const hosting = await Hosting.start(t, "no-store");
  const outer = hosting.publish(release("1"), "/");
  const inner = hosting.publish(release("2"), "/beta/");
  const first = await visit(t, "", { address: outer });
  await stored(first);
  const page = await first.page.context().newPage();
  const second = await new Tab(page, first.faults, inner).go();
  await stored(second);
  hosting.stop();
  assert.equal(await releasesOn(await first.go()), "1 1 1");
  assert.equal(await releasesOn(await second.go()), "2 2 2");
});

test("a cache that another site has deleted is filled again", async (t) => {
  const hosting = await Hosting.start(t, "no-store");
  const tab = await visit(t, "", { address: hosting.publish(release("1")) });
  await stored(tab);
  await tab.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await tab.go();
  const count = async () => {
    const [name] = await caches.keys();
    return name && (await (await caches.open(name)).keys()).length;
  };
  // Neither the worker nor `online.json` is stored.
  const all = new RegExp(`^${readdirSync(SITE).length - 2}$`);
  await tab.until(() => tab.page.evaluate(count), all);
  hosting.stop();
  assert.equal(await releasesOn(await tab.go()), "1 1 1");
});

test("Chromium finds the site installable, from its folder", async (t) => {
  const hosting = await Hosting.start(t);
  const address = hosting.publish(release("1"));
  const tab = await (await PlainTab.open(t, address)).go("?game=pacman");
  const { page, devTools: session } = tab;
  const { errors, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { id, startUrl, scope } = manifest;
  assert.deepEqual([id, startUrl, scope], [address, address, address]);
  const obstacles = async () =>
    (await session.send("Page.getInstallabilityErrors")).installabilityErrors;
  assert.deepEqual(await obstacles(), []);
  // The report is no formality: a page with no manifest fails it.
  await page.goto(`${address}icon.png`);
  assert.notDeepEqual(await obstacles(), []);
});

test("each icon has the size that the manifest gives it", async (t) => {
  const { page } = await visit(t);
  const sizes = await page.evaluate(async () => {
    const { icons } = await (await fetch("laberinto.webmanifest")).json();
    const sizes = [];
    for (const icon of icons) {
      const file = await (await fetch(icon.src)).blob();
      const { width, height } = await createImageBitmap(file);
      sizes.push(`${icon.purpose} ${icon.sizes} ${width}x${height}`);
    }
    return sizes;
  });
  assert.deepEqual(sizes, [
    "any 192x192 192x192",
    "any 512x512 512x512",
    "maskable 512x512 512x512",
  ]);
});

test("lasting storage is asked for once, when play first stops", async (t) => {
  const before = () => {
    if (!isSecureContext) return;
    const { persist } = StorageManager.prototype;
    StorageManager.prototype.persist = function () {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return persist.call(this);
    };
  };
  const address = (await Hosting.start(t)).publish(release("1"));
  const tab = await visit(t, "?game=pacman", { address, before });
  const counts = [];
  for (const [key, place] of [
    ["Enter", "Playing"],
    ["p", "Paused"],
    ["p", "Playing"],
    ["p", "Paused"],
  ]) {
    await tab.press(key);
    await tab.reaches(place);
    counts.push(await tab.page.evaluate(() => sessionStorage.asked ?? "0"));
  }
  assert.deepEqual(counts, ["0", "1", "1", "1"]);
});
