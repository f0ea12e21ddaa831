// Turns the nodes of a document into elements. Elements are kept from frame to
// frame, so that the focus, a finger and a screen reader keep their places.

import { contextOf } from "./elements.js";

/**
 * One node, as `src/document.rs` writes it.
 * @typedef {object} Node
 * @property {string} kind What it is, which is also its element's class.
 * @property {number} id Its number, by which the host knows it.
 * @property {string | null} label Its name for a screen reader.
 * @property {boolean} isChosen Whether the arcade's cursor is on it.
 * @property {Node[]} children
 * @property {string} [text]
 * @property {string} [colour]
 * @property {number} [value]
 * @property {number} [max]
 * @property {boolean} [isSelected] Whether typing replaces a field's text.
 */

/**
 * The tag of each kind that is not a `span`, and its fixed attributes.
 * @type {Record<string, [string, Record<string, string>?]>}
 */
const TAGS = {
  heading: ["h2"],
  key: ["kbd"],
  picture: ["canvas"],
  gauge: ["progress"],
  button: ["button"],
  slider: ["input", { type: "range" }],
  field: [
    "input",
    { autocomplete: "off", spellcheck: "false", enterkeyhint: "done" },
  ],
  setting: ["span", { role: "group" }],
  stepper: ["span", { role: "group" }],
};

/** The link to a room or to a level, or a level's code. */
const LINK = /^(https?:\/\/\S+(\?room=|#level=)|LBRNT)\w+…?$/;

/**
 * The number of the node that `part` shows.
 * @param {HTMLElement} part
 */
export function idOf(part) {
  return Number(part.dataset.id);
}

/**
 * Makes the children of `parent` show `nodes`.
 * @param {HTMLElement} parent
 * @param {Node[]} nodes
 * @param {import("./laberinto.js").Host} host
 */
export function update(parent, nodes, host) {
  for (const [index, node] of nodes.entries()) {
    const part = childFor(parent, index, node.kind);
    part.dataset.id = String(node.id);
    part.classList.toggle("chosen", node.isChosen);
    setAttribute(part, "aria-current", node.isChosen ? "true" : null);
    setAttribute(part, "aria-label", node.label ?? nameFor(part, node, parent));
    if (part instanceof HTMLCanvasElement) paint(part, node, host);
    else if (part instanceof HTMLProgressElement) fill(part, node);
    else if (part instanceof HTMLInputElement) fill(part, node);
    else if (node.text !== undefined) write(part, node);
    else update(part, node.children, host);
  }
  while (parent.children.length > nodes.length) parent.lastChild?.remove();
}

/**
 * The child of `parent` at `index`, replaced unless it is of this `kind`.
 * @param {HTMLElement} parent
 * @param {number} index
 * @param {string} kind
 */
function childFor(parent, index, kind) {
  const old = parent.children.item(index);
  if (old instanceof HTMLElement && old.classList.contains(kind)) return old;
  const [tag, attributes = {}] = TAGS[kind] ?? ["span"];
  const part = document.createElement(tag);
  part.className = kind;
  for (const [name, value] of Object.entries(attributes)) {
    part.setAttribute(name, value);
  }
  if (old) old.replaceWith(part);
  else parent.append(part);
  return part;
}

/**
 * A setting is named by its first text, and so is the slider in it. A stepper
 * is named by its value.
 * @param {HTMLElement} part
 * @param {Node} node
 * @param {HTMLElement} parent
 */
function nameFor(part, node, parent) {
  if (part.matches(".setting")) return node.children[0].text ?? null;
  if (part.matches(".stepper")) return node.children[1].text ?? null;
  return part.matches(".slider") ? parent.getAttribute("aria-label") : null;
}

/**
 * Sets an attribute, or removes it if `value` is null.
 * @param {HTMLElement} part
 * @param {string} name
 * @param {string | null} value
 */
function setAttribute(part, name, value) {
  if (value === null) part.removeAttribute(name);
  else if (part.getAttribute(name) !== value) part.setAttribute(name, value);
}

/**
 * Shows a node's text. It is only ever text, whatever a player has typed.
 * @param {HTMLElement} part
 * @param {Node} node
 */
function write(part, { text = "", colour = "" }) {
  if (part.textContent !== text) part.textContent = text;
  part.style.setProperty("--pen", colour);
  part.classList.toggle("link", LINK.test(text));
}

/**
 * Shows a node's picture. The style sheets size it by `--width`.
 * @param {HTMLCanvasElement} canvas
 * @param {Node} node
 * @param {import("./laberinto.js").Host} host
 */
function paint(canvas, { id, label }, host) {
  const picture = host.picture(id);
  if (!picture) return;
  const { bytes, width } = picture;
  picture.free();
  const image = new ImageData(new Uint8ClampedArray(bytes), width);
  Object.assign(canvas, { width, height: image.height });
  canvas.style.setProperty("--width", `${width}px`);
  contextOf(canvas).putImageData(image, 0, 0);
  setAttribute(canvas, "role", label ? "img" : "presentation");
}

/**
 * Shows the value of a gauge, a slider or a field.
 * @param {HTMLInputElement | HTMLProgressElement} part
 * @param {Node} node
 */
function fill(part, { text, value = 0, max = 0, isSelected }) {
  if (text === undefined) {
    Object.assign(part, { max, value });
    part.style.setProperty("--filled", `${(100 * value) / (max || 1)}%`);
  } else if (part instanceof HTMLInputElement && part.value !== text) {
    part.value = text;
    if (isSelected) part.select();
  }
}
