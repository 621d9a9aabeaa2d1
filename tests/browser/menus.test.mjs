// The chart, the story and the menus.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { SAVE_KEY, finish, levels, open, saveWith, stage } from "./player.mjs";

after(finish);
// A test that fails must not leave its page playing through the next.
afterEach(async () => Promise.all((await stage()).browser.contexts().map((context) => context.close())));

const SHORES = { marks: "lighthouse", gears: "temple", isles: "isles", challenge: "challenges" };
const all = levels();
const ofKind = (kind) => all.filter((level) => level.kind === kind);
const shores = Object.keys(SHORES).filter((kind) => ofKind(kind).length > 0);
const told = (solved = []) => saveWith(solved, { seen: ["story"] });
/** These tests look at `state()` and not at pixels, so the browser is asked to draw few. */
const start = (options) => open({ scale: 0.25, save: told(), ...options });
const on = (player, screen) => player.until((state) => state.screen === screen && !state.busy);
const button = (state, id) => state.buttons.find((button) => button.id === id);

/** Every screen under the chart: the button that opens it, its name if that differs, and the screens under it. */
const TOUR = [
  ["harbour", "gallery"],
  ...shores.map((kind) => [SHORES[kind]]),
  ["atlas"],
  ["logbook"],
  ["story", "intro"],
  ["options", "menu", [["settings"], ["controls", "controls", [["keys"]]], ["progress", "progress", [["erase"]]], ["credits"]]],
];

/** Visits every screen from the chart, opening each with `enter` and leaving it with Escape. */
async function tour(player, enter, look = () => {}, from = "chart", stops = TOUR) {
  await look(await on(player, from));
  for (const [id, screen = id, under = []] of stops) {
    await enter(id);
    await tour(player, enter, look, screen, under);
    await player.keys("Escape");
    await on(player, from);
  }
}

/** Moves the focus to a button with the arrows, trying first the one that points at it, and presses Enter. */
async function choose(player, id) {
  const tried = new Map();
  let state = await player.state();
  for (let presses = 0; state.focus !== id; presses++) {
    assert.ok(presses < 60, `the arrows never reach ${id} on ${state.screen}`);
    const [from, to] = [state.focus ?? id, id].map((id) => button(state, id)).map((b) => [b.x + b.width / 2, b.y + b.height / 2]);
    const pull = { ArrowRight: to[0] - from[0], ArrowLeft: from[0] - to[0], ArrowDown: to[1] - from[1], ArrowUp: from[1] - to[1] };
    const attempt = tried.get(state.focus) ?? 0;
    tried.set(state.focus, attempt + 1);
    state = await player.keys(Object.keys(pull).sort((a, b) => pull[b] - pull[a])[attempt % 4]);
  }
  await player.keys("Enter");
}

test("arrows, Enter and Escape reach every screen, and a level of every shore", async () => {
  const player = await start();
  await player.keys("Escape");
  await on(player, "menu");
  await choose(player, "to-chart");
  await tour(player, (id) => choose(player, id));
  for (const kind of shores) {
    await choose(player, SHORES[kind]);
    await choose(player, `level:${ofKind(kind)[0].id}`);
    await player.until((state) => state.level === ofKind(kind)[0].id);
    await player.keys("Escape");
    await choose(player, "to-chart");
  }
  await player.close();
});

test("arrows and Enter reach the board's own screens", async () => {
  const player = await start({ hash: "#level=twist" });
  await player.play("2 6 11");
  for (const [id, screen] of [["frame:twist", "frame"], ["gallery"], ["share"], ["pull"]]) {
    while (!(await player.keys("ArrowDown")).focus);
    await choose(player, id);
    await player.until((state) => state.screen === (screen ?? id));
    await player.keys("Escape");
    await on(player, "board");
  }
  await player.close();
});

for (const [width, height] of [[360, 640], [844, 390], [1280, 720], [2560, 1440]]) {
  test(`at ${width}×${height} no button is small, off the screen or over another`, async () => {
    const player = await start({ size: [width, height] });
    const look = ({ screen, buttons }) => {
      assert.ok(buttons.some(({ id }) => id === "mute"), `${screen} has no mute button`);
      for (const [index, a] of buttons.entries()) {
        assert.ok(a.width >= 44 && a.height >= 44, `${a.id} on ${screen} is small`);
        assert.ok(a.x >= 0 && a.y >= 0 && a.x + a.width <= width + 0.1 && a.y + a.height <= height + 0.1, `${a.id} leaves ${screen}`);
        for (const b of buttons.slice(0, index)) {
          const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
          const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
          assert.ok(across < 0.1 || down < 0.1, `${a.id} covers ${b.id} on ${screen}`);
        }
      }
    };
    look(await player.settled());
    look(await player.press("menu"));
    await player.press("to-chart");
    await tour(player, (id) => player.press(id), look);
    for (const id of ["options", "settings", ...Array(5).fill("text-more"), "close", "close"]) await player.press(id);
    await tour(player, (id) => player.press(id), look);
    await player.close();

    // The boards at their fullest: four frames pinned, every level solved, and a knot just tied.
    const pins = ["overhand", "bowline", "twist", "slip-knot"];
    const veteran = await start({ size: [width, height], save: saveWith(all, { pins, seen: ["story", "pulled overhand"] }) });
    look(await veteran.play(all.find(({ id }) => id === "overhand").solution));
    for (const id of ["frame:overhand", "pull", "share", "gallery"]) {
      look(await veteran.press(id));
      await veteran.press("close");
    }
    for (const kind of new Set(all.map((level) => level.kind))) look(await veteran.go(`#level=${ofKind(kind).at(-1).id}`));
    await veteran.close();
  });
}

test("the story plays on first leaving the board, once, and a fresh press skips it", async () => {
  const player = await start({ save: undefined });
  assert.equal((await player.state()).screen, "board");
  assert.equal((await player.press("chart")).screen, "intro");
  await player.until((state) => state.time > 0.5);
  assert.match(await player.frame.textContent("#voice"), /A sailor once met a knot/);
  await player.tap([400, 300]);
  await on(player, "chart");
  await player.reload();
  assert.equal((await player.press("chart")).screen, "chart");
  await player.press("options");
  assert.equal((await player.press("story")).screen, "intro");
  // Left alone, it ends by itself.
  await on(player, "menu");
  await player.close();
});

test("a locked level says what opens it, two thirds of a run do, and so does the setting", async () => {
  const panels = ofKind("marks");
  const visit = async (player, level) => {
    for (const id of ["chart", "lighthouse"]) await player.press(id);
    return player.press(`level:${level.id}`);
  };
  // The first run has six panels.
  const short = await start({ size: [1280, 720], save: told(panels.slice(0, 3)) });
  const refused = await visit(short, panels[6]);
  assert.equal(refused.screen, "lighthouse");
  assert.match(refused.notices.join(), /Solve 1 more/);
  assert.match(button(refused, `level:${panels[0].id}`).label, /gold$/);
  assert.equal((await short.press("close")).roses, 0);
  for (const id of ["options", "settings", "open-all", "close", "close", "close"]) await short.press(id);
  assert.equal((await visit(short, panels.at(-1))).level, panels.at(-1).id);
  await short.close();

  const enough = await start({ size: [1280, 720], save: told(panels.slice(0, 4)) });
  assert.equal((await visit(enough, panels[6])).level, panels[6].id);
  assert.equal((await enough.press("chart")).roses, 1);
  await enough.close();
});

test("on a low screen every level can be brought into view", async () => {
  const player = await start({ size: [844, 390], touch: true });
  await player.press("chart");
  const seen = new Set();
  for (let state = await player.press("lighthouse"); ; state = await player.press("up")) {
    state.buttons.forEach(({ id }) => seen.add(id));
    if (!button(state, "up").enabled) break;
  }
  assert.deepEqual(ofKind("marks").filter(({ id }) => !seen.has(`level:${id}`)), []);
  // A drag scrolls too, even one that starts on a level.
  const { id, x, y } = (await player.settled()).buttons.findLast(({ id, y }) => id.startsWith("level:") && y > 200);
  await player.drag([[x + 20, y + 20], [x + 20, y - 10], [x + 20, y - 60]]);
  assert.equal(Math.round(button(await player.settled(), id).y - y), -50);
  await player.close();
});

test("settings are remembered, and motion follows the system until it is set", async () => {
  const player = await start();
  await player.press("menu");
  const first = await player.press("settings");
  assert.equal(button(first, "reduced-motion").on, true);
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  await player.until((state) => !button(state, "reduced-motion").on);

  // Dragging the effects slider off its left end silences them.
  const { x, y, height } = button(first, "effects-more");
  await player.drag([[x - 40, y + height / 2], [x - 400, y]]);
  for (const id of ["reduced-motion", "music-less", "text-more", "high-contrast", "mute"]) await player.press(id);
  await player.reload();
  await player.press("menu");
  const state = await player.press("settings");
  assert.deepEqual(state.dials, { music: first.dials.music - 10, effects: 0, text: 110 });
  assert.deepEqual(["reduced-motion", "high-contrast", "open-all"].map((id) => button(state, id).on), [true, true, false]);
  assert.equal(button(state, "mute").label, "Unmute");
  await player.press("full-screen");
  await player.until((state) => button(state, "full-screen").on);
  assert.ok(await player.frame.evaluate(() => Boolean(document.fullscreenElement)));
  await player.close();
});

test("progress is exported, erased only after a confirmation, and imported by text and by file", async () => {
  const [knot, panel] = [ofKind("knot")[0], ofKind("marks")[0]];
  const refuseClipboard = (page) => page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  const player = await start({ save: told([knot]), prepare: refuseClipboard });
  const { page } = player;
  const announced = (words) => page.waitForFunction((words) => document.getElementById("voice").textContent.includes(words), words);
  const upload = async (text) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.press("load-file")]);
    await chooser.setFiles({ name: "progress.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  };
  for (const id of ["menu", "progress"]) await player.press(id);
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("save-file")]);
  const file = readFileSync(await download.path(), "utf8");
  await player.press("copy");
  const selected = await page.locator("textarea").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  assert.equal(selected, file);
  await player.keys("Escape");
  await page.waitForSelector("dialog", { state: "detached" });

  await player.press("erase");
  assert.deepEqual((await player.press("keep")).best, { [knot.id]: knot.gold });
  await player.press("erase");
  assert.deepEqual((await player.press("erase-all")).best, {});
  assert.deepEqual(JSON.parse(await page.evaluate((key) => localStorage.getItem(key), SAVE_KEY)).best, []);

  for (const id of ["menu", "progress", "paste"]) await player.press(id);
  await page.fill("textarea", `Here is my save:\n${selected}\nEnjoy.`);
  await player.keys("Enter");
  await player.until((state) => state.best[knot.id] === knot.gold);
  await upload(file.slice(0, 40));
  await announced("Nothing was imported");
  await upload(saveWith([panel]));
  assert.deepEqual((await player.until((state) => panel.id in state.best)).best, { [knot.id]: knot.gold, [panel.id]: panel.gold });
  await player.close();
});
