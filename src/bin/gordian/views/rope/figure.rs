//! A rope as it is seen: a smooth curve that catches up with the moves.

use crate::paint::Camera;
use crate::paint::Canvas;
use crate::paint::rope::{Look, Strand};
use gordian::{curve::RADIUS, puzzle::in_common, rope::Rope};

/// How long a glint takes to run the rope's length, in seconds.
const GLINT: f32 = 0.9;

/// The picture of a rope.
#[derive(Default)]
pub struct Figure {
    /// The rope whose start is shown. While rope is taken back, this is the longer one from before.
    rope: Rope,
    length: f32,
    strand: Strand,
    glint: Option<f32>,
}

impl Figure {
    /// A picture that shows `rope` at once.
    pub fn of(rope: &Rope) -> Self {
        let length = rope.moves().len() as f32;
        Self { rope: rope.clone(), length, strand: Strand::of_rope(rope, length), glint: None }
    }

    /// The curve, in cells.
    pub fn strand(&self) -> &Strand {
        &self.strand
    }

    /// Sends a glint along the rope.
    pub fn glint(&mut self) {
        self.glint = Some(0.0);
    }

    /// Runs back to where `rope` differs, then out along it. Returns whether anything moves.
    pub fn follow(&mut self, rope: &Rope, seconds: f32, still: bool) -> bool {
        self.follow_to(rope, rope.moves().len() as f32, seconds, still)
    }

    /// As [`Self::follow`], but the head stops `goal` moves along the rope.
    pub fn follow_to(&mut self, rope: &Rope, goal: f32, seconds: f32, still: bool) -> bool {
        self.glint = self.glint.map(|share| share + seconds / GLINT).filter(|&share| share < 1.0 && !still);
        let shared = in_common(self.rope.cells(), rope.cells());
        let fork = (shared.saturating_sub(1) as f32).min(goal);
        if shared > 0 && self.length == fork && fork == goal && !self.strand.points.is_empty() {
            return self.glint.is_some();
        }
        let way = (self.length - fork).max(0.0) + goal - fork.min(self.length);
        let stride = if still { f32::MAX } else { seconds * (5.0 + 14.0 * way) };
        if self.length > fork + stride {
            self.length -= stride;
        } else {
            self.length = (self.length.min(fork) + stride - (self.length - fork).max(0.0)).min(goal);
            self.rope.clone_from(rope);
        }
        self.strand = Strand::of_rope(&self.rope, self.length);
        true
    }

    /// Draws the rope, its anchor and its head.
    pub fn draw(&self, canvas: &mut Canvas, camera: Camera) {
        canvas.placed(camera.origin, camera.spacing, |canvas| {
            canvas.rope(&self.strand, Look { glint: self.glint, ..Look::hemp(RADIUS) });
            canvas.rope_ends(&self.strand, RADIUS);
        });
    }
}
