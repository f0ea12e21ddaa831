// Shows the arcade's frames, as large as the room allows. The host says which
// part of each frame to show.

import { contextOf, element, picture } from "./elements.js";

/** The size of a frame, in the arcade's own pixels. */
const WIDTH = 640;
const HEIGHT = 360;

export class Display {
  #host;
  /** The text of the last frame. */
  #writings = element("writings", HTMLElement);
  /** The last frame. */
  #image = new ImageData(WIDTH, HEIGHT);
  /** The same, in a form that can be enlarged. */
  #source = document.createElement("canvas");
  /** The part of it that is shown. */
  #area = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
  /** The size of the room, in CSS pixels. */
  #room;
  /** The pixel density that the picture was fitted at, or 0 after a resize. */
  #density = 0;

  /** @param {import("./laberinto.js").Host} host */
  constructor(host) {
    this.#host = host;
    Object.assign(this.#source, { width: WIDTH, height: HEIGHT });
    const room = element("room", HTMLElement);
    this.#room = room.getBoundingClientRect();
    new ResizeObserver(() => {
      this.#room = room.getBoundingClientRect();
      this.#density = 0;
    }).observe(room);
  }

  /** Whether the room has changed, or the window is on another display. */
  get isStale() {
    return this.#density !== devicePixelRatio;
  }

  /** Shows the present frame. */
  refresh() {
    const density = (this.#density = devicePixelRatio);
    const crop = this.#host.draw_and_crop(
      new Uint8Array(this.#image.data.buffer),
      this.#room.width * density,
      this.#room.height * density,
      density,
    );
    const { x, y, width, height, fit } = crop;
    this.#area = { x, y, width, height };
    this.#resize(fit);
    fit.free();
    crop.free();
    this.#paint();
    // What is inside a canvas is not shown, but a screen reader reads it.
    const writings = this.#host.writings();
    if (this.#writings.textContent !== writings) {
      this.#writings.textContent = writings;
    }
  }

  /**
   * The arcade's pixel that a pointer is on.
   * @param {PointerEvent} event
   */
  pixelUnder({ clientX, clientY }) {
    const { left, top, width, height } = picture.getBoundingClientRect();
    const area = this.#area;
    return {
      x: area.x + ((clientX - left) / width) * area.width,
      y: area.y + ((clientY - top) / height) * area.height,
    };
  }

  /**
   * Sizes the picture for the part that is shown.
   * @param {import("./laberinto.js").Fit} fit
   */
  #resize({ enlargement, scale, is_blended }) {
    for (const side of /** @type {const} */ (["width", "height"])) {
      const pixels = this.#area[side];
      // Setting a canvas's size clears it, which is expensive.
      if (picture[side] !== pixels * enlargement) {
        picture[side] = pixels * enlargement;
      }
      picture.style[side] = `${(pixels * scale) / this.#density}px`;
    }
    picture.classList.toggle("blended", is_blended);
  }

  /** Copies the part that is shown to the picture. */
  #paint() {
    const context = contextOf(picture);
    const { x, y, width } = this.#area;
    if (picture.width === width) {
      return context.putImageData(this.#image, -x, -y);
    }
    contextOf(this.#source).putImageData(this.#image, 0, 0);
    const times = picture.width / width;
    context.setTransform(times, 0, 0, times, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#source, -x, -y);
  }
}
