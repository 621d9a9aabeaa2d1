//! A lesson's frame: a page from an old manual, sketched on the board's own graph paper.

use super::course::Course;
use super::plate::figure;
use crate::paint::{Canvas, Rect, faded, inset, mix, theme};
use glam::{Vec2, vec2};
use gordian::board::{Hex, corners};
use gordian::knot::drawing::Drawing;

/// A bare page with a stitched spine and a turned corner. Returns the square that its picture fills.
pub fn page(canvas: &mut Canvas, rect: Rect) -> Rect {
    let worn = mix(theme::PAPER, theme::INK_SOFT, 0.2);
    canvas.shadow(rect.offset(vec2(0.0, 2.0)), 2.0, 3.0 + 0.02 * rect.w, faded(theme::INK, 0.35));
    canvas.placed(rect.point(), rect.w / 100.0, |canvas| {
        let line = (100.0 / rect.w).max(0.35);
        let part = |coordinates| figure(Vec2::ZERO, Vec2::X, coordinates);
        let (leaf, ear) = (part(&[0, 0, 100, 0, 100, 90, 90, 100, 0, 100]), part(&[100, 90, 90, 100, 91, 91]));
        canvas.rect(Rect::new(0.0, 0.0, 100.0, 100.0), worn);
        canvas.polygon(&leaf, theme::PAPER_LIGHT);
        canvas.shaded(&part(&[0, 0, 7, 0, 7, 100, 0, 100]), |at| mix(worn, theme::PAPER_LIGHT, at.x / 7.0));
        canvas.dashes(vec2(2.5, 6.0), vec2(2.5, 94.0), 0.9, 7.0, theme::INK_SOFT);
        canvas.polygon(&ear, theme::PAPER);
        canvas.outline(&ear, line, theme::INK_SOFT);
        canvas.border(Rect::new(0.0, 0.0, 100.0, 100.0), 0.0, line, theme::INK_SOFT);
    });
    inset(rect, 0.04 * rect.w).offset(vec2(0.01 * rect.w, 0.0))
}

/// The graph paper, and arrows that show the way along `rope`, in the square from -1 to 1.
pub fn sketch(canvas: &mut Canvas, rope: &Drawing) {
    let pixel = 1.0 / canvas.density;
    for cell in Hex::ZERO.range(7) {
        for ends in corners(cell).map(|corner| corner * 0.2).windows(2).take(3) {
            let middle = ends[0].midpoint(ends[1]).abs();
            if middle.max_element() < 0.96 && middle.element_sum() < 1.72 {
                canvas.line(ends[0], ends[1], pixel.max(0.007), faded(theme::SEA, 0.24));
            }
        }
    }
    // One arrow beside each stretch between crossings that is long enough and has the room.
    let stops = [&[0.0][..], &rope.places, &[rope.end()]].concat();
    for stretch in stops.windows(2).filter(|stretch| stretch[1] - stretch[0] > 20.0) {
        let (middle, reach) = (stretch[0].midpoint(stretch[1]), 0.13 / rope.spacing());
        let bend = rope.direction(middle - reach).perp_dot(rope.direction(middle + reach));
        let shaft = rope.beside(middle - reach, middle + reach, -bend.signum() * (rope.radius + 0.07));
        if shaft.iter().all(|&at| rope.clearance(at) > rope.radius + 0.04 && at.abs().max_element() < 0.97) {
            canvas.stroke(&shaft, pixel.max(0.016), theme::INK_SOFT);
            let tip = figure(shaft[shaft.len() - 1], rope.direction(middle + reach) * 0.016, &[3, 0, -2, 2, -2, -2]);
            canvas.polygon(&tip, theme::INK_SOFT);
        }
    }
}
