//! The ocean: a deep swell, waves that gather and break, and foam that draws back over the sand.

use crate::signal::{Filter, Frame, RATE, noise, pan, samples, swell};

/// When each wave starts and how long it lasts, in seconds; its size; and where it breaks, left to right.
const WAVES: [[f32; 4]; 10] = [
    [1.0, 11.0, 0.85, -0.4],
    [9.2, 10.0, 0.65, 0.45],
    [16.0, 12.5, 1.0, -0.1],
    [25.1, 9.5, 0.6, 0.55],
    [32.0, 12.0, 0.95, -0.5],
    [40.4, 10.0, 0.6, 0.2],
    [47.3, 11.0, 0.75, -0.3],
    [55.0, 10.5, 0.7, 0.5],
    [62.1, 12.5, 1.0, 0.0],
    [70.6, 10.0, 0.7, 0.35],
];
const BLOCK: usize = 64;

/// Adds the sea to a loop.
pub fn wash(into: &mut [Frame], gain: f32) {
    let length = into.len();
    for side in [0, 1] {
        let seed = 100 + 4 * side as u32;
        let (mut deep, mut surf, mut foam) = (Filter::new(130.0, 0.9), Filter::default(), Filter::new(3400.0, 0.6));
        let (mut breaking, mut draining) = (0.0, 0.0);
        // The filters first hear the end of the loop, so that they enter it as they will leave it.
        let lead_in = samples(0.5);
        for step in length - lead_in..2 * length {
            let index = if step < length { step } else { step - length };
            if index % BLOCK == 0 {
                (breaking, draining) = tide(index as f32 / RATE, length as f32 / RATE, side);
                surf.tune(260.0 + 1300.0 * breaking * breaking, 0.55);
            }
            let bubbles = 0.7 + 0.3 * noise(seed + 3, index / 256);
            let sample = deep.band(noise(seed, index)) * (0.7 + 1.1 * breaking)
                + surf.low(noise(seed + 1, index)) * (0.14 + 0.8 * breaking)
                + foam.band(noise(seed + 2, index) * bubbles) * (0.004 + 0.12 * draining);
            if step >= length {
                into[index][side] += sample * gain;
            }
        }
    }
}

/// How hard waves are breaking, and how much foam is draining, on one side at one time.
fn tide(time: f32, period: f32, side: usize) -> (f32, f32) {
    let (mut breaking, mut draining) = (0.0, 0.0);
    for [start, length, size, place] in WAVES {
        let along = (time + period - start) % period / length;
        if along < 1.0 {
            breaking += swell(along, 0.3) * size * pan(place)[side];
            draining += swell(along, 0.45).powi(2) * size * pan(-place)[side];
        }
    }
    (breaking, draining)
}
