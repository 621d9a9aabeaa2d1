//! The knot type of a rope: close it, simplify it, and look its invariants up. See `docs/topology.md`.
//!
//! ```
//! use gordian::{knot::naming::Name, rope::Rope};
//!
//! let (code, signs) = "12 12 2 4 6 8 9 2 2 1".parse::<Rope>()?.diagram();
//! assert_eq!(Name::of(&code, &signs).to_string(), "right-handed trefoil, 3₁");
//! # Ok::<(), String>(())
//! ```

mod diagram;
mod jones;
mod matrices;
pub mod moves;
mod name;
mod simplify;
mod table;

pub use diagram::{Diagram, Pass};
pub use jones::Jones;
pub use name::{Candidate, Hand, Name};
pub use table::{KnotType, MOST_CROSSINGS};

use super::{Code, Signs};
use jones::StateSum;
use simplify::Simplifier;
use table::Invariants;

/// The work of one [`Naming::advance`]. A unit is a few machine instructions.
pub const SLICE_WORK: usize = 300_000;
/// The work after which a rope is too tangled to name.
pub const WORK_LIMIT: usize = 120 * SLICE_WORK;
/// The most crossings whose matrices are reduced, which is done within one slice.
const MOST_COMPARED: usize = 100;

enum Stage {
    Simplifying,
    Summing(StateSum),
    Done(Name),
}

/// A rope being named, a slice at a time.
pub struct Naming {
    simplifier: Simplifier,
    stage: Stage,
    work: usize,
}

impl Naming {
    /// Starts on the code and signs of a resting rope.
    pub fn new(code: &Code, signs: &Signs) -> Self {
        let mut open = Diagram::open(code, signs);
        open.shed();
        Self { simplifier: Simplifier::closing(open), stage: Stage::Simplifying, work: 0 }
    }

    /// Does one slice of work, and gives the name if it is found. One slice is enough for all but great tangles.
    pub fn advance(&mut self) -> Option<&Name> {
        let until = self.work + SLICE_WORK;
        while self.work < until {
            let diagram = &self.simplifier.diagram;
            self.stage = match &mut self.stage {
                Stage::Done(_) => break,
                _ if self.work > WORK_LIMIT => Stage::Done(identify(diagram, None)),
                Stage::Simplifying => match self.simplifier.step(&mut self.work) {
                    true => continue,
                    false => Stage::Summing(StateSum::new(&self.simplifier.diagram)),
                },
                Stage::Summing(sum) => match sum.step(diagram, &mut self.work) {
                    Ok(None) => continue,
                    outcome => Stage::Done(identify(diagram, outcome.ok().flatten())),
                },
            };
        }
        self.name()
    }

    /// The name, once it is found.
    pub fn name(&self) -> Option<&Name> {
        match &self.stage {
            Stage::Done(name) => Some(name),
            _ => None,
        }
    }
}

impl Name {
    /// Names a resting rope in one go. A great tangle takes many frames' time; [`Naming`] spreads that out.
    pub fn of(code: &Code, signs: &Signs) -> Self {
        let mut naming = Naming::new(code, signs);
        loop {
            if let Some(name) = naming.advance() {
                return name.clone();
            }
        }
    }
}

fn identify(diagram: &Diagram, jones: Option<Jones>) -> Name {
    let crossings = diagram.crossings();
    let mut name = Name { candidates: Vec::new(), crossings, jones };
    let Some(jones) = &name.jones else { return name };
    let determinant = jones.determinant();
    let mut further = None;
    for knot in KnotType::all().filter(|knot| u128::from(knot.determinant()) == determinant) {
        let fits = |form: &Invariants| {
            let agrees = |further: &mut Option<_>| form.further == *further.get_or_insert_with(|| diagram.further());
            form.jones == *jones && (crossings > MOST_COMPARED || agrees(&mut further))
        };
        if knot.crossings() <= crossings {
            name.candidates.extend(Candidate::fitting(knot, fits));
        }
    }
    name
}
