//! Gathers a frame's triangles, in painter's order. Units are the layout's pixels, with y down.

use super::gpu::{Fill, Gpu, Mesh, Step, Vertex};
use super::{Color, Rect, Typeface, sketch::Stamp};
use glam::{Affine2, Vec2, Vec4};
use std::rc::Rc;

/// The two triangles of a quad whose corners go round.
pub(super) const QUAD: [u32; 6] = [0, 1, 2, 0, 2, 3];

/// What screens draw on.
pub struct Canvas {
    /// The whole screen.
    pub bounds: Rect,
    /// Device pixels to one of the layout's.
    pub density: f32,
    /// Whether the player asked for high contrast.
    pub contrast: bool,
    pub(super) typeface: Rc<Typeface>,
    pub(super) transform: Affine2,
    pub(super) opacity: f32,
    pub(super) clip: Option<Rect>,
    pub(super) mesh: Mesh,
    pub(super) steps: Vec<Step>,
    pub(super) stamps: Vec<Stamp>,
    pub(super) recording: bool,
    gpu: Gpu,
}

impl Canvas {
    pub fn new(typeface: Rc<Typeface>) -> Self {
        Self {
            bounds: Rect::default(),
            density: 1.0,
            contrast: false,
            typeface,
            transform: Affine2::IDENTITY,
            opacity: 1.0,
            clip: None,
            mesh: Mesh::default(),
            steps: Vec::new(),
            stamps: Vec::new(),
            recording: false,
            gpu: Gpu::new(),
        }
    }

    /// Draws with `transform` applied to every point.
    pub fn transformed(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer * transform;
        draw(self);
        self.transform = outer;
    }

    /// Draws with the origin at `origin` and lengths times `scale`.
    pub fn placed(&mut self, origin: Vec2, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.transformed(Affine2::from_translation(origin) * Affine2::from_scale(Vec2::splat(scale)), draw);
    }

    /// Draws with every shape's opacity scaled.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        if self.opacity > 0.0 {
            draw(self);
        }
        self.opacity = outer;
    }

    /// Draws only inside `rect`, which no rotation may apply to.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        let (corner, size) = (self.transform.transform_point2(rect.point()), rect.size() * self.scale());
        let rect = Rect::new(corner.x, corner.y, size.x, size.y);
        self.clip = Some(outer.map_or(rect, |outer| outer.intersect(rect).unwrap_or_default()));
        draw(self);
        self.clip = outer;
    }

    /// How much the present transform enlarges.
    pub fn scale(&self) -> f32 {
        self.transform.matrix2.x_axis.length()
    }

    /// Triangles with a colour at each corner.
    pub fn triangles(&mut self, corners: &[(Vec2, Color)], indices: &[u32]) {
        self.add_indices(indices.iter().copied());
        self.add_corners(corners);
    }

    /// A band between pairs of corners.
    pub fn strip(&mut self, corners: &[(Vec2, Color)]) {
        self.add_strip_indices(Fill::Ink, corners.len());
        self.add_corners(corners);
    }

    /// Triangles that share the first corner.
    pub fn fan(&mut self, corners: &[(Vec2, Color)]) {
        self.add_triangles(Fill::Ink, corners.len().saturating_sub(2), |k| [0, k + 1, k + 2]);
        self.add_corners(corners);
    }

    pub(super) fn add(&mut self, vertices: &[Vertex], indices: impl Iterator<Item = u32>) {
        self.add_indices(indices);
        self.add_vertices(vertices);
    }

    pub(super) fn add_strip(&mut self, fill: Fill, vertices: &[Vertex]) {
        self.add_strip_indices(fill, vertices.len());
        self.add_vertices(vertices);
    }

    fn add_corners(&mut self, corners: &[(Vec2, Color)]) {
        let (transform, opacity) = (self.transform, self.opacity);
        // Most corners have the colour of the one before.
        let (mut known, mut corner) = (None, vertex(Vec2::ZERO, Typeface::SOLID, Color::default(), Vec4::ZERO));
        self.mesh.vertices.extend(corners.iter().map(|&(point, colour)| {
            if known.replace(colour) != Some(colour) {
                corner.colour = super::faded(colour, opacity).into();
            }
            Vertex { position: transform.transform_point2(point), ..corner }
        }));
    }

    fn add_vertices(&mut self, vertices: &[Vertex]) {
        let (transform, opacity) = (self.transform, self.opacity);
        self.mesh.vertices.extend(vertices.iter().map(|&(mut vertex)| {
            vertex.position = transform.transform_point2(vertex.position);
            vertex.colour[3] = (f32::from(vertex.colour[3]) * opacity) as u8;
            vertex
        }));
    }

    fn add_strip_indices(&mut self, fill: Fill, vertices: usize) {
        self.add_triangles(fill, vertices.saturating_sub(2), |k| [k, k + 1, k + 2]);
    }

    fn add_triangles(&mut self, fill: Fill, count: usize, triangle: impl Fn(u32) -> [u32; 3]) {
        let (first, start) = (self.mesh.vertices.len() as u32, self.mesh.indices.len());
        self.mesh.indices.resize(start + 3 * count, 0);
        for (k, corners) in self.mesh.indices[start..].as_chunks_mut().0.iter_mut().enumerate() {
            let [a, b, c] = triangle(k as u32);
            *corners = [first + a, first + b, first + c];
        }
        self.step_on(fill, start);
    }

    /// Adds indices of the vertices that come next.
    fn add_indices(&mut self, indices: impl Iterator<Item = u32>) {
        let (first, start) = (self.mesh.vertices.len() as u32, self.mesh.indices.len());
        self.mesh.indices.extend(indices.map(|index| first + index));
        self.step_on(Fill::Ink, start);
    }

    /// Has the indices from `start` on drawn, by the last draw call if it can.
    fn step_on(&mut self, fill: Fill, start: usize) {
        let (clip, end) = (self.clip, self.mesh.indices.len());
        match self.steps.last_mut() {
            Some(last) if last.stored.is_none() && (last.fill, last.clip) == (fill, clip) => last.indices.end = end,
            _ => self.steps.push(Step { fill, clip, indices: start..end, stored: None }),
        }
    }

    /// Shows the frame, and starts an empty one.
    pub fn present(&mut self) {
        self.gpu.draw(&self.mesh, &self.steps, self.typeface.atlas, self.bounds.size(), self.density);
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
        self.steps.clear();
        self.stamps.retain_mut(|stamp| std::mem::take(&mut stamp.shown));
    }
}

pub(super) fn vertex(position: Vec2, place: Vec2, colour: Color, extra: Vec4) -> Vertex {
    Vertex { position, place: [place.x, place.y, 0.0], colour: colour.into(), extra: extra.into() }
}
