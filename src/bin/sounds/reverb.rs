//! A hall: eight echoes that feed each other, and lose their highs as they go.

use crate::signal::{Frame, RATE};

/// Primes, so that no two echoes ever fall together.
const ECHOES: [usize; 8] = [1153, 1399, 1709, 2029, 2357, 2741, 3169, 3613];
const DIFFUSERS: [usize; 4] = [113, 179, 307, 431];

struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], at: 0 }
    }

    fn read(&self) -> f32 {
        self.samples[self.at]
    }

    fn write(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}

/// A feedback delay network behind a chain of all-pass filters.
pub struct Reverb {
    diffusers: [Delay; 4],
    echoes: [Delay; 8],
    gains: [f32; 8],
    dulled: [f32; 8],
}

impl Reverb {
    /// A hall whose sound falls by 60 dB in `decay` seconds.
    pub fn new(decay: f32) -> Self {
        Self {
            diffusers: DIFFUSERS.map(Delay::new),
            echoes: ECHOES.map(Delay::new),
            gains: ECHOES.map(|length| (-6.9 * length as f32 / (decay * RATE)).exp()),
            dulled: [0.0; 8],
        }
    }

    /// Takes one sample and gives what the hall returns, without the sample itself.
    pub fn step(&mut self, mut input: f32) -> Frame {
        for diffuser in &mut self.diffusers {
            let held = diffuser.read();
            let fed = input + 0.65 * held;
            diffuser.write(fed);
            input = held - 0.65 * fed;
        }
        let mut sum = 0.0;
        for line in 0..8 {
            self.dulled[line] += 0.7 * (self.echoes[line].read() * self.gains[line] - self.dulled[line]);
            sum += self.dulled[line];
        }
        // A reflection and a rotation mix the echoes without adding energy.
        for line in 0..8 {
            let sign = if line % 3 == 0 { -1.0 } else { 1.0 };
            self.echoes[line].write(self.dulled[(line + 3) % 8] - sum / 4.0 + sign * input);
        }
        let [a, b, c, d, e, f, g, h] = self.dulled;
        [(a - c + e - g) * 0.35, (b - d + f - h) * 0.35]
    }
}
