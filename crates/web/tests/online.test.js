// Rooms that a page opens or enters on `laberinto serve`.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Hosting, release, stored } from "./support/hosting.js";
import { visitByPhone } from "./support/phone.js";
import { PlainTab } from "./support/plain.js";
import { TWO_CELLS, scratch, serve } from "./support/program.js";
import { startSecureProxy } from "./support/proxy.js";
import { lastBattleOn, verifyNatively } from "./support/replays.js";
import { visit } from "./support/visit.js";

/** The start page of a battle for two. */
const DUEL = "?game=bomberman&mode=battle&players=2&wins=1";

/**
 * Opens a room on a phone, and returns the phone and the room's code.
 * @param {import("node:test").TestContext} t
 * @param {Parameters<typeof visit>[2]} options
 */
async function hostByPhone(t, options) {
  const phone = await visitByPhone(t, `${DUEL}&lang=en`, options);
  await phone.tab.drop("cells.lay", TWO_CELLS);
  await phone.tap("online.play");
  await phone.reaches("online");
  const code = new URL(phone.page.url()).searchParams.get("room") ?? "";
  assert.equal(phone.page.url(), `${phone.tab.address}?room=${code}&lang=en`);
  return { ...phone, code };
}

/** Runs in the page: makes the browser refuse a tab's own storage. */
function blockSessionStorage() {
  Object.defineProperty(window, "sessionStorage", {
    get() {
      throw new DOMException("blocked", "SecurityError");
    },
  });
}

/** Runs in the page: asks it what a new release's worker would. */
function askToReload() {
  const { port1, port2 } = new MessageChannel();
  const question = new MessageEvent("message", { ports: [port2] });
  navigator.serviceWorker.dispatchEvent(question);
  return new Promise((resolve) => (port1.onmessage = (it) => resolve(it.data)));
}

/** Runs in the page: adds a mark for each message that it sends unseen. */
function markUnseenMessages() {
  const { send } = WebSocket.prototype;
  /** @param {Uint8Array} data */
  WebSocket.prototype.send = function (data) {
    if (document.hidden) document.body.id += "x";
    send.call(this, data);
  };
}

test("a room is joined by its code, over HTTPS in a folder", async (t) => {
  const address = await startSecureProxy(t, (await serve(t)).url);
  const serviceWorkers = /** @type {const} */ ("block");
  const options = { address, ignoreHTTPSErrors: true, serviceWorkers };
  const host = await hostByPhone(t, options);
  const before = blockSessionStorage;
  const guest = await visitByPhone(t, "?room=A7K", { ...options, before });
  await guest.tab.sees(/A room code has 7/);
  /** @param {string} code */
  const enter = async (code) => {
    await guest.tap("online.join");
    await guest.page.fill(".field", code);
    await guest.tab.press("Enter");
  };
  await enter(host.code.replace(/.$/, (last) => (last === "2" ? "3" : "2")));
  await guest.tab.sees(/No room has that code/);
  await guest.tap("hint-back");
  await enter(host.code.toLowerCase());
  await guest.reaches("online");
  await host.tab.sees(/^Player 2$/m);

  // The host is still the host after a reload, and nobody else has come.
  await host.page.reload();
  await host.button("online.settings").waitFor();
  await host.tab.sees(/Waiting for Player 2\./);
  await guest.page.goBack();
  await host.tab.sees(/Start when your friends are in/);
  await guest.reaches("arcade");
  assert.equal(guest.page.url(), address);
  // Otherwise it would try to reconnect while the servers are being stopped.
  await host.page.close();
});

test("a seat outlasts a hidden tab, and a replay its server", async (t) => {
  const { url, address, stop } = await serve(t);
  const host = await hostByPhone(t, { address });
  await host.page.evaluate(() => {
    document.oncopy = () => (document.body.id = String(getSelection()));
  });
  await host.page.tap("#share");
  await host.tab.sees(/The link was copied/);
  const copied = await host.page.getAttribute("body", "id");
  assert.equal(copied, `${address}?room=${host.code}`);
  const guest = await (await PlainTab.open(t, url)).go(`?room=${host.code}`);
  await guest.reaches("Online room");
  assert.equal(await guest.page.evaluate(askToReload), false);
  await guest.press("Enter");
  await host.tab.sees(/Everybody is ready/);
  await host.tap("online.start");
  await guest.reaches("Playing");
  await host.seesClockRun();

  /**
   * Takes a `step`, and waits for a new line about it in the host's feed.
   * @param {RegExp} line
   * @param {() => Promise<unknown>} step
   */
  const announces = async (line, step) => {
    const old = host.page.locator("#feed", { hasText: line });
    await old.waitFor({ state: "hidden" });
    await Promise.all([host.tab.sees(line), step()]);
  };
  await guest.page.evaluate(markUnseenMessages);
  await announces(/The CPU plays for Player 2/, () => PlainTab.open(t, url));
  await guest.finds(() => document.body.id.startsWith("xxx"));
  await announces(/Player 2 is back/, () => guest.show());

  // The marks also show that the browser has not loaded the page again.
  const elsewhere = `${url}healthz`;
  await announces(/The CPU plays for/, () => guest.page.goto(elsewhere));
  await announces(/Player 2 is back/, () => guest.back());
  await guest.finds(() => document.body.id.startsWith("xxx"));

  await stop();
  await host.tab.sees(/The connection was lost/);
  await host.tab.hurryStopwatch();
  await host.reaches("online.over");
  await host.tab.sees(/does not answer any more[^]*replay\swas\ssaved/);
  const path = join(scratch(t), "kept.replay");
  writeFileSync(path, await lastBattleOn(host.tab));
  assert.ok(JSON.parse(verifyNatively(path)).tick > 0);
  const faults = host.tab.faults.splice(0);
  assert.ok(faults.every((fault) => /WebSocket connection/.test(fault)));
});

test("the worker never stores whether the server has rooms", async (t) => {
  const hosting = await Hosting.start(t);
  const address = hosting.publish(release("1"));
  const tab = await visit(t, "", { address });
  await stored(tab);
  hosting.publish(new Map([["online.json", Buffer.from('{"rooms":true}')]]));
  await (await tab.go()).sees(/^Join online$/m);
});
