// What the level editor needs besides clicks and keys: the wheel, and two
// fingers that move and zoom the board.

import { picture } from "./elements.js";
import { LIFTS } from "./touch.js";

/** How far a wheel turns for one step of zoom, in the browser's pixels. */
const WHEEL_STEP = 60;
/** How many of those make one of the arcade's, when the wheel scrolls. */
const WHEEL_SCALE = 2.4;
/** How many of those make a line, where a wheel counts lines. */
const LINE = 33;
/** By how much two fingers spread for one step of zoom. */
const PINCH_STEP = 1.35;

/**
 * Passes on the wheel and the pinches on the picture.
 * @param {import("./laberinto.js").Host} host
 * @param {import("./display.js").Display} display
 */
export function handleEditing(host, display) {
  picture.addEventListener("wheel", (event) => turn(host, event), {
    passive: false,
  });
  // The right button erases.
  addEventListener("contextmenu", (event) => {
    if (host.is_editing()) event.preventDefault();
  });
  handlePinches(host, display);
}

/**
 * Passes on a turn of the wheel. A touchpad's pinch comes as one with Ctrl.
 * @param {import("./laberinto.js").Host} host
 * @param {WheelEvent} event
 */
function turn(host, event) {
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE;
  const [right, down] = [-event.deltaX * unit, -event.deltaY * unit];
  if (event.ctrlKey || event.metaKey) {
    // Outside the editor, this is the browser's own zoom.
    if (!host.is_editing()) return;
    host.zoom(down / WHEEL_STEP);
  } else if (event.shiftKey && right === 0) {
    host.scroll(down / WHEEL_SCALE, 0);
  } else {
    host.scroll(right / WHEEL_SCALE, down / WHEEL_SCALE);
  }
  event.preventDefault();
}

/**
 * Moves the board with the point between two fingers, and zooms as they spread.
 * @param {import("./laberinto.js").Host} host
 * @param {import("./display.js").Display} display
 */
function handlePinches(host, display) {
  /** @type {Map<number, { x: number, y: number }>} */
  const fingers = new Map();
  /** The distance between the fingers at the last step of zoom. */
  let spread = 0;
  const measure = () => {
    const [one, other] = fingers.values();
    return {
      x: Math.round((one.x + other.x) / 2),
      y: Math.round((one.y + other.y) / 2),
      distance: Math.hypot(one.x - other.x, one.y - other.y),
    };
  };
  picture.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch" || !host.is_editing()) return;
    fingers.set(event.pointerId, display.pixelUnder(event));
    if (fingers.size < 2) return;
    // The first finger has begun a stroke that nobody meant.
    host.cancel_pointer();
    spread = measure().distance;
  });
  addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = fingers.size > 1 ? measure() : undefined;
    fingers.set(event.pointerId, display.pixelUnder(event));
    if (!before) return;
    const { x, y, distance } = measure();
    host.move_pointer(x, y);
    host.scroll(x - before.x, y - before.y);
    if (distance > spread * PINCH_STEP || distance < spread / PINCH_STEP) {
      host.zoom(Math.sign(distance - spread));
      spread = distance;
    }
  });
  for (const type of LIFTS) {
    addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
  }
}
