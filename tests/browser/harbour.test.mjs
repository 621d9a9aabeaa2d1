// Frames, progression, the tutorial, hints and replays.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, finish, levels, open, saveWith } from "./player.mjs";

after(finish);

const knots = levels("knot");
const knot = (id) => knots.find((level) => level.id === id);
const seen = ["pulled overhand", "pulled slip-knot"];

test("the ghost hand teaches the first knot, and then how to tie it smaller", async () => {
  const player = await open(PHONE);
  assert.equal((await player.until(({ tutor }) => tutor)).level, "twist");
  assert.equal((await player.play("4 4")).tutor, false);
  await player.until(({ tutor }) => tutor);
  assert.equal((await player.play("8 12 2")).best.twist, 5);
  await player.press("smaller");
  await player.until(({ tutor, ghost }) => tutor && ghost);
  assert.equal((await player.play("2 6 11")).best.twist, 4);
  assert.equal((await player.press("next")).level, knots[1].id);
  await player.close();
});

test("the first overhand is pulled tight unasked", async () => {
  const player = await open({ hash: "#level=overhand" });
  await player.play(knot("overhand").solution);
  await player.until(({ screen }) => screen === "pull");
  const { moves, knot: name } = await player.press("close");
  assert.deepEqual(moves, knot("overhand").solution);
  assert.match(name, /trefoil/);
  await player.close();
});

test("pinned frames follow the rope, and a knot wrong only in its signs is told so", async () => {
  const player = await open({ hash: "#level=clove-hitch", save: saveWith([], { settings: { open_all: true } }) });
  await player.press("gallery");
  await player.press("pin");
  const others = (await player.settled()).buttons.filter(({ id }) => /^level:/.test(id) && !/hitch/.test(id));
  for (const id of ["level:cow-hitch", ...others.slice(0, 3).map(({ id }) => id)]) await player.press(id);
  assert.equal((await player.press("close")).pins.length, 4);
  const { pins, notices } = await player.play(knot("cow-hitch").solution);
  assert.deepEqual(pins.slice(0, 2).map(({ made, wrong }) => [made, wrong]), [[1, true], [2, false]]);
  assert.ok(notices.some((notice) => notice.startsWith("Not quite: Clove hitch")), String(notices));
  assert.equal((await player.press("frame:clove-hitch")).screen, "frame");
  await player.until(({ bead }) => bead > 0.1);
  assert.ok((await player.press("flip")).buttons.find(({ id }) => id === "flip").on);
  await player.close();
});

test("hints come in steps, and lead from a wrong rope to the knot", async () => {
  const player = await open({ hash: "#level=figure-eight" });
  assert.deepEqual((({ hint, pins }) => [hint, pins[0].hinted])(await player.press("hint")), [null, true]);
  let state = await player.play("12 4 9 8 4 11");
  for (let hints = 0; !state.solved; hints++) {
    assert.ok(hints < 60);
    await player.press("hint");
    const { hint } = await player.until(({ hint }) => hint);
    state = await (hint.back ? player.press("hint") : player.play([hint.play]));
  }
  await player.press("hint");
  assert.match(await player.frame.textContent("#voice"), /To tie it smaller|As small as it goes/);
  await player.close();
});

test("a replay can be taken over, and rope taken back can be laid again", async () => {
  const loose = "12 12 12 2 4 6 8 9 2 2 1".split(" ");
  const player = await open({ hash: "#level=overhand", save: saveWith([{ id: "overhand", solution: loose }], { seen }) });
  await player.press("frame:overhand");
  await player.press("replay");
  await player.until(({ replaying, moves }) => replaying && moves.length === loose.length);
  await player.keys(...Array(9).fill("Backspace"));
  assert.deepEqual((await player.press("take-over")).moves, ["12", "12"]);
  await player.play("2 4");
  const { best, moves } = await player.press("relay");
  assert.deepEqual([best.overhand, moves.length], [10, 10]);
  await player.close();
});
