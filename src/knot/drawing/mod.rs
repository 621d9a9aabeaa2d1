//! A loose picture of a knot, laid out from its code and signs alone.
//!
//! For a `Draft`, `web` finds a drawing with the right crossings, `wire` relaxes it, and `read` reads the crossings
//! back from the finished curve. A curve that does not give back its code is never returned.

pub mod curve;
mod draft;
mod hitch;
mod read;
mod scene;
mod web;
mod wire;

use super::{Code, Form, Pattern, Signs};
use curve::bounds;
pub use draft::Draft;
use glam::Vec2;
pub use hitch::Hitch;
pub use read::{Meeting, meetings};
pub use scene::Scene;

/// The most crossings that can be drawn.
pub const MAX_CROSSINGS: usize = 24;

/// A knot as a smooth curve, with y down.
///
/// A **place** along it is a fractional index into `points`.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// Evenly spaced points from anchor to head. The rope is centred on the origin and just fits
    /// the square from -1 to 1. A closed knot's last point is its first.
    pub points: Vec<Vec2>,
    /// The place of each pass.
    pub places: Vec<f32>,
    /// Half the rope's width. At this radius strands touch only where they cross.
    pub radius: f32,
    /// Which passes are over.
    pub code: Code,
    /// The signs as drawn.
    pub signs: Signs,
}

impl Drawing {
    /// Draws a rope with two ends, all at once. See [`Draft::new`].
    pub fn new(pattern: &Pattern) -> Result<Self, String> {
        Draft::new(pattern)?.finish()
    }

    /// Draws a knot whose head joins its anchor, all at once.
    pub fn closed(code: &Code, signs: &Signs) -> Result<Self, String> {
        Draft::closed(code, signs)?.finish()
    }

    /// Reads the crossings back from the curve alone, and names the first that differs from the code.
    pub fn check(&self) -> Result<(), String> {
        let (meetings, passes) = (meetings(&self.points), self.code.passes());
        if meetings.len() != passes.len() {
            return Err(format!("the picture has {} crossings, not {}", meetings.len() / 2, self.code.crossings()));
        }
        let wrong = meetings.iter().zip(passes).enumerate().position(|(number, (meeting, pass))| {
            meeting.partner != usize::from(pass.partner)
                || (meeting.leftward == pass.over) != self.signs.0[number]
                || (meeting.place - self.places[number]).abs() > 0.1
        });
        wrong.map_or(Ok(()), |number| Err(format!("the picture is wrong at pass {number}")))
    }

    /// The place of the head.
    pub fn end(&self) -> f32 {
        (self.points.len() - 1) as f32
    }

    /// The distance from one point to the next.
    pub fn spacing(&self) -> f32 {
        self.points[0].distance(self.points[1])
    }

    /// The point at a place; beyond an end, the rope runs straight on.
    pub fn point(&self, place: f32) -> Vec2 {
        let index = (place as usize).min(self.points.len() - 2);
        self.points[index].lerp(self.points[index + 1], place - index as f32)
    }

    /// The unit direction towards the head at a place.
    pub fn direction(&self, place: f32) -> Vec2 {
        (self.point(place + 0.5) - self.point(place - 0.5)).normalize_or_zero()
    }

    /// Half the width and height of the rope; the larger is 1.
    pub fn half_size(&self) -> Vec2 {
        bounds(&self.points, Vec2::X).1 + self.radius
    }

    /// The same picture turned clockwise by `angle` radians, and fitted to its square again.
    pub fn turned(mut self, angle: f32) -> Self {
        let turn = Vec2::from_angle(angle);
        let (low, high) = bounds(&self.points, turn);
        let scale = 1.0 / ((high - low).max_element() / 2.0 + self.radius);
        self.points.iter_mut().for_each(|point| *point = (turn.rotate(*point) - low.midpoint(high)) * scale);
        self.radius *= scale;
        self
    }

    /// The same picture, turned to lie as nearly as it can along `path`.
    pub fn aligned(self, path: &[Vec2]) -> Self {
        let middle = path.iter().sum::<Vec2>() / path.len() as f32;
        let own = |index: usize| self.point(self.end() * index as f32 / (path.len() - 1) as f32);
        let turns =
            path.iter().enumerate().map(|(index, &point)| (own(index) * Vec2::new(1.0, -1.0)).rotate(point - middle));
        let angle = turns.sum::<Vec2>().to_angle();
        self.turned(angle)
    }

    /// The same curve, with over and under swapped or with its ends swapped.
    pub fn in_form(mut self, form: Form) -> Self {
        if form.reversed {
            self.points.reverse();
            self.places = self.places.iter().rev().map(|place| self.end() - place).collect();
        }
        Self { code: self.code.in_form(form), signs: self.signs.in_form(form), ..self }
    }
}
