//! The coil: a brass dish of rope that visibly runs out.

use crate::paint::rope::{Look, Strand};
use crate::paint::{Canvas, Rect, Size, faded, theme};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// Turns of rope in a full coil.
const TURNS: f32 = 3.0;

/// Draws a coil of `whole` cells, of which `left` remain.
pub fn draw(canvas: &mut Canvas, rect: Rect, left: f32, whole: u32) {
    let count = left.round() as u32;
    canvas.placed(rect.center(), rect.w / 2.0, |canvas| {
        canvas.disc(vec2(0.0, 0.05), 1.0, faded(theme::INK, 0.45));
        canvas.disc(Vec2::ZERO, 0.98, theme::BRASS_DARK);
        canvas.ring(Vec2::ZERO, 0.93, 0.06, theme::BRASS);
        canvas.glow(Vec2::ZERO, 0.89, theme::SEA, theme::DEEP);
        // One lamp for each cell, put out clockwise.
        for cell in 0..whole {
            let at = Vec2::from_angle(-TAU * (0.25 + (cell + 1) as f32 / whole as f32)) * 0.8;
            if cell < count {
                canvas.disc(at, 0.052, theme::BRASS_LIGHT);
            } else {
                canvas.ring(at, 0.036, 0.016, faded(theme::PAPER, 0.45));
            }
        }
        let turns = TURNS * left / whole as f32;
        let point = |step: u32| {
            let turn = (step as f32 / 32.0).min(turns);
            Vec2::from_angle(-TAU * (turn + 0.25)) * (0.3 + 0.118 * turn)
        };
        if left > 0.05 {
            let points = (0..=(turns * 32.0).ceil() as u32).map(point).collect();
            canvas.rope(&Strand { points, passes: Vec::new() }, Look { shadow: false, ..Look::hemp(0.056) });
        }
        canvas.disc(Vec2::ZERO, 0.29, theme::BRASS_DARK);
        canvas.disc(Vec2::ZERO, 0.26, if count == 0 { theme::RED } else { theme::PAPER_LIGHT });
    });
    let size = if rect.w > 150.0 { Size::Heading } else { Size::Body };
    let style = size.coloured(if count == 0 { theme::PAPER_LIGHT } else { theme::INK }).centred();
    canvas.text_within(&count.to_string(), rect.center(), rect.w * 0.22, style);
}
