// Works the toolbar's button that shares a room's link, or else copies it.

import { cabinet, element } from "./elements.js";

export class Sharing {
  #rooms;
  #button = element("share", HTMLButtonElement);

  /**
   * @param {import("./laberinto.js").Host} host
   * @param {import("./rooms.js").Rooms} rooms
   */
  constructor(host, rooms) {
    this.#rooms = rooms;
    this.#button.onclick = async () => {
      const url = rooms.link ?? "";
      if (navigator.share && cabinet.matches(".touch")) {
        // It also fails if the player closes the system's list of apps.
        return navigator.share({ url }).catch(() => {});
      }
      host.warn((await copy(url)) ? "web.copied" : "web.not-copied");
    };
  }

  /** Shows the button only in a room. */
  refresh() {
    const isHidden = !this.#rooms.link;
    if (this.#button.hidden !== isHidden) this.#button.hidden = isHidden;
  }
}

/**
 * Puts `text` on the clipboard, and returns whether the browser allowed it.
 * @param {string} text
 */
async function copy(text) {
  if (navigator.clipboard) {
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  }
  // Over plain HTTP there is only the old way, which copies a selection.
  const field = Object.assign(document.createElement("input"), {
    value: text,
    readOnly: true,
  });
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  return isCopied;
}
