// The Clockwork Temple, played with real input.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, PHONE, finish, levels, open } from "./player.mjs";

after(finish);

const rooms = levels("gears");
const room = (id) => rooms.find((level) => level.id === id);
const pathOf = (state, move) => state.legal.find((offered) => offered.move === move).path;

test("every level is solved for gold by dragging on a phone", async () => {
  const player = await open(PHONE);
  assert.ok(rooms.length >= 30);
  for (const { id, solution, gold } of rooms) {
    assert.equal((await player.go(`#level=${id}`)).solved, false, id);
    const { solved, best, moves, legal } = await player.play(solution);
    assert.deepEqual([moves, solved, best[id]], [solution, true, gold], id);
    for (const [x, y] of legal.flatMap(({ path }) => path)) assert.ok(x > 0 && x < 390 && y > 62 && y < 778, id);
  }
  await player.close();
});

test("every offered path plays its own move, among two decks, shafts and belts", async () => {
  const { id, solution } = room("belt-and-shaft");
  const player = await open({ size: [480, 640], hash: `#level=${id}` });
  const { legal } = await player.play(solution);
  const lifts = legal.filter(({ move }) => move.startsWith("-"));
  assert.equal(lifts.length, solution.length);
  for (const { move, path } of [...lifts, ...legal.filter((_, index) => index % 4 === 0)]) {
    await player.drag(path);
    assert.deepEqual((await player.state()).moves, [...solution, move]);
    await player.keys("Backspace");
  }
  await player.close();
});

test("taps place, move and lift, and a sloppy drop snaps to its peg", async () => {
  const player = await open({ ...PHONE, hash: "#level=odd-sizes" });
  const [slot, [x, y]] = pathOf(await player.state(), "12e");
  await player.tap(slot);
  await player.tap([x + 14, y + 14]);
  for (const point of pathOf(await player.state(), "12e-a")) await player.tap(point);
  const [grip] = pathOf(await player.state(), "-12a");
  await player.tap(grip);
  await player.tap(grip);
  await player.drag([slot, [x - 10, y + 25]], { hold: true });
  assert.equal((await player.until((state) => state.aim !== "")).aim, "12e");
  await player.lift();
  await player.tap([x, y]);
  assert.deepEqual((await player.press("lift")).moves, ["12e", "12e-a", "-12a", "12e", "-12e"]);
  await player.close();
});

test("a clash is refused and named, and a cancelled touch places nothing", async () => {
  const player = await open({ ...PHONE, hash: "#level=odd-sizes" });
  const start = await player.state();
  await player.drag([pathOf(start, "16c")[0], pathOf(start, "12e")[1]]);
  assert.equal((await player.state()).refusal, "clash");
  await player.drag(pathOf(start, "12e"), { hold: true });
  await player.fingers("Cancel", []);
  assert.deepEqual((await player.until((state) => !state.holding)).moves, []);
  await player.close();
});

test("a belt is drawn from gear to gear, and twisted by its clasp", async () => {
  const player = await open({ hash: "#level=across-the-gap" });
  const laid = await player.play("16b 8d");
  await player.tap(pathOf(laid, "obd")[0]);
  await player.drag([pathOf(laid, "-16b")[0], pathOf(laid, "-8d")[0]]);
  const [clasp] = pathOf(await player.state(), "-obd");
  await player.tap(clasp);
  await player.tap(clasp);
  assert.deepEqual((await player.state()).moves, ["16b", "8d", "obd", "xbd"]);
  await player.close();
});

test("arrows and Enter alone open the first door, and the clockwork then comes to rest", async () => {
  const player = await open({ size: [640, 400], motion: true, hash: `#level=${rooms[0].id}` });
  assert.equal((await player.keys("ArrowLeft", "Enter", "Escape")).holding, false);
  assert.equal((await player.keys("Enter", "Enter")).solved, true);
  await player.page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    const { clear } = prototype;
    prototype.clear = function (mask) {
      window.drew = true;
      clear.call(this, mask);
    };
  });
  const drawing = () =>
    player.page.evaluate(async () => {
      window.drew = false;
      for (let tick = 0; tick < 10; tick++) await new Promise(requestAnimationFrame);
      return window.drew;
    });
  await player.keys("ArrowLeft");
  assert.ok(await drawing(), "an input winds the clockwork");
  for (let tries = 0; await drawing(); tries++) assert.ok(tries < 200, "it never comes to rest");
  await player.close();
});

test("a jam is explained, and hints lead out of it to gold", async () => {
  const { id, gold } = room("three-is-a-crowd");
  const player = await open({ ...DESKTOP, hash: `#level=${id}` });
  assert.match((await player.state()).trouble, /^Jammed/);
  await player.press("hint");
  const { hint } = await player.until((state) => state.hint);
  const { trouble, best } = await player.play([hint.play]);
  assert.deepEqual([trouble, best[id]], ["", gold]);
  await player.close();
});
