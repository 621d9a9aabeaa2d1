//! A rope along any smooth line, with its lay, outline and shadow.

use super::{Canvas, Color, faded, inset, mix, theme};
use super::{canvas::vertex, gpu::Fill};
use glam::{Vec2, vec2, vec4};
use gordian::{curve, rope::Rope};
use std::ops::Range;

/// A rope's middle line.
#[derive(Clone, Default)]
pub struct Strand {
    /// Points no further apart than about the rope's radius where it bends.
    pub points: Vec<Vec2>,
    /// Each pass through a crossing, in order: its position as a fractional index into `points`, and whether it is over.
    pub passes: Vec<(f32, bool)>,
}

impl Strand {
    /// The curve of the first `length` moves of a rope, in cells.
    pub fn of_rope(rope: &Rope, length: f32) -> Self {
        let points = curve::points(rope, length);
        Self { passes: curve::passes(rope, &points), points }
    }

    /// The point at a fractional index.
    pub fn at(&self, position: f32) -> Vec2 {
        let last = self.points.len() - 1;
        let index = (position as usize).min(last);
        self.points[index].lerp(self.points[(index + 1).min(last)], position - index as f32)
    }
}

/// How a rope is painted.
#[derive(Clone, Copy)]
pub struct Look {
    pub radius: f32,
    pub colour: Color,
    /// Whether it casts a shadow on the ground.
    pub shadow: bool,
    /// Where a glint has got to, from 0 at the anchor to 1 at the head.
    pub glint: Option<f32>,
}

impl Look {
    /// Hemp, with a shadow.
    pub fn hemp(radius: f32) -> Self {
        Self { radius, colour: theme::HEMP, shadow: true, glint: None }
    }
}

/// A point of the middle line, ready to be widened.
#[derive(Clone, Copy)]
struct Rib {
    point: Vec2,
    across: Vec2,
    distance: f32,
    /// 0 along the rope, and 1 at the very tip of a round end.
    tip: f32,
    /// How much of an upper strand's shadow falls here.
    shade: f32,
}

/// The strand's points with one more beyond each end.
fn ribs(points: &[Vec2], radius: f32) -> Vec<Rib> {
    let mut ribs = Vec::with_capacity(points.len() + 2);
    let (mut distance, mut along) = (0.0, Vec2::Y);
    for (k, &point) in points.iter().enumerate() {
        let (before, after) = (points[k.saturating_sub(1)], points[(k + 1).min(points.len() - 1)]);
        along = ((point - before).normalize_or_zero() + (after - point).normalize_or_zero())
            .try_normalize()
            .unwrap_or(along);
        distance += point.distance(before);
        ribs.push(Rib { point, across: along.perp(), distance, tip: 0.0, shade: 0.0 });
    }
    let beyond = |rib: Rib, out: f32| Rib {
        point: rib.point - rib.across.perp() * out,
        distance: rib.distance + out,
        tip: 1.0,
        ..rib
    };
    ribs.push(beyond(ribs[points.len() - 1], radius));
    ribs.insert(0, beyond(ribs[0], -radius));
    ribs
}

impl Canvas {
    /// Paints a rope with round ends.
    pub fn rope(&mut self, strand: &Strand, look: Look) {
        if strand.points.is_empty() {
            return;
        }
        let (radius, mut ribs) = (look.radius, ribs(&strand.points, look.radius));
        let rib_at = |position: f32| position.round() as usize + 1;
        let mut lifted: Vec<Range<usize>> = Vec::new();
        for (k, &(position, over)) in strand.passes.iter().enumerate() {
            // An upper strand is lifted as far as it may be without covering a crossing where it is the lower one.
            let halfway = |other: Option<&(f32, bool)>| other.map(|other| rib_at((position + other.0) / 2.0));
            let first = halfway(strand.passes.get(k.wrapping_sub(1))).unwrap_or(0);
            let last = halfway(strand.passes.get(k + 1)).unwrap_or(ribs.len() - 1);
            let middle = ribs[rib_at(position)].distance;
            let gap = |rib: &Rib| (rib.distance - middle).abs() / radius;
            if over {
                let start = (first..rib_at(position)).rfind(|&at| gap(&ribs[at]) > 4.5).unwrap_or(first);
                let end = (rib_at(position)..last).find(|&at| gap(&ribs[at]) > 4.5).unwrap_or(last) + 1;
                match lifted.last_mut().filter(|before| before.end > start) {
                    Some(before) => before.end = end,
                    None => lifted.push(start..end),
                }
            } else {
                for rib in &mut ribs[first..=last] {
                    rib.shade = rib.shade.max((1.5 - gap(rib) / 2.4).clamp(0.0, 1.0));
                }
            }
        }
        let length = ribs[ribs.len() - 1].distance;
        let glint = look.glint.map(|share| share * (length + 16.0 * radius) - 8.0 * radius);
        let depth = if self.contrast { 0.6 } else { 0.36 };
        let body = |rib: &Rib| {
            let shine = glint.map_or(0.0, |at| (1.0 - (rib.distance - at).abs() / (8.0 * radius)).max(0.0));
            (mix(look.colour, faded(theme::INK, look.colour.a), depth * rib.shade), 0.85 * shine * shine)
        };
        if look.shadow {
            let shadow = faded(theme::INK, 0.3 * look.colour.a);
            self.ribbon(&ribs, radius, 1.6, vec2(0.3, 0.55) * radius, &|_| (shadow, -1.0));
        }
        self.ribbon(&ribs, radius, 1.0, Vec2::ZERO, &body);
        for piece in &lifted {
            let (from, to) = (ribs[piece.start].distance, ribs[piece.end - 1].distance);
            self.ribbon(&ribs[piece.clone()], radius, 2.0, vec2(0.1, 0.2) * radius, &|rib| {
                let rise = ((rib.distance - from).min(to - rib.distance) / (3.5 * radius)).min(1.0);
                (faded(theme::INK, 0.6 * look.colour.a * rise * rise), -1.0)
            });
        }
        for piece in lifted {
            self.ribbon(&ribs[piece], radius, 1.0, Vec2::ZERO, &body);
        }
    }

    /// The parts of a rope or its shadow that are on screen. `paint` gives each rib's colour, and its glint or -1 for shadow.
    fn ribbon(&mut self, ribs: &[Rib], radius: f32, girth: f32, shift: Vec2, paint: &dyn Fn(&Rib) -> (Color, f32)) {
        let pixel = 1.0 / (radius * self.scale() * self.density);
        let (view, transform) = (inset(self.bounds, -12.0 * radius * self.scale()), self.transform);
        let visible = |rib: &Rib| view.contains(transform.transform_point2(rib.point));
        // A margin of one pixel leaves room for the soft edge.
        let margin = 1.0 + pixel;
        let mut vertices = Vec::new();
        for run in ribs.split(|rib| !visible(rib)).filter(|run| run.len() > 1) {
            vertices.clear();
            vertices.reserve(2 * run.len());
            for rib in run {
                let (colour, glint) = paint(rib);
                let (middle, across) = (rib.point + shift, rib.across * (margin * girth * radius));
                let mut corner = vertex(middle, Vec2::ZERO, colour, vec4(rib.across.x, rib.across.y, glint, pixel));
                for side in [-1.0, 1.0] {
                    corner.position = middle + across * side;
                    corner.place = [rib.distance / radius, side * margin, rib.tip * margin];
                    vertices.push(corner);
                }
            }
            self.add_strip(Fill::Ink, &vertices);
        }
    }

    /// Paints a rope's head and its anchor.
    pub fn rope_ends(&mut self, strand: &Strand, radius: f32) {
        if let [.., before, head] = strand.points[..] {
            self.head(head, (head - before).normalize_or(Vec2::Y), radius);
        }
        if let Some(&anchor) = strand.points.first() {
            self.anchor(anchor, radius);
        }
    }

    /// The brass pin that holds a rope's first end.
    pub fn anchor(&mut self, centre: Vec2, rope_radius: f32) {
        self.placed(centre, rope_radius, |canvas| {
            canvas.glow(vec2(0.3, 0.55), 2.3, faded(theme::INK, 0.6), faded(theme::INK, 0.0));
            canvas.disc(Vec2::ZERO, 1.62, theme::INK);
            let rim = canvas.arc_points(Vec2::ZERO, 1.46, 0.0, std::f32::consts::TAU);
            canvas.shaded(&rim, |point| {
                mix(theme::BRASS_LIGHT, theme::BRASS_DARK, 0.42 + 0.2 * (point.x * 0.6 + point.y))
            });
            canvas.disc(Vec2::ZERO, 1.14, theme::BRASS);
            const ANCHOR: super::icon::Icon =
                super::icon::Icon("o 0 -7 2;l 0 -5 0 8;l -4 -2 4 -2;q -7 2 -6 8 0 8 6 8 7 2");
            canvas.icon(ANCHOR, Vec2::ZERO, 1.9, theme::INK);
        });
    }

    /// The red whipping on a rope's working end, which points along `heading`.
    pub fn head(&mut self, centre: Vec2, heading: Vec2, rope_radius: f32) {
        let turn = glam::Mat2::from_cols(heading, heading.perp()) * rope_radius;
        self.transformed(glam::Affine2::from_mat2_translation(turn, centre), |canvas| {
            let whipping = super::Rect::new(-1.15, -1.12, 2.45, 2.24);
            canvas.rounded(inset(whipping, -0.15), 1.0, theme::INK);
            canvas.rounded(whipping, 0.86, Color::from_hex(0xc23f28));
            canvas.rounded(super::Rect::new(-0.85, -0.62, 1.85, 0.62), 0.3, Color::from_hex(0xe0694a));
            for turn in [-0.55, -0.12, 0.31, 0.74] {
                canvas.line(vec2(turn + 0.07, -1.06), vec2(turn - 0.07, 1.06), 0.1, faded(theme::INK, 0.5));
            }
        });
    }
}
