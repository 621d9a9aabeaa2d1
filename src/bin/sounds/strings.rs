//! A section of bowed strings: a few players on each note, none quite in tune or in time with another.

use crate::signal::{Frame, RATE, hertz, noise, pan, samples, smooth};
use std::f32::consts::TAU;

const TABLE: usize = 1024;
/// Vibrato and bowing change slowly, so they are worked out once for this many samples.
const BLOCK: usize = 32;
const ATTACK: f32 = 1.5;
const RELEASE: f32 = 1.5;
/// Each player's tuning in cents, seat, and share of the sound. One leads, so that the others never cancel it.
const PLAYERS: [[f32; 3]; 4] = [[0.0, 0.0, 1.0], [-7.0, -0.5, 0.42], [4.5, 0.5, 0.42], [11.0, -0.15, 0.25]];

/// Bows one note into a loop, wrapping round its end. `seed` makes each note's players a little different.
pub fn bow(into: &mut [Frame], [at, length]: [f32; 2], note: f32, seat: f32, gain: f32, seed: u32) {
    let hz = hertz(note);
    let table = wave(hz);
    // Low strings are played straighter: beating in the bass sounds like a fault.
    let freedom = ((note - 30.0) / 36.0).clamp(0.2, 1.0);
    for (player, [cents, offset, share]) in PLAYERS.into_iter().enumerate() {
        let quirk = |which: usize| noise(seed, player * 8 + which);
        let sides = pan((seat + offset).clamp(-1.0, 1.0));
        // The bow starts early, so that the note is heard to arrive on its beat.
        let mut index = (into.len() + samples(at) - samples(0.55 + 0.12 * quirk(0))) % into.len();
        let (mut phase, mut dulled, mut level) = (quirk(1).abs() * (TABLE - 1) as f32, 0.0, 0.0);
        for block in 0..samples(length + RELEASE) / BLOCK {
            let time = (block * BLOCK) as f32 / RATE;
            let pressure = smooth(time / ATTACK) * smooth((length + RELEASE - time) / RELEASE);
            let arch = 0.78 + 0.22 * (TAU / 2.0 * time / (length + RELEASE)).sin();
            let vibrato = (TAU * time * (4.9 + 0.6 * quirk(2))).sin() * 7.0 * smooth(time / 2.2);
            let drift = (time * (0.9 + 0.4 * quirk(3)) + 3.0 * quirk(4)).sin() * 4.0;
            let step = hz * (1.0 + (cents + vibrato + drift) * freedom * 0.000_578) * TABLE as f32 / RATE;
            // A string brightens as it is bowed harder.
            let brightness = 0.08 + 0.42 * pressure * arch * arch;
            let rise = (pressure * arch * gain * share - level) / BLOCK as f32;
            for _ in 0..BLOCK {
                let whole = phase as usize;
                let sample = table[whole] + (table[whole + 1] - table[whole]) * (phase - whole as f32);
                dulled += brightness * (sample - dulled);
                level += rise;
                into[index][0] += dulled * level * sides[0];
                into[index][1] += dulled * level * sides[1];
                index = if index + 1 == into.len() { 0 } else { index + 1 };
                phase += step;
                if phase >= TABLE as f32 {
                    phase -= TABLE as f32;
                }
            }
        }
    }
}

/// One period of a sawtooth as a muted wooden body colours it.
fn wave(hz: f32) -> Vec<f32> {
    let mut table = vec![0.0; TABLE + 1];
    for harmonic in 1..=((7000.0 / hz) as usize).min(48) {
        let partial = hz * harmonic as f32;
        let resonance = |centre: f32, width: f32| 1.0 / (1.0 + ((partial - centre) / width).powi(2));
        let body = 0.6 + 0.6 * resonance(290.0, 110.0) + 0.6 * resonance(520.0, 160.0) + 0.7 * resonance(2400.0, 600.0);
        let gain = body / harmonic as f32 / (1.0 + (partial / 2600.0).powi(3));
        for (index, sample) in table.iter_mut().enumerate() {
            *sample += gain * (TAU * (harmonic * index % TABLE) as f32 / TABLE as f32).sin();
        }
    }
    table
}
