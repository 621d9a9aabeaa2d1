// Challenges, replays, the daily knot and the picture, carried between fresh profiles.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PHONE, SAVE_KEY, author, finish, levels, open, saveWith } from "./player.mjs";

after(finish);

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const SANDBOX = "allow-scripts allow-same-origin";
/** A knot that is in no frame, with one cell to spare. */
const INVENTED = "12 12 12 2 4 6 8 9 10 8 6 4 2 12 2 2 9 8 6";
const all = levels();

const has = (state, id) => state.buttons.some((button) => button.id === id);
const saved = (player) => player.frame.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
const fragment = (message) => new URL(message.match(/http\S+/)[0]).hash;
const smallest = (code) => author(["solve"], code)[0];

/** Presses a button of the share card, and returns what it copied. */
async function copy(player, id) {
  await player.press(id);
  await player.until((state) => state.buttons.some((button) => button.id === id && button.label === "Copied"));
  return player.page.evaluate(() => navigator.clipboard.readText());
}

/** Pastes with the keyboard, wherever the game is. */
async function paste(player, text) {
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await player.keys("ControlOrMeta+V");
  return player.settled();
}

/** Opens the daily knot at an instant, in a time zone. */
const openDaily = (timezoneId, instant, more = {}) =>
  open({ hash: "#daily", timezoneId, prepare: (page) => setDate(page, instant), ...more });

const setDate = (page, instant) =>
  page.addInitScript((instant) => {
    window.Date = class extends Date {
      constructor(...parts) {
        super(...(parts.length ? parts : [instant]));
      }
    };
  }, instant);

test("a challenge goes to a friend as a link, is beaten, and comes back as a code that cannot be", async () => {
  const inventor = await open({ hash: "#level=overhand", ...CLIPBOARD });
  const { score, frame } = await inventor.play(INVENTED);
  assert.equal(frame, null);
  await inventor.press("share");
  const challenge = await copy(inventor, "share-challenge");
  assert.match(challenge, new RegExp(`fewer than ${score} cells`));

  const friend = await open({ hash: fragment(challenge), ...PHONE, ...CLIPBOARD });
  const { guest, moves } = await friend.settled();
  assert.deepEqual(moves, []);
  assert.match(guest.caption, new RegExp(`fewer than ${score}`));
  const gold = smallest(guest.code);
  assert.deepEqual([guest.gold, guest.proven], [gold.size, true]);
  assert.ok((await friend.play(gold.rope)).solved);
  const again = await friend.reload();
  assert.ok(again.solved);
  assert.match(again.guest.caption, /You have beaten/);
  await friend.press("boast");
  const [code] = (await copy(friend, "share-challenge")).match(/GORD-\w+$/);

  await inventor.press("close");
  const back = await paste(inventor, `ha! “${code.slice(0, 9).toLowerCase()}\r\n> ${code.slice(9)}”. Your turn`);
  assert.match(back.guest.caption, new RegExp(`${gold.size} cells, the fewest possible`));
  await inventor.press("home");
  assert.equal((await inventor.settled()).moves.join(" "), INVENTED);
  await Promise.all([inventor.close(), friend.close()]);
});

test("a solution on every shore is watched by a friend, who wins nothing", async () => {
  const [player, friend] = await Promise.all([open(CLIPBOARD), open(CLIPBOARD)]);
  for (const kind of new Set(all.map((level) => level.kind))) {
    const { id, solution } = all.find((level) => level.kind === kind);
    await player.go(`#level=${id}`);
    await player.play(solution);
    await player.press("share");
    const message = await copy(player, "share-replay");
    await friend.page.bringToFront();
    const watching = await (kind === "knot" ? paste(friend, message) : friend.go(fragment(message)));
    assert.ok(watching.replaying && !has(watching, "take-over") && !has(watching, "share"), id);
    await friend.until((state) => !state.busy && state.moves.join() === solution.join());
    await friend.press("stop");
    assert.deepEqual((await friend.settled()).best, {}, id);
    await player.page.bringToFront();
  }
  const { best, ropes } = JSON.parse(await saved(friend));
  assert.deepEqual([best, ropes], [[], []]);
  await Promise.all([player.close(), friend.close()]);
});

test("a damaged or oversized code is refused in words, and changes nothing", async () => {
  const player = await open(CLIPBOARD);
  const { level } = await player.play("12 2");
  const before = await saved(player);
  const code = "GORD-50D5TM4CH5Q";
  const refusals = [
    [code.slice(0, -1), /damaged/],
    [code + "A".repeat(100_000), /longer than 64 KB/],
    ["see you at eight", /no code in it/],
  ];
  for (const [text, cause] of refusals) {
    await paste(player, text);
    await player.until((state) => state.notices.some((notice) => cause.test(notice)));
  }
  const state = await player.go(`#${code.slice(0, -2)}`);
  assert.ok(state.notices.some((notice) => /link could not be opened.*damaged/.test(notice)));
  assert.deepEqual([state.level, state.moves, await saved(player)], [level, ["12", "2"], before]);
  await player.close();
});

test("inside another site's frame the text is shown selected, a code is typed in, and the picture is shown", async () => {
  const player = await open({ sandbox: SANDBOX, ...PHONE });
  await player.play("2 6 11");
  await player.press("share");
  await player.press("share-challenge");
  const box = player.frame.locator("textarea");
  const selected = await box.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  assert.match(selected, /^I tied this knot in 4 cells[^]*GORD-\w+$/);
  await player.frame.getByText("Done").tap();
  await player.press("share-picture");
  await player.frame.waitForFunction(() => document.querySelector("dialog img")?.naturalWidth === 1280);
  await player.frame.getByText("Done").tap();
  await player.press("open-code");
  await box.fill(selected);
  await player.frame.getByRole("button", { name: "Open" }).tap();
  assert.equal((await player.until((state) => state.guest)).guest.gold, 4);
  // The browser itself reports the clipboard and the download that it refused.
  player.complaints = player.complaints.filter((complaint) => !/clipboard|download/i.test(complaint));
  await player.close();
});

test("the chart leads to the daily knot, and the menu opens a code by keys alone", async () => {
  const player = await open({ save: saveWith([], { seen: ["story"] }) });
  await player.press("chart");
  assert.match((await player.press("daily")).level, /^daily-/);
  let { focus } = await player.keys("Escape");
  for (let row = 0; row < 10 && focus !== "open-code"; row++) ({ focus } = await player.keys("ArrowDown"));
  await player.keys("Enter");
  await player.page.keyboard.type("gord-50d5tm4ch5q");
  await player.keys("Enter");
  assert.equal((await player.until((state) => state.level?.startsWith("shared-"))).guest.gold, 10);
  await player.close();
});

test("a calendar date has one daily knot in every time zone", async () => {
  const knotAt = async (zone, instant) => {
    const player = await openDaily(zone, instant);
    const { level, guest } = await player.settled();
    await player.close();
    return [level, guest.code];
  };
  // The first two are 2 January where the player is, though 49 hours apart. The third is the first's instant.
  const east = await knotAt("Pacific/Kiritimati", "2027-01-01T10:00:01Z");
  assert.deepEqual(east, ["daily-2027-01-02", "O8 U11 U5 O13 O12 O2 U10 O9 U0 U7 O6 O1 U4 U3"]);
  assert.deepEqual(await knotAt("Pacific/Pago_Pago", "2027-01-03T10:59:59Z"), east);
  assert.equal((await knotAt("Europe/London", "2027-01-01T10:00:01Z"))[0], "daily-2027-01-01");
});

test("daily knots make a streak, and a result that leads a friend to the same knot", async () => {
  let save;
  for (const [date, streak] of [[4, 1], [5, 2]]) {
    const player = await openDaily("UTC", `2027-01-0${date}T12:00:00Z`, { save, ...CLIPBOARD });
    const { guest, level } = await player.settled();
    await player.play(smallest(guest.code).rope);
    await player.press("boast");
    const result = await copy(player, "share-result");
    const lines = [`Gordian daily knot, ${date} Jan 2027`, `🥇 ${guest.gold} cells, the fewest possible`, `Streak: ${streak}`];
    assert.deepEqual(result.split("\n").slice(0, -1), lines);
    await player.press("close");
    await player.press("home");
    assert.equal((await paste(player, `${result}.`)).level, level);
    assert.equal((await player.reload()).level, level);
    save = await saved(player);
    await player.close();
  }
});

test("the picture is a square PNG of the rope, whatever the screen", async () => {
  const player = await open({ hash: `#rope=${all.find((level) => level.id === "overhand").solution}`, size: [360, 640], paint: true });
  await player.press("share");
  const { buttons } = await player.settled();
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("share-picture")]);
  assert.equal(download.suggestedFilename(), "gordian-overhand-knot-10.png");
  const png = readFileSync(await download.path());
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 1280, 1280]);
  const [rope, label, corner] = await player.page.evaluate(async (base64) => {
    const context = new OffscreenCanvas(1280, 1280).getContext("2d", { willReadFrequently: true });
    context.drawImage(await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob()), 0, 0);
    const dark = (...area) => context.getImageData(...area).data.filter((blue, at) => at % 4 === 2 && blue < 130).length;
    return [dark(120, 110, 1040, 800), dark(120, 960, 1040, 170), dark(1130, 60, 90, 90)];
  }, png.toString("base64"));
  assert.ok(rope > 40_000 && label > 3000, `${rope} pixels of rope and ${label} of label`);
  assert.equal(corner, 0, "no button is in the picture");
  assert.deepEqual((await player.settled()).buttons, buttons);
  await player.close();
});
