//! The Gordian knot: a rope that is already laid, to be led on until it is no knot.

use crate::board::Hour;
use crate::challenge::Term;
use crate::entry::{Entry, Fault};
use crate::knot::naming::{Candidate, KnotType};
use crate::knot::{Code, Signs};
use crate::puzzle::{Hint, HintSearch, read_moves};
use crate::rope::{Rope, RopePuzzle};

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

impl RopePuzzle for Tangle {
    fn given(&self) -> Rope {
        self.rope.clone()
    }

    fn accepts(&self, code: &Code, signs: &Signs) -> bool {
        Term::Is(Candidate { knot: KnotType::UNKNOT, hands: Vec::new() }).is_met(code, signs)
    }

    fn measure(&self, rope: &Rope) -> u32 {
        (rope.moves().len() - self.rope.moves().len()) as u32
    }

    fn advise(&self, rope: &Rope) -> HintSearch<Hour> {
        let hint = Hint::along(&self.solution, &rope.moves()[self.rope.moves().len()..]);
        Box::new(move || Some(hint))
    }
}
