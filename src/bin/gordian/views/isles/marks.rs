//! What is drawn over an isle for the player: the destination, the focus, a hint, and the level's idea.

use super::hand::Target;
use super::picture::level_ring;
use super::space::motions;
use super::stage::Stage;
use crate::paint::{Camera, Canvas, Color, Rect, Size, faded, inset, sailor, theme};
use glam::{Vec2, vec2};

/// A line in two tones, which shows on any ground.
fn cased(canvas: &mut Canvas, points: &[Vec2], colour: Color) {
    canvas.stroke(points, 5.5, theme::INK);
    canvas.stroke(points, 3.0, colour);
}

/// Rings a floor or a handle. On a floor, `sides` tells one kind of mark from another.
pub fn ring(canvas: &mut Canvas, stage: &Stage, camera: Camera, target: Target, sides: u8, colour: Color) {
    let mut points = match target {
        Target::Floor(block) => {
            let floor = stage.floor(&motions(&stage.isle, &stage.pose), block);
            let ring = level_ring(floor, if sides == 4 { 0.62 } else { 0.36 }, sides);
            ring.into_iter().map(|point| camera.to_screen(point)).collect()
        }
        Target::Handle(_) => canvas.arc_points(camera.to_screen(stage.place(target)), camera.spacing, 0.0, 6.2),
    };
    points.extend([points[0], points[1]]);
    cased(canvas, &points, colour);
}

/// An arrow through points of the plane.
pub fn arrow(canvas: &mut Canvas, camera: Camera, path: &[Vec2]) {
    let points: Vec<_> = path.iter().map(|&point| camera.to_screen(point)).collect();
    let [.., before, tip] = points[..] else { return };
    let way = (tip - before).normalize_or_zero();
    cased(canvas, &points, theme::WHITE);
    for (size, colour) in [(11.0, theme::INK), (8.0, theme::WHITE)] {
        canvas.polygon(
            &[way, way.perp() * 0.8 - way * 0.6, -way.perp() * 0.8 - way * 0.6].map(|to| tip + to * size),
            colour,
        );
    }
}

/// The card with the level's idea and its roses, and the room that it leaves for the isle.
pub fn caption(area: Rect, text_height: impl Fn(f32) -> f32) -> (Rect, Rect) {
    let beside = area.w > area.h * 1.3;
    let width =
        if beside { ((area.w - area.h * 0.8) / 2.0 - 16.0).clamp(150.0, 280.0) } else { area.w.min(440.0) - 16.0 };
    let height = text_height(width - 24.0) + if beside { 46.0 } else { 40.0 };
    let x = if beside { area.x + 12.0 } else { area.center().x - width / 2.0 };
    let card = Rect::new(x, area.bottom() - height - if beside { 12.0 } else { 2.0 }, width, height);
    (card, if beside { inset(area, 2.0) } else { Rect { h: card.y - area.y, ..area } })
}

/// Draws that card.
pub fn draw_caption(canvas: &mut Canvas, card: Rect, idea: &str, stage: &Stage) {
    canvas.rounded(card, 8.0, faded(theme::PAPER_LIGHT, 0.93));
    let count = stage.isle.roses.len();
    for rose in 0..count {
        let centre = vec2(card.center().x + 31.0 * (rose as f32 - (count - 1) as f32 / 2.0), card.y + 18.0);
        sailor::rose_slot(canvas, rose < stage.shown.gathered.count_ones() as usize, centre, 9.0);
    }
    canvas.paragraph(idea, Rect::new(card.x + 12.0, card.y + 33.0, card.w - 24.0, card.h), Size::Small.ink().centred());
}
