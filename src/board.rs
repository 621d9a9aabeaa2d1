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

fn cubic([a, b, c, d]: [Vec2; 4], t: f32) -> Vec2 {
    let (ab, bc, cd) = (a.lerp(b, t), b.lerp(c, t), c.lerp(d, t));
    ab.lerp(bc, t).lerp(bc.lerp(cd, t), t)
}

/// A point of the bend round `centre`, between the middles of two moves, for `t` from 0 to 1.
/// The rope passes each middle straight along its move, so a tuck meets its segment squarely.
pub fn bend(from: Vec2, centre: Vec2, to: Vec2, t: f32) -> Vec2 {
    let (back, on) = ((from - centre).normalize(), (to - centre).normalize());
    if back.dot(on) < 0.4 {
        return cubic([from, from.lerp(centre, 0.66), to.lerp(centre, 0.66), to], t);
    }
    // A hairpin swells into a bight that the rope's own thickness fits round.
    let hairpin = back.dot(on) > 0.7;
    let apex = centre + (back + on).normalize() * if hairpin { -0.02 } else { 0.13 };
    let side = (on - back).normalize() * if hairpin { 0.27 } else { 0.17 };
    let lead = if hairpin { 0.42 } else { 0.3 };
    match t < 0.5 {
        true => cubic([from, from.lerp(centre, lead), apex - side, apex], 2.0 * t),
        false => cubic([apex, apex + side, to.lerp(centre, lead), to], 2.0 * t - 1.0),
    }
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
