// Joins the loaders that ship inside miniquad and quad-snd with our own scripts, as game/gordian.js.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";

const arguments_ = ["metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
const { packages } = JSON.parse(execFileSync("cargo", arguments_, { maxBuffer: 1 << 26 }));
const inCrate = (name, file) => join(dirname(packages.find((crate) => crate.name === name).manifest_path), file);
const minify = (files) =>
  transformSync(files.map((file) => readFileSync(file, "utf8")).join(";\n"), { minify: true, target: "es2021" }).code;

const scripts = readdirSync("web").filter((name) => name.endsWith(".js"));
const features = scripts.filter((name) => !["page.js", "start.js"].includes(name));
const own = ["page.js", ...features, "start.js"].map((name) => join("web", name));
writeFileSync("game/gordian.js", minify([inCrate("miniquad", "js/gl.js"), inCrate("quad-snd", "js/audio.js"), ...own]));
