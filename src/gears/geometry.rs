//! What touches what, in whole numbers. The unit is the distance between neighbouring cells,
//! in which a gear's pitch radius is teeth ÷ 16 and its tips reach (teeth + 2) ÷ 16.

use crate::board::{Hex, Hour};

/// For each squared distance at which gears can mesh, the sum of their teeth.
const MESHES: [(i64, u8); 6] = [(1, 16), (3, 28), (4, 32), (9, 48), (12, 56), (16, 64)];

/// How far a wall stands out from its cell's centre into a belt's way, in sixteenths.
pub const WALL_REACH: u8 = 7;

/// How two gears on one deck stand to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// They do not touch.
    Apart,
    /// Each turns the other.
    Mesh,
    /// They overlap, and cannot both be placed.
    Clash,
}

/// Twice the dot product of two offsets, which is whole.
fn twice_dot(a: Hex, b: Hex) -> i64 {
    let [aq, ar, bq, br] = [a.x, a.y, b.x, b.y].map(i64::from);
    2 * (aq * bq + ar * br) + aq * br + ar * bq
}

/// The square of the distance between two cells' centres.
pub fn distance_squared(a: Hex, b: Hex) -> i64 {
    twice_dot(b - a, b - a) / 2
}

/// How gears with these teeth stand at this squared distance.
pub fn contact(one: u8, other: u8, distance_squared: i64) -> Contact {
    let sum = one + other;
    if MESHES.contains(&(distance_squared, sum)) {
        Contact::Mesh
    } else if (i64::from(sum) + 4).pow(2) > 256 * distance_squared {
        Contact::Clash
    } else {
        Contact::Apart
    }
}

/// Whether a gear's teeth sweep over a wall or shaft at this squared distance.
pub fn covers(teeth: u8, distance_squared: i64) -> bool {
    (i64::from(teeth) + 2).pow(2) > 256 * distance_squared
}

/// The six hours, each with its offset, at which a gear of `other` teeth meshes with one of `one`.
pub(super) fn mesh_offsets(one: u8, other: u8) -> Option<[(Hour, Hex); 6]> {
    let &(distance_squared, _) = MESHES.iter().find(|&&(_, sum)| sum == one + other)?;
    let diagonal = matches!(distance_squared, 3 | 12);
    let moves = if diagonal { distance_squared / 3 } else { distance_squared }.isqrt();
    let hours = [0, 2, 4, 6, 8, 10].map(|hour| Hour::new(hour + i32::from(diagonal)));
    Some(hours.map(|hour| (hour, hour.offset() * moves as i32)))
}

/// Whether something round, `reach` sixteenths in radius, stands in the way of a belt between two
/// gears (cell and teeth). A belt runs on drums of half the gears' pitch radius, and needs the
/// whole band between them, open or crossed.
pub fn blocks_belt(ends: [(Hex, u8); 2], obstacle: Hex, reach: u8) -> bool {
    let [(from, from_teeth), (to, to_teeth)] = ends;
    let (run, offset) = (to - from, obstacle - from);
    let (length, along) = (twice_dot(run, run), twice_dot(run, offset));
    if along <= 0 || along >= length {
        return false;
    }
    // Both sides are squares of lengths in thirty-seconds, times `length` squared.
    let across = i64::from(run.x * offset.y - run.y * offset.x);
    let drum = i64::from(from_teeth) * (length - along) + i64::from(to_teeth) * along;
    1536 * across.pow(2) * length < (2 * i64::from(reach) * length + drum).pow(2)
}
