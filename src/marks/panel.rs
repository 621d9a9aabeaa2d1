//! A panel and its marks.

use super::{Cells, Move};
use crate::board::Hex;
use crate::knot::Pattern;

/// The most cells of a panel that are open to the rope.
pub const MAX_OPEN: u32 = 37;

/// A square's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// Drawn solid.
    Black,
    /// Drawn with an inner line.
    White,
}

/// A sun's colour: those of a ship's lights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    /// Drawn with points.
    Red,
    /// Drawn with petals.
    Green,
}

/// One thing that a panel asks of the rope.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The rope covers this cell.
    Dot(Hex),
    /// This cell's region has no square of the other colour.
    Square(Hex, Shade),
    /// This cell's region has exactly one other sun of this colour.
    Sun(Hex, Tint),
    /// This cell carries two strands.
    Cross(Hex),
    /// The rope tucks under the line between these two neighbours.
    Eye(Hex, Hex),
    /// The whole rope is this knot.
    Seal(Pattern),
}

/// A mark's kind, whatever its place and colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// See [`Mark::Dot`].
    Dot,
    /// See [`Mark::Square`].
    Square,
    /// See [`Mark::Sun`].
    Sun,
    /// See [`Mark::Cross`].
    Cross,
    /// See [`Mark::Eye`].
    Eye,
    /// See [`Mark::Seal`].
    Seal,
}

impl MarkKind {
    /// Every kind.
    pub const ALL: [Self; 6] = [Self::Dot, Self::Square, Self::Sun, Self::Cross, Self::Eye, Self::Seal];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        ["dot", "square", "sun", "cross", "eye", "seal"][self as usize]
    }
}

impl Mark {
    /// Its kind.
    pub const fn kind(&self) -> MarkKind {
        match self {
            Self::Dot(_) => MarkKind::Dot,
            Self::Square(..) => MarkKind::Square,
            Self::Sun(..) => MarkKind::Sun,
            Self::Cross(_) => MarkKind::Cross,
            Self::Eye(..) => MarkKind::Eye,
            Self::Seal(_) => MarkKind::Seal,
        }
    }

    /// Where it stands: one cell, an eye's two, or none for a seal.
    pub fn cells(&self) -> Cells {
        match *self {
            Self::Dot(cell) | Self::Square(cell, _) | Self::Sun(cell, _) | Self::Cross(cell) => Cells::of(cell),
            Self::Eye(one, other) => Cells::of(one) | Cells::of(other),
            Self::Seal(_) => Cells::NONE,
        }
    }
}

/// The two cells that a tuck under the line between two neighbours joins.
pub(super) fn tuck_ends(one: Hex, other: Hex) -> Cells {
    let along = other - one;
    Cells::of(one + along.clockwise()) | Cells::of(one + along.counter_clockwise())
}

/// One puzzle of the Lighthouse.
#[derive(Clone, Debug, Default)]
pub struct Panel {
    /// Every cell. Those without rope make up the regions.
    pub cells: Cells,
    /// The cells that the rope may enter.
    pub open: Cells,
    /// Where the rope may begin, in reading order.
    pub starts: Vec<Hex>,
    /// Where the rope may end.
    pub exits: Cells,
    /// What the rope must satisfy.
    pub marks: Vec<Mark>,
    /// What else it must do, in the finale.
    pub rig: crate::finale::Rig,
    /// The largest size allowed.
    pub coil: u32,
    /// A smallest solution, or nothing. It only spares hints a search.
    pub known: Vec<Move>,
}

impl Panel {
    /// The cells of the marks that `wanted` picks.
    pub fn marked(&self, wanted: impl Fn(&Mark) -> bool) -> Cells {
        self.marks.iter().filter(|mark| wanted(mark)).fold(Cells::NONE, |cells, mark| cells | mark.cells())
    }

    /// The cells of the squares of one colour.
    pub fn squares(&self, shade: Shade) -> Cells {
        self.marked(|mark| matches!(mark, Mark::Square(_, own) if *own == shade))
    }

    /// The cells of the suns of one colour.
    pub fn suns(&self, tint: Tint) -> Cells {
        self.marked(|mark| matches!(mark, Mark::Sun(_, own) if *own == tint))
    }

    /// The knot that the rope must be, if any.
    pub fn seal(&self) -> Option<&Pattern> {
        self.marks.iter().find_map(|mark| if let Mark::Seal(pattern) = mark { Some(pattern) } else { None })
    }
}
