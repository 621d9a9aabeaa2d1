//! Polylines: smoothing, spacing and measuring them.

use glam::Vec2;

/// How many segments `smooth` puts between two corners.
pub const SAMPLES: usize = 6;

/// A smooth curve through `corners`, of which there are at least two. It closes if the last is the first.
pub fn smooth(corners: &[Vec2]) -> Vec<Vec2> {
    let last = corners.len() - 1;
    let closed = corners[0] == corners[last];
    let span = |at: usize| corners[at + 1] - corners[at];
    // The tangent shrinks at a sharp corner, so that the curve turns tightly there and does not bulge.
    let tangent = |at: usize| {
        let (before, after) = match closed {
            true => (span((at + last - 1) % last), span(at % last)),
            false => (span(at.max(1) - 1), span(at.min(last - 1))),
        };
        before.normalize().lerp(after.normalize(), before.length() / (before.length() + after.length()))
    };
    let mut curve = Vec::new();
    for at in 0..last {
        let (from, to, handle) = (corners[at], corners[at + 1], 0.36 * span(at).length());
        let (a, b) = (from + tangent(at) * handle, to - tangent(at + 1) * handle);
        for sample in 0..SAMPLES {
            let t = sample as f32 / SAMPLES as f32;
            let s = 1.0 - t;
            curve.push(from * (s * s * s) + (a * s + b * t) * (3.0 * s * t) + to * (t * t * t));
        }
    }
    curve.push(corners[last]);
    curve
}

/// The same curve with its points equally far apart, by about `spacing`.
pub fn space_evenly(curve: &[Vec2], spacing: f32) -> Vec<Vec2> {
    let length: f32 = curve.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
    let steps = (length / spacing).round().max(1.0);
    let mut points = Vec::new();
    let mut ahead = 0.0;
    for ends in curve.windows(2) {
        let span = ends[0].distance(ends[1]);
        while ahead < span && points.len() < steps as usize {
            points.push(ends[0].lerp(ends[1], ahead / span));
            ahead += length / steps;
        }
        ahead -= span;
    }
    points.extend(curve.last());
    points
}

/// The corners of the box round `points`, once they are turned by the unit vector `turn`.
pub fn bounds(points: &[Vec2], turn: Vec2) -> (Vec2, Vec2) {
    let turned = points.iter().map(|&point| turn.rotate(point));
    turned.fold((Vec2::INFINITY, Vec2::NEG_INFINITY), |(low, high), point| (low.min(point), high.max(point)))
}
