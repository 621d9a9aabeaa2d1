import assert from "node:assert/strict";
import { after, test } from "node:test";
import { monkey } from "./monkey.mjs";
import { finish, open, saveWith } from "./player.mjs";

after(finish);

test("20,000 random events over all screens cause no panic and no console error", async () => {
  const player = await open({ size: [640, 480], motion: true, save: saveWith([], { settings: { open_all: true } }) });
  const screens = await monkey(player, 2027, 20_000);
  assert.deepEqual(player.complaints, []);
  for (const screen of ["board", "level", "chart"]) assert.ok(screens.includes(screen), `${screen} is not among ${screens}`);
  await player.close();
});
