// A tab that Playwright does not manage, driven by DevTools commands alone.
//
// Playwright's own tabs are private, are never hidden, and count each of its
// scripts as a press by the player. This one has none of those differences from
// a player's tab. Such tabs share one profile, so give each test its own host.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { browser } from "./site.js";
import { PHONE, Tab } from "./visit.js";

const root = await browser.newBrowserCDPSession();
/** Emits each reply and event, named by its session and its id or method. */
const messages = new EventEmitter();
root.on("Target.receivedMessageFromTarget", ({ sessionId, message }) => {
  const data = JSON.parse(message);
  messages.emit(`${sessionId} ${data.id ?? data.method}`, data);
});

/** The few methods of Playwright's `Page` that a `Tab` needs. */
class PlainPage {
  #lastId = 0;
  keyboard = {
    down: (/** @type {string} */ key) => this.#sendKey("keyDown", key),
    up: (/** @type {string} */ key) => this.#sendKey("keyUp", key),
    press: async (/** @type {string} */ key) => {
      await this.keyboard.down(key);
      await this.keyboard.up(key);
    },
  };

  /** @param {string} sessionId */
  constructor(sessionId) {
    this.sessionId = sessionId;
  }

  /**
   * Sends a DevTools command, and returns its result.
   * @param {string} method
   * @param {object} params
   */
  async send(method, params = {}) {
    const id = ++this.#lastId;
    const reply = this.next(id);
    await root.send("Target.sendMessageToTarget", {
      sessionId: this.sessionId,
      message: JSON.stringify({ id, method, params }),
    });
    const [{ result, error }] = await reply;
    assert.ifError(error);
    return result;
  }

  /**
   * Waits for the event or the reply called `name`.
   * @param {string | number} name
   */
  next(name) {
    const signal = AbortSignal.timeout(120_000);
    return once(messages, `${this.sessionId} ${name}`, { signal });
  }

  /** @param {Function} script @param {unknown} [argument] */
  async evaluate(script, argument) {
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", {
      expression: `(${script})(${JSON.stringify(argument)})`,
      awaitPromise: true,
      returnByValue: true,
    });
    assert.ifError(exceptionDetails);
    return result.value;
  }

  /** @param {string} url */
  async goto(url) {
    const loaded = this.next("Page.loadEventFired");
    await this.send("Page.navigate", { url });
    await loaded;
  }

  title() {
    return this.evaluate(() => document.title);
  }

  /** @param {string} type @param {string} key */
  #sendKey(type, key) {
    const text = key.length === 1 ? key : undefined;
    return this.send("Input.dispatchKeyEvent", { type, key, text });
  }
}

export class PlainTab extends Tab {
  /**
   * @param {PlainPage} page
   * @param {string} targetId
   * @param {string} address
   */
  constructor(page, targetId, address) {
    super(/** @type {any} */ (page), [], address);
    this.devTools = page;
    this.targetId = targetId;
  }

  /**
   * Opens a tab of a phone's size in front of the others, until `test` ends.
   * @param {import("node:test").TestContext} test
   * @param {string} address The site's folder.
   * @param {string} url The first page in its history.
   */
  static async open(test, address, url = "about:blank") {
    const { targetId } = await root.send("Target.createTarget", { url });
    test.after(() => root.send("Target.closeTarget", { targetId }));
    const session = await root.send("Target.attachToTarget", { targetId });
    const page = new PlainPage(session.sessionId);
    await page.send("Page.enable");
    await page.send("Emulation.setUserAgentOverride", {
      userAgent: "",
      acceptLanguage: "en-GB",
    });
    const tab = new PlainTab(page, targetId, address);
    await tab.resize(PHONE.viewport, 0);
    return tab;
  }

  /**
   * Gives the page a `size`, on a phone that is turned by `angle` degrees.
   * @param {{ width: number, height: number }} size
   * @param {0 | 90} angle
   */
  resize(size, angle) {
    const type = angle ? "landscapePrimary" : "portraitPrimary";
    return this.devTools.send("Emulation.setDeviceMetricsOverride", {
      ...size,
      deviceScaleFactor: 1,
      mobile: true,
      screenOrientation: { type, angle },
    });
  }

  /**
   * Waits until `look` gives true. Unlike `until`, it needs no frames, so it
   * works while the tab is hidden or is changing its page.
   * @param {() => boolean} look
   */
  async finds(look) {
    const deadline = Date.now() + 120_000;
    while (!(await this.devTools.evaluate(look).catch(() => false))) {
      assert.ok(Date.now() < deadline, `still waiting for ${look}`);
      await delay(30);
    }
  }

  /** Brings the tab to the front, which hides the one that was there. */
  show() {
    return root.send("Target.activateTarget", { targetId: this.targetId });
  }

  /** Ends the tab's process, with no warning to the page. */
  async kill() {
    await this.devTools.send("Inspector.enable");
    const crashed = this.devTools.next("Inspector.targetCrashed");
    // This command gets no reply.
    this.devTools.send("Page.crash").catch(() => {});
    await crashed;
  }

  /**
   * Goes back as the browser's own button does, skipping the entries of the
   * history that it would skip. A mouse's back button does the same, and with
   * only its release, the page gets no press.
   */
  back() {
    return this.devTools.send("Input.dispatchMouseEvent", {
      type: "mouseReleased",
      button: "back",
      x: 1,
      y: 1,
    });
  }
}
