// Files that are opened or dropped, and replays that are downloaded.

import { Host } from "./laberinto.js";
import { element } from "./elements.js";

/** How long a download's address stays valid, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

/**
 * Handles the toolbar's two buttons for files, and files that are dropped.
 * @param {Host} host
 */
export function handleFiles(host) {
  let queue = Promise.resolve();
  /**
   * Opens the files of `list`, once those of any earlier drop are open.
   * @param {FileList | null | undefined} list
   */
  function enqueue(list) {
    const files = Array.from(list ?? []);
    queue = queue.then(() => open(host, files));
  }

  const chooser = element("chooser", HTMLInputElement);
  element("open", HTMLElement).onclick = () => chooser.click();
  element("download", HTMLElement).onclick = () => download(host);
  chooser.addEventListener("change", () => {
    enqueue(chooser.files);
    // Otherwise the same file, once edited, could not be chosen again.
    chooser.value = "";
  });

  const sign = element("drop", HTMLElement);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    sign.hidden = !event.dataTransfer?.types.includes("Files");
  });
  addEventListener("dragleave", () => (sign.hidden = true));
  addEventListener("drop", (event) => {
    event.preventDefault();
    sign.hidden = true;
    enqueue(event.dataTransfer?.files);
  });
}

/**
 * Hands `files` to the arcade, one at a time so that few are in memory.
 * @param {Host} host
 * @param {File[]} files
 */
async function open(host, files) {
  for (const file of files) {
    const reading = file.slice(0, Host.bytes_to_read()).arrayBuffer();
    const bytes = await reading.catch(() => undefined);
    host.add_file(file.name, bytes && new Uint8Array(bytes));
  }
  host.open_files();
}

/**
 * Has the browser save the arcade's replay.
 * @param {Host} host
 */
function download(host) {
  const replay = host.replay();
  if (!replay) return;
  const type = "application/octet-stream";
  save(replay.name, new Blob([new Uint8Array(replay.bytes)], { type }));
}

/**
 * Has the browser save `file` under this `name`.
 * @param {string} name
 * @param {Blob} file
 */
export function save(name, file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}
