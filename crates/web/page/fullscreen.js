// Keeps the browser's full screen and the arcade's equal. Either may change
// first, and a browser fills the screen only just after a press.

import { element } from "./elements.js";

/** Whether the page fills the screen. */
const isFilled = () => Boolean(document.fullscreenElement);

export class Fullscreen {
  #host;
  /** What the arcade wanted when it was last asked. */
  #wanted;

  /** @param {import("./laberinto.js").Host} host */
  constructor(host) {
    this.#host = host;
    this.#wanted = host.fullscreen;
    const button = element("fullscreen", HTMLButtonElement);
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener("click", () => {
      host.fullscreen = !isFilled();
      this.#follow();
    });
    // A request from a pad, or from the saved options, waits for a press.
    for (const type of ["keydown", "pointerup"]) {
      addEventListener(type, ({ target }) => {
        if (!(target instanceof Element && target.closest("button"))) {
          this.#follow();
        }
      });
    }
    document.addEventListener("fullscreenchange", () => {
      // The browser keeps the Esc that leaves, which would have paused.
      if (host.fullscreen && !isFilled()) {
        host.set_focus(false);
        host.set_focus(document.hasFocus());
      }
      this.#wanted = host.fullscreen = isFilled();
    });
  }

  /** Acts when the arcade's option has changed. */
  refresh() {
    if (this.#wanted !== this.#host.fullscreen) this.#follow();
  }

  /** Does what the arcade wants, or tells the player why not. */
  async #follow() {
    const wasWanted = this.#wanted;
    this.#wanted = this.#host.fullscreen;
    if (this.#wanted === isFilled()) return;
    if (!document.fullscreenEnabled) {
      this.#wanted = this.#host.fullscreen = false;
      return this.#host.warn("web.no-fullscreen");
    }
    try {
      if (this.#wanted) await document.documentElement.requestFullscreen();
      else await document.exitFullscreen();
    } catch {
      if (!wasWanted) this.#host.warn("web.fullscreen-waits");
    }
  }
}
