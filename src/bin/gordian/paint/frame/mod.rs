//! A knot's picture.

use super::rope::{Look, Strand};
use super::{Canvas, Rect, theme};
use gordian::knot::Form;
use gordian::knot::drawing::Drawing;
use gordian::knots::Frame;

/// A frame's drawing, made once.
pub struct Picture {
    drawing: Option<Drawing>,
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

impl Picture {
    pub fn new(frame: &Frame) -> Self {
        Self { drawing: Drawing::new(&frame.patterns[0]).ok() }
    }

    /// The line under a picture frame's scene.
    pub fn riddle(&self) -> Option<&'static str> {
        None
    }

    /// Draws the picture and its frame, filling the square `rect`.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, showing: &Showing) {
        canvas.card(rect);
        let Some(drawing) = &self.drawing else { return };
        let passes =
            drawing.places.iter().zip(drawing.code.passes()).map(|(&place, pass)| (place, pass.over)).collect();
        let strand = Strand { points: drawing.points.clone(), passes };
        canvas.placed(rect.center(), rect.w * 0.4, |canvas| {
            for &pass in &showing.lit {
                canvas.disc(strand.at(drawing.places[pass]), drawing.radius * 3.0, theme::BRASS_LIGHT);
            }
            canvas.tied_rope(&strand, Look::hemp(drawing.radius));
        });
    }
}
