// Writes game/gordian.wasm, and game/first.wasm: the same program without the code that the first knot does not need.
// Both have the same memory layout and function table, so the page can start on one and carry on in the other.
// A function that is left out traps, and the page then waits for the whole game: a wrong guess here only delays.
import { readFileSync, writeFileSync } from "node:fs";

/** Code that can wait, by its names' paths. */
const LATER = new RegExp(
  [
    "screens::(atlas|chart|intro|logbook|menu|play|pull|share|level\\b)",
    "harbour::(gallery|enlarged)|views::(challenge|gears|isles|marks|finale)|paint::(sailor|engraving|specimen|frame::(scene|spar|hitch))",
    "gordian::(tighten|share|daily)|knots::(solver|hint)|(gears|isles|marks|challenge|finale)::.*(Puzzle|[sS]earch|[sS]olver|hint)",
    "save::.*import|Debug|flt2dec|dec2flt|ttf_parser::tables::(cff|gvar).*(char_string|outline)",
  ].join("|"),
);

/** The exceptions: what the first board uses of it. */
const SOON = /drop_in_place|Default|atlas::note|logbook::(note|ropes|is_open)|share::(tool|screen_for)/;

const [CUSTOM, IMPORT, EXPORT, ELEMENT, CODE] = [0, 2, 7, 9, 10];
const CALL = 0x10;
/** No locals; unreachable; end. */
const TRAP = Buffer.from([0, 0, 0x0b]);

class Reader {
  at = 0;
  constructor(bytes) {
    this.bytes = bytes;
  }
  number() {
    let value = 0;
    for (let scale = 1, byte = 128; byte & 128; scale *= 128) value += ((byte = this.bytes[this.at++]) & 127) * scale;
    return value;
  }
  chunk() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
  list(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }
  sections() {
    const sections = [];
    while (this.at < this.bytes.length) sections.push({ id: this.number(), bytes: this.chunk() });
    return sections;
  }
}

const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)]);
const chunk = (bytes) => Buffer.concat([Buffer.from(number(bytes.length)), bytes]);

const file = readFileSync(process.argv[2]);
const sections = new Reader(file.subarray(8)).sections();
const section = (id) => new Reader(sections.find((section) => section.id === id).bytes);

const naming = sections.filter(({ id }) => id === CUSTOM).map(({ bytes }) => new Reader(bytes)).find((reader) => `${reader.chunk()}` === "name");
const path = (mangled) => mangled.replace(/\.\.|\d+/g, "::");
const names = new Map(new Reader(naming.sections().find(({ id }) => id === 1).bytes).list((entry) => [entry.number(), path(`${entry.chunk()}`)]));
const imported = section(IMPORT).number();
const bodies = section(CODE).list((reader) => reader.chunk());

const kept = new Set();
function keep(index) {
  const body = bodies[index - imported];
  if (!body || kept.has(index) || (LATER.test(names.get(index)) && !SOON.test(names.get(index)))) return;
  kept.add(index);
  // The linker pads every call's target to five bytes, which tells calls from other code well enough.
  for (let at = body.indexOf(CALL); at >= 0; at = body.indexOf(CALL, at + 1)) {
    if (body[at + 4] === 128 && body[at + 5] === 0) keep(new Reader(body.subarray(at + 1)).number());
  }
}
section(EXPORT).list((entry) => [entry.chunk(), entry.number(), entry.number()]).forEach(([, kind, index]) => kind === 0 && keep(index));
// The one table starts after its kind and its offset, `i32.const 1; end`.
Object.assign(section(ELEMENT), { at: 5 }).list((entry) => keep(entry.number()));

function write(name, bodies) {
  const code = Buffer.concat([Buffer.from(number(bodies.length)), ...bodies.map(chunk)]);
  const parts = sections.filter(({ id }) => id !== CUSTOM).flatMap(({ id, bytes }) => [Buffer.from([id]), chunk(id === CODE ? code : bytes)]);
  writeFileSync(name, Buffer.concat([file.subarray(0, 8), ...parts]));
}
write("game/gordian.wasm", bodies);
write("game/first.wasm", bodies.map((body, index) => (kept.has(index + imported) ? body : TRAP)));
