// Sizes the canvas, starts the game, and draws frames only when it asks. This file loads last.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let frameRequest = 0;
let alarm = 0;
let description = "{}";

services.display = () =>
  `${sixteenths(canvas.clientWidth, canvas.clientHeight)} ${canvas.width} ${Number(reducedMotion.matches)}`;

services.link = () => new URLSearchParams(`_=${location.hash.slice(1).replaceAll("&", "%26")}`).get("_");

services.unlink = () => {
  if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
};

// A message, unlike a timer, comes back without a pause.
const idleChannel = new MessageChannel();
let idleAsked = false;
idleChannel.port1.onmessage = () => {
  idleAsked = false;
  send("idle");
};
services.idle = () => {
  if (!idleAsked) idleChannel.port2.postMessage(null);
  idleAsked = true;
};

services.state = (json) => {
  description = json;
};

services.frame = (delay) => {
  clearTimeout(alarm);
  if (delay !== "0") alarm = setTimeout(services.frame, Number(delay), "0");
  else frameRequest ||= requestAnimationFrame(drawFrame);
};

function drawFrame() {
  frameRequest = 0;
  enter(() => gl.isContextLost() || wasm_exports.frame());
}

function fitCanvas() {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio) || 1);
  if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
  enter(() => wasm_exports.resize(width, height));
  send("display", services.display("") ?? "");
  // Resizing clears the canvas, so waiting for the next frame would show a black one.
  cancelAnimationFrame(frameRequest);
  drawFrame();
}

/** Zooming the page, or moving it to another display, changes the pixel ratio without a resize. */
function watchPixelRatio() {
  const changed = () => {
    fitCanvas();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

/** Starts afresh once the graphics are lost. Progress that storage has refused is carried across. */
function recover() {
  if (document.hidden) return document.addEventListener("visibilitychange", recover, { once: true });
  send("rescue");
  location.reload();
}

// A window's name outlives a reload, and needs no permission.
const RESCUED = "gordian:";
services.rescue = (save) => {
  window.name = RESCUED + save;
};
services.rescued = () => (window.name.startsWith(RESCUED) ? window.name.slice(RESCUED.length) : null);

async function start() {
  // The loader's own request for a context then gets this opaque, multisampled one.
  if (!canvas.getContext("webgl2", { alpha: false, antialias: true, depth: false })) {
    return fail("Gordian needs WebGL 2, which this browser lacks or has switched off. Try another browser, or turn on its hardware acceleration.");
  }
  // The first frame is drawn below, and the rest when the game asks; the loader's loop and its input are not used.
  importObject.env.run_animation_loop = importObject.env.sapp_schedule_update = () => {};
  register_plugins(plugins);
  await loadProgram().catch(failToDownload);
  enter(() => wasm_exports.main());
  drawFrame();
  await new Promise((entered) => enter(() => entered(null)));
  life.running = true;
  if (window.name.startsWith(RESCUED)) window.name = "";

  new ResizeObserver(fitCanvas).observe(canvas);
  watchPixelRatio();
  reducedMotion.addEventListener("change", fitCanvas);
  addEventListener("hashchange", () => send("link", services.link("") ?? ""));
  canvas.addEventListener("webglcontextlost", recover);
  element("cover").className = "lifted";
  stage.focus({ preventScroll: true });
  window.gordian = {
    state() {
      if (!stall) send("state");
      const state = JSON.parse(description);
      return stall ? { ...state, busy: true } : state;
    },
  };
}

start().catch((error) => fail(`Gordian could not start. (${error})`));
