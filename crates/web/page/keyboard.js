// Passes on the keys, and keeps the focus where they are wanted.

import { Recipient, Stroke } from "./laberinto.js";
import { all, element, picture } from "./elements.js";
import { retireTouchPad } from "./touch.js";

export class Keyboard {
  #host;
  /** A browser joins an accent to its letter only in a field. */
  #unseenField = element("name", HTMLInputElement);

  /** @param {import("./laberinto.js").Host} host */
  constructor(host) {
    this.#host = host;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => host.release(codeOf(event)));
    this.#unseenField.addEventListener("compositionend", () => this.#type());
    this.#unseenField.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) this.#type();
    });
    // A click must not take the focus, or Space would press a button.
    addEventListener("mousedown", (event) => {
      if (!isInside(event, "input, .link")) event.preventDefault();
    });
    addEventListener("click", (event) => {
      if (!isInside(event, ".region")) picture.focus();
    });
    // Some systems open this menu for its key even if the press was prevented.
    addEventListener("contextmenu", (event) => {
      if (host.is_playing()) event.preventDefault();
    });
  }

  /** Where a name is typed: in the screen's own field, if it shows one. */
  get #field() {
    return all("#sheet .field")[0] ?? this.#unseenField;
  }

  /**
   * Gives the focus to the picture while a game is played, and to the field
   * while a name is asked for.
   */
  refresh() {
    if (this.#host.is_playing() && document.activeElement !== picture) {
      picture.focus();
    }
    const [from, to] = this.#host.takes_text()
      ? [picture, this.#field]
      : [this.#field, picture];
    if (document.activeElement === from) to.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing) return;
    const stroke = Object.assign(new Stroke(codeOf(event), event.key), {
      repeat: event.repeat,
      shift: event.shiftKey,
      control: event.ctrlKey,
      alt: event.altKey,
      meta: event.metaKey,
      on_button: isInside(event, "button, [type=range]"),
    });
    const recipient = this.#host.press(stroke);
    if (recipient === Recipient.Field) this.#field.focus();
    if (recipient !== Recipient.Arcade) return;
    event.preventDefault();
    (this.#host.takes_text() ? this.#field : picture).focus();
    retireTouchPad();
  }

  /** Passes the text of the unseen field to the arcade. */
  #type() {
    this.#host.type_text(this.#unseenField.value);
    this.#unseenField.value = "";
  }
}

/**
 * Whether `event` happened inside an element that matches `selector`.
 * @param {Event} event
 * @param {string} selector
 */
function isInside({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

/**
 * The code of a key's position. If a keyboard gives none, it is the key's name.
 * @param {KeyboardEvent} event
 */
function codeOf(event) {
  return event.code || event.key;
}
