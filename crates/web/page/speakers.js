// Plays the arcade's sound, from the first press. Without a device the games
// play in silence.

import { Schedule } from "./laberinto.js";

/** The events in which some browser allows sound to start. */
const PRESSES = ["keydown", "pointerdown", "pointerup", "touchend"];

export class Speakers {
  #host;
  /** @type {{ context: AudioContext, schedule: Schedule } | undefined} */
  #output;

  /** @param {import("./laberinto.js").Host} host */
  constructor(host) {
    this.#host = host;
    // The listeners stay, since a call or another tab may stop the sound.
    for (const type of PRESSES) addEventListener(type, () => this.start());
    // A hidden page gets no frames, so it has nothing more to play.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#output?.context.suspend().catch(() => {});
      else this.start();
    });
  }

  /** Starts the sound, or starts it again, if the browser allows that yet. */
  start() {
    if (!window.AudioContext) return;
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (!this.#output) {
      // Otherwise an iPhone's silent switch mutes the page.
      const session = Reflect.get(navigator, "audioSession");
      if (session) session.type = "playback";
      const context = new AudioContext();
      this.#host.set_sample_rate(context.sampleRate);
      this.#output = { context, schedule: new Schedule(context.sampleRate) };
    }
    const { context } = this.#output;
    if (context.state !== "running") context.resume().catch(() => {});
  }

  /** Gives the browser the next buffer of sound. */
  refresh() {
    if (this.#output?.context.state !== "running") return;
    const { context, schedule } = this.#output;
    const length = schedule.extend(context.currentTime);
    if (length === 0) return;
    const buffer = context.createBuffer(1, length, context.sampleRate);
    this.#host.fill(buffer.getChannelData(0));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(schedule.start);
  }
}
