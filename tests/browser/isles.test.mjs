// The Isles, played with real taps, drags and keys.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, finish, levels, open } from "./player.mjs";

after(finish);

const SMALL = { size: [480, 420] };
const pathOf = (state, move) => state.legal.find((offered) => offered.move === move).path;

test("every isle is won with gold by touch on a phone", async () => {
  const isles = levels("isles");
  const player = await open({ ...PHONE, hash: `#level=${isles[0].id}` });
  for (const { id, solution, gold } of isles) {
    const { legal } = await player.go(`#level=${id}`);
    for (const [x, y] of legal.flatMap((offered) => offered.path)) assert.ok(x > 0 && x < 390 && y > 62 && y < 778, id);
    const state = await player.play(solution);
    assert.deepEqual([state.moves, state.solved, state.best[id]], [solution, true, gold], id);
  }
  await player.close();
});

test("a platform follows the mouse, snaps when released, and costs nothing if put back", async () => {
  const player = await open({ ...SMALL, hash: "#level=the-ferry" });
  const [from, to] = pathOf(await player.settled(), "a-1");
  const part = (share) => from.map((start, axis) => start + (to[axis] - start) * share);
  await player.drag([from, part(1.7)], { hold: true });
  const held = await player.until((state) => state.platforms[0] < -1.6);
  assert.ok(held.platforms[0] > -1.8 && held.score === 0);
  await player.lift();
  assert.deepEqual((await player.until((state) => state.platforms[0] === -2)).moves, ["a-2"]);

  const [again] = pathOf(await player.settled(), "a0");
  await player.drag([again, from, again]);
  assert.equal((await player.settled()).score, 1);
  await player.press("undo");
  assert.equal((await player.until((state) => state.platforms[0] === 0)).score, 0);
  await player.close();
});

test("an unreachable tap and a crank with the sailor aboard get a gentle answer", async () => {
  const player = await open({ ...SMALL, hash: "#level=the-crank" });
  const [hub] = pathOf(await player.play("a1"), "w0.0.0");
  const turn = pathOf(await player.state(), "a2");
  await player.press("undo");
  await player.tap(hub);
  assert.deepEqual((await player.until((state) => state.remark === "No way there yet")).moves, []);
  await player.play("a1 w0.0.-2");
  await player.drag(turn);
  assert.equal((await player.until((state) => state.remark === "Step off it first")).score, 1);
  await player.close();
});

/** Opens a level with motion, and with a clock that only the test moves on. */
async function inSlowMotion(id) {
  const stopClock = (page) => page.addInitScript(() => {
    window.clock = 1000;
    performance.now = () => window.clock;
  });
  const player = await open({ ...SMALL, motion: true, hash: `#level=${id}`, prepare: stopClock });
  const step = () => player.frame.evaluate(() => new Promise((drawn) => {
    window.clock += 45;
    requestAnimationFrame(() => requestAnimationFrame(() => drawn(window.gordian.state())));
  }));
  const runUntil = async (wanted) => {
    for (let frames = 0; frames < 300; frames++) {
      const state = await step();
      if (wanted(state)) return state;
    }
    assert.fail(`never ${wanted}`);
  };
  return { player, runUntil };
}

test("a new tap redirects the sailor at once, and a rose not reached wins nothing", async () => {
  const { player, runUntil } = await inSlowMotion("landfall");
  const start = await player.state();
  await player.tap(pathOf(start, "w-2.2.3")[0]);
  await runUntil((state) => state.sailor === "w5.5.0");
  await player.tap(pathOf(start, "w6.5.0")[0]);
  const state = await runUntil((state) => !state.busy);
  assert.deepEqual([state.moves, state.sailor, state.best.landfall], [["w5.5.0", "w6.5.0"], "w6.5.0", undefined]);
  await player.close();
});

test("turning a bridge away during a walk stops the sailor short of it", async () => {
  const { player, runUntil } = await inSlowMotion("the-wheel");
  await player.drag(pathOf(await player.state(), "a1"));
  const joined = await runUntil((state) => !state.busy);
  await player.tap(pathOf(joined, "w-4.0.0")[0]);
  await runUntil((state) => state.sailor === "w4.0.0");
  await player.drag(pathOf(joined, "a2"));
  const state = await runUntil((state) => !state.busy);
  assert.deepEqual([state.moves, state.sailor, state.gathered], [["a1", "w4.0.0", "a2"], "w4.0.0", 0]);
  await player.close();
});

test("arrows, Enter and Escape alone cross the Penrose triangle", async () => {
  const player = await open({ ...SMALL, hash: "#level=penrose" });
  const point = async (target, ...arrows) => {
    for (const arrow of arrows) if ((await player.keys(`Arrow${arrow}`)).pointed === target) return;
    assert.fail(`${target} was not reached: the focus is on ${(await player.state()).pointed}`);
  };
  const [down, right, up, left] = ["Down", "Right", "Up", "Left"].map((arrow) => (count) => Array(count).fill(arrow));
  await point("a", ...down(4));
  assert.equal((await player.keys("Enter", "ArrowLeft", "Escape")).screen, "level");
  assert.deepEqual((await player.keys("Enter", "ArrowRight", "Enter")).moves, ["a1"]);
  await point("w6.0.0", ...right(8));
  await point("w6.6.6", ...left(8));
  await player.keys("Enter");
  await point("a", ...down(12));
  await player.keys("Enter", "ArrowRight", "Enter");
  await point("w6.9.6", ...up(1), ...left(8));
  await player.keys("Enter");
  assert.equal((await player.settled()).best.penrose, 2);
  await player.close();
});

test("a hint, a reload and a replay all work on an isle", async () => {
  const player = await open({ ...SMALL, hash: "#level=doorbells" });
  await player.play("w3.4.0 w0.0.0 w4.0.0");
  assert.equal((await player.reload()).sailor, "w4.0.0");
  while (!(await player.settled()).solved) {
    await player.press("hint");
    await player.play((await player.until((state) => state.hint)).hint.play);
  }
  await player.press("replay");
  await player.until((state) => state.replaying && state.gathered === 2);
  await player.close();
});
