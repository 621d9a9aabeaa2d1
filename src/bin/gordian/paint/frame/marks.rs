//! What is marked on a picture as the player ties: lit crossings, a hint, a mistake, and the bead.

use super::{Print, Showing};
use crate::paint::{Canvas, Color, faded, theme};
use glam::{Vec2, vec2};
use gordian::knot::drawing::{Drawing, Scene};

const LIT: Color = Color::from_hex(0xffdc3c);
const NEXT: Color = Color::from_hex(0xa8dce4);
const WRONG: Color = Color::from_hex(0xf2a08c);

/// Paints a print with its marks, in the square from -1 to 1. `pixel` is one of the layout's pixels there.
pub fn paint(canvas: &mut Canvas, print: &Print, showing: &Showing, pixel: f32) {
    let (rope, scenic) = (&print.rope, print.cut.scene.is_some());
    let spot = |pass: usize| {
        let pass = if showing.form.reversed { rope.places.len().checked_sub(pass + 1)? } else { pass };
        Some(rope.point(*rope.places.get(pass)?))
    };
    let reach = match print.cut.scene {
        None => (3.3 * rope.radius).min(0.26),
        // Short of the numerals.
        Some(Scene::Soundings) => 0.07,
        Some(_) => 0.14,
    };
    let line = (0.08 * reach).max(1.2 * pixel);
    // Marks lie under plain rope, so that they never hide which strand is on top. A scene gets only their rims.
    if scenic {
        canvas.sketch(&print.sketch);
    }
    let mut mark = |pass: usize, reach: f32, fill: Color, rim: Color| {
        let Some(at) = spot(pass) else { return };
        match scenic {
            true => canvas.ring(at, reach + line, 1.6 * line, fill),
            false => canvas.disc(at, reach, fill),
        }
        canvas.ring(at, reach, line, rim);
    };
    for &pass in &showing.lit {
        mark(pass, reach, LIT, theme::BRASS_DARK);
    }
    if let Some(pass) = showing.next {
        mark(pass, 1.35 * reach, NEXT, theme::SEA);
        mark(pass, reach, NEXT, theme::SEA);
    }
    if let Some(pass) = showing.wrong {
        mark(pass, reach, WRONG, theme::RED);
    }
    if !scenic {
        canvas.sketch(&print.sketch);
    }
    if let Some(place) = showing.wrong.and_then(spot) {
        cross(canvas, rope, place, reach, (0.42 * reach).max(5.5 * pixel));
    }
    if let Some(share) = showing.bead {
        bead(canvas, rope, share * rope.end(), if scenic { 0.04 } else { 0.8 * rope.radius });
    }
}

/// A red cross on the rim of a mark, where it covers least rope.
fn cross(canvas: &mut Canvas, rope: &Drawing, crossing: Vec2, reach: f32, size: f32) {
    let spots = (0..12).map(|hour| crossing + Vec2::from_angle(0.524 * hour as f32) * (reach + 0.3 * size));
    let at = super::course::roomiest(rope, &spots.collect::<Vec<_>>());
    canvas.disc(at, size, theme::RED);
    for arm in [vec2(0.45, 0.45), vec2(0.45, -0.45)] {
        canvas.line(at - arm * size, at + arm * size, 0.28 * size, theme::WHITE);
    }
}

/// A bead, narrower than the rope so that it hides no crossing. It dwindles to a ring while it passes under.
fn bead(canvas: &mut Canvas, rope: &Drawing, place: f32, radius: f32) {
    let at = rope.point(place);
    let unders = rope.places.iter().zip(rope.code.passes()).filter(|(_, pass)| !pass.over);
    let nearest = unders.fold(f32::MAX, |least, (&under, _)| least.min((under - place).abs()));
    let showing = ((nearest - 1.5) / 2.0).clamp(0.0, 1.0);
    canvas.ring(at, radius * (0.6 + 0.4 * showing), 0.22 * radius, theme::INK);
    canvas.faded(showing, |canvas| {
        canvas.glow(at, 2.2 * radius, faded(theme::WHITE, 0.7), faded(theme::WHITE, 0.0));
        canvas.disc(at, radius * 1.1, theme::INK);
        canvas.glow(at, radius * 0.9, Color::from_hex(0x6fc3d4), theme::SEA);
        canvas.disc(at - 0.3 * radius, 0.25 * radius, theme::WHITE);
    });
}
