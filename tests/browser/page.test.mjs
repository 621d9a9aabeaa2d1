// The page around the game: links, storage, failures and rest.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, SAVE_KEY, finish, levels, open, saveWith, stage } from "./player.mjs";
import { root } from "./site.mjs";

after(finish);

const stored = (player) => player.frame.evaluate(() => ({ ...localStorage }));

test("a rope from a link has a board of its own, and a bad link only says why", async () => {
  const player = await open();
  await player.play("12 12");
  const before = await stored(player);
  assert.deepEqual((await player.go("#rope=2,%206+11")).moves, ["2", "6", "11"]);
  assert.deepEqual((await player.play("12")).best, {});
  assert.deepEqual(await stored(player), before);
  assert.deepEqual((await player.press("home")).moves, ["12", "12"]);
  for (const [link, cause] of [["#rope=2,8", "move 2 is refused"], ["#level=<b>x</b>", "no level called '<b>x</b>'"], ["#%E0%A4%A", "not part"]]) {
    const { notices, moves } = await player.go(link);
    assert.ok(notices.at(-1).includes(cause) && moves.length === 2, String(notices));
  }
  assert.equal(await player.frame.locator("b").count(), 0);
  assert.equal((await player.go("#LEVEL=Bowline")).level, "bowline");
  await player.close();
});

test("where storage is blocked the game plays on, and says so once", async () => {
  const player = await open({ sandbox: "allow-scripts" });
  assert.equal((await player.state()).saving, false);
  assert.match(await player.frame.textContent("#voice"), /not being saved/);
  assert.equal((await player.play("2 6 11 12 12 12 12")).best.twist, 4);
  assert.doesNotMatch(await player.frame.textContent("#voice"), /not being saved/);
  await player.close();
});

test("a damaged or newer save is kept aside", async () => {
  for (const save of ['{"version":1,"best":[{"id":"tw', '{"version":7,"medals":{}}']) {
    const player = await open({ save });
    assert.match((await player.state()).notices[0], /set aside/);
    await player.play("2 6 11");
    assert.equal((await player.reload()).best.twist, 4);
    assert.equal((await stored(player))[`${SAVE_KEY}.aside.1`], save);
    await player.close();
  }
});

test("medals won in two tabs both survive", async () => {
  const first = await open();
  const second = await open({ context: first.page.context(), hash: "#level=turncoat" });
  await second.play(levels("knot").find(({ id }) => id === "turncoat").solution);
  await first.page.bringToFront();
  await first.play("2 6 11");
  await second.page.close();
  const { best } = await first.reload();
  assert.deepEqual([best.twist, best.turncoat], [4, 6]);
  await first.close();
});

test("a lost WebGL context comes back with rope and medals, even where storage is blocked", async () => {
  for (const sandbox of [undefined, "allow-scripts"]) {
    const player = await open({ sandbox });
    await player.play("2 6 11");
    const reloaded = player.page.waitForEvent("framenavigated");
    await player.frame.evaluate("gl.getExtension('WEBGL_lose_context').loseContext()");
    await reloaded;
    await player.ready();
    const { moves, best } = await player.play("12");
    assert.deepEqual([moves.length, best.twist], [4, 4]);
    player.complaints = player.complaints.filter((complaint) => !complaint.includes("CONTEXT_LOST"));
    await player.close();
  }
});

test("missing WebGL, a failed download and a crash each leave a readable message", async () => {
  const failures = {
    "needs WebGL 2": (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)),
    "could not be downloaded": (page) => page.route("**/first.wasm", (route) => route.abort()),
    "first.wasm: 404": (page) => page.route("**/first.wasm", (route) => route.fulfill({ status: 404 })),
    // Only the checkout's page has its script in a file of its own.
    async "Check your connection"(page) {
      await page.route("**/index.html", (route) => route.fulfill({ path: `${root}/index.html` }));
      await page.route("**/gordian.js", (route) => route.abort());
    },
    "panicked at": (page) => page.addInitScript(() => {
      const { shaderSource } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
        shaderSource.call(this, shader, source.replace("float groove", "broken"));
      };
    }),
  };
  for (const [message, prepare] of Object.entries(failures)) {
    const { page } = await open({ prepare, wait: false });
    await page.getByText(message).waitFor();
    assert.ok(await page.getByRole("button", { name: "Try again" }).isVisible());
    await page.context().close();
  }
});

test("on a slow line the first knot is tied before the whole game has come, and nothing is lost in the change", async () => {
  let deliver;
  const delivered = new Promise((resolve) => (deliver = resolve));
  const prepare = (page) => page.route("**/rest.wasm", (route) => delivered.then(() => route.continue()));
  const player = await open({ prepare, motion: true, sound: true });
  assert.equal((await player.play("12 12 4 8 10")).best.twist, 5);
  await player.press("smaller");
  assert.equal((await player.play("2 6 11")).best.twist, 4);
  assert.ok((await player.keys("Escape", "Escape", "Backspace")).busy, "the menu waits for its code");
  deliver();
  const { screen, moves, best } = await player.until(({ busy, moves }) => !busy && moves.length === 2);
  assert.deepEqual([screen, moves, best], ["board", ["2", "6"], { twist: 4 }]);
  assert.deepEqual((await player.keys("Backspace", "Backspace", "Backspace")).moves, ["12", "12", "4", "8", "10"]);
  // The daily knots' text came only with the second file.
  assert.match((await player.go("#daily")).level, /^daily/);
  await player.close();

  const late = (page) => page.route("**/rest.wasm", (route) => setTimeout(() => route.continue(), 3000));
  const [{ id, solution }] = levels("gears");
  const linked = await open({ prepare: late, hash: `#level=${id}` });
  assert.ok((await linked.play(solution)).solved);
  await linked.close();
});

test("if the second file never comes, the first knot still plays, and its medal is there on the next try", async () => {
  const player = await open({ ...PHONE, prepare: (page) => page.route("**/rest.wasm", (route) => route.abort(), { times: 1 }) });
  const { head } = await player.settled();
  await player.drag([head, [head[0] - 70, head[1] + 30], [head[0] - 20, head[1] + 110]]);
  await player.press("restart");
  assert.equal((await player.play("2 6 11")).best.twist, 4);
  await player.press("chart");
  await player.page.getByText("could not be downloaded").waitFor();
  assert.equal((await player.reload()).best.twist, 4);
  await player.page.context().close();
});

test("the canvas fills the window, pixel for pixel, and nothing is fetched from elsewhere", async () => {
  const requests = [];
  const player = await open({ size: [360, 640], scale: 2.5, prepare: (page) => page.on("request", (request) => requests.push(request.url())) });
  const pixels = () => player.frame.evaluate("[canvas.width, canvas.height]");
  assert.deepEqual(await pixels(), [900, 1600]);
  await player.page.setViewportSize({ width: 1000, height: 500 });
  await player.until(({ buttons }) => buttons.some(({ x }) => x > 900));
  assert.deepEqual(await pixels(), [2500, 1250]);
  const folder = new URL(".", (await stage()).site.address()).href;
  assert.deepEqual(requests.filter((url) => !url.startsWith(folder) && !/^(blob|data):/.test(url)), []);
  await player.close();
});

test("no frames are drawn at rest, and input shows in the next one", async () => {
  const player = await open({ motion: true, save: saveWith(levels("knot").slice(0, 1)) });
  await player.play("12 12");
  // Counts the game's frames among the browser's next `ticks`.
  const frames = (ticks, key) =>
    player.frame.evaluate(async ([ticks, key]) => {
      let drawn = 0;
      const { cursor } = eval("services");
      eval("services").cursor = () => void drawn++;
      if (key) document.getElementById("stage").dispatchEvent(new KeyboardEvent("keydown", { key, code: "KeyE", bubbles: true }));
      for (let tick = 0; tick < ticks; tick++) await new Promise(requestAnimationFrame);
      eval("services").cursor = cursor;
      return drawn;
    }, [ticks, key]);
  for (let tries = 0; (await frames(10)) > 0; tries++) assert.ok(tries < 100, "it never comes to rest");
  assert.equal(await frames(60), 0);
  assert.equal(await frames(1, "e"), 1);
  await player.close();
});
