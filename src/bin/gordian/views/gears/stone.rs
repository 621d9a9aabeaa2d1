//! The temple's masonry: the chamber, its walls and its gates.

use super::brass::BRASS;
use super::stage::Stage;
use crate::paint::{Canvas, Color, Rect, faded, inset, mix, theme};
use glam::{Vec2, vec2};
use gordian::board::{Hex, Hour, cell_at, centre, corners};
use std::f32::consts::PI;

const SAND: Color = Color::from_hex(0xd3bd92);
const SAND_DARK: Color = Color::from_hex(0x97805a);
const SLATE: Color = Color::from_hex(0x2c4a52);
const SUNLIGHT: Color = Color::from_hex(0xfff2bd);
/// The thickness of the chamber's frame, in pixels.
pub const FRAME: f32 = 10.0;

/// A number from 0 to 1 that is always the same for one stone.
fn grain(x: i32, y: i32) -> f32 {
    ((x * 73 + y * 151 + x * y * 37).rem_euclid(17)) as f32 / 16.0
}

/// The sunken floor of flagstones, in a frame of dressed blocks.
pub fn chamber(canvas: &mut Canvas, stage: &Stage) {
    let (floor, outer) = (stage.floor, inset(stage.floor, -FRAME));
    canvas.shadow(outer.offset(vec2(0.0, 3.0)), 2.0, 9.0, faded(theme::INK, 0.3));
    courses(canvas, outer, vec2(46.0, 46.0));
    canvas.border(outer, 1.0, 1.4, theme::INK);
    canvas.rect(floor, theme::DEEP);
    let middle = cell_at(stage.cells(floor.center()));
    let reach = (floor.size().length() / stage.scale * 0.6) as u32 + 1;
    canvas.clipped(floor, |canvas| {
        for cell in middle.range(reach).filter(|&cell| inset(floor, -stage.scale).contains(stage.pixels(centre(cell))))
        {
            let at = stage.pixels(centre(cell));
            let light = 1.0 - ((at - floor.center()) / floor.size()).length() * 1.1;
            let share = if canvas.contrast { 0.2 } else { 0.2 + 0.62 * light + 0.18 * grain(cell.x, cell.y) };
            canvas.polygon(
                &corners(cell).map(|corner| stage.pixels(corner).lerp(at, 0.045)),
                mix(theme::DEEP, SLATE, share),
            );
        }
        canvas.gradient(Rect { h: 16.0, ..floor }, faded(theme::INK, 0.55), faded(theme::INK, 0.0));
    });
    canvas.border(floor, 1.0, 1.4, theme::INK);
}

/// Fills a rectangle with staggered courses of blocks.
fn courses(canvas: &mut Canvas, rect: Rect, block: Vec2) {
    canvas.rect(rect, SAND_DARK);
    let count = (rect.size() / block).round().max(Vec2::ONE);
    let block = rect.size() / count;
    for row in 0..count.y as i32 {
        for column in 0..=count.x as i32 {
            let corner = rect.point() + vec2(column as f32 - (row % 2) as f32 / 2.0, row as f32) * block;
            if let Some(stone) =
                Rect::new(corner.x, corner.y, block.x, block.y).intersect(rect).filter(|stone| stone.w > 2.0)
            {
                canvas.rect(inset(stone, 0.6), mix(SAND, SAND_DARK, 0.28 * grain(column, row)));
            }
        }
    }
}

/// The walls, in cells. They stand above both decks, and a gear's teeth may pass under their coping.
pub fn walls(canvas: &mut Canvas, cells: &[Hex]) {
    let layers = [
        (vec2(0.08, 0.17), 0.84, faded(theme::INK, 0.8)),
        (vec2(0.0, 0.06), 0.84, theme::INK),
        (vec2(0.0, 0.06), 0.79, SAND_DARK),
        (vec2(0.0, -0.03), 0.84, theme::INK_SOFT),
        (vec2(0.0, -0.03), 0.79, SAND),
    ];
    // A block stops short of its cell's edge, except where it meets other blocks.
    let block = |cell: Hex, size: f32| {
        let mut outline = Vec::new();
        for (k, corner) in (0..).zip(corners(cell)) {
            let sides = [0, 2].map(|turn| Hour::new(2 * k + turn).offset());
            let drawn_in = centre(cell).lerp(corner, size);
            outline.push(match sides.map(|side| cells.contains(&(cell + side))) {
                [true, true] => corner,
                [false, false] => drawn_in,
                [first, _] => drawn_in + centre(sides[usize::from(!first)]) * (1.0 - size) / 2.0,
            });
        }
        outline
    };
    for (shift, size, colour) in layers {
        for &cell in cells {
            canvas.placed(shift, 1.0, |canvas| {
                let stone = block(cell, size);
                if colour == SAND {
                    let shade = |corner: Vec2| 0.1 + 0.25 * grain(cell.x, cell.y) + 0.25 * (corner - centre(cell)).y;
                    canvas.shaded(&stone, |corner| mix(SAND, SAND_DARK, shade(corner).max(0.0)));
                    canvas.outline(&stone, 0.02, SAND_DARK);
                } else {
                    canvas.polygon(&stone, colour);
                }
            });
        }
    }
}

/// An arched gate whose leaves have slid `open` of the way apart, shaken sideways by `strain` pixels.
pub fn gate(canvas: &mut Canvas, rect: Rect, open: f32, strain: f32) {
    courses(canvas, rect, vec2(rect.w / 3.0, rect.w / 6.0));
    let radius = rect.w * 0.31;
    let (spring, sill) = (vec2(rect.center().x, rect.y + rect.w * 0.52), rect.bottom() - 4.0);
    let arch = |canvas: &Canvas, radius: f32| {
        let mut points = canvas.arc_points(spring, radius, PI, PI);
        points.extend([vec2(spring.x + radius, sill), vec2(spring.x - radius, sill)]);
        points
    };
    let (surround, opening) = (arch(canvas, radius * 1.36), arch(canvas, radius));
    canvas.polygon(&surround, mix(SAND, theme::PAPER_LIGHT, 0.45));
    canvas.outline(&surround, 1.0, theme::INK_SOFT);
    for joint in 0..8 {
        let spoke = Vec2::from_angle(PI + PI * joint as f32 / 7.0) * radius;
        canvas.line(spring + spoke, spring + spoke * 1.36, 1.0, theme::INK_SOFT);
    }
    canvas.shaded(&opening, |point| mix(SUNLIGHT, theme::BRASS, (sill - point.y) / rect.h));
    canvas.glow(vec2(spring.x, spring.y + radius * 0.4), radius, theme::WHITE, faded(SUNLIGHT, 0.0));
    for side in [-1.0f32, 1.0] {
        // A leaf is the part of the opening beyond its edge.
        let edge = (open * 0.9 * radius + strain.abs()).min(radius);
        let rise = (1.0 - (edge / radius).powi(2)).sqrt().asin();
        let mut leaf = canvas.arc_points(Vec2::ZERO, radius, -rise, rise);
        leaf.extend([vec2(radius, sill - spring.y), vec2(edge, sill - spring.y)]);
        leaf.iter_mut().for_each(|point| *point = spring + *point * vec2(side, 1.0));
        canvas.shaded(&leaf, |point| mix(theme::SEA, theme::DEEP, (point.y - rect.y) / rect.h));
        canvas.outline(&leaf, 1.0, theme::INK);
        for (across, down) in [0.1, 0.5, 0.85].into_iter().flat_map(|down| [(0.28, down), (0.72, down)]) {
            let stud = vec2(edge + across * radius, down * (sill - spring.y));
            if stud.x < radius - 2.0 {
                canvas.disc(spring + stud * vec2(side, 1.0), radius * 0.08, BRASS.1);
            }
        }
    }
    canvas.outline(&opening, 1.4, theme::INK);
    canvas.border(rect, 1.0, 1.4, theme::INK);
}
