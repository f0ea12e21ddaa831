// The controls of a game on a touch screen: the cross, the buttons and the
// store's capsules. Any number of fingers may be on them at once.

import { all, cabinet, element } from "./elements.js";
import { LIFTS } from "./touch.js";

/** The buttons that act as soon as they are touched, and can be held. */
const HELD = "#bomb, #detonate, #rewind";
/** The buttons that act when the finger is lifted, if it is still on them. */
const TAPPED = "#pause, #store button";

export class TouchPad {
  #host;
  #cross = element("cross", HTMLElement);
  #arms = [...this.#cross.querySelectorAll("button")];
  #controls = all(".control");
  /** The names of the controls that are shown. */
  #names = "";
  /**
   * The control that each finger landed on. It keeps that one until it is
   * lifted, however far it strays.
   * @type {Map<number, Element>}
   */
  #fingers = new Map();

  /** @param {import("./laberinto.js").Host} host */
  constructor(host) {
    this.#host = host;
    cabinet.addEventListener("pointerdown", (event) => this.#land(event));
    addEventListener("pointermove", (event) => {
      if (this.#fingers.get(event.pointerId) === this.#cross) {
        this.#steer(event.clientX, event.clientY);
      }
    });
    for (const type of LIFTS) {
      addEventListener(type, (event) => this.#lift(event));
    }
    for (const control of this.#controls) {
      control.addEventListener("click", (event) => this.#click(control, event));
    }
  }

  /** Shows the controls that the game in play uses. */
  refresh() {
    const isTouch = cabinet.classList.contains("touch");
    const names = isTouch ? this.#host.touch_controls() : "";
    if (names === this.#names) return;
    cabinet.dataset.controls = this.#names = names;
    for (const control of this.#controls) {
      control.classList.toggle("shown", names.split(" ").includes(control.id));
    }
  }

  /**
   * Handles a pointer that goes down.
   * @param {PointerEvent} event
   */
  #land({ target, pointerId, pointerType, clientX, clientY }) {
    // A mouse clicks the tapped buttons by itself.
    const own = pointerType === "touch" ? `${HELD}, ${TAPPED}` : HELD;
    const part = target instanceof Element && target.closest(`#cross, ${own}`);
    if (!part) return;
    cabinet.classList.add("used");
    this.#fingers.set(pointerId, part);
    part.classList.add("held");
    if (part === this.#cross) this.#steer(clientX, clientY);
    else if (part.matches(HELD)) this.#host.touch_button(part.id, true);
  }

  /**
   * Handles a pointer that is lifted, or that the browser has taken over. A
   * browser sends no click for a second finger, so this makes one.
   * @param {PointerEvent} event
   */
  #lift({ type, pointerId, clientX, clientY }) {
    const part = this.#fingers.get(pointerId);
    this.#fingers.delete(pointerId);
    if (!(part instanceof HTMLElement)) return;
    if ([...this.#fingers.values()].includes(part)) return;
    part.classList.remove("held");
    const isOnIt = part.contains(document.elementFromPoint(clientX, clientY));
    if (part === this.#cross) this.#tilt(0, 0);
    else if (part.matches(HELD)) this.#host.touch_button(part.id, false);
    else if (type === "pointerup" && isOnIt) part.click();
  }

  /**
   * Handles a click on a control. One that no pointer has pressed, as by a
   * screen reader, is pressed and released at once.
   * @param {HTMLElement} control
   * @param {MouseEvent} event
   */
  #click(control, { target, detail }) {
    if (detail > 0 && !control.matches(TAPPED)) return;
    if (control !== this.#cross) {
      this.#host.touch_button(control.id, true);
      this.#host.touch_button(control.id, false);
    } else if (target instanceof Element) {
      const { left, top, width, height } = target.getBoundingClientRect();
      this.#steer(left + width / 2, top + height / 2);
      this.#tilt(0, 0);
    }
  }

  /**
   * Steers towards the point (`x`, `y`) of the page.
   * @param {number} x
   * @param {number} y
   */
  #steer(x, y) {
    const { left, top, width } = this.#cross.getBoundingClientRect();
    const radius = width / 2;
    this.#tilt((x - left) / radius - 1, (y - top) / radius - 1);
  }

  /**
   * Tells the arcade where the thumb is, in radii from the cross's middle, and
   * lights the arm that wins.
   * @param {number} x
   * @param {number} y
   */
  #tilt(x, y) {
    const lit = this.#host.touch_cross(x, y);
    for (const arm of this.#arms) {
      arm.classList.toggle("held", arm.value === lit);
    }
  }
}
