"use strict";
// What quad-snd lacks: pitch, a limiter, music that turns round, and a generator run off the main thread.
// Loaded after gl.js and quad-snd's audio.js, whose globals it uses. See docs/sound.md.

(() => {
  /** The generator's rate. At the same rate the loop is not resampled, so its ends meet exactly. */
  const RATE = 32000;
  /** Seconds for which the music stays reversed after an undo. */
  const HOLD = 1.3;
  /** Seconds ahead that a turn is scheduled, so that the audio thread meets it on the very sample. */
  const LEAD = 0.05;

  /** @typedef {{source: AudioBufferSourceNode, fader: GainNode, direction: number, since: number, from: number}} Voice */

  /** @type {Record<string, GainNode>} The music's and the effects' volume controls, once the output is open. */
  let buses = {};
  /** @type {AudioBuffer[]} The music forwards and backwards. */
  let music = [];
  /** @type {Voice | undefined} */
  let voice;
  /** @type {Uint8Array} The file that the game is about to copy. */
  let arriving;
  /** @type {Record<string, number>} */
  let volumes = { music: 0, effects: 0 };
  let pitch = 1;
  let holdTimer = 0;
  let touched = false;

  const audible = () => audio_context.state === "running" && !document.hidden;

  /** Makes the context and its mixer. Effects may pile up without limit, so the sum goes through a limiter. */
  function open() {
    audio_context = new AudioContext({ sampleRate: RATE });
    const limiter = new DynamicsCompressorNode(audio_context, { threshold: -9, knee: 4, ratio: 20, attack: 0.001, release: 0.2 });
    // The compressor adds gain of its own; this takes most of it back.
    limiter.connect(new GainNode(audio_context, { gain: 0.8 })).connect(audio_context.destination);
    buses = { music: new GainNode(audio_context, { gain: volumes.music }), effects: new GainNode(audio_context, { gain: volumes.effects }) };
    buses.music.connect(limiter);
    buses.effects.connect(limiter);
    // A touch that is too early or too brief does not unlock sound, and a phone call locks it again: try on all of them.
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) addEventListener(type, wake, true);
    document.addEventListener("visibilitychange", () => (document.hidden ? audio_context.suspend() : wake()));
    wake();
  }

  /** Starts or resumes the output, once the player has pressed something. */
  function wake() {
    if (!touched || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    if (audio_context.state !== "running") audio_context.resume().catch(() => {});
    if (!voice && music.length) voice = sing(1, 0, audio_context.currentTime + LEAD, 0.7);
  }

  /**
   * Starts the music.
   * @param {number} direction 1 for forwards, -1 for backwards
   * @param {number} from the place in the forward loop, in seconds
   * @param {number} since when to start, on the context's clock
   * @param {number} fade the time constant of its fade in
   * @returns {Voice}
   */
  function sing(direction, from, since, fade) {
    const buffer = music[direction > 0 ? 0 : 1];
    const source = new AudioBufferSourceNode(audio_context, { buffer, loop: true });
    const fader = new GainNode(audio_context, { gain: 0 });
    source.connect(fader).connect(buses.music);
    source.onended = () => fader.disconnect();
    fader.gain.setTargetAtTime(1, since, fade);
    source.start(since, direction > 0 ? from : buffer.duration - from);
    return { source, fader, direction, since, from };
  }

  /**
   * Crossfades to the music running the other way from the same place.
   * @param {number} direction
   */
  function turn(direction) {
    if (!voice || voice.direction === direction) return;
    const when = audio_context.currentTime + LEAD;
    const { duration } = music[0];
    const place = (voice.from + voice.direction * (when - voice.since)) % duration;
    // Fading out more slowly than in keeps the loudness level.
    voice.fader.gain.setTargetAtTime(0, when, 0.06);
    voice.source.stop(when + 0.6);
    voice = sing(direction, (place + duration) % duration, when, 0.03);
  }

  /** The worker's whole program: run the generator, and post each file as it is made. */
  function generate() {
    onmessage = async ({ data }) => {
      try {
        const post = (/** @type {string} */ kind) => (/** @type {number} */ start, /** @type {number} */ length) => {
          const file = /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer.slice(start, start + length);
          postMessage({ kind, file }, { transfer: [file] });
        };
        const { instance } = await WebAssembly.instantiate(data, { sounds: { effect: post("effect"), music: post("music") } });
        /** @type {Function} */ (instance.exports.main)(0, 0);
      } catch {
        // A damaged download leaves the game silent.
      } finally {
        close();
      }
    };
  }

  /** Fetches and runs the generator. If any of it fails, the game goes on in silence. */
  async function load() {
    const response = await fetch("game/sounds.wasm");
    if (!response.ok) return;
    const generator = await response.arrayBuffer();
    open();
    // A sandboxed iframe may start a worker only from a blob.
    const worker = new Worker(URL.createObjectURL(new Blob([`(${generate})()`], { type: "text/javascript" })));
    /** @type {Promise<AudioBuffer>[]} */
    const decoding = [];
    worker.onmessage = ({ data: { kind, file } }) => {
      if (kind === "effect") {
        enter(() => {
          arriving = new Uint8Array(file);
          wasm_exports.sound_arrived(arriving.length);
        });
      } else if (decoding.push(audio_context.decodeAudioData(file)) === 2) {
        Promise.all(decoding).then((buffers) => ((music = buffers), wake()), () => {});
      }
    };
    worker.postMessage(generator, [generator]);
  }

  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true), { capture: true, once: true });

  miniquad_add_plugin({
    /** @param {{env: Record<string, Function>}} imports */
    register_plugin({ env }) {
      // quad-snd's own start-up opens two contexts before the first frame; ours opens one, afterwards.
      env.audio_init = () => setTimeout(() => load().catch(() => {}), 150);
      env.audio_play_buffer = (/** @type {number} */ key, /** @type {number} */ volume, /** @type {boolean} */ repeat) => {
        // Effects played while the output is locked would all sound at once later.
        if (!sounds.has(key) || !audible()) return 0;
        const playing = audio_play_buffer(key, volume, repeat);
        const [{ source, gain_node }] = playbacks.filter((playback) => playback.playback_key === playing);
        source.playbackRate.value = pitch;
        gain_node.disconnect();
        gain_node.connect(buses.effects);
        return playing;
      };
      env.sound_copy = (/** @type {number} */ start) => new Uint8Array(wasm_memory.buffer).set(arriving, start);
      env.sound_pitch = (/** @type {number} */ cents) => (pitch = 2 ** (cents / 1200));
      env.sound_volumes = (/** @type {number} */ music, /** @type {number} */ effects) => {
        volumes = { music, effects };
        for (const name in buses) buses[name].gain.setTargetAtTime(volumes[name], audio_context.currentTime, 0.02);
      };
      env.sound_reverse = () => {
        turn(-1);
        // A timer and not a frame: no frames are drawn at rest.
        clearTimeout(holdTimer);
        holdTimer = setTimeout(() => turn(1), HOLD * 1000);
      };
    },
  });
})();
