//! A rope or a knot as a picture for a book: fitted to any rectangle, in hemp or in ink.

use super::rope::{Look, Strand};
use super::{Camera, Canvas, Color, Rect, Size, around, theme};
use glam::{Vec2, vec2};
use gordian::knot::Pattern;
use gordian::knot::drawing::{Draft, Drawing, curve};
use gordian::knot::naming::{Diagram, Jones, KnotType};
use gordian::rope::Rope;

/// The thickest that a specimen's rope is painted, as a radius in pixels.
const THICKEST: f32 = 12.0;

/// A board's rope is painted thinner in a book, so that crossings close together can be told apart.
const SLIMMED: f32 = 0.76;

/// A curve with its crossings, in any units.
#[derive(Clone)]
pub struct Specimen {
    pub strand: Strand,
    pub radius: f32,
    /// Whether it has an anchor and a head.
    pub has_ends: bool,
}

impl Specimen {
    /// A rope as it lies on the board.
    pub fn of_rope(rope: &Rope) -> Self {
        Self {
            strand: Strand::of_rope(rope, rope.moves().len() as f32),
            radius: SLIMMED * gordian::curve::RADIUS,
            has_ends: true,
        }
    }

    /// A loose drawing.
    pub fn of_drawing(drawing: Drawing) -> Self {
        let passes =
            drawing.places.iter().zip(drawing.code.passes()).map(|(&place, pass)| (place, pass.over)).collect();
        let has_ends = drawing.points[0].distance(drawing.point(drawing.end())) > drawing.radius;
        Self { strand: Strand { points: drawing.points, passes }, radius: drawing.radius, has_ends }
    }

    /// Starts on the picture of a knot. A prime has its ends joined; a composite reads better strung out.
    pub fn draft(knot: KnotType, diagram: &Diagram) -> Option<Draft> {
        let (code, signs) = diagram.cut();
        match knot.factors() {
            [] => None,
            [_] => Draft::closed(&code, &signs).ok(),
            _ => Draft::new(&Pattern { code, signs: Some(signs) }).ok(),
        }
    }

    /// Finishes a [draft](Self::draft); the unknot, which has none, is a plain ring.
    pub fn of_draft(draft: Option<Draft>) -> Self {
        draft.and_then(|draft| draft.finish().ok()).map(Self::of_drawing).unwrap_or_else(|| {
            let points = (0..=60).map(|at| Vec2::from_angle(at as f32 * std::f32::consts::TAU / 60.0)).collect();
            Self { strand: Strand { points, passes: Vec::new() }, radius: 0.12, has_ends: false }
        })
    }

    /// How it is seen when it is fitted to `area`.
    pub fn camera(&self, area: Rect) -> Camera {
        let (low, high) = curve::bounds(&self.strand.points, Vec2::X);
        Camera::fitting(around(low.midpoint(high), high - low + 4.0 * self.radius), area, THICKEST / self.radius)
    }

    /// The same picture in the pixels of `area`.
    pub fn fitted(&self, area: Rect) -> Self {
        let (camera, mut fitted) = (self.camera(area), self.clone());
        fitted.strand.points.iter_mut().for_each(|point| *point = camera.to_screen(*point));
        fitted.radius *= camera.spacing;
        fitted
    }

    /// The place of the head.
    pub fn end(&self) -> f32 {
        (self.strand.points.len() - 1) as f32
    }

    /// The first place that lies `distance` from `place`, going towards the head or, if it is negative, the anchor.
    pub fn beside(&self, place: f32, distance: f32) -> f32 {
        let (from, mut at) = (self.strand.at(place), place);
        while (0.0..=self.end()).contains(&at) && self.strand.at(at).distance(from) < distance.abs() {
            at += 0.25 * distance.signum();
        }
        at.clamp(0.0, self.end())
    }

    /// The points from one place to a later one.
    pub fn between(&self, from: f32, to: f32) -> Vec<Vec2> {
        let inner = (from as usize + 1..to.ceil() as usize).map(|at| self.strand.points[at]);
        [self.strand.at(from)].into_iter().chain(inner).chain([self.strand.at(to)]).collect()
    }

    /// The stretches between under passes, each stopping `gap` short of them.
    pub fn stretches(&self, gap: f32) -> Vec<Vec<Vec2>> {
        let (mut stretches, mut from) = (Vec::new(), 0.0);
        for &(place, _) in self.strand.passes.iter().filter(|pass| !pass.1) {
            stretches.push(self.between(from, self.beside(place, -gap).max(from)));
            from = self.beside(place, gap);
        }
        stretches.push(self.between(from, self.end()));
        stretches
    }

    /// Paints it in hemp.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.rope(&self.strand, Look::hemp(self.radius));
        self.draw_ends(canvas);
    }

    /// Paints its anchor and head, if it has them.
    pub fn draw_ends(&self, canvas: &mut Canvas) {
        if self.has_ends {
            canvas.rope_ends(&self.strand, self.radius);
        }
    }

    /// Draws it with a pen, broken where it passes under.
    pub fn sketch(&self, canvas: &mut Canvas, width: f32, colour: Color) {
        for stretch in self.stretches(self.radius * 0.7 + 1.8 * width) {
            canvas.stroke(&stretch, width, colour);
        }
    }
}

impl Canvas {
    /// A letter or a number in a small roundel, dark for an upper pass and light for a lower one.
    pub fn badge(&mut self, text: &str, centre: Vec2, dark: bool) {
        let (face, ink) = if dark { (theme::SEA, theme::PAPER_LIGHT) } else { (theme::PAPER_LIGHT, theme::INK) };
        self.disc(centre, 10.5, theme::INK);
        self.disc(centre, 9.5, face);
        self.text_within(text, centre, 15.0, Size::Small.coloured(ink).centred());
    }

    /// A Jones polynomial on one line, shrunk if it would be wider than `width`.
    pub fn polynomial(&mut self, jones: &Jones, centre: Vec2, width: f32) {
        let mut pieces = vec![("Jones: ".to_owned(), Size::Small)];
        for (power, times) in jones.terms() {
            let sign = [["", "−"], [" + ", " − "]][usize::from(pieces.len() > 1)][usize::from(times < 0)];
            let number = if times.abs() == 1 && power != 0 { String::new() } else { times.abs().to_string() };
            pieces.push((format!("{sign}{number}{}", if power == 0 { "" } else { "t" }), Size::Small));
            if power != 0 && power != 1 {
                pieces.push((power.to_string().replace('-', "−"), Size::Tiny));
            }
        }
        let whole: f32 = pieces.iter().map(|(text, size)| self.typeface().width(text, *size)).sum();
        self.placed(centre, (width / whole).min(1.0), |canvas| {
            let mut x = -whole / 2.0;
            for (text, size) in &pieces {
                canvas.text(text, vec2(x, if *size == Size::Tiny { -5.0 } else { 0.0 }), size.soft());
                x += canvas.typeface().width(text, *size);
            }
        });
    }
}
