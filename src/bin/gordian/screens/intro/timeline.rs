//! Reads the story's timeline, and says where each actor is at any time.

use crate::audio::Sound;
use crate::paint::engraving;
use crate::ui::ease;
use gordian::entry::{self, Fault, quote};

/// The file's path and text.
pub const FILE: (&str, &str) = ("assets/intro.txt", include_str!("../../../../../assets/intro.txt"));
/// The same for the closing scene.
pub const ENDING: (&str, &str) = ("assets/ending.txt", include_str!("../../../../../assets/ending.txt"));

/// What an actor looks like.
#[derive(PartialEq)]
pub enum Role {
    Night,
    Waves,
    Knot,
    Blade,
    Sailor,
    Flash,
    Picture(String),
    Caption(String),
}

/// Seconds, x, y, size, turn in radians, and amount. Size and amount are 1 when whole.
pub type Key = [f32; 6];

pub struct Actor {
    pub role: Role,
    pub sound: Option<Sound>,
    /// In order of time; never empty.
    pub keys: Vec<Key>,
}

impl Actor {
    pub fn entrance(&self) -> f32 {
        self.keys[0][0]
    }

    pub fn exit(&self) -> f32 {
        self.keys[self.keys.len() - 1][0]
    }

    /// Its pose, if it is on stage.
    pub fn at(&self, time: f32) -> Option<Key> {
        let pair = self.keys.windows(2).find(|pair| (pair[0][0]..=pair[1][0]).contains(&time))?;
        let share = (time - pair[0][0]) / (pair[1][0] - pair[0][0]);
        let share = if self.role == Role::Waves { share } else { ease(share) };
        Some(std::array::from_fn(|part| pair[0][part] + (pair[1][part] - pair[0][part]) * share))
    }
}

/// Reads the actors, the furthest first.
pub fn read((path, text): (&str, &str)) -> Result<Vec<Actor>, Fault> {
    let mut actors = Vec::new();
    for entry in &entry::read(path, text)?[1..] {
        let role = match entry.text("say") {
            Some(words) => Role::Caption(words),
            None => match entry.need("show")?.value {
                "night" => Role::Night,
                "waves" => Role::Waves,
                "knot" => Role::Knot,
                "blade" => Role::Blade,
                "sailor" => Role::Sailor,
                "flash" => Role::Flash,
                name if engraving::exists(name) => Role::Picture(name.into()),
                name => return Err(entry.need("show")?.fault(format!("there is no picture called {}", quote(name)))),
            },
        };
        let sound = match entry.text("sound").as_deref() {
            None => None,
            Some("page") => Some(Sound::Page),
            Some("tie") => Some(Sound::Pull),
            Some("slip") => Some(Sound::Slip),
            Some("rose") => Some(Sound::Rose),
            Some("bells") => Some(Sound::LevelUp),
            Some(name) => return Err(entry.need("sound")?.fault(format!("there is no sound called {}", quote(name)))),
        };
        let mut keys: Vec<Key> = Vec::new();
        for (origin, line) in &entry.need("keys")?.block {
            let numbers: Option<Vec<i32>> = entry::words(line).map(|word| word.parse().ok()).collect();
            let numbers = numbers
                .filter(|numbers| numbers.len() == 6)
                .ok_or_else(|| origin.fault("a key is six whole numbers"))?;
            let key: Key = std::array::from_fn(|part| {
                numbers[part] as f32 * [0.001, 1.0, 1.0, 0.01, 1f32.to_radians(), 0.01][part]
            });
            if keys.last().is_some_and(|last| last[0] >= key[0]) {
                return Err(origin.fault("a key must be later than the one before it"));
            }
            keys.push(key);
        }
        if keys.len() < 2 {
            return Err(entry.fault("an actor needs two keys"));
        }
        entry.finish()?;
        actors.push(Actor { role, sound, keys });
    }
    Ok(actors)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_story_has_no_fault_and_lasts_at_most_twenty_seconds() {
        for file in [FILE, ENDING] {
            let length = read(file).unwrap().iter().map(Actor::exit).fold(0.0, f32::max);
            assert!((10.0..=20.0).contains(&length), "{length}");
        }
    }

    #[test]
    fn an_actor_eases_between_its_keys_and_is_off_stage_outside_them() {
        let actors = read(("story", "[a]\nshow: ship\nkeys:\n  1000 0 0 100 0 0\n  3000 80 0 100 0 0")).unwrap();
        let x = |time| actors[0].at(time).map(|key| key[1].round());
        assert_eq!([0.9, 1.5, 2.0, 3.1].map(x), [None, Some(12.0), Some(40.0), None]);
    }

    #[test]
    fn a_fault_names_its_line_and_cause() {
        for (text, fault) in [
            ("show: kraken", "story:2: there is no picture called 'kraken'"),
            ("show: ship\nkeys:\n  0 1 2", "story:4: a key is six whole numbers"),
            ("show: ship\nkeys:\n  5 0 0 0 0 0\n  5 0 0 0 0 0", "story:5: a key must be later than the one before it"),
        ] {
            assert_eq!(read(("story", &format!("[a]\n{text}"))).err().unwrap().to_string(), fault);
        }
    }
}
