// `./build.sh pictures`: the cover and the screenshots, taken from the game itself.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { DESKTOP, PHONE, finish, levels, open, saveWith } from "./player.mjs";
import { root } from "./site.mjs";

const folder = join(root, "docs/pictures");
const all = levels();
const solution = (id) => all.find((level) => level.id === id).solution;
const firstRuns = all.filter((level) => all.filter(({ kind }) => kind === level.kind).indexOf(level) < 13 && level.kind !== "finale");
const save = saveWith(firstRuns, { pins: ["bowline", "figure-eight", "clove-hitch", "overhand"], seen: ["story", "pulled overhand"] });

async function shoot(player, name) {
  await player.until(({ busy, notices }) => !busy && !notices.length);
  await player.page.mouse.move(0, 0);
  await player.page.screenshot({ path: join(folder, `${name}.jpg`), quality: 86 });
}

mkdirSync(folder, { recursive: true });
const player = await open({ ...DESKTOP, save });
await player.play(solution("bowline"));
await shoot(player, "harbour");
await player.press("chart");
await shoot(player, "chart");
for (const [name, kind] of [["lighthouse", "marks"], ["temple", "gears"], ["isles", "isles"]]) {
  const { id, solution } = all.filter((level) => level.kind === kind).at(-3);
  await player.go(`#level=${id}`);
  await player.play(solution.slice(0, -1));
  await shoot(player, name);
}
await player.close();

const phone = await open({ ...PHONE, scale: 1.5, save, hash: "#level=figure-eight" });
await phone.play(solution("figure-eight"));
await shoot(phone, "phone");
await phone.close();

// itch.io's cover is 630 by 500: the middle of a knot pulled tight, under the page's own title.
const cover = await open({ size: [900, 720], hash: `#rope=${solution("figure-eight")}` });
await cover.press("pull");
await cover.until(({ verdict }) => verdict);
await cover.page.evaluate(() => {
  const words = document.querySelectorAll("#cover h1, #status");
  words.forEach((line, k) => (line.style.cssText = `position:fixed;inset:${[140, 530][k]}px 0 auto;margin:0;text-align:center;font-size:${[76, 30][k]}px`));
  document.body.append(...words);
});
await cover.frame.waitForSelector("#cover", { state: "hidden" });
await cover.page.screenshot({ path: join(folder, "cover.jpg"), quality: 90, clip: { x: 135, y: 120, width: 630, height: 500 } });
await cover.close();
await finish();
