// Passes on the browser's Back button, or a phone's gesture for it, and a link
// that changes only the address's fragment, and so does not load the page.
//
// A page hears of Back only when it leads to another entry of the same page in
// the history. So while the arcade has a screen to close, the page stays on an
// extra entry, the *guard*. After each Back it returns there by going forward.
// It could not add a new entry instead: Chromium's Back skips a page that adds
// one before the player has pressed anything again.

/** The state of the guard's entry. */
const GUARD = "laberinto-guard";
/** The state of any other entry that the page has been on. */
const SEEN = "laberinto-seen";

/** Whether the current entry of the history is the guard. */
const isOnGuard = () => history.state === GUARD;

/** The fragment of the page's address, which may be only its sign. */
const fragment = () => /#.*/.exec(location.href)?.[0];

export class Back {
  #host;
  /** Whether the page itself has asked for a move, which is still to come. */
  #isMoving = false;
  /** The address's fragment when the page last moved in the history. */
  #fragment = fragment();

  /** @param {import("./laberinto.js").Host} host */
  constructor(host) {
    this.#host = host;
    if (history.state === null) history.replaceState(SEEN, "");
    addEventListener("popstate", ({ state }) => this.#arrive(state));
    addEventListener("pageshow", () => (this.#isMoving = false));
  }

  /** Adds the guard when the arcade needs it, and steps off it afterwards. */
  refresh() {
    if (this.#isMoving) return;
    if (this.#host.can_go_back()) {
      // A visitor who has only watched the demo leaves at the first Back.
      const hasPressed = navigator.userActivation?.hasBeenActive ?? true;
      if (hasPressed && !isOnGuard()) history.pushState(GUARD, "");
    } else if (isOnGuard() && history.length === 2) {
      // With no earlier page, as in an installed app, a script cannot leave.
      // Only the player's own Back can, from the first entry.
      this.#move(-1);
    }
  }

  /**
   * Handles a move to another of the page's entries.
   * @param {unknown} state The entry's state, which is null after a link.
   */
  #arrive(state) {
    // Back may also lead to the entry of an earlier fragment.
    const isBack =
      !this.#isMoving && !isOnGuard() && this.#fragment === fragment();
    this.#isMoving = false;
    this.#fragment = fragment();
    if (state === null) {
      history.replaceState(SEEN, "");
      return this.#host.follow_fragment(location.hash);
    }
    if (!isBack) return;
    if (!this.#host.can_go_back()) return history.back();
    this.#host.go_back();
    if (this.#host.can_go_back()) this.#move(1);
  }

  /**
   * Moves by `steps` in the history, without telling the arcade.
   * @param {number} steps
   */
  #move(steps) {
    this.#isMoving = true;
    history.go(steps);
  }
}
