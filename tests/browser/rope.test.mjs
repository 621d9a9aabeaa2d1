// Tying rope by every kind of input.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, PHONE, finish, open, saveWith } from "./player.mjs";

after(finish);

const LOOSE = "12 12 12 2 4 6 8 9 2 2 1".split(" ");
const GOLD = "12 12 2 4 6 8 9 2 2 1".split(" ");
const IFRAME = "allow-scripts allow-same-origin";
// The first overhand is otherwise pulled tight unasked.
const save = saveWith([], { seen: ["pulled overhand"] });

/** The distance between cells, and the points on screen of the cells that `moves` would visit from the head. */
function route({ head, legal }, moves) {
  const { path } = legal.find(({ move }) => move % 2 === 0);
  const spacing = Math.hypot(path[0][0] - head[0], path[0][1] - head[1]);
  const points = [head];
  for (const move of moves) {
    const [angle, length] = [(move * Math.PI) / 6, spacing * (move % 2 ? Math.sqrt(3) : 1)];
    points.push([points.at(-1)[0] + length * Math.sin(angle), points.at(-1)[1] - length * Math.cos(angle)]);
  }
  return { spacing, points };
}

/** The same way, with every point ten pixels off it. */
function wobbly(points) {
  const along = points.slice(1).flatMap(([x, y], k) => [1, 2, 3, 4].map((part) => {
    const [fromX, fromY] = points[k];
    return [fromX + ((x - fromX) * part) / 4, fromY + ((y - fromY) * part) / 4];
  }));
  return [points[0], ...along.map(([x, y], k) => [x + 10 * Math.cos(k * 2.4), y + 10 * Math.sin(k * 2.4)])];
}

async function layByArrows(player, move) {
  const [right, down] = [Math.sin((move * Math.PI) / 6), -Math.cos((move * Math.PI) / 6)];
  const towards = [down > 0 ? "ArrowDown" : "ArrowUp", right > 0 ? "ArrowRight" : "ArrowLeft"];
  for (const key of [...towards, ...towards]) {
    for (let state = await player.state(); state.aim !== move; ) {
      state = await player.keys(key);
      if (state.focus) {
        await player.keys("Escape");
        break;
      }
    }
  }
  await player.keys("Enter");
}

const WAYS = {
  taps: [DESKTOP, (player) => player.play(GOLD)],
  touch: [PHONE, (player) => player.play(GOLD)],
  "a wobbling drag": [DESKTOP, async (player) => player.drag(wobbly(route(await player.settled(), GOLD).points))],
  "a wobbling finger": [PHONE, async (player) => player.drag(wobbly(route(await player.settled(), GOLD).points))],
  keys: [
    DESKTOP,
    async (player) => {
      await player.tap((await player.settled()).head);
      const steps = { 12: "w", 2: "e", 4: "d", 6: "s", 8: "a", 10: "q" };
      for (const move of GOLD) await (steps[move] ? player.keys(steps[move]) : layByArrows(player, move));
    },
  ],
};

for (const [way, [device, tie]] of Object.entries(WAYS)) {
  for (const sandbox of [undefined, IFRAME]) {
    test(`the overhand is tied by ${way}${sandbox ? " in a cross-origin iframe" : ""}`, async () => {
      const player = await open({ ...device, hash: "#level=overhand", sandbox });
      await tie(player);
      const { best, notices, ...state } = await player.state();
      assert.equal(best.overhand, 10);
      assert.ok(state.screen === "pull" || notices.some((notice) => notice.startsWith("Overhand knot: discovered")), String(notices));
      assert.equal(await player.page.evaluate(() => scrollY), 0);
      await player.close();
    });
  }
}

test("a knot is tied, tightened, undone, and all still there after a reload", async () => {
  const player = await open({ size: [640, 480], hash: "#level=overhand", save, paint: true });
  assert.equal((await player.play(LOOSE)).best.overhand, 11);
  assert.deepEqual((await player.press("smaller")).moves, []);
  assert.ok((await player.state()).ghost);
  assert.deepEqual((await player.press("undo")).moves, LOOSE);
  await player.press("redo");
  await player.play(GOLD);
  assert.match(await player.frame.textContent("#voice"), /tightened 11 → 10/);
  assert.deepEqual((await player.keys("Backspace", "Control+z", "Meta+z")).moves, GOLD.slice(0, -3));
  assert.deepEqual((await player.keys("Control+Shift+z", "Control+y")).moves, GOLD.slice(0, -1));
  const { moves, best, level } = await player.reload();
  assert.deepEqual([moves, best.overhand, level], [GOLD.slice(0, -1), 10, "overhand"]);
  await player.close();
});

test("rope is taken back by dragging, by the previous cell and from further off; refusals say why", async () => {
  const player = await open(DESKTOP);
  const { points } = route(await player.settled(), [12, 2, 4, 6, 6]);
  await player.drag([...points, points[4]]);
  assert.deepEqual((await player.settled()).moves, ["12", "2", "4", "6"]);
  await player.tap(route(await player.settled(), [12]).points[1]);
  assert.deepEqual((await player.play("4 4")).moves, ["12", "2", "4", "4", "4"]);
  await player.tap(route(await player.settled(), [9]).points[1]);
  assert.equal((await player.state()).refusal, "nothing-to-tuck-under");
  await player.tap(route(await player.settled(), [10, 10, 10]).points[3]);
  assert.deepEqual((await player.press("back-to-here")).moves, ["12", "2"]);
  await player.close();
});

test("the camera follows the head, holds still under a finger, and pans and zooms", async () => {
  const player = await open({ ...PHONE, motion: true });
  const { spacing, points } = route(await player.settled(), [4, 4]);
  assert.ok(spacing >= 52);
  await player.drag(points, { hold: true });
  await player.frame.evaluate(() => new Promise((later) => requestAnimationFrame(() => requestAnimationFrame(later))));
  assert.ok(Math.abs((await player.state()).head[0] - points[2][0]) < 0.1);
  await player.lift();
  const { legal, buttons, head } = await player.play("4 4 4 4 4");
  for (const [x, y] of legal.map(({ path }) => path[0])) {
    assert.ok(x > 0 && x < 390 && !buttons.some((b) => x > b.x && x < b.x + b.width && y > b.y && y < b.y + b.height));
  }
  await player.drag([[60, 600], [50, 560], [40, 520]]);
  assert.deepEqual((await player.state()).head.map((at, axis) => Math.round(at - head[axis])), [-20, -80]);
  await player.fingers("Start", [[100, 600], [300, 600]]);
  await player.fingers("Move", [[150, 600], [250, 600]]);
  await player.lift();
  assert.equal(Math.round(route(await player.state(), []).spacing), Math.round(spacing / 2));
  await player.page.mouse.move(200, 600);
  await player.page.mouse.wheel(0, -120);
  await player.until((state) => route(state, []).spacing > spacing / 2 + 2);
  assert.equal((await player.state()).moves.length, 7);
  await player.close();
});

test("a second finger, a cancelled touch or a turned screen ends a drag and loses nothing", async () => {
  const player = await open(PHONE);
  const interruptions = [
    (at) => player.fingers("Start", [at, [30, 700]]).then(() => player.lift()),
    () => player.fingers("Cancel", []),
    () => player.page.setViewportSize({ width: 844, height: 390 }).then(() => player.lift()),
  ];
  for (const [done, interrupt] of interruptions.entries()) {
    const { points } = route(await player.settled(), [12]);
    await player.drag(points, { hold: true });
    await interrupt(points[1]);
    await player.until(({ buttons }) => done < 2 || buttons.some(({ x }) => x > 700));
    assert.equal((await player.play("2")).moves.length, 2 * done + 2);
  }
  await player.close();
});

test("a bare anchor is put down wherever the player presses", async () => {
  const player = await open(DESKTOP);
  await player.tap([1000, 250]);
  const { head, moves } = await player.settled();
  assert.ok(Math.hypot(head[0] - 1000, head[1] - 250) < 50 && moves.length === 0);
  await player.close();
});
