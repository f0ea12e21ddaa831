// Passes on the keys, and keeps the focus where they are wanted.

import { Stroke } from "./laberinto.js";
import { element, picture } from "./elements.js";
import { retireTouchPad } from "./touch.js";

/** The keys that a toolbar button keeps, once Tab has led to it. */
const BUTTON_KEYS = ["Enter", " ", "Tab", "Shift"];

export class Keyboard {
  #host;
  /** Unseen. Only in a field does a browser join an accent to its letter. */
  #field = element("name", HTMLInputElement);

  /** @param {import("./laberinto.js").Host} host */
  constructor(host) {
    this.#host = host;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => host.release(place(event)));
    this.#field.addEventListener("compositionend", () => this.#type());
    this.#field.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) this.#type();
    });
    // A click must not take the focus, or Space would press a button.
    addEventListener("mousedown", (event) => event.preventDefault());
    addEventListener("click", () => picture.focus());
  }

  /** Moves the focus to the field while a name is asked for, and back after. */
  refresh() {
    const [from, to] = this.#host.takes_text()
      ? [picture, this.#field]
      : [this.#field, picture];
    if (document.activeElement === from) to.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (event.isComposing) return;
    if (isOnButton && BUTTON_KEYS.includes(event.key)) return;
    const stroke = Object.assign(new Stroke(place(event), event.key), {
      repeat: event.repeat,
      shift: event.shiftKey,
      control: event.ctrlKey,
      alt: event.altKey,
      meta: event.metaKey,
    });
    if (this.#host.takes_text()) this.#field.focus();
    if (!this.#host.press(stroke)) return;
    event.preventDefault();
    (this.#host.takes_text() ? this.#field : picture).focus();
    retireTouchPad();
  }

  /** Hands over what is in the field. */
  #type() {
    this.#host.type_text(this.#field.value);
    this.#field.value = "";
  }
}

/**
 * Where a key is, or for a keyboard that does not say, what is on it.
 * @param {KeyboardEvent} event
 */
function place(event) {
  return event.code || event.key;
}
