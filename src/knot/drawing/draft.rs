//! A drawing in the making, a slice at a time.

use super::curve::{self, bounds};
use super::wire::Wire;
use super::{Drawing, MAX_CROSSINGS, read, web};
use crate::knot::planar::{self, Shadow, Side};
use crate::knot::{Code, Pattern, Signs};
use glam::Vec2;
use std::f32::consts::TAU;

/// The distance between points of the curve, in the wire's units.
const SPACING: f32 = 0.16;

/// A drawing that is being laid out.
pub struct Draft {
    code: Code,
    signs: Signs,
    shadow: Shadow,
    outside: usize,
    wire: Wire,
}

impl Draft {
    /// Starts on a rope with two ends. A pattern without signs gets the signs that draw best.
    pub fn new(pattern: &Pattern) -> Result<Self, String> {
        let code = &pattern.code;
        within_limit(code)?;
        let embeddings = planar::check(pattern)?;
        let signs = pattern.signs.clone().unwrap_or_else(|| {
            let openness = |signs: &Signs| Shadow::new(code, signs).map_or(0, |shadow| outside(&shadow).1);
            embeddings.up_to_mirror().take(64).min_by_key(|signs| -openness(signs)).unwrap_or_default().mirrored()
        });
        Self::start(code, &signs, Shadow::new(code, &signs))
    }

    /// Starts on a knot whose head joins its anchor.
    pub fn closed(code: &Code, signs: &Signs) -> Result<Self, String> {
        within_limit(code)?;
        Self::start(code, signs, Shadow::closed(code, signs))
    }

    fn start(code: &Code, signs: &Signs, shadow: Option<Shadow>) -> Result<Self, String> {
        let shadow = shadow.ok_or("no knot has this code with these signs")?;
        let outside = outside(&shadow).0;
        Ok(Self { code: code.clone(), signs: signs.clone(), wire: web::spin(&shadow, outside), shadow, outside })
    }

    /// Does about a fiftieth of the work. Returns whether any was left to do.
    pub fn advance(&mut self) -> bool {
        let unsettled = !self.wire.is_settled();
        if unsettled {
            self.wire.relax(&self.shadow, self.outside);
        }
        unsettled
    }

    /// Does the rest. A curve that does not give back its code is an error, never a drawing.
    pub fn finish(mut self) -> Result<Drawing, String> {
        while self.advance() {}
        let points = curve::space_evenly(&curve::smooth(&self.wire.corners()), SPACING);
        let turn = best_turn(&points);
        let points: Vec<Vec2> = points.iter().map(|&point| turn.rotate(point)).collect();
        let meetings = read::meetings(&points);
        let places = meetings.iter().map(|meeting| meeting.place).collect();
        let radius = read::safe_radius(&points, &meetings, SPACING);
        let drawing = Drawing { points, places, radius, code: self.code, signs: self.signs }.turned(0.0);
        drawing.check().map(|()| drawing)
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
