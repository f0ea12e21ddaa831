// Keeps the screen on during a game, since a system may not count a pad as
// activity. Browsers offer this only over HTTPS and on localhost.

export class Awake {
  #host;
  /**
   * The request for a lock, while a game runs. A refused one gives nothing.
   * @type {Promise<WakeLockSentinel | void> | undefined}
   */
  #request;

  /** @param {import("./laberinto.js").Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Takes the lock when a game starts, and releases it when the game stops. A
   * hidden page loses its lock, but its game pauses too.
   */
  refresh() {
    if (this.#host.is_playing()) {
      this.#request ??= navigator.wakeLock?.request("screen").catch(() => {});
    } else {
      this.#request?.then((lock) => lock?.release());
      this.#request = undefined;
    }
  }
}
