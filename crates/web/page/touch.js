// The pad on the screen, and taps, clicks and drags on the picture.

import { HEIGHT, WIDTH } from "./display.js";
import { all, cabinet, element, picture } from "./elements.js";

/** The touch pad's number, which is above any real pad's. */
export const TOUCH_PAD = 100;
/** How much of the cross's width, round its middle, steers nowhere. */
const DEAD_ZONE = 0.16;
/** How far a thumb leans towards an arm that is lit. */
const LIT = 0.5;
/** The events that end a pointer's press. */
const LIFTS = /** @type {const} */ (["pointerup", "pointercancel"]);

const cross = element("cross", HTMLElement);
const buttons = all("[data-button]");

/**
 * A finger on the pad. One that lands on the cross steers until it is lifted,
 * however far it strays; any other presses whichever button is under it.
 * @typedef {{ steers: boolean, x: number, y: number }} Finger
 */

/**
 * Shows the pad on a touch screen, and passes on what fingers do.
 * @param {import("./laberinto.js").Host} host
 */
export function handleTouch(host) {
  /** @type {Map<number, Finger>} */
  const fingers = new Map();
  const report = () => read(host, [...fingers.values()]);
  if (matchMedia("(pointer: coarse)").matches) {
    cabinet.classList.add("touch");
    host.prefer_pad(TOUCH_PAD);
  }

  handlePointer(host);
  cabinet.addEventListener("pointerdown", (event) => {
    const { target, pointerId, clientX: x, clientY: y } = event;
    if (event.pointerType === "touch") cabinet.classList.add("touch");
    if (!(target instanceof Element && target.closest(".grip"))) return;
    cabinet.classList.add("used");
    fingers.set(pointerId, { steers: cross.contains(target), x, y });
    report();
  });
  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    Object.assign(finger, { x, y });
    report();
  });
  for (const type of LIFTS) {
    addEventListener(type, (event) => {
      if (fingers.delete(event.pointerId)) report();
    });
  }

  // No long-press menu, and on iOS no magnifier or zoom, which ignore CSS.
  for (const part of [picture, ...all(".grip")]) {
    for (const type of ["contextmenu", "touchstart"]) {
      part.addEventListener(type, (event) => {
        if (cabinet.classList.contains("touch")) event.preventDefault();
      });
    }
  }
}

/**
 * Gives the pad's room to the picture, for a player with other controls. One
 * that has been used stays, since somebody may be in a battle with it.
 */
export function retireTouchPad() {
  if (!cabinet.classList.contains("used")) cabinet.classList.remove("touch");
}

/**
 * Passes on clicks, taps and drags on the picture. A drag follows only the
 * pointer that began it, and goes on outside the picture.
 * @param {import("./laberinto.js").Host} host
 */
function handlePointer(host) {
  /** @type {number | undefined} */
  let pressed;
  picture.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressed = event.pointerId;
    if (event.pointerType === "touch") host.prefer_pad(TOUCH_PAD);
    const { x, y } = pixelUnder(event);
    host.press_pointer(x, y);
  });
  addEventListener("pointermove", (event) => {
    const isHovering = pressed === undefined && event.target === picture;
    if (isHovering || event.pointerId === pressed) {
      const { x, y } = pixelUnder(event);
      host.move_pointer(x, y);
    }
  });
  for (const type of LIFTS) {
    addEventListener(type, (event) => {
      if (event.pointerId !== pressed) return;
      pressed = undefined;
      if (type === "pointerup") host.release_pointer();
      else host.cancel_pointer();
    });
  }
}

/**
 * The arcade's pixel that a pointer is on.
 * @param {PointerEvent} event
 */
function pixelUnder({ clientX, clientY }) {
  const { left, top, width, height } = picture.getBoundingClientRect();
  return {
    x: ((clientX - left) / width) * WIDTH,
    y: ((clientY - top) / height) * HEIGHT,
  };
}

/**
 * Tells the arcade what `fingers` hold, and lights that up.
 * @param {import("./laberinto.js").Host} host
 * @param {Finger[]} fingers
 */
function read(host, fingers) {
  const under = fingers
    .filter((finger) => !finger.steers)
    .map(({ x, y }) => document.elementFromPoint(x, y));
  const held = buttons.filter((button) => under.includes(button));
  const down = Uint8Array.from(held, (button) => Number(button.dataset.button));
  const [x, y] = lean(fingers.find((finger) => finger.steers));
  host.read_pad(TOUCH_PAD, down, x, y);

  for (const button of buttons) {
    button.classList.toggle("held", held.includes(button));
  }
  const arms = { left: -x, right: x, up: -y, down: y };
  for (const [arm, amount] of Object.entries(arms)) {
    cross.querySelector(`.${arm}`)?.classList.toggle("held", amount > LIT);
  }
}

/**
 * The cross as a stick, pushed all the way towards `thumb`. The arcade makes
 * of that four ways and four diagonals, as it does of any stick.
 * @param {Finger | undefined} thumb
 */
function lean(thumb) {
  if (!thumb) return [0, 0];
  const { left, top, width, height } = cross.getBoundingClientRect();
  const [x, y] = [thumb.x - left - width / 2, thumb.y - top - height / 2];
  const distance = Math.hypot(x, y);
  const isDead = distance < (width * DEAD_ZONE) / 2;
  return isDead ? [0, 0] : [x / distance, y / distance];
}
