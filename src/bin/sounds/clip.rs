//! A short mono sound, and the gestures that effects are composed of. Times are in seconds.

use crate::reverb::Reverb;
use crate::signal::{Filter, RATE, hertz, noise, normalise, ring, samples, smooth, swell};
use std::f32::consts::TAU;

/// How a struck thing rings: each partial's frequency, gain and decay, relative to the note's.
pub type Body = &'static [[f32; 3]];

/// A soft synthetic bell, nearly in tune with itself; its close pairs shimmer.
pub const GLASS: Body =
    &[[1.0, 1.0, 1.0], [1.0016, 0.3, 0.9], [2.0, 0.2, 0.5], [2.996, 0.1, 0.3], [4.17, 0.06, 0.12], [5.43, 0.035, 0.06]];
/// A cast bell: hum, prime, minor third, fifth, nominal and the clang above.
pub const BRONZE: Body = &[
    [0.5, 0.3, 1.0],
    [1.0, 0.8, 0.85],
    [1.003, 0.35, 0.85],
    [1.19, 0.25, 0.4],
    [1.5, 0.2, 0.4],
    [2.0, 0.8, 0.6],
    [2.005, 0.3, 0.55],
    [2.66, 0.25, 0.25],
    [3.01, 0.35, 0.25],
    [4.09, 0.2, 0.15],
    [5.4, 0.1, 0.08],
];
/// A small brass disc.
pub const BRASS: Body = &[[1.0, 1.0, 1.0], [1.73, 0.6, 0.7], [2.33, 0.5, 0.55], [3.91, 0.3, 0.35], [4.11, 0.2, 0.3]];
/// A block of wood.
pub const WOOD: Body = &[[1.0, 1.0, 1.0], [2.31, 0.5, 0.55], [3.87, 0.25, 0.35], [6.1, 0.1, 0.2]];
/// A tuned bar under a soft mallet.
pub const MALLET: Body = &[[1.0, 1.0, 1.0], [2.0, 0.12, 0.5], [4.0, 0.1, 0.2]];

/// Samples at [`RATE`].
pub struct Clip {
    /// Between -1 and 1 once the clip is finished.
    pub samples: Vec<f32>,
    seed: u32,
}

impl Clip {
    /// A silence. The seed chooses its noise.
    pub fn new(seconds: f32, seed: u32) -> Self {
        Self { samples: vec![0.0; samples(seconds)], seed }
    }

    /// Strikes a body tuned to a MIDI note.
    pub fn strike(&mut self, at: f32, body: Body, note: f32, decay: f32, gain: f32) -> &mut Self {
        for [ratio, share, lasting] in body {
            ring(&mut self.samples[samples(at)..], hertz(note) * ratio, decay * lasting, gain * share);
        }
        self
    }

    /// A round tone that slides between two notes.
    pub fn glide(&mut self, [at, length]: [f32; 2], [from, to]: [f32; 2], crest: f32, gain: f32) -> &mut Self {
        let mut phase = 0.0;
        self.add(at, length, |_, along| {
            phase = (phase + hertz(to + (from - to) * (1.0 - along).powi(3)) / RATE).fract();
            ((TAU * phase).sin() + 0.2 * (2.0 * TAU * phase).sin()) * swell(along, crest) * gain
        })
    }

    /// A breath of noise that sweeps between two frequencies.
    pub fn hiss(&mut self, span: [f32; 2], hz: [f32; 2], crest: f32, gain: f32) -> &mut Self {
        self.rub(span, hz, [0.0; 2], crest, gain)
    }

    /// Noise that pulses `ridges` times a second, as the strands of a rope do over an edge.
    pub fn rub(&mut self, [at, length]: [f32; 2], hz: [f32; 2], ridges: [f32; 2], crest: f32, gain: f32) -> &mut Self {
        let (seed, mut filters, mut phase) = (self.next_seed(), [Filter::default(); 2], 0.0);
        self.add(at, length, |index, along| {
            if index % 16 == 0 {
                filters.iter_mut().for_each(|filter| filter.tune(between(hz, along), 0.9));
            }
            phase += between(ridges, along) / RATE;
            let ridge = 0.6 + 0.4 * (TAU * phase).cos();
            let breath = filters.iter_mut().fold(noise(seed, index), |sample, filter| filter.band(sample));
            3.0 * breath * ridge * swell(along, crest) * gain
        })
    }

    /// Sticking and slipping, `slips` times a second, against something that rings near `hz`.
    pub fn creak(&mut self, [at, length]: [f32; 2], hz: f32, slips: [f32; 2], gain: f32) -> &mut Self {
        let seed = self.next_seed();
        let mut body = [1.0, 1.62, 2.45, 3.7].map(|ratio| (Filter::new(hz * ratio, 14.0), 1.0 / (ratio * ratio)));
        let mut strain = 0.0;
        self.add(at, length, |index, along| {
            strain += between(slips, along) / RATE;
            let mut slip = 0.0;
            if strain >= 1.0 {
                strain = 0.09 * noise(seed, index);
                slip = (1.0 + 0.35 * noise(seed + 1, index)) * swell(along, 0.6).sqrt();
            }
            let ringing: f32 = body.iter_mut().map(|(filter, share)| filter.band(slip) * *share).sum();
            ringing * gain * smooth((1.0 - along) * 20.0) * 0.9 * RATE / hz
        })
    }

    /// Puts everything so far in a room.
    pub fn room(&mut self, decay: f32, wet: f32) -> &mut Self {
        let mut reverb = Reverb::new(decay);
        self.samples.iter_mut().for_each(|sample| *sample += wet * reverb.step(*sample)[0]);
        self
    }

    /// Fades the last of the sound to nothing and sets its loudest sample.
    pub fn finish(&mut self, peak: f32) {
        let fade = self.samples.len() / 5;
        for (index, sample) in self.samples.iter_mut().rev().take(fade).enumerate() {
            *sample *= smooth(index as f32 / fade as f32);
        }
        normalise(&mut self.samples, peak);
    }

    fn next_seed(&mut self) -> u32 {
        self.seed = self.seed.wrapping_mul(31).wrapping_add(7) >> 1;
        self.seed
    }

    fn add(&mut self, at: f32, length: f32, mut voice: impl FnMut(usize, f32) -> f32) -> &mut Self {
        let count = samples(length);
        for (index, sample) in self.samples[samples(at)..].iter_mut().take(count).enumerate() {
            *sample += voice(index, index as f32 / count as f32);
        }
        self
    }
}

fn between([from, to]: [f32; 2], along: f32) -> f32 {
    from + (to - from) * along
}
