//! A knot's picture in its frame: plain rope, a hitch with its inset, a manual's page, or a scene.

mod course;
mod inset;
mod manual;
mod marks;
mod ornament;
mod plate;
mod scenes;

use super::rope::{Look, Strand};
use super::{Canvas, Color, Rect, Sketch, around, faded, theme};
use course::Course;
use glam::{Vec2, vec2};
use gordian::board::centre;
use gordian::knot::Form;
use gordian::knot::drawing::{Draft, Drawing, Hitch, Scene};
use gordian::knots::Frame;
use gordian::rope::Rope;
use std::cell::{OnceCell, RefCell};

/// How much of the picture plain rope fills.
const FILL: f32 = 0.84;
/// Rope with a smaller radius than this, in the layout's pixels, is too thin for shadows to show its crossings.
const THIN: f32 = 4.4;
/// So is any rope in a picture of less than this half width, where twins must be told apart at a glance.
const SMALL: f32 = 72.0;

/// A frame's drawing, made once: in slices through `advance`, or else when it is first drawn.
pub struct Picture {
    draft: RefCell<Option<Draft>>,
    drawing: OnceCell<Option<Drawing>>,
    scene: Option<Scene>,
    hitch: Option<Hitch>,
    /// The middles of the cells of its lesson's rope, if it has one.
    lesson: Option<Vec<Vec2>>,
    /// The last two, since a frame may be pinned and enlarged at once.
    prints: RefCell<Vec<Print>>,
}

/// How a picture is shown. Passes are numbered as in the frame's first code, as written.
#[derive(Clone, Default)]
pub struct Showing {
    /// Flipped, or read from the other end.
    pub form: Form,
    /// Turned clockwise, in radians.
    pub turn: f32,
    /// Passes whose crossings the player has made.
    pub lit: Vec<usize>,
    /// The pass whose crossing should be made next.
    pub next: Option<usize>,
    /// The pass whose crossing the player got wrong.
    pub wrong: Option<usize>,
    /// Where a bead is along the rope, from 0 to 1.
    pub bead: Option<f32>,
    /// Whether a picture frame shows the plain knot that its scene hides.
    pub revealed: bool,
}

/// Everything that a print depends on.
#[derive(Clone, Copy, PartialEq)]
struct Cut {
    form: Form,
    turn: f32,
    scene: Option<Scene>,
    /// Half the width in device pixels, rounded.
    pixels: f32,
    /// Whether lower strands break off at crossings, as in a diagram.
    gaps: bool,
}

/// A picture's triangles in the square from -1 to 1, and where its rope lies there.
struct Print {
    cut: Cut,
    sketch: Sketch,
    rope: Drawing,
}

impl Picture {
    pub fn new(frame: &Frame) -> Self {
        let mut pattern = frame.patterns[0].clone();
        // A lesson's picture lies as its rope does, so that a newcomer can compare them.
        if let Some((_, signs)) = frame.lesson.as_ref().map(Rope::diagram).filter(|(code, _)| *code == pattern.code) {
            pattern.signs = Some(signs);
        }
        Self {
            draft: RefCell::new(Draft::new(&pattern).ok()),
            drawing: OnceCell::new(),
            scene: frame.scene.as_ref().and_then(|name| name.parse().ok()),
            hitch: frame.spar.as_ref().and_then(|id| Hitch::named(id).ok()),
            lesson: frame.lesson.as_ref().map(|rope| rope.cells().iter().map(|&cell| centre(cell)).collect()),
            prints: RefCell::default(),
        }
    }

    /// Does a slice of the layout, a fraction of a millisecond.
    pub fn advance(&self) {
        if !self.draft.borrow_mut().as_mut().is_some_and(Draft::advance) {
            self.drawing();
        }
    }

    /// Whether the layout is done.
    pub fn is_ready(&self) -> bool {
        self.drawing.get().is_some()
    }

    fn drawing(&self) -> &Option<Drawing> {
        self.drawing.get_or_init(|| {
            let drawing = self.draft.take()?.finish().ok()?;
            Some(match &self.lesson {
                Some(path) => drawing.aligned(path),
                None => drawing,
            })
        })
    }

    /// The line under a picture frame's scene.
    pub fn riddle(&self) -> Option<&'static str> {
        self.scene.map(Scene::riddle)
    }

    /// Draws the picture and its frame, filling the square `rect`.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, showing: &Showing) {
        let inner = if self.lesson.is_some() { manual::page(canvas, rect) } else { canvas.moulding(rect) };
        let Some(drawing) = self.drawing() else { return };
        let half = inner.w / 2.0 * canvas.scale();
        let cut = Cut {
            form: showing.form,
            turn: showing.turn,
            scene: self.scene.filter(|_| !showing.revealed),
            pixels: super::sketch::rounded_scale(half * canvas.density),
            gaps: canvas.contrast || (half < SMALL && self.lesson.is_none()) || FILL * drawing.radius * half < THIN,
        };
        let mut prints = self.prints.borrow_mut();
        let print = match prints.iter().position(|print| print.cut == cut) {
            Some(index) => prints.remove(index),
            None => self.print(canvas, drawing, cut),
        };
        canvas.placed(inner.center(), inner.w / 2.0, |canvas| marks::paint(canvas, &print, showing, 1.0 / half));
        prints.insert(0, print);
        prints.truncate(2);
    }

    fn print(&self, canvas: &mut Canvas, drawing: &Drawing, cut: Cut) -> Print {
        let mut rope = drawing.clone().in_form(cut.form).turned(cut.turn);
        let sketch = canvas.record_at(cut.pixels, |canvas| match cut.scene {
            Some(scene) => scenes::cut(scene, &mut plate::Plate(canvas), &mut rope),
            None => {
                let (scale, shift) =
                    self.hitch.as_ref().map_or((FILL, Vec2::ZERO), |hitch| inset::paint(canvas, hitch, &rope));
                rope.warp(&|point| point * scale + shift);
                rope.radius *= scale;
                if self.lesson.is_some() {
                    manual::sketch(canvas, &rope);
                }
                plain(canvas, &rope, cut.gaps);
            }
        });
        Print { cut, sketch, rope }
    }
}

fn plain(canvas: &mut Canvas, rope: &Drawing, gaps: bool) {
    if gaps {
        let look = Look { shadow: false, ..Look::hemp(0.82 * rope.radius) };
        for (from, to) in rope.runs(2.05 * rope.radius) {
            // The rope's own outline is too fine at this size.
            let points = rope.beside(from, to, 0.0);
            canvas.stroke(&points, 1.9 * rope.radius, theme::INK);
            for end in [from, to] {
                canvas.disc(rope.point(end), 0.95 * rope.radius, theme::INK);
            }
            canvas.rope(&Strand { points, passes: Vec::new() }, look);
        }
    } else {
        let passes = rope.places.iter().zip(rope.code.passes()).map(|(&place, pass)| (place, pass.over)).collect();
        canvas.rope(&Strand { points: rope.points.clone(), passes }, Look::hemp(rope.radius));
    }
    canvas.anchor(rope.point(0.0), 0.95 * rope.radius);
    canvas.head(rope.point(rope.end()), rope.direction(rope.end()), 0.95 * rope.radius);
}

impl Canvas {
    /// An empty frame in the largest square within `rect`. Returns the square that its picture fills.
    pub fn moulding(&mut self, rect: Rect) -> Rect {
        let side = rect.w.min(rect.h);
        let (outer, width) = (around(rect.center(), Vec2::splat(side)), 2.0 + 0.024 * side);
        let inner = super::inset(outer, width);
        self.shadow(outer.offset(vec2(0.0, 0.6 * width)), 2.0, 1.6 * width, faded(theme::INK, 0.35));
        self.rect(outer, theme::INK);
        self.gradient(super::inset(outer, 0.14 * width), Color::from_hex(0x8a5c34), Color::from_hex(0x553620));
        self.gradient(super::inset(inner, -0.36 * width), theme::BRASS_DARK, theme::BRASS_LIGHT);
        self.rect(super::inset(inner, -0.1 * width), theme::INK);
        self.rect(inner, theme::PAPER_LIGHT);
        inner
    }
}
