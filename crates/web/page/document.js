// On a small screen or a touch screen, shows each frame's document as HTML, and
// passes on what the player does with it.

import { all, cabinet, element } from "./elements.js";
import { idOf, update } from "./nodes.js";
import { handleSliders } from "./sliders.js";

/** The screens on which the arcade's own text is too small to read or tap. */
const SMALL = matchMedia(
  "(pointer: coarse), (max-width: 660px), (max-height: 400px)",
);

/** How much of the sheet's end is empty, in pixels. */
const SHEET_PADDING = 12;

/**
 * A frame's document, as the host sends it.
 * @typedef {object} Frame
 * @property {"canvas" | "menu" | "play" | "watch" | "edit"} view What fills
 *   the page.
 * @property {string} screen The screen's name, which the style sheets use. It
 *   is empty on the menu and on a start page.
 * @property {string} caption The words that say where the player is.
 * @property {{ name: string, nodes: import("./nodes.js").Node[] }[]} regions
 */

export class Documents {
  #host;
  #sheet = element("sheet", HTMLElement);
  #regions = all("[data-region]");
  /** The caption of the screen that is shown. */
  #caption = "";
  /** Its heading, which changes when a page is turned. */
  #heading = "";
  /**
   * The elements that were selected in the last document.
   * @type {Element[]}
   */
  #chosen = [];
  /** The width of the sheet, in pixels. */
  #width = 0;

  /** @param {import("./laberinto.js").Host} host */
  constructor(host) {
    this.#host = host;
    let isDescribed = false;
    const decide = () => {
      const isWanted = SMALL.matches || cabinet.classList.contains("touch");
      if (isWanted !== isDescribed) host.set_described(isWanted);
      isDescribed = isWanted;
    };
    decide();
    SMALL.addEventListener("change", decide);
    const attributeFilter = ["class"];
    new MutationObserver(decide).observe(cabinet, { attributeFilter });
    for (const region of this.#regions) handleControls(host, region);
    handleSliders(host, this.#sheet);
    handleSwipes(host, this.#sheet);
    this.#sheet.addEventListener("scroll", () => this.#markMore());
    new ResizeObserver(() => this.#resize()).observe(this.#sheet);
    cabinet.addEventListener("pointerdown", ({ clientX, clientY }) => {
      host.record_finger(clientX, clientY);
    });
  }

  /** Shows the document of the last frame, if it has changed. */
  refresh() {
    const json = this.#host.document();
    if (!json) return;
    /** @type {Frame} */
    const { view, screen, caption, regions } = JSON.parse(json);
    const isNew = caption !== this.#caption;
    this.#caption = caption;
    Object.assign(cabinet.dataset, { view, screen });
    for (const region of this.#regions) {
      const { nodes = [] } =
        regions.find(({ name }) => name === region.dataset.region) ?? {};
      // A finger that is still down must not find another screen's button.
      if (isNew && region.id !== "notice") region.replaceChildren();
      update(region, nodes, this.#host);
    }
    if (view !== "menu") return;
    this.#scroll(isNew);
    this.#markMore();
    if (isNew) all("#sheet .field")[0]?.focus();
  }

  /**
   * Begins each screen and each page at its top, and then follows the cursor.
   * @param {boolean} isNew Whether the screen has just opened.
   */
  #scroll(isNew) {
    const sheet = this.#sheet;
    const heading = sheet.querySelector("h2")?.textContent ?? "";
    if (isNew || heading !== this.#heading) sheet.scrollTop = 0;
    this.#heading = heading;
    const chosen = [...sheet.querySelectorAll(".chosen:not(.card)")];
    chosen.filter((part) => !this.#chosen.includes(part)).forEach(reveal);
    this.#chosen = chosen;
  }

  /** Keeps what is selected in view when the phone is turned. */
  #resize() {
    if (this.#sheet.clientWidth !== this.#width) this.#chosen.forEach(reveal);
    this.#width = this.#sheet.clientWidth;
    this.#markMore();
  }

  /** Shows an arrow while there is more, since a phone has no scroll bar. */
  #markMore() {
    const { scrollTop, scrollHeight, clientHeight } = this.#sheet;
    const hidden = scrollHeight - scrollTop - clientHeight;
    this.#sheet.classList.toggle("has-more", hidden > SHEET_PADDING);
  }
}

/**
 * Scrolls `part` into view.
 * @param {Element} part
 */
function reveal(part) {
  part.scrollIntoView({ block: "nearest", inline: "center" });
}

/**
 * Passes on the use of the buttons and fields in `region`.
 * @param {import("./laberinto.js").Host} host
 * @param {HTMLElement} region
 */
function handleControls(host, region) {
  region.addEventListener("click", ({ target, clientX, clientY }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) host.choose(idOf(button), clientX, clientY);
  });
  region.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".field")) {
      host.set_text(target.value);
    }
  });
  // The field does its own editing, with whatever keyboard the phone has.
  region.addEventListener("keydown", (event) => {
    const { target, key, repeat, isComposing } = event;
    if (!(target instanceof HTMLElement && target.matches(".field"))) return;
    if (key !== "Escape") event.stopPropagation();
    if (key === "Enter" && !repeat && !isComposing) host.submit_text();
  });
}

/**
 * Tells the arcade how far each finger has moved across the `sheet`. One that
 * scrolls it is cancelled by the browser, and so is not reported.
 * @param {import("./laberinto.js").Host} host
 * @param {HTMLElement} sheet
 */
function handleSwipes(host, sheet) {
  /** @type {PointerEvent | undefined} */
  let start;
  sheet.addEventListener("pointerdown", (event) => (start = event));
  sheet.addEventListener("pointerup", (end) => {
    if (end.pointerType === "mouse") return;
    if (start?.pointerId !== end.pointerId) return;
    host.swipe(end.clientX - start.clientX, end.clientY - start.clientY);
  });
}
