//! Which marks a rope satisfies.

use super::panel::tuck_ends;
use super::{Cells, Mark, Panel, Shade};
use crate::{knot::Match, rope::Rope};

/// A mark that a rope does not satisfy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure {
    /// An index into [`Panel::marks`].
    pub mark: usize,
    /// The region of a square or sun; empty for other marks.
    pub region: Cells,
}

impl Panel {
    /// Whether the head rests on an exit, so that the panel is judged.
    pub fn is_finished(&self, rope: &Rope) -> bool {
        rope.is_resting() && self.exits.has(rope.head())
    }

    /// Whether the rope is finished and satisfies every mark.
    pub fn accepts(&self, rope: &Rope) -> bool {
        self.is_finished(rope) && self.failures(rope).next().is_none() && self.rig.failure(rope).is_none()
    }

    /// The marks that the rope does not satisfy as it lies, finished or not.
    pub fn failures<'a>(&'a self, rope: &'a Rope) -> impl Iterator<Item = Failure> + 'a {
        let covered: Cells = rope.cells().iter().copied().collect();
        self.marks.iter().enumerate().filter_map(move |(index, mark)| {
            let walled = matches!(mark, Mark::Square(..) | Mark::Sun(..));
            let region = if walled { mark.cells().flood(self.cells - covered) } else { Cells::NONE };
            let satisfied = match mark {
                Mark::Dot(cell) => covered.has(*cell),
                Mark::Square(_, Shade::Black) => !region.meets(self.squares(Shade::White)),
                Mark::Square(_, Shade::White) => !region.meets(self.squares(Shade::Black)),
                Mark::Sun(_, tint) => (region & self.suns(*tint)).len() == 2,
                Mark::Cross(cell) => rope.strands(*cell) == 2,
                Mark::Eye(one, other) => {
                    let ends = tuck_ends(*one, *other);
                    rope.cells().windows(2).any(|pair| Cells::of(pair[0]) | Cells::of(pair[1]) == ends)
                }
                Mark::Seal(pattern) => {
                    let (code, signs) = rope.diagram();
                    rope.is_resting() && pattern.matches(&code, &signs) == Match::Yes
                }
            };
            (!satisfied).then_some(Failure { mark: index, region })
        })
    }
}
