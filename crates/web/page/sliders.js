// Passes on the moves of a document's sliders.
//
// A browser moves a slider as soon as a finger lands on it, though the finger
// may only be starting to scroll. So a finger's move counts once the finger has
// gone sideways, or has been lifted.

import { idOf } from "./nodes.js";

/** How far a finger goes sideways before it is dragging, in pixels. */
const DRAG_DISTANCE = 8;

/**
 * Handles every slider that `sheet` shows, now or later.
 * @param {import("./laberinto.js").Host} host
 * @param {HTMLElement} sheet
 */
export function handleSliders(host, sheet) {
  /**
   * A finger that is on a slider, and has not yet shown what it is doing.
   * @type {{ slider: HTMLInputElement, x: number, before: string,
   *   wanted?: number } | undefined}
   */
  let touch;
  const accept = () => {
    if (touch?.wanted !== undefined) {
      host.set_slider(idOf(touch.slider), touch.wanted);
    }
    touch = undefined;
  };
  sheet.addEventListener("pointerdown", ({ target, pointerType, clientX }) => {
    const isFinger = pointerType === "touch" && isSlider(target);
    touch = isFinger
      ? { slider: target, x: clientX, before: target.value }
      : undefined;
  });
  sheet.addEventListener("input", ({ target }) => {
    if (!isSlider(target)) return;
    if (!touch) return host.set_slider(idOf(target), target.valueAsNumber);
    touch.wanted = target.valueAsNumber;
    target.value = touch.before;
  });
  sheet.addEventListener("pointermove", ({ clientX }) => {
    if (touch && Math.abs(clientX - touch.x) > DRAG_DISTANCE) accept();
  });
  sheet.addEventListener("pointerup", accept);
  // The browser has begun to scroll.
  sheet.addEventListener("pointercancel", () => (touch = undefined));
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement}
 */
function isSlider(target) {
  return target instanceof HTMLInputElement && target.type === "range";
}
