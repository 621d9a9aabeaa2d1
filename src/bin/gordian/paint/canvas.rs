//! Batches triangles for macroquad, in painter's order. Units are the layout's pixels, with y down.

use super::{Color, Rect, Typeface};
use glam::{Affine2, Vec2, Vec4};
use macroquad::material::{Material, MaterialParams, gl_use_default_material, gl_use_material, load_material};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::models::Vertex;
use macroquad::window::get_internal_gl;
use std::rc::Rc;

/// Which shader fills a triangle.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fill {
    Flat,
    Paper,
    Rope,
}

#[derive(Clone)]
struct Batch {
    fill: Fill,
    clip: Option<Rect>,
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
}

/// Drawing that is kept to be shown again: see [`Canvas::record`].
#[derive(Clone, Default)]
pub struct Sketch(Vec<Batch>);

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
    opacity: f32,
    clip: Option<Rect>,
    batches: Vec<Batch>,
    used: usize,
    paper: Material,
    rope: Material,
}

fn material(fragment: &str, opaque: bool) -> Material {
    let alpha = BlendValue::SourceAlpha;
    let blend = BlendState::new(Equation::Add, BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha));
    let pipeline_params = PipelineParams { color_blend: (!opaque).then_some(blend), ..Default::default() };
    let source = ShaderSource::Glsl { vertex: include_str!("shared.vert"), fragment };
    load_material(source, MaterialParams { pipeline_params, ..Default::default() })
        .unwrap_or_else(|_| panic!("this device could not compile the game's shaders"))
}

impl Canvas {
    /// The most vertices in one draw call.
    pub const MAX_VERTICES: usize = 12_000;
    /// The most indices in one draw call.
    pub const MAX_INDICES: usize = 3 * Self::MAX_VERTICES;

    pub fn new(typeface: Rc<Typeface>) -> Self {
        Self {
            bounds: Rect::default(),
            density: 1.0,
            contrast: false,
            typeface,
            transform: Affine2::IDENTITY,
            opacity: 1.0,
            clip: None,
            batches: Vec::new(),
            used: 0,
            paper: material(include_str!("paper.frag"), true),
            rope: material(include_str!("rope.frag"), false),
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

    /// Keeps what `draw` draws, where it would stand on screen, instead of showing it. Leave text and clips out.
    pub fn record(&mut self, draw: impl FnOnce(&mut Self)) -> Sketch {
        let outer = (std::mem::take(&mut self.batches), std::mem::take(&mut self.used));
        let opacity = std::mem::replace(&mut self.opacity, 1.0);
        draw(self);
        let sketch = Sketch(std::mem::take(&mut self.batches));
        ((self.batches, self.used), self.opacity) = (outer, opacity);
        sketch
    }

    /// Shows a sketch, under the present transform, fade and clip.
    pub fn sketch(&mut self, sketch: &Sketch) {
        for batch in &sketch.0 {
            self.mesh(batch.fill, &batch.vertices, &batch.indices);
        }
    }

    /// Triangles with a colour at each corner.
    pub fn triangles(&mut self, corners: &[(Vec2, Color)], indices: &[u16]) {
        let (transform, opacity) = (self.transform, self.opacity);
        let batch = self.batch(Fill::Flat, corners.len(), indices);
        // Most corners have the colour of the one before.
        let (mut known, mut corner) = (None, vertex(Vec2::ZERO, Typeface::SOLID, Color::default(), Vec4::ZERO));
        batch.vertices.extend(corners.iter().map(|&(point, colour)| {
            if known.replace(colour) != Some(colour) {
                corner.color = super::faded(colour, opacity).into();
            }
            Vertex { position: transform.transform_point2(point).extend(0.0), ..corner }
        }));
    }

    pub(super) fn mesh(&mut self, fill: Fill, vertices: &[Vertex], indices: &[u16]) {
        let (transform, opacity) = (self.transform, self.opacity);
        self.batch(fill, vertices.len(), indices).vertices.extend(vertices.iter().map(|&(mut vertex)| {
            vertex.position = transform.transform_point2(vertex.position.truncate()).extend(vertex.position.z);
            vertex.color[3] = (f32::from(vertex.color[3]) * opacity) as u8;
            vertex
        }));
    }

    /// A batch with room for `vertices` more, whose `indices` are already added.
    fn batch(&mut self, fill: Fill, vertices: usize, indices: &[u16]) -> &mut Batch {
        // The rope's shader can fill plain shapes too, which saves a draw call at every change between the two.
        let last = self.batches[..self.used].last();
        let fill =
            if fill == Fill::Flat && last.is_some_and(|last| last.fill == Fill::Rope) { Fill::Rope } else { fill };
        let fits = last.is_some_and(|last| {
            (last.fill, last.clip) == (fill, self.clip)
                && last.vertices.len() + vertices < Self::MAX_VERTICES
                && last.indices.len() + indices.len() < Self::MAX_INDICES
        });
        if !fits {
            if self.used == self.batches.len() {
                self.batches.push(Batch { fill, clip: None, vertices: Vec::new(), indices: Vec::new() });
            }
            let batch = &mut self.batches[self.used];
            (batch.fill, batch.clip) = (fill, self.clip);
            batch.vertices.clear();
            batch.indices.clear();
            self.used += 1;
        }
        let batch = &mut self.batches[self.used - 1];
        let first = batch.vertices.len() as u16;
        batch.indices.extend(indices.iter().map(|index| first + index));
        batch
    }

    /// Hands the frame to macroquad.
    pub fn present(&mut self) {
        let view = glam::Mat4::orthographic_rh_gl(0.0, self.bounds.w, self.bounds.h, 0.0, -2.0, 2.0);
        macroquad::camera::set_camera(&Projection(view));
        for batch in &self.batches[..std::mem::take(&mut self.used)] {
            match batch.fill {
                Fill::Flat => gl_use_default_material(),
                Fill::Paper => gl_use_material(&self.paper),
                Fill::Rope => gl_use_material(&self.rope),
            }
            // SAFETY: the game has one thread, and nothing else borrows macroquad's context here.
            let gl = unsafe { get_internal_gl() }.quad_gl;
            let device = |length: f32| (length * self.density).round() as i32;
            gl.scissor(batch.clip.map(|clip| (device(clip.x), device(clip.y), device(clip.w), device(clip.h))));
            gl.texture(Some(self.typeface.atlas()));
            gl.geometry(&batch.vertices, &batch.indices);
        }
    }
}

pub(super) fn vertex(point: Vec2, uv: Vec2, colour: Color, normal: Vec4) -> Vertex {
    Vertex { position: point.extend(0.0), uv, color: colour.into(), normal }
}

struct Projection(glam::Mat4);

impl macroquad::camera::Camera for Projection {
    fn matrix(&self) -> glam::Mat4 {
        self.0
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<macroquad::texture::RenderPass> {
        None
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        None
    }
}
