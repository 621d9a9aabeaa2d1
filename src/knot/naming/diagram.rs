//! A knot diagram as a signed Gauss code, and the faces that it cuts the plane into.
//!
//! Four edges meet at a crossing, each in a *slot*: pass `p` comes in by slot `2p` and leaves by
//! slot `2p + 1`.

use crate::knot::{self, Code, Signs};

/// One of the two visits to a crossing.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Pass {
    /// The other visit.
    pub partner: usize,
    /// Whether this visit is the upper one.
    pub over: bool,
    /// The crossing's sign.
    pub positive: bool,
}

/// The passes of a knot in order; the last leads back to the first.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Diagram {
    /// The passes.
    pub passes: Vec<Pass>,
}

impl Diagram {
    /// The passes of a rope, whose ends are still to be joined.
    pub(super) fn open(code: &Code, signs: &Signs) -> Self {
        let pass =
            |(pass, &positive): (&knot::Pass, _)| Pass { partner: pass.partner.into(), over: pass.over, positive };
        Self { passes: code.passes().iter().zip(&signs.0).map(pass).collect() }
    }

    /// The rope that is left when the knot is cut before its first pass.
    pub fn cut(&self) -> (Code, Signs) {
        let passes = self.passes.iter().map(|pass| knot::Pass { over: pass.over, partner: pass.partner as u16 });
        (Code::trusted(passes.collect()), Signs(self.passes.iter().map(|pass| pass.positive).collect()))
    }

    /// Pairs up passes whose `partner` holds a small number that only those two share.
    pub fn from_labels(mut passes: Vec<Pass>) -> Self {
        let labels = passes.iter().map(|pass| pass.partner + 1).max();
        let mut first_visit = vec![usize::MAX; labels.unwrap_or(0)];
        for at in 0..passes.len() {
            let first = std::mem::replace(&mut first_visit[passes[at].partner], at);
            if first != usize::MAX {
                passes[at].partner = first;
                passes[first].partner = at;
            }
        }
        Self { passes }
    }

    /// The number of crossings.
    pub fn crossings(&self) -> usize {
        self.passes.len() / 2
    }

    /// Ties `other`, or its mirror image, further along the same rope.
    pub fn append(&mut self, other: &Self, mirrored: bool) {
        let offset = self.passes.len();
        self.passes.extend(other.passes.iter().map(|pass| Pass {
            partner: pass.partner + offset,
            over: pass.over,
            positive: pass.positive != mirrored,
        }));
    }

    /// Joins a rope's ends above everything, and does no more.
    pub fn closing(code: &Code, signs: &Signs) -> Self {
        super::simplify::Simplifier::closing(Self::open(code, signs)).diagram
    }

    /// The next slot anticlockwise round the same crossing.
    pub(super) fn turn(&self, slot: usize) -> usize {
        let pass = self.passes[slot / 2];
        2 * pass.partner + ((slot % 2) ^ usize::from(pass.over != pass.positive))
    }

    /// The slot at the other end of the same edge.
    pub(super) fn across(&self, slot: usize) -> usize {
        across(slot, 2 * self.passes.len(), false)
    }
}

fn across(slot: usize, slots: usize, open: bool) -> usize {
    match slot {
        end if end == 0 || end == slots - 1 => {
            if open {
                end
            } else {
                slots - 1 - end
            }
        }
        leaving if leaving % 2 == 1 => leaving + 1,
        arriving => arriving - 1,
    }
}

/// The faces of a diagram. Retraced in place, since simplifying does so after every move.
#[derive(Default)]
pub(super) struct Faces {
    /// The face on the left of a walker who leaves a crossing by each slot.
    pub left_of: Vec<usize>,
    /// The slot by which that walker, keeping to the face, leaves the next crossing.
    pub next: Vec<usize>,
    pub count: usize,
    open: bool,
}

impl Faces {
    /// Finds the faces. In an `open` diagram the ends are not joined, and the walker rounds them.
    pub fn trace(&mut self, diagram: &Diagram, open: bool) {
        let slots = 2 * diagram.passes.len();
        self.open = open;
        self.count = 0;
        self.next.clear();
        // Clockwise is the far side of anticlockwise.
        self.next.extend((0..slots).map(|slot| diagram.turn(across(slot, slots, open)) ^ 1));
        self.left_of.clear();
        self.left_of.resize(slots, usize::MAX);
        for first in 0..slots {
            let mut slot = first;
            self.count += usize::from(self.left_of[first] == usize::MAX);
            while self.left_of[slot] == usize::MAX {
                self.left_of[slot] = self.count - 1;
                slot = self.next[slot];
            }
        }
    }

    /// The slot at the other end of the same edge; a loose end leads back to itself.
    pub fn across(&self, slot: usize) -> usize {
        across(slot, self.next.len(), self.open)
    }
}
