// A server for one test, which can publish a new release or be stopped. It is
// at 127.0.0.1, which a browser trusts as it does HTTPS, so the site gets its
// service worker there.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { SITE, TYPES } from "./site.js";

/** @typedef {Map<string, Buffer>} Release Each file, by its name. */

/**
 * The built site as a release called `name`. Its page, a script and a style
 * sheet each say which release they are from, which `releasesOn` reads.
 * @param {string} name
 * @param {Record<string, string>} additions More text for the end of files.
 * @returns {Release}
 */
export function release(name, additions = {}) {
  const read = (/** @type {string} */ file) => readFileSync(join(SITE, file));
  const files = new Map(readdirSync(SITE).map((file) => [file, read(file)]));
  const [, built] = /data-release="(\w+)"/.exec(`${read("index.html")}`) ?? [];
  /** @param {string} file */
  const renamed = (file) => `${read(file)}`.replace(built, `release-${name}`);
  let worker = renamed("worker.js");
  const endings = {
    "index.html": "",
    "main.js": `document.body.dataset.release = "release-${name}";`,
    "page.css": `body { --release: release-${name} }`,
    ...additions,
  };
  for (const [file, ending] of Object.entries(endings)) {
    const bytes = Buffer.from(renamed(file) + ending);
    worker = worker.replace(digest(read(file)), digest(bytes));
    files.set(file, bytes);
  }
  return files.set("worker.js", Buffer.from(worker));
}

/**
 * The releases that the page, its script and its style sheet are from, as
 * `1 1 1`. It is empty while the page is loading.
 * @param {import("./visit.js").Tab} tab
 */
export function releasesOn({ page }) {
  const read = () =>
    [
      document.documentElement.dataset.release,
      document.body.dataset.release,
      getComputedStyle(document.body).getPropertyValue("--release"),
    ]
      .join(" ")
      .replaceAll("release-", "");
  return page.evaluate(read).catch(() => "");
}

/** @param {Buffer} bytes */
function digest(bytes) {
  return createHash("sha256").update(bytes).digest("hex");
}

export class Hosting {
  /**
   * The file at each path.
   * @type {Map<string, Buffer>}
   */
  #files = new Map();
  #server = createServer((request, response) => {
    const [asked] = (request.url ?? "").split("?");
    const path = asked.replace(/\/$/, "/index.html");
    const bytes = this.#files.get(path);
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)] ?? "text/plain",
      "Cache-Control": this.#caching,
    });
    response.end(bytes);
  });
  #caching = "";
  /** The scheme, the host and the port. */
  origin = "";

  /**
   * Starts a server that stops when `test` ends.
   * @param {import("node:test").TestContext} [test]
   * @param {string} caching Its Cache-Control header. The default is the worst
   *   one for an update.
   */
  static async start(test, caching = "max-age=31536000, immutable") {
    const hosting = new Hosting();
    await once(hosting.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (
      hosting.#server.address()
    );
    hosting.origin = `http://127.0.0.1:${port}`;
    hosting.#caching = caching;
    test?.after(() => hosting.stop());
    return hosting;
  }

  /**
   * Uploads `files` to `folder`, and returns its address.
   * @param {Release} files
   */
  publish(files, folder = "/games/maze/") {
    for (const [name, bytes] of files) this.#files.set(folder + name, bytes);
    return this.origin + folder;
  }

  /** Stops listening, and drops every connection. */
  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

/**
 * Waits until the site's own service worker serves `tab`.
 * @param {import("./visit.js").Tab} tab
 */
export async function stored({ page }) {
  await page.waitForFunction(() => {
    const { controller } = navigator.serviceWorker;
    const own = new URL("worker.js", location.href).href;
    return controller?.scriptURL === own && controller.state === "activated";
  });
}
