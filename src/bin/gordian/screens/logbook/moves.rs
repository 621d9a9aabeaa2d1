//! The three Reidemeister moves, each made once in front of the reader.

use crate::paint::rope::{Look, Strand};
use crate::paint::{Canvas, Rect, icon::Icon, mix, theme};
use crate::ui::ease;
use glam::{Vec2, vec2};
use gordian::logbook::Topic;
use std::f32::consts::PI;

/// How long a page moves after it is turned to.
pub const SECONDS: f32 = 2.4;

const ARROWS: Icon = Icon("l -9 0 9 0;l -5 -4 -9 0 -5 4;l 5 -4 9 0 5 4");

/// Draws a move's two sides; the second starts as a copy of the first.
pub fn draw(canvas: &mut Canvas, topic: Topic, area: Rect, age: f32) {
    let scale = ((area.w - 44.0) / 4.4).min(area.h / 2.0).min(84.0);
    canvas.icon(ARROWS, area.center(), 22.0, theme::INK_SOFT);
    for (side, made) in [(-1.0, 0.0), (1.0, ease((age - 0.6) / (SECONDS - 0.7)))] {
        let centre = area.center() + Vec2::X * side * (1.1 * scale + 22.0);
        let mut lay = |curve: &dyn Fn(f32) -> Vec2, passes: Vec<(f32, bool)>, moving: bool| {
            let points = (0..=80).map(|at| centre + curve(at as f32 / 40.0 - 1.0) * scale).collect();
            let colour = if moving { theme::HEMP } else { mix(theme::SEA, theme::PAPER_LIGHT, 0.55) };
            canvas.rope(&Strand { points, passes }, Look { colour, ..Look::hemp(0.11 * scale) });
        };
        let bell = |t: f32| (1.0 + (PI * t).cos()) / 2.0;
        match topic {
            Topic::Twist => {
                let left = 1.0 - made;
                let passes = if made < 0.4 { vec![(14.0, false), (66.0, true)] } else { Vec::new() };
                lay(&|t| vec2(t - 0.75 * left * (PI * t).sin(), left * (0.55 - 1.3 * bell(t))), passes, true);
            }
            Topic::Bight => {
                lay(&|t| vec2(t, -0.1), Vec::new(), false);
                lay(&|t| vec2(t, 0.55 - 1.3 * (1.0 - made) * bell(t).powi(2)), Vec::new(), true);
            }
            _ => {
                lay(&|t| vec2(0.55, 0.85) * t, Vec::new(), false);
                lay(&|t| vec2(-0.55, 0.85) * t, Vec::new(), false);
                lay(&|t| vec2(t, (1.2 * made - 0.6) * bell(t * t)), Vec::new(), true);
            }
        }
    }
}
