// Shares the link to a room or to a level, and opens the level of a link that
// is pasted or that the address has.

import { TransferKind } from "./laberinto.js";
import { cabinet, element } from "./elements.js";
import { save } from "./files.js";

export class Sharing {
  #host;
  #rooms;
  #button = element("share", HTMLButtonElement);

  /**
   * @param {import("./laberinto.js").Host} host
   * @param {import("./rooms.js").Rooms} rooms
   */
  constructor(host, rooms) {
    this.#host = host;
    this.#rooms = rooms;
    this.#button.onclick = () => this.#shareRoom();
    host.use_address(location.href, "share" in navigator);
    host.follow_fragment(location.hash);
    addEventListener("paste", (event) => this.#paste(event));
    // Safari copies and shares only while it is handling the player's press.
    for (const type of ["click", "keydown", "pointerup"]) {
      addEventListener(type, () => this.#transfer());
    }
  }

  /** Shows the button only in a room, and does what a pad has asked for. */
  refresh() {
    const isHidden = !this.#rooms.link;
    if (this.#button.hidden !== isHidden) this.#button.hidden = isHidden;
    this.#transfer();
  }

  /** Shares the room's link, or else copies it. */
  async #shareRoom() {
    const url = this.#rooms.link ?? "";
    if ("share" in navigator && cabinet.matches(".touch")) {
      // It also fails if the player closes the system's list of apps.
      return navigator.share({ url }).catch(() => {});
    }
    this.#host.warn((await copy(url)) ? "web.copied" : "web.not-copied");
  }

  /**
   * Passes on pasted text, unless a visible field takes it by itself.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const { target, clipboardData } = event;
    if (target instanceof Element && target.matches(".field")) return;
    event.preventDefault();
    this.#host.paste(clipboardData?.getData("text/plain") ?? "");
  }

  /** Does what the arcade has asked to be done with a text. */
  #transfer() {
    const host = this.#host;
    for (const transfer of host.take_transfers()) {
      const { kind, text, name } = transfer;
      transfer.free();
      if (kind === TransferKind.Copy) copyLevel(host, text);
      if (kind === TransferKind.Paste) readClipboard(host);
      if (kind === TransferKind.Send) send(host, text);
      if (kind === TransferKind.Save) save(name, new Blob([text]));
    }
  }
}

/**
 * Copies a level's link or code, and tells the player whether that worked.
 * @param {import("./laberinto.js").Host} host
 * @param {string} text
 */
async function copyLevel(host, text) {
  host.report_copy(await copy(text));
}

/**
 * Opens the system's list of apps for `url`. If that fails, it is copied.
 * @param {import("./laberinto.js").Host} host
 * @param {string} url
 */
async function send(host, url) {
  try {
    await navigator.share({ url });
  } catch (error) {
    const isClosed = error instanceof Error && error.name === "AbortError";
    if (!isClosed) await copyLevel(host, url);
  }
}

/**
 * Gives the clipboard's text to the arcade, if the browser allows that.
 * @param {import("./laberinto.js").Host} host
 */
async function readClipboard(host) {
  // Over plain HTTP, a page has no `navigator.clipboard`.
  const text = await navigator.clipboard?.readText?.().catch(() => undefined);
  if (text === undefined) host.warn("sharing.paste-refused");
  else host.paste(text);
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
  const focused = document.activeElement;
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}
