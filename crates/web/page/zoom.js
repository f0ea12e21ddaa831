// A menu can be zoomed, but a game needs all of its controls on the screen.

import { all, cabinet } from "./elements.js";

export class Zoom {
  #viewport = all("meta[name=viewport]")[0];
  /** The viewport's settings while the player may zoom. */
  #free = this.#viewport.getAttribute("content") ?? "";

  /** Takes the page back to its own size during a game, and in the editor. */
  refresh() {
    const isFixed = ["play", "edit"].includes(cabinet.dataset.view ?? "");
    const content = this.#free + (isFixed ? ", maximum-scale=1" : "");
    if (this.#viewport.getAttribute("content") !== content) {
      this.#viewport.setAttribute("content", content);
    }
    // Where that is ignored, and over a replay, fingers can still zoom out.
    const isZoomed = (window.visualViewport?.scale ?? 1) > 1.01;
    cabinet.classList.toggle("zoomed", isZoomed);
  }
}
