//! What can be measured of the sounds without a browser.

use crate::signal::{RATE, hertz, samples};
use crate::{effects, music, takes, wav};
use gordian::sound::{Sound, VARIANTS};
use std::f32::consts::TAU;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

/// The amplitude of one frequency.
fn strength(samples: &[f32], hz: f32) -> f32 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, sample) in samples.iter().enumerate() {
        let (sin, cos) = (TAU * hz * index as f32 / RATE).sin_cos();
        (real, imaginary) = (real + sample * cos, imaginary + sample * sin);
    }
    2.0 * f32::hypot(real, imaginary) / samples.len() as f32
}

#[test]
fn effects_are_audible_distinct_and_free_of_clicks() {
    let mut made: Vec<Vec<f32>> = Vec::new();
    for (sound, variant) in takes() {
        assert_eq!(sound.clip(variant), made.len());
        let samples = effects::make(sound, variant).samples;
        assert!(samples.iter().all(|sample| sample.is_finite()), "{sound:?}");
        assert!((0.1..0.51).contains(&peak(&samples)), "{sound:?}");
        assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001, "{sound:?} starts or ends with a step");
        assert!(!made.contains(&samples), "take {variant} of {sound:?} repeats another");
        made.push(samples);
    }
}

#[test]
fn undo_is_the_blip_reversed_and_quieter() {
    for variant in 0..VARIANTS {
        let [place, undo] = [Sound::Place, Sound::Undo].map(|sound| effects::make(sound, variant).samples);
        let gain = peak(&undo) / peak(&place);
        assert!(gain < 0.7 && place.len() == undo.len());
        assert!(place.iter().zip(undo.iter().rev()).all(|(place, undo)| (place * gain - undo).abs() < 1e-5));
    }
}

#[test]
fn every_part_fills_the_loop_and_stays_in_d_major() {
    for part in music::STRINGS.map(|(part, ..)| part).into_iter().chain([music::BELLS]) {
        let notes = music::notes(part);
        let [start, length] = notes[notes.len() - 1].span;
        assert_eq!(((start + length) / music::BEAT).round(), music::BEATS, "{part}");
        assert!(notes.iter().all(|note| [2, 4, 6, 7, 9, 11, 1].contains(&(note.pitch as u8 % 12))), "{part}");
    }
}

#[test]
fn the_music_loops_without_a_seam_and_every_bell_stands_out() {
    let frames = music::make();
    assert!(frames.len() >= samples(60.0));
    for side in [0, 1] {
        let around = |index: usize| frames[(frames.len() - 500 + index) % frames.len()][side];
        // A click is a sudden bend in the wave, so the seam must bend no more than the sound before it.
        let bend = |index: usize| (around(index - 1) - 2.0 * around(index) + around(index + 1)).abs();
        assert!(bend(499).max(bend(500)) <= (1..499).map(bend).fold(0.0, f32::max));
    }
    let mono: Vec<f32> = frames.iter().chain(&frames).map(|[left, right]| left + right).collect();
    let window = samples(0.15);
    for note in music::notes(music::BELLS) {
        let at = frames.len() + samples(note.span[0]);
        let [before, after] =
            [at - window, at + window / 6].map(|from| strength(&mono[from..from + window], hertz(note.pitch)));
        assert!(after > 2.0 * before, "the bell at {} s is lost: {before} then {after}", note.span[0]);
    }
}

#[test]
fn a_wav_file_has_the_standard_header() {
    let expected =
        b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x02\0\0\x7d\0\0\0\xf4\x01\0\x04\0\x10\0data\x04\0\0\0\xff\x7f\x01\x80";
    assert_eq!(wav::encode(2, [1.0, -1.0].into_iter()), expected);
}
