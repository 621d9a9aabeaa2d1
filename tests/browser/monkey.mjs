// Seeded random pointer, touch and key events, sent from inside the page so that there can be many.
import { levels } from "./player.mjs";

/** Plays `count` events, and returns the names of the screens that it came to. */
export async function monkey(player, seed, count) {
  const ids = levels().map(({ id }) => id);
  return player.frame.evaluate(
    async ([seed, count, ids]) => {
      const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
      const pick = (list) => list[Math.floor(random() * list.length)];
      const stage = document.getElementById("stage");
      // Browsers open a file chooser only for a real press.
      HTMLInputElement.prototype.click = () => {};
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
      const keys = "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Escape Backspace q w e a s d h r p n z + -".split(" ");
      const actions = [
        ({ legal }) => legal.length && stroke(pick(legal).path),
        ({ legal }) => legal.length && stroke(pick(legal).path),
        ({ legal }) => legal.length && stroke(pick(legal).path),
        ({ buttons }) => {
          const { x, y, width, height } = pick(buttons.filter(({ id }) => !/full/.test(id)));
          stroke([[x + width / 2, y + height / 2]]);
        },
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
      for (let turn = 1; sent < count && document.getElementById("reload").hidden; turn++) {
        const state = window.gordian.state();
        screens.add(state.screen);
        pick(actions)(state);
        document.querySelector("dialog[open]")?.close();
        if (turn % 100 === 0) location.hash = `level=${pick(ids)}`;
        if (turn % 8 === 0) await new Promise(requestAnimationFrame);
      }
      return [...screens];
    },
    [seed, count, ids],
  );
}
