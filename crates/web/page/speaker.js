// Sound. Each frame's samples are queued right after the last frame's, and the machine keeps step with the queue.
import { game } from "./game.js";

/** Seconds of sound in hand. Each gap adds to them, so that a slow device soon has no more gaps. */
const CUSHION = { first: 0.05, step: 0.02, most: 0.17 };
/** With more than this in hand, the device has stalled. */
const MOST_LEAD = 0.4;
/** The share of the cushion's error that is put right in a second, and the most that the pace changes for it. */
const CORRECTION = { rate: 0.2, most: 0.01 };

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  #cushion = CUSHION.first;
  /** Where the queue ends, in samples. */
  #end = 0;
  /** How much longer than usual a frame should last, since the sound card's clock is not the display's. */
  stretch = 1;

  /** Browsers let sound start only after a click or a key. @param {boolean} isOn */
  turn(isOn) {
    if (isOn) this.#context ??= new AudioContext({ sampleRate: game.sampleRate });
    void (isOn ? this.#context?.resume() : this.#context?.suspend());
  }

  /** @param {Int16Array} samples */
  play(samples) {
    const context = this.#context;
    this.stretch = 1;
    if (context?.state !== "running" || samples.length === 0) return;
    const lead = this.#end / game.sampleRate - context.currentTime;
    if (lead > MOST_LEAD) return;
    if (lead <= 0) {
      this.#cushion = Math.min(this.#cushion + CUSHION.step, CUSHION.most);
      this.#end = Math.ceil((context.currentTime + this.#cushion) * game.sampleRate);
    } else {
      this.stretch += Math.max(-CORRECTION.most, Math.min((lead - this.#cushion) * CORRECTION.rate, CORRECTION.most));
    }
    const buffer = context.createBuffer(1, samples.length, game.sampleRate);
    buffer.copyToChannel(new Float32Array(samples).map((sample) => sample / 32768), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#end / game.sampleRate);
    this.#end += samples.length;
  }
}
