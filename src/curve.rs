//! The smooth line that a rope makes on the board, in cells.
//!
//! It passes the middle of every move straight along that move. So a tuck meets its segment squarely, and two strands
//! that share a cell cross inside it.

use crate::{board, rope::Rope};
use glam::Vec2;

/// The rope's radius.
pub const RADIUS: f32 = 0.128;
/// Points of the line to each move. Cell number `k` is at point `k * POINTS`.
pub const POINTS: usize = 16;
const HALF: usize = POINTS / 2;

fn cubic([a, b, c, d]: [Vec2; 4], t: f32) -> Vec2 {
    let (ab, bc, cd) = (a.lerp(b, t), b.lerp(c, t), c.lerp(d, t));
    ab.lerp(bc, t).lerp(bc.lerp(cd, t), t)
}

/// A point of the bend round `centre`, between the middles of two moves, for `t` from 0 to 1.
pub fn bend(from: Vec2, centre: Vec2, to: Vec2, t: f32) -> Vec2 {
    let (back, on) = ((from - centre).normalize(), (to - centre).normalize());
    if back.dot(on) < 0.7 {
        // A sharp bend is nearly an arc, so that three of them make a round loop.
        let pull = if back.dot(on) > 0.4 { 0.6 } else { 0.7 };
        return cubic([from, from.lerp(centre, pull), to.lerp(centre, pull), to], t);
    }
    if t > 0.5 {
        return bend(to, centre, from, 1.0 - t);
    }
    // A hairpin goes round an eye, so that the rope's own thickness fits and its two sides stay apart.
    let (inward, aside) = ((back + on).normalize(), (back - on).normalize());
    let (depth, radius, sweep) = (0.03, 0.215, 1.6);
    let eye = |angle: f32| {
        let (sin, cos) = angle.sin_cos();
        (centre + inward * depth + (aside * sin - inward * cos) * radius, aside * cos + inward * sin)
    };
    const LEAD: f32 = 0.19;
    if t >= LEAD {
        return eye(sweep * (0.5 - t) / (0.5 - LEAD)).0;
    }
    let (join, outward) = eye(sweep);
    let handle = from.distance(join) / 3.0;
    cubic([from, from - back * handle, join + outward * handle, join], t / LEAD)
}

/// The line of the first `length` moves.
pub fn points(rope: &Rope, length: f32) -> Vec<Vec2> {
    let cells: Vec<Vec2> = rope.cells().iter().map(|&cell| board::centre(cell)).collect();
    let point = |index: usize| {
        let (k, t) = ((index + HALF) / POINTS, ((index + HALF) % POINTS) as f32 / POINTS as f32);
        let from = cells[k.saturating_sub(1)].midpoint(cells[k]);
        let to = cells[(k + 1).min(cells.len() - 1)].midpoint(cells[k]);
        let straight = if t < 0.5 { from.lerp(cells[k], 2.0 * t) } else { cells[k].lerp(to, 2.0 * t - 1.0) };
        // The last bend forms as the head leaves it.
        let formed = if k == 0 { 0.0 } else { ((length - k as f32) * 2.0).min(1.0) };
        if formed > 0.0 { straight.lerp(bend(from, cells[k], to, t), formed) } else { straight }
    };
    let end = length * POINTS as f32;
    let mut points: Vec<Vec2> = (0..=end as usize).map(point).collect();
    if end.fract() > 0.05 {
        points.push(point(end as usize).lerp(point(end as usize + 1), end.fract()));
    }
    points
}

/// The index in `points` of each pass that they reach, and whether it is over.
pub fn passes(rope: &Rope, points: &[Vec2]) -> Vec<(f32, bool)> {
    let near = |place: usize| (place * HALF).saturating_sub(HALF - 1)..(place * HALF + HALF).min(points.len());
    let locate = |(place, index): (usize, usize)| {
        let crossing = rope.crossings()[index];
        let over = crossing.over == place;
        let other = near(if over { crossing.under } else { crossing.over });
        // Bends pull strands off a cell's centre, so look for where the two really meet.
        let gap = |&at: &usize| other.clone().map(|to| (points[at].distance_squared(points[to]) * 1e5) as u32).min();
        near(place).filter(|_| !other.is_empty()).min_by_key(gap).map(|at| (at as f32, over))
    };
    rope.passes().into_iter().filter_map(locate).collect()
}
