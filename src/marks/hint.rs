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
    /// The size of the panel's known solution, or 0.
    gold: u32,
    /// The largest size worth suggesting.
    limit: u32,
    /// The next move of the smallest solution found so far.
    best: Option<Move>,
    search: Search,
}

impl Adviser {
    pub(super) fn new(panel: Rc<Panel>, state: &Option<Rope>, moves: &[Move]) -> Self {
        let gold = panel.score(&panel.replay(&panel.known).0);
        // Somebody who has solved the panel asks how to do better.
        let limit = if panel.solved(state) { panel.score(state) - 1 } else { panel.coil };
        let search = Search::new(&panel, state.clone(), limit);
        Self { panel, moves: moves.to_vec(), kept: moves.len(), gold, limit, best: None, search }
    }

    /// Does one slice of the work.
    pub(super) fn think(&mut self) -> Option<Hint<Move>> {
        if self.limit < self.gold {
            return Some(self.answer());
        }
        if let Some([next, ..]) = self.panel.known.strip_prefix(&self.moves[..self.kept]) {
            self.best = Some(*next);
            return Some(self.answer());
        }
        match self.search.advance(SLICE) {
            Progress::Paused => {}
            Progress::Found => {
                self.best = self.panel.record(self.search.rope()).get(self.kept).copied();
                if self.kept < self.moves.len() {
                    return Some(Hint::TakeBack(self.moves.len() - self.kept));
                }
                self.limit = self.search.rope().size() - 1;
                self.search.tighten(self.limit);
            }
            Progress::Exhausted if self.best.is_some() || self.kept == 0 => return Some(self.answer()),
            Progress::Exhausted => {
                self.kept -= 1;
                self.search = Search::new(&self.panel, self.panel.replay(&self.moves[..self.kept]).0, self.limit);
                if let Move::Lay(hour) = self.moves[self.kept] {
                    self.search.skip_first(hour);
                }
            }
        }
        None
    }

    fn answer(&self) -> Hint<Move> {
        match (self.best, self.moves.len() - self.kept) {
            (None, _) => Hint::Nothing,
            (Some(step), 0) => Hint::Play(step),
            (Some(_), extra) => Hint::TakeBack(extra),
        }
    }
}
