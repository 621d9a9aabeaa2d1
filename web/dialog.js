// Text and files in and out of the game, and full screen. A canvas cannot be selected or pasted into, so this is HTML.

/** Larger files are refused unread. The game's own limit on a save is lower, and it names that one. */
const LARGEST_FILE = 8 << 20;

/**
 * Splits a service's argument at its first line break.
 * @param {string} text
 */
const headAndBody = (text) => [text.slice(0, text.indexOf("\n")), text.slice(text.indexOf("\n") + 1)];

/**
 * Shows something over the game, under a prompt.
 * @param {string} prompt
 * @param {HTMLElement} content
 * @param {() => void} [accept] Answers an Open button. Without it the dialog can only be closed.
 */
function showDialog(prompt, content, accept) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.appendChild(document.createElement("label")).append(prompt, content);
  // The tap that opened the box ends in a click on whatever is now under the finger.
  let pressed = false;
  dialog.onpointerdown = () => (pressed = true);
  /** @type {(words: string, accepted: boolean) => void} */
  const addButton = (words, accepted) => {
    const button = Object.assign(dialog.appendChild(document.createElement("button")), { textContent: words });
    button.onclick = (event) => (pressed || event.detail === 0) && dialog.close(accepted ? "yes" : "");
  };
  if (accept) addButton("Open", true);
  addButton(accept ? "Cancel" : "Done", false);
  // The loader would swallow these as it does a paste.
  dialog.oncopy = dialog.oncut = (event) => event.stopPropagation();
  dialog.onclose = () => {
    dialog.remove();
    element("stage").focus({ preventScroll: true });
    if (dialog.returnValue) accept?.();
  };
  dialog.showModal();
  return dialog;
}

/**
 * Shows a box of text over the game. With `accept` it is for the player to fill.
 * @param {string} prompt
 * @param {string} text
 * @param {(text: string) => void} [accept]
 */
function textBox(prompt, text, accept) {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: !accept, spellcheck: false });
  const dialog = showDialog(prompt, box, accept && (() => accept(box.value)));
  box.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    dialog.close("yes");
  };
  box.select();
}

/** Copies text and sends `copied`, or shows it selected where the clipboard is refused. */
services.copy = (text) => {
  const show = () => textBox("Copy this text:", text);
  if (navigator.clipboard) navigator.clipboard.writeText(text).then(() => send("copied"), show);
  else show();
};

/** Asks for text with this prompt, and sends it as a paste. */
services.ask = (prompt) => textBox(prompt, "", (text) => send("paste", text));

/**
 * Downloads a file, and returns its address, which lasts ten minutes.
 * @param {Blob} contents
 * @param {string} download The file's name.
 */
function saveFile(contents, download) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  return href;
}

/** Takes a file's name and, on the lines after it, its text. */
services.download = (file) => {
  const [name, text] = headAndBody(file);
  saveFile(new Blob([text], { type: "text/plain" }), name);
};

/** Asks for a file, and sends its text as a paste, or `unreadable` with the cause. */
services.upload = () => {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file && file.size > LARGEST_FILE) send("unreadable", "the file is far too large to be a save");
    else file?.text().then((text) => send("paste", text), () => send("unreadable", "the file could not be read"));
  };
  picker.click();
};

/** Answers `on` or `off`, or nothing where full screen is not allowed; `toggle` also changes it. */
services.fullscreen = (order) => {
  if (!document.fullscreenEnabled) return null;
  const full = Boolean(document.fullscreenElement);
  if (order === "toggle") (full ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  return full ? "on" : "off";
};
document.addEventListener("fullscreenchange", () => send("fullscreen"));
