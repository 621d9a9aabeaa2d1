//! Lines, discs, polygons and cards.

use super::{Canvas, Color, Rect, faded, inset, theme};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// The two triangles of a quad whose corners go round.
pub(super) const QUAD: [u16; 6] = [0, 1, 2, 0, 2, 3];

/// The triangles of a strip of `pairs` pairs of vertices.
pub fn strip(pairs: usize) -> Vec<u16> {
    let quad = |pair: u16| [2 * pair, 2 * pair + 1, 2 * pair + 2, 2 * pair + 1, 2 * pair + 3, 2 * pair + 2];
    (0..pairs.saturating_sub(1) as u16).map(quad).collect::<Vec<_>>().into_flattened()
}

fn rounded_outline(rect: Rect, radius: f32) -> Vec<Vec2> {
    let radius = radius.min(rect.w / 2.0).min(rect.h / 2.0).max(0.0);
    let core = inset(rect, radius);
    let centres = [core.point() + core.size(), vec2(core.x, core.bottom()), core.point(), vec2(core.right(), core.y)];
    let mut points = Vec::with_capacity(28);
    // A sixth of a quarter turn.
    let step = vec2(0.965_925_8, 0.258_819);
    for (centre, mut spoke) in centres.into_iter().zip([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]) {
        for _ in 0..7 {
            points.push(centre + spoke * radius);
            spoke = step.rotate(spoke);
        }
    }
    points
}

impl Canvas {
    /// Fills a convex polygon.
    pub fn polygon(&mut self, points: &[Vec2], colour: Color) {
        self.shaded(points, |_| colour);
    }

    /// Fills a convex polygon, with a colour chosen for each corner.
    pub fn shaded(&mut self, points: &[Vec2], colour: impl Fn(Vec2) -> Color) {
        self.fan(&points.iter().map(|&point| (point, colour(point))).collect::<Vec<_>>());
    }

    fn fan(&mut self, corners: &[(Vec2, Color)]) {
        self.triangles(corners, (2..corners.len() as u16).map(|k| [0, k - 1, k]).collect::<Vec<_>>().as_flattened());
    }

    /// Fills any polygon that does not cross itself. It takes quadratic time, so record large ones in a sketch.
    pub fn shape(&mut self, points: &[Vec2], colour: Color) {
        let turn = |a: Vec2, b: Vec2, c: Vec2| (b - a).perp_dot(c - a);
        let area: f32 = points.windows(2).map(|pair| turn(points[0], pair[0], pair[1])).sum();
        let mut left: Vec<u16> = (0..points.len() as u16).collect();
        let (mut indices, mut at, mut misses) = (Vec::new(), 0, 0);
        while left.len() > 2 {
            let ear = [0, 1, 2].map(|k| left[(at + k) % left.len()]);
            let [a, b, c] = ear.map(|k| points[usize::from(k)]);
            let inside = |p| [turn(a, b, p), turn(b, c, p), turn(c, a, p)].iter().all(|side| side * area > 0.0);
            let clear = turn(a, b, c) * area >= 0.0 && !left.iter().any(|&k| inside(points[usize::from(k)]));
            misses += 1;
            if clear || misses > left.len() {
                indices.extend(ear);
                left.remove((at + 1) % left.len());
                misses = 0;
            }
            at = (at + 1) % left.len();
        }
        self.triangles(&points.iter().map(|&point| (point, colour)).collect::<Vec<_>>(), &indices);
    }

    /// Fills a rectangle.
    pub fn rect(&mut self, rect: Rect, colour: Color) {
        self.gradient(rect, colour, colour);
    }

    /// Fills a rectangle that shades from top to bottom.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        let (a, b) = (rect.point(), rect.point() + rect.size());
        self.triangles(&[(a, top), (vec2(b.x, a.y), top), (b, bottom), (vec2(a.x, b.y), bottom)], &QUAD);
    }

    /// Fills a rectangle with round corners.
    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Color) {
        self.polygon(&rounded_outline(rect, radius), colour);
    }

    /// Outlines a rectangle with round corners.
    pub fn border(&mut self, rect: Rect, radius: f32, width: f32, colour: Color) {
        let (outer, inner) = (inset(rect, -width / 2.0), inset(rect, width / 2.0));
        self.band(
            &rounded_outline(outer, radius + width / 2.0),
            &rounded_outline(inner, radius - width / 2.0),
            colour,
            colour,
        );
    }

    /// A shadow that fades over `blur` outside a rectangle with round corners.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, colour: Color) {
        let [core, middle, rim] =
            [-0.3, 0.3, 1.0].map(|out| rounded_outline(inset(rect, -blur * out), radius + blur * out));
        self.polygon(&core, colour);
        self.band(&core, &middle, colour, faded(colour, 0.3));
        self.band(&middle, &rim, faded(colour, 0.3), faded(colour, 0.0));
    }

    /// A raised card of light paper, for anything that carries text.
    pub fn card(&mut self, rect: Rect) {
        self.shadow(rect.offset(vec2(0.0, 3.0)), 8.0, 10.0, faded(theme::INK, 0.28));
        self.rounded(rect, 8.0, theme::PAPER_LIGHT);
        self.border(rect, 8.0, 1.2, theme::INK_SOFT);
    }

    fn band(&mut self, first: &[Vec2], second: &[Vec2], from: Color, to: Color) {
        let corners: Vec<_> =
            (0..=first.len()).map(|k| k % first.len()).map(|k| [(first[k], from), (second[k], to)]).collect();
        self.triangles(corners.as_flattened(), &strip(first.len() + 1));
    }

    /// Points along an arc, close enough to look round. Angles are in radians, clockwise from 3 o'clock.
    pub fn arc_points(&self, centre: Vec2, radius: f32, from: f32, sweep: f32) -> Vec<Vec2> {
        let whole = (5.0 * (radius.abs() * self.scale() * self.density).sqrt()).clamp(8.0, 96.0);
        let count = (whole * sweep.abs() / TAU).ceil().max(1.0);
        let step = Vec2::from_angle(sweep / count);
        let spokes = std::iter::successors(Some(Vec2::from_angle(from) * radius), |&spoke| Some(step.rotate(spoke)));
        spokes.take(count as usize + 1).map(|spoke| centre + spoke).collect()
    }

    /// Fills a circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.glow(centre, radius, colour, colour);
    }

    /// Fills a circle that shades from its middle to its rim.
    pub fn glow(&mut self, centre: Vec2, radius: f32, middle: Color, rim: Color) {
        let mut corners = vec![(centre, middle)];
        corners.extend(self.arc_points(centre, radius, 0.0, TAU).into_iter().map(|point| (point, rim)));
        self.fan(&corners);
    }

    /// Outlines a circle.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        self.outline(&self.arc_points(centre, radius, 0.0, TAU)[1..], width, colour);
    }

    /// A straight line with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let side = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.triangles(&[from + side, to + side, to - side, from - side].map(|point| (point, colour)), &QUAD);
    }

    /// A line through `points`, with square ends.
    pub fn stroke(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.polyline(points, false, width, colour);
    }

    /// A closed line through `points`.
    pub fn outline(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.polyline(points, true, width, colour);
    }

    fn polyline(&mut self, points: &[Vec2], closed: bool, width: f32, colour: Color) {
        let count = points.len();
        if count < 2 {
            return;
        }
        let at = |k: usize| points[if closed { k % count } else { k.clamp(count, 2 * count - 1) - count }];
        let mut corners = Vec::with_capacity(2 * count + 2);
        for k in count..2 * count + usize::from(closed) {
            let (before, after) = ((at(k) - at(k - 1)).normalize_or_zero(), (at(k + 1) - at(k)).normalize_or_zero());
            let along = (before + after).normalize_or_zero();
            let mitre = along.perp() * width / 2.0 / along.dot(before).max(along.dot(after)).max(0.5);
            corners.extend([(at(k) + mitre, colour), (at(k) - mitre, colour)]);
        }
        self.triangles(&corners, &strip(corners.len() / 2));
    }

    /// A straight line of dashes, each about `dash` long.
    pub fn dashes(&mut self, from: Vec2, to: Vec2, width: f32, dash: f32, colour: Color) {
        let parts = 2 * (from.distance(to) / dash / 2.0) as usize + 1;
        for part in (0..parts).step_by(2) {
            let [start, end] = [part, part + 1].map(|k| from.lerp(to, k as f32 / parts as f32));
            self.line(start, end, width, colour);
        }
    }
}
