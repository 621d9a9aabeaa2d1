//! Sky and sea, shared by the shores and the story.

use crate::paint::engraving::{Tint, scatter};
use crate::paint::{Canvas, Color, Rect, faded, mix, theme};
use glam::{Vec2, vec2};

/// The same stars every time, scattered over `area`.
pub fn stars(canvas: &mut Canvas, area: Rect, count: usize, brightness: f32) {
    let light = faded(theme::BRASS_LIGHT, brightness);
    for index in 0..count {
        let [x, y, size] = [1.0, 2.0, 3.0].map(|axis| scatter(vec2(index as f32 + 0.37, axis)));
        let (at, reach) = (area.center() + vec2(x, y) * area.size() / 2.0, 1.8 + 2.8 * size.powi(4));
        for way in [Vec2::X, Vec2::Y] {
            let (long, short) = (way * reach, way.perp() * reach * 0.25);
            canvas.polygon(&[at + long, at + short, at - long, at - short], light);
        }
    }
}

/// A lighthouse's two beams.
pub fn beams(canvas: &mut Canvas, lamp: Vec2, reach: f32, strength: f32) {
    let (light, dark) = (faded(Tint::GLOW.0, strength), faded(Tint::GLOW.0, 0.0));
    for side in [-1.0, 1.0] {
        let corner = |out: f32, up: f32| lamp + vec2(side * out, up) * reach;
        let corners = [
            (corner(0.08, -0.03), light),
            (corner(0.08, 0.03), light),
            (corner(1.0, 0.2), dark),
            (corner(1.0, -0.2), dark),
        ];
        canvas.triangles(&corners, &[0, 1, 2, 0, 2, 3]);
    }
    canvas.glow(lamp, reach * 0.2, faded(light, 0.6), dark);
}

/// A band of scalloped waves across the screen and down to its foot. One crest stands at `crest`.
pub fn waves(canvas: &mut Canvas, crest: Vec2, length: f32, colour: Color) {
    const STEPS: usize = 8;
    let (bounds, first) = (canvas.bounds, crest.x - (crest.x / length).ceil() * length);
    let height = |step: usize| length * 0.16 * (1.0 - (2.0 * (step % STEPS) as f32 / STEPS as f32 - 1.0).powi(2));
    let steps = 0..=((bounds.w - first) / length).ceil() as usize * STEPS;
    let mut line: Vec<Vec2> =
        steps.map(|step| vec2(first + length * step as f32 / STEPS as f32, crest.y + height(step))).collect();
    let trough = crest.y + length * 0.17;
    for pair in line.windows(2) {
        canvas.polygon(&[pair[0], pair[1], vec2(pair[1].x, trough), vec2(pair[0].x, trough)], colour);
    }
    canvas.gradient(
        Rect::new(0.0, trough, bounds.w, (bounds.h - trough).max(0.0)),
        colour,
        mix(colour, theme::DEEP, 0.6),
    );
    for (width, strength) in [(1.6, 0.85), (0.8, 0.4), (0.8, 0.25), (0.8, 0.12)] {
        canvas.stroke(&line, width, faded(theme::PAPER_LIGHT, strength));
        line.iter_mut().for_each(|point| point.y += length * 0.075);
    }
}
