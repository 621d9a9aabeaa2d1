// What sharing needs of the page: its address, the player's date, and a picture of the canvas.

/** The picture's side in the game's layout pixels, and in its own. */
const PICTURE = { layout: 640, pixels: 1280 };

services.address = () => location.href.split(/[?#]/)[0];

/** Days from 1 January 1970 to the date on the player's own calendar. */
services.today = () => {
  const now = new Date();
  return String(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000);
};

/**
 * Saves a picture. A page around the game may forbid downloads without a word, so there it is shown as well.
 * @param {Blob | null} png
 * @param {string} name
 */
function keepPicture(png, name) {
  if (!png) return send("pictured", "This browser could not make the picture.");
  const src = saveFile(png, name);
  send("pictured", `Saving ${name}`);
  if (top === self) return;
  const image = Object.assign(document.createElement("img"), { src, alt: "Your knot" });
  showDialog("If no file appears, hold or right-click the picture to save it.", image);
}

/** Takes a file's name. The game draws one square frame, which is read and replaced before the screen can show it. */
services.picture = (name) =>
  queueMicrotask(() => {
    const { layout, pixels } = PICTURE;
    Object.assign(canvas, { width: pixels, height: pixels });
    wasm_exports.resize(pixels, pixels);
    send("pose", "on");
    send("display", `${sixteenths(layout, layout)} ${pixels} 1`);
    // If the first frame fills the store of glyphs, only the second is whole.
    drawFrame();
    drawFrame();
    canvas.toBlob((png) => keepPicture(png, name));
    send("pose", "off");
    fitCanvas();
  });
