// The browser half of `./build.sh bench`, on the unpacked zip.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { monkey } from "./monkey.mjs";
import { DESKTOP, author, finish, levels, open, saveWith, stage } from "./player.mjs";
import { root } from "./site.mjs";

const report = (what, figure, beside = "") => console.log(`  ${what.padEnd(58)} ${String(figure).padStart(12)}   ${beside}`);
const ms = (time) => `${time.toFixed(2)}ms`;
const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(times.length * share))];
const seen = ["story", "pulled overhand", "pulled slip-knot"];

/** Times the game's own work from here on: each frame, and each message that it deals with between frames. */
const watch = (player) =>
  player.frame.evaluate(`{
    // Compositing in software would fight the game for the processor.
    canvas.style.visibility = "hidden";
    window.work = { frames: [], messages: [] };
    const timed = (call, times) => () => {
      const [start, kind] = [performance.now(), outgoing.split(" ")[0]];
      call();
      if (times === "frames" || kind !== "state") work[times].push(performance.now() - start);
    };
    window.plainExports ??= wasm_exports;
    wasm_exports = { ...plainExports, frame: timed(plainExports.frame, "frames"), gordian_receive: timed(plainExports.gordian_receive, "messages") };
  }`);
const watched = (player) => player.frame.evaluate("work");
const redraw = (player, count) =>
  player.frame.evaluate(`(async () => { for (let k = 0; k < ${count}; k++) { services.frame("0"); await new Promise(requestAnimationFrame); } })()`);

/** Three cold loads on the slow line. */
async function coldLoads(save) {
  const runs = [];
  for (let run = 0; run < 3; run++) {
    const prepare = async (page) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 200_000 });
      await page.addInitScript(() => Object.defineProperty(window, "gordian", {
        configurable: true,
        set(value) {
          Object.defineProperty(window, "gordian", { value: Object.assign(value, { since: performance.now() }) });
        },
      }));
    };
    const player = await open({ ...DESKTOP, prepare, save, paint: true });
    runs.push(await player.frame.evaluate(() => ({
      input: window.gordian.since,
      title: performance.getEntriesByName("first-contentful-paint")[0].startTime,
      files: performance.getEntries().filter((entry) => entry.encodedBodySize && entry.responseEnd <= window.gordian.since).map((entry) => entry.encodedBodySize),
    })));
    await player.close();
  }
  return runs;
}

async function load() {
  const [runs, returns] = [await coldLoads(), await coldLoads(saveWith(levels(), { seen }))];
  const median = (field, of = runs) => quantile(of.map((run) => run[field]), 0.5) / 1000;
  const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;
  report("cold load to first input, 1.6 Mbit/s, 150 ms a request", `${median("input").toFixed(2)}s`, "target 2.0s; a Unity 15-puzzle 24s; PuzzleScript 0.72s");
  report("the same with every level solved, which needs both files", `${median("input", returns).toFixed(2)}s`);
  report("title picture painted, same line", `${median("title").toFixed(2)}s`, "target 0.35s");
  report(`gzipped bytes before that input, in ${runs[0].files.length} files`, kilobytes(runs[0].files.reduce((sum, size) => sum + size)), "target 300 KB; an empty macroquad app 151 KB");
  const gzipped = (name) => kilobytes(gzipSync(readFileSync(join(root, "game", name)), { level: 9 }).length);
  report("gzipped afterwards: the rest of the game", gzipped("rest.wasm"), `the sound generator ${gzipped("sounds.wasm")}; target 1500 KB`);
  report("the whole zip", kilobytes(statSync(join(root, "dist/gordian.zip")).size), "target 2000 KB");
}

async function frames(player, what, act, target = "target 4ms, and none over 50ms") {
  await watch(player);
  await act();
  const { frames, messages } = await watched(player);
  const worst = Math.max(...frames, ...messages);
  report(`frame, 99th percentile: ${what}`, ms(quantile(frames, 0.99)), `median ${ms(quantile(frames, 0.5))}, longest task ${ms(worst)}; ${target}`);
}

async function screens() {
  const all = levels();
  const player = await open({ ...DESKTOP, motion: true, save: saveWith(all, { seen }) });
  const { head } = await player.go("#level=bowline");
  await player.page.waitForTimeout(1000);
  const circle = Array.from({ length: 300 }, (_, k) => [head[0] + k * 0.6 + 130 * Math.sin(k / 9), head[1] + 130 * Math.cos(k / 9) - 130]);
  await frames(player, "dragging rope", () => player.drag(circle), "target 2ms");
  for (const kind of new Set(all.map((level) => level.kind))) {
    const busiest = all.filter((level) => level.kind === kind).reduce((most, level) => (level.solution.length >= most.solution.length ? level : most));
    await frames(player, `${busiest.id}, with a hint`, async () => {
      await player.go(`#level=${busiest.id}`);
      await player.press("hint");
      await player.press("hint");
      await player.settled();
      await player.play(busiest.solution);
      await redraw(player, 150);
    });
  }
  await player.go(`#rope=${all.find(({ id }) => id === "bowline").solution}`);
  await frames(player, "pulling a bowline tight", () => player.press("pull").then(() => player.until(({ verdict }) => verdict)));
  await player.go("#level=bowline");
  for (const screen of ["gallery", "chart"]) {
    await frames(player, `the ${screen}`, () => player.press(screen).then(() => redraw(player, 300)));
    await player.keys("Escape");
  }
  await player.go("#level=twist");
  await player.until(({ notices }) => !notices.length);
  await player.page.waitForTimeout(1500);
  await watch(player);
  await player.page.waitForTimeout(3000);
  report("frames drawn in 3 s at rest", (await watched(player)).frames.length, "target 0");
  await player.close();
}

async function hints() {
  const player = await open({ save: saveWith([], { seen }) });
  for (const kind of ["knot", "marks", "gears", "isles"]) {
    const times = [];
    for (const { id } of levels(kind)) {
      await player.go(`#level=${id}`);
      times.push(await player.frame.evaluate(`(async () => {
        const start = performance.now();
        while (!gordian.state().hint) {
          if (!gordian.state().busy) send("key", "h");
          await new Promise((later) => setTimeout(later, 5));
        }
        return performance.now() - start;
      })()`));
    }
    report(`slowest first hint of ${times.length} ${kind} levels`, ms(Math.max(...times)), `median ${ms(quantile(times, 0.5))}; target 1000ms`);
  }
  await player.close();
}

async function longRopes() {
  // A row of twists: a crossing in every three moves.
  const costs = [];
  for (const length of [200, 2000]) {
    const moves = Array.from({ length }, (_, k) => [12, 4, 9, 10, 10][k % 5]).slice(0, length - 1);
    if (!author(["check"], moves.join(" "))[0].legal) throw new Error("the long rope is not legal");
    const player = await open({ ...DESKTOP, save: saveWith([], { seen, in_hand: [{ id: "", moves: moves.join(" ") }] }) });
    await watch(player);
    for (let round = 0; round < 30; round++) {
      await player.keys("q", "Backspace");
      await redraw(player, 2);
    }
    const { frames, messages } = await watched(player);
    const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;
    costs.push([messages.reduce((sum, time) => sum + time) / 60, mean(frames)]);
    await player.close();
  }
  ["a move and its save", "a frame"].forEach((what, k) =>
    report(`${what}, 2,000-move rope`, ms(costs[1][k]), `${(costs[1][k] / costs[0][k]).toFixed(1)} times a 200-move rope; target 12`));
}

async function memory() {
  const player = await open({ size: [640, 480], save: saveWith([], { settings: { open_all: true } }) });
  const sizes = [];
  for (const seed of [1, 2, 3, 4, 5]) {
    await monkey(player, seed, 20_000);
    sizes.push(((await player.frame.evaluate("wasm_memory.buffer.byteLength")) / 2 ** 20).toFixed(1));
  }
  report("wasm memory after 20,000 random actions", `${sizes[0]} MiB`, `then ${sizes.slice(1).join(", ")} after each 20,000 more; target 64 MiB`);
  await player.close();
}

console.log(`browser (Chromium ${(await stage()).browser.version()})`);
const wanted = process.argv.slice(2);
for (const part of [load, screens, hints, longRopes, memory]) if (!wanted.length || wanted.includes(part.name)) await part();
await finish();
