// The site as a whole: its size, its links, and what it says when it fails.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ADDRESS, SITE, browser } from "./support/site.js";
import { visit } from "./support/visit.js";

test("the site is at most 1.5 MB gzipped", (t) => {
  const size = readdirSync(SITE)
    .map((name) => gzipSync(readFileSync(join(SITE, name))).length)
    .reduce((sum, size) => sum + size);
  t.diagnostic(`${size} bytes gzipped`);
  assert.ok(size <= 1_500_000);
});

test("a bad parameter gets a message, and stays text", async (t) => {
  const tab = await visit(t, `?game=${encodeURIComponent("<img src=x>")}`);
  await tab.sees(/The link asks for “<img src=x>”[^]*menu\sopened/);
  await tab.shot("desktop-bad-link");
  assert.equal(await tab.page.locator("img[src=x]").count(), 0);
  await tab.press("Enter");
  await tab.reaches("Pac-Man");
});

test("a bad link is explained in the browser's language", async (t) => {
  const tab = await visit(t, "?game=bomberman&stage=99", { locale: "es-CL" });
  await tab.sees(/«99», pero[^]*del\s1\sal\s50[^]*abrió\sel\smenú/);
  await tab.shot("desktop-bad-link-spanish");
});

test("a link names the stage and the language", async (t) => {
  const tab = await visit(t, "?game=bomberman&stage=11&lang=es&mute");
  await tab.press("Enter");
  await tab.reaches("Jugando");
  await tab.sees(/^11$/m);
});

test("the page's policy allows no other host", async (t) => {
  const { page, faults } = await visit(t);
  const [policy, sockets] = await page
    .locator("meta[http-equiv]")
    .evaluateAll((all) => all.map((meta) => meta.getAttribute("content")));
  const rules = (policy ?? "").split(";").map((rule) => rule.trim());
  assert.ok(rules.includes("default-src 'none'"));
  const others = rules.filter((rule) => !rule.startsWith("connect-src"));
  const sources = new Set(others.flatMap((rule) => rule.split(" ").slice(1)));
  assert.deepEqual([...sources], ["'none'", "'self'", "'wasm-unsafe-eval'"]);
  assert.equal(sockets, `connect-src 'self' ws://${new URL(ADDRESS).host}`);
  // The same server, by another name, stands for another host.
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.onsecuritypolicyviolation = (it) => resolve(it.blockedURI);
        new WebSocket(`ws://127.0.0.1:${location.port}/`);
      }),
  );
  assert.match(String(refused), /^ws:\/\/127\.0\.0\.1/);
  assert.match(faults.splice(0).join(), /Content Security Policy/);
});

test("a static host offers no online play, and says so", async (t) => {
  const tab = await visit(t, "?room=A7K2M9Q");
  await tab.sees(/This site has no server/);
  assert.doesNotMatch(await tab.writings(), /Join online/);
});

test("pixels are whole multiples of the device's where they fit", async (t) => {
  const { page } = await visit(t, "", { deviceScaleFactor: 1.625 });
  const width = (await page.locator("#picture").boundingBox())?.width ?? 0;
  assert.equal(Math.round(width * 1.625), 3 * 640);
});

test("a module that does not load gets a message", async (t) => {
  const tab = await visit(t);
  const garbage = { body: "garbage", contentType: "application/wasm" };
  await tab.page.route("**/*.wasm", (route) => route.fulfill(garbage));
  await tab.page.reload();
  await tab.page.getByText("Laberinto dejó de funcionar").waitFor();
  await tab.shot("desktop-failure");
  assert.match(tab.faults.splice(0).join(), /CompileError/);
});

test("while the module loads, a bar shows how much has come", async (t) => {
  const { page } = await visit(t);
  // The page cannot go on until its second module has come too.
  await page.route("**/*.wasm", () => {});
  await page.reload();
  await page.getByText("Cómete").waitFor();
  await page.getByRole("progressbar", { name: "Laberinto" }).waitFor();
  await page.waitForFunction(() => {
    const { position = 0 } = document.querySelector("progress") ?? {};
    return position > 0.9;
  });
});

test("a download that is cut short gets a message", async (t) => {
  const tab = await visit(t);
  const body = readFileSync(join(SITE, "laberinto.lz")).subarray(0, 100_000);
  await tab.page.route("**/*.lz", (route) => route.fulfill({ body }));
  await tab.page.reload();
  await tab.page.getByText("Laberinto dejó de funcionar").waitFor();
  assert.equal(tab.faults.splice(0).length, 1);
  assert.equal(await tab.page.isVisible("#progress"), false);
});

test("a failure in play gets a message", async (t) => {
  const tab = await visit(t);
  await tab.page.evaluate(() => {
    CanvasRenderingContext2D.prototype.putImageData = () => {
      throw new Error("the canvas is lost");
    };
  });
  await tab.page.getByText("Laberinto could not go on").waitFor();
  assert.match(tab.faults.splice(0).join(), /the canvas is lost/);
});

test("with no JavaScript, the page says that it needs it", async () => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(ADDRESS);
  assert.ok(await page.locator("noscript [lang=en]").isVisible());
  await page.close();
});
