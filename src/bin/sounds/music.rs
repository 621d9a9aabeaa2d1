//! The score: a slow barcarolle in D, sixteen bars of six beats, for strings, bells and sea.

use crate::clip::{Clip, GLASS};
use crate::reverb::Reverb;
use crate::signal::{Frame, noise, normalise, pan, samples};
use crate::{sea, strings};

/// Seconds in a beat.
pub const BEAT: f32 = 0.8;
/// Beats in the loop.
pub const BEATS: f32 = 96.0;
const PEAK: f32 = 0.5;

// Notes are written as pitch, octave and beats; `-` is a rest. The harmony, a chord a bar:
// D A/C# Bm7 Gmaj7 | D/F# Em9 G A | Bm7 Gmaj7 D/A F#m7 | Gmaj7 Em7 G/A A

/// Each string part, with its seat from left to right and its gain.
pub const STRINGS: [(&str, f32, f32); 4] = [
    ("F#4:6 A4:9 F#4:9 A4:6 G4:3 F#4:3 B4:6 A4:9 B4:9 D5:6 C#5:6 B4:3 A4:3 G4:9 F#4:3 E4:6", -0.4, 0.8),
    ("E4:3 D4:3 E4:6 D4:12 D4:12 D4:9 C#4:3 D4:6 F#4:12 E4:3 F#4:9 D4:12 D4:3 C#4:3", 0.35, 0.65),
    ("A3:12 A3:6 B3:6 A3:6 G3:12 E3:6 F#3:6 B3:6 A3:12 B3:12 B3:6 A3:6", -0.2, 0.65),
    ("D3:6 C#3:6 B2:6 G2:6 F#2:6 E2:6 G2:6 A2:6 B2:6 G2:6 A2:6 F#2:6 G2:6 E2:6 A2:12", 0.15, 0.85),
];

/// The tune: a long-short-long call in one bar, and an answer in the next.
pub const BELLS: &str = "F#5:2 A5:1 E6:3 -:2 C#6:1 A5:3  B5:2 D6:1 F#6:3 -:2 D6:1 B5:3 \
                         A5:2 F#5:1 D6:3 -:2 B5:1 F#5:3  G5:2 A5:1 B5:3 E5:3 A5:3 \
                         D6:2 F#6:1 B5:3 -:2 D6:1 C#6:3  A5:2 D6:1 A6:3 -:2 E6:1 C#6:3 \
                         B5:2 D6:1 F#6:3 E6:3 B5:3       D6:2 B5:1 G5:3 A5:3 E5:3";

/// One written note.
pub struct Note {
    /// Its MIDI number.
    pub pitch: f32,
    /// Its start and length, in seconds.
    pub span: [f32; 2],
}

/// Reads a part. The parts are constants, and a test reads them all.
pub fn notes(part: &str) -> Vec<Note> {
    let mut notes = Vec::new();
    let mut beat = 0.0;
    for word in part.split_ascii_whitespace() {
        let (name, beats) = word.split_once(':').expect("a note has a length");
        let beats = f32::from(beats.bytes().fold(0, |number, digit| number * 10 + digit - b'0'));
        if let [letter, sharp @ .., octave] = name.as_bytes() {
            let step = [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'A')] + sharp.len() as u8;
            notes.push(Note { pitch: f32::from(12 * (octave - b'0' + 1) + step), span: [beat * BEAT, beats * BEAT] });
        }
        beat += beats;
    }
    notes
}

/// The whole loop. Whatever rings past its end is heard at its start, so it has no seam.
pub fn make() -> Vec<Frame> {
    let mut mix = vec![[0.0; 2]; samples(BEATS * BEAT)];
    let mut seed = 0;
    for (part, seat, gain) in STRINGS {
        for Note { pitch, span } in notes(part) {
            seed += 1;
            // The strings grow towards the eleventh bar and ebb again.
            let growth = (std::f32::consts::TAU * ((span[0] + span[1] / 2.0) / (BEATS * BEAT) - 0.66)).cos();
            strings::bow(&mut mix, span, pitch, seat, 0.05 * gain * (1.0 + 0.2 * growth), seed);
        }
    }
    for (count, note) in notes(BELLS).iter().enumerate() {
        chime(&mut mix, note, count);
    }
    hall(&mut mix);
    sea::wash(&mut mix, 0.3);
    normalise(mix.as_flattened_mut(), PEAK);
    mix
}

/// A bell and its echoes, which keep a clear strike near every moment: it is these that reveal an undo.
fn chime(mix: &mut [Frame], note: &Note, count: usize) {
    let mut bell = Clip::new(5.0, 0);
    let stress = if note.span[1] > BEAT * 1.5 { 1.0 } else { 0.7 };
    bell.strike(0.0, GLASS, note.pitch, 4.2, 1.0).finish(0.2 * stress * (1.0 + 0.12 * noise(1, count)));
    let seat = (note.pitch - 83.0) / 20.0;
    for (beats, gain, place) in [(0.0, 1.0, seat), (1.5, 0.26, -0.8), (3.0, 0.1, 0.8)] {
        let (start, [left, right]) = (samples(note.span[0] + beats * BEAT + 0.02 * noise(2, count).abs()), pan(place));
        let (before, after) = mix.split_at_mut(start % mix.len());
        for (frame, sample) in after.iter_mut().chain(before).zip(&bell.samples) {
            frame[0] += sample * gain * left;
            frame[1] += sample * gain * right;
        }
    }
}

fn hall(mix: &mut [Frame]) {
    let mut reverb = Reverb::new(4.5);
    // The hall first hears the end of the loop, so that the loop starts with that still ringing.
    for [left, right] in &mix[mix.len() - samples(8.0)..] {
        reverb.step((left + right) / 2.0);
    }
    for frame in mix {
        let wet = reverb.step((frame[0] + frame[1]) / 2.0);
        *frame = [frame[0] + 0.55 * wet[0], frame[1] + 0.55 * wet[1]];
    }
}
