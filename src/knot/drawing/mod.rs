//! A loose picture of a knot, laid out from its code and signs alone.
//!
//! `web` finds a drawing with the right crossings, `wire` relaxes it, and `read` reads the crossings
//! back from the finished curve. A curve that does not give back its code is never returned.

pub mod curve;
mod hitch;
mod read;
mod scene;
mod web;
mod wire;

use super::planar::{self, Shadow, Side};
use super::{Code, Form, Pattern, Signs};
use curve::bounds;
use glam::Vec2;
pub use hitch::Hitch;
pub use read::{Meeting, meetings};
pub use scene::Scene;
use std::f32::consts::TAU;

/// The most crossings that can be drawn.
pub const MAX_CROSSINGS: usize = 24;

/// The distance between points of the curve, in the wire's units.
const SPACING: f32 = 0.16;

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
    /// Draws a rope with two ends. A pattern without signs gets the signs that draw best.
    pub fn new(pattern: &Pattern) -> Result<Self, String> {
        let code = &pattern.code;
        within_limit(code)?;
        let embeddings = planar::check(pattern)?;
        let signs = pattern.signs.clone().unwrap_or_else(|| {
            let openness = |signs: &Signs| Shadow::new(code, signs).map_or(0, |shadow| outside(&shadow).1);
            embeddings.up_to_mirror().take(64).min_by_key(|signs| -openness(signs)).unwrap_or_default().mirrored()
        });
        Self::lay_out(code, &signs, Shadow::new(code, &signs))
    }

    /// Draws a knot whose head joins its anchor.
    pub fn closed(code: &Code, signs: &Signs) -> Result<Self, String> {
        within_limit(code)?;
        Self::lay_out(code, signs, Shadow::closed(code, signs))
    }

    fn lay_out(code: &Code, signs: &Signs, shadow: Option<Shadow>) -> Result<Self, String> {
        let shadow = shadow.ok_or("no knot has this code with these signs")?;
        let outside = outside(&shadow).0;
        let mut wire = web::spin(&shadow, outside);
        wire.relax(&shadow, outside);
        let points = curve::space_evenly(&curve::smooth(&wire.corners()), SPACING);
        let turn = best_turn(&points);
        let points: Vec<Vec2> = points.iter().map(|&point| turn.rotate(point)).collect();
        let meetings = meetings(&points);
        let places = meetings.iter().map(|meeting| meeting.place).collect();
        let radius = read::safe_radius(&points, &meetings, SPACING);
        let drawing = Self { points, places, radius, code: code.clone(), signs: signs.clone() }.turned(0.0);
        drawing.check().map(|()| drawing)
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

fn within_limit(code: &Code) -> Result<(), String> {
    match code.crossings() {
        0..=MAX_CROSSINGS => Ok(()),
        crossings => Err(format!("a picture holds at most {MAX_CROSSINGS} crossings, not {crossings}")),
    }
}

/// The face to put outside, and its merit: many sides, the ends in it, and no face far from it.
fn outside(shadow: &Shadow) -> (usize, i32) {
    let merit = |face: usize| {
        let ends = 7 * usize::from(face == 0) + 6 * usize::from(face == shadow.head_face());
        // A closed knot's first and last edges are one side, not two.
        let sides = shadow.faces()[face].iter().filter(|side| !shadow.is_closed() || side.edge != 0).count();
        let nesting = depth(shadow, face).saturating_sub(4);
        (2 * sides + if shadow.is_closed() { 0 } else { ends }) as i32 - 8 * (nesting * nesting) as i32
    };
    (0..shadow.faces().len()).map(|face| (face, merit(face))).max_by_key(|&(_, merit)| merit).unwrap_or_default()
}

/// The most strands that lie between any face and this one.
fn depth(shadow: &Shadow, face: usize) -> usize {
    let mut reached = vec![(face, 0)];
    let mut next = 0;
    while let Some(&(face, depth)) = reached.get(next) {
        for side in &shadow.faces()[face] {
            let beyond = shadow.face(Side { left: !side.left, ..*side });
            if reached.iter().all(|&(face, _)| face != beyond) {
                reached.push((beyond, depth + 1));
            }
        }
        next += 1;
    }
    reached[next - 1].1
}

/// The turn that fills a square best, reads from left to right, and has few horizontal runs.
fn best_turn(points: &[Vec2]) -> Vec2 {
    const TURNS: u32 = 72;
    let ends = points[points.len() - 1] - points[0];
    let middle = points.iter().sum::<Vec2>() / points.len() as f32;
    let hang = (points[0] + ends / 2.0 - middle).normalize_or_zero();
    let turn = |step: u32| {
        Vec2::from_angle(TAU * step as f32 / TURNS as f32)
            .rotate(ends.try_normalize().unwrap_or(Vec2::X) * Vec2::new(1.0, -1.0))
    };
    let cost = |turn: Vec2| {
        let (low, high) = bounds(points, turn);
        let level = |a: Vec2, b: Vec2| turn.rotate(b - a).y.abs() < 0.2 * 3.0 * SPACING;
        let runs = points.windows(10).filter(|run| (0..3).all(|third| level(run[3 * third], run[3 * third + 3])));
        let flatness = runs.count() as f32 / points.len() as f32;
        let reading = turn.rotate(ends.normalize_or_zero()).x + 0.3 * turn.rotate(hang).y;
        (high - low).max_element() * (1.0 + 1.5 * flatness - 0.1 * reading)
    };
    turn((0..TURNS).min_by_key(|&step| (cost(turn(step)) * 1000.0) as u32).unwrap_or(0))
}
