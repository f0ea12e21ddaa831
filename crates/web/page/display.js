// Shows the arcade's frames, as large as the room allows.

import { Fit } from "./laberinto.js";
import { brush, cabinet, element, picture } from "./elements.js";

/** The size of a frame, in the arcade's own pixels. */
export const WIDTH = 640;
export const HEIGHT = 360;

export class Display {
  #host;
  #room = element("room", HTMLElement);
  /** The last frame. */
  #image = new ImageData(WIDTH, HEIGHT);
  /** The same, in a form that can be enlarged. */
  #source = document.createElement("canvas");
  /** The pixel density that the picture was fitted at. */
  #density = 0;

  /** @param {import("./laberinto.js").Host} host */
  constructor(host) {
    this.#host = host;
    Object.assign(this.#source, { width: WIDTH, height: HEIGHT });
    new ResizeObserver(() => this.#fit()).observe(this.#room);
  }

  /** Shows the present frame. */
  refresh() {
    this.#host.draw(new Uint8Array(this.#image.data.buffer));
    // A window may move to another display, and keep its size.
    if (this.#density === devicePixelRatio) this.#paint();
    else this.#fit();
    // What is inside a canvas is not shown, but a screen reader reads it.
    const writings = this.#host.writings();
    if (picture.textContent !== writings) picture.textContent = writings;
  }

  /** Sizes the picture for its room. */
  #fit() {
    const density = (this.#density = devicePixelRatio);
    const { width, height } = this.#room.getBoundingClientRect();
    const isTouch = cabinet.classList.contains("touch");
    const fit = new Fit(width * density, height * density, isTouch);
    picture.width = WIDTH * fit.enlargement;
    picture.height = HEIGHT * fit.enlargement;
    picture.style.width = `${(WIDTH * fit.scale) / density}px`;
    picture.style.height = `${(HEIGHT * fit.scale) / density}px`;
    picture.classList.toggle("blended", fit.is_blended);
    fit.free();
    this.#paint();
  }

  /** Copies the last frame to the picture. */
  #paint() {
    const context = brush(picture);
    if (picture.width === WIDTH) return context.putImageData(this.#image, 0, 0);
    brush(this.#source).putImageData(this.#image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#source, 0, 0, picture.width, picture.height);
  }
}
