// The finale, played with real taps, drags and keys.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, finish, levels, open, saveWith } from "./player.mjs";

after(finish);

const all = levels();
const finale = all.filter((level) => level.kind === "finale");
const last = finale.at(-1);
/** Two thirds of the first run of each shore. */
const earned = ["knot", "marks", "gears", "isles"].flatMap((kind) => {
  const { run } = all.find((level) => level.kind === kind);
  const first = all.filter((level) => level.kind === kind && level.run === run);
  return first.slice(0, Math.ceil((2 * first.length) / 3));
});
const on = (player, screen) => player.until((state) => state.screen === screen);
const says = (player, words) => player.until((state) => JSON.stringify(state).includes(words));

test("a rose from each shore opens the finale, which leads through the ending and credits back to play", async () => {
  const closing = earned.at(-1);
  const player = await open({ ...PHONE, hash: `#level=${closing.id}`, save: saveWith(earned.slice(0, -1), { seen: ["story"] }) });
  await player.press("chart");
  await player.press("finale");
  assert.equal((await player.press(`level:${finale[0].id}`)).screen, "finale");
  await says(player, "Still to win: The Isles");
  await player.press("close");
  await player.press("close");
  await player.play(closing.solution);
  await player.until((state) => closing.id in state.best);

  await player.press("chart");
  await player.press("finale");
  await player.press(`level:${finale[0].id}`);
  for (const { id, solution, gold } of finale) {
    assert.equal((await player.settled()).level, id);
    const state = await player.play(solution);
    assert.deepEqual([state.moves, state.solved, state.best[id]], [solution, true, gold], id);
    if (id !== last.id) await player.press("next");
  }
  assert.equal((await player.until((state) => state.verdict)).verdict, "No knot at all");
  assert.equal((await player.press("release")).screen, "ending");
  assert.equal((await player.press("close")).screen, "credits");
  assert.equal((await player.press("close")).screen, "chart");
  assert.equal((await player.press("close")).level, last.id);
  assert.equal((await player.press("undo")).solved, false);
  await player.press("redo");
  assert.equal((await player.press("pull")).screen, "pull");
  await player.close();
});

test("the Gordian knot holds until it is freed, cannot be taken back, and ends by keys alone", async () => {
  const player = await open({ size: [640, 480], hash: `#level=${last.id}`, save: saveWith([], { seen: ["ending"] }) });
  assert.equal((await player.settled()).status, "Still knotted: beyond the atlas");
  await player.keys("p");
  assert.equal((await player.until((state) => state.verdict)).verdict, "beyond the atlas");
  assert.equal((await player.keys("Escape")).screen, "level");
  assert.deepEqual((await player.keys("Backspace")).moves, []);

  for (const move of last.solution) {
    let turns = 0;
    const round = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
    // The aim is turned the shorter way round, by the first arrow that points at or past the move.
    for (let state = await player.settled(); state.aim !== move; turns++) {
      assert.ok(turns < 24, `the arrows never reach ${move}`);
      const clockwise = (move - (state.aim ?? move) + 12) % 12 <= 6;
      state = await player.keys(round[(clockwise ? Math.ceil : Math.floor)(move / 3) % 4]);
    }
    await player.keys("Enter");
  }
  assert.equal((await player.settled()).best[last.id], last.gold);
  await player.keys("Enter");
  await on(player, "pull");
  assert.equal((await player.keys("Escape")).screen, "ending");
  assert.equal((await player.keys("Escape")).screen, "credits");
  assert.equal((await player.keys("Escape")).screen, "chart");
  assert.equal((await player.keys("Escape")).screen, "level");
  await player.close();
});

test("a belt that drives a gear both ways jams, and a hint leads out of it", async () => {
  const player = await open({ size: [640, 480], hash: "#level=tooth-and-belt" });
  assert.equal((await player.play("s1 10 8 6")).status, "2 of 4 arrows obeyed");
  assert.match((await player.play("4 4")).status, /^Jammed/);
  await player.press("hint");
  assert.ok((await player.until((state) => state.hint)).hint.back > 0);
  assert.doesNotMatch((await player.press("hint")).status, /^Jammed/);
  await player.close();
});
