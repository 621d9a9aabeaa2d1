//! The one interface that every kind of puzzle has.

use crate::entry::words;
use std::{any::Any, fmt::Display, rc::Rc, str::FromStr};

/// The most moves that are read from one text, in any kind of puzzle.
pub const MAX_RECORD_MOVES: usize = 20_000;

/// A refusal with a permanent name, such as `must-cross`.
pub trait Named {
    /// The name, in lower case with hyphens.
    fn name(&self) -> &'static str;
}

/// What a stuck player should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint<M> {
    /// Play this move.
    Play(M),
    /// Take this many moves back.
    TakeBack(usize),
    /// There is nothing to suggest.
    Nothing,
}

impl<M: Copy + PartialEq> Hint<M> {
    /// The hint that leads a player who has `played` some moves along a `plan` for the whole level.
    pub fn along(plan: &[M], played: &[M]) -> Self {
        let shared = in_common(plan, played);
        match played.len() - shared {
            0 => plan.get(shared).map_or(Self::Nothing, |&step| Self::Play(step)),
            astray => Self::TakeBack(astray),
        }
    }
}

/// How many moves two lists share before they part.
pub fn in_common<M: PartialEq>(one: &[M], other: &[M]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

/// A search for a hint. Each call does a slice of well under a millisecond, until one gives the answer.
pub type HintSearch<M> = Box<dyn FnMut() -> Option<Hint<M>>>;

/// The rules of one level.
pub trait Puzzle: 'static {
    /// Everything that moves change.
    type State: Clone;
    /// One short token, without spaces or commas. It is read in lower case.
    type Move: Copy + PartialEq + Display + FromStr<Err = String>;
    /// Why a move cannot be played.
    type Refusal: Copy + Named;

    /// The state before any move.
    fn start(&self) -> Self::State;
    /// Plays a move. A refused move leaves the state as it was.
    fn play(&self, state: &mut Self::State, step: Self::Move) -> Result<(), Self::Refusal>;
    /// Every move that [`Self::play`] accepts.
    fn legal(&self, state: &Self::State) -> Vec<Self::Move>;
    /// Whether the level is solved.
    fn solved(&self, state: &Self::State) -> bool;
    /// The score; lower is better.
    fn score(&self, state: &Self::State) -> u32;
    /// Starts looking for a hint from `state`, which `moves` led to.
    fn hint(self: Rc<Self>, state: &Self::State, moves: &[Self::Move]) -> HintSearch<Self::Move>;

    /// The state after `moves`, stopping at the first refused one, whose index and refusal come too.
    fn replay(&self, moves: &[Self::Move]) -> (Self::State, Option<(usize, Self::Refusal)>) {
        let mut state = self.start();
        let refused =
            moves.iter().enumerate().find_map(|(index, &step)| Some((index, self.play(&mut state, step).err()?)));
        (state, refused)
    }
}

/// What came of a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The index and name of the first refused move. Play stopped before it.
    pub refused: Option<(usize, &'static str)>,
    /// Whether every move was legal and the level is solved.
    pub solved: bool,
    /// The score where play stopped.
    pub score: u32,
}

/// A puzzle of any kind, played by text.
pub trait Rules: Any {
    /// Replays `moves`, or says which cannot be read.
    fn judge(&self, moves: &str) -> Result<Verdict, String>;
}

impl<P: Puzzle> Rules for P {
    fn judge(&self, moves: &str) -> Result<Verdict, String> {
        let (state, refused) = self.replay(&read_moves(moves)?);
        Ok(Verdict {
            refused: refused.map(|(index, refusal)| (index, refusal.name())),
            solved: refused.is_none() && self.solved(&state),
            score: self.score(&state),
        })
    }
}

/// Reads moves parted by spaces or commas, in either letter case.
pub fn read_moves<M: FromStr<Err = String>>(text: &str) -> Result<Vec<M>, String> {
    let mut moves = Vec::new();
    for word in words(text) {
        if moves.len() == MAX_RECORD_MOVES {
            return Err(format!("there are more than {MAX_RECORD_MOVES} moves"));
        }
        moves.push(word.to_ascii_lowercase().parse()?);
    }
    Ok(moves)
}

/// Writes moves parted by spaces.
pub fn write_moves<M: Display>(moves: &[M]) -> String {
    use std::fmt::Write;
    let mut text = String::new();
    for step in moves {
        // Writing to a string cannot fail.
        let _ = write!(text, "{step} ");
    }
    text.pop();
    text
}

/// Says that the move at `index` is refused.
pub fn refused(index: usize, name: &str) -> String {
    format!("move {} is refused: {name}", index + 1)
}
