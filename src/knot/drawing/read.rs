//! What a curve shows, read from its points alone.

use glam::Vec2;

/// One pass of a curve through a point where it crosses itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    /// A fractional index into the curve's points.
    pub place: f32,
    /// The number of the other pass.
    pub partner: usize,
    /// Whether the other strand goes from right to left, with y down.
    pub leftward: bool,
}

/// Every pass of a polyline through itself, in order.
pub fn meetings(points: &[Vec2]) -> Vec<Meeting> {
    // Doubles keep the side of a point exact, so a crossing at a joint is counted once.
    let side = |line: &[Vec2], point: Vec2| {
        let [from, to, point] = [line[0], line[1], point].map(|point| point.as_dvec2());
        (to - from).perp_dot(point - from)
    };
    let longest = points.windows(2).map(|ends| ends[0].distance(ends[1])).fold(0.0, f32::max);
    let mut found: Vec<(Meeting, [usize; 2])> = Vec::new();
    for (i, this) in points.windows(2).enumerate() {
        for j in near(&points[..points.len() - 1], this[0], 2.0 * longest, longest) {
            let other = &points[j..j + 2];
            let joined = i.abs_diff(j) < 2 || (i.abs_diff(j) + 2 == points.len() && points.first() == points.last());
            if joined {
                continue;
            }
            let (before, after) = (side(other, this[0]), side(other, this[1]));
            if (before > 0.0) != (after > 0.0) && (side(this, other[0]) > 0.0) != (side(this, other[1]) > 0.0) {
                let place = i as f32 + (before / (before - after)) as f32;
                let at = found.partition_point(|(meeting, _)| meeting.place < place);
                found.insert(at, (Meeting { place, partner: 0, leftward: after > 0.0 }, [i, j]));
            }
        }
    }
    let partner = |[i, j]: [usize; 2]| found.iter().position(|&(_, pair)| pair == [j, i]).unwrap_or(usize::MAX);
    found.iter().map(|&(meeting, pair)| Meeting { partner: partner(pair), ..meeting }).collect()
}

/// A radius that leaves paper between strands, and rope between crossings, on an evenly spaced curve.
pub fn safe_radius(points: &[Vec2], meetings: &[Meeting], spacing: f32) -> f32 {
    const WIDEST: f32 = 0.23;
    const RADII_IN_A_GAP: f32 = 3.2;
    let lap = if points.first() == points.last() { (points.len() - 1) as f32 } else { f32::INFINITY };
    let along = |a: f32, b: f32| (a - b).abs().min(lap - (a - b).abs());
    let mut gap = WIDEST * RADII_IN_A_GAP;
    for pair in meetings.windows(2) {
        gap = gap.min(0.7 * spacing * (pair[1].place - pair[0].place));
    }
    for (i, a) in points.iter().enumerate() {
        for j in near(&points[..i], *a, gap, 1.1 * spacing) {
            let distance = a.distance(points[j]);
            // Points are rightly close when the rope between them is short, turning at a crossing if need be.
            let (i, j, short) = (i as f32, j as f32, 3.0 * distance / spacing + 3.0);
            let partner = |meeting: &Meeting| meetings.get(meeting.partner).map_or(0.0, |other| other.place);
            if along(i, j) > short && meetings.iter().all(|at| along(i, at.place) + along(j, partner(at)) > short) {
                gap = gap.min(distance);
            }
        }
    }
    gap / RADII_IN_A_GAP
}

/// The indices of the points within `reach` of `centre`. No step between points may exceed `longest`.
fn near(points: &[Vec2], centre: Vec2, reach: f32, longest: f32) -> impl Iterator<Item = usize> + '_ {
    let mut next = 0;
    std::iter::from_fn(move || {
        loop {
            let (at, beyond) = (next, points.get(next)?.distance(centre) - reach);
            next = next.saturating_add(((beyond / longest) as usize).max(1));
            if beyond <= 0.0 {
                return Some(at);
            }
        }
    })
}
