//! Stringing evenly spaced beads along a curve.

use super::{CEILING, DIAMETER, SPACING};
use crate::{board, rope::Rope};
use glam::{Vec2, Vec3};

/// The fewest beads: enough for the slope up to each end.
const FEWEST: usize = 10;

/// The rope as it lies on the board, rising and dipping at its crossings.
pub fn laid_out(rope: &Rope) -> Vec<Vec3> {
    const POINTS: usize = 8;
    let mut cells: Vec<Vec2> = rope.cells().iter().map(|&cell| board::centre(cell)).collect();
    if let [only] = cells[..] {
        cells.push(only + Vec2::X);
    }
    let mut heights = vec![0.0; 2 * cells.len()];
    for crossing in rope.crossings() {
        heights[crossing.over] = CEILING;
        heights[crossing.under] = -CEILING;
    }
    let bead = |index: usize| {
        let (place, share) = (index / POINTS, (index % POINTS) as f32 / POINTS as f32);
        let cell = place.div_ceil(2);
        let middle = |other: usize| cells[other].midpoint(cells[cell]);
        let point = match (cell, place % 2) {
            (0, _) => cells[0].lerp(middle(1), share),
            (_, odd) if cell + 1 == cells.len() => middle(cell - 1).lerp(cells[cell], share + (1 - odd) as f32),
            (_, odd) => {
                crate::curve::bend(middle(cell - 1), cells[cell], middle(cell + 1), (share + (1 - odd) as f32) / 2.0)
            }
        };
        let rise = share * share * (3.0 - 2.0 * share);
        (point / DIAMETER).extend(heights[place] + (heights[place + 1] - heights[place]) * rise)
    };
    let mut beads: Vec<Vec3> = (0..=2 * (cells.len() - 1) * POINTS).map(bead).collect();
    let mut still = vec![Vec3::ZERO; beads.len()];
    respace(&mut beads, &mut still);
    beads
}

/// The length of a chain, summed finely enough for the longest.
pub fn length(beads: &[Vec3]) -> f32 {
    beads.windows(2).map(|pair| f64::from(pair[0].distance(pair[1]))).sum::<f64>() as f32
}

/// Strings beads afresh along the smooth curve through the old ones. Returns its length.
pub fn respace(beads: &mut Vec<Vec3>, velocities: &mut Vec<Vec3>) -> f32 {
    let (whole, last) = (length(beads), beads.len() - 1);
    let links = ((whole / SPACING).round() as usize).max(FEWEST - 1);
    let (mut new_beads, mut new_velocities) = (Vec::with_capacity(links + 1), Vec::with_capacity(links + 1));
    // How far along the current link the next bead goes.
    let mut ahead = 0.0;
    for at in 0..last {
        let (from, to) = (beads[at], beads[at + 1]);
        let link = from.distance(to);
        let bend = |at: usize| {
            if at == 0 || at == last { Vec3::ZERO } else { beads[at - 1] + beads[at + 1] - 2.0 * beads[at] }
        };
        while ahead < link && new_beads.len() < links {
            let share = ahead / link;
            // Only the part of the bend across the link bows it; the rest is uneven spacing.
            let bow = bend(at).lerp(bend(at + 1), (1.0 + share) / 3.0).reject_from(to - from);
            new_beads.push(from.lerp(to, share) - bow * (share * (1.0 - share) / 2.0));
            new_velocities.push(velocities[at].lerp(velocities[at + 1], share));
            ahead += whole / links as f32;
        }
        ahead -= link;
    }
    new_beads.push(beads[last]);
    new_velocities.push(Vec3::ZERO);
    (*beads, *velocities) = (new_beads, new_velocities);
    whole
}
