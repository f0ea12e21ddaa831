// The page's side of online play: it finds out whether its server has rooms,
// keeps the room's link in the address bar, and keeps a hidden tab in its room.

import { Socket } from "./socket.js";

/** The address of the site's folder. */
const FOLDER = location.origin + location.pathname.replace(/[^/]*$/, "");
/** How long a room's link waits for `online.json`, in milliseconds. */
const ANSWER_TIMEOUT = 3000;
/** The time between two ticks of a hidden tab, in milliseconds. */
const UNSEEN_INTERVAL = 500;
/** The parameters that stay in the address beside a room's code. */
const KEPT_PARAMETERS = ["lang", "mute", "watch"];

/**
 * What `online.json` says, or null if there was no answer. The static site's
 * own file is empty. A server of Laberinto says if a page may open `rooms`.
 * @typedef {{ rooms?: unknown } | null} Answer
 */

/**
 * Asks the page's server whether it has rooms.
 * @returns {Promise<Answer>}
 */
export async function askServer() {
  try {
    const response = await fetch("online.json", { cache: "no-store" });
    return await response.json();
  } catch {
    return null;
  }
}

export class Rooms {
  #host;
  #session;
  /** The parameters that the address should have. */
  #parameters = new URLSearchParams(location.search);
  /** Whether those have changed since the page was loaded. */
  #hasMoved = false;
  /** Whether the player has gone to another page. */
  #isAway = false;
  /** The timer of a hidden tab's next tick. */
  #timer = 0;
  /** When that tick is due, or 0 if none is planned. */
  #dueAt = 0;

  /**
   * @param {import("./laberinto.js").Host} host
   * @param {Storage | undefined} session The tab's own storage.
   */
  constructor(host, session) {
    this.#host = host;
    this.#session = session;
    // Each of the page's entries in the history has an address of its own.
    addEventListener("popstate", () => this.#hasMoved && this.#writeAddress());
    addEventListener("pagehide", () => (this.#isAway = true));
    addEventListener("pageshow", () => (this.#isAway = false));
    document.addEventListener("visibilitychange", () => this.#tickUnseen());
  }

  /**
   * Offers online play once the server has answered, and follows a room's link.
   * Only such a link waits for the answer.
   * @param {Promise<Answer>} answer
   * @param {URLSearchParams} parameters Those of the link.
   */
  async start(answer, parameters) {
    const answered = this.#useAnswer(answer);
    if (!parameters.has("room")) return;
    const timeout = new Promise((done) => setTimeout(done, ANSWER_TIMEOUT));
    // With no answer, the attempt to connect will say what is wrong.
    if (!(await Promise.race([answered, timeout]))) this.#useServer(false);
    this.#host.follow_room_link(parameters);
    this.#tickUnseen();
  }

  /** The link to the room that the player has been let into, if any. */
  get link() {
    const code = this.#hasMoved && this.#parameters.get("room");
    return code ? `${FOLDER}?room=${code}` : undefined;
  }

  /**
   * Whether the room of the page's link has not let the player in. A reload
   * then loses nothing, and may bring the version that the server asks for.
   */
  get isOutside() {
    const isLinked = !this.#hasMoved && this.#parameters.has("room");
    return isLinked && this.#host.is_online() && !this.#host.takes_text();
  }

  /** A socket that has not been opened yet. */
  socket() {
    return new Socket(() => this.#planTick());
  }

  /**
   * Puts the room with this `code` in the address bar, or takes it out.
   * @param {string | undefined} code
   */
  show(code) {
    const parameters = [...this.#parameters];
    const kept = parameters.filter(([name]) => KEPT_PARAMETERS.includes(name));
    this.#parameters = new URLSearchParams(code ? [["room", code]] : []);
    for (const [name, value] of kept) this.#parameters.append(name, value);
    if (!code) this.#parameters.delete("watch");
    this.#hasMoved = true;
    this.#writeAddress();
  }

  /**
   * Acts on the server's `answer`, and returns whether there was one. If not,
   * it asks again when the network comes back.
   * @param {Promise<Answer>} answer
   */
  async #useAnswer(answer) {
    const said = await answer;
    if (typeof said?.rooms === "boolean") this.#useServer(said.rooms);
    const askAgain = () => this.#useAnswer(askServer());
    if (!said) addEventListener("online", askAgain, { once: true });
    return Boolean(said);
  }

  /** @param {boolean} canHost Whether the server lets a page open a room. */
  #useServer(canHost) {
    this.#host.use_server(this, FOLDER, canHost, this.#session);
  }

  /** Changes the address of the current entry of the history. */
  #writeAddress() {
    const address = new URL(location.href);
    address.search = String(this.#parameters);
    if (address.href === location.href) return;
    history.replaceState(history.state, "", address);
  }

  /** Keeps a hidden tab, which gets no frames, in touch with its room. */
  #tickUnseen() {
    if (!document.hidden || this.#isAway || !this.#host.is_online()) return;
    this.#host.tick_unseen();
    this.#planTick();
  }

  /**
   * Sets the timer of a hidden tab's next tick. A browser may hold a chain of
   * timers back for a minute, so each message from the server begins a new one.
   */
  #planTick() {
    if (!document.hidden) return;
    this.#dueAt ||= performance.now() + UNSEEN_INTERVAL;
    clearTimeout(this.#timer);
    const tick = () => {
      this.#dueAt = 0;
      this.#tickUnseen();
    };
    this.#timer = window.setTimeout(tick, this.#dueAt - performance.now());
  }
}
