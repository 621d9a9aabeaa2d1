//! The ghost hand, which shows a hesitating newcomer what to do without a word.

use crate::game::Game;
use crate::paint::icon::curves;
use crate::paint::rope::Strand;
use crate::paint::{Camera, Canvas, faded, theme};
use crate::ui::ease;
use glam::{Vec2, vec2};
use gordian::board::{Hex, Hour};
use gordian::curve::POINTS;
use gordian::puzzle::{Hint, HintSearch, Puzzle};
use gordian::{knots::Frame, rope::Rope};
use std::rc::Rc;

/// Moves shown in a second.
const PACE: f32 = 2.4;
/// Seconds that the hand takes to appear and press, and again to lift and go.
const HOVER: f32 = 0.55;
/// How often the hand shows its way before it stands still.
const SHOWINGS: f32 = 2.0;

#[derive(Default)]
pub struct Tutor {
    /// The way to drag, in cells.
    way: Strand,
    /// The frame for which a hint is to be found, once the hand is due.
    asked: Option<Rc<Frame>>,
    search: Option<HintSearch<Hour>>,
    /// The page's time at which the hand appears.
    due: f64,
    /// Seconds since then.
    age: Option<f32>,
}

/// `lesson`, turned and mirrored so that it starts with `rope`, if it can be.
fn aligned(lesson: &Rope, rope: &Rope) -> Option<Rope> {
    (0..12).find_map(|way| {
        let place = |hour: &Hour| if way < 6 { *hour } else { hour.mirrored() }.turned(2 * way);
        let moves: Vec<Hour> = lesson.moves().iter().map(place).collect();
        Rope::lay(&moves).ok().filter(|_| moves.starts_with(rope.moves()) && moves.len() > rope.moves().len())
    })
}

/// The part of a rope's curve from cell number `from` on.
fn tail(rope: &Rope, from: usize) -> Strand {
    let (mut curve, start) = (Strand::of_rope(rope, rope.moves().len() as f32), from * POINTS);
    curve.points.drain(..start);
    curve.passes.iter_mut().for_each(|pass| pass.0 -= start as f32);
    curve
}

impl Tutor {
    /// Will show the rest of `lesson` after `patience` seconds; or, if the rope has left it, the next move of a hint.
    /// Returns the cells that the lesson needs in sight.
    pub fn teach(&mut self, lesson: &Rope, frame: &Rc<Frame>, rope: &Rope, patience: f32) -> Vec<Hex> {
        *self = Self::default();
        self.wait(patience);
        let Some(whole) = aligned(lesson, rope) else {
            self.asked = Some(frame.clone());
            return Vec::new();
        };
        self.way = tail(&whole, rope.moves().len());
        whole.cells().to_vec()
    }

    /// Hides the hand for a while, since the player is doing something.
    pub fn wait(&mut self, seconds: f32) {
        (self.due, self.age) = (crate::bridge::now() + f64::from(seconds), None);
    }

    pub fn is_showing(&self) -> bool {
        self.age.is_some() && !self.way.points.is_empty()
    }

    fn round(&self) -> f32 {
        2.0 * HOVER + self.way.points.len() as f32 / POINTS as f32 / PACE
    }

    /// Returns whether the hand moves.
    pub fn tick(&mut self, seconds: f32, rope: &Rope, game: &mut Game) -> bool {
        if self.way.points.is_empty() && self.asked.is_none() && self.search.is_none() {
            return false;
        }
        let wait = (self.due - crate::bridge::now()) as f32;
        if wait > 0.0 {
            game.wake_in(wait);
            return false;
        }
        if let Some(frame) = self.asked.take() {
            self.search = Some(frame.hint(rope, rope.moves()));
        }
        if let Some(search) = &mut self.search {
            let Some(hint) = game.think(search) else { return false };
            let (laid, mut ahead) = (rope.moves().len(), rope.clone());
            match hint {
                Hint::Play(hour) if ahead.push(hour).is_ok() => self.way = tail(&ahead, laid),
                Hint::TakeBack(count) => {
                    self.way = tail(rope, laid - count);
                    self.way.points.reverse();
                    self.way.passes.clear();
                }
                _ => {}
            }
            self.search = None;
        }
        let last = SHOWINGS * self.round() + HOVER;
        let age = if game.still() { last } else { (self.age.unwrap_or(0.0) + seconds).min(last) };
        self.age = Some(age);
        age < last
    }

    /// Draws the way as a pencilled line, broken where it goes under.
    pub fn draw_way(&self, canvas: &mut Canvas, camera: Camera) {
        let Some(age) = self.age else { return };
        canvas.placed(camera.origin, camera.spacing, |canvas| {
            let ink = faded(theme::SEA, 0.5 * (age / HOVER).min(1.0));
            let mut piece = Vec::new();
            for (index, &point) in self.way.points.iter().enumerate() {
                let gap = |&(at, over): &(f32, bool)| {
                    !over && (at - index as f32).abs() < 8.0 && self.way.at(at.max(0.0)).distance(point) < 0.22
                };
                if self.way.passes.iter().any(gap) {
                    canvas.stroke(&std::mem::take(&mut piece), 0.085, ink);
                } else {
                    piece.push(point);
                }
            }
            canvas.stroke(&piece, 0.085, ink);
            if let [.., before, end] = self.way.points[..] {
                let heading = (end - before).normalize_or_zero();
                canvas.stroke(
                    &[vec2(-0.16, 0.14), Vec2::ZERO, vec2(-0.16, -0.14)].map(|barb| end + heading.rotate(barb)),
                    0.085,
                    ink,
                );
            }
        });
    }

    pub fn draw_hand(&self, canvas: &mut Canvas, camera: Camera) {
        let Some(age) = self.age.filter(|_| self.is_showing()) else { return };
        let (round, time) = (self.round(), age % self.round());
        let along = ((time - HOVER) / (round - 2.0 * HOVER)).clamp(0.0, 1.0) * (self.way.points.len() - 1) as f32;
        let near = ease(time.min(round - time) / HOVER);
        canvas.faded(near * 1.5, |canvas| draw_hand(canvas, camera.to_screen(self.way.at(along)), 1.0 - near));
    }
}

/// A pale hand with a sailor's cuff, its fingertip `lift` of a hand's breadth above `tip`.
pub fn draw_hand(canvas: &mut Canvas, tip: Vec2, lift: f32) {
    const OUTLINE: [[i8; 2]; 25] = [
        [-4, 4],
        [-4, -1],
        [0, -1],
        [4, -1],
        [4, 4],
        [4, 10],
        [4, 17],
        [9, 13],
        [12, 19],
        [17, 16],
        [19, 22],
        [26, 20],
        [26, 28],
        [26, 40],
        [21, 48],
        [10, 48],
        [0, 48],
        [-5, 42],
        [-14, 30],
        [-17, 24],
        [-12, 23],
        [-9, 23],
        [-4, 30],
        [-4, 16],
        [-4, 4],
    ];
    let outline = curves(&OUTLINE.map(|[x, y]| vec2(f32::from(x), f32::from(y))));
    canvas.ring(tip, 15.0 + 10.0 * lift, 2.5, faded(theme::SEA, 0.7 * (1.0 - lift)));
    let place = glam::Affine2::from_scale_angle_translation(
        Vec2::splat(1.1 + 0.2 * lift),
        -0.45,
        tip + vec2(10.0, 14.0) * lift,
    );
    canvas.transformed(place, |canvas| {
        canvas.shape(&outline[1..], faded(theme::WHITE, 0.82));
        canvas.outline(&outline[1..], 1.7, theme::SEA);
        canvas.rounded(crate::paint::Rect::new(-3.0, 47.0, 27.0, 9.0), 2.0, theme::SEA);
        canvas.line(vec2(-3.0, 51.5), vec2(24.0, 51.5), 1.5, theme::PAPER_LIGHT);
    });
}
