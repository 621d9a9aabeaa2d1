//! Stringing evenly spaced beads along a curve.

use super::{CEILING, DIAMETER, SPACING};
use crate::{board::centre, rope::Rope};
use glam::Vec3;

/// The fewest beads: enough for the slope up to each end.
const FEWEST: usize = 10;

/// The rope as it lies on the board, rising and dipping at its crossings.
pub fn laid_out(rope: &Rope) -> Vec<Vec3> {
    let cells = rope.cells();
    let at_place = |place: usize| (centre(cells[place / 2]) + centre(cells[place.div_ceil(2)])) / (2.0 * DIAMETER);
    let mut places: Vec<Vec3> = (0..2 * cells.len() - 1).map(|place| at_place(place).extend(0.0)).collect();
    for crossing in rope.crossings() {
        places[crossing.over].z = CEILING;
        places[crossing.under].z = -CEILING;
    }
    if let [only] = places[..] {
        places.push(only + Vec3::X / DIAMETER);
    }
    let fine = |pair: &[Vec3]| [0.0, 0.2, 0.4, 0.6, 0.8].map(|share| pair[0].lerp(pair[1], share));
    let mut beads: Vec<Vec3> = places.windows(2).flat_map(fine).chain(places.last().copied()).collect();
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
