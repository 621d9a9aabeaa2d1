// The same short play-through in every engine that is installed: tie, undo, hear, reload.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./chromium.mjs";
import { finish, open, stage } from "./player.mjs";

const [WIDTH, HEIGHT] = [640, 600];
const cleanUps = [];
after(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
  await finish();
});

function start(program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", ...options });
  cleanUps.push(() => child.kill());
  return child;
}

async function until(what, probe) {
  for (const deadline = Date.now() + 90_000; ; await sleep(50)) {
    let trouble = "";
    const found = await probe().catch((error) => void (trouble = error));
    if (found) return found;
    assert.ok(Date.now() < deadline, `never saw ${what} ${trouble}`);
  }
}

let desktop;
/** A display and a sound device of the test's own: neither Firefox nor WebKit has WebGL or sound without them. */
function environment() {
  return (desktop ??= (async () => {
    const folder = mkdtempSync(join(tmpdir(), "gordian-"));
    cleanUps.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    const screen = start("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x900x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
    const display = String((await once(screen.stdout, "data"))[0]).trim();
    const socket = join(folder, "speakers");
    const env = { ...process.env, HOME: folder, XDG_RUNTIME_DIR: folder, DISPLAY: `:${display}`, PULSE_SERVER: `unix:${socket}` };
    const modules = ["module-null-sink", `module-native-protocol-unix socket=${socket} auth-anonymous=1`];
    start("pulseaudio", ["-n", "--exit-idle-time=-1", ...modules.flatMap((module) => ["-L", module])], { env });
    await until("the sound server", async () => execFileSync("pactl", ["info"], { env, stdio: "pipe" }));
    return env;
  })());
}

const byPage = (page) => ({ go: (address) => page.goto(address), run: (script) => page.evaluate(script), click: (x, y) => page.mouse.click(x, y) });

async function chromium() {
  return byPage((await open({ size: [WIDTH, HEIGHT], sound: true })).page);
}

async function firefox(executablePath) {
  const { launch } = await import("puppeteer-core");
  // Nothing but the game's own server is to be reached, so the browser's background services stay off.
  const extraPrefsFirefox = { "webgl.force-enabled": true, "network.dns.disabled": true, "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false };
  const browser = await launch({ browser: "firefox", executablePath, headless: false, env: await environment(), extraPrefsFirefox, timeout: 90_000, defaultViewport: { width: WIDTH, height: HEIGHT } });
  cleanUps.push(() => browser.close());
  return byPage(await browser.newPage());
}

async function webkit(program) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  start(program, [`--port=${port}`], { env: await environment() });
  const ask = async (path, body, method = "POST") => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) })).json();
    assert.ok(!value?.error, value?.message);
    return value;
  };
  const session = `session/${(await until("a WebDriver session", () => ask("session", { capabilities: {} }))).sessionId}`;
  cleanUps.push(() => ask(session, undefined, "DELETE"));
  await ask(`${session}/window/rect`, { width: WIDTH, height: HEIGHT });
  return {
    go: (url) => ask(`${session}/url`, { url }),
    run: (script) => ask(`${session}/execute/sync`, { script: "return (0, eval)(arguments[0])", args: [script] }),
    click(x, y) {
      const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return ask(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}

// Routes every sound that starts from now on through an analyser too. It hears nothing unless the output is running.
const LISTEN = `{
  const connect = AudioNode.prototype.connect;
  window.loudest = 0;
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to.context === this.context && to instanceof GainNode && !window.analyser) window.analyser = new AnalyserNode(to.context);
    if (this instanceof AudioBufferSourceNode) connect.call(this, window.analyser);
    return connect.call(this, to, ...rest);
  };
  setInterval(() => {
    const wave = new Float32Array(2048);
    window.analyser?.getFloatTimeDomainData(wave);
    loudest = Math.max(loudest, ...wave);
  }, 20);
  true;
}`;

async function playThrough(browser) {
  const address = (await stage()).site.address();
  const look = "window.gordian ? gordian.state() : (() => { throw new Error(document.body.innerText); })()";
  const state = (wanted) => until(wanted, () => browser.run(look).then((state) => !state.busy && wanted(state) && state));
  await browser.go(address);
  await state(() => true);
  await browser.run(LISTEN);
  for (const [laid, hour] of ["2", "6", "11"].entries()) {
    const { legal } = await state(({ moves }) => moves.length === laid);
    await browser.click(...legal.find(({ move }) => move === hour).path[0].map(Math.round));
  }
  const { x, y } = (await state(({ solved }) => solved)).buttons.find(({ id }) => id === "undo");
  await browser.click(Math.round(x + 20), Math.round(y + 20));
  await state(({ moves }) => moves.length === 2);
  await until("any sound", () => browser.run("loudest > 0.005"));
  await browser.go(`${address}?again`);
  const { moves, best } = await state(() => true);
  assert.deepEqual([moves, best], [["2", "6"], { twist: 4 }]);
}

const hasDesktop = ["Xvfb", "pulseaudio", "pactl"].every((program) => findProgram(program));
for (const [name, launch, program] of [
  ["Chromium", chromium, true],
  ["Firefox", firefox, hasDesktop && findProgram("firefox-esr", "firefox")],
  ["WebKit", webkit, hasDesktop && findProgram("WebKitWebDriver")],
]) {
  const skip = !program && `left out: ${name}, Xvfb or PulseAudio is not installed`;
  test(`${name} ties, undoes, sounds and reloads`, { skip }, async () => playThrough(await launch(program)));
}
