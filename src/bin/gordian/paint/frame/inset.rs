//! A hitch on its spar, in a corner of its frame.

use crate::paint::{Canvas, Color, Rect, around, faded, inset, theme};
use glam::{Vec2, vec2};
use gordian::knot::drawing::{Drawing, Hitch, curve::bounds};

const WOOD: Color = Color::from_hex(0xa9774a);
const DARK_WOOD: Color = Color::from_hex(0x5f3f24);
/// The card's area, where the whole picture's is 4.
const AREA: f32 = 0.52;
/// The least room beside the rope, in its own radii.
const MARGIN: Vec2 = vec2(6.0, 3.0);

/// Paints the hitch on a card in a corner, and returns the scale and shift at which `rope` clears it.
pub fn paint(canvas: &mut Canvas, hitch: &Hitch, rope: &Drawing) -> (f32, Vec2) {
    let (low, high) = bounds(&hitch.points, Vec2::X);
    let size = high - low + 2.0 * MARGIN;
    let (rect, rope_scale, rope_shift) = make_room(rope, size * (AREA / (size.x * size.y)).sqrt());
    let (scale, middle) = (rect.h / size.y, low.midpoint(high));
    canvas.rect(inset(rect, -0.012), theme::INK_SOFT);
    canvas.rect(rect, Color::from_hex(0xd7e0d6));
    canvas.placed(rect.center() - middle * scale, scale, |canvas| {
        for layer in 0..=hitch.layers.iter().copied().max().unwrap_or(0) {
            let mut start = 0;
            for run in hitch.layers.chunk_by(|a, b| a == b) {
                if run[0] == layer {
                    strand(canvas, &hitch.points, start, start + run.len());
                }
                start += run.len();
            }
            if layer == 0 {
                spar(canvas, around(vec2(middle.x, 0.0), vec2(size.x, 2.0 * hitch.radius)));
            }
        }
        canvas.disc(hitch.points[hitch.points.len() - 1], 1.25, theme::RED);
    });
    (rope_scale, rope_shift)
}

/// The corner for an inset of this size, and the largest scale, with its shift, at which the rope clears it.
fn make_room(rope: &Drawing, size: Vec2) -> (Rect, f32, Vec2) {
    let mut scale = super::FILL;
    loop {
        for corner in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
            let card = around(corner * (0.95 - size / 2.0), size);
            let shift = -corner * (0.87 - rope.half_size() * scale);
            let keep_out = inset(card, -0.03 - 1.6 * rope.radius * scale);
            if scale < 0.3 || rope.points.iter().all(|&point| !keep_out.contains(point * scale + shift)) {
                return (card, scale, shift);
            }
        }
        scale -= 0.03;
    }
}

fn spar(canvas: &mut Canvas, rect: Rect) {
    canvas.rect(Rect { y: rect.y - 0.3, h: rect.h + 0.6, ..rect }, theme::INK);
    canvas.gradient(rect, WOOD, DARK_WOOD);
    for (height, from, to) in [(0.22, 0.0, 0.55), (0.45, 0.3, 1.0), (0.7, 0.05, 0.7)] {
        let [from, to] = [from, to].map(|along| rect.point() + rect.size() * vec2(along, height));
        canvas.line(from, to, 0.25, faded(theme::INK, 0.35));
    }
}

/// The rope between two of its points. Discs round off the sharp turns at the spar's edge.
fn strand(canvas: &mut Canvas, points: &[Vec2], from: usize, to: usize) {
    // Where the rope runs smoothly on into another layer, no ink may close it off.
    let runs_on = |at: usize| {
        let ends = points.get(at.wrapping_sub(2)).zip(points.get(at + 2));
        ends.is_some_and(|(&before, &after)| {
            (points[at] - before).normalize().dot((after - points[at]).normalize()) > 0.4
        })
    };
    let inked = from + 2 * usize::from(runs_on(from))..to + 1 - 2 * usize::from(runs_on(to));
    for (radius, colour, rounded) in [(1.3, theme::INK, inked), (0.85, theme::HEMP, from..to + 1)] {
        points[from..=to].windows(2).for_each(|ends| canvas.line(ends[0], ends[1], 2.0 * radius, colour));
        points[rounded].iter().for_each(|&point| canvas.disc(point, radius, colour));
    }
}
