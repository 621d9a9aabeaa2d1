// Packs the page and game/ as dist/gordian.zip.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";

const files = ["index.html", ...readdirSync("game").map((name) => `game/${name}`)];
mkdirSync("dist", { recursive: true });
writeFileSync("dist/gordian.zip", zipSync(Object.fromEntries(files.map((file) => [file, readFileSync(file)])), { level: 9 }));
console.log("Built game/ and dist/gordian.zip");
