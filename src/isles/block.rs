//! The shapes that isles are built from: what can be walked on each, and what each hides.

use glam::IVec3;

/// Lines of sight are traced in 32nds of a block.
pub(super) const FINE: i32 = 32;

/// What a piece of architecture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A plain cube.
    Cube,
    /// A cube with windows.
    Window,
    /// A cube with the handle of a sliding platform.
    Grip,
    /// Half a cube: its top is whole, and its lower forward edge is cut away.
    Corbel,
    /// Stairs that rise forward by one block.
    Stairs,
    /// The first half of a gentle flight, which takes two blocks to rise by one.
    LowSteps,
    /// The second half of a gentle flight.
    HighSteps,
    /// An arch that spans forward. Its top can be walked.
    Arch,
    /// A basin of water.
    Pool,
    /// A waterfall, poured forward.
    Fall,
    /// A dome.
    Dome,
    /// A pointed roof with a pennant.
    Spire,
    /// A cypress.
    Tree,
    /// A round column.
    Column,
    /// The tapering underside of a floating building.
    Keel,
    /// The handle of a turning platform.
    Wheel,
}

impl Shape {
    /// Whether it is drawn smaller than the cells that it is counted as filling.
    pub fn is_airy(self) -> bool {
        self.is_round() || matches!(self, Self::Arch | Self::Fall)
    }

    /// Whether it is drawn about an upright axis, or for a wheel its platform's.
    pub fn is_round(self) -> bool {
        matches!(self, Self::Dome | Self::Spire | Self::Tree | Self::Column | Self::Keel | Self::Wheel)
    }

    /// The heights of a stair's back and forward edges, in half blocks above its base.
    pub fn rise(self) -> Option<(i32, i32)> {
        match self {
            Self::Stairs => Some((0, 2)),
            Self::LowSteps => Some((0, 1)),
            Self::HighSteps => Some((1, 2)),
            _ => None,
        }
    }
}

/// One piece to draw. Cubes are a piece each; an arch or a dome may fill a larger box.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// Its block with the lowest coordinates.
    pub block: usize,
    /// How many cells it fills along each axis.
    pub size: IVec3,
    /// Whether it has the level's second colour.
    pub brick: bool,
}

/// One filled cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// What fills it.
    pub shape: Shape,
    /// Where it is.
    pub cell: IVec3,
    /// The way it faces.
    pub forward: IVec3,
    /// The way its top faces: z, unless a platform has tipped it.
    pub up: IVec3,
    /// The platform that it belongs to.
    pub platform: Option<u8>,
}

impl Block {
    /// The height of the walkable edge on one side, in half blocks above the base, if there is one.
    pub fn edge(&self, side: IVec3) -> Option<i32> {
        let upright = self.up == IVec3::Z;
        if let Some((low, high)) = self.shape.rise() {
            // Steep stairs that rise towards the eye are seen edge on.
            let seen = high - low < 2 || self.forward.min_element() < 0;
            let along = side.dot(self.forward);
            return (upright && seen && along != 0).then_some(if along > 0 { high } else { low });
        }
        let flat = match self.shape {
            Shape::Cube | Shape::Window | Shape::Grip => true,
            Shape::Corbel => upright || self.forward == IVec3::NEG_Z,
            Shape::Arch => upright,
            _ => false,
        };
        flat.then_some(2)
    }

    /// The middle of the edge on one side at the given height, in half blocks from the centre of cell 0 0 0.
    pub fn edge_middle(&self, side: IVec3, height: i32) -> IVec3 {
        2 * self.cell + side + IVec3::Z * (height - 1)
    }

    /// Whether it stands between the eye and a point, given in [`FINE`] units from the centre of cell 0 0 0.
    pub(super) fn hides(&self, point: IVec3) -> bool {
        const HALF: i32 = FINE / 2;
        let local = point - self.cell * FINE;
        let (enters, leaves) = ((-HALF - local.min_element()).max(0), HALF - local.max_element());
        // A slanted shape is the part of its cube that lies under one plane.
        let (normal, limit) = match self.shape.rise() {
            Some((low, high)) => (2 * self.up - (high - low) * self.forward, (low + high - 2) * HALF),
            None if self.shape == Shape::Corbel => (self.forward - self.up, 0),
            None => return enters < leaves,
        };
        enters < leaves && [enters, leaves].iter().any(|&along| normal.dot(local + along) < limit)
    }
}
