//! The Isles: walking through impossible architecture. See `docs/isles.md`.
//!
//! Space is seen along (1, 1, 1) with z up, so a block whose coordinates add up to more is nearer.

mod block;
mod level;
mod platform;
mod rules;
mod scene;
mod solver;
mod walker;

pub use block::{Block, Part, Shape};
pub use level::{MAX_BLOCKS, MAX_PLATFORMS, MAX_ROSES, Plate};
pub use platform::{Motion, Platform, Positions};
pub use rules::{Move, Refusal, State};
pub use scene::{BLOCK_MILLIS, Joint, SIDES, STAIR_MILLIS, Scene, Sight};
pub use solver::{MAX_STATES, Outcome, Solver};
pub use walker::Walker;

use crate::board::Hex;
use crate::entry::{Entry, Fault};
use crate::puzzle::Rules;
use glam::IVec3;
use std::rc::Rc;

/// One level: its architecture as built, with every platform at position 0.
#[derive(Clone, Debug)]
pub struct Isle {
    /// The pieces as the level file lists them; a painter draws these.
    pub parts: Vec<Part>,
    /// The cells that those pieces fill. Everything else names a block by its index here.
    pub blocks: Vec<Block>,
    /// The platforms, which moves call `a`, `b`, and so on.
    pub platforms: Vec<Platform>,
    /// The gears under the first few platforms, in the finale.
    pub cogs: Vec<crate::finale::Cog>,
    /// The pressure plates.
    pub plates: Vec<Plate>,
    /// The blocks on which roses grow.
    pub roses: Vec<usize>,
    /// The block on which the sailor starts.
    pub sailor: usize,
    /// Sky, horizon, sea, stone, brick and platforms, as `0xRRGGBB`.
    pub colours: [u32; 6],
}

/// The board cell on which a block is centred.
pub fn seen_at(cell: IVec3) -> Hex {
    Hex::new(cell.x - cell.y, cell.y - cell.z)
}

/// Reads a level's entry.
pub fn parse(entry: &Entry) -> Result<Rc<dyn Rules>, Fault> {
    Ok(Rc::new(Isle::read(entry)?))
}
