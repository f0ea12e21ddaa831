// Registers the service worker, and moves the page to a new release when the
// player has nothing to lose. Browsers offer service workers only over HTTPS
// and on localhost. Elsewhere, this does nothing.

/** How often a waiting release is offered to the tabs, in milliseconds. */
const OFFER_INTERVAL = 2000;
/** How often a page that stays open looks for a release, in milliseconds. */
const CHECK_INTERVAL = 60 * 60 * 1000;

export class Updates {
  /**
   * Whether the player would lose nothing if the page were loaded again.
   * @type {() => boolean}
   */
  #canReload = () => false;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /** Whether loading the page again would give another release. */
  #isOutdated = false;

  /** Starts to follow the site's releases, where the browser allows it. */
  async start() {
    const workers = navigator.serviceWorker;
    if (!workers) return;
    workers.onmessage = ({ ports }) => ports[0]?.postMessage(this.#canReload());
    workers.oncontrollerchange = () => this.#compare();
    const check = () => document.hidden || this.#check();
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    setInterval(check, CHECK_INTERVAL);
    setInterval(() => this.#advance(), OFFER_INTERVAL);
    this.#registration = await workers.getRegistration();
    this.#advance();
    // The worker may have changed while the page was loading.
    if (workers.controller) this.#compare();
    this.#check();
  }

  /**
   * Allows the page to be reloaded whenever `canReload` says so.
   * @param {() => boolean} canReload
   */
  allowWhen(canReload) {
    this.#canReload = canReload;
    this.#advance();
  }

  /** Has the browser look for a new release, and download it. */
  async #check() {
    try {
      const registration = await navigator.serviceWorker.register("worker.js", {
        updateViaCache: "none",
      });
      this.#registration = registration;
      await registration.update();
    } catch {
      // There is no network, or no room. The next check tries again.
    }
  }

  /** Finds out whether the worker now serves a release other than this one. */
  async #compare() {
    try {
      const response = await fetch("index.html");
      const page = await response.text();
      const { release = "" } = document.documentElement.dataset;
      this.#isOutdated = response.ok && !page.includes(release);
      this.#advance();
    } catch {
      // With no page to load, there is no reason to reload.
    }
  }

  /** Takes the next step towards a new release, if that is safe now. */
  #advance() {
    if (!this.#canReload()) return;
    if (this.#isOutdated) {
      this.#isOutdated = false;
      location.reload();
    } else {
      this.#registration?.waiting?.postMessage("stop waiting");
    }
  }
}
