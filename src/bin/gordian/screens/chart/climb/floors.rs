//! Where a shore's floors and the tiles of its levels stand.

use crate::game::Game;
use crate::paint::{Rect, around};
use crate::screens::chart::shores::Shore;
use crate::ui::{SIDE, hud::BAR};
use glam::vec2;
use gordian::voyage::Run;

/// The height of what stands on the roof, and of the rock under the ground floor.
pub const CROWN: f32 = 150.0;
pub const GROUND: f32 = 46.0;
const HEADING: f32 = 24.0;

pub struct Floor {
    pub run: Run,
    pub room: Rect,
    /// Where its name is written.
    pub heading: Rect,
    pub tiles: Vec<Rect>,
}

pub struct Floors {
    /// From the ground up.
    pub floors: Vec<Floor>,
    /// Whether the names stand beside the building and not in it.
    pub wide: bool,
    /// How far the view can rise.
    pub headroom: f32,
    /// How far down the screen a tile can be pressed.
    pub foot: f32,
}

impl Floors {
    /// The floors, seen from `height` above the ground.
    pub fn new(shore: &Shore, game: &Game, height: f32) -> Self {
        let (runs, size) = (shore.runs(game), game.size);
        let wide = size.x >= 780.0;
        let breadth = if wide { (size.x - 440.0).min(560.0) } else { (size.x - 36.0).min(480.0) };
        let longest = runs.iter().map(|run| run.levels.len()).max().unwrap_or(1);
        let columns = longest.div_ceil(longest.div_ceil((breadth / (SIDE + 5.0)) as usize));
        let flights: usize = runs.iter().map(|run| run.levels.len().div_ceil(columns)).sum();
        let heading = if wide { 0.0 } else { HEADING };
        let room = size.y - CROWN - GROUND - if wide { 0.0 } else { BAR } - heading * runs.len() as f32;
        let flight = (room / flights as f32).clamp(SIDE + 22.0, 116.0);
        let side = (breadth / columns as f32 - 5.0).min(flight - 26.0).clamp(SIDE, 64.0);
        let pitch = (breadth / columns as f32).min(side + 14.0);
        // Only the lighthouse has a stair.
        let rise = if shore.id == "lighthouse" { flight - side - 14.0 } else { 0.0 };
        let headroom = (flight * flights as f32 - room).max(0.0).floor();
        let scrolls = !wide && headroom > 0.0;

        let (mut bottom, mut climbed) = (size.y - if scrolls { BAR + 4.0 } else { GROUND } + height, 0);
        let mut floors = Vec::new();
        for (storey, &run) in runs.iter().enumerate() {
            let (count, rows) = (run.levels.len(), run.levels.len().div_ceil(columns));
            let tiles = (0..count).map(|index| {
                let (row, column) = (index / columns, index % columns);
                let abreast = (count - row * columns).min(columns);
                let leftwards = rise > 0.0 && (climbed + row) % 2 == 1;
                let x = (column as f32 - (abreast - 1) as f32 / 2.0) * if leftwards { -pitch } else { pitch };
                let lift = if rise > 0.0 {
                    9.0 + rise * column as f32 / (abreast - 1).max(1) as f32
                } else {
                    (flight - side) / 2.0
                };
                around(
                    vec2(size.x / 2.0 + x, bottom - row as f32 * flight - lift - side / 2.0).round(),
                    vec2(side, side),
                )
            });
            let tiles = tiles.collect();
            let taper = (runs.len() - 1 - storey) as f32 * if wide { 9.0 } else { 1.0 };
            let (width, tall) = (pitch * columns as f32 + 6.0 + taper, rows as f32 * flight + heading);
            let room = Rect::new((size.x - width) / 2.0, bottom - tall, width, tall);
            let heading = if wide {
                around(vec2(room.x - 116.0, room.center().y), vec2(164.0, 48.0))
            } else {
                Rect::new(room.x + 8.0, room.y + 4.0, room.w - 16.0, HEADING)
            };
            floors.push(Floor { run: run.clone(), room, heading, tiles });
            (bottom, climbed) = (bottom - tall, climbed + rows);
        }
        Self { floors, wide, headroom, foot: if scrolls { size.y - BAR } else { size.y } }
    }

    /// Each level's index, and its tile.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.floors.iter().flat_map(|floor| floor.run.levels.clone().zip(floor.tiles.iter().copied()))
    }
}
