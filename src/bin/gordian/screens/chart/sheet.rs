//! The printed part of the chart, which never changes: sea, rhumb lines, coasts, ornaments and border.

use super::plan::{BORDER, Plan};
use super::shores::Shore;
use crate::game::Game;
use crate::paint::engraving::{Tint, circle, scatter};
use crate::paint::icon::curves;
use crate::paint::{Canvas, Color, Rect, Size, Sketch, around, faded, inset, theme};
use crate::screens::menu::secret_ornament;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const VERDIGRIS: Color = Color::from_hex(0x3d7562);

pub struct Sheet {
    drawing: Sketch,
    /// Where each depth is written, and how many fathoms it is.
    soundings: Vec<(Vec2, String)>,
}

impl Sheet {
    pub fn new(canvas: &mut Canvas, game: &Game, plan: &Plan, shores: &[&Shore]) -> Self {
        let (mut obstacles, mut soundings) = (plan.obstacles(), Vec::new());
        let drawing = canvas.record(|canvas| {
            canvas.rect(canvas.bounds, faded(Tint::SHALLOWS.0, if canvas.contrast { 0.1 } else { 0.17 }));
            let (rose, radius) = plan.claim(115.0, &mut obstacles);
            if !canvas.contrast {
                rhumb_lines(canvas, rose, 32, 0.34);
                for berth in plan.berths.iter().skip(2).take(1) {
                    rhumb_lines(canvas, berth.origin, 16, 0.16);
                }
            }
            if !plan.upright {
                let scale = (plan.cartouche.w + 30.0) / 300.0;
                let at = vec2(40.0 * scale, (plan.cartouche.y - 150.0 * scale).min(75.0 * scale).max(10.0));
                island(canvas, "mainland", at, scale);
                obstacles.push(Rect::new(0.0, 0.0, at.x + 250.0 * scale, at.y + 85.0 * scale));
            }
            let mut track = Vec::new();
            for pair in plan.berths.windows(2) {
                track.extend(route(canvas, pair[0].origin, pair[1].origin));
            }
            for (shore, berth) in shores.iter().zip(&plan.berths) {
                island(canvas, shore.id, berth.origin, plan.scale);
            }
            canvas.placed(rose, radius / 100.0, compass_rose);
            obstacles.extend(track.iter().map(|&bend| around(bend, Vec2::splat(14.0))));
            for (name, most) in [("ship", 72.0), ("", 46.0), ("whale", 54.0)] {
                match plan.claim(most * plan.scale.max(0.72), &mut obstacles) {
                    (_, ..21.0) => drop(obstacles.pop()),
                    (at, radius) if name.is_empty() => {
                        secret_ornament(canvas, game, 0, around(at, Vec2::splat(radius * 1.7)), theme::SEA)
                    }
                    (at, radius) => canvas.engraving(name, at + vec2(0.0, radius * 0.5), radius / 68.0),
                }
            }
            for point in plan.grid(58.0 * plan.scale.max(0.75)).filter(|_| !game.settings().high_contrast) {
                let point = point + vec2(scatter(point), scatter(-point)) * 17.0;
                match (plan.clearance(point, &obstacles), scatter(point)) {
                    (14.0.., ..-0.5) => canvas.faded(0.7, |canvas| canvas.engraving("wave", point, 0.9)),
                    (clearance @ 9.0.., luck @ ..0.6) => {
                        soundings.push((point, ((4.0 + clearance / 3.0 + luck * 3.0) as usize).to_string()))
                    }
                    _ => {}
                }
            }
            border(canvas);
        });
        Self { drawing, soundings }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.paper();
        canvas.sketch(&self.drawing);
        for (at, fathoms) in &self.soundings {
            canvas.text_within(fathoms, *at, 13.0, Size::Tiny.soft().centred());
        }
    }
}

fn island(canvas: &mut Canvas, name: &str, at: Vec2, scale: f32) {
    canvas.engraving(&format!("{name}-waters"), at, scale);
    canvas.engraving(name, at, scale);
}

/// Bearings from one point, in the three inks of a portolan chart.
fn rhumb_lines(canvas: &mut Canvas, from: Vec2, count: usize, strength: f32) {
    for index in 0..count {
        let ink = [theme::INK, theme::RED, VERDIGRIS, theme::RED][index % 4];
        let far = from + Vec2::from_angle(TAU * index as f32 / count as f32) * canvas.bounds.size().length();
        canvas.pen(&[from, far], false, 0.7, faded(ink, strength));
    }
}

/// The voyage's track between two shores, which hide its ends.
fn route(canvas: &mut Canvas, from: Vec2, to: Vec2) -> Vec<Vec2> {
    let bow = (to - from).perp() * 0.16;
    let bends = curves(&[from, from.lerp(to, 0.25) + bow, from.midpoint(to), from.lerp(to, 0.75) - bow, to]);
    let mut travelled = 0.0;
    for leg in bends.windows(2) {
        let length = leg[0].distance(leg[1]);
        while travelled < length {
            let at = leg[0].lerp(leg[1], travelled / length);
            canvas.line(at, at + (leg[1] - leg[0]) / length * 6.0, 2.0, theme::RED);
            travelled += 11.0;
        }
        travelled -= length;
    }
    bends
}

/// A rose of thirty-two winds, of radius 100, with a lily for north.
fn compass_rose(canvas: &mut Canvas) {
    let wind = |index: usize, count: usize| Vec2::from_angle(TAU * index as f32 / count as f32);
    canvas.disc(Vec2::ZERO, 68.0, faded(theme::PAPER_LIGHT, 0.85));
    canvas.ring(Vec2::ZERO, 64.5, 7.0, Tint::LAND.0);
    for index in (0..64).step_by(2) {
        canvas.line(wind(index, 64) * 66.0, wind(index + 1, 64) * 66.0, 4.0, theme::INK);
    }
    for radius in [68.0, 64.0, 58.0, 30.0] {
        canvas.pen(&circle(Vec2::ZERO, radius, false), true, 0.8, theme::INK);
    }
    let points = [
        (32, 52.0, 3.5, theme::BRASS),
        (16, 57.0, 6.0, VERDIGRIS),
        (8, 72.0, 9.5, theme::RED),
        (4, 84.0, 12.0, theme::DEEP),
    ];
    for (count, length, width, colour) in points {
        for index in (0..count).filter(|index| count == 4 || index % 2 == 1) {
            let way = wind(index, count);
            let shoulder = way * if count > 8 { 28.0 } else { 14.0 };
            let [tip, left, right] = [way * length, shoulder + way.perp() * width, shoulder - way.perp() * width];
            canvas.polygon(&[Vec2::ZERO, left, tip], colour);
            canvas.polygon(&[Vec2::ZERO, right, tip], theme::PAPER_LIGHT);
            canvas.pen(&[Vec2::ZERO, left, tip, right], true, 0.8, theme::INK);
        }
    }
    canvas.engraving("lily", vec2(0.0, -82.0), 0.62);
    canvas.disc(Vec2::ZERO, 6.0, theme::INK);
    canvas.disc(Vec2::ZERO, 4.8, theme::BRASS_LIGHT);
}

/// The margin, graduated in black and white like a scale of latitude.
fn border(canvas: &mut Canvas) {
    let [outer, scale, inner] = [BORDER - 4.5, BORDER - 2.25, BORDER].map(|margin| inset(canvas.bounds, margin));
    canvas.border(canvas.bounds, 0.0, 2.0 * BORDER, theme::PAPER_LIGHT);
    let corners =
        [scale.point(), vec2(scale.right(), scale.y), scale.point() + scale.size(), vec2(scale.x, scale.bottom())];
    for side in 0..4 {
        canvas.dashes(corners[side], corners[(side + 1) % 4], 4.5, 30.0, theme::INK);
    }
    canvas.border(outer, 0.0, 1.0, theme::INK);
    canvas.border(inner, 0.0, 1.0, theme::INK);
}
