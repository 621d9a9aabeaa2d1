// Packs the page and game/ as dist/gordian.zip.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";

const { "game/gordian.js": script, ...files } = Object.fromEntries(readdirSync("game").map((name) => [`game/${name}`, readFileSync(`game/${name}`)]));
// Inside the page, the script arrives while the line would stand idle, waiting for first.wasm to begin.
const page = readFileSync("index.html", "utf8").replace(/<script src=.*<\/script>/, () => `<script>${script}</script>`);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/gordian.zip", zipSync({ "index.html": Buffer.from(page), ...files }, { level: 9 }));
console.log("Built game/ and dist/gordian.zip");
