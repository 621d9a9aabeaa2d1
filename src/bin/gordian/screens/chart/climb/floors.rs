//! Where a shore's floors and the tiles of its levels stand.

use crate::game::Game;
use crate::paint::{Rect, around};
use crate::screens::chart::shores::Shore;
use crate::ui::{SIDE, hud::BAR};
use glam::vec2;
use gordian::voyage::Run;

/// The height of what stands on the roof, and of the rock under the ground floor.
const CROWN: f32 = 150.0;
const GROUND: f32 = 46.0;
const HEADING: f32 = 24.0;

pub struct Floor {
    pub run: Run,
    pub room: Rect,
    /// Where its name is written.
    pub heading: Rect,
    pub tiles: Vec<Rect>,
    /// 1 if its stair climbs to the right, and -1 if to the left.
    pub way: f32,
}

pub struct Floors {
    /// From the ground up.
    pub floors: Vec<Floor>,
    /// Whether the names stand beside the building and not in it.
    pub wide: bool,
    /// The height on screen at which the ground stands.
    pub shoreline: f32,
    /// How far the view can rise.
    pub headroom: f32,
    /// Between which heights on screen a tile can be pressed.
    pub head: f32,
    pub foot: f32,
}

impl Floors {
    /// The floors, seen from `height` above the ground.
    pub fn new(shore: &Shore, game: &Game, height: f32) -> Self {
        let (runs, size) = (shore.runs(game), game.size);
        // Only the lighthouse has a stair.
        let (wide, stair) = (size.x >= 780.0, shore.id == "lighthouse");
        let breadth = if wide { (size.x - 460.0).min(560.0) } else { (size.x - 42.0).min(480.0) };
        let longest = runs.iter().map(|run| run.levels.len()).max().unwrap_or(1);
        let columns = longest.div_ceil(longest.div_ceil((breadth / (SIDE + 4.0)) as usize));
        let flights: usize = runs.iter().map(|run| run.levels.len().div_ceil(columns)).sum();
        // On a narrow screen a name has a line of its own, or stands over the low end of the stair.
        let heading = if wide || stair { 0.0 } else { HEADING };
        let (least, ground) = if wide { (SIDE + 18.0, GROUND) } else { (SIDE + 32.0 - heading, BAR + 4.0) };
        let room = size.y - CROWN - ground - heading * runs.len() as f32;
        let flight = (room / flights as f32).clamp(least, 116.0);
        let side = (breadth / columns as f32 - 4.0).min(SIDE + (flight - least) / 2.0).clamp(SIDE, 64.0);
        let pitch = (breadth / columns as f32).min(side + if stair { 7.0 } else { 14.0 });
        let rise = if stair { flight - side - 10.0 } else { 0.0 };
        let spare = room - flight * flights as f32;
        // What has no foundations floats up into the room that is left.
        let afloat = if stair || shore.id == "temple" { 0.0 } else { (spare / 2.0).clamp(0.0, 90.0) };

        let stairwells = if wide && stair { 64.0 } else { 6.0 };
        // Each floor is narrower than the one below, as far as the names beside them allow.
        let slack = size.x - pitch * columns as f32 - stairwells - if wide { 392.0 } else { 32.0 };
        let setback = (slack / runs.len() as f32).clamp(0.0, if shore.id == "temple" { 44.0 } else { 10.0 });

        let (mut bottom, mut climbed) = (size.y - ground - afloat + height, 0);
        let mut floors = Vec::new();
        for (storey, &run) in runs.iter().enumerate() {
            let (count, rows) = (run.levels.len(), run.levels.len().div_ceil(columns));
            let way = |row: usize| if stair && (climbed + row) % 2 == 1 { -1.0 } else { 1.0 };
            let tiles = (0..count).map(|index| {
                let (row, column) = (index / columns, index % columns);
                let abreast = (count - row * columns).min(columns);
                let x = (column as f32 - (abreast - 1) as f32 / 2.0) * pitch * way(row);
                let along = column as f32 / (abreast - 1).max(1) as f32;
                // A stair starts gently where a name stands over its low end.
                let along = if wide { along } else { along * along };
                let lift = if stair { 6.0 + rise * along } else { (flight - side) / 2.0 };
                let centre = vec2(size.x / 2.0 + x, bottom - row as f32 * flight - lift - side / 2.0);
                around(centre.round(), vec2(side, side))
            });
            let tiles = tiles.collect();
            let taper = (runs.len() - 1 - storey) as f32 * setback;
            let (width, tall) = (pitch * columns as f32 + stairwells + taper, rows as f32 * flight + heading);
            let room = Rect::new((size.x - width) / 2.0, bottom - tall, width, tall);
            let way = way(rows - 1);
            let heading = match (wide, stair) {
                (true, _) => around(vec2(room.x - 108.0, room.center().y), vec2(164.0, 48.0)),
                (_, true) => {
                    around(vec2(room.center().x - way * width * 0.245, room.y + 11.0), vec2(width * 0.5, 17.0))
                }
                _ => Rect::new(room.x + 8.0, room.y + 5.0, room.w - 16.0, HEADING - 4.0),
            };
            floors.push(Floor { run: run.clone(), room, heading, tiles, way });
            (bottom, climbed) = (bottom - tall, climbed + rows);
        }
        let shoreline = size.y - ground + height;
        Self {
            floors,
            wide,
            shoreline,
            headroom: (-spare).max(0.0).floor(),
            head: if wide { 0.0 } else { BAR },
            foot: if wide { size.y } else { size.y - BAR },
        }
    }

    /// Each level's index, and its tile.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.floors.iter().flat_map(|floor| floor.run.levels.clone().zip(floor.tiles.iter().copied()))
    }
}
