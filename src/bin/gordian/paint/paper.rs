//! The sheet that everything is drawn on.

use super::{Canvas, Color, mix, theme};
use super::{canvas::vertex, gpu::Fill};
use glam::{Vec2, vec2, vec4};

const STAIN: Color = Color::from_hex(0xcfb584);
const PATCHES: usize = 12;

impl Canvas {
    /// Fills the screen with plain paper.
    pub fn paper(&mut self) {
        self.sheet(Vec2::ZERO, 64.0, 0.0);
    }

    /// Fills the screen with hexagonal graph paper, with a cell centred on `origin` and neighbours `spacing` apart.
    pub fn graph_paper(&mut self, origin: Vec2, spacing: f32) {
        self.fading_graph_paper(origin, spacing, 1.0);
    }

    /// Graph paper with `shown` of its grid's strength.
    pub fn fading_graph_paper(&mut self, origin: Vec2, spacing: f32, shown: f32) {
        let strength = shown * if self.contrast { 0.55 } else { 0.24 };
        self.sheet(origin, spacing, strength * (spacing / 30.0).min(1.0));
    }

    fn sheet(&mut self, origin: Vec2, spacing: f32, grid: f32) {
        let (size, plain) = (self.bounds.size(), self.contrast);
        let settings = vec4(1.0 / (spacing * self.density), grid, if plain { 0.0 } else { 0.028 }, 0.55 / spacing);
        let corner = |column: usize, row: usize| {
            let share = vec2(column as f32, row as f32) / PATCHES as f32;
            let edge = (share - 0.5).abs() * 2.0;
            let blotch = (share.x * 9.0 + (share.y * 7.0).sin() * 2.0).sin() * (share.y * 11.0 + share.x * 4.0).sin();
            let age = 0.3 * (edge.x.powi(6) + edge.y.powi(6)) + 0.07 * blotch + 0.03;
            let colour = if plain { theme::PAPER_LIGHT } else { mix(theme::PAPER, STAIN, age) };
            vertex(share * size, (share * size - origin) / spacing, colour, settings)
        };
        let mut pairs: Vec<_> = (0..=PATCHES).map(|column| [corner(column, 0); 2]).collect();
        for row in 1..=PATCHES {
            pairs.iter_mut().enumerate().for_each(|(column, pair)| *pair = [pair[1], corner(column, row)]);
            self.add_strip(Fill::Paper, pairs.as_flattened());
        }
    }
}
