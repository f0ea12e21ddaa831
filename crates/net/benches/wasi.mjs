// Runs a program that was built for `wasm32-wasip1`, as cargo's runner. It is
// given its arguments, a clock and the standard streams, and no files.

import { readFile } from "node:fs/promises";
import process from "node:process";
import { WASI } from "node:wasi";

/** @type {string[]} The program's file, and then its arguments. */
const args = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args });
const module = await WebAssembly.compile(await readFile(args[0]));
const instance = await WebAssembly.instantiate(module, wasi.getImportObject());
process.exitCode = wasi.start(instance);
