// The service worker, which keeps one whole release of the site so that it
// plays with no network. It answers only for the files of that release.
//
// A new release has a new worker. That one downloads its own files, and then
// waits until no tab has anything to lose. `updates.js` is the page's side.

const worker = /** @type {ServiceWorkerGlobalScope} */ (
  /** @type {unknown} */ (self)
);

/** The name of this release. The build fills it in. */
const RELEASE = "{release}";
/**
 * The SHA-256 digest of each file, by its name. The build fills them in.
 * @type {Record<string, string>}
 */
const FILES = {/* files */};

const PAGE = "index.html";
/** Says whether the server has rooms, so it is never stored. */
const SERVER_FILE = "online.json";
/** The address of the site's folder. */
const FOLDER = worker.registration.scope;
/** All folders of a host share its caches, so each name has the folder too. */
const CACHE_PREFIX = `laberinto ${FOLDER} `;
const CACHE = CACHE_PREFIX + RELEASE;
/** How long a tab has to answer a question, in milliseconds. */
const ANSWER_TIMEOUT = 1000;

worker.addEventListener("install", (event) => event.waitUntil(storeFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(stopWaiting()));
worker.addEventListener("fetch", (event) => {
  const name = fileAt(event.request.url);
  if (event.request.method !== "GET") return;
  if (name) {
    event.respondWith(respond(name, event));
  } else if (event.request.url === FOLDER + SERVER_FILE) {
    // Having no network is usual here, so the page must not log it as an error.
    event.respondWith(fetch(event.request).catch(() => new Response("null")));
  }
});

/**
 * The name of the site's file at `address`, whatever its query, if it is one.
 * @param {string} address
 */
function fileAt(address) {
  const [path] = address.split(/[?#]/);
  const name = path.slice(FOLDER.length) || PAGE;
  const isOurs = path.startsWith(FOLDER) && Object.hasOwn(FILES, name);
  return isOurs ? name : undefined;
}

/**
 * Answers a request for the file called `name`.
 * @param {string} name
 * @param {FetchEvent} event
 */
async function respond(name, event) {
  const stored = await caches.match(name, { cacheName: CACHE });
  if (stored) return stored;
  // Another site on the same host can delete the cache.
  if (name === PAGE) event.waitUntil(storeFiles().catch(() => {}));
  return fetch(event.request, { cache: "no-cache" });
}

/** Stores every file of this release, or none if one cannot be downloaded. */
async function storeFiles() {
  const names = Object.keys(FILES);
  const files = await Promise.all(names.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, files[index])));
}

/**
 * Gets this release's version of the file called `name`. The browser's own
 * cache is tried first, since the page has often just loaded the same file.
 * @param {string} name
 */
async function download(name) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(name, { cache });
    const bytes = await response.arrayBuffer();
    if ((await digest(bytes)) !== FILES[name]) continue;
    // A copy, because a browser refuses a stored page that was redirected.
    return new Response(bytes, { headers: response.headers });
  }
  throw new Error(`the server's ${name} is not that of release ${RELEASE}`);
}

/**
 * The SHA-256 digest of `bytes`, in hexadecimal.
 * @param {ArrayBuffer} bytes
 */
async function digest(bytes) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...sum].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Replaces the previous release, if every tab of the site agrees. */
async function stopWaiting() {
  const all = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = all.filter((tab) => fileAt(tab.url) === PAGE);
  const answers = await Promise.all(tabs.map(canReload));
  if (answers.every(Boolean)) await worker.skipWaiting();
}

/**
 * Asks `tab` whether it can be reloaded. One that is still loading, or that the
 * browser has frozen, gives no answer, which counts as a no.
 * @param {Client} tab
 * @returns {Promise<boolean>}
 */
function canReload(tab) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    tab.postMessage("can you reload?", [port2]);
    setTimeout(resolve, ANSWER_TIMEOUT, false);
  });
}

/** Deletes this folder's other releases, and serves the tabs that are open. */
async function takeOver() {
  for (const name of await caches.keys()) {
    const isOld = name.startsWith(CACHE_PREFIX) && name !== CACHE;
    if (isOld) await caches.delete(name);
  }
  await worker.clients.claim();
}
