// The WebAssembly module, whose functions crates/web-player describes.
import { game } from "./game.js";

/**
 * @typedef {Record<"draw" | "border" | "frame_rate" | "picture" | "sound" | "fault" | "length", () => number>
 *   & Record<"program" | "start" | "load_to", (argument: number) => number>
 *   & { run_frame(keys: bigint): number, memory: WebAssembly.Memory }} Exports
 */

const WASM_PAGE_BYTES = 65536;

export class Machine {
  #module;

  /** @param {WebAssembly.Instance} instance @param {ArrayBuffer} program */
  constructor(instance, program) {
    this.#module = /** @type {Exports} */ (instance.exports);
    const address = this.#module.program(program.byteLength);
    this.memory.set(new Uint8Array(program), address);
  }

  /** All of the machine's state. Any call may move it. */
  get memory() {
    return new Uint8Array(this.#module.memory.buffer);
  }

  /** @param {Uint8Array} memory */
  restore(memory) {
    this.#module.memory.grow((memory.length - this.memory.length) / WASM_PAGE_BYTES);
    this.memory.set(memory);
  }

  start() {
    this.#check(this.#module.start(Number(game.isSpectrum)));
    game.wayIn.forEach((address) => this.#check(this.#module.load_to(address)));
  }

  get frameMilliseconds() {
    return 1000 / this.#module.frame_rate();
  }

  /** Gives the frame's sound. @param {bigint} keys */
  runFrame(keys) {
    this.#check(this.#module.run_frame(keys));
    return new Int16Array(this.#module.memory.buffer, this.#module.sound(), this.#module.length());
  }

  picture() {
    const width = this.#module.draw();
    const bytes = new Uint8ClampedArray(this.#module.memory.buffer, this.#module.picture(), this.#module.length());
    return new ImageData(bytes, width);
  }

  border() {
    return `#${(this.#module.border() >>> 0).toString(16).padStart(8, "0")}`;
  }

  /** @param {number} succeeded */
  #check(succeeded) {
    if (!succeeded) {
      const reason = new Uint8Array(this.#module.memory.buffer, this.#module.fault(), this.#module.length());
      throw new Error(new TextDecoder().decode(reason));
    }
  }
}
