//! The grid of flat-top hexes, and the twelve hours that point across it.

use crate::entry::quote;
use glam::{Vec2, vec2};
pub use hexx::Hex;
use std::{fmt, str::FromStr};

const HALF_ROOT_3: f32 = 0.866_025_4;

/// A direction, named by the hour on a clock face that it points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hour(u8);

impl Hour {
    /// The hour `hour`, counted round the clock: 0, 12 and -12 all point up.
    pub const fn new(hour: i32) -> Self {
        Self(hour.rem_euclid(12) as u8)
    }

    /// All twelve hours, from 1 to 12.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=12).map(Self::new)
    }

    /// The six hours that point at neighbours, from 2 to 12.
    pub fn steps() -> impl Iterator<Item = Self> + Clone {
        (1..=6).map(|side| Self::new(2 * side))
    }

    /// The hour that leads from one cell to another in one move.
    pub fn between(from: Hex, to: Hex) -> Option<Self> {
        Self::all().find(|hour| from + hour.offset() == to)
    }

    /// 0 for 12 o'clock, otherwise the hour.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number on the clock face, from 1 to 12.
    pub const fn number(self) -> u8 {
        if self.0 == 0 { 12 } else { self.0 }
    }

    /// Odd hours point between two neighbours.
    pub const fn is_tuck(self) -> bool {
        self.0 % 2 == 1
    }

    /// This hour turned clockwise.
    pub const fn turned(self, hours: i32) -> Self {
        Self::new(self.0 as i32 + hours)
    }

    /// The hour that points the other way.
    pub const fn opposite(self) -> Self {
        self.turned(6)
    }

    /// This hour with left and right swapped.
    pub const fn mirrored(self) -> Self {
        Self::new(-(self.0 as i32))
    }

    /// How many hours clockwise `other` lies, from 0 to 11.
    pub const fn until(self, other: Self) -> u8 {
        (other.0 + 12 - self.0) % 12
    }

    /// Where a move at this hour lands, from the origin.
    pub const fn offset(self) -> Hex {
        const AXIAL: [(i32, i32); 12] =
            [(0, -1), (1, -2), (1, -1), (2, -1), (1, 0), (1, 1), (0, 1), (-1, 2), (-1, 1), (-2, 1), (-1, 0), (-1, -1)];
        let (q, r) = AXIAL[self.index()];
        Hex::new(q, r)
    }
}

impl fmt::Display for Hour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for Hour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(hour @ 1..=12) => Ok(Self::new(hour)),
            _ => Err(format!("{} is not a move: a move is an hour from 1 to 12", quote(text))),
        }
    }
}

/// A cell's centre on the plane. Neighbours are 1 apart, and y points down.
pub fn centre(cell: Hex) -> Vec2 {
    vec2(cell.x as f32 * HALF_ROOT_3, cell.y as f32 + cell.x as f32 / 2.0)
}

/// The cell that holds a point of the plane.
pub fn cell_at(point: Vec2) -> Hex {
    let q = point.x / HALF_ROOT_3;
    Hex::round([q, point.y - q / 2.0])
}

/// A cell's corners, clockwise from 1 o'clock.
pub fn corners(cell: Hex) -> [Vec2; 6] {
    [1, 3, 5, 7, 9, 11].map(|hour| centre(cell) + centre(Hour::new(hour).offset()) / 3.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hour_points_where_the_clock_hand_does() {
        for hour in Hour::all() {
            let angle = (f32::from(hour.number()) * 30.0).to_radians();
            let direction = centre(hour.offset()).normalize();
            assert!(direction.distance(vec2(angle.sin(), -angle.cos())) < 1e-5, "{hour}");
        }
    }

    #[test]
    fn a_cell_holds_the_points_inside_its_corners() {
        for cell in Hex::ZERO.range(4) {
            for corner in corners(cell) {
                assert_eq!(cell_at(centre(cell).lerp(corner, 0.98)), cell);
                assert_ne!(cell_at(centre(cell).lerp(corner, 1.02)), cell);
            }
        }
    }
}
