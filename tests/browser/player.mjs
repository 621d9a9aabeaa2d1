// Plays the game in Chromium with real pointer, touch and key events, and sees it through window.gordian.state().
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { chromium } from "playwright-core";
import { executablePath } from "./chromium.mjs";
import { root, serve } from "./site.mjs";

export const PHONE = { size: [390, 844], touch: true };
export const DESKTOP = { size: [1280, 720] };
export const SAVE_KEY = "gordian.save";
const PATIENCE = 60_000;

let shared;
/** The one browser and server of this process. */
export function stage() {
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run", "--disable-quic"];
  shared ??= Promise.all([chromium.launch({ executablePath, args }), serve()]).then(([browser, site]) => ({ browser, site }));
  return shared;
}

/** Closes the browser and the server. A test file calls it in `after`. */
export async function finish() {
  const open = await shared;
  shared = undefined;
  await open?.browser.close();
  open?.site.close();
}

/** Runs `author` (as `cargo build` or `cargo test` left it) and returns its JSON lines. */
export function author(args, input = "") {
  const program = join(resolve(root, process.env.CARGO_TARGET_DIR ?? "target"), "debug/author");
  return execFileSync(program, args, { input, encoding: "utf8" }).trim().split("\n").map((line) => JSON.parse(line));
}

/** The levels of one kind, or all. */
export const levels = (kind) => author(["levels"]).filter((level) => !kind || level.kind === kind);

/** The text of a save in which these levels are solved with gold. */
export function saveWith(solved, more = {}) {
  return JSON.stringify({ version: 1, best: solved.map(({ id, solution }) => ({ id, moves: solution.join(" ") })), ...more });
}

/**
 * Opens the game in a fresh profile, or in `context` as another tab. Motion is reduced unless `motion` is set.
 * WebGL is drawn in software here, which takes far longer than the game does; so unless `paint` is set,
 * triangles are filled only for screenshots. Making the music takes seconds too, so it waits for ever unless `sound` is set.
 * `sandbox` puts it in a cross-origin iframe; `save` is stored first; `prepare(page)` runs before it loads.
 */
export async function open({ hash = "", size = [800, 600], touch = false, scale = 1, motion = false, paint = false, sound = false, sandbox, save, prepare, context, wait = true, ...more } = {}) {
  const { browser, site } = await stage();
  const origins = save === undefined ? [] : [{ origin: new URL(site.address()).origin, localStorage: [{ name: SAVE_KEY, value: save }] }];
  context ??= await browser.newContext({
    viewport: { width: size[0], height: size[1] },
    hasTouch: touch,
    deviceScaleFactor: scale,
    reducedMotion: motion ? "no-preference" : "reduce",
    storageState: { cookies: [], origins },
    ...more,
  });
  context.setDefaultTimeout(PATIENCE);
  const player = new Player(await context.newPage(), touch);
  if (!paint) await player.paintOnlyScreenshots();
  if (!sound) await player.page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  await prepare?.(player.page);
  await player.page.goto(sandbox ? site.embedded(hash, sandbox) : site.address(hash));
  if (wait) await player.ready();
  return player;
}

class Player {
  /** Console errors and warnings, and uncaught exceptions. `close` fails on any. */
  complaints = [];

  constructor(page, touch) {
    Object.assign(this, { page, touch });
    page.on("pageerror", (error) => this.complaints.push(String(error)));
    page.on("console", (message) => {
      const fromDriver = /GL Driver Message|software WebGL/.test(message.text());
      if (["error", "warning"].includes(message.type()) && !fromDriver) this.complaints.push(message.text());
    });
  }

  async paintOnlyScreenshots() {
    await this.page.addInitScript(() => {
      for (const name of ["drawElementsInstanced", "clear"]) {
        const call = WebGL2RenderingContext.prototype[name];
        WebGL2RenderingContext.prototype[name] = function (...values) {
          if (window.painting) call.apply(this, values);
        };
      }
    });
    const screenshot = this.page.screenshot.bind(this.page);
    this.page.screenshot = async (options) => {
      await this.frame.evaluate("window.painting = true; window.gordian && drawFrame(); window.painting = false");
      return screenshot(options);
    };
  }

  /** The frame that holds the game. */
  get frame() {
    return this.page.frames().at(-1);
  }

  async ready() {
    await this.frame.waitForFunction(() => window.gordian || !document.getElementById("reload").hidden, null, { polling: 20 });
    assert.ok(await this.frame.evaluate(() => Boolean(window.gordian)), await this.frame.textContent("#status"));
  }

  state() {
    return this.frame.evaluate(() => window.gordian.state());
  }

  /** The first state for which `wanted` is true. */
  async until(wanted) {
    for (const deadline = Date.now() + PATIENCE; ; ) {
      const state = await this.state();
      if (wanted(state)) return state;
      assert.ok(Date.now() < deadline, `never ${wanted}: ${this.complaints} ${JSON.stringify(state).slice(0, 600)}`);
      await new Promise((later) => setTimeout(later, 15));
    }
  }

  settled() {
    return this.until((state) => !state.busy);
  }

  async tap([x, y]) {
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Sends a touch event ("Start", "Move", "End" or "Cancel") with every finger that is down after it. */
  async fingers(phase, points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints });
  }

  /** Presses at the first point, moves through the rest, and lifts unless told to `hold`. */
  async drag([first, ...rest], { hold = false } = {}) {
    const { mouse } = this.page;
    await (this.touch ? this.fingers("Start", [first]) : mouse.move(...first).then(() => mouse.down()));
    for (const point of rest) await (this.touch ? this.fingers("Move", [point]) : mouse.move(...point));
    if (!hold) await this.lift();
  }

  async lift() {
    await (this.touch ? this.fingers("End", []) : this.page.mouse.up());
  }

  /** Plays moves, each by the tap or drag that the game offers for it. */
  async play(moves) {
    for (const move of typeof moves === "string" ? moves.split(" ") : moves) {
      const { legal, screen, level } = await this.settled();
      const found = legal.find((offered) => offered.move === String(move));
      assert.ok(found, `${move} is not among ${legal.map((offered) => offered.move)} on ${screen} ${level}`);
      await (found.path.length === 1 ? this.tap(found.path[0]) : this.drag(found.path));
    }
    return this.settled();
  }

  /** Taps the button with this id. */
  async press(id) {
    const { buttons } = await this.until((state) => !state.busy && state.buttons.some((button) => button.id === id));
    const { x, y, width, height } = buttons.find((button) => button.id === id);
    await this.tap([x + width / 2, y + height / 2]);
    return this.state();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    return this.state();
  }

  /** Follows a link within the open page. */
  async go(hash) {
    await this.frame.evaluate(async (hash) => {
      history.replaceState(null, "", "#");
      const followed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      location.hash = hash;
      await followed;
    }, hash);
    return this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
    return this.settled();
  }

  async screenshot(path) {
    await this.frame.waitForSelector("#cover", { state: "hidden" });
    await this.frame.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    return this.page.screenshot({ path });
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.complaints, []);
  }
}
