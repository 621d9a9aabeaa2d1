// Plays a newcomer's first moments on the game's WebAssembly, with no browser, so that split.mjs can see which code they run.

/** The buttons that lead to no other screen. */
const STAYING = ["undo", "redo", "restart", "smaller", "relay", "mute"];
const KEYS = ["KeyQ", "KeyE", "KeyS", "ArrowUp", "ArrowLeft ArrowLeft ArrowLeft ArrowLeft", "Backspace", "Backspace Command-y", "r"];
/** The rope is started again at this length, before it can be a later knot. */
const LONGEST_ROPE = 9;

/** Starts the game on a page that draws nothing. */
function start(module, display) {
  const page = { clock: 0, message: "", state: "", answer: Buffer.alloc(0) };
  const memory = (start, length) => Buffer.from(game.memory.buffer, start, length);
  const stored = new Map();
  const services = {
    display: () => display,
    message: () => page.message,
    state: (json) => void (page.state = json),
    read: (key) => stored.get(key),
    write: (entry) => (stored.set(...entry.split("\n")), ""),
    fail(cause) {
      throw new Error(cause);
    },
  };
  const succeed = (_, __, result) => memory(result, 4).writeInt32LE(1);
  const imports = {
    gordian_now: () => page.clock,
    gordian_call(service, serviceLength, text, textLength) {
      const reply = services[memory(service, serviceLength)]?.(`${memory(text, textLength)}`);
      return reply === undefined ? -1 : (page.answer = Buffer.from(reply)).length;
    },
    gordian_take: (start) => page.answer.copy(memory(start)),
    glGetShaderiv: succeed,
    glGetProgramiv: succeed,
    glGetString() {
      const start = game.allocate_vec_u8(16);
      memory(start).write("WebGL 2.0\0");
      return start;
    },
  };
  const env = new Proxy(imports, { get: (imports, name) => imports[name] ?? (() => 1) });
  const game = new WebAssembly.Instance(module, { env }).exports;
  const send = (...words) => {
    page.message = words.join(" ");
    game.gordian_receive();
  };
  const wait = (frames) => {
    for (; frames > 0; frames--) (page.clock += 50), game.frame();
  };
  game.main();
  return { game, send, wait, state: () => (send("state"), JSON.parse(page.state)) };
}

/** A player at a fresh game. The seed also picks the device, and whether motion is reduced. */
function newcomer(module, seed) {
  const [touch, still] = [seed & 1, (seed >> 1) & 1];
  const [width, height] = touch ? [390, 844] : [1280, 720];
  const sixteenths = (...lengths) => lengths.map((length) => Math.round(length * 16)).join(" ");
  const display = `${sixteenths(width, height)} ${2 * width} ${still}`;
  const { game, send, wait, state } = start(module, display);
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const pointer = (phase, point, id = 1) => send(phase, sixteenths(...point), id, touch);
  const stroke = (path, end = "up") => {
    path.forEach((point, k) => (pointer(k ? "move" : "down", point), wait(1)));
    pointer(end, path.at(-1));
  };
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const press = (wanted) => state().buttons.filter(({ id }) => id === wanted).forEach((button) => stroke([middle(button)]));
  const near = ([x, y]) => [x + (random() - 0.5) * 200, y + (random() - 0.5) * 200];
  const isFree = ([x, y]) => !state().buttons.some((at) => x >= at.x && y >= at.y && x <= at.x + at.width && y <= at.y + at.height);
  const touchBoard = (path, end) => isFree(path[0]) && stroke(path, end);
  const step = ({ legal }) => legal.length && touchBoard(pick(legal).path);
  const fumbles = [
    ...Array(4).fill(step),
    ({ head }) => touchBoard([head, near(head), near(head)], pick(["up", "cancel"])),
    ({ head }) => touchBoard(pick([[near(head)], [near(head), near(head)]])),
    ({ head, buttons }) => pointer("move", pick([near(head), middle(pick(buttons))])),
    ({ head }) => ["down", "move", "up"].forEach((phase) => [2, 3].forEach((id) => pointer(phase, near(head), id))),
    ({ head }) => send("wheel", sixteenths(...head), pick([-100, 100])),
    () => pick(KEYS).split(" ").forEach((key) => send("key", key)),
    () => press(pick(STAYING)),
  ];

  wait(1);
  game.resize(2 * width, 2 * height);
  send("display", display);
  for (let clip = 0; clip < 20; clip++) game.sound_arrived(8);
  return {
    memory: game.memory,
    fumble() {
      for (let turn = 0; turn < 100; turn++) {
        pick(fumbles)(state());
        if (state().moves.length >= LONGEST_ROPE) send("key", "r");
        wait(2);
      }
    },
    /** A phone's player gives no message time to go. */
    learn(pause = touch ? 1 : 100) {
      const tie = (moves) => moves.forEach((wanted) => (wait(pause), stroke(state().legal.find(({ move }) => move === `${wanted}`).path)));
      wait(pause);
      tie([12, 12, 4, 8, 10]);
      wait(pause);
      press("smaller");
      tie([2, 6, 11]);
      wait(pause);
      press("next");
      wait(pause);
      const { best, level } = state();
      if (best.twist !== 4 || level === "twist") throw new Error("the rehearsal did not get past the first knot");
    },
  };
}

/** Some newcomers tie the first knot twice, and all fumble with every kind of input. Returns the game's memory after each. */
export function rehearse(bytes) {
  const module = new WebAssembly.Module(bytes);
  return Array.from({ length: 16 }, (_, seed) => {
    const { memory, learn, fumble } = newcomer(module, seed);
    if (seed < 4) learn();
    fumble();
    return memory;
  });
}
