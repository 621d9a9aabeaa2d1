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

/** Five cold loads on the slow line. */
async function coldLoads(save) {
  const runs = [];
  for (let run = 0; run < 5; run++) {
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

/** Runs in the page, so that the driver sleeps and leaves the processors to the browser. It plays as a quick player would. */
function addHands() {
  const wait = async (frames) => {
    for (; frames > 0; frames--) await new Promise(requestAnimationFrame);
  };
  const fire = (phase, [clientX, clientY]) =>
    document.getElementById("stage").dispatchEvent(new PointerEvent(`pointer${phase}`, { clientX, clientY, pointerType: "mouse", pointerId: 1 }));
  const drag = async (path) => {
    for (const [k, point] of path.entries()) {
      fire(k ? "move" : "down", point);
      await wait(1);
    }
    fire("up", path.at(-1));
  };
  const settled = async () => {
    do await wait(10);
    while (window.gordian.state().busy);
    return window.gordian.state();
  };
  const press = async (wanted) => {
    const { x, y, width, height } = (await settled()).buttons.find(({ id }) => id === wanted);
    await drag([[x + width / 2, y + height / 2]]);
  };
  const play = async (moves) => {
    for (const wanted of moves) await drag((await settled()).legal.find(({ move }) => move === wanted).path);
  };
  // A mouse that moves asks for frames where nothing else does.
  const hover = async (frames) => {
    for (let k = 0; k < frames; k++) {
      fire("move", [640 + 300 * Math.sin(k / 40), 360 + 200 * Math.cos(k / 27)]);
      await wait(1);
    }
  };
  // The same work in every frame shows how much of the spread is the machine's.
  const count = async (frames) => {
    const times = [];
    while (times.length < frames) {
      await wait(1);
      const start = performance.now();
      let sum = 1;
      for (let k = 0; k < 800_000; k++) sum = (Math.imul(sum, 1664525) + k) | 0;
      window.sum = sum;
      times.push(performance.now() - start);
    }
    return times;
  };
  window.hands = { drag, settled, press, play, hover, count };
}

/** Plays on the busiest screens of a fresh page, and returns the times of each. */
async function playScreens(all) {
  const player = await open({ ...DESKTOP, motion: true, save: saveWith(all, { seen }) });
  await player.frame.evaluate(addHands);
  const times = {};
  const time = async (what, script) => {
    await watch(player);
    await player.frame.evaluate(`(async ({ drag, settled, press, play, hover }) => { ${script} })(hands)`);
    times[what] = await watched(player);
  };
  const { head } = await player.go("#level=bowline");
  const circle = Array.from({ length: 600 }, (_, k) => [head[0] + k * 0.3 + 130 * Math.sin(k / 18), head[1] + 130 * Math.cos(k / 18) - 130]);
  await time("dragging rope", `await settled(); await drag(${JSON.stringify(circle)})`);
  for (const kind of new Set(all.map((level) => level.kind))) {
    const { id, solution } = all.filter((level) => level.kind === kind).reduce((most, level) => (level.solution.length >= most.solution.length ? level : most));
    await time(`${id}, with a hint`, `location.hash = "level=${id}"; await press("hint"); await press("hint"); await play(${JSON.stringify(solution)}); await hover(200)`);
  }
  await player.go(`#rope=${all.find(({ id }) => id === "bowline").solution}`);
  await time("pulling a bowline tight", `await press("pull"); await settled()`);
  await player.go("#level=bowline");
  for (const screen of ["gallery", "chart"]) {
    await time(`the ${screen}`, `await press("${screen}"); await hover(400)`);
    await player.keys("Escape");
  }
  times["a fixed sum, for comparison"] = { frames: await player.frame.evaluate("hands.count(600)"), messages: [] };
  await player.close();
  return times;
}

async function screens() {
  const runs = [];
  for (let run = 0; run < 3; run++) runs.push(await playScreens(levels()));
  console.log("  a frame's 99th percentile in the best of three runs: target 4ms, or 2ms dragging, and no task over 50ms");
  for (const what in runs[0]) {
    const times = runs.map((run) => run[what]).sort((one, other) => quantile(one.frames, 0.99) - quantile(other.frames, 0.99));
    const [best, ...others] = times.map(({ frames }) => ms(quantile(frames, 0.99)));
    const longest = Math.max(...times.flatMap(({ frames, messages }) => [...frames, ...messages]));
    report(what, best, `other runs ${others.join(", ")}; median ${ms(quantile(times[0].frames, 0.5))}; longest task of any ${ms(longest)}`);
  }
  const player = await open({ ...DESKTOP, motion: true, save: saveWith(levels(), { seen }) });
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
