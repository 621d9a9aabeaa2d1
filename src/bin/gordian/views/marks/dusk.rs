//! What lies behind a panel: the sea at dusk from the lighthouse's gallery, and the beam of a solved panel.

use super::glass::{FLAME, Light};
use crate::paint::{Canvas, Color, Rect, faded, mix, theme};
use crate::ui::ease_out;
use glam::{Vec2, vec2};

/// The sky from the top of the screen to the horizon, then the sea from there down.
const BANDS: [(f32, Color); 8] = [
    (0.0, Color::from_hex(0x131f3a)),
    (0.26, Color::from_hex(0x2b3a5e)),
    (0.46, Color::from_hex(0x6b5272)),
    (0.57, Color::from_hex(0xc4776a)),
    (HORIZON, Color::from_hex(0xf2b673)),
    (HORIZON, Color::from_hex(0x45566c)),
    (0.72, Color::from_hex(0x1f4156)),
    (1.0, Color::from_hex(0x0b1f2b)),
];
const HORIZON: f32 = 0.63;
const IRON: Color = Color::from_hex(0x0a161e);

/// The `index`th point of an even scatter over the unit square.
fn scatter(index: u32) -> Vec2 {
    (vec2(0.754_877_7, 0.569_840_3) * index as f32 + (index * index % 7) as f32 * 0.031).fract()
}

/// Fills the screen behind a panel that stands in `panel`.
pub fn draw(canvas: &mut Canvas, panel: Rect, light: Light) {
    let screen = canvas.bounds;
    if canvas.contrast {
        return canvas.rect(screen, IRON);
    }
    for pair in BANDS.windows(2) {
        let ((top, above), (bottom, below)) = (pair[0], pair[1]);
        canvas.gradient(Rect::new(0.0, top * screen.h, screen.w, (bottom - top) * screen.h), above, below);
    }
    let (unit, horizon) = (screen.size().min_element() / 100.0, HORIZON * screen.h);
    draw_sky(canvas, unit, horizon);
    draw_sea(canvas, unit, horizon);
    draw_beams(canvas, panel, light);
    draw_gallery(canvas, panel, unit);
}

fn draw_sky(canvas: &mut Canvas, unit: f32, horizon: f32) {
    let width = canvas.bounds.w;
    for star in 1..56 {
        let at = scatter(star);
        let glimmer = faded(theme::PAPER_LIGHT, 0.8 * (1.0 - at.y));
        canvas.disc(at * vec2(width, horizon * 0.7), 0.7 + (star % 3) as f32 * 0.35, glimmer);
    }
    for cloud in 60..69 {
        let at = scatter(cloud);
        let (middle, half) = (vec2(at.x * width, horizon * (0.72 + 0.24 * at.y)), unit * (12 + cloud % 4 * 5) as f32);
        let shape = [(-1.0, 0.0), (-0.3, -0.06), (0.35, -0.045), (1.0, 0.0), (0.1, 0.022)];
        let tint = mix(BANDS[3].1, FLAME, at.y);
        canvas.shaded(&shape.map(|(x, y)| middle + vec2(x, y) * half), |point| {
            faded(tint, 0.5 * (1.0 - (point.x - middle.x).abs() / half))
        });
    }
}

fn draw_sea(canvas: &mut Canvas, unit: f32, horizon: f32) {
    let screen = canvas.bounds;
    for ripple in 1..90 {
        let at = scatter(ripple);
        let middle = vec2(at.x * screen.w, horizon + 2.0 + at.y * at.y * (screen.h - horizon) * 0.75);
        let half = vec2(unit * (1.0 + 4.0 * at.y), 0.0);
        canvas.line(middle - half, middle + half, 1.0 + at.y, faded(BANDS[4].1, 0.42 * (1.0 - at.y) * (1.0 - at.y)));
    }
    // A headland on the left, and a ship making for it on the right.
    let far = mix(BANDS[1].1, BANDS[2].1, 0.3);
    canvas.placed(vec2(0.0, horizon + 1.0), unit, |canvas| {
        let headland = [(0.0, 0.0), (0.0, -6.5), (6.0, -6.0), (13.0, -4.2), (16.0, -2.0), (18.0, 0.0)];
        canvas.polygon(&headland.map(Vec2::from), far);
        canvas.polygon(&[(12.0, 0.0), (20.0, -2.2), (24.0, -1.5), (29.0, 0.0)].map(Vec2::from), far);
    });
    canvas.placed(vec2(screen.w * 0.87, horizon + unit), unit, |canvas| {
        canvas.polygon(&[(-2.8, -0.9), (2.6, -0.9), (2.0, 0.0), (-1.9, 0.0)].map(Vec2::from), far);
        canvas.polygon(&[(0.0, -1.2), (0.0, -6.2), (2.3, -1.2)].map(Vec2::from), far);
        canvas.polygon(&[(-0.35, -1.2), (-0.35, -5.4), (-2.6, -1.2)].map(Vec2::from), far);
    });
}

fn draw_beams(canvas: &mut Canvas, panel: Rect, light: Light) {
    let (lamp, radius) = (panel.center(), panel.size().max_element() / 2.0);
    canvas.glow(lamp, radius * 1.45, faded(FLAME, 0.5 * light.begun + 0.4 * light.solved), faded(FLAME, 0.0));
    if light.solved == 0.0 {
        return;
    }
    let (open, length) = (ease_out(light.solved), canvas.bounds.w * 0.6 + radius);
    let (bright, faint, clear) = (faded(FLAME, 0.95 * open), faded(FLAME, 0.3 * open), faded(FLAME, 0.0));
    for way in [-1.0, 1.0] {
        let edge = |side: f32| lamp + vec2(0.0, side * radius * 0.3);
        let end = |side: f32| edge(side) + vec2(way, side * 0.42 * open - 0.06) * length;
        let corners = [
            (lamp, bright),
            (end(0.0), faint),
            (edge(-1.0), clear),
            (end(-1.0), clear),
            (edge(1.0), clear),
            (end(1.0), clear),
        ];
        canvas.triangles(&corners, &[0, 1, 3, 0, 3, 2, 0, 1, 5, 0, 5, 4]);
    }
}

/// The rail and floor of the gallery.
fn draw_gallery(canvas: &mut Canvas, panel: Rect, unit: f32) {
    let screen = canvas.bounds;
    // On a tall screen the floor lies behind the tools and the line above them.
    let floor = if screen.h > screen.w { screen.h - 128.0 } else { screen.h * 0.89 };
    let rail = floor - screen.h * 0.09;
    let posts = (screen.w / unit / 16.0) as i32 + 1;
    for post in -posts..=posts {
        let x = panel.center().x + post as f32 * unit * 8.0;
        canvas.line(vec2(x, rail), vec2(x, floor), unit * 0.6, IRON);
        canvas.disc(vec2(x, rail.midpoint(floor)), unit * 0.7, IRON);
    }
    canvas.rect(Rect::new(0.0, rail - unit * 0.6, screen.w, unit * 1.3), IRON);
    canvas.rect(Rect::new(0.0, rail - unit * 0.6, screen.w, 1.5), faded(theme::BRASS, 0.6));
    canvas.gradient(Rect::new(0.0, floor, screen.w, screen.h - floor), mix(IRON, theme::DEEP, 0.5), IRON);
}
