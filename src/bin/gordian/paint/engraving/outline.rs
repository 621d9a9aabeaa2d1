//! The geometry of an engraving's outlines: curves, circles and hatching.

use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// Flattens a path. A point marked `true` pulls a curve without lying on it, as in a TrueType glyph.
pub fn curve(marks: &[(Vec2, bool)]) -> Vec<Vec2> {
    let mut points = Vec::new();
    for (index, &(point, pulls)) in marks.iter().enumerate() {
        if !pulls {
            points.push(point);
            continue;
        }
        let [from, to] = [marks.len() - 1, 1].map(|step| match marks[(index + step) % marks.len()] {
            (other, true) => (other + point) / 2.0,
            (other, false) => other,
        });
        let steps = (((from + to - 2.0 * point).length().sqrt() * 1.3) as usize).clamp(2, 10);
        let along = (0..=steps).map(|step| step as f32 / steps as f32);
        points.extend(along.map(|along| from.lerp(point, along).lerp(point.lerp(to, along), along)));
    }
    points.dedup();
    if points.len() > 2 && marks[0].1 && points.first() == points.last() {
        points.pop();
    }
    points
}

/// A circle, or with `toothed` a cog.
pub fn circle(centre: Vec2, radius: f32, toothed: bool) -> Vec<Vec2> {
    let count = if toothed { radius as usize / 2 * 4 } else { 10 + radius as usize };
    let point = |index: usize| {
        let tooth = if toothed { [3.0, 3.0, -2.0, -2.0][index % 4] } else { 0.0 };
        centre + Vec2::from_angle(TAU * index as f32 / count as f32) * (radius + tooth)
    };
    (0..count).map(point).collect()
}

/// Each side of a closed outline.
pub fn sides(outline: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    (0..outline.len()).map(|index| (outline[index], outline[(index + 1) % outline.len()]))
}

/// Twice the area within an outline, positive if it runs clockwise on screen.
pub fn area(outline: &[Vec2]) -> f32 {
    sides(outline).map(|(from, to)| from.perp_dot(to)).sum()
}

/// The slanting strokes with which an engraver shades an outline.
pub fn hatching(outline: &[Vec2]) -> Vec<Vec<Vec2>> {
    const GAP: f32 = 2.6;
    let across = vec2(0.8, 0.6);
    let reach = outline.iter().map(|point| point.dot(across));
    let (mut level, last) = (reach.clone().fold(f32::MAX, f32::min) + GAP / 2.0, reach.fold(f32::MIN, f32::max));
    let mut strokes = Vec::new();
    while level < last {
        let mut meetings: Vec<Vec2> = Vec::new();
        for (from, to) in sides(outline) {
            let (before, after) = (from.dot(across) - level, to.dot(across) - level);
            if (before < 0.0) != (after < 0.0) {
                let point = from.lerp(to, before / (before - after));
                meetings.insert(meetings.iter().filter(|other| other.y < point.y).count(), point);
            }
        }
        strokes.extend(meetings.chunks_exact(2).map(<[Vec2]>::to_vec));
        level += GAP;
    }
    strokes
}
