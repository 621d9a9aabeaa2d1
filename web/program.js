// Runs the game's WebAssembly. On a slow line it starts on first.wasm, which lacks the code that the first knot does not
// need, and moves its memory into the whole program when rest.wasm arrives. See web/tools/split.mjs.

/** A download quicker than this, in milliseconds, shows a line on which the whole game is worth a short wait. */
const FAST_LINE = 500;
const SHORT_WAIT = 2000;

/** @type {Promise<WebAssembly.Instance> | undefined} The whole game, while only its first part runs. */
let awaited;
/** @type {{memory: Uint8Array, entries: (() => void)[]} | undefined} Set from when missing code is reached until it comes. */
let stall;

/** @param {string} name */
async function download(name) {
  const response = await fetch(`game/${name}.wasm`);
  if (!response.ok) throw new Error(`${name}.wasm: ${response.status}`);
  return response.arrayBuffer();
}

/** @param {unknown} error */
const failToDownload = (error) => fail(`The game could not be downloaded. Check your connection. (${error})`);

/** @param {WebAssembly.Instance} instance */
function adopt(instance) {
  wasm_exports = /** @type {Exports & WebAssembly.Exports} */ (instance.exports);
  wasm_memory = wasm_exports.memory;
}

/**
 * Fetches the rest of the game, and joins it with the first file.
 * @param {ArrayBuffer} first
 */
async function loadWhole(first) {
  const rest = await WebAssembly.compile(await download("rest"));
  const [[list], [own]] = ["steps", "own"].map((name) => WebAssembly.Module.customSections(rest, name));
  const [steps, whole] = [new Uint32Array(list), new Uint8Array(first.byteLength + own.byteLength)];
  let [taken, length] = [0, 0];
  for (let step = 0; step < steps.length; step += 3) {
    for (const part of [new Uint8Array(own, taken, steps[step]), new Uint8Array(first, steps[step + 1], steps[step + 2])]) {
      whole.set(part, length);
      length += part.length;
    }
    taken += steps[step];
  }
  return (await WebAssembly.instantiate(whole.subarray(0, length), importObject)).instance;
}

async function loadProgram() {
  const started = performance.now();
  const file = await download("first");
  const isFast = performance.now() - started < FAST_LINE;
  const whole = loadWhole(file);
  // A failed download matters only once its code is needed.
  whole.catch(() => {});
  const { instance: first } = await WebAssembly.instantiate(file, importObject);
  const chosen = isFast ? await Promise.race([whole.catch(() => first), new Promise((later) => setTimeout(later, SHORT_WAIT, first))]) : first;
  adopt(chosen);
  if (chosen !== first) return;
  const unplayed = new Uint8Array(wasm_memory.buffer).slice();
  awaited = whole;
  whole.then((instance) => carryOn(instance, unplayed), () => {});
}

/**
 * Makes in the whole game's memory every change that play has made in the first part's.
 * @param {WebAssembly.Instance} whole
 * @param {Uint8Array} unplayed
 */
function carryOn(whole, unplayed) {
  const { memory, entries } = stall ?? { memory: new Uint8Array(wasm_memory.buffer), entries: [] };
  adopt(whole);
  wasm_memory.grow((memory.length - wasm_memory.buffer.byteLength) / 65536);
  const target = new Uint8Array(wasm_memory.buffer);
  for (let at = 0; at < unplayed.length; at++) if (memory[at] !== unplayed[at]) target[at] = memory[at];
  target.set(memory.subarray(unplayed.length), unplayed.length);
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
