// The whole game from an empty save, by taps and drags, going only where its own buttons lead.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { finish, levels, open } from "./player.mjs";

after(finish);

const all = levels();
const ofKind = (kind) => all.filter((level) => level.kind === kind);

/** Solves levels for gold and follows "next", until it leads off the boards. */
async function playOn(player, screen) {
  let state = await player.settled();
  while (state.screen === screen) {
    const { id, gold, solution } = all.find(({ id }) => id === state.level);
    await player.play(solution);
    await player.until(({ best }) => best[id] === gold);
    if (id === all.at(-1).id) return player.state();
    await player.press("next");
    state = await player.settled();
  }
  return state;
}

test("the voyage is finished from an empty save", async () => {
  const player = await open({ size: [640, 480], scale: 0.25 });
  // The knots that are pulled tight unasked are looked at first, as a player would.
  for (let state = await player.settled(); !state.best["slip-knot"]; state = await player.press("next")) {
    await player.play(all.find(({ id }) => id === state.level).solution);
    if (["overhand", "slip-knot"].includes(state.level)) {
      await player.until(({ screen }) => screen === "pull");
      await player.press("close");
    }
  }
  const gallery = await playOn(player, "board");
  assert.deepEqual([gallery.screen, gallery.rank], ["gallery", new Set(ofKind("knot").filter(({ secret }) => !secret).map(({ run }) => run)).size]);
  await player.press("close");
  for (const { solution } of ofKind("knot").filter(({ secret }) => secret)) {
    await player.press("restart");
    await player.play(solution);
  }
  assert.equal((await player.press("chart")).screen, "intro");
  await player.keys("Escape");
  const shores = { challenge: "challenges", marks: "lighthouse", gears: "temple", isles: "isles", finale: "finale" };
  for (const [kind, shore] of Object.entries(shores)) {
    await player.press(shore);
    await player.press(`level:${ofKind(kind)[0].id}`);
    await playOn(player, "level");
  }
  await player.until(({ screen }) => screen === "pull");
  assert.equal((await player.press("release")).screen, "ending");
  assert.equal((await player.press("close")).screen, "credits");
  const { best } = await player.reload();
  assert.deepEqual(all.filter(({ id }) => !(id in best)), []);
  await player.close();
});
