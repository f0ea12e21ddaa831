// Joins the arcade to the page, and runs it. What each event means is decided
// in Rust, by the `Host`: these scripts only pass events and results.

import { Host } from "./laberinto.js";
import { cabinet, element, picture } from "./elements.js";
import { Awake } from "./awake.js";
import { Back } from "./back.js";
import { Display } from "./display.js";
import { Documents } from "./document.js";
import { handleEditing } from "./editing.js";
import { handleFiles } from "./files.js";
import { Fullscreen } from "./fullscreen.js";
import { Keyboard } from "./keyboard.js";
import { Labels } from "./labels.js";
import { loadModule } from "./module.js";
import { Pads } from "./pads.js";
import { Persistence } from "./persistence.js";
import { Rooms, askServer } from "./rooms.js";
import { warnAboutSafari } from "./safari.js";
import { Sharing } from "./sharing.js";
import { Speakers } from "./speakers.js";
import { handleTouch, retireTouchPad } from "./touch.js";
import { TouchPad } from "./touchpad.js";
import { Zoom } from "./zoom.js";

/**
 * Runs the arcade, for as long as nothing goes wrong.
 * @param {import("./updates.js").Updates} updates
 */
export async function run(updates) {
  const answer = askServer();
  await loadModule();
  const parameters = new URLSearchParams(location.search);
  const host = new Host(parameters, [...navigator.languages], storage());
  const rooms = new Rooms(host, storage("sessionStorage"));
  await rooms.start(answer, parameters);
  element("splash", HTMLElement).hidden = true;
  cabinet.hidden = false;

  const speakers = new Speakers(host);
  const pads = new Pads(host, () => {
    speakers.start();
    retireTouchPad();
  });
  const display = new Display(host);
  const documents = new Documents(host);
  const parts = [
    speakers,
    new Keyboard(host),
    new Fullscreen(host),
    new Labels(host),
    new TouchPad(host),
    new Awake(host),
    new Back(host),
    new Persistence(host),
    new Sharing(host, rooms),
    new Zoom(),
  ];
  handleTouch(host, display);
  handleEditing(host, display);
  handleFiles(host);
  handleAbsence(host);
  warnAboutSafari(host, storage());
  updates.allowWhen(() => host.can_reload() || rooms.isOutside);
  host.set_saves_battery(matchMedia("(pointer: coarse)").matches);
  picture.focus();

  for (;;) {
    /** @type {number} */
    const now = await new Promise(requestAnimationFrame);
    pads.read();
    const hasChanged = host.advance(now);
    for (const rumble of host.take_rumbles()) pads.shake(rumble);
    for (const part of parts) part.refresh();
    if (!hasChanged && !display.isStale) continue;
    display.refresh();
    documents.refresh();
  }
}

/**
 * The browser's storage, unless the browser blocks it.
 * @param {"localStorage" | "sessionStorage"} name
 */
function storage(name = "localStorage") {
  try {
    return window[name];
  } catch {
    return undefined;
  }
}

/**
 * Pauses and saves when the player looks away, turns the phone or leaves.
 * @param {Host} host
 */
function handleAbsence(host) {
  const update = () => host.set_focus(!document.hidden && document.hasFocus());
  addEventListener("blur", () => host.set_focus(false));
  addEventListener("focus", update);
  addEventListener("pageshow", update);
  document.addEventListener("visibilitychange", update);
  // Some phones give the focus back with no event.
  addEventListener("pointerdown", () => host.set_focus(true), true);
  // A player who reloads the page, or comes back to it, keeps his seat.
  addEventListener("pagehide", () => host.is_online() || host.leave());
  // The page's own shape is no guide, since a keyboard on screen changes it.
  // Older iPhones have only the second event.
  screen.orientation?.addEventListener("change", () => host.interrupt());
  addEventListener("orientationchange", () => host.interrupt());
}
