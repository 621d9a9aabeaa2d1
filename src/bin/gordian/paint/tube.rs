//! A rope in three dimensions, seen from straight above: the near half of a tube, painted from its deepest link up.

use super::canvas::{QUAD, vertex};
use super::gpu::Fill;
use super::{Canvas, faded, inset, mix, theme};
use glam::{Vec2, Vec3, vec2, vec4};

/// The sine and cosine of the angles at which the near half is sampled, from one edge to the other.
const FINE: &[(f32, f32)] =
    &[(-1.0, 0.0), (-0.87, 0.5), (-0.5, 0.87), (0.0, 1.0), (0.5, 0.87), (0.87, 0.5), (1.0, 0.0)];
const COARSE: &[(f32, f32)] = &[(-1.0, 0.0), (1.0, 0.0)];

/// A point of the middle line in pixels, with z towards the player.
#[derive(Clone, Copy)]
pub struct Station {
    pub point: Vec3,
    /// How far along the rope it is, in radii. The lay travels with it.
    pub along: f32,
    /// How far it is darkened, from 0 to 1.
    pub shade: f32,
}

/// The directions across the rope on screen and round to its near side, at each station.
fn frames(line: &[Station]) -> Vec<(Vec2, Vec2)> {
    let mut across = Vec2::Y;
    let frame = |at: usize| {
        let ahead = (line[(at + 1).min(line.len() - 1)].point - line[at.saturating_sub(1)].point).normalize_or_zero();
        across = ahead.truncate().perp().try_normalize().unwrap_or(across);
        (across, across.perp() * ahead.z)
    };
    (0..line.len()).map(frame).collect()
}

impl Canvas {
    /// Paints a rope through `line`, with its shadow on the ground `height` below z = 0.
    pub fn tube(&mut self, line: &[Station], radius: f32, height: f32) {
        let (frames, view) = (frames(line), inset(self.bounds, -8.0 * radius - height));
        let pixel = 1.0 / (radius * self.density);
        let (margin, section) = (1.0 + pixel, if radius > 5.0 { FINE } else { COARSE });
        let seen = |&at: &usize| view.contains(line[at].point.truncate());
        let links: Vec<usize> = (0..line.len() - 1).filter(seen).collect();
        let mut last_cast = Vec2::INFINITY;
        for point in links.iter().map(|&at| line[at].point) {
            let above = (height + 0.5 * point.z).max(radius);
            let (centre, spread) = (point.truncate() + vec2(0.3, 0.55) * above, 1.4 * radius + 0.25 * above);
            let gap = centre.distance(last_cast) / spread;
            if gap > 0.25 {
                last_cast = centre;
                self.blot(centre, spread, gap.min(1.0) * 0.3 * radius / (0.7 * radius + 0.3 * above));
            }
        }
        // Each link also darkens whatever lies more than a radius under it.
        let depth = |at: usize, below: f32| ((line[at].point.z + line[at + 1].point.z - 2.0 * below) * 16.0) as i32;
        let mut order: Vec<(i32, usize)> = links.iter().map(|&at| (depth(at, 0.0), 2 * at)).collect();
        order.extend(links.iter().filter(|_| radius > 3.0).map(|&at| (depth(at, 1.3 * radius), 2 * at + 1)));
        order.sort_unstable();
        let mut corners = Vec::new();
        let gloom = if self.contrast { 0.34 } else { 0.2 };
        for (at, is_shadow) in order.into_iter().map(|(_, piece)| (piece / 2, piece % 2 == 1)) {
            if is_shadow {
                let (from, to) = (line[at].point.truncate(), line[at + 1].point.truncate());
                self.blot(from + vec2(0.1, 0.2) * radius, 2.1 * radius, gloom * (from.distance(to) / radius).min(1.5));
                continue;
            }
            corners.clear();
            for &(side, rise) in section {
                corners.extend([at, at + 1].map(|at| {
                    let (Station { point, along, shade }, (across, near)) = (line[at], frames[at]);
                    let place = point.truncate() + (across * side + near * rise) * radius * margin;
                    let (colour, extra) = (mix(theme::HEMP, theme::INK, shade), vec4(across.x, across.y, 0.0, pixel));
                    let mut corner = vertex(place, vec2(along, side * margin), colour, extra);
                    // Where the rope dives, its near side turns into its outline.
                    corner.place[2] = rise * margin * near.length_squared().powi(3);
                    corner
                }));
            }
            self.add_strip(Fill::Ink, &corners);
        }
    }

    /// A round, soft shadow.
    fn blot(&mut self, centre: Vec2, radius: f32, opacity: f32) {
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)].map(|offset| {
            let (colour, extra) = (faded(theme::INK, opacity), vec4(0.0, 0.0, -1.0, 1.0));
            let mut corner = vertex(centre + offset * radius, vec2(0.0, offset.x), colour, extra);
            corner.place[2] = offset.y;
            corner
        });
        self.add(&corners, QUAD.into_iter());
    }
}
