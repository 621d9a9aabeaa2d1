// The Lighthouse, played with real input.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { finish, levels, open } from "./player.mjs";

after(finish);

const SMALL = { size: [360, 520] };
const panels = levels("marks");
const panel = (id) => panels.find((level) => level.id === `panel-${id}`);

/** Where each cell of a rope is on screen, worked out from the start and one step without laying more. */
async function cells(player, [start, ...hours]) {
  const origin = (await player.settled()).legal.find((offered) => offered.move === start).path[0];
  const { legal } = await player.play([start]);
  await player.press("restart");
  const spacing = Math.hypot(legal[0].path[0][0] - origin[0], legal[0].path[0][1] - origin[1]);
  const points = [origin];
  for (const hour of hours) {
    const [angle, length, [x, y]] = [(hour * Math.PI) / 6, spacing * (hour % 2 ? Math.sqrt(3) : 1), points.at(-1)];
    points.push([x + length * Math.sin(angle), y - length * Math.cos(angle)]);
  }
  return points;
}

test("every panel is solved by taps, with gold", async () => {
  assert.ok(panels.length >= 40);
  const player = await open(SMALL);
  for (const { id, solution, gold } of panels) {
    await player.go(`#level=${id}`);
    const state = await player.play(solution);
    assert.deepEqual([state.level, state.solved, state.best[id], state.failing], [id, true, gold, []]);
  }
  await player.close();
});

test("one drag solves a panel, with a retraction, a crossing and a tuck in it", async () => {
  const { id, solution } = panel("overhand");
  const player = await open({ ...SMALL, hash: `#level=${id}`, motion: true });
  const way = await cells(player, solution);
  const stray = (await cells(player, [...solution.slice(0, 3), "10", "10"])).slice(3);
  await player.drag([...way.slice(0, 3), ...stray], { hold: true });
  assert.equal((await player.state()).moves.join(" "), [...solution.slice(0, 3), "10", "10"].join(" "));
  for (const point of [stray[0], ...way.slice(2)]) await player.page.mouse.move(...point);
  await player.lift();
  const state = await player.settled();
  assert.deepEqual([state.moves.join(" "), state.solved], [solution.join(" "), true]);
  await player.close();
});

test("a finger leads the head from a distance, and the head stops at obstacles", async () => {
  const player = await open({ ...SMALL, touch: true, hash: "#level=panel-archway" });
  const way = await cells(player, panel("archway").solution);
  const square = (await cells(player, ["s1", "12", "2"]))[2];
  await player.drag([way[0], way[1], square]);
  assert.equal((await player.state()).moves.join(" "), "s1 12");
  await player.drag(way.slice(1).map(([x, y]) => [x + 60, y + 70]));
  assert.equal((await player.settled()).solved, true);
  await player.close();
});

test("a wrong answer names its marks and keeps the rope, and the coil runs out", async () => {
  const player = await open({ ...SMALL, hash: "#level=panel-archway" });
  let state = await player.play("s1 2 4");
  assert.deepEqual([state.solved, state.failing, state.moves.join(" "), state.coil], [false, ["square"], "s1 2 4", 6]);
  assert.deepEqual((await player.press("undo")).failing, []);

  await player.go("#level=panel-first-light");
  state = await player.play("s1 10 12 4 2 12");
  assert.equal(state.coil, 0);
  state = await player.keys("KeyQ");
  assert.deepEqual([state.refusal, state.score], ["coil-spent", 6]);
  await player.close();
});

test("pressing the start again resets, and another start begins there", async () => {
  const player = await open({ ...SMALL, hash: "#level=panel-two-starts" });
  const [first, second] = (await player.settled()).legal.map((offered) => offered.path[0]);
  await player.play("s1 12 12");
  await player.tap(first);
  assert.equal((await player.state()).moves.join(" "), "");
  assert.equal((await player.press("undo")).moves.join(" "), "s1 12 12");
  await player.tap(second);
  assert.equal((await player.state()).moves.join(" "), "s2");
  assert.equal((await player.reload()).moves.join(" "), "s2");
  await player.close();
});

test("keys alone choose a start and solve a panel", async () => {
  const { id, solution } = panel("two-starts");
  const player = await open({ ...SMALL, hash: `#level=${id}` });
  assert.equal((await player.keys("ArrowRight", "ArrowRight", "Enter")).moves.join(" "), "s2");
  const keys = { 12: "KeyW", 2: "KeyE", 4: "KeyD", 6: "KeyS", 8: "KeyA", 10: "KeyQ" };
  assert.equal((await player.keys(...solution.slice(1).map((hour) => keys[hour]))).solved, true);
  await player.go("#level=panel-first-light");
  assert.equal((await player.keys("Enter", "ArrowUp", "Enter", "Enter", "Enter")).solved, true);
  await player.close();
});

test("hints lead from a wrong rope to a solution", async () => {
  const player = await open({ ...SMALL, hash: "#level=panel-two-eyes" });
  let state = await player.play("s1 10 10 12 12");
  while (!state.solved) {
    await player.press("hint");
    const { hint } = await player.until((state) => state.hint);
    state = await (hint.back ? player.press("hint") : player.play([hint.play]));
  }
  assert.deepEqual(state.failing, []);
  await player.close();
});

test("a win adds the way on, and moves no tool", async () => {
  const { id, solution } = levels("marks")[0];
  for (const size of [[390, 844], [844, 390]]) {
    const player = await open({ size, scale: 0.25, hash: `#level=${id}` });
    const places = ({ buttons }) => buttons.filter(({ id }) => ["undo", "redo", "restart"].includes(id)).map(({ x, y }) => [x, y]);
    const before = places(await player.settled());
    assert.deepEqual(places(await player.play(solution)), before);
    assert.notEqual((await player.press("next")).level, id);
    await player.close();
  }
});
