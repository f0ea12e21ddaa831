// The parts of the page that the scripts work on.

/**
 * The element with `id`, which is of the class `kind`.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no #${id}`);
}

/**
 * The elements that match `selector`.
 * @param {string} selector
 */
export function all(selector) {
  const found = [...document.querySelectorAll(selector)];
  return found.filter((one) => one instanceof HTMLElement);
}

/**
 * The context that draws on `canvas`.
 * @param {HTMLCanvasElement} canvas
 */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (context) return context;
  throw new Error("this browser cannot draw on a canvas");
}

/** All that is shown while the arcade runs. */
export const cabinet = element("cabinet", HTMLElement);

/** The arcade's picture. */
export const picture = element("picture", HTMLCanvasElement);
