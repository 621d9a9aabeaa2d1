//! Hands triangles to the graphics card, through macroquad's backend. Its own batcher would copy every one again,
//! and can keep none from frame to frame.

use super::Rect;
use glam::{Affine2, Vec2, vec2};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, Equation,
    PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, TextureId, UniformBlockLayout,
    UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};
use std::{ops::Range, rc::Rc};

/// A corner of a triangle. Each shader says what `place` and `extra` mean to it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec2,
    pub place: [f32; 3],
    pub colour: [u8; 4],
    pub extra: [f32; 4],
}

/// Which shader fills a triangle.
#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    Paper,
    /// Rope, plain shapes and text.
    Ink,
}

#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

/// A mesh on the graphics card.
pub struct Stored {
    vertices: BufferId,
    indices: BufferId,
    /// How many vertices and indices it has room for.
    room: (usize, usize),
}

/// One draw call.
pub struct Step {
    pub fill: Fill,
    pub clip: Option<Rect>,
    pub indices: Range<usize>,
    /// The mesh, its transform and its opacity, unless it is the frame's own.
    pub stored: Option<(Rc<Stored>, Affine2, f32)>,
}

pub fn backend() -> &'static mut dyn RenderingBackend {
    // SAFETY: the game has one thread, and no caller keeps this across a call that could ask for it again.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}

impl Stored {
    fn with_room(room: (usize, usize), usage: BufferUsage) -> Self {
        let vertices = backend().new_buffer(BufferType::VertexBuffer, usage, BufferSource::empty::<Vertex>(room.0));
        let indices = backend().new_buffer(BufferType::IndexBuffer, usage, BufferSource::empty::<u32>(room.1));
        Self { vertices, indices, room }
    }

    pub fn new(mesh: &Mesh) -> Self {
        let stored = Self::with_room((mesh.vertices.len(), mesh.indices.len()), BufferUsage::Immutable);
        stored.fill(mesh);
        stored
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.room.1
    }

    fn fill(&self, mesh: &Mesh) {
        backend().buffer_update(self.vertices, BufferSource::slice(&mesh.vertices));
        backend().buffer_update(self.indices, BufferSource::slice(&mesh.indices));
    }
}

impl Drop for Stored {
    fn drop(&mut self) {
        backend().delete_buffer(self.vertices);
        backend().delete_buffer(self.indices);
    }
}

fn pipeline(fragment: &str, fill: Fill) -> Pipeline {
    let uniforms = ["Axes", "Shift"].map(|name| UniformDesc::new(name, UniformType::Float4)).to_vec();
    let images = if fill == Fill::Ink { vec!["Glyphs".into()] } else { Vec::new() };
    let meta = ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images };
    let shader = backend()
        .new_shader(ShaderSource::Glsl { vertex: include_str!("shared.vert"), fragment }, meta)
        .unwrap_or_else(|_| panic!("this device could not compile the game's shaders"));
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("place0", VertexFormat::Float3),
        VertexAttribute::new("colour0", VertexFormat::Byte4),
        VertexAttribute::new("extra0", VertexFormat::Float4),
    ];
    let alpha = BlendValue::SourceAlpha;
    let blend = BlendState::new(Equation::Add, BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha));
    let params = PipelineParams { color_blend: (fill == Fill::Ink).then_some(blend), ..Default::default() };
    backend().new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}

pub struct Gpu {
    pipelines: [Pipeline; 2],
    frame: Stored,
}

impl Gpu {
    pub fn new() -> Self {
        Self {
            pipelines: [
                pipeline(include_str!("paper.frag"), Fill::Paper),
                pipeline(include_str!("ink.frag"), Fill::Ink),
            ],
            frame: Stored::with_room((0, 0), BufferUsage::Stream),
        }
    }

    /// Draws a frame that is `size` layout pixels across, with `density` device pixels to each.
    pub fn draw(&mut self, mesh: &Mesh, steps: &[Step], glyphs: TextureId, size: Vec2, density: f32) {
        if mesh.vertices.len() > self.frame.room.0 || mesh.indices.len() > self.frame.room.1 {
            self.frame = Stored::with_room((mesh.vertices.capacity(), mesh.indices.capacity()), BufferUsage::Stream);
        }
        self.frame.fill(mesh);
        let view = Affine2::from_translation(vec2(-1.0, 1.0)) * Affine2::from_scale(vec2(2.0, -2.0) / size);
        let (width, height) = macroquad::miniquad::window::screen_size();
        let (gl, mut fill) = (backend(), None);
        gl.begin_default_pass(PassAction::Nothing);
        for step in steps {
            if fill.replace(step.fill) != Some(step.fill) {
                gl.apply_pipeline(&self.pipelines[step.fill as usize]);
            }
            let clip = step.clip.map_or([0.0, 0.0, width, height], |clip| {
                [clip.x, clip.y, clip.w, clip.h].map(|length| (length * density).round())
            });
            gl.apply_scissor_rect(clip[0] as i32, (height - clip[1] - clip[3]) as i32, clip[2] as i32, clip[3] as i32);
            let (stored, place, opacity) = match &step.stored {
                Some((stored, transform, opacity)) => (&**stored, view * *transform, *opacity),
                None => (&self.frame, view, 1.0),
            };
            gl.apply_bindings_from_slice(&[stored.vertices], stored.indices, &[glyphs]);
            let uniforms = [place.matrix2.to_cols_array(), [place.translation.x, place.translation.y, opacity, 0.0]];
            gl.apply_uniforms(UniformsSource::table(&uniforms));
            gl.draw(step.indices.start as i32, step.indices.len() as i32, 1);
        }
        gl.end_render_pass();
    }
}
