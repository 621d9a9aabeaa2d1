//! The marks, starts and exits. Lengths are in cells. Every colour has a shape of its own too.

use super::glass::{FLAME, hexagon};
use crate::paint::{Canvas, Color, around, faded, mix, theme};
use glam::{Vec2, vec2};
use gordian::board::{self, Hex};
use gordian::marks::{Mark, Shade, Tint};
use std::f32::consts::{PI, TAU};

const BLACK: Color = Color::from_hex(0x14100c);
const AMBER: Color = Color::from_hex(0xffbe3c);
const PORT: Color = Color::from_hex(0xd23a22);
const STARBOARD: Color = Color::from_hex(0x1c8a57);

/// The raised boss that closes a cell to the rope.
pub fn plate(canvas: &mut Canvas, at: Vec2) {
    canvas.disc(at + vec2(0.015, 0.04), 0.42, faded(theme::DEEP, 0.35));
    canvas.disc(at, 0.41, theme::BRASS_DARK);
    canvas.glow(at, 0.385, theme::BRASS_LIGHT, theme::BRASS);
    canvas.ring(at, 0.345, 0.012, faded(theme::BRASS_DARK, 0.7));
}

/// The light in a cell whose dot the rope covers. It fills the cell, since a turning rope misses the middle.
pub fn dot_light(canvas: &mut Canvas, cell: Hex) {
    canvas.polygon(&hexagon(cell, 0.955), theme::BRASS_DARK);
    canvas.polygon(&hexagon(cell, 0.9), theme::WHITE);
    canvas.polygon(&hexagon(cell, 0.8), AMBER);
    canvas.glow(board::centre(cell), 0.4, theme::WHITE, AMBER);
}

/// A round button of white enamel.
pub fn start(canvas: &mut Canvas, at: Vec2) {
    canvas.glow(at, 0.56, FLAME, faded(FLAME, 0.0));
    canvas.disc(at, 0.37, theme::DEEP);
    canvas.glow(at, 0.335, theme::WHITE, theme::PAPER);
    canvas.ring(at, 0.24, 0.035, theme::SEA);
    canvas.disc(at, 0.12, theme::SEA);
}

/// An arched doorway, with a lamp behind it once the panel is `lit`.
pub fn exit(canvas: &mut Canvas, at: Vec2, lit: f32) {
    let arch = |canvas: &Canvas, half: f32| {
        let mut points = canvas.arc_points(at - vec2(0.0, 0.07), half, PI, PI);
        points.extend([at + vec2(half, half + 0.05), at + vec2(-half, half + 0.05)]);
        points
    };
    canvas.polygon(&arch(canvas, 0.29), theme::DEEP);
    let lamp = mix(theme::BRASS, theme::WHITE, 0.3 + 0.6 * lit);
    canvas.shaded(&arch(canvas, 0.225), |point| mix(lamp, Color::from_hex(0xf09a36), (point.y - at.y) * 1.7 + 0.5));
    canvas.line(at + vec2(-0.33, 0.32), at + vec2(0.33, 0.32), 0.07, theme::DEEP);
}

/// Any mark but a seal, which has a frame of its own.
pub fn mark(canvas: &mut Canvas, mark: &Mark, at: Vec2) {
    canvas.placed(at, 1.0, |canvas| match *mark {
        Mark::Dot(_) => {
            canvas.polygon(&hexagon(Hex::ZERO, 0.41), faded(theme::WHITE, 0.7));
            canvas.polygon(&hexagon(Hex::ZERO, 0.36), BLACK);
        }
        Mark::Square(_, shade) => {
            let square = |side: f32| around(Vec2::ZERO, Vec2::splat(side));
            canvas.rounded(square(0.46), 0.07, BLACK);
            if shade == Shade::White {
                canvas.rounded(square(0.4), 0.05, theme::WHITE);
                canvas.border(square(0.25), 0.02, 0.018, theme::INK_SOFT);
            }
        }
        Mark::Sun(_, tint) => {
            sun(canvas, tint, 0.028, BLACK);
            sun(canvas, tint, 0.0, if tint == Tint::Red { PORT } else { STARBOARD });
            canvas.ring(Vec2::ZERO, 0.085, 0.03, theme::PAPER_LIGHT);
        }
        Mark::Cross(_) => {
            for (grown, colour) in [(0.025, faded(theme::WHITE, 0.7)), (0.0, BLACK)] {
                for arm in [1.0, 3.0, 5.0, 7.0].map(|eighths| Vec2::from_angle(eighths * TAU / 8.0)) {
                    let [root, tip] = [vec2(0.0, 0.03) + vec2(0.0, grown), vec2(0.39, 0.085) + grown];
                    let flipped = vec2(1.0, -1.0);
                    canvas.polygon(&[root, tip, tip * flipped, root * flipped].map(|point| arm.rotate(point)), colour);
                }
            }
        }
        Mark::Eye(one, other) => {
            let along = (board::centre(other) - board::centre(one)).perp();
            for (size, colour) in [(vec2(0.47, 0.25), BLACK), (vec2(0.39, 0.2), theme::WHITE)] {
                let lid = |step: u8| {
                    let x = (f32::from(step) * TAU / 24.0).cos();
                    along.rotate(vec2(x, (1.0 - x * x) * if step < 12 { 1.0 } else { -1.0 }) * size)
                };
                canvas.polygon(&std::array::from_fn::<_, 24, _>(|step| lid(step as u8)), colour);
            }
            canvas.disc(Vec2::ZERO, 0.15, theme::SEA);
            canvas.disc(Vec2::ZERO, 0.075, BLACK);
            canvas.disc(vec2(-0.05, -0.055), 0.03, theme::WHITE);
        }
        Mark::Seal(_) => {}
    });
}

/// A red sun has eight points, and a green one six petals.
fn sun(canvas: &mut Canvas, tint: Tint, grown: f32, colour: Color) {
    let rays = if tint == Tint::Red { 8 } else { 6 };
    canvas.disc(Vec2::ZERO, 0.17 + grown, colour);
    for way in (0..rays).map(|ray| Vec2::from_angle(ray as f32 * TAU / rays as f32)) {
        if tint == Tint::Red {
            let point = [vec2(0.32 + 1.8 * grown, 0.0), vec2(0.13, 0.08 + grown), vec2(0.13, -0.08 - grown)];
            canvas.polygon(&point.map(|corner| way.rotate(corner)), colour);
        } else {
            canvas.disc(way * 0.19, 0.092 + grown, colour);
        }
    }
}
