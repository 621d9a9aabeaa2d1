//! Text in a few fixed sizes, set on whole device pixels so that it stays sharp.

use super::canvas::{QUAD, vertex};
use super::gpu::backend;
use super::{Canvas, Color, Rect, theme};
use fontdue::{Font, FontSettings};
use glam::{Vec2, Vec4, vec2};
use macroquad::miniquad::{TextureAccess, TextureId, TextureParams, TextureSource};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};

const ATLAS: usize = 2048;
/// The side of the white patch in the atlas's corner, which fills plain shapes.
const PATCH: usize = 4;

/// The sizes of text, in pixels before the player's setting.
#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Tiny = 12,
    Small = 15,
    Body = 18,
    Heading = 24,
    Title = 36,
}

/// Which part of a line stands at its point.
#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How a piece of text looks. Start from a size: `Size::Body.ink().centred()`.
#[derive(Clone, Copy)]
pub struct Style {
    pub size: Size,
    pub colour: Color,
    pub align: Align,
}

impl Size {
    pub fn coloured(self, colour: Color) -> Style {
        Style { size: self, colour, align: Align::Left }
    }

    pub fn ink(self) -> Style {
        self.coloured(theme::INK)
    }

    pub fn soft(self) -> Style {
        self.coloured(theme::INK_SOFT)
    }
}

impl Style {
    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

/// A glyph's place in the atlas, and its offset from the pen, in device pixels.
#[derive(Clone, Copy)]
struct Glyph {
    source: Rect,
    offset: Vec2,
}

/// Glyphs packed in rows.
#[derive(Default)]
struct Shelves {
    glyphs: FxHashMap<(char, u16), Glyph>,
    x: usize,
    y: usize,
    height: usize,
}

/// The game's font: measures text for layout, and keeps the glyphs that have been drawn.
pub struct Typeface {
    /// The player's text size, as a factor.
    pub zoom: Cell<f32>,
    /// Set when the atlas was emptied in mid-frame, so that the frame must be drawn again.
    pub spoilt: Cell<bool>,
    font: Font,
    pub(super) atlas: TextureId,
    shelves: RefCell<Shelves>,
    /// The kerning and advance of a letter after another, at a size of one pixel.
    spacing: RefCell<FxHashMap<(char, char), (f32, f32)>>,
}

impl Typeface {
    pub(super) const SOLID: Vec2 = Vec2::splat(PATCH as f32 / 2.0 / ATLAS as f32);

    pub fn load() -> Self {
        let bytes: &[u8] = include_bytes!("../../../../assets/font/vollkorn.ttf");
        let font = Font::from_bytes(bytes, FontSettings::default()).unwrap_or_else(|cause| panic!("{cause}"));
        let params = TextureParams { width: ATLAS as u32, height: ATLAS as u32, ..Default::default() };
        let atlas = backend().new_texture(TextureAccess::Static, TextureSource::Empty, params);
        let typeface = Self {
            zoom: Cell::new(1.0),
            spoilt: Cell::new(false),
            font,
            atlas,
            shelves: RefCell::default(),
            spacing: RefCell::default(),
        };
        typeface.upload([0, 0, PATCH, PATCH], &[255; PATCH * PATCH * 4]);
        typeface
    }

    fn upload(&self, area: [usize; 4], pixels: &[u8]) {
        let [x, y, width, height] = area.map(|length| length as i32);
        backend().texture_update_part(self.atlas, x, y, width, height, pixels);
    }

    /// Large text grows less with the player's setting, since it is already easy to read.
    fn pixels(&self, size: Size) -> f32 {
        size as u8 as f32 + (self.zoom.get() - 1.0) * 15.0
    }

    /// The distance from one line to the next.
    pub fn line_height(&self, size: Size) -> f32 {
        (self.pixels(size) * 1.28).round()
    }

    /// Calls `each` with every letter and its distance from the start, and returns the whole width.
    fn set(&self, text: &str, pixels: f32, each: &mut dyn FnMut(char, f32)) -> f32 {
        let (mut pen, mut before, spacing) = (0.0, ' ', &mut *self.spacing.borrow_mut());
        for letter in text.chars() {
            let (kern, advance) = *spacing.entry((before, letter)).or_insert_with(|| {
                (
                    self.font.horizontal_kern(before, letter, 1.0).unwrap_or(0.0),
                    self.font.metrics(letter, 1.0).advance_width,
                )
            });
            pen += kern * pixels;
            each(letter, pen);
            pen += advance * pixels;
            before = letter;
        }
        pen
    }

    /// The width of one line.
    pub fn width(&self, text: &str, size: Size) -> f32 {
        self.set(text, self.pixels(size), &mut |_, _| ())
    }

    /// Breaks text at spaces and newlines into lines no wider than `width`, where its words allow.
    pub fn wrap<'a>(&self, text: &'a str, size: Size, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for paragraph in text.split('\n') {
            let (mut start, mut end, mut used) = (0, 0, 0.0);
            for word in paragraph.split_inclusive(' ') {
                if end > start && used + self.width(word.trim_end(), size) > width {
                    lines.push(paragraph[start..end].trim_end());
                    (start, used) = (end, 0.0);
                }
                used += self.width(word, size);
                end += word.len();
            }
            lines.push(&paragraph[start..]);
        }
        lines
    }

    /// The height of text wrapped to `width`.
    pub fn height(&self, text: &str, size: Size, width: f32) -> f32 {
        self.wrap(text, size, width).len() as f32 * self.line_height(size)
    }

    fn glyph(&self, letter: char, pixels: u16) -> Glyph {
        let shelves = &mut *self.shelves.borrow_mut();
        if let Some(&glyph) = shelves.glyphs.get(&(letter, pixels)) {
            return glyph;
        }
        let (metrics, coverage) = self.font.rasterize(letter, f32::from(pixels));
        // A clear border keeps neighbours from bleeding in when a glyph is scaled.
        let (width, height) = (metrics.width + 2, metrics.height + 2);
        if shelves.x + width > ATLAS {
            (shelves.x, shelves.y, shelves.height) = (0, shelves.y + shelves.height, 0);
        }
        if PATCH + shelves.y + height > ATLAS {
            *shelves = Shelves::default();
            self.spoilt.set(true);
        }
        let mut rgba = [255, 255, 255, 0].repeat(width * height);
        for (k, &cover) in coverage.iter().enumerate() {
            rgba[4 * ((k / metrics.width + 1) * width + k % metrics.width + 1) + 3] = cover;
        }
        let (x, y) = (shelves.x, PATCH + shelves.y);
        self.upload([x, y, width, height], &rgba);
        (shelves.x, shelves.height) = (x + width, shelves.height.max(height));
        let glyph = Glyph {
            source: Rect::new(x as f32, y as f32, width as f32, height as f32),
            offset: vec2(metrics.xmin as f32 - 1.0, -(metrics.ymin as f32) - metrics.height as f32 - 1.0),
        };
        shelves.glyphs.insert((letter, pixels), glyph);
        glyph
    }
}

impl Canvas {
    /// The font, for measuring.
    pub fn typeface(&self) -> &Typeface {
        &self.typeface
    }

    /// One line of text, with the middle of its capitals at the height of `at`. It is sharpest under no scaling.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        let typeface = self.typeface.clone();
        let (pixels, density) = (typeface.pixels(style.size), self.density);
        let colour = if self.contrast && style.colour == theme::INK_SOFT { theme::INK } else { style.colour };
        let lead = match style.align {
            Align::Left => 0.0,
            Align::Centre => typeface.width(text, style.size) / 2.0,
            Align::Right => typeface.width(text, style.size),
        };
        let (start, shift) = (at + vec2(-lead, 0.33 * pixels), self.transform.translation);
        typeface.set(text, pixels, &mut |letter, distance| {
            let Glyph { source, offset } = typeface.glyph(letter, (pixels * density).round() as u16);
            let pen = ((start + shift + vec2(distance, 0.0)) * density).round() + offset;
            let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| {
                let reach = corner * source.size();
                vertex((pen + reach) / density - shift, (source.point() + reach) / ATLAS as f32, colour, Vec4::ZERO)
            });
            self.add(&corners, QUAD.into_iter());
        });
    }

    /// One line of text, shrunk if it would be wider than `width`.
    pub fn text_within(&mut self, text: &str, at: Vec2, width: f32, style: Style) {
        let scale = (width / self.typeface.width(text, style.size)).min(1.0);
        self.placed(at, scale, |canvas| canvas.text(text, Vec2::ZERO, style));
    }

    /// Text wrapped to the width of `area`, from its top. Returns the height used.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) -> f32 {
        let (lines, step) = (self.typeface.wrap(text, style.size, area.w), self.typeface.line_height(style.size));
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.center().x,
            Align::Right => area.right(),
        };
        for (row, line) in lines.iter().enumerate() {
            self.text_within(line, vec2(x, area.y + (row as f32 + 0.5) * step), area.w, style);
        }
        lines.len() as f32 * step
    }
}
