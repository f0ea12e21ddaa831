// Asks the browser not to delete the saved games and scores when it is short
// of space. Firefox shows the player a question, so the request waits until
// there is something to keep and no game is running.

export class Persistence {
  #host;
  #hasPlayed = false;
  #hasAsked = false;

  /** @param {import("./laberinto.js").Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** Makes the request when play stops for the first time. */
  refresh() {
    if (this.#host.is_playing()) {
      this.#hasPlayed = true;
    } else if (this.#hasPlayed && !this.#hasAsked) {
      this.#hasAsked = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  }
}
