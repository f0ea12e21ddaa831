// Tells the player about two habits of Safari, and of every browser on an
// iPhone or an iPad. Each notice is shown on the first visit only.

/** The key in the storage that says that the notices have been shown. */
const TOLD = "laberinto-safari-notices";

/**
 * Shows the notices that apply to this browser.
 * @param {import("./laberinto.js").Host} host
 * @param {Storage | undefined} storage
 */
export function warnAboutSafari(host, storage) {
  if (!isSafari() || wasTold(storage)) return;
  // A page on the Home Screen keeps its storage.
  if (!Reflect.get(navigator, "standalone")) host.warn("web.safari-storage");
  // With an audio session, the page plays in spite of the silent switch.
  if (navigator.maxTouchPoints > 0 && !("audioSession" in navigator)) {
    host.warn("web.silent-switch");
  }
}

/** Whether this is WebKit on an Apple device. On Linux it names Apple too. */
function isSafari() {
  const { vendor, platform } = navigator;
  return vendor?.startsWith("Apple") && /^(Mac|iP)/.test(platform);
}

/**
 * Whether an earlier visit showed the notices. It also records this visit.
 * @param {Storage | undefined} storage
 */
function wasTold(storage) {
  try {
    if (storage?.getItem(TOLD)) return true;
    storage?.setItem(TOLD, "yes");
  } catch {
    // The storage is blocked or full, so the next visit is told again.
  }
  return false;
}
