// Starts Firefox and WebKitGTK under WebDriver, each with a home folder of its
// own. Every driver is named by its path, so Selenium never runs its Manager,
// which would download drivers and send statistics.

import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { Capabilities, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { ADDRESS } from "./site.js";

// These two are folders, which `import` cannot name as their types do.
const require = createRequire(import.meta.url);
/** @type {typeof import("selenium-webdriver/http")} */
const http = require("selenium-webdriver/http");
/** @type {typeof import("selenium-webdriver/remote")} */
const remote = require("selenium-webdriver/remote");

/** How long a driver may take to start or to stop, in milliseconds. */
const TIMEOUT = 120_000;
/** The site's own server. */
const SERVER = `127.0.0.1:${new URL(ADDRESS).port}`;
/** A request for any other host goes to that server too, which refuses it. */
const PROXY = { proxyType: "manual", httpProxy: SERVER, sslProxy: SERVER };

/** Turns off what Firefox does on the network unasked. */
const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.search.update": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
};

/**
 * @typedef {Record<string, string>} Environment
 * @typedef {(stop: () => unknown) => void} Defer Keeps a step for the end.
 * @typedef {(environment: Environment, defer: Defer)
 *   => Promise<import("selenium-webdriver").WebDriver>} Engine
 */

/** @type {Record<string, Engine>} */
export const ENGINES = { Firefox: startFirefox, WebKitGTK: startWebKit };

/**
 * Starts `engine`, and has `test` stop it at its end.
 * @param {import("node:test").TestContext} test
 * @param {Engine} engine
 */
export async function start(test, engine) {
  const home = mkdtempSync(join(tmpdir(), "laberinto-browser-"));
  /** @type {(() => unknown)[]} */
  const steps = [() => rmSync(home, { recursive: true, maxRetries: 10 })];
  test.after(async () => {
    for (const step of steps.reverse()) {
      try {
        await Promise.race([step(), setTimeout(TIMEOUT, null, { ref: false })]);
      } catch (error) {
        test.diagnostic(`could not clean up: ${error}`);
      }
    }
  });
  // Nothing else is inherited, so the user's display, profile, session bus and
  // proxy are left alone.
  const environment = {
    PATH: process.env.PATH ?? "",
    HOME: home,
    TMPDIR: home,
    XDG_RUNTIME_DIR: home,
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    LANG: "C.UTF-8",
  };
  const driver = await engine(environment, (step) => steps.push(step));
  steps.push(() => driver.quit());
  return driver;
}

/**
 * Starts a headless Firefox.
 * @type {Engine}
 */
async function startFirefox(environment, defer) {
  const options = new firefox.Options()
    .setBinary(findProgram("firefox-esr", "firefox"))
    .addArguments("-headless");
  options.setProxy(PROXY);
  for (const [name, value] of Object.entries(FIREFOX_PREFERENCES)) {
    options.setPreference(name, value);
  }
  const service = new firefox.ServiceBuilder(findProgram("geckodriver"));
  service.setEnvironment({ ...environment, MOZ_CRASHREPORTER_DISABLE: "1" });
  return connect(service, options, defer);
}

/**
 * Starts WebKitGTK's MiniBrowser, which cannot run without a display.
 * @type {Engine}
 */
async function startWebKit(environment, defer) {
  const service = new remote.DriverService.Builder(
    findProgram("WebKitWebDriver"),
  ).setEnvironment({
    ...environment,
    DISPLAY: await startDisplay(defer),
    NO_AT_BRIDGE: "1",
    GSETTINGS_BACKEND: "memory",
    // With no GPU, painting in software is quicker than imitating one.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  const options = new Capabilities({
    browserName: "MiniBrowser",
    proxy: { ...PROXY, noProxy: ["127.0.0.1"] },
  });
  return connect(service, options, defer);
}

/**
 * Starts a driver on the loopback address, and has it open its browser.
 * @param {import("selenium-webdriver/remote").DriverService.Builder} builder
 * @param {Capabilities} capabilities
 * @param {Defer} defer
 */
async function connect(builder, capabilities, defer) {
  const service = builder.setHostname("127.0.0.1").build();
  defer(() => service.kill());
  const client = new http.HttpClient(await service.start(TIMEOUT));
  const driver = WebDriver.createSession(
    new http.Executor(client),
    capabilities,
  );
  await driver.getSession();
  return driver;
}

/**
 * Starts a private Xvfb, and returns the name of its display.
 * @param {Defer} defer
 * @param {string[]} flags More flags for Xvfb.
 */
export async function startDisplay(defer, ...flags) {
  const settings = "-displayfd 1 -screen 0 1280x900x24 -nolisten tcp -noreset";
  const words = [...settings.split(" "), ...flags];
  const server = spawn(findProgram("Xvfb"), words, {
    stdio: ["ignore", "pipe", "ignore"],
  });
  defer(() => server.kill());
  for await (const number of createInterface(server.stdout)) {
    return `:${number}`;
  }
  throw new Error("Xvfb ended before it opened a display");
}

/**
 * The first of the programs with these `names` that is on the PATH.
 * @param {string[]} names
 */
function findProgram(...names) {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  if (found) return found;
  throw new Error(`there is no ${names[0]} on the PATH; see .ci/run`);
}
