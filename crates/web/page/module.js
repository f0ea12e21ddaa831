// Loads the arcade's WebAssembly module, which the site stores compressed.

import load from "./laberinto.js";
import loadUnpacker, { unpack } from "./unpack.js";
import { element } from "./elements.js";

/** About how large the compressed module is. */
const USUAL_BYTES = 1_400_000;

/** Downloads the module, decompresses it and starts it. */
export async function loadModule() {
  const [file] = await Promise.all([download(), loadUnpacker()]);
  await load({ module_or_path: unpack(file) });
}

/** The bytes of the compressed module. */
async function download() {
  const response = await fetch(new URL("laberinto.lz", import.meta.url));
  if (!response.ok) throw new Error(`laberinto.lz: HTTP ${response.status}`);
  // If the download fails, reading the response itself reports that.
  showProgress(response.clone()).catch(() => {});
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Fills the bar of the loading screen while `response` arrives.
 * @param {Response} response
 */
async function showProgress({ headers, body }) {
  const bar = element("progress", HTMLProgressElement);
  // A server that compresses the file as it sends it gives no length.
  bar.max = Number(headers.get("Content-Length")) || USUAL_BYTES;
  const reader = body?.getReader();
  let received = 0;
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    received += value.length;
    bar.value = received;
    bar.style.setProperty("--filled", `${100 * bar.position}%`);
  }
}
