// Writes the game as two files. game/first.wasm has only the functions that a rehearsal of the first knot runs, and the
// data that they can reach; the others trap. game/rest.wasm has what web/program.js needs to make the whole from it.
import { readFileSync, writeFileSync } from "node:fs";
import { entryOf, number, readModule, writeParcel } from "./module.mjs";
import { rehearse } from "./rehearse.mjs";

/** No locals; unreachable; end. */
const TRAP = Buffer.from([0, 0, 0x0b]);
/** Helpers up to this size are kept with their callers, since a player may come to one that the rehearsal did not. */
const SMALL = 200;
/** A shorter piece is cheaper to send twice than to point to. */
const WORTH_SHARING = 48;

const { functions, objects, data, write } = readModule(readFileSync(process.argv[2]));

// Each function sets the byte at its own index, at the far end of the stack: i32.const index; i32.const 1; i32.store8.
const marking = functions.map(({ body }, index) =>
  Buffer.concat([body.subarray(0, entryOf(body)), Buffer.from([0x41, ...number(index, true), 0x41, 1, 0x3a, 0, 0]), body.subarray(entryOf(body))]),
);
const marks = rehearse(write(marking, data)).map((memory) => new Uint8Array(memory.buffer));
const kept = new Set(functions.filter((_, index) => marks.some((marked) => marked[index])));
for (const item of kept) item.calls.filter(({ body }) => body.length <= SMALL).forEach((helper) => kept.add(helper));
// A place in the source is a file's name, a line and a column. Only a panic reads one, and that traps first.
const isPlace = ({ start, end, uses }) => end - start === 16 && uses.some((name) => data.toString("latin1", name.start, name.end).endsWith(".rs\0"));
for (const piece of kept) piece.uses.filter((object) => !isPlace(object)).forEach((object) => kept.add(object));

// Objects may overlap, so all are blanked before any is put back.
const firstData = Buffer.from(data);
const keptObjects = objects.filter((object) => kept.has(object));
objects.forEach(({ start, end }) => firstData.fill(0, start, end));
keptObjects.forEach(({ start, end }) => data.copy(firstData, start, start, end));
const first = write(functions.map((item) => (kept.has(item) ? item.body : TRAP)), firstData);
const whole = write(functions.map(({ body }) => body), data);

// A step takes some of the rest's own bytes, then a run of the first file's, given by its start and length.
const shared = [...functions.filter((item) => kept.has(item)).map(({ body }) => body), ...keptObjects.map(({ start, end }) => data.subarray(start, end))];
const [steps, own] = [[], []];
let done = 0;
for (const piece of shared.filter(({ length }) => length >= WORTH_SHARING)) {
  const at = whole.indexOf(piece, done);
  if (at < 0) continue;
  own.push(whole.subarray(done, at));
  steps.push(at - done, first.indexOf(piece), piece.length);
  done = at + piece.length;
}
own.push(whole.subarray(done));
steps.push(whole.length - done, 0, 0);

writeFileSync("game/first.wasm", first);
writeFileSync("game/rest.wasm", writeParcel({ steps: Buffer.from(Uint32Array.from(steps).buffer), own: Buffer.concat(own) }));
