// Every screen is readable on a small phone, in both languages. Each is reached
// by taps, measured, and saved as a screenshot.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { sampleCode } from "./support/codes.js";
import { readQrCode } from "./support/desktop.js";
import { loseBattle, losePacMan } from "./support/fingers.js";
import { visitByPhone } from "./support/phone.js";
import { TWO_CELLS, serve } from "./support/program.js";
import { ROOT } from "./support/site.js";
import {
  PICTURE,
  allowStopping,
  assertSharp,
  fillTables,
  measure,
  screensInSource,
} from "./support/survey.js";
import { ONE_DOT, shotPath } from "./support/visit.js";

/** @typedef {import("./support/phone.js").Phone} Phone */
/**
 * Measures a screen, given its Rust type and a word for its state. The parts
 * that match the selectors `inView` must need no scrolling.
 * @typedef {(screen: string, ...inView: string[]) => Promise<void>} Check
 */

const REPLAY = join(ROOT, "crates/laberinto/tests/fixtures/bomberman.replay");
/** A Pac-Man level whose third row has a mistake. */
const BAD_LEVEL = "#######\n#P   .#\n#  ¿  #\n#######\n";
/** A battle that the first bomb ends. */
const DUEL = "#######\n#P#P###\n#######";

/** The button that starts a game. */
const PLAY = ".list > :first-child";

/**
 * Checks each page of a screen, until the first comes round again.
 * @param {Phone} phone
 * @param {Check} check
 * @param {string} name
 */
async function checkPages({ page, tap }, check, name) {
  const place = () => page.locator(".stepper:visible").first().textContent();
  const first = await place();
  for (let number = 1; number === 1 || (await place()) !== first; number += 1) {
    await check(`${name}-${number}`);
    await tap("next");
  }
}

/** @type {(phone: Phone, check: Check) => Promise<void>} */
async function menus(phone, check) {
  const { tab, tap } = phone;
  await check("Menu first");
  await tap("top");
  await checkPages(phone, check, "TopTen page");
  await tap("hint-back", "options");
  await check("OptionsPage top");
  await tap("options.contrast");
  await check("OptionsPage note");
  await tap("options.contrast");
  for (const device of ["keyboard", "shared", "pad"]) {
    await tap(`options.${device}`);
    await check(`Rebinding ${device}`);
    await tap("+");
    await check(`Rebinding ${device}-waiting`);
    await tap("hint-back", "hint-back");
  }
  await tap("hint-back", "pacman");
  await tab.drop("bad.lay", BAD_LEVEL);
  await phone.page.locator("#notice .code").waitFor();
  await phone.page.tap("#pause");
  await phone.reaches("paused");
  await check("Pause notice");
}

/** @type {(phone: Phone, check: Check) => Promise<void>} */
async function startPages(phone, check) {
  const { tab, page, tap } = phone;
  for (const game of ["pacman", "bomberman", "tomjerry"]) {
    await tab.go(`?game=${game}`);
    const modes = await page.locator(".tabs > button").all();
    for (let mode = 0; mode < Math.max(modes.length, 1); mode += 1) {
      await modes[mode]?.tap();
      await tab.frames(45);
      await check(`StartPage ${game}-${mode}`, PICTURE, PLAY);
      await tap("manual");
      await checkPages(phone, check, `Manual ${game}-${mode}`);
      await tap("hint-back");
    }
  }
  await tap("levels");
  await check("Gallery tomjerry");
  await tap("tomjerry-extras.hotel");
  await check("Gallery level", PICTURE);
  await assertSharp(page);
  await tap("hint-back", "hint-back");
  await phone.reaches("demo");
  await check("Demo tomjerry");
}

/** @type {(phone: Phone, check: Check) => Promise<void>} */
async function editor({ tab, page, tap }, check) {
  await tab.go("?game=bomberman&mode=adventure");
  await tap("levels", "gallery-new");
  await page.locator(".setting button").nth(1).tap();
  await check("NewLevel generated");
  await tap("editor-new.begin");
  await check("LevelEditor adventure");
  await tap("editor-settings");
  await check("LevelSettings adventure");
  await tap("name.done", "editor-command.bot");
  await check("LevelTest bot");
  await tap("editor-test.return", "editor-command.menu");
  await check("Question menu");
  await tap("editor-command.leave");
  await check("Question leaving");
  await tap("editor-command.discard");
}

/**
 * Taps one `arrow` of the setting whose text is called `name`.
 * @param {Phone} phone
 * @param {string} name
 * @param {string} arrow
 */
async function step({ page, tab, say }, name, arrow) {
  const setting = page.getByRole("group", { name: say(name), exact: true });
  await setting.getByRole("button", { name: say(arrow) }).tap();
  await tab.frames(3);
}

/** @type {(phone: Phone, check: Check) => Promise<void>} */
async function lobby(phone, check) {
  await check("Lobby alone");
  for (let players = 4; players < 8; players += 1) {
    await step(phone, "lobby.players", "next");
  }
  await phone.tap("lobby.edit-rules");
  await step(phone, "lobby.teams", "previous");
  await check("Lobby rules");
  await phone.tap("lobby.done", "battle-cast.robot");
  await check("Lobby player");
  await phone.tap("lobby.done");
  await check("Lobby eight");
}

/** @type {(phone: Phone, check: Check) => Promise<void>} */
async function map(phone, check) {
  await phone.tab.go("?game=bomberman&mode=adventure");
  await phone.tap("play-mode");
  await check("Map alone", PICTURE, ".strip > .chosen");
  await step(phone, "journey.bots", "previous");
  await check("Map four");
}

/** @type {(phone: Phone, check: Check) => Promise<void>} */
async function games(phone, check) {
  const { tab, page, tap, reaches } = phone;
  await tab.go("?game=bomberman&seed=1");
  await tap("play-mode");
  await reaches("opening");
  await check("Opening story");
  await tap("opening.skip");
  await tab.sees(/^1[0-7]\d$/m);
  await page.tap("#pause");
  await reaches("paused");
  await check("Pause bomberman");
  await tap("restart");
  await check("Confirm restart");
  await tap("confirm.no", "leave");
  await tab.go("?game=bomberman");
  await tab.frames(45);
  await check("StartPage continue");
  await tap("bomberman.battle", "play-mode");
  await lobby(phone, check);
  await tab.drop("duel.lay", DUEL);
  await check("Lobby file");
  await step(phone, "lobby.rules", "previous");
  await tap("lobby.start");
  await loseBattle(phone);
  await check("Rematch duel");

  await tab.go("?game=pacman&seed=1");
  await losePacMan(phone);
  await check("Ending lost");
  await reaches("name");
  await check("NameEntry first");
}

/** @type {(phone: Phone, check: Check) => Promise<void>} */
async function files({ tab, page, reaches }, check) {
  await tab.go("?game=pacman");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await tab.drop("dot.lay", ONE_DOT);
  await reaches("levels.loaded");
  await check("Standby level");

  await tab.go("?game=pacman");
  await tab.drop("door.lay", "#######\n#P..*X#\n#######");
  await reaches("switch-game");
  await check("SwitchGame level");

  await tab.go();
  // The loader times itself by this clock, so it finds the phone very slow.
  await tab.hurryStopwatch();
  await tab.drop("story.replay", readFileSync(REPLAY, "utf8"));
  await reaches("replay.loading");
  await check("Loading replay");
  await page.evaluate(() => Reflect.deleteProperty(performance, "now"));
  await reaches("replay");
  await tab.frames(200);
  await check("Viewer story");
}

/** @type {(phone: Phone, check: Check) => Promise<void>} */
async function sharing({ tab, page, tap, reaches }, check) {
  await tab.go(`#level=${sampleCode("pacman standard")}`);
  await reaches("offer");
  await page.tap("#notice button");
  await check("Offer maze", PICTURE, PLAY);
  await assertSharp(page);
  // The replay that it has interrupted is of another game.
  assert.equal(await page.isVisible("#panel"), false);
  await tap("offer.share");
  await check("SharePage maze", PICTURE, ".list > :last-child");
}

/**
 * Visits the screens of online play, and ends by stopping the `server`.
 * @param {Phone} phone
 * @param {Check} check
 * @param {{ stop: () => Promise<void> }} server
 */
async function rooms(phone, check, server) {
  const { tab, page, tap, reaches } = phone;
  await tab.go();
  await tap("online.join");
  await page.fill(".field", "A7K2M9");
  await tab.press("Enter");
  await check("TextEntry code");
  await page.fill(".field", "A7K2M9Q");
  await tab.press("Enter");
  await reaches("online.over");
  await check("Room refused");

  await tab.go("?game=bomberman&mode=battle&players=2&wins=1");
  await tab.drop("cells.lay", TWO_CELLS);
  // The warning that its starts are walled apart would cover the QR code.
  await page.tap("#notice button");
  await tab.frames(22);
  await tap("online.play");
  await reaches("online");
  await check("Room alone");
  const qrCode = page.getByRole("img", { name: phone.say("online.qr-code") });
  const path = shotPath(`qr-code-${await page.getAttribute("html", "lang")}`);
  await qrCode.screenshot({ path });
  assert.equal(await readQrCode(path), page.url());
  assert.equal(await page.textContent(".link"), page.url());
  await tap("online.people");
  await check("Room people");
  await tap("hint-back", "online.start");
  await reaches("playing");
  await page.tap("#pause");
  await reaches("online.menu-caption");
  await check("OnlineMenu host");
  await tap("emote.angry");
  await page.waitForSelector("#feed > *");
  await check("OnlinePlay emote");
  await loseBattle(phone);
  await server.stop();
  await tab.sees(new RegExp(phone.say("online.reconnecting")));
  await check("OnlineResult reconnecting");
  await page.goto("about:blank");
  const faults = tab.faults.splice(0);
  assert.ok(faults.every((fault) => /WebSocket connection/.test(fault)));
}

describe("every screen is readable", { concurrency: true }, () => {
  for (const locale of ["en", "es"]) {
    test(`in ${locale}`, async (t) => {
      // With a server of rooms, the menus have their buttons for online play.
      const server = await serve(t);
      const options = { locale, address: server.address, before: fillTables };
      const phone = await visitByPhone(t, "", options);
      await phone.page.addInitScript(allowStopping);
      await phone.tab.go();
      const checked = new Set();
      /** @type {Check} */
      const check = async (name, ...inView) => {
        await measure(phone, locale, name, inView);
        checked.add(name.split(" ")[0]);
      };
      const tours = [menus, startPages, editor, map, games, files, sharing];
      for (const tour of tours) {
        await tour(phone, check);
      }
      await rooms(phone, check, server);
      // Turning pauses a game, so `panels.test.js` measures each mode in play.
      assert.deepEqual(checked.add("Play"), screensInSource());
    });
  }
});
