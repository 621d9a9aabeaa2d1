//! Sets of a panel's cells, one bit a cell, so that a flood fill is a few shifts.

use crate::board::Hex;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A panel lies within this many columns and rows.
pub const SIDE: i32 = 8;

const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;
/// These columns stand half a cell higher than the others.
const EVEN_COLUMNS: u64 = 0x00ff_00ff_00ff_00ff;

/// A set of cells within the 8 columns and 8 rows whose top left cell is the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cells(u64);

impl Cells {
    /// No cell.
    pub const NONE: Self = Self(0);

    /// The set of one cell, or of none if the cell lies outside the columns and rows.
    pub fn of(cell: Hex) -> Self {
        let row = cell.y + (cell.x >> 1);
        let inside = (0..SIDE).contains(&cell.x) && (0..SIDE).contains(&row);
        if inside { Self(1 << (cell.x * SIDE + row)) } else { Self::NONE }
    }

    /// Whether `cell` is in the set.
    pub fn has(self, cell: Hex) -> bool {
        self.meets(Self::of(cell))
    }

    /// Whether the sets share a cell.
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether there is no cell.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cells.
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The cells, column by column from the top.
    pub fn iter(mut self) -> impl Iterator<Item = Hex> {
        std::iter::from_fn(move || {
            let slot = self.take_first()?.slot() as i32;
            Some(Hex::new(slot / SIDE, slot % SIDE - slot / SIDE / 2))
        })
    }

    /// The cells with all their neighbours.
    pub fn grown(self) -> Self {
        let (up, down) = ((self.0 & !TOP_ROW) >> 1, (self.0 & !BOTTOM_ROW) << 1);
        let beside = self.0 | (up & EVEN_COLUMNS) | (down & !EVEN_COLUMNS);
        Self(self.0 | up | down | beside << SIDE | beside >> SIDE)
    }

    /// The cells of `within` that are joined to these through `within`.
    pub fn flood(self, within: Self) -> Self {
        let mut reached = self & within;
        loop {
            let wider = reached.grown() & within;
            if wider == reached {
                return reached;
            }
            reached = wider;
        }
    }

    /// Removes the first cell and returns it as a set.
    pub(super) fn take_first(&mut self) -> Option<Self> {
        let first = self.0 & self.0.wrapping_neg();
        self.0 ^= first;
        (first != 0).then_some(Self(first))
    }

    /// Adds the cells that are missing and removes those that are there.
    pub(super) fn toggle(&mut self, other: Self) {
        self.0 ^= other.0;
    }

    /// A number below 64 for the first cell, to index tables with.
    pub(super) fn slot(self) -> usize {
        self.0.trailing_zeros() as usize % 64
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Hex> for Cells {
    fn from_iter<I: IntoIterator<Item = Hex>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::of(cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_grows_to_its_neighbours_on_the_board() {
        let all: Vec<Hex> = Cells(u64::MAX).iter().collect();
        assert_eq!(all.iter().copied().collect::<Cells>().len(), 64);
        for cell in all {
            assert_eq!(Cells::of(cell).grown(), cell.range(1).collect(), "{cell:?}");
        }
    }
}
