// Strings to and from the game, and the services that it calls. `src/bin/gordian/bridge.rs` is the other half.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const life = { running: false, failed: false };
const [decoder, encoder] = [new TextDecoder(), new TextEncoder()];
let outgoing = "";
let answer = new Uint8Array();

/**
 * Covers the game with a message, and stops it.
 * @param {string} message
 */
function fail(message) {
  if (life.failed) return;
  life.failed = true;
  element("status").textContent = message;
  element("reload").hidden = false;
  element("cover").className = "";
}

/**
 * Gives the game a message, which it deals with at once. A service must not call this before it has returned.
 * @param {string} kind
 * @param {string} [text]
 */
function send(kind, text = "") {
  if (!life.running) return;
  enter(() => {
    outgoing = `${kind} ${text}`;
    wasm_exports.gordian_receive();
  });
}

/**
 * What the game can ask of the page. Other files add their own.
 * @type {Record<string, (text: string) => string | null | void>}
 */
const services = {
  message: () => outgoing,
  // Merely naming localStorage throws where third-party storage is blocked.
  read(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  write(entry) {
    const split = entry.indexOf("\n");
    try {
      localStorage.setItem(entry.slice(0, split), entry.slice(split + 1));
      return "";
    } catch {
      return null;
    }
  },
  // Each message is a node of its own, so that a repeated or closely followed one is still read out.
  announce(text) {
    const voice = element("voice");
    voice.appendChild(document.createElement("p")).textContent = text;
    if (voice.children.length > 6) voice.children[0].remove();
  },
  cursor(name) {
    element("stage").style.cursor = name;
  },
  fail(cause) {
    console.error(cause);
    fail(`Gordian has tied itself in a knot. Whatever was saved is safe. (${cause})`);
  },
};

/** @type {(start: number, length: number) => string} */
const textAt = (start, length) => decoder.decode(new Uint8Array(wasm_memory.buffer, start, length));

Object.assign(importObject.env, {
  gordian_now: () => performance.now(),
  /** @type {(service: number, serviceLength: number, text: number, textLength: number) => number} */
  gordian_call(service, serviceLength, text, textLength) {
    const reply = services[textAt(service, serviceLength)](textAt(text, textLength));
    if (typeof reply !== "string") return -1;
    answer = encoder.encode(reply);
    return answer.length;
  },
  /** @param {number} start */
  gordian_take: (start) => new Uint8Array(wasm_memory.buffer, start, answer.length).set(answer),
});
