/* global awaited, life, send */
// Seeded random pointer, touch and key events, sent from inside the page so that there can be many.
import { levels } from "./player.mjs";

/** The way to each screen that chance seldom finds: a link, then the start of each button's id. */
const ROUTES = [
  ...["lighthouse", "temple", "isles", "finale", "challenges", "logbook", "story", "atlas knot-", "daily"].map((way) => `level=twist chart ${way}`),
  ...["settings", "controls keys", "progress erase", "credits"].map((way) => `level=twist menu ${way}`),
  "level=bowline gallery",
  "level=bowline frame:",
  "rope=2,6,11 pull",
  "rope=2,6,11 share",
].map((route) => route.split(" "));

/** Plays `count` events, and returns the names of the screens that it came to. */
export async function monkey(player, seed, count) {
  const ids = levels().map(({ id }) => id);
  return player.frame.evaluate(
    async ([seed, count, ids, routes, last]) => {
      // Routes need their screens at once, so the whole game must be there.
      await awaited;
      const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
      const pick = (list) => list[Math.floor(random() * list.length)];
      const stage = document.getElementById("stage");
      // Browsers open a file chooser, or fill the screen, only for a real press.
      HTMLInputElement.prototype.click = Element.prototype.requestFullscreen = async () => {};
      let sent = 0;
      const fire = (event) => stage.dispatchEvent(event) + sent++;
      const pointer = (phase, [clientX, clientY], pointerType, pointerId = 1) =>
        fire(new PointerEvent(`pointer${phase}`, { clientX, clientY, pointerType, pointerId, bubbles: true }));
      const anywhere = () => [random() * innerWidth, random() * innerHeight];
      const stroke = (path, end = "up") => {
        const type = pick(["mouse", "touch"]);
        path.forEach((point, k) => pointer(k ? "move" : "down", point, type));
        pointer(end, path.at(-1), type);
      };
      const press = ({ x, y, width, height }) => stroke([[x + width / 2, y + height / 2]]);
      const keys = "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Escape Backspace q w e a s d h r p n z + -".split(" ");
      const actions = [
        ({ legal }) => legal.length && stroke(pick(legal).path),
        ({ legal }) => legal.length && stroke(pick(legal).path),
        ({ legal }) => legal.length && stroke(pick(legal).path),
        ({ buttons }) => press(pick(buttons)),
        ({ head }) => stroke([head ?? anywhere(), anywhere(), anywhere()], pick(["up", "up", "cancel"])),
        () => stroke([anywhere()]),
        () => pointer("move", anywhere(), "mouse"),
        () => {
          for (const phase of ["down", "move", "up"]) for (const id of [2, 3]) pointer(phase, anywhere(), "touch", id);
        },
        () => fire(new WheelEvent("wheel", { deltaY: random() * 400 - 200, clientX: 200, clientY: 200, cancelable: true })),
        () => {
          const key = pick(keys);
          fire(new KeyboardEvent("keydown", { key, code: `Key${key.toUpperCase()}`, ctrlKey: key === "z", bubbles: true }));
        },
      ];
      const screens = new Set();
      const look = () => {
        const state = window.gordian.state();
        screens.add(state.screen);
        return state;
      };
      const settled = async () => {
        while (look().busy && !life.failed) await new Promise(requestAnimationFrame);
        return look();
      };
      const follow = ([link, ...way]) => {
        send("link", link);
        for (const start of way) {
          // The story stands before the first sight of the chart.
          if (look().screen === "intro") send("key", "Escape");
          press(look().buttons.find(({ id }) => id.startsWith(start)));
        }
      };
      const finishVoyage = async () => {
        follow([`level=${last.id}`, "restart"]);
        for (const wanted of last.solution) stroke((await settled()).legal.find(({ move }) => move === wanted).path);
        press((await settled()).buttons.find(({ id }) => id === "pull"));
        send("key", "Escape");
      };
      const jumps = [...routes.map((route) => () => follow(route)), finishVoyage];
      for (let turn = 1; sent < count && !life.failed; turn++) {
        pick(actions)(look());
        document.querySelector("dialog[open]")?.close();
        if (turn % 120 === 0) location.hash = `level=${pick(ids)}`;
        if (turn % 120 === 80) await jumps[Math.floor(turn / 120) % jumps.length]();
        if (turn % 8 === 0) await new Promise(requestAnimationFrame);
      }
      return [...screens];
    },
    [seed, count, ids, ROUTES, levels().at(-1)],
  );
}
