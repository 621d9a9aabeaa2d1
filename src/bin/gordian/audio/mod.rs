//! The one audio manager. It chooses what to play; quad-snd and `web/sound.js` play it. See `docs/sound.md`.

#[cfg(target_arch = "wasm32")]
mod speaker;

/// Natively there is no sound, so that tests need no sound library.
#[cfg(not(target_arch = "wasm32"))]
mod speaker {
    pub fn open() {}
    pub fn play(_clip: usize, _cents: i32) {}
    pub fn set_volumes(_music: f32, _effects: f32) {}
    pub fn reverse_music() {}
}

pub use gordian::sound::Sound;

use gordian::sound::VARIANTS;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub struct Audio {
    dice: Xoshiro256PlusPlus,
    /// The take of each effect that was heard last.
    takes: [usize; Sound::ALL.len()],
    /// Which effects have sounded since the last frame.
    sounded: [bool; Sound::ALL.len()],
    volumes: Option<(f32, f32)>,
}

impl Default for Audio {
    fn default() -> Self {
        speaker::open();
        let dice = Xoshiro256PlusPlus::seed_from_u64(crate::bridge::now().to_bits());
        Self { dice, takes: [0; _], sounded: [false; _], volumes: None }
    }
}

impl Audio {
    /// Plays an effect, unless it has already sounded in this frame.
    pub fn play(&mut self, sound: Sound) {
        if std::mem::replace(&mut self.sounded[sound as usize], true) {
            return;
        }
        let take = &mut self.takes[sound as usize];
        *take = (*take + 1 + self.dice.next_u32() as usize % (VARIANTS - 1)) % VARIANTS;
        let spread = spread(sound);
        let cents = (self.dice.next_u32() % (2 * spread + 1)) as i32 - spread as i32;
        speaker::play(sound.clip(*take), cents);
    }

    /// Plays the undo blip, and turns the music backwards for a moment.
    pub fn undo(&mut self) {
        self.play(Sound::Undo);
        speaker::reverse_music();
    }

    /// Sets the volumes, each from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        if self.volumes.replace((music, effects)) != self.volumes {
            // The ear hears ratios, so a slider that feels even must be a curve.
            speaker::set_volumes(music * music.sqrt(), effects * effects.sqrt());
        }
    }

    /// Marks the start of a frame.
    pub fn tick(&mut self) {
        self.sounded = [false; _];
    }
}

/// How far an effect's pitch may shift, in cents. One that carries a note must stay in the music's key.
fn spread(sound: Sound) -> u32 {
    use Sound::*;
    match sound {
        Tap | Page | Tie | Tighten | Pull | Slip | Tick | Grind | Rumble | Footstep | GearPlace | GearLift => 150,
        _ => 20,
    }
}
