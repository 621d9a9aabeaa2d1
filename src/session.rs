//! Playing one level: moves, undo, redo and restart, written once for every kind of puzzle.

use crate::puzzle::{Puzzle, write_moves};
use std::rc::Rc;

/// One change to the list of moves: its end was replaced. Swapping the two ends undoes it.
struct Edit<M> {
    kept: usize,
    other_end: Vec<M>,
}

/// A level in play, with its whole history.
pub struct Session<P: Puzzle> {
    puzzle: Rc<P>,
    state: P::State,
    moves: Vec<P::Move>,
    done: Vec<Edit<P::Move>>,
    undone: Vec<Edit<P::Move>>,
    revision: u32,
}

impl<P: Puzzle> Session<P> {
    /// A level with `moves` already played, as far as they are legal. Each can be undone.
    pub fn new(puzzle: Rc<P>, moves: &[P::Move]) -> Self {
        let state = puzzle.start();
        let mut session = Self { puzzle, state, moves: Vec::new(), done: Vec::new(), undone: Vec::new(), revision: 0 };
        let _ = moves.iter().try_for_each(|&step| session.play(step));
        session
    }

    /// The level's rules.
    pub fn puzzle(&self) -> &Rc<P> {
        &self.puzzle
    }

    /// The state now.
    pub fn state(&self) -> &P::State {
        &self.state
    }

    /// The moves that lead to the state.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// The moves as text: at once the save, the replay and the share code.
    pub fn record(&self) -> String {
        write_moves(&self.moves)
    }

    /// A number that changes whenever the moves do.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether the level is solved now.
    pub fn solved(&self) -> bool {
        self.puzzle.solved(&self.state)
    }

    /// The score now.
    pub fn score(&self) -> u32 {
        self.puzzle.score(&self.state)
    }

    /// Plays a move. If redo would have played the same one, the rest can still be redone.
    pub fn play(&mut self, step: P::Move) -> Result<(), P::Refusal> {
        self.puzzle.play(&mut self.state, step)?;
        let kept = self.moves.len();
        if self.undone.pop().is_none_or(|next| next.kept != kept || next.other_end != [step]) {
            self.undone.clear();
        }
        self.done.push(Edit { kept, other_end: Vec::new() });
        self.moves.push(step);
        self.revision += 1;
        Ok(())
    }

    /// Takes the last move back, whatever was done last. Redo or undo brings it back.
    pub fn retract(&mut self) {
        let Some(kept) = self.moves.len().checked_sub(1) else { return };
        if self.done.last().is_some_and(|last| last.kept == kept && last.other_end.is_empty()) {
            self.undo();
        } else {
            self.rewrite(kept, &[]);
        }
    }

    /// Keeps the first `kept` moves and follows them with as many of `end` as are legal, in one step that can be undone.
    /// `rewrite(0, &[])` restarts.
    pub fn rewrite(&mut self, kept: usize, end: &[P::Move]) {
        let kept = kept.min(self.moves.len());
        if self.moves[kept..] != *end {
            let edit = self.apply(Edit { kept, other_end: end.to_vec() });
            self.done.push(edit);
            self.undone.clear();
        }
    }

    /// Whether there is anything to undo.
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// Whether there is anything to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Undoes the last move, restart or rewrite.
    pub fn undo(&mut self) {
        if let Some(edit) = self.done.pop() {
            let edit = self.apply(edit);
            self.undone.push(edit);
        }
    }

    /// Does again what was last undone.
    pub fn redo(&mut self) {
        if let Some(edit) = self.undone.pop() {
            let edit = self.apply(edit);
            self.done.push(edit);
        }
    }

    /// Returns the edit that leads back. Replaying is cheap, and keeps the history's size linear.
    fn apply(&mut self, edit: Edit<P::Move>) -> Edit<P::Move> {
        let other_end = self.moves.split_off(edit.kept);
        self.moves.extend(edit.other_end);
        let (state, refused) = self.puzzle.replay(&self.moves);
        self.moves.truncate(refused.map_or(usize::MAX, |(index, _)| index));
        self.state = state;
        self.revision += 1;
        Edit { kept: edit.kept, other_end }
    }
}
