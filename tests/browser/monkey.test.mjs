import assert from "node:assert/strict";
import { after, test } from "node:test";
import { monkey } from "./monkey.mjs";
import { finish, open, saveWith } from "./player.mjs";

after(finish);

test("20,000 random events over all screens cause no panic and no console error", async () => {
  const player = await open({ size: [640, 480], motion: true, save: saveWith([], { settings: { open_all: true } }) });
  const screens = await monkey(player, 2027, 20_000);
  assert.deepEqual(player.complaints, []);
  const all = `atlas atlas-entry board challenges chart controls credits ending erase finale frame gallery intro isles keys level
    lighthouse logbook menu progress pull settings share temple`;
  assert.deepEqual(screens.sort(), all.split(/\s+/));
  await player.close();
});
