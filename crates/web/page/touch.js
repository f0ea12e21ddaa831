// Notices a touch screen, and passes on taps, clicks, drags and swipes on the
// picture.

import { all, cabinet, picture } from "./elements.js";

/** The touch pad's number, which is above any real pad's. */
export const TOUCH_PAD = 100;
/** The events that end a pointer's press. */
export const LIFTS = /** @type {const} */ (["pointerup", "pointercancel"]);

/**
 * Shows the pad on a touch screen, and passes on what pointers do.
 * @param {import("./laberinto.js").Host} host
 * @param {import("./display.js").Display} display
 */
export function handleTouch(host, display) {
  const useTouch = () => {
    cabinet.classList.add("touch");
    host.prefer_pad(TOUCH_PAD);
  };
  if (matchMedia("(pointer: coarse)").matches) useTouch();
  cabinet.addEventListener(
    "pointerdown",
    ({ pointerType }) => pointerType === "touch" && useTouch(),
    true,
  );
  handlePointer(host, display);
  handleSwipes(host);

  // No long-press menu, and on iOS no magnifier or zoom, which ignore CSS.
  for (const part of all("#room, #store, .control")) {
    for (const type of ["contextmenu", "touchstart"]) {
      part.addEventListener(type, (event) => {
        if (cabinet.matches(".touch:not(.zoomed)")) event.preventDefault();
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
 * @param {import("./display.js").Display} display
 */
function handlePointer(host, display) {
  /** @type {number | undefined} */
  let pressed;
  picture.addEventListener("pointerdown", (event) => {
    const { x, y } = display.pixelUnder(event);
    if (event.button === 0) host.press_pointer(x, y);
    else if (event.button > 2 || !host.is_editing()) return;
    else host.press_mouse(event.button === 2, x, y);
    pressed = event.pointerId;
  });
  addEventListener("pointermove", (event) => {
    const isHovering = pressed === undefined && event.target === picture;
    if (isHovering || event.pointerId === pressed) {
      const { x, y } = display.pixelUnder(event);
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
 * Passes on the path of the last finger that landed on anything but a control.
 * @param {import("./laberinto.js").Host} host
 */
function handleSwipes(host) {
  /** @type {number | undefined} */
  let finger;
  cabinet.addEventListener("pointerdown", (event) => {
    const { target, pointerType, pointerId, clientX, clientY } = event;
    if (pointerType === "mouse" || !(target instanceof Element)) return;
    if (target.closest("button, .control")) return;
    finger = pointerId;
    host.end_swipe();
    host.swipe_to(clientX, clientY);
  });
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId === finger) host.swipe_to(clientX, clientY);
  });
  for (const type of LIFTS) {
    addEventListener(type, ({ pointerId }) => {
      if (pointerId !== finger) return;
      finger = undefined;
      host.end_swipe();
    });
  }
}
