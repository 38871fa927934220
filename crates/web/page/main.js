// The page: its picture, its buttons, and the loop that keeps the machine's time.
import { element, game, unpack } from "./game.js";
import { Input } from "./input.js";
import { Machine } from "./machine.js";
import { Saves } from "./saves.js";
import { Speaker } from "./speaker.js";

/** After a longer delay than this, lost time is not made up. */
const CATCH_UP_MILLISECONDS = 200;
const SAVE_MILLISECONDS = 10_000;

const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const [input, speaker, saves] = [new Input(), new Speaker(), new Saves()];

/** A saved game waits for its player. @typedef {"playing" | "waiting" | "stopped"} State */
/** @type {State} */
let state = "playing";
/** When the next frame is due. */
let due = 0;
let hasPlayed = false;
let isSaved = true;

/** Gives each of the machine's pixels the same whole number of the display's, unless even one is too many. */
function fit() {
  const room = element("stage").getBoundingClientRect();
  const most = devicePixelRatio * Math.min(room.width / canvas.width, room.height / canvas.height);
  const scale = (Math.floor(most) || most) / devicePixelRatio;
  const [width, height] = [canvas.width * scale, canvas.height * scale];
  const [left, top] = [room.width - width, room.height - height].map((spare) => Math.floor(spare / 2));
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px`, left: `${left}px`, top: `${top}px` });
}

/** @param {Machine} machine */
function show(machine) {
  const picture = machine.picture();
  if (canvas.width !== picture.width) {
    Object.assign(canvas, { width: picture.width, height: picture.height });
    fit();
  }
  context.putImageData(picture, 0, 0);
  canvas.style.outlineColor = machine.border();
}

function showNotice() {
  if (state === "stopped") return;
  // Inside another page, keys arrive only after a click.
  const isDeaf = !document.hasFocus() && !document.body.classList.contains("has-touch");
  const waiting = state === "waiting" ? "This is where you left off. Press any control to go on." : "";
  element("notice").textContent = isDeaf ? "Click here to play." : waiting;
}

/** @param {State} next */
function enter(next) {
  state = next;
  showNotice();
}

/** @param {unknown} error */
function stop(error) {
  state = "stopped";
  element("notice").textContent = `The game has stopped: ${error instanceof Error ? error.message : error}`;
}

/** Runs the frames that are due by `now`, whatever the display's own rate. @param {Machine} machine @param {number} now */
function advance(machine, now) {
  if (state === "waiting" && input.take() !== 0n) enter("playing");
  if (state !== "playing" || document.hidden) due = 0;
  else if (now >= due) {
    if (now - due > CATCH_UP_MILLISECONDS || due === 0) due = now;
    for (; due <= now; due += machine.frameMilliseconds * speaker.stretch) {
      const keys = input.take();
      hasPlayed ||= keys !== 0n;
      speaker.play(machine.runFrame(keys));
    }
    isSaved = false;
    show(machine);
  }
}

function turnSound() {
  speaker.turn(element("sound").ariaPressed === "true" && !document.hidden);
}

function showControls() {
  for (const [deed, keys] of game.controls.legend) {
    const row = element("legend").appendChild(document.createElement("div"));
    row.appendChild(document.createElement("dt")).textContent = deed;
    row.appendChild(document.createElement("dd")).textContent = keys;
  }
  element("second-button").hidden = !game.controls.hasSecondButton;
  document.body.classList.toggle("has-touch", matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") document.body.classList.add("has-touch");
  });
}

/** @param {Machine} machine @param {ArrayBuffer} program */
function connectButtons(machine, program) {
  const [sound, fullScreen, restart] = ["sound", "full-screen", "restart"].map(element);
  sound.onclick = () => (sound.ariaPressed = `${sound.ariaPressed !== "true"}`);
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.onclick = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  // It takes a second click, since it throws the player's place away.
  const label = restart.textContent;
  restart.onclick = () => {
    if (restart.textContent === label) {
      restart.textContent = "Are you sure?";
      setTimeout(() => (restart.textContent = label), 3000);
      return;
    }
    restart.textContent = label;
    machine.start();
    saves.keep(machine.memory);
    enter("playing");
  };
  const href = URL.createObjectURL(new Blob([program], { type: "application/octet-stream" }));
  Object.assign(element("download"), { href, download: game.fileName, title: game.fileName });
  // Space is for the game again, unless the button was reached by keyboard.
  addEventListener("click", ({ target, detail }) => detail > 0 && target instanceof HTMLElement && target.blur());
}

async function main() {
  showControls();
  const [player, program, saved] = await Promise.all([unpack(game.player), unpack(game.program), saves.open()]);
  const machine = new Machine((await WebAssembly.instantiate(player)).instance, program);
  if (saved) machine.restore(saved);
  else machine.start();
  enter(saved ? "waiting" : "playing");
  show(machine);
  connectButtons(machine, program);

  const save = () => {
    if (hasPlayed && !isSaved && state === "playing") saves.keep(machine.memory);
    isSaved = true;
  };
  setInterval(save, SAVE_MILLISECONDS);
  for (const type of ["blur", "beforeunload", "pagehide", "visibilitychange"]) addEventListener(type, save);
  for (const type of ["keydown", "pointerup", "click", "gamepadconnected", "visibilitychange"]) addEventListener(type, turnSound);
  for (const type of ["focus", "blur", "pointerup"]) addEventListener(type, showNotice);
  addEventListener("resize", fit);
  new ResizeObserver(fit).observe(element("stage"));
  requestAnimationFrame(function tick(now) {
    requestAnimationFrame(tick);
    try {
      advance(machine, now);
    } catch (error) {
      stop(error);
    }
  });
}

main().catch(stop);
