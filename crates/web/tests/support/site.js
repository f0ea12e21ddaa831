// The built site, served from a sub-folder, and a Chromium to visit it with.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** The workspace's folder. */
export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
/** What `cargo xtask web` wrote. */
export const SITE = join(ROOT, "target/web");

/**
 * Chromium is told that this name is the loopback address, and that no other
 * exists. Unlike `localhost` it is not trusted, so the page gets only what it
 * would get over plain HTTP on a home network.
 */
export const HOST = "arcade.internal";
const FOLDER = "/some/folder/";
/** @type {Record<string, string>} */
export const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".lz": "application/x-lzip",
  ".png": "image/png",
  ".ttf": "font/ttf",
  ".webmanifest": "application/manifest+json",
};

const server = createServer((request, response) => {
  const path = (request.url ?? "").split("?")[0];
  const wanted = path === FOLDER ? `${path}index.html` : path;
  const name = readdirSync(SITE).find((name) => FOLDER + name === wanted);
  if (!name) return response.writeHead(404).end();
  response.writeHead(200, { "Content-Type": TYPES[extname(name)] });
  response.end(readFileSync(join(SITE, name)));
});
await new Promise((done) => server.listen(0, "127.0.0.1", () => done(null)));
const { port } = /** @type {import("node:net").AddressInfo} */ (
  server.address()
);

/** Where the site is. */
export const ADDRESS = `http://${HOST}:${port}${FOLDER}`;

export const browser = await chromium.launch({
  executablePath: findChromium(),
  ignoreDefaultArgs: ["--disable-back-forward-cache"],
  args: [
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, ` +
      "EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--autoplay-policy=document-user-activation-required",
  ],
});

after(async () => {
  await browser.close();
  server.close();
});

/** The Chromium on the PATH. */
function findChromium() {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((at) => [join(at, "chromium"), join(at, "chromium-browser")])
    .find(existsSync);
  if (found) return found;
  throw new Error("there is no chromium on the PATH");
}
