// A level is shared in one browser profile, and its link opens in another.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sampleCode } from "./support/codes.js";
import { readQrCode } from "./support/desktop.js";
import { Hosting, release, stored } from "./support/hosting.js";
import { visitByPhone } from "./support/phone.js";
import { shotPath, visit } from "./support/visit.js";

const MAZE = `#level=${sampleCode("pacman standard")}`;
const ARENA = `#level=${sampleCode("bomberman battle")}`;

/** Runs in the page: the keys of the levels that it has stored. */
const storedLevels = () =>
  Object.keys(localStorage).filter((key) => key.includes("/levels/"));

test("a level's link and QR code open it in a second profile", async (t) => {
  const sender = await visit(t, `?mute${MAZE}`);
  await sender.reaches("Shared level");
  await sender.press("ArrowDown", "Enter");
  await sender.reaches("Share the level");
  await sender.press("Enter");
  await sender.sees(/^Copied/m);
  await sender.shot("share-level");
  const link = await readQrCode(shotPath("share-level"));
  assert.ok(link.startsWith(`${sender.address}#level=LBRNT`), link);
  await sender.press("ArrowUp", "ArrowUp");
  const [download] = await Promise.all([
    sender.page.waitForEvent("download"),
    sender.press("Enter"),
  ]);
  assert.equal(readFileSync(await download.path(), "utf8"), `${link}\n`);
  // What was copied is the link too.
  await sender.press("Escape", "Escape", "Control+v");
  await sender.sees(/“First bite” is already among/);

  const friend = await visit(t, `?lang=es${new URL(link).hash}`);
  await friend.sees(/«First bite» se agregó/);
  await friend.page.reload();
  await friend.sees(/«First bite» ya está/);
  assert.equal((await friend.page.evaluate(storedLevels)).length, 1);
  await friend.score();
});

test("an open tab follows a link offline, and keeps its game", async (t) => {
  const hosting = await Hosting.start(t, "no-store");
  const address = hosting.publish(release("1"));
  const tab = await visit(t, "", { address });
  await stored(tab);
  hosting.stop();
  await tab.page.goto("about:blank");
  await tab.go(ARENA);
  await tab.reaches("Lobby");
  await tab.page.goto(address + MAZE.slice(0, -9));
  await tab.sees(/is incomplete/);
  await tab.go("?game=tomjerry");
  await tab.press("Enter");
  await tab.reaches("Playing");
  // The second time, the address does not change at all.
  for (let time = 0; time < 2; time += 1) {
    await tab.page.evaluate((hash) => location.assign(hash), MAZE);
    await tab.reaches("Shared level");
    await tab.frames(3);
    await tab.page.evaluate(() => history.back());
    await tab.reaches("Paused · Tom & Jerry");
    await tab.frames(10);
  }
});

test("a phone sends the link with an app", async (t) => {
  const before = () => {
    navigator.share = async (data) => {
      document.body.title = data?.url ?? "";
    };
  };
  const { tab, page, tap } = await visitByPhone(t, MAZE, { before });
  await page.tap("#notice button");
  await tap("offer.share", "sharing.send");
  const link = await page.getAttribute("body", "title");
  assert.equal(link, await page.textContent(".link"));
  assert.ok(link?.startsWith(`${tab.address}#level=`));
});
