//! A knot as a flourish, which is how the game hints at its secret knots.

use super::course::Course;
use crate::paint::{Canvas, Color, Rect};
use gordian::knot::drawing::Drawing;

impl Canvas {
    /// Draws a knot in one colour, as a broad nib would, lifted wherever the line passes under.
    pub fn ornament(&mut self, rect: Rect, rope: &Drawing, colour: Color) {
        let nib = glam::vec2(0.8, -0.6);
        let width = |place: f32| {
            let tip = (place.min(rope.end() - place) / 7.0).min(1.0).sqrt();
            rope.radius * (0.7 + 0.95 * rope.direction(place).perp_dot(nib).abs()) * tip.max(0.3)
        };
        self.placed(rect.center(), (rect.size() / 2.0 / rope.half_size()).min_element(), |canvas| {
            for (from, to) in rope.runs(1.9 * rope.radius) {
                let places = rope.between(from, to);
                canvas.swell(&rope.beside(from, to, 0.0), &|index| width(places[index]), colour);
            }
            for end in [0.0, rope.end()] {
                canvas.disc(rope.point(end), 0.8 * rope.radius, colour);
            }
        });
    }
}
