// Proxies on the loopback address, which stand between a page and its server.
// They leave the `Host` header alone, so it agrees with the page's `Origin`.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { createServer as createSecureServer } from "node:tls";
import { HOST } from "./site.js";

/** @typedef {import("node:test").TestContext} TestContext */
/** @typedef {import("node:net").Socket} Socket */

/** The mean delay in each direction, in milliseconds. */
const DELAY = 75;
/** By how much a delay may differ from the mean. */
const JITTER = 15;

/**
 * Starts a proxy with a round trip of 120 to 180 ms to the server at `url`, and
 * returns its address.
 * @param {TestContext} test
 * @param {string} url
 */
export async function startSlowProxy(test, url) {
  const port = await listen(test, createServer(), "connection", url, (pair) => {
    forwardLate(pair[0], pair[1]);
    forwardLate(pair[1], pair[0]);
  });
  return `http://${HOST}:${port}/`;
}

/**
 * Starts a proxy that serves the server at `url` over HTTPS and in a folder,
 * and returns that folder's address. Its certificate is signed by nobody.
 * @param {TestContext} test
 * @param {string} url
 */
export async function startSecureProxy(test, url) {
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes " +
    `-subj /CN=${HOST} -keyout - -out -`;
  const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
  const proxy = createSecureServer({ key: pem, cert: pem });
  const port = await listen(test, proxy, "secureConnection", url, (pair) => {
    const [page, server] = pair;
    server.pipe(page);
    page.on("close", () => server.end());
    page.on("data", (bytes) => {
      // A request outside the folder is sent to a path that does not exist.
      const text = bytes
        .toString("latin1")
        .replace(/^GET \/(maze\/)?/, (_, is) => (is ? "GET /" : "GET /not/"));
      server.write(text, "latin1");
    });
  });
  return `https://${HOST}:${port}/maze/`;
}

/**
 * Has `proxy` listen until `test` ends, and returns its port.
 * @param {TestContext} test
 * @param {import("node:net").Server} proxy
 * @param {string} event The event that brings a connection.
 * @param {string} url The server's.
 * @param {(pair: Socket[]) => void} join Gets each connection from a page, and
 *   a new one to the server.
 */
async function listen(test, proxy, event, url, join) {
  /** @type {Socket[]} */
  const sockets = [];
  proxy.on(event, (page) => {
    const pair = [page, connect(Number(new URL(url).port), "127.0.0.1")];
    // A connection that fails is also closed, which is passed on.
    for (const socket of pair) socket.setNoDelay().on("error", () => {});
    sockets.push(...pair);
    join(pair);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  test.after(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return /** @type {import("node:net").AddressInfo} */ (proxy.address()).port;
}

/**
 * Passes on what arrives, and the connection's end, late but in order.
 * @param {Socket} from
 * @param {Socket} to
 */
function forwardLate(from, to) {
  let last = Promise.resolve();
  /** @param {() => void} step */
  const later = (step) => {
    const due = delay(DELAY + JITTER * (2 * Math.random() - 1));
    last = Promise.all([last, due]).then(step);
  };
  from.on("data", (bytes) => later(() => to.write(bytes)));
  from.on("close", () => later(() => to.end()));
}
