//! Laying rope on a panel.

use super::{Panel, hint::Adviser};
use crate::board::Hour;
use crate::entry::quote;
use crate::puzzle::{HintSearch, Named, Puzzle};
use crate::rope::{self, Rope};
use std::{fmt, rc::Rc, str::FromStr};

/// A move on a panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Begins the rope at this index into [`Panel::starts`]. Written from `s1`.
    Start(usize),
    /// Lays rope. Written as the hour.
    Lay(Hour),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(index) => write!(f, "s{}", index + 1),
            Self::Lay(hour) => hour.fmt(f),
        }
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let step = match text.strip_prefix('s') {
            Some(number) => number.parse().ok().and_then(|number: usize| number.checked_sub(1)).map(Self::Start),
            None => text.parse().ok().map(Self::Lay),
        };
        step.ok_or_else(|| format!("{} is not a move: write a start such as s1, or an hour from 1 to 12", quote(text)))
    }
}

/// Why a move cannot be played on a panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The rope has not been begun.
    NotStarted,
    /// The rope has been begun already.
    Started,
    /// The panel has fewer starts.
    NoSuchStart,
    /// The target is no cell of the panel.
    OffPanel,
    /// The target is closed to the rope.
    Closed,
    /// The rope's own rules refuse it.
    Rope(rope::Refusal),
    /// The target is a new cell, and the coil has run out.
    CoilSpent,
}

impl Named for Refusal {
    fn name(&self) -> &'static str {
        match self {
            Self::NotStarted => "not-started",
            Self::Started => "already-started",
            Self::NoSuchStart => "no-such-start",
            Self::OffPanel => "off-panel",
            Self::Closed => "closed-cell",
            Self::Rope(refusal) => refusal.name(),
            Self::CoilSpent => "coil-spent",
        }
    }
}

impl Panel {
    /// Why `hour` cannot be laid next, if it cannot.
    pub fn probe(&self, rope: &Rope, hour: Hour) -> Result<(), Refusal> {
        let target = rope.head() + hour.offset();
        if !self.open.has(target) {
            return Err(if self.cells.has(target) { Refusal::Closed } else { Refusal::OffPanel });
        }
        rope.probe(hour).map_err(Refusal::Rope)?;
        if rope.size() >= self.coil && rope.strands(target) == 0 { Err(Refusal::CoilSpent) } else { Ok(()) }
    }

    /// The moves that lay `rope`, which begins at a start.
    pub fn record(&self, rope: &Rope) -> Vec<Move> {
        let start = self.starts.iter().position(|&start| start == rope.anchor()).map(Move::Start);
        start.into_iter().chain(rope.moves().iter().copied().map(Move::Lay)).collect()
    }
}

impl Puzzle for Panel {
    /// No rope until a start is pressed.
    type State = Option<Rope>;
    type Move = Move;
    type Refusal = Refusal;

    fn start(&self) -> Option<Rope> {
        None
    }

    fn play(&self, state: &mut Option<Rope>, step: Move) -> Result<(), Refusal> {
        match (step, state.as_mut()) {
            (Move::Start(_), Some(_)) => Err(Refusal::Started),
            (Move::Start(index), None) => {
                *state = Some(Rope::at(*self.starts.get(index).ok_or(Refusal::NoSuchStart)?));
                Ok(())
            }
            (Move::Lay(_), None) => Err(Refusal::NotStarted),
            (Move::Lay(hour), Some(rope)) => {
                self.probe(rope, hour)?;
                rope.push(hour).map_err(Refusal::Rope)
            }
        }
    }

    fn legal(&self, state: &Option<Rope>) -> Vec<Move> {
        match state {
            None => (0..self.starts.len()).map(Move::Start).collect(),
            Some(rope) => Hour::all().filter(|&hour| self.probe(rope, hour).is_ok()).map(Move::Lay).collect(),
        }
    }

    fn solved(&self, state: &Option<Rope>) -> bool {
        state.as_ref().is_some_and(|rope| self.accepts(rope))
    }

    fn score(&self, state: &Option<Rope>) -> u32 {
        state.as_ref().map_or(0, Rope::size)
    }

    fn hint(self: Rc<Self>, state: &Option<Rope>, moves: &[Move]) -> HintSearch<Move> {
        let mut adviser = Adviser::new(self, state, moves);
        Box::new(move || adviser.think())
    }
}
