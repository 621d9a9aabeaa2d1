//! A panel as panes of glass in brass. Lengths are in cells.

use super::symbols;
use crate::paint::{Canvas, Color, extent, faded, mix, theme};
use crate::ui::ease;
use crate::views::rope::draw_cross;
use glam::{Vec2, vec2};
use gordian::board::{self, Hex};
use gordian::marks::{Cells, Failure, Mark, Panel};
use gordian::rope::Rope;

/// The red of a failing mark; it shows on glass and on the night sky.
pub const ALARM: Color = Color::from_hex(0xd8402a);
/// The colour of the lamp.
pub const FLAME: Color = Color::from_hex(0xffdf8e);

/// Glass in the middle of a panel and at its rim: dark, lit, and solved.
const GLASS: [[Color; 2]; 3] = [
    [Color::from_hex(0x86a9b4), Color::from_hex(0x55788f)],
    [Color::from_hex(0xe9f7ec), Color::from_hex(0x93c9cb)],
    [Color::from_hex(0xfffdf0), Color::from_hex(0xffe39a)],
];

/// How far a panel's two lights have come up, each from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Light {
    pub begun: f32,
    pub solved: f32,
}

/// A cell's corners, moved out from its centre by `scale`.
pub fn hexagon(cell: Hex, scale: f32) -> [Vec2; 6] {
    board::corners(cell).map(|corner| board::centre(cell).lerp(corner, scale))
}

/// Draws all that lies under the rope. Failing marks are moved sideways by `shake`.
pub fn draw(canvas: &mut Canvas, panel: &Panel, rope: Option<&Rope>, light: Light, failures: &[Failure], shake: f32) {
    draw_brass(canvas, panel, light);
    draw_panes(canvas, panel, rope, light);
    let faulty = failures.iter().fold(Cells::NONE, |cells, failure| cells | failure.region);
    faulty.iter().for_each(|cell| hatch(canvas, cell));
    (panel.cells - panel.open).iter().for_each(|cell| symbols::plate(canvas, board::centre(cell)));
    panel.starts.iter().for_each(|&cell| symbols::start(canvas, board::centre(cell)));
    panel.exits.iter().for_each(|cell| symbols::exit(canvas, board::centre(cell), light.begun));
    for (index, mark) in panel.marks.iter().enumerate() {
        if let Mark::Dot(cell) = *mark
            && rope.is_some_and(|rope| rope.cells().contains(&cell))
        {
            symbols::dot_light(canvas, cell);
        }
        let fails = failures.iter().any(|failure| failure.mark == index);
        symbols::mark(canvas, mark, place(mark) + vec2(if fails { shake } else { 0.0 }, 0.0));
    }
}

/// Rings the failing marks, over the rope.
pub fn draw_faults(canvas: &mut Canvas, panel: &Panel, failures: &[Failure], shake: f32) {
    for mark in failures.iter().map(|failure| &panel.marks[failure.mark]).filter(|mark| !mark.cells().is_empty()) {
        let at = place(mark) + vec2(shake, 0.0);
        if let Mark::Eye(one, other) = *mark {
            // The strand that the eye wants, and the tuck under it.
            let (from, to) = (board::centre(one), board::centre(other));
            canvas.line(from, to, 0.07, ALARM);
            for way in [(to - from).perp(), (from - to).perp()] {
                canvas.dashes(at + way * 0.3, at + way * 0.87, 0.06, 0.1, ALARM);
            }
        } else {
            canvas.ring(at, 0.42, 0.065, ALARM);
        }
        draw_cross(canvas, at + vec2(0.31, -0.31), 0.105);
    }
}

/// The middle of a mark.
fn place(mark: &Mark) -> Vec2 {
    mark.cells().iter().map(board::centre).sum::<Vec2>() / mark.cells().len().max(1) as f32
}

/// The rim is layer upon layer of enlarged cells, so it follows any outline and every hole.
fn draw_brass(canvas: &mut Canvas, panel: &Panel, light: Light) {
    let bounds = extent(panel.cells.iter());
    let lit = ease(light.begun);
    let polished = |at: Vec2| {
        let sheen = 0.5 + 0.5 * ((at - bounds.center()).dot(vec2(0.8, 1.1)) + 1.2).sin();
        mix(mix(theme::BRASS_DARK, theme::BRASS, 0.55 + 0.45 * lit), theme::BRASS_LIGHT, sheen * (0.3 + 0.4 * lit))
    };
    let rim = panel.cells.iter().filter(|cell| cell.all_neighbors().iter().any(|&near| !panel.cells.has(near)));
    let rim: Vec<Hex> = rim.collect();
    // A hole is dark, so that the lamp behind it does not make it look like glass.
    let holes = (panel.cells.grown() - panel.cells).iter();
    for hole in holes.filter(|&hole| (Cells::of(hole).grown() & panel.cells).len() > 4) {
        canvas.polygon(&hexagon(hole, 1.0), theme::DEEP);
    }
    let inlay = mix(theme::BRASS_DARK, theme::WHITE, lit * 0.9);
    for (scale, colour) in
        [(1.44, Some(theme::INK)), (1.39, None), (1.22, Some(mix(inlay, FLAME, lit * 0.4))), (1.12, None)]
    {
        for &cell in &rim {
            canvas.shaded(&hexagon(cell, scale), |at| colour.unwrap_or_else(|| polished(at)));
        }
    }
    // A hole of one cell would be a small dark hexagon, as a dot is, so it is stopped with brass.
    let gaps = (panel.cells.grown() - panel.cells).iter();
    for hole in gaps.filter(|&hole| (Cells::of(hole).grown() & panel.cells).len() == 6) {
        canvas.shaded(&hexagon(hole, 1.0), polished);
        let corners = hexagon(hole, 0.9);
        (0..3).for_each(|k| canvas.line(corners[k], corners[k + 3], 0.025, theme::BRASS_DARK));
    }
    let lead = if canvas.contrast { theme::INK } else { mix(theme::DEEP, theme::BRASS_DARK, 0.35 + 0.4 * lit) };
    panel.cells.iter().for_each(|cell| canvas.polygon(&hexagon(cell, 1.04), lead));
}

fn draw_panes(canvas: &mut Canvas, panel: &Panel, rope: Option<&Rope>, light: Light) {
    let bounds = extent(panel.cells.iter());
    let radius = bounds.size().max_element() / 2.0 + 0.7;
    let covered: Cells = rope.iter().flat_map(|rope| rope.cells().iter().copied()).collect();
    let flat = canvas.contrast;
    for cell in panel.cells.iter() {
        let centre = board::centre(cell);
        // Each light spreads outwards: the first from the start, the last from the exit.
        let spread = |share: f32, from: Option<Hex>| {
            let delay = from.map_or(0.0, |from| centre.distance(board::centre(from)) / 8.0);
            (2.0 * share - delay).clamp(0.0, 1.0)
        };
        let (begun, solved) = (spread(light.begun, rope.map(Rope::anchor)), spread(light.solved, rope.map(Rope::head)));
        let [middle, rim] = [0, 1].map(|k| mix(mix(GLASS[0][k], GLASS[1][k], begun), GLASS[2][k], solved));
        // No two panes of old glass are quite alike.
        let flaw = ((cell.x * 5 + cell.y * 3).rem_euclid(7) as f32 - 3.0) * 0.035;
        let shade = |at: Vec2| {
            let depth = at.distance(bounds.center()) / radius * 0.8 + (at - centre).y * 0.3 + flaw;
            let glass = mix(middle, rim, if flat { 0.0 } else { depth.clamp(0.0, 1.0) });
            // The rope's cells are the wall, so they are darker than the regions they part.
            if covered.has(cell) { mix(mix(glass, GLASS[1][1], solved), theme::SEA, 0.3) } else { glass }
        };
        canvas.shaded(&hexagon(cell, 0.955), shade);
        if !flat {
            let [top, _, _, _, left, corner] = hexagon(cell, 0.85);
            canvas.stroke(&[left, corner, corner.lerp(top, 0.8)], 0.025, faded(theme::WHITE, 0.4));
        }
    }
}

/// Slanting lines that run on from cell to cell.
fn hatch(canvas: &mut Canvas, cell: Hex) {
    let (centre, slant) = (board::centre(cell), Vec2::from_angle(-std::f32::consts::FRAC_PI_3));
    canvas.polygon(&hexagon(cell, 0.955), faded(ALARM, 0.13));
    for across in [-3.0f32, -1.0, 1.0, 3.0].map(|eighths| eighths / 8.0) {
        let half = 0.55 * (1.0 - across.abs());
        let [from, to] = [-half, half].map(|along| centre + slant.rotate(vec2(along, across)));
        canvas.line(from, to, 0.035, faded(theme::RED, 0.5));
    }
}
