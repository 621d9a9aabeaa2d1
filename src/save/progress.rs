//! A save, checked against the levels of this build.

use super::{Record, Save, Settings, VERSION};
use crate::{rope::Rope, voyage::Voyage};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Where each id stands in one of the save's lists.
#[derive(Clone, Default)]
struct Places(FxHashMap<String, usize>);

impl Places {
    fn moves<'a>(&self, records: &'a [Record], id: &str) -> Option<&'a str> {
        Some(&records[*self.0.get(id)?].moves)
    }

    /// Gives a new id the next place, and returns whether it is new.
    fn add(&mut self, id: &str) -> bool {
        !self.0.contains_key(id) && self.0.insert(id.into(), self.0.len()).is_none()
    }

    fn set(&mut self, records: &mut Vec<Record>, id: &str, moves: String) {
        if self.add(id) {
            records.push(Record { id: id.into(), moves });
        } else {
            records[self.0[id]].moves = moves;
        }
    }
}

/// Drops the records that are among `known`, or repeated.
pub(super) fn keep_new(records: &mut Vec<Record>, known: &[Record]) {
    let mut met = Places::default();
    let mut is_new = |Record { id, moves }: &Record| met.add(&format!("{} {id}{moves}", id.len()));
    known.iter().for_each(|record| _ = is_new(record));
    records.retain(is_new);
}

/// The player's progress.
#[derive(Clone)]
pub struct Progress {
    pub(super) voyage: Rc<Voyage>,
    pub(super) save: Save,
    /// Whether there is anything new to write.
    pub(super) changed: bool,
    /// The best score of each level.
    scores: Vec<Option<u32>>,
    in_hand: Places,
    ropes: Places,
    seen: Places,
}

impl Progress {
    /// A new player's progress.
    pub fn new(voyage: Rc<Voyage>) -> Self {
        let (scores, save) = (vec![None; voyage.levels.len()], Save { version: VERSION, ..Save::default() });
        let (in_hand, ropes, seen) = Default::default();
        Self { voyage, save, changed: true, scores, in_hand, ropes, seen }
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
        let (id, best) = (&voyage.levels[level].id, &mut self.edit().best);
        best.retain(|record| record.id != *id);
        best.push(Record { id: id.clone(), moves: moves.into() });
        Some(score)
    }

    /// The moves left on the board with this id.
    pub fn in_hand(&self, id: &str) -> &str {
        self.in_hand.moves(&self.save.in_hand, id).unwrap_or_default()
    }

    /// Remembers the moves on a board.
    pub fn set_in_hand(&mut self, id: &str, moves: &str) {
        if self.in_hand(id) != moves {
            self.in_hand.set(&mut self.save.in_hand, id, moves.into());
            self.touch();
        }
    }

    /// The moves of the rope kept under `name`; empty if there is none.
    pub fn rope_moves(&self, name: &str) -> &str {
        self.ropes.moves(&self.save.ropes, name).unwrap_or_default()
    }

    /// The rope kept under a name of its own, such as a knot type.
    pub fn rope(&self, name: &str) -> Option<Rope> {
        self.ropes.moves(&self.save.ropes, name)?.parse().ok()
    }

    /// Keeps `rope` under `name` if it is the first or the smallest there. Returns whether it is.
    pub fn offer_rope(&mut self, name: &str, rope: &Rope) -> bool {
        let smaller = self.rope(name).is_none_or(|kept| rope.size() < kept.size());
        if smaller {
            self.ropes.set(&mut self.save.ropes, name, rope.to_string());
            self.touch();
        }
        smaller
    }

    /// Whether something that happens only once has happened.
    pub fn has_seen(&self, event: &str) -> bool {
        self.seen.0.contains_key(event)
    }

    /// Notes that it has, and returns whether this is the first time.
    pub fn see(&mut self, event: &str) -> bool {
        let first = self.seen.add(event);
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
        let mut merged = self.clone();
        let gained = merged.merge(Save::read(text)?);
        if !merged.save.fits(&merged.export()) {
            return Err("together with your progress it is larger than a save can be".into());
        }
        *self = merged;
        Ok(gained)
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
    pub(super) fn merge(&mut self, mut other: Save) -> usize {
        let mut gained = 0;
        keep_new(&mut other.best, &self.save.best);
        for record in other.best {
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
            if self.in_hand.add(&record.id) {
                self.edit().in_hand.push(record);
            }
        }
        for event in other.seen {
            self.see(&event);
        }
        gained
    }
}
