//! Drawing that is made once and shown many times.

use super::gpu::{Fill, Mesh, Step, Stored};
use super::{Canvas, around};
use glam::{Affine2, Vec2};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::rc::Rc;

/// With more vertices than this, a draw call of its own costs less than sending them again.
const WORTH_STORING: usize = 500;

/// Triangles that are kept: see [`Canvas::record`].
pub struct Sketch(Kept);

enum Kept {
    Here(Mesh),
    OnTheCard(Rc<Stored>),
}

/// A sketch that the canvas keeps for as long as every frame shows it.
pub(super) struct Stamp {
    key: u64,
    sketch: Rc<Sketch>,
    pub(super) shown: bool,
}

/// Rounds a scale to an eighth of an octave, so that what grows is seldom drawn anew.
pub fn rounded_scale(scale: f32) -> f32 {
    f32::from_bits(scale.to_bits() >> 20 << 20)
}

impl Canvas {
    /// Keeps what `draw` draws, where it would stand on screen, instead of showing it.
    /// Leave out text, paper, clips and other sketches.
    pub fn record(&mut self, draw: impl FnOnce(&mut Self)) -> Sketch {
        let outer = (std::mem::take(&mut self.mesh), std::mem::take(&mut self.steps), self.opacity, self.recording);
        (self.opacity, self.recording) = (1.0, true);
        draw(self);
        let mesh = std::mem::take(&mut self.mesh);
        (self.mesh, self.steps, self.opacity, self.recording) = outer;
        Sketch(if mesh.vertices.len() > WORTH_STORING {
            Kept::OnTheCard(Rc::new(Stored::new(&mesh)))
        } else {
            Kept::Here(mesh)
        })
    }

    /// As [`Self::record`], but in the drawing's own units, to be shown with about `pixels` device pixels to each.
    pub fn record_at(&mut self, pixels: f32, draw: impl FnOnce(&mut Self)) -> Sketch {
        let screen = (self.transform, self.density, self.bounds);
        (self.transform, self.density, self.bounds) = (Affine2::IDENTITY, pixels, around(Vec2::ZERO, Vec2::splat(1e6)));
        let sketch = self.record(draw);
        (self.transform, self.density, self.bounds) = screen;
        sketch
    }

    /// Shows a sketch, under the present transform, fade and clip.
    pub fn sketch(&mut self, sketch: &Sketch) {
        match &sketch.0 {
            Kept::Here(mesh) => self.add(&mesh.vertices, mesh.indices.iter().copied()),
            Kept::OnTheCard(stored) => self.steps.push(Step {
                fill: Fill::Ink,
                clip: self.clip,
                indices: stored.indices(),
                stored: Some((stored.clone(), self.transform, self.opacity)),
            }),
        }
    }

    /// Draws something that depends on `key` alone, from a sketch if the last frame showed it at about this size.
    pub fn stamp(&mut self, key: impl Hash, draw: &dyn Fn(&mut Self)) {
        self.stamp_hashed(BuildHasherDefault::<DefaultHasher>::new().hash_one(key), draw);
    }

    fn stamp_hashed(&mut self, hash: u64, draw: &dyn Fn(&mut Self)) {
        if self.recording {
            return draw(self);
        }
        let pixels = rounded_scale(self.scale() * self.density);
        let key = hash ^ u64::from(pixels.to_bits() | u32::from(self.contrast));
        let index = self.stamps.iter().position(|stamp| stamp.key == key).unwrap_or_else(|| {
            let sketch = Rc::new(self.record_at(pixels, draw));
            self.stamps.push(Stamp { key, sketch, shown: true });
            self.stamps.len() - 1
        });
        self.stamps[index].shown = true;
        self.sketch(&self.stamps[index].sketch.clone());
    }
}
