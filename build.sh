#!/usr/bin/env bash
# Builds, serves, tests and measures Gordian. Run with --help for the commands.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
PATH="$PWD/node_modules/.bin:$PATH:$PWD/target/tools/bin"
target="${CARGO_TARGET_DIR:-target}"
wasm=wasm32-unknown-unknown

usage() {
  cat <<'TEXT'
Usage: ./build.sh [COMMAND]
  (none)         build the game into game/, and dist/gordian.zip for itch.io
  serve [PORT]   build, and serve on this computer (port 4000)
  test           check formatting and lints, then run the Rust and browser tests
  bench [PART]   print every speed and size figure, or one part's
  pictures       remake the cover and screenshots in docs/pictures/
  draft          build quickly, without optimising for size, into game/
TEXT
}

need() {
  command -v "$1" >/dev/null || { echo "build.sh: $1 is missing. $2" >&2; exit 1; }
}

prepare() {
  need rustup "Install Rust from https://rustup.rs"
  need npm "Install Node.js 20 or later from https://nodejs.org"
  rustup target list --installed | grep -qx $wasm || rustup target add $wasm
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund
}

# Compiles with the given Cargo profile, whose files land in the given folder.
compile() {
  prepare
  cargo build --locked --target $wasm --profile "$1" --bin gordian --bin sounds
  mkdir -p game
  node web/tools/split.mjs "$target/$wasm/$2/gordian.wasm"
  cp "$target/$wasm/$2/sounds.wasm" game/
  node web/tools/bundle.mjs
}

build() {
  rm -rf game dist
  compile web web
  cp assets/font/OFL.txt game/font-licence.txt
  node web/tools/zip.mjs
}

case "${1:-build}" in
  build) build ;;
  draft) compile dev debug ;;
  serve)
    build
    command -v basic-http-server >/dev/null || cargo install --locked --debug --root target/tools basic-http-server
    echo "Play Gordian at http://127.0.0.1:${2:-4000}/"
    exec basic-http-server --addr "127.0.0.1:${2:-4000}" .
    ;;
  test)
    prepare
    node tests/browser/chromium.mjs
    rustup component add rustfmt clippy 2>/dev/null
    cargo fmt --check
    cargo clippy --locked --all-targets -- -D warnings
    cargo clippy --locked --target $wasm --lib --bin gordian --bin sounds -- -D warnings
    eslint .
    tsc -p web
    if command -v shellcheck >/dev/null; then shellcheck build.sh .ci/run; else echo "Left out shellcheck, which is not installed."; fi
    cargo test --locked
    "$target/debug/author" verify
    build
    GORDIAN_ZIP=1 node --test --test-reporter=spec --test-concurrency=2 tests/browser/*.test.mjs
    ;;
  bench)
    shift
    if [[ "${1:-}" != browser ]]; then cargo run --locked --release --bin bench -- "$@"; fi
    if [[ "${1:-browser}" == browser ]]; then
      build
      cargo build --locked --bin author
      GORDIAN_ZIP=1 node tests/browser/bench.mjs "${@:2}"
    fi
    ;;
  pictures)
    build
    cargo build --locked --bin author
    node tests/browser/pictures.mjs
    ;;
  -h | --help | help) usage ;;
  *) usage >&2; exit 2 ;;
esac
