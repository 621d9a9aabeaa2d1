// Listens to the game's real output.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { installEar } from "./ear.mjs";
import { finish, levels, open, saveWith, stage } from "./player.mjs";

after(finish);
// A test that fails must not leave its page playing through the next.
afterEach(async () => Promise.all((await stage()).browser.contexts().map((context) => context.close())));

const SETTINGS = { music: 100, effects: 100, muted: false, high_contrast: false, text_size: 100, open_all: false };
const SILENCE = 1e-4;
/** Few pixels leave the processor to the sound. */
const SMALL = { size: [640, 480], scale: 0.25 };
/** Lays rope straight on, which is always allowed. */
const layRope = (player) => player.keys("KeyW");

/** Opens the game with an ear, and waits until the music and every effect have been made. */
async function listen(settings, options) {
  const save = saveWith([], { settings: { ...SETTINGS, ...settings } });
  const player = await open({ sound: true, ...SMALL, hash: "#rope=12", save, prepare: (page) => page.addInitScript(installEar), ...options });
  const ask = (method, ...values) => player.frame.evaluate(([method, values]) => window.ear[method](...values), [method, values]);
  const until = (condition, value) => player.frame.waitForFunction(condition, value, { polling: 20 });
  const now = () => player.frame.evaluate(() => window.ear.now);
  /** Waits for this much more sound, by the output's own clock, and returns when it began and ended. */
  const hear = async (seconds) => {
    const from = await now();
    await until((to) => window.ear.now > to + 0.15, from + seconds);
    return [from, from + seconds];
  };
  await until(() => window.ear.decoded.filter((buffer) => buffer.numberOfChannels === 2).length === 2);
  return { player, ask, until, now, hear };
}

test("a first touch starts the sound, and muting or hiding the tab stops it", async () => {
  const { player, ask, until, hear } = await listen({}, { touch: true });
  assert.equal(await player.frame.evaluate(() => window.ear.music), undefined);
  await player.tap([320, 120]);
  await until(() => window.ear.music && window.ear.now > 0);
  assert.ok((await player.frame.evaluate(() => window.ear.music.duration)) >= 60);
  assert.ok((await ask("peak", ...(await hear(1.5)))) > 0.05);

  await player.press("mute");
  await hear(0.3);
  const [muted] = await hear(0.1);
  await layRope(player);
  await hear(0.4);
  assert.ok((await ask("peak", muted)) < SILENCE);
  await player.press("mute");
  assert.ok((await ask("peak", ...(await hear(0.5)))) > 0.02);

  // A headless tab is never hidden, so the page is told that it is.
  for (const [hidden, state] of [[true, "suspended"], [false, "running"]]) {
    await player.frame.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await until((state) => window.ear.context.state === state, state);
  }
  await player.close();
});

test("the same move sounds at different pitches", async () => {
  const { player, ask, until, now, hear } = await listen({ music: 0 });
  await layRope(player);
  await until(() => window.ear.now > 0.5);
  const pitches = [];
  for (let move = 0; move < 12; move++) {
    const from = await now();
    await layRope(player);
    await until((from) => window.ear.peak(from) > 0.05, from);
    pitches.push(await ask("pitch", from, (await hear(0.2))[1]));
  }
  // The takes are the notes A, B and D, each shifted by up to 20 cents.
  const cents = pitches.map((hz) => 1200 * Math.log2(hz / 440));
  const notes = cents.map((cents) => Math.round(cents / 100));
  assert.ok(notes.every((note, index) => [0, 2, 5].includes(note) && note !== notes[index - 1]), `${pitches}`);
  assert.ok(new Set(pitches).size > 5, `${pitches}`);
  await player.close();
});

test("the music runs backwards through a run of undos, and is continuous at both turns", async () => {
  const { player, ask, until, now, hear } = await listen({ effects: 0 });
  await player.keys("KeyW", "KeyW", "KeyW");
  // The music must have room to run back without wrapping round to the end of its loop.
  await until(() => window.ear.music);
  await hear(4);
  const from = (await now()) - 0.8;
  // The keys are timed in the page, so that a slow test runner cannot stretch the run.
  await player.frame.evaluate(async () => {
    for (let undo = 0; undo < 3; undo++) {
      document.getElementById("stage").dispatchEvent(new KeyboardEvent("keydown", { key: "Backspace", bubbles: true }));
      await new Promise((later) => setTimeout(later, 250));
    }
  });
  await until(() => window.ear.voices >= 3);
  const [, to] = await hear(0.9);

  const stretches = [];
  for (const found of await ask("follow", from, to)) {
    if (found.direction !== stretches.at(-1)?.[0].direction) stretches.push([]);
    stretches.at(-1).push(found);
  }
  assert.deepEqual(stretches.map(([first]) => first.direction), [1, -1, 1], JSON.stringify(stretches.map((stretch) => [stretch[0], stretch.length])));
  const offset = ({ place, direction, time }) => place - direction * time;
  for (const stretch of stretches) {
    assert.ok(stretch.length >= 4 && stretch.every((found) => Math.abs(offset(found) - offset(stretch[0])) < 0.002), "it stutters");
  }
  for (const turn of [0, 1]) {
    const [before, next] = [stretches[turn].at(-1), stretches[turn + 1][0]];
    // Two stretches with no jump between them meet at a time when the one is giving way to the other.
    const meeting = ((offset(next) - offset(before)) / 2) * before.direction;
    assert.ok(meeting > before.time - 0.12 && meeting < next.time, `turn ${turn} jumps: ${before.time}, ${meeting}, ${next.time}`);
    // A cut would click. In a crossfade there is a moment that sounds like both.
    const overlaps = [];
    for (let time = meeting - 0.04; time < meeting + 0.12; time += 0.02) {
      overlaps.push(Math.min(await ask("likeness", time, before), await ask("likeness", time, next)));
    }
    assert.ok(Math.max(...overlaps) > 0.4, `turn ${turn} is a cut: ${overlaps}`);
  }
  await player.close();
});

test("the mix does not clip with every effect at once", async () => {
  const { player, ask, until, hear } = await listen({});
  await layRope(player);
  await until(() => window.ear.music);
  const [, from] = await hear(1);
  // No one move asks for them all, so they are played through the import that the game calls.
  const played = await player.frame.evaluate("[...sounds.keys()].filter((key) => importObject.env.audio_play_buffer(key, 1, false)).length");
  assert.ok(played >= 72);
  await hear(2);
  const peak = await ask("peak", from);
  assert.ok(peak > 0.4 && peak < 1, `${peak}`);
  await player.close();
});

test("sound is made in a sandboxed iframe of another origin", async () => {
  const { player, until } = await listen({}, { sandbox: "allow-scripts" });
  await player.tap([320, 120]);
  await until(() => window.ear.music && window.ear.context.currentTime > 0.2);
  await layRope(player);
  await until(() => window.ear.effects > 0);
  await player.close();
});

for (const [fault, answer] of [["fails", (route) => route.abort()], ["is damaged", (route) => route.fulfill({ body: "\0asm?" })]]) {
  test(`the game plays on if the sound's download ${fault}`, async () => {
    const [level] = levels("knot");
    const { promise: asked, resolve } = deferred();
    const prepare = (page) => page.route("**/sounds.wasm", (route) => answer(route).then(resolve));
    const player = await open({ sound: true, ...SMALL, hash: "#rope=12", prepare });
    await asked;
    await player.keys("KeyW", "Backspace", "Backspace");
    assert.deepEqual((await player.play(level.solution)).moves, level.solution);
    player.complaints = player.complaints.filter((complaint) => !complaint.includes("Failed to load resource"));
    await player.close();
  });
}

function deferred() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}
