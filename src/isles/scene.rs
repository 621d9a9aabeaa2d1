//! An isle with its platforms in given positions: which faces are joined, and the ways across them.

use super::block::FINE;
use super::{Block, Isle, MAX_PLATFORMS, Motion, Positions, Refusal, seen_at};
use crate::board::Hex;
use glam::IVec3;
use std::cell::OnceCell;

/// The four sides of a top face. Opposite sides are two apart.
pub const SIDES: [IVec3; 4] = [IVec3::X, IVec3::Y, IVec3::NEG_X, IVec3::NEG_Y];
/// The time that the sailor takes to cross a level block.
pub const BLOCK_MILLIS: u32 = 200;
/// The time that the sailor takes to cross a stair.
pub const STAIR_MILLIS: u32 = 300;

const NONE: u16 = u16::MAX;

/// Which joints count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// The game's rule: what looks joined is joined.
    Seen,
    /// Illusions switched off: the faces must also touch in space.
    Literal,
    /// As seen, were ornaments and arches transparent. A fair level has the same joints either way.
    PastOrnaments,
}

/// A way from one walkable face to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joint {
    to: u16,
    gap: i16,
}

impl Joint {
    /// The block on the other side.
    pub fn to(self) -> usize {
        self.to.into()
    }

    /// How much nearer to the eye it is, in half blocks along each axis. Anything but 0 is impossible.
    pub fn gap(self) -> i32 {
        self.gap.into()
    }
}

/// The blocks where they now are, and the joints between them.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The isle's blocks, moved with their platforms.
    pub blocks: Vec<Block>,
    /// For each block, its joint on each of the [`SIDES`].
    pub joints: Vec<[Option<Joint>; 4]>,
    positions: Positions,
    /// How far each platform could move, were there no sailor.
    clearances: [OnceCell<(i32, i32)>; MAX_PLATFORMS],
    // The blocks centred on each board cell form a linked list.
    corner: Hex,
    size: Hex,
    first: Vec<u16>,
    next: Vec<u16>,
}

impl Scene {
    /// Places the blocks and links them, in time linear in their number and in the board cells that they span.
    pub fn new(isle: &Isle, positions: &Positions, sight: Sight) -> Self {
        let place = |&block: &Block| match block.platform.map(usize::from) {
            Some(platform) => isle.platforms[platform].carry(block, positions[platform].into()),
            None => block,
        };
        let blocks: Vec<Block> = isle.blocks.iter().map(place).collect();
        let seen = || blocks.iter().map(|block| seen_at(block.cell));
        let corner = seen().fold(Hex::ZERO, Hex::min);
        let size = seen().fold(Hex::ZERO, Hex::max) - corner + 1;
        let (mut first, mut next) = (vec![NONE; (size.x * size.y) as usize], Vec::with_capacity(blocks.len()));
        for (index, at) in seen().map(|at| at - corner).enumerate() {
            next.push(std::mem::replace(&mut first[(at.y * size.x + at.x) as usize], index as u16));
        }
        let (joints, clearances) = (vec![[None; 4]; blocks.len()], Default::default());
        let mut scene = Self { joints, positions: *positions, clearances, blocks, corner, size, first, next };
        for from in 0..scene.blocks.len() {
            if !scene.is_floor(from) {
                continue;
            }
            for (side, &way) in SIDES[..2].iter().enumerate() {
                if let Some(joint) = scene.link(from, way, sight) {
                    scene.joints[from][side] = Some(joint);
                    scene.joints[joint.to()][side + 2] = Some(Joint { to: from as u16, gap: -joint.gap });
                }
            }
        }
        scene
    }

    /// Its memory, counted in blocks. A sparse isle's is mostly in the board cells that it spans.
    pub(super) fn bulk(&self) -> usize {
        self.blocks.len() + self.first.len() / 32
    }

    /// The block in a cell.
    pub fn at(&self, cell: IVec3) -> Option<usize> {
        self.centred_on(seen_at(cell)).find(|&index| self.blocks[index].cell == cell)
    }

    /// Whether a block has a walkable face with nothing standing on it.
    pub fn is_floor(&self, index: usize) -> bool {
        let block = &self.blocks[index];
        (block.edge(IVec3::X).is_some() || block.edge(IVec3::Y).is_some()) && self.at(block.cell + IVec3::Z).is_none()
    }

    /// The time that the sailor takes to cross a block.
    pub fn millis(&self, index: usize) -> u32 {
        if self.blocks[index].shape.rise().is_some() { STAIR_MILLIS } else { BLOCK_MILLIS }
    }

    /// Searches breadth first, going on from no block that `halts`.
    /// Gives, for each block reached, the one before it on a shortest way; the start comes before itself.
    pub fn ways(&self, from: usize, halts: &dyn Fn(usize) -> bool) -> Vec<Option<u16>> {
        let mut before = vec![None; self.blocks.len()];
        before[from] = Some(from as u16);
        let (mut queue, mut done) = (vec![from], 0);
        while let Some(&here) = queue.get(done) {
            done += 1;
            if here != from && halts(here) {
                continue;
            }
            for joint in self.joints[here].iter().flatten() {
                if before[joint.to()].is_none() {
                    before[joint.to()] = Some(here as u16);
                    queue.push(joint.to());
                }
            }
        }
        before
    }

    /// The blocks of a shortest way, both ends included.
    pub fn route(&self, from: usize, to: usize, halts: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        let before = self.ways(from, halts);
        let (mut route, mut here) = (vec![to], to);
        while here != from {
            here = before[here]?.into();
            route.push(here);
        }
        route.reverse();
        Some(route)
    }

    /// How many steps a platform can take backwards (a negative number) and forwards, with the sailor on block
    /// `sailor`. Four either way means that it turns freely.
    pub fn reach(&self, isle: &Isle, index: usize, sailor: usize) -> Result<(i32, i32), Refusal> {
        let (platform, own) = (&isle.platforms[index], Some(index as u8));
        let head = Block { cell: self.blocks[sailor].cell + IVec3::Z, ..self.blocks[sailor] };
        if head.platform == own && platform.tips() {
            return Err(Refusal::WouldTip);
        }
        let moving: Vec<Block> = self.blocks.iter().filter(|block| block.platform == own).copied().collect();
        let wall = |cell| self.at(cell).is_some_and(|other| self.blocks[other].platform != own);
        let clear = *self.clearances[index].get_or_init(|| {
            let position = i32::from(self.positions[index]);
            let most = match platform.motion {
                Motion::Turn(_) => (-4, 4),
                Motion::Slide(first, last) => (first - position, last - position),
            };
            platform.free(&moving, most, &wall)
        });
        Ok(if head.platform == own {
            platform.free(&[head], clear, &wall)
        } else {
            // A turning block stays in its own layer.
            let near = |block: &Block| {
                matches!(platform.motion, Motion::Slide(..)) || platform.axis.dot(block.cell - head.cell) == 0
            };
            platform.free(&moving.into_iter().filter(near).collect::<Vec<_>>(), clear, &|cell| cell == head.cell)
        })
    }

    fn centred_on(&self, cell: Hex) -> impl Iterator<Item = usize> {
        let at = cell - self.corner;
        let inside = (0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y);
        let mut index = if inside { self.first[(at.y * self.size.x + at.x) as usize] } else { NONE };
        std::iter::from_fn(move || {
            let here = usize::from(index);
            index = *self.next.get(here)?;
            Some(here)
        })
    }

    /// The face that meets block `from` on screen along one side, if both are in plain view there.
    fn link(&self, from: usize, side: IVec3, sight: Sight) -> Option<Joint> {
        let middle = self.blocks[from].edge_middle(side, self.blocks[from].edge(side)?);
        for height in 0..=2 {
            let doubled = seen_at(middle + side - IVec3::Z * (height - 1));
            if (doubled.x | doubled.y) & 1 != 0 {
                continue;
            }
            for to in self.centred_on(Hex::new(doubled.x / 2, doubled.y / 2)) {
                let gap = self.blocks[to].edge_middle(-side, height).x - middle.x;
                if self.blocks[to].edge(-side) == Some(height)
                    && (gap == 0 || sight != Sight::Literal)
                    && self.is_floor(to)
                    && self.in_view(from, side, middle, sight)
                    && self.in_view(to, -side, middle + gap, sight)
                {
                    return Some(Joint { to: to as u16, gap: gap as i16 });
                }
            }
        }
        None
    }

    /// Whether nothing hides a face just inside one edge. Outlines cross an edge only at its ends and its middle,
    /// so one line of sight to each half decides it.
    fn in_view(&self, index: usize, side: IVec3, middle: IVec3, sight: Sight) -> bool {
        let block = &self.blocks[index];
        let slope = block.shape.rise().map_or(0, |(low, high)| (high - low) * side.dot(block.forward));
        let inside = middle * (FINE / 2) - 2 * side - IVec3::Z * slope;
        let along = side.cross(IVec3::Z) * (FINE / 4);
        [inside + along, inside - along].iter().all(|&point| {
            let seen = seen_at(point);
            (0..4).all(|near| {
                let cell = Hex::new(seen.x.div_euclid(FINE) + near % 2, seen.y.div_euclid(FINE) + near / 2);
                self.centred_on(cell).all(|other| {
                    let cover = &self.blocks[other];
                    other == index || !cover.hides(point) || (sight == Sight::PastOrnaments && cover.shape.is_airy())
                })
            })
        })
    }
}
