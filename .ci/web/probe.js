// Runs before a page's own script. It takes over the page's clock and gamepads, and watches its machine.
{
  const realAnimationFrame = requestAnimationFrame.bind(window);
  const ready = Promise.withResolvers();
  let [tick, now, gamepads] = [undefined, 1000, []];
  const probe = (window.probe = { ready: ready.promise, frames: 0, keys: 0, rate: 0 });

  window.requestAnimationFrame = (callback) => {
    tick = callback;
    ready.resolve();
  };
  navigator.getGamepads = () => [null, ...gamepads];
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (bytes) => {
    const { exports } = (await instantiate(bytes)).instance;
    const run_frame = (keys) => {
      Object.assign(probe, { frames: probe.frames + 1, keys: Number(keys), rate: exports.frame_rate() });
      return exports.run_frame(keys);
    };
    return { instance: { exports: { ...exports, run_frame } } };
  };

  probe.painted = () => new Promise(realAnimationFrame);
  probe.step = (frames) => {
    const [last, deadline] = [probe.frames + frames, now + 25 * frames];
    while (probe.frames < last && now < deadline) tick(++now);
  };
  probe.framesInTwoSeconds = (hertz) => {
    const before = probe.frames;
    for (let count = 0; count < 2 * hertz; count++) tick((now += 1000 / hertz));
    return probe.frames - before;
  };
  probe.picture = () => {
    const canvas = document.querySelector("canvas");
    return new Uint8Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data).toBase64();
  };
  probe.plugIn = (pads) => {
    const pressing = (numbers) => Array.from({ length: 17 }, (_, number) => ({ pressed: numbers.includes(number) }));
    gamepads = pads.map(({ buttons, axes }) => ({ buttons: pressing(buttons), axes }));
  };
  probe.hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
}
