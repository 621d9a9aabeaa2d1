// Pointers, keys and the wheel. The canvas takes no events, so the loader's own handlers never run.

const stage = element("stage");

/**
 * Lengths travel as whole sixteenths of a CSS pixel, so that the game need not read fractions.
 * @param {number[]} lengths
 */
const sixteenths = (...lengths) => lengths.map((length) => Math.round(length * 16)).join(" ");

for (const phase of /** @type {const} */ (["down", "move", "up", "cancel"])) {
  stage.addEventListener(`pointer${phase}`, (event) => {
    if (phase === "down") {
      if (event.button !== 0) return;
      // Capture brings a release outside the iframe, and focus brings the keyboard into it.
      if (event.isTrusted) stage.setPointerCapture(event.pointerId);
      stage.focus({ preventScroll: true });
    }
    // A fast drag keeps its corners only in the events that the browser merged.
    const merged = phase === "move" && event.buttons ? event.getCoalescedEvents?.() : undefined;
    for (const { clientX, clientY } of merged?.length ? merged : [event]) {
      send(phase, `${sixteenths(clientX, clientY)} ${event.pointerId} ${Number(event.pointerType === "touch")}`);
    }
  });
}
stage.addEventListener("pointerleave", (event) => {
  if (event.pointerType === "mouse" && !event.buttons) send("move", `${sixteenths(-999, -999)} ${event.pointerId} 0`);
});
stage.addEventListener("contextmenu", (event) => event.preventDefault());

stage.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    send("wheel", `${sixteenths(event.clientX, event.clientY)} ${Math.round(Math.max(-150, Math.min(150, pixels)))}`);
  },
  { passive: false },
);

/**
 * The game's name for a key, or null for one that belongs to the browser.
 * Steps go by a key's position and shortcuts by its letter, so that any layout works.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  if (event.altKey || !event.key) return null;
  if (event.ctrlKey || event.metaKey) {
    const letter = event.key.toLowerCase();
    return /^[yz]$/.test(letter) ? `Command-${event.shiftKey ? letter.toUpperCase() : letter}` : null;
  }
  if (/^Key[QWEASD]$/.test(event.code)) return event.code;
  return /^(.|Arrow\w+|Enter|Escape|Backspace|Page\w+|Home|End)$/.test(event.key) ? event.key : null;
}

/** @param {Event} event */
const isForGame = (event) => life.running && !life.failed && (event.target === stage || event.target === document.body);

addEventListener("keydown", (event) => {
  const name = keyName(event);
  if (name === null || !isForGame(event)) return;
  // Otherwise these keys would scroll the page around an iframe.
  event.preventDefault();
  if (!(event.repeat && /^(Enter|Escape| )$/.test(name))) send("key", name);
});

addEventListener(
  "paste",
  (event) => {
    // The loader would swallow every paste, even one into a text box.
    event.stopImmediatePropagation();
    if (isForGame(event)) send("paste", event.clipboardData?.getData("text") ?? "");
  },
  true,
);
