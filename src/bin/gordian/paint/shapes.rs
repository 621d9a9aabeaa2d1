//! Lines, discs, polygons and cards.

use super::{Canvas, Color, Rect, canvas::QUAD, faded, inset, theme};
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_1_SQRT_2, TAU};

/// The cosine and sine of a quarter turn, a half of one, and so on to a sixth.
const STEPS: [Vec2; 6] = [
    Vec2::Y,
    Vec2::splat(FRAC_1_SQRT_2),
    vec2(0.866_025_4, 0.5),
    vec2(0.923_879_5, 0.382_683_4),
    vec2(0.951_056_5, 0.309_017),
    vec2(0.965_925_8, 0.258_819),
];

/// A rectangle whose corners are each rounded in so many `steps`.
fn rounded_outline(rect: Rect, radius: f32, steps: usize) -> Vec<Vec2> {
    let radius = radius.min(rect.w / 2.0).min(rect.h / 2.0).max(0.0);
    let core = inset(rect, radius);
    let centres = [core.point() + core.size(), vec2(core.x, core.bottom()), core.point(), vec2(core.right(), core.y)];
    let mut points = Vec::with_capacity(4 * steps + 4);
    for (centre, mut spoke) in centres.into_iter().zip([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]) {
        for _ in 0..=steps {
            points.push(centre + spoke * radius);
            spoke = STEPS[steps - 1].rotate(spoke);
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

    /// Fills any polygon that does not cross itself. It takes quadratic time, so record large ones in a sketch.
    pub fn shape(&mut self, points: &[Vec2], colour: Color) {
        let turn = |a: Vec2, b: Vec2, c: Vec2| (b - a).perp_dot(c - a);
        let area: f32 = points.windows(2).map(|pair| turn(points[0], pair[0], pair[1])).sum();
        let mut left: Vec<u32> = (0..points.len() as u32).collect();
        let (mut indices, mut at, mut misses) = (Vec::new(), 0, 0);
        while left.len() > 2 {
            let ear = [0, 1, 2].map(|k| left[(at + k) % left.len()]);
            let [a, b, c] = ear.map(|k| points[k as usize]);
            let inside = |p| [turn(a, b, p), turn(b, c, p), turn(c, a, p)].iter().all(|side| side * area > 0.0);
            let clear = turn(a, b, c) * area >= 0.0 && !left.iter().any(|&k| inside(points[k as usize]));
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

    /// The steps in which a corner of this radius looks round.
    fn corner_steps(&self, radius: f32) -> usize {
        ((1.3 * (radius * self.scale() * self.density).sqrt()) as usize + 1).min(STEPS.len())
    }

    /// Fills a rectangle with round corners.
    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Color) {
        self.polygon(&rounded_outline(rect, radius, self.corner_steps(radius)), colour);
    }

    /// Outlines a rectangle with round corners.
    pub fn border(&mut self, rect: Rect, radius: f32, width: f32, colour: Color) {
        let (outer, inner) = (inset(rect, -width / 2.0), inset(rect, width / 2.0));
        let steps = self.corner_steps(radius + width / 2.0);
        self.band(
            &rounded_outline(outer, radius + width / 2.0, steps),
            &rounded_outline(inner, radius - width / 2.0, steps),
            colour,
            colour,
        );
    }

    /// A shadow that fades over `blur` outside a rectangle with round corners.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, colour: Color) {
        let steps = self.corner_steps(radius + blur);
        let [core, middle, rim] =
            [-0.3, 0.3, 1.0].map(|out| rounded_outline(inset(rect, -blur * out), radius + blur * out, steps));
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
        self.strip(corners.as_flattened());
    }

    /// Points along an arc, close enough to look round. Angles are in radians, clockwise from 3 o'clock.
    pub fn arc_points(&self, centre: Vec2, radius: f32, from: f32, sweep: f32) -> Vec<Vec2> {
        let whole = (5.0 * (radius.abs() * self.scale() * self.density).sqrt()).clamp(8.0, 96.0);
        let count = (whole * sweep.abs() / TAU).ceil().max(1.0);
        let step = Vec2::from_angle(sweep / count);
        let mut spoke = Vec2::from_angle(from) * radius;
        let point = |_| {
            let next = step.rotate(spoke);
            centre + std::mem::replace(&mut spoke, next)
        };
        (0..count as usize + 1).map(point).collect()
    }

    /// Fills a circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.glow(centre, radius, colour, colour);
    }

    /// Fills a circle that shades from its middle to its rim.
    pub fn glow(&mut self, centre: Vec2, radius: f32, middle: Color, rim: Color) {
        let edge = self.arc_points(centre, radius, 0.0, TAU).into_iter().map(|point| (point, rim));
        self.fan(&[(centre, middle)].into_iter().chain(edge).collect::<Vec<_>>());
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
        let leg = |from: Vec2, to: Vec2| (to - from).normalize_or_zero();
        let closing = if closed { leg(points[count - 1], points[0]) } else { Vec2::ZERO };
        let (mut corners, mut before) = (Vec::with_capacity(2 * count + 2), closing);
        for (k, &point) in points.iter().enumerate() {
            let after = points.get(k + 1).map_or(closing, |&next| leg(point, next));
            let along = (before + after).normalize_or_zero();
            let squareness = along.dot(if after == Vec2::ZERO { before } else { after });
            let mitre = along.perp() * (width / 2.0 / squareness.clamp(0.5, 1.0));
            corners.extend([(point + mitre, colour), (point - mitre, colour)]);
            before = after;
        }
        if closed {
            corners.extend_from_within(..2);
        }
        self.strip(&corners);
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
