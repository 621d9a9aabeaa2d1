//! A save, checked against the levels of this build.

use super::{Record, Save, Settings, VERSION};
use crate::{rope::Rope, voyage::Voyage};
use std::rc::Rc;

/// The player's progress.
pub struct Progress {
    pub(super) voyage: Rc<Voyage>,
    pub(super) save: Save,
    /// Whether there is anything new to write.
    pub(super) changed: bool,
    /// The best score of each level.
    scores: Vec<Option<u32>>,
}

fn moves_of<'a>(records: &'a [Record], id: &str) -> &'a str {
    records.iter().find(|record| record.id == id).map_or("", |record| &record.moves)
}

fn replace(records: &mut Vec<Record>, id: &str, moves: &str) {
    records.retain(|record| record.id != id);
    records.push(Record { id: id.into(), moves: moves.into() });
}

impl Progress {
    /// A new player's progress.
    pub fn new(voyage: Rc<Voyage>) -> Self {
        let scores = vec![None; voyage.levels.len()];
        Self { voyage, save: Save { version: VERSION, ..Save::default() }, changed: true, scores }
    }

    /// Asks for the progress to be compared with storage, and written again.
    pub fn touch(&mut self) {
        self.changed = true;
    }

    fn edit(&mut self) -> &mut Save {
        self.touch();
        &mut self.save
    }

    /// The best score of the level with this index.
    pub fn best(&self, level: usize) -> Option<u32> {
        self.scores[level]
    }

    /// The moves of [`Self::best`].
    pub fn best_moves(&self, level: usize) -> &str {
        // A record that does not replay may stand before it, but a good one is always added last.
        let found = self.save.best.iter().rfind(|record| record.id == self.voyage.levels[level].id);
        found.filter(|_| self.scores[level].is_some()).map_or("", |record| &record.moves)
    }

    /// Keeps `moves` if they solve the level better than before, and then returns their score.
    pub fn offer(&mut self, level: usize, moves: &str) -> Option<u32> {
        let voyage = self.voyage.clone();
        let score =
            voyage.levels[level].score_of(moves).filter(|&score| self.scores[level].is_none_or(|best| score < best))?;
        self.scores[level] = Some(score);
        replace(&mut self.edit().best, &voyage.levels[level].id, moves);
        Some(score)
    }

    /// The moves left on the board with this id.
    pub fn in_hand(&self, id: &str) -> &str {
        moves_of(&self.save.in_hand, id)
    }

    /// Remembers the moves on a board.
    pub fn set_in_hand(&mut self, id: &str, moves: &str) {
        if self.in_hand(id) != moves {
            replace(&mut self.edit().in_hand, id, moves);
        }
    }

    /// Ropes kept under a name of their own, such as a knot type.
    pub fn ropes(&self) -> &[Record] {
        &self.save.ropes
    }

    /// The moves of the rope kept under `name`; empty if there is none.
    pub fn rope_moves(&self, name: &str) -> &str {
        moves_of(&self.save.ropes, name)
    }

    /// The rope kept under `name`.
    pub fn rope(&self, name: &str) -> Option<Rope> {
        self.save.ropes.iter().find(|record| record.id == name)?.moves.parse().ok()
    }

    /// Keeps `rope` under `name` if it is the first or the smallest there. Returns whether it is.
    pub fn offer_rope(&mut self, name: &str, rope: &Rope) -> bool {
        let smaller = self.rope(name).is_none_or(|kept| rope.size() < kept.size());
        if smaller {
            replace(&mut self.edit().ropes, name, &rope.to_string());
        }
        smaller
    }

    /// Whether something that happens only once has happened.
    pub fn has_seen(&self, event: &str) -> bool {
        self.save.seen.iter().any(|seen| seen == event)
    }

    /// Notes that it has, and returns whether this is the first time.
    pub fn see(&mut self, event: &str) -> bool {
        let first = !self.has_seen(event);
        if first {
            self.edit().seen.push(event.into());
        }
        first
    }

    /// The id of the level last played; empty for the Harbour's board.
    pub fn place(&self) -> &str {
        &self.save.place
    }

    /// Remembers where the player is.
    pub fn set_place(&mut self, id: &str) {
        self.edit().place = id.into();
    }

    /// The indices of the pinned frames.
    pub fn pins(&self) -> Vec<usize> {
        self.save.pins.iter().filter_map(|id| self.voyage.index(id).ok()).collect()
    }

    /// Pins these frames.
    pub fn set_pins(&mut self, levels: &[usize]) {
        self.edit().pins = levels.iter().map(|&level| self.voyage.levels[level].id.clone()).collect();
    }

    /// The player's settings.
    pub fn settings(&self) -> &Settings {
        &self.save.settings
    }

    /// The settings, to change.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.edit().settings
    }

    /// All progress as text.
    pub fn export(&self) -> String {
        self.save.write()
    }

    /// Merges exported text, and returns how many records it added or bettered. Nothing is ever lowered.
    pub fn import(&mut self, text: &str) -> Result<usize, String> {
        Save::read(text).map(|save| self.merge(save))
    }

    /// Forgets everything but the settings.
    pub fn erase(&mut self) {
        let old = std::mem::replace(self, Self::new(self.voyage.clone())).save;
        (self.save.erased, self.save.settings) = (old.erased.saturating_add(1), old.settings);
    }

    /// Takes up a save that is later than this one but never reached storage, keeping the better of each record.
    pub fn resume(&mut self, later: Save) {
        let earlier = std::mem::take(&mut self.save);
        let erased = later.erased > earlier.erased;
        self.adopt(later);
        if !erased {
            self.merge(earlier);
        }
    }

    /// Becomes `save`, with each of its records checked.
    pub(super) fn adopt(&mut self, save: Save) {
        *self = Self::new(self.voyage.clone());
        (self.save.erased, self.save.settings) = (save.erased, save.settings.clone());
        (self.save.place, self.save.pins) = (save.place.clone(), save.pins.clone());
        self.merge(save);
    }

    /// Keeps the better of each record. One that this build cannot replay counts for nothing, but is kept until it is beaten.
    pub(super) fn merge(&mut self, other: Save) -> usize {
        let mut gained = 0;
        for record in other.best {
            if self.save.best.contains(&record) {
                continue;
            }
            match self.voyage.index(&record.id).ok() {
                Some(level) if self.offer(level, &record.moves).is_some() => gained += 1,
                Some(level) if self.scores[level].is_some() => {}
                _ => self.edit().best.push(record),
            }
        }
        for record in other.ropes {
            gained += usize::from(record.moves.parse().is_ok_and(|rope| self.offer_rope(&record.id, &rope)));
        }
        for record in other.in_hand {
            if !self.save.in_hand.iter().any(|own| own.id == record.id) {
                self.edit().in_hand.push(record);
            }
        }
        for event in other.seen {
            self.see(&event);
        }
        gained
    }
}
