//! The recipe for each effect. Whatever has a pitch is in D major, the music's key, so that all of it layers.

use crate::clip::{BRASS, BRONZE, Clip, GLASS, MALLET, WOOD};
use gordian::sound::{Sound, VARIANTS};

/// One take of an effect.
pub fn make(sound: Sound, variant: usize) -> Clip {
    let pick = |choices: [f32; VARIANTS]| choices[variant];
    let (seconds, peak) = size(sound);
    let mut clip = Clip::new(seconds, sound.clip(variant) as u32);
    // Unpitched effects differ between takes in their noise, and by this factor in their colour.
    let colour = pick([1.0, 0.88, 1.14]);
    match sound {
        Sound::Place | Sound::Undo => {
            let note = pick([69.0, 71.0, 74.0]);
            clip.strike(0.0, MALLET, note, 0.24, 1.0).glide([0.0, 0.05], [note - 17.0, note - 12.0], 0.1, 0.3)
        }
        Sound::Tuck => {
            let note = pick([62.0, 64.0, 66.0]);
            clip.glide([0.0, 0.12], [note, note - 7.0], 0.15, 0.6).hiss([0.0, 0.15], [700.0, 1700.0], 0.5, 0.2).strike(
                0.08,
                MALLET,
                note + 12.0,
                0.26,
                0.8,
            )
        }
        Sound::Refuse => {
            let note = pick([55.0, 54.0, 57.0]);
            clip.strike(0.0, WOOD, note, 0.13, 1.0).strike(0.095, WOOD, note - 2.0, 0.16, 0.75)
        }
        Sound::Tap => {
            clip.strike(0.0, WOOD, pick([78.0, 76.0, 81.0]), 0.055, 1.0).hiss([0.0, 0.015], [2400.0; 2], 0.2, 0.3)
        }
        Sound::Page => clip.rub([0.0, 0.26], [1300.0 * colour, 3800.0 * colour], [22.0, 55.0], 0.5, 1.0).hiss(
            [0.17, 0.16],
            [900.0 * colour, 400.0],
            0.15,
            0.9,
        ),
        Sound::Tie => clip.rub([0.0, 0.55], [800.0 * colour, 2000.0 * colour], [26.0, 64.0 * colour], 0.55, 1.0).rub(
            [0.0, 0.5],
            [240.0, 380.0],
            [26.0, 64.0 * colour],
            0.6,
            1.3,
        ),
        Sound::Tighten => clip
            .creak([0.12, 0.42], 430.0 * colour, [28.0, 125.0 * colour], 1.0)
            .creak([0.56, 0.17], 520.0 * colour, [95.0, 40.0], 0.7)
            .room(0.5, 0.12),
        Sound::LevelUp => {
            // A ship's bell is struck in pairs.
            let (note, gap) = (pick([81.0, 74.0, 81.0]), pick([0.27, 0.3, 0.33]));
            for (beat, gain) in [(0.0, 0.9), (1.0, 0.75), (3.2, 1.0), (4.2, 0.85)] {
                clip.strike(beat * gap, BRONZE, note, 2.6, gain).hiss([beat * gap, 0.012], [4200.0; 2], 0.2, 0.6);
            }
            clip.room(2.0, 0.25)
        }
        Sound::Medal => {
            let note = pick([86.0, 88.0, 90.0]);
            clip.glide([0.0, 0.24], [50.0, 38.0], 0.02, 1.0).strike(0.0, WOOD, 54.0, 0.18, 0.8);
            // The disc bounces, ever sooner and softer.
            for (at, gain) in [(0.0, 0.3), (0.12, 0.14), (0.2, 0.08), (0.25, 0.04)] {
                clip.strike(at, BRASS, note, 0.9, gain);
            }
            clip.room(0.9, 0.15)
        }
        Sound::Rose => {
            let notes =
                [[74.0, 78.0, 81.0, 88.0, 90.0], [74.0, 81.0, 83.0, 86.0, 90.0], [76.0, 78.0, 81.0, 86.0, 93.0]];
            arpeggio(&mut clip, &notes[variant], 0.095).glide([0.0, 1.5], [62.0; 2], 0.3, 0.4).room(2.2, 0.45)
        }
        Sound::Pull => clip.rub([0.0, 1.1], [500.0 * colour, 1800.0 * colour], [16.0, 75.0], 0.7, 0.8).creak(
            [0.45, 0.75],
            340.0 * colour,
            [18.0, 100.0],
            0.8,
        ),
        Sound::Slip => clip
            .rub([0.0, 0.42], [2600.0 * colour, 600.0], [95.0, 25.0], 0.25, 0.8)
            .glide([0.05, 0.35], [pick([81.0, 78.0, 83.0]), 62.0], 0.2, 0.14)
            .hiss([0.38, 0.13], [330.0, 150.0], 0.08, 2.6),
        Sound::PanelStart => {
            let note = pick([62.0, 64.0, 69.0]);
            clip.glide([0.0, 0.5], [note - 5.0, note], 0.2, 0.8)
                .strike(0.06, GLASS, note + 12.0, 0.7, 0.5)
                .room(0.9, 0.2)
        }
        Sound::PanelSolved => {
            let notes = [[69.0, 74.0, 78.0, 81.0], [74.0, 78.0, 81.0, 86.0], [69.0, 76.0, 81.0, 86.0]];
            arpeggio(&mut clip, &notes[variant], 0.07).room(1.6, 0.3)
        }
        Sound::PanelFailed => {
            let note = pick([66.0, 64.0, 69.0]);
            clip.strike(0.0, MALLET, note, 0.4, 0.8).strike(0.15, MALLET, note - 5.0, 0.55, 1.0).room(0.7, 0.15)
        }
        Sound::GearPlace => clip
            .strike(0.0, BRASS, pick([83.0, 81.0, 86.0]), 0.06, 0.3)
            .strike(0.04, WOOD, pick([57.0, 55.0, 59.0]), 0.12, 1.0)
            .strike(0.04, BRASS, pick([78.0, 76.0, 81.0]), 0.3, 0.4),
        Sound::GearLift => clip.hiss([0.0, 0.11], [1800.0 * colour, 4200.0], 0.7, 0.4).strike(
            0.075,
            BRASS,
            pick([86.0, 88.0, 90.0]),
            0.22,
            0.5,
        ),
        Sound::Tick => clip.strike(0.0, BRASS, pick([93.0, 88.0, 90.0]), 0.035, 0.7).strike(0.0, WOOD, 74.0, 0.04, 0.6),
        Sound::Grind => clip
            .creak([0.0, 0.42], 820.0 * colour, [55.0, 16.0], 1.0)
            .rub([0.0, 0.4], [600.0, 260.0], [48.0, 20.0], 0.2, 1.0)
            .strike(0.38, WOOD, 50.0, 0.2, 0.9)
            .strike(0.38, BRASS, 66.0, 0.25, 0.3),
        Sound::Rumble => clip
            .rub([0.0, 1.6], [70.0, 105.0 * colour], [9.0, 13.0], 0.45, 4.0)
            .rub([0.05, 1.5], [260.0 * colour, 380.0], [17.0, 23.0], 0.5, 1.2)
            .glide([1.3, 0.4], [45.0, 33.0], 0.03, 0.7)
            .strike(1.3, WOOD, 47.0, 0.3, 0.5)
            .room(1.2, 0.25),
        Sound::Footstep => clip.strike(0.0, WOOD, pick([62.0, 64.0, 59.0]), 0.05, 0.6).hiss(
            [0.0, 0.07],
            [1500.0 * colour, 800.0],
            0.12,
            0.7,
        ),
        Sound::Platform => {
            let notes = [[62.0, 66.0, 69.0], [64.0, 69.0, 71.0], [66.0, 69.0, 74.0]];
            for (step, &note) in notes[variant].iter().enumerate() {
                clip.strike(0.02 + 0.085 * step as f32, MALLET, note, 0.45, 0.4);
            }
            clip.rub([0.0, 0.4], [230.0 * colour, 340.0], [24.0, 32.0], 0.4, 1.3).room(0.9, 0.2)
        }
        Sound::Plate => clip
            .hiss([0.0, 0.12], [700.0 * colour, 280.0], 0.6, 0.8)
            .strike(0.09, WOOD, 50.0, 0.2, 1.0)
            .strike(0.11, GLASS, pick([69.0, 74.0, 66.0]), 0.9, 0.4)
            .room(1.0, 0.2),
    }
    .finish(peak);
    if sound == Sound::Undo {
        clip.samples.reverse();
    }
    clip
}

/// An effect's length in seconds and its loudest sample. What is heard often is short and quiet.
fn size(sound: Sound) -> (f32, f32) {
    match sound {
        Sound::Place => (0.16, 0.26),
        Sound::Undo => (0.16, 0.16),
        Sound::Tuck => (0.32, 0.26),
        Sound::Refuse => (0.28, 0.32),
        Sound::Tap => (0.08, 0.18),
        Sound::Page => (0.36, 0.13),
        Sound::Tie => (0.58, 0.3),
        Sound::Tighten => (0.95, 0.36),
        Sound::LevelUp => (3.6, 0.4),
        Sound::Medal => (1.2, 0.5),
        Sound::Rose => (2.6, 0.34),
        Sound::Pull => (1.35, 0.32),
        Sound::Slip => (0.6, 0.28),
        Sound::PanelStart => (0.8, 0.2),
        Sound::PanelSolved => (1.9, 0.32),
        Sound::PanelFailed => (0.75, 0.24),
        Sound::GearPlace => (0.36, 0.32),
        Sound::GearLift => (0.32, 0.18),
        Sound::Tick => (0.06, 0.12),
        Sound::Grind => (0.7, 0.32),
        Sound::Rumble => (2.2, 0.42),
        Sound::Footstep => (0.09, 0.13),
        Sound::Platform => (0.8, 0.24),
        Sound::Plate => (1.0, 0.32),
    }
}

fn arpeggio<'a>(clip: &'a mut Clip, notes: &[f32], gap: f32) -> &'a mut Clip {
    for (step, &note) in notes.iter().enumerate() {
        clip.strike(gap * step as f32, GLASS, note, 1.7, 0.6);
    }
    clip
}
