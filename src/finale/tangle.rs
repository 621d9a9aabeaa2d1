//! The Gordian knot: a rope that is already laid, to be led on until it is no knot.

use crate::board::Hour;
use crate::challenge::Term;
use crate::entry::{Entry, Fault};
use crate::knot::naming::{Candidate, KnotType};
use crate::puzzle::{Hint, HintSearch, Puzzle, read_moves};
use crate::rope::{Refusal, Rope};
use std::rc::Rc;

/// A rope that cannot be taken back. The score is the number of moves added to it.
#[derive(Clone, Debug)]
pub struct Tangle {
    /// The rope as the player finds it.
    pub rope: Rope,
    /// The moves that hints lead along.
    solution: Vec<Hour>,
}

impl Tangle {
    /// Reads the field `tangle`.
    pub fn read(entry: &Entry) -> Result<Self, Fault> {
        let solution = entry.need("solution")?;
        let solution = read_moves(&solution.text()).map_err(|cause| solution.fault(cause))?;
        Ok(Self { rope: entry.need("tangle")?.parse()?, solution })
    }
}

impl Puzzle for Tangle {
    type State = Rope;
    type Move = Hour;
    type Refusal = Refusal;

    fn start(&self) -> Rope {
        self.rope.clone()
    }

    fn play(&self, rope: &mut Rope, hour: Hour) -> Result<(), Refusal> {
        rope.push(hour)
    }

    fn legal(&self, rope: &Rope) -> Vec<Hour> {
        rope.legal().collect()
    }

    fn solved(&self, rope: &Rope) -> bool {
        let (code, signs) = rope.diagram();
        rope.is_resting() && Term::Is(Candidate { knot: KnotType::UNKNOT, hands: Vec::new() }).is_met(&code, &signs)
    }

    fn score(&self, rope: &Rope) -> u32 {
        (rope.moves().len() - self.rope.moves().len()) as u32
    }

    fn hint(self: Rc<Self>, _: &Rope, moves: &[Hour]) -> HintSearch<Hour> {
        let shared = self.solution.iter().zip(moves).take_while(|(one, other)| one == other).count();
        let hint = match moves.len() - shared {
            0 => self.solution.get(shared).map_or(Hint::Nothing, |&hour| Hint::Play(hour)),
            astray => Hint::TakeBack(astray),
        };
        Box::new(move || Some(hint))
    }
}
