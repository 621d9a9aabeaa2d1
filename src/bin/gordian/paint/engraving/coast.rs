//! Turns a few corners into an engraved coast: a ragged shore, a colour wash, and the lines that follow it out to sea.

use super::outline::{area, sides};
use super::{Shape, Tint};
use glam::Vec2;

/// How far out each water line lies. They spread and fade, as on a copper plate.
const WATER_LINES: [f32; 6] = [2.5, 5.5, 9.5, 14.5, 21.0, 29.0];

/// A number between -1 and 1 that depends on a point alone.
pub fn scatter(point: Vec2) -> f32 {
    let bits = point.x.to_bits().wrapping_mul(0x9e37_79b9) ^ point.y.to_bits().rotate_left(13);
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d) as i32 as f32 / i32::MAX as f32
}

/// Splits each side at a displaced midpoint until all are short. The shore runs clockwise.
pub fn roughen(corners: &[Vec2]) -> Vec<Vec2> {
    fn split(from: Vec2, to: Vec2, shore: &mut Vec<Vec2>) {
        if from.distance(to) < 5.0 {
            return shore.push(from);
        }
        let middle = (from + to) / 2.0;
        let middle = middle + (to - from).perp().clamp_length_max(28.0) * 0.24 * scatter(middle);
        split(from, middle, shore);
        split(middle, to, shore);
    }
    let mut shore = Vec::new();
    sides(corners).for_each(|(from, to)| split(from, to, &mut shore));
    if area(&shore) < 0.0 {
        shore.reverse();
    }
    soften(&shore, 0.3)
}

/// The land within a shore, washed with colour along its edge.
pub fn land(shore: &[Vec2], wash: Tint) -> [Shape; 3] {
    let depth = (shore.len() as f32 / 9.0).min(11.0);
    let mut inland = push(shore, -depth);
    (0..6).for_each(|_| inland = soften(&inland, 0.6));
    [Shape::fill(shore, Tint::LAND), Shape::wash(shore, &inland, wash, 0.45), Shape::line(shore, true, 1.3, 1.0)]
}

/// The shallows round all the shores of one engraving. Lines stop where they would meet.
pub fn waters(shores: &[Vec<Vec2>]) -> Vec<Shape> {
    let (mut washes, mut lines) = (Vec::new(), Vec::new());
    for shore in shores {
        let (mut ring, mut reached) = (shore.clone(), 0.0);
        for (count, reach) in WATER_LINES.into_iter().enumerate() {
            ring = push(&ring, reach - reached);
            for point in &mut ring {
                let near = nearest(shore, *point);
                *point = near + (*point - near).normalize_or_zero() * reach;
            }
            (ring, reached) = (soften(&soften(&ring, 0.6), 0.6), reach);
            let crowded = |point: &Vec2| {
                shores.iter().any(|shore| {
                    shore.iter().step_by(3).any(|other| other.distance_squared(*point) < reach * reach * 0.64)
                })
            };
            let closed: Vec<Vec2> =
                ring.iter().step_by(if count < 2 { 1 } else { 2 }).chain(&ring[..1]).copied().collect();
            let strength = 0.62 - 0.09 * count as f32;
            lines.extend(
                closed.split(crowded).filter(|run| run.len() > 2).map(|run| Shape::line(run, false, 0.6, strength)),
            );
        }
        washes.push(Shape::wash(shore, &ring, Tint::SHALLOWS, 0.75));
    }
    washes.append(&mut lines);
    washes
}

fn nearest(shore: &[Vec2], point: Vec2) -> Vec2 {
    let mut best = (f32::MAX, point);
    for &other in shore {
        if other.distance_squared(point) < best.0 {
            best = (other.distance_squared(point), other);
        }
    }
    best.1
}

/// Moves each point of a ring, given it and its two neighbours.
fn shift(ring: &[Vec2], moved: &dyn Fn(Vec2, Vec2, Vec2) -> Vec2) -> Vec<Vec2> {
    let at = |index: usize| ring[index % ring.len()];
    (0..ring.len()).map(|index| moved(at(index + ring.len() - 1), ring[index], at(index + 1))).collect()
}

fn soften(ring: &[Vec2], amount: f32) -> Vec<Vec2> {
    shift(ring, &|before, point, after| point.lerp((before + after) / 2.0, amount))
}

fn push(ring: &[Vec2], seawards: f32) -> Vec<Vec2> {
    shift(ring, &|before, point, after| point + (before - after).perp().normalize_or_zero() * seawards)
}
