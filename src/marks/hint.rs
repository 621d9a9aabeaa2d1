//! Hints that go on from the player's own rope wherever it can still be finished.

use super::{Move, Panel, Progress, Search};
use crate::puzzle::{Hint, Puzzle};
use crate::rope::Rope;
use std::rc::Rc;

/// Ropes tried in one slice.
const SLICE: u64 = 400;

/// Finds the smallest way to finish a rope or, failing that, how little of it must be taken back.
pub(super) struct Adviser {
    panel: Rc<Panel>,
    moves: Vec<Move>,
    /// How many of the moves the present search keeps.
    kept: usize,
    /// The size that the present search allows.
    size: u32,
    /// The largest size worth suggesting; 0 when gold is already won.
    limit: u32,
    search: Option<Search>,
}

impl Adviser {
    pub(super) fn new(panel: Rc<Panel>, state: &Option<Rope>, moves: &[Move]) -> Self {
        let (size, gold) = (panel.score(state), panel.score(&panel.replay(&panel.known).0));
        // Somebody who has solved the panel asks how to do better.
        let limit = if panel.solved(state) { size - 1 } else { panel.coil };
        let limit = if limit < gold { 0 } else { limit };
        Self { moves: moves.to_vec(), kept: moves.len(), size: size.max(gold).min(limit), limit, search: None, panel }
    }

    /// Does one slice of the work.
    pub(super) fn think(&mut self) -> Option<Hint<Move>> {
        let (kept, panel) = (&self.moves[..self.kept], &self.panel);
        if self.limit == 0 {
            return Some(Hint::Nothing);
        }
        if panel.known.starts_with(kept) && panel.known.len() > kept.len() {
            return Some(self.towards(&panel.known));
        }
        let search = self.search.get_or_insert_with(|| Search::new(panel, panel.replay(kept).0, self.size));
        match search.advance(SLICE) {
            Progress::Found => {
                let solution = panel.record(search.rope());
                return Some(self.towards(&solution));
            }
            Progress::Paused => return None,
            Progress::Exhausted if self.size < self.limit => self.size += 1,
            Progress::Exhausted if self.kept > 0 => self.kept -= 1,
            Progress::Exhausted => return Some(Hint::Nothing),
        }
        self.search = None;
        None
    }

    fn towards(&self, solution: &[Move]) -> Hint<Move> {
        match self.moves.len() - self.kept {
            0 => solution.get(self.kept).map_or(Hint::Nothing, |&step| Hint::Play(step)),
            extra => Hint::TakeBack(extra),
        }
    }
}
