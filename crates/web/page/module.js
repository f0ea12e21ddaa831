// Loads the arcade's WebAssembly module, which the site stores compressed.

import load from "./laberinto.js";
import loadUnpacker, { unpack } from "./unpack.js";

/** Downloads the module, decompresses it and starts it. */
export async function loadModule() {
  const [file] = await Promise.all([download(), loadUnpacker()]);
  await load({ module_or_path: unpack(file) });
}

/** The bytes of the compressed module. */
async function download() {
  const response = await fetch(new URL("laberinto.lz", import.meta.url));
  if (!response.ok) throw new Error(`laberinto.lz: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
