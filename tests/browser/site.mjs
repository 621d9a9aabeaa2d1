// Serves the game on loopback as itch.io does: gzipped, from a nested path, and inside a page of another origin.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const FOLDER = "/html/1234/gordian/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

// With GORDIAN_ZIP the files come from the upload itself; otherwise from the checkout, as `./build.sh draft` left it.
const zip = process.env.GORDIAN_ZIP && unzipSync(readFileSync(join(root, "dist/gordian.zip")));
const fromCheckout = (name) => /^(index\.html|game\/[\w.-]+)$/.test(name) && existsSync(join(root, name)) && readFileSync(join(root, name));
const packed = new Map();

function answer(request, response) {
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  if (pathname === "/embed") {
    const game = `http://127.0.0.1:${request.socket.localPort}${FOLDER}index.html${searchParams.get("hash")}`;
    response.writeHead(200, { "content-type": "text/html" });
    return response.end(`<!doctype html><link rel="icon" href="data:,"><body style="margin:0;height:300vh">
      <iframe src="${game}" sandbox="${searchParams.get("sandbox")}" allow="autoplay; fullscreen"
        style="display:block;border:0;width:100vw;height:100vh"></iframe>`);
  }
  const name = pathname.startsWith(FOLDER) ? pathname.slice(FOLDER.length) : "";
  if (!packed.has(name)) {
    const bytes = zip ? zip[name] : fromCheckout(name);
    packed.set(name, bytes && gzipSync(bytes, { level: zip ? 9 : 0 }));
  }
  if (!packed.get(name)) return response.writeHead(404).end();
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "access-control-allow-origin": "*" });
  response.end(packed.get(name));
}

export async function serve() {
  const server = createServer(answer).unref();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  return {
    address: (hash = "") => `http://127.0.0.1:${port}${FOLDER}index.html${hash}`,
    embedded: (hash, sandbox) => `http://localhost:${port}/embed?${new URLSearchParams({ hash, sandbox })}`,
    close: () => server.close().closeAllConnections(),
  };
}
