//! What lies behind an isle: sky, sun or moon, clouds, far islands and the sea.

use super::masonry::Palette;
use super::picture::paint;
use crate::paint::{Canvas, Rect, engraving::scatter, faded};
use glam::{Vec2, Vec3, vec2};

/// Fills `screen` behind an isle that is seen in `frame`. `seed` varies the weather, and `phase` moves the waves.
pub fn draw(canvas: &mut Canvas, screen: Rect, frame: Rect, palette: &Palette, seed: u32, phase: f32) {
    let (horizon, size) = (frame.y + frame.h * 0.74, frame.h.min(frame.w * 1.4));
    let (haze, night) = (palette.horizon.lerp(palette.sky, 0.42), palette.sky.max_element() < 0.45);
    let (sea, shallows) = (Rect::new(0.0, horizon, screen.w, screen.h - horizon), palette.sea.lerp(haze, 0.45));
    canvas.gradient(Rect::new(0.0, 0.0, screen.w, horizon), paint(palette.sky), paint(haze));
    if canvas.contrast {
        return canvas.rect(sea, paint(palette.sea));
    }
    let mut rolls = 0.0;
    let mut roll = || {
        rolls += 1.0;
        scatter(vec2(rolls, seed as f32)).abs()
    };
    let light = paint(palette.horizon.lerp(Vec3::ONE, 0.72));
    for _ in 0..if night { 70 } else { 0 } {
        let (star, bright) = (vec2(roll() * screen.w, roll() * horizon), roll());
        canvas.disc(star, 0.6 + bright, faded(light, 1.0 - star.y / horizon));
    }
    for cloud in 0..5u8 {
        let at = vec2((f32::from(cloud * 2 % 5) + roll()) / 5.0 * screen.w, horizon * (0.3 + 0.13 * f32::from(cloud)));
        let (width, height) = (size * (0.16 + 0.14 * roll()), size * 0.022);
        let colour = paint(palette.sky.lerp(haze, at.y / horizon).lerp(Vec3::ONE, if night { 0.07 } else { 0.3 }));
        for (x, y, share) in [(-0.5, 0.0, 1.0), (-0.25, -0.9, 0.5), (0.05, 0.9, 0.65)] {
            canvas.rounded(Rect::new(at.x + x * width, at.y + y * height, width * share, height), height / 2.0, colour);
        }
    }
    let side = if roll() < 0.5 { -1.0 } else { 1.0 };
    let sun = vec2(frame.center().x + side * (frame.w * 0.5 + size * 0.14).min(screen.w * 0.33), frame.y + size * 0.06);
    let sun = sun + Vec2::Y * (screen.w - frame.w).min(screen.h) * 0.12;
    canvas.glow(sun, size * 0.45, faded(light, 0.35), faded(light, 0.0));
    canvas.disc(sun, size * 0.06, faded(light, 0.9));
    // Rhumb lines, as on a chart.
    for point in 0..32u8 {
        let way = Vec2::from_angle(f32::from(point) * std::f32::consts::TAU / 32.0);
        let length = if point % 4 == 0 { screen.w + screen.h } else { size * (0.125 - 0.02 * f32::from(point % 2)) };
        canvas.line(
            sun + way * size * 0.085,
            sun + way * length,
            1.0,
            faded(light, if point % 4 == 0 { 0.2 } else { 0.5 }),
        );
    }
    canvas.ring(sun, size * 0.085, 1.0, faded(light, 0.6));
    for _ in 0..7 {
        let (x, width) = (roll() * screen.w, size * (0.05 + 0.1 * roll()));
        let hill = [(-1.0, 0.0), (-0.35, 0.2), (0.1, 0.3), (0.5, 0.17), (1.0, 0.0)];
        canvas.polygon(
            &hill.map(|(along, up)| vec2(x + along * width, horizon - up * width)),
            paint(shallows.lerp(haze, 0.45)),
        );
    }
    canvas.gradient(sea, paint(shallows), paint(palette.sea * 0.85));
    for wave in 0..(screen.w / 14.0) as u32 + 14 {
        // The first waves glitter under the sun.
        let (near, glitter) = (roll(), wave < 14);
        let x = if glitter { sun.x + (roll() - 0.5) * size * (0.08 + 0.2 * near) } else { roll() * screen.w };
        let at = vec2(x + (phase * 0.6 + near * 40.0).sin() * 4.0 * near, horizon + 3.0 + near * near * sea.h);
        let half = Vec2::X * size * (0.008 + 0.03 * near);
        canvas.line(at - half, at + half, 1.0 + near, faded(light, if glitter { 0.5 } else { 0.18 }));
    }
}
