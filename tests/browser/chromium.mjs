// Finds a Chromium. Run on its own, it only says if there is none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of the first of these programs that is installed. */
export function findProgram(...names) {
  return names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
}

const onMac = ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
export const executablePath =
  process.env.CHROMIUM ?? findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome") ?? onMac.find(existsSync);

if (!executablePath) {
  console.error("Chromium is missing. Install it (on Debian: apt-get install chromium), or set CHROMIUM to its path.");
  process.exit(1);
}
