//! The small parts that every instrument is built from.

use std::f32::consts::{PI, TAU};

/// Samples a second. Nothing here is brighter than 16 kHz, and a lower rate saves the player's memory.
pub const RATE: f32 = 32_000.0;

/// One stereo sample: left, right.
pub type Frame = [f32; 2];

/// A length of time, in samples.
pub fn samples(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

/// The frequency of a MIDI note.
pub fn hertz(note: f32) -> f32 {
    440.0 * ((note - 69.0) / 12.0).exp2()
}

/// White noise between -1 and 1. It depends on its arguments alone, so a loop can read the same noise twice.
pub fn noise(seed: u32, index: usize) -> f32 {
    let mut bits = (index as u32).wrapping_add(seed.wrapping_mul(0x9e37_79b9));
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    (bits ^ (bits >> 16)) as i32 as f32 / i32::MAX as f32
}

/// Rises from 0 to 1 with no corner at either end.
pub fn smooth(along: f32) -> f32 {
    let along = along.clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

/// Rises from 0 to 1 at `crest` and falls back to 0 at 1.
pub fn swell(along: f32, crest: f32) -> f32 {
    if along < crest { smooth(along / crest) } else { smooth((1.0 - along) / (1.0 - crest)).powi(2) }
}

/// The left and right gains of a place between -1 and 1, at constant power.
pub fn pan(place: f32) -> Frame {
    let (right, left) = ((place + 1.0) * PI / 4.0).sin_cos();
    [left, right]
}

/// Scales samples so that the largest is `peak`.
pub fn normalise(samples: &mut [f32], peak: f32) {
    let gain = peak / samples.iter().fold(f32::MIN_POSITIVE, |most, sample| most.max(sample.abs()));
    samples.iter_mut().for_each(|sample| *sample *= gain);
}

/// A state-variable filter, which stays calm while it is retuned.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    slope: f32,
    damping: f32,
    scale: f32,
    state: [f32; 2],
}

impl Filter {
    /// A filter at `hz`; a higher `sharpness` rings longer.
    pub fn new(hz: f32, sharpness: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(hz, sharpness);
        filter
    }

    /// Moves the filter without disturbing what is in it.
    pub fn tune(&mut self, hz: f32, sharpness: f32) {
        self.slope = (PI * hz / RATE).tan();
        self.damping = 1.0 / sharpness;
        self.scale = 1.0 / (1.0 + self.slope * (self.slope + self.damping));
    }

    /// Passes what is near the filter's frequency.
    pub fn band(&mut self, input: f32) -> f32 {
        self.step(input).0 * self.damping
    }

    /// Passes what is below the filter's frequency.
    pub fn low(&mut self, input: f32) -> f32 {
        self.step(input).1
    }

    fn step(&mut self, input: f32) -> (f32, f32) {
        let band = self.scale * (self.state[0] + self.slope * (input - self.state[1]));
        let low = self.state[1] + self.slope * band;
        self.state = [2.0 * band - self.state[0], 2.0 * low - self.state[1]];
        (band, low)
    }
}

/// Adds a struck sine that falls by 60 dB in `decay` seconds.
pub fn ring(into: &mut [f32], hz: f32, decay: f32, gain: f32) {
    if hz > RATE * 0.45 {
        return;
    }
    let fall = (-6.9 / (decay * RATE)).exp();
    let (sin, cos) = (TAU * hz / RATE).sin_cos();
    let (mut real, mut imaginary) = (gain, 0.0);
    let attack = 1.0 / (0.002 * RATE);
    // It runs on to -90 dB, where stopping cannot be heard.
    for (index, sample) in into.iter_mut().take(samples(decay * 1.5)).enumerate() {
        *sample += imaginary * (index as f32 * attack).min(1.0);
        (real, imaginary) = (fall * (real * cos - imaginary * sin), fall * (real * sin + imaginary * cos));
    }
}
