// Reads a WebAssembly file that was linked with --emit-relocs, and writes it again with other code and data.
// The format of its `linking` and `reloc.*` sections is in Linking.md of WebAssembly/tool-conventions.

const HEADER = Buffer.from("\0asm\x01\0\0\0");
const [CUSTOM, IMPORT, CODE, DATA] = [0, 2, 10, 11];
const SYMBOL_TABLE = 8;
const [DATA_SYMBOL, SECTION_SYMBOL] = [1, 3];
const [UNDEFINED, NAMED] = [0x10, 0x40];
/** Relocation types: those that are understood, those that hold an address, those written with a sign, and a call. */
const [KNOWN, ADDRESSES, SIGNED, CALL] = [[0, 1, 2, 3, 4, 5, 6, 7, 20], [3, 4, 5], [1, 4], 0];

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

/** A number that is not negative, in LEB128. */
export const number = (value, signed) => (value < (signed ? 64 : 128) ? [value] : [(value & 127) | 128, ...number(value >>> 7, signed)]);
const chunk = (bytes) => Buffer.concat([Buffer.from(number(bytes.length)), bytes]);
const writeSections = (sections) => Buffer.concat([HEADER, ...sections.flatMap(([id, bytes]) => [Buffer.from([id]), chunk(bytes)])]);

/** A module that only carries named bytes. A host that compresses first.wasm then compresses this too. */
export const writeParcel = (parts) =>
  writeSections(Object.entries(parts).map(([name, bytes]) => [CUSTOM, Buffer.concat([chunk(Buffer.from(name)), bytes])]));

/** Where a function's instructions start, after its locals. */
export function entryOf(body) {
  const reader = new Reader(body);
  reader.list(() => [reader.number(), reader.number()]);
  return reader.at;
}

/** Gives each piece, of some that may overlap, the relocations inside it. Both lists are in order of their starts. */
function share(relocations, pieces) {
  let first = 0;
  for (const piece of pieces) {
    while (relocations[first]?.at < piece.start) first++;
    let last = first;
    while (relocations[last]?.at < piece.end) last++;
    piece.relocations = relocations.slice(first, last);
  }
}

/**
 * Returns the `functions`, each with its `body` and those that it `calls`; the `data` section; and the `objects` in it,
 * each with its `start` and `end`. Every function and object lists the objects that it `uses`.
 */
export function readModule(file) {
  const sections = new Reader(file.subarray(HEADER.length)).sections();
  const section = (id) => new Reader(sections.find((section) => section.id === id).bytes);
  const customs = sections.filter(({ id }) => id === CUSTOM).map(({ bytes }) => new Reader(bytes));
  // Each of the linker's sections starts with a number that is not needed here.
  const custom = Object.fromEntries(customs.map((reader) => [reader.chunk(), reader]));
  const linked = (name) => (custom[name].number(), custom[name]);

  const [code, data] = [section(CODE), section(DATA)];
  const span = (reader) => {
    const { length } = reader.chunk();
    return { start: reader.at - length, end: reader.at };
  };
  const functions = code.list(span);
  // A segment starts with its kind and its address, `i32.const N; end`.
  const segments = data.list((reader) => (Array.from({ length: 4 }, () => reader.number()), span(reader)));

  const symbols = new Reader(linked("linking").sections().find(({ id }) => id === SYMBOL_TABLE).bytes).list((entry) => {
    const [kind, flags] = [entry.number(), entry.number()];
    if (kind !== DATA_SYMBOL) entry.number();
    if (kind === DATA_SYMBOL || (kind !== SECTION_SYMBOL && (flags & NAMED || !(flags & UNDEFINED)))) entry.chunk();
    if (kind !== DATA_SYMBOL || flags & UNDEFINED) return undefined;
    const [segment, offset, size] = [segments[entry.number()], entry.number(), entry.number()];
    // What starts as zeros is in no segment of the file.
    return segment && size ? { start: segment.start + offset, end: segment.start + offset + size } : undefined;
  });
  const relocations = (name) =>
    linked(name).list((entry) => {
      const [type, at, symbol] = [entry.number(), entry.number(), entry.number()];
      if (!KNOWN.includes(type)) throw new Error(`relocation type ${type} is unknown`);
      return { type, at, object: ADDRESSES.includes(type) && (entry.number(), symbols[symbol]) };
    });
  const objects = symbols.filter(Boolean).sort((one, other) => one.start - other.start);
  share(relocations("reloc.CODE"), functions);
  share(relocations("reloc.DATA"), objects);
  for (const piece of [...functions, ...objects]) piece.uses = piece.relocations.map(({ object }) => object).filter(Boolean);

  const imported = section(IMPORT).number();
  for (const item of functions) {
    // The linker pads each number that it fills in to five bytes.
    let from = item.start;
    const parts = item.relocations.flatMap(({ type, at }) => {
      const [before, padded] = [code.bytes.subarray(from, at), code.bytes.subarray(at, (from = at + 5))];
      return [before, padded[4] ? padded : Buffer.from(number(new Reader(padded).number(), SIGNED.includes(type)))];
    });
    const calls = item.relocations.filter(({ type }) => type === CALL);
    item.calls = calls.map(({ at }) => functions[new Reader(code.bytes.subarray(at)).number() - imported]).filter(Boolean);
    item.body = Buffer.concat([...parts, code.bytes.subarray(from, item.end)]);
  }

  const write = (bodies, data) => {
    const code = Buffer.concat([Buffer.from(number(bodies.length)), ...bodies.map(chunk)]);
    return writeSections(sections.filter(({ id }) => id !== CUSTOM).map(({ id, bytes }) => [id, { [CODE]: code, [DATA]: data }[id] ?? bytes]));
  };
  return { functions, objects, data: data.bytes, write };
}
