// Runs the game's WebAssembly. On a slow line it starts on first.wasm, which lacks the code that the first knot does not
// need, and moves its memory into gordian.wasm when that arrives. See web/tools/split.mjs.

/** A download quicker than this, in milliseconds, shows a line on which the whole game is worth a short wait. */
const FAST_LINE = 500;
const SHORT_WAIT = 2000;

/** @type {Promise<WebAssembly.Instance> | undefined} The whole game, while only its first part runs. */
let awaited;
/** @type {{memory: Uint8Array, entries: (() => void)[]} | undefined} Set from when missing code is reached until it comes. */
let stall;

/** @param {string} name */
const instantiate = async (name) => (await WebAssembly.instantiateStreaming(fetch(`game/${name}.wasm`), importObject)).instance;

/** @param {unknown} error */
const failToDownload = (error) => fail(`The game could not be downloaded. Check your connection. (${error})`);

/** @param {WebAssembly.Instance} instance */
function adopt(instance) {
  wasm_exports = /** @type {Exports & WebAssembly.Exports} */ (instance.exports);
  wasm_memory = wasm_exports.memory;
}

async function loadProgram() {
  const started = performance.now();
  const first = await instantiate("first");
  const whole = instantiate("gordian");
  const patience = performance.now() - started < FAST_LINE ? SHORT_WAIT : 0;
  const chosen = await Promise.race([whole.catch(() => first), new Promise((later) => setTimeout(later, patience, first))]);
  adopt(chosen);
  if (chosen !== first) return;
  awaited = whole;
  // A failed download matters only once its code is needed.
  whole.then(carryOn, () => {});
}

/** @param {WebAssembly.Instance} whole */
function carryOn(whole) {
  const { memory, entries } = stall ?? { memory: new Uint8Array(wasm_memory.buffer), entries: [] };
  adopt(whole);
  wasm_memory.grow((memory.length - wasm_memory.buffer.byteLength) / 65536);
  new Uint8Array(wasm_memory.buffer).set(memory);
  awaited = stall = undefined;
  entries.forEach(enter);
  if (life.running && !life.failed) element("cover").className = "lifted";
}

/**
 * Calls into the game. If that reaches missing code, it is undone, and done again when the whole game has arrived.
 * @param {() => void} entry
 */
function enter(entry) {
  if (life.failed) return;
  if (stall) return void stall.entries.push(entry);
  const memory = awaited && new Uint8Array(wasm_memory.buffer).slice();
  try {
    entry();
  } catch (error) {
    if (!memory) return void services.fail(String(error));
    stall = { memory, entries: [entry] };
    element("cover").className = "";
    awaited?.catch(failToDownload);
  }
}
