// Listens to what the page really sends to the speakers.

/** Runs in the page before the game, and makes `window.ear`. */
export function installEar() {
  const RATE = 32000;
  const recorder = `registerProcessor("ear", class extends AudioWorkletProcessor {
    process([[left = new Float32Array(128), right = left]]) { this.port.postMessage([left, right]); return true; }
  })`;
  const sides = [new Float32Array(RATE * 240), new Float32Array(RATE * 240)];
  const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  // The bend of a wave keeps the sea's noise, which never repeats, and drops the notes, which do.
  const bends = (samples) => samples.subarray(2).map((sample, at) => sample - 2 * samples[at + 1] + samples[at]);
  /** The correlation of `piece` with `loop`, read from `at` in either direction. */
  function fit(piece, loop, at, direction) {
    let product = 0;
    let heard = 0;
    let written = 0;
    for (let step = 0; step < piece.length; step++) {
      const sample = loop[at + direction * step];
      product += piece[step] * sample;
      heard += piece[step] * piece[step];
      written += sample * sample;
    }
    return product / Math.sqrt(heard * written);
  }

  const ear = (window.ear = {
    /** Seconds recorded so far. */
    now: 0,
    /** How many effects have been started, and how many times the music. */
    effects: 0,
    voices: 0,
    /** Every file that has been decoded. */
    decoded: [],
    /** The forward loop, once it has started. */
    music: undefined,
    slice: (from, to = ear.now, side = 0) => sides[side].subarray(Math.round(from * RATE), Math.round(to * RATE)),
    peak: (from, to) => Math.max(peakOf(ear.slice(from, to, 0)), peakOf(ear.slice(from, to, 1))),

    /** The strongest frequency between 380 and 680 Hz, to the nearest half hertz. */
    pitch(from, to) {
      const samples = ear.slice(from, to);
      const start = samples.findIndex((sample) => Math.abs(sample) > 0.01);
      let best = { power: 0 };
      for (let hz = 380; hz < 680; hz += 0.5) {
        let [real, imaginary] = [0, 0];
        for (let at = start; at < start + 3000; at++) {
          real += samples[at] * Math.cos((2 * Math.PI * hz * at) / RATE);
          imaginary += samples[at] * Math.sin((2 * Math.PI * hz * at) / RATE);
        }
        if (Math.hypot(real, imaginary) > best.power) best = { power: Math.hypot(real, imaginary), hz };
      }
      return best.hz;
    },

    /** Every tenth of a second, the place in the loop that the output matches, and which way it is read. */
    follow(from, to) {
      const loop = bends(ear.music.getChannelData(0).subarray(0, (to + 2) * RATE));
      const heard = bends(ear.slice(0, to + 0.1));
      const found = [];
      for (let time = from; time < to; time += 0.1) {
        const piece = heard.subarray(Math.round(time * RATE)).subarray(0, 256);
        const last = found.at(-1)?.place;
        const [first, end] = last === undefined ? [0, to] : [last - 0.6, last + 0.6];
        let best = { fit: 0 };
        for (const direction of [1, -1]) {
          for (let at = Math.max(256, Math.round(first * RATE)); at < end * RATE; at++) {
            const match = fit(piece, loop, at, direction);
            if (match > best.fit) best = { fit: match, time, direction, place: at / RATE };
          }
        }
        if (best.fit > 0.8) found.push(best);
      }
      return found;
    },

    /** How well the output at `time` matches the loop, read on from a place that `follow` found. */
    likeness(time, found) {
      const heard = bends(ear.slice(time, time + 0.02));
      const at = Math.round(found.place * RATE) + found.direction * (Math.round(time * RATE) - Math.round(found.time * RATE));
      return fit(heard, bends(ear.music.getChannelData(0).subarray(at - 1000, at + 1000)), 1000, found.direction);
    },
  });

  const { connect } = AudioNode.prototype;
  let tap;
  function record(context) {
    ear.context = context;
    tap = new GainNode(context);
    let written = 0;
    const attach = () => {
      const node = new AudioWorkletNode(context, "ear", { numberOfOutputs: 0 });
      node.port.onmessage = ({ data }) => {
        data.forEach((samples, side) => sides[side].set(samples, written));
        ear.now = (written += 128) / RATE;
      };
      tap.connect(node);
    };
    // A sandboxed iframe may refuse the recorder; its test only counts what is started.
    context.audioWorklet.addModule(URL.createObjectURL(new Blob([recorder], { type: "text/javascript" }))).then(attach, () => {});
  }
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      if (!tap) record(this.context);
      connect.call(this, tap);
    }
    return connect.call(this, target, ...rest);
  };
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (...rest) {
    const decoding = decodeAudioData.apply(this, rest);
    decoding.then((buffer) => ear.decoded.push(buffer));
    return decoding;
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...rest) {
    if (this.loop) ear.music ??= this.buffer;
    ear[this.loop ? "voices" : "effects"]++;
    return start.apply(this, rest);
  };
}
