// Reads the gamepads on every frame, and shakes them.

import { TOUCH_PAD } from "./touch.js";

/** How hard a pad shakes, from 0 to 1. */
const RUMBLE_STRENGTH = 0.7;
/** The axis that holds the d-pad of a pad with no standard mapping. */
const HAT_AXIS = 9;

export class Pads {
  #host;
  #onPress;
  /**
   * The pads that were plugged in at the last reading.
   * @type {Gamepad[]}
   */
  #pads = [];

  /**
   * @param {import("./laberinto.js").Host} host
   * @param {() => void} onPress Called while any button is down.
   */
  constructor(host, onPress) {
    this.#host = host;
    this.#onPress = onPress;
  }

  /** Tells the arcade the state of each pad, and which are new or gone. */
  read() {
    const [before, now] = [this.#pads, plugged()];
    this.#pads = now;
    for (const { index } of except(before, now)) this.#host.plug(index, false);
    for (const { index } of except(now, before)) this.#host.plug(index, true);
    for (const { index, buttons, axes, mapping } of now) {
      const down = [...buttons.keys()].filter((at) => buttons[at].pressed);
      const [across = 0, downwards = 0] = axes;
      const hat = mapping === "standard" ? undefined : axes[HAT_AXIS];
      this.#host.read_pad(index, Uint8Array.from(down), across, downwards, hat);
      if (down.length > 0) this.#onPress();
    }
  }

  /**
   * Shakes a pad, or the phone under the touch pad, if it has a motor.
   * @param {import("./laberinto.js").Rumble} rumble
   */
  shake({ pad, milliseconds }) {
    if (pad === TOUCH_PAD) navigator.vibrate?.(milliseconds);
    const effect = { duration: milliseconds, strongMagnitude: RUMBLE_STRENGTH };
    this.#pads
      .find(({ index }) => index === pad)
      ?.vibrationActuator?.playEffect?.("dual-rumble", effect)
      .catch(() => {});
  }
}

/** The pads that are plugged in, or none if the browser blocks them. */
function plugged() {
  try {
    return navigator.getGamepads().flatMap((pad) => pad?.connected ? pad : []);
  } catch {
    return [];
  }
}

/**
 * The `pads` that are not among `others`.
 * @param {Gamepad[]} pads
 * @param {Gamepad[]} others
 */
function except(pads, others) {
  return pads.filter((pad) => !others.some(({ index }) => index === pad.index));
}
