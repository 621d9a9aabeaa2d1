//! The engraver's plate: marks in the square from -1 to 1.

use super::course::Course;
use crate::paint::{Canvas, Color, Rect};
use glam::{Vec2, vec2};
use gordian::knot::drawing::Drawing;
use std::f32::consts::TAU;

/// A colour, as `0xRRGGBBAA`.
pub type Tint = u32;

/// A canvas, with the few strokes that the scenes are made of.
pub struct Plate<'a>(pub &'a mut Canvas);

fn colour(tint: Tint) -> Color {
    tint.to_be_bytes().into()
}

impl Plate<'_> {
    /// A line of even width.
    pub fn line(&mut self, points: &[Vec2], width: f32, tint: Tint) {
        self.0.stroke(points, width, colour(tint));
    }

    /// A line whose width goes evenly from one value to another.
    pub fn taper(&mut self, points: &[Vec2], from: f32, to: f32, tint: Tint) {
        self.0.swell(points, &|index| from + (to - from) * index as f32 / (points.len() - 1) as f32, colour(tint));
    }

    /// A stretch of the rope, with a width for each place.
    pub fn stretch(&mut self, rope: &Drawing, (from, to): (f32, f32), width: &dyn Fn(f32) -> f32, tint: Tint) {
        let places = rope.between(from, to);
        self.0.swell(&rope.beside(from, to, 0.0), &|index| width(places[index]), colour(tint));
    }

    /// A filled shape.
    pub fn fill(&mut self, points: &[Vec2], tint: Tint) {
        self.0.shape(points, colour(tint));
    }

    /// A filled shape with a line round it.
    pub fn shape(&mut self, points: &[Vec2], fill: Tint, outline: Tint) {
        self.fill(points, fill);
        self.0.outline(points, HAIR, colour(outline));
    }

    /// The whole width of the plate between two heights.
    pub fn wash(&mut self, top: f32, bottom: f32, tint: Tint) {
        self.0.rect(Rect::new(-1.0, top, 2.0, bottom - top), colour(tint));
    }

    /// A filled disc.
    pub fn disc(&mut self, centre: Vec2, radius: f32, tint: Tint) {
        self.0.disc(centre, radius, colour(tint));
    }

    /// A filled disc with a line round it.
    pub fn roundel(&mut self, centre: Vec2, radius: f32, fill: Tint, outline: Tint) {
        self.disc(centre, radius + HAIR, outline);
        self.disc(centre, radius, fill);
    }

    /// A star with `rays` points.
    pub fn star(&mut self, centre: Vec2, radius: f32, rays: u32, tint: Tint) {
        let reach = |corner: u32| if corner.is_multiple_of(2) { radius } else { 0.3 * radius };
        let corner = |corner: u32| centre + Vec2::from_angle(TAU * corner as f32 / (2 * rays) as f32) * reach(corner);
        self.fill(&(0..2 * rays).map(corner).collect::<Vec<_>>(), tint);
    }
}

impl Canvas {
    /// A smooth line with a width for each of its points.
    pub(super) fn swell(&mut self, points: &[Vec2], width: &dyn Fn(usize) -> f32, colour: Color) {
        let mut corners = Vec::new();
        for (index, &point) in points.iter().enumerate() {
            let along = points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)];
            let side = along.normalize_or_zero().perp() * width(index) / 2.0;
            corners.extend([(point + side, colour), (point - side, colour)]);
        }
        self.strip(&corners);
    }
}

/// The width of an outline.
pub const HAIR: f32 = 0.011;

/// Part of an ellipse, between two clockwise fractions of a turn from three o'clock.
pub fn arc(centre: Vec2, radii: Vec2, from: f32, to: f32) -> Vec<Vec2> {
    trace(16, &|t| centre + Vec2::from_angle(TAU * (from + (to - from) * t)) * radii)
}

/// The points of a curve at `steps` equal steps from 0 to 1.
pub fn trace(steps: u32, curve: &dyn Fn(f32) -> Vec2) -> Vec<Vec2> {
    (0..=steps).map(|step| curve(step as f32 / steps as f32)).collect()
}

/// A little figure given as x, y, x, y…, put at `origin` with `axis` as its unit along x.
pub fn figure(origin: Vec2, axis: Vec2, coordinates: &[i8]) -> Vec<Vec2> {
    coordinates.chunks(2).map(|pair| origin + axis.rotate(vec2(pair[0].into(), pair[1].into()))).collect()
}

/// Points spread evenly, but in no rows, over the square from -1 to 1.
pub fn scatter(count: u32) -> Vec<Vec2> {
    (1..=count).map(|index| (vec2(0.754_877_7, 0.569_840_3) * index as f32).fract() * 2.0 - 1.0).collect()
}
