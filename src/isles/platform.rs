//! Platforms: where their blocks go, and what they sweep through on the way.

use super::{Block, MAX_PLATFORMS};
use glam::{IVec3, ivec3};

/// The position of every platform.
pub type Positions = [i8; MAX_PLATFORMS];

/// How a platform moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// By quarter turns about the axis through this cell, x to y to z to x. Its positions are 0 to 3.
    Turn(IVec3),
    /// By whole blocks along the axis, between these two positions.
    Slide(i32, i32),
}

/// A group of blocks that move together.
#[derive(Clone, Copy, Debug)]
pub struct Platform {
    /// How it moves.
    pub motion: Motion,
    /// The unit vector that it turns about or slides along.
    pub axis: IVec3,
    /// The block by which the player drags it. Without one, only plates move it.
    pub handle: Option<usize>,
}

/// The sines of a quarter turn in 16 steps, in 1024ths.
const SINES: [i32; 17] = [0, 100, 200, 297, 392, 483, 569, 650, 724, 792, 851, 903, 946, 980, 1004, 1019, 1024];

impl Platform {
    /// Its first and last positions.
    pub fn range(&self) -> (i32, i32) {
        match self.motion {
            Motion::Turn(_) => (0, 3),
            Motion::Slide(first, last) => (first, last),
        }
    }

    /// The position `steps` on from another.
    pub fn after(&self, position: i32, steps: i32) -> i32 {
        match self.motion {
            Motion::Turn(_) => (position + steps).rem_euclid(4),
            Motion::Slide(..) => position + steps,
        }
    }

    /// Whether moving it would tip over whoever stands on it.
    pub fn tips(&self) -> bool {
        matches!(self.motion, Motion::Turn(_)) && self.axis != IVec3::Z
    }

    /// One of its blocks, moved by `steps`.
    pub fn carry(&self, block: Block, steps: i32) -> Block {
        let Motion::Turn(pivot) = self.motion else { return Block { cell: block.cell + self.axis * steps, ..block } };
        let turn =
            |vector| (0..steps.rem_euclid(4)).fold(vector, |v, _| self.axis * self.axis.dot(v) + self.axis.cross(v));
        Block { cell: pivot + turn(block.cell - pivot), forward: turn(block.forward), up: turn(block.up), ..block }
    }

    /// How many of `most` steps, backwards and forwards, these blocks can take without meeting a `filled` cell.
    pub(super) fn free(&self, blocks: &[Block], most: (i32, i32), filled: &dyn Fn(IVec3) -> bool) -> (i32, i32) {
        let free = |most: i32| {
            let way = most.signum();
            let strikes = |block: Block| self.strikes(block.cell, way, block.shape.is_round(), filled);
            let clear = |step: &i32| !blocks.iter().any(|&block| strikes(self.carry(block, step * way)));
            way * (0..most.abs()).take_while(clear).count() as i32
        };
        (free(most.0), free(most.1))
    }

    /// Whether a block at `cell` meets a `filled` cell during one step, forwards (1) or backwards (-1).
    ///
    /// A turning block is taken an eighth smaller all round, or no bridge could swing away from its landing;
    /// the painter draws it in to match.
    fn strikes(&self, cell: IVec3, way: i32, round: bool, filled: &dyn Fn(IVec3) -> bool) -> bool {
        let Motion::Turn(pivot) = self.motion else { return filled(cell + self.axis * way) };
        let offset = cell - pivot;
        let level = self.axis * self.axis.dot(offset);
        if round && offset == level {
            return false;
        }
        let across = ivec3(self.axis.z, self.axis.x, self.axis.y);
        let along = self.axis.cross(across);
        [across + along, across - along, along - across, -across - along].iter().any(|&corner| {
            let eighths = 8 * (offset - level) + 3 * corner;
            let ahead = self.axis.cross(eighths) * way;
            (1..=16).any(|step| {
                let point = eighths * SINES[16 - step] + ahead * SINES[step];
                filled(pivot + level + ((point + 4096) >> 13))
            })
        })
    }
}
