// Names, pulling tight, the atlas, the logbook and the challenges, as a player meets them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, author, finish, levels, open, saveWith } from "./player.mjs";

after(finish);

const OVERHAND = "12 12 2 4 6 8 9 2 2 1";
const SLIP_KNOT = "12 12 4 4 2 12 10 8 6 8 8 3 1 12 12";
const SMALL = { size: [640, 400] };
const link = (rope) => `#rope=${rope.replaceAll(" ", ",")}`;
const pulled = (player) => player.until((state) => state.screen === "pull" && !state.busy);

test("an overhand closes, can be turned, and is back on the board when let go", async () => {
  const player = await open({ ...SMALL, hash: link(OVERHAND), motion: true });
  const before = await player.settled();
  const loose = await player.press("pull");
  assert.equal(loose.verdict, null);
  const tight = await pulled(player);
  assert.equal(tight.verdict, "right-handed trefoil, 3₁");
  assert.ok(loose.slack > 20 && tight.slack > 9 && tight.slack < 11, `${loose.slack} to ${tight.slack}`);
  await player.drag([[320, 180], [320, 260]]);
  assert.ok(Math.abs((await player.settled()).roll) > 0.5);
  await player.press("release");
  const back = await player.until((state) => state.screen === before.screen && !state.busy);
  assert.deepEqual([back.moves, back.legal], [before.moves, before.legal]);
  await player.close();
});

test("a slip knot falls out, by keys alone", async () => {
  const player = await open({ ...SMALL, hash: link(SLIP_KNOT) });
  await player.keys("p");
  const { verdict, slack } = await pulled(player);
  assert.ok(verdict === "No knot at all" && slack < 0.5, `${verdict} ${slack}`);
  assert.equal((await player.keys("Escape")).moves.join(" "), SLIP_KNOT);
  await player.close();
});

test("a challenge ticks off its terms, and its rope enters the atlas and the logbook for good", async () => {
  const player = await open({ ...PHONE, hash: "#level=the-way-out" });
  const { solution, gold } = levels("challenge").find((level) => level.id === "the-way-out");
  assert.deepEqual(Object.values((await player.settled()).terms), [true, false]);
  const solved = await player.play(solution);
  assert.deepEqual([solved.solved, solved.best["the-way-out"], solved.name], [true, gold, "unknot, 0₁"]);

  await player.go("#level=left-hand");
  const wrongHand = await player.play(OVERHAND);
  assert.deepEqual([wrongHand.solved, wrongHand.name], [false, "right-handed trefoil, 3₁"]);

  await player.reload();
  await player.press("chart");
  assert.equal((await player.press("atlas")).atlas["3_1"], 10);
  await player.press("knot-3_1");
  await player.press("pull");
  assert.equal((await pulled(player)).verdict, "right-handed trefoil, 3₁");
  for (const id of ["release", "close", "close"]) await player.press(id);
  const { pages } = await player.press("logbook");
  assert.ok(pages.includes("A trapped end") && pages.includes("The code"), pages.join());
  assert.ok(!pages.includes("Two trefoils") && !pages.includes("Reef and granny"), pages.join());
  await player.close();
});

test("every logbook page and every part of the atlas can be read, and wrong records are left out", async () => {
  const specimens = {
    twist: "2 6 11",
    code: OVERHAND,
    rhythm: OVERHAND,
    bight: SLIP_KNOT,
    slide: "12 10 12 2 4 6 8 8 1 11 6 4 4 6",
    forms: SLIP_KNOT,
    nothing: SLIP_KNOT,
    left: "12 12 10 8 6 4 3 10 10 11",
    right: OVERHAND,
    trapped: "12 12 10 8 6 4 3 10 10",
    reef: "12 2 12 10 8 6 4 4 11 2 2 12 2 4 6 8 10 10 3",
    invariant: "12 10 10 8 6 4 2 1 6 8 10 11",
  };
  const ropes = Object.entries(specimens).map(([key, moves]) => ({ id: `log-${key}`, moves }));
  ropes.push({ id: "3_1", moves: OVERHAND }, { id: "8_19", moves: OVERHAND });
  const player = await open({ ...SMALL, save: saveWith([], { ropes }) });
  await player.press("chart");
  const { pages } = await player.press("logbook");
  assert.equal(pages.length, 11);
  for (const title of pages) {
    assert.equal((await player.settled()).page, title);
    await player.screenshot();
    await player.press("next");
  }
  await player.press("close");
  assert.deepEqual((await player.press("atlas")).atlas, { "3_1": 10 });
  for (const [part, first] of ["0_1", "8_1", "9_1", "10_1", "3_1#3_1"].entries()) {
    assert.equal((await player.press(`part-${part}`)).buttons[0].id, `knot-${first}`);
  }
  await player.close();
});

test("sixty moves are named with no frame in between", async () => {
  const rope = `${OVERHAND} 12 12 12 12 `.repeat(3) + `${SLIP_KNOT} 12 12`;
  const [{ name }] = author(["name"], `${rope} 12`);
  assert.ok(rope.split(" ").length + 1 === 60 && name.endsWith("3₁ # 3₁ # 3₁"), name);
  const player = await open({ ...SMALL, hash: "#level=one-of-each", save: saveWith([], { in_hand: [{ id: "one-of-each", moves: rope }] }) });
  await player.settled();
  await player.frame.evaluate(() => (window.requestAnimationFrame = () => 0));
  const state = await player.keys("w");
  assert.deepEqual([state.moves.length, state.name], [60, name]);
  await player.close();
});
