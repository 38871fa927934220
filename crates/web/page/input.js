// The keyboard, gamepads and touch controls, as the machine's keys.
import { element, game } from "./game.js";

/** The standard gamepad's numbers. */
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
/** How far from the cross's middle a thumb must be, of the way to its edge. */
const CROSS_DEAD_ZONE = 0.2;
/** The sine of 30 degrees, so that a straight direction is easier to hit than a slanting one. */
const CROSS_SLANT = 0.5;

/** @param {Iterable<number | undefined>} sets */
function union(sets) {
  return [...sets].reduce((all, keys) => all | BigInt(keys ?? 0), 0n);
}

/** @param {number} across @param {number} down @param {number} threshold */
function directions(across, down, threshold) {
  const leans = [-down, down, -across, across];
  return [UP, DOWN, LEFT, RIGHT].filter((_, index) => leans[index] > threshold);
}

/** @param {number} player @param {number[]} buttons */
function onGamepad(player, buttons) {
  return union(buttons.map((button) => game.controls.gamepads[player]?.[button]));
}

function onAllGamepads() {
  // A frame may be forbidden gamepads, and a page on plain HTTP may have none.
  let gamepads;
  try {
    gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    return 0n;
  }
  return gamepads.reduce((all, { buttons, axes }, player) => {
    const pressed = buttons.flatMap((button, number) => (button.pressed ? [number] : []));
    return all | onGamepad(player, [...pressed, ...directions(axes[0], axes[1], game.controls.stickThreshold)]);
  }, 0n);
}

/** The buttons under a thumb that came down on `control`. @param {Element} control @param {PointerEvent} event */
function touchedButtons(control, { clientX, clientY }) {
  if (control.id === "buttons") {
    const button = document.elementFromPoint(clientX, clientY)?.closest("#buttons span")?.getAttribute("data-button");
    return button ? [Number(button)] : [];
  }
  const { x, y, width } = control.getBoundingClientRect();
  const [across, down] = [clientX - x, clientY - y].map((distance) => (2 * distance) / width - 1);
  return directions(across, down, Math.max(CROSS_DEAD_ZONE, CROSS_SLANT * Math.hypot(across, down)));
}

export class Input {
  /** What each key that is down presses, by its place. @type {Map<string, number>} */
  #keys = new Map();
  /** The buttons under each thumb. @type {Map<number, number[]>} */
  #thumbs = new Map();
  /** What went down since the last frame, and before it. A game may read its keys only every other frame. */
  #taps = [0n, 0n];

  constructor() {
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => {
      // Letting go of Alt would otherwise open the browser's menu.
      if (this.#keys.delete(event.code)) event.preventDefault();
    });
    // What is let go elsewhere is never reported.
    for (const type of ["blur", "visibilitychange", "contextmenu"]) addEventListener(type, () => this.#releaseAll(), true);
    for (const control of [element("cross"), element("buttons")]) this.#followThumbs(control);
  }

  /** The keys to hold in the next frame. */
  take() {
    const [latest, earlier] = this.#taps;
    this.#taps = [0n, latest];
    const touched = onGamepad(0, [...this.#thumbs.values()].flat());
    return latest | earlier | union(this.#keys.values()) | touched | onAllGamepads();
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    // macOS does not report keys that go up while Command is down.
    if (event.metaKey) return this.#releaseAll();
    // A Latin letter is itself wherever the layout has it. Any other key goes by its place.
    const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    const keys = game.controls.keyboard[code];
    const worksButton = ["Space", "Enter"].includes(code) && document.activeElement?.matches("nav *");
    if (keys === undefined || worksButton) return;
    event.preventDefault();
    if (!event.repeat) this.#taps[0] |= BigInt(keys);
    this.#keys.set(event.code, keys);
  }

  /** @param {HTMLElement} control */
  #followThumbs(control) {
    /** @param {PointerEvent} event */
    const follow = (event) => this.#setThumb(event.pointerId, touchedButtons(control, event));
    control.addEventListener("pointerdown", (event) => {
      control.setPointerCapture(event.pointerId);
      follow(event);
      this.#taps[0] |= onGamepad(0, touchedButtons(control, event));
    });
    control.addEventListener("pointermove", (event) => control.hasPointerCapture(event.pointerId) && follow(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      control.addEventListener(type, (event) => this.#setThumb(event.pointerId, []));
    }
  }

  /** @param {number} thumb @param {number[]} buttons */
  #setThumb(thumb, buttons) {
    if (buttons.length > 0) this.#thumbs.set(thumb, buttons);
    else this.#thumbs.delete(thumb);
    const held = [...this.#thumbs.values()].flat();
    for (const button of document.querySelectorAll("[data-button]")) {
      button.classList.toggle("held", held.includes(Number(button.getAttribute("data-button"))));
    }
  }

  #releaseAll() {
    this.#keys.clear();
    for (const thumb of this.#thumbs.keys()) this.#setThumb(thumb, []);
  }
}
