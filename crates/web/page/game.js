// What the build has written into the page.

/**
 * The numbers that things press are sets of the machine's keys, a bit for each.
 * @typedef {object} Controls
 * @property {Record<string, number>} keyboard What each key presses, by its code.
 * @property {Record<string, number>[]} gamepads For each player, what each button presses, by its number.
 * @property {number} stickThreshold
 * @property {boolean} hasSecondButton
 * @property {[string, string][]} legend Each thing to do, and its keys.
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} fileName
 * @property {boolean} isSpectrum
 * @property {string} edition Changes with the program or the machine.
 * @property {number[]} wayIn The addresses that loading passes.
 * @property {number} sampleRate
 * @property {Controls} controls
 * @property {string} program The tape or the .EXE file, packed.
 * @property {string} player The WebAssembly module, packed.
 */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Game} */
export const game = JSON.parse(element("game").textContent);

/** @param {string} packed Gzip in Base64. */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
