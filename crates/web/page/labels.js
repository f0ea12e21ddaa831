// Writes the page's title and labels, in the arcade's language.

import { all, element } from "./elements.js";

export class Labels {
  #host;
  /** The code of the language that they are in. */
  #language = "";
  /** Whether they are for an online game, which nothing pauses. */
  #isOnline = false;

  /** @param {import("./laberinto.js").Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** Follows the arcade from screen to screen, and language to language. */
  refresh() {
    const [caption, language] = [this.#host.caption(), this.#host.language()];
    if (document.title !== caption) document.title = caption;
    const isOnline = this.#host.is_online();
    if (this.#language === language && this.#isOnline === isOnline) return;
    document.documentElement.lang = this.#language = language;
    this.#isOnline = isOnline;
    element("pause", HTMLElement).dataset.text = isOnline
      ? "online.menu-caption"
      : "action.pause";
    for (const part of all("[data-text]")) {
      label(part, this.#host.text(part.dataset.text ?? ""));
    }
  }
}

/**
 * Gives `part` the label `text`, and shows that in its span if it has one.
 * @param {HTMLElement} part
 * @param {string} text
 */
function label(part, text) {
  part.setAttribute("aria-label", text);
  if (part instanceof HTMLButtonElement) part.title = text;
  part.querySelector(":scope > span")?.replaceChildren(text);
}
