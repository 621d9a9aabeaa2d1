//! Where things are while platforms move, and the order in which to paint them without a depth buffer.

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use gordian::isles::{Isle, MAX_PLATFORMS, Motion, Part};
use std::f32::consts::{FRAC_PI_2, PI};

/// Every platform's position, whole or between two stops.
pub type Pose = [f32; MAX_PLATFORMS];

/// Where a point of space is seen on the board's plane.
pub fn project(point: Vec3) -> Vec2 {
    vec2((point.x - point.y) * 0.866_025_4, (point.x + point.y) / 2.0 - point.z)
}

/// Turns a vector about a unit axis.
pub fn turned(vector: Vec3, axis: Vec3, angle: f32) -> Vec3 {
    let along = axis * axis.dot(vector);
    along + (vector - along) * angle.cos() + axis.cross(vector) * angle.sin()
}

/// What carries each platform's blocks from where they are built to where they are.
pub fn motions(isle: &Isle, pose: &Pose) -> Vec<Affine3A> {
    let motion = |index: usize| {
        let (axis, amount) = (isle.platforms[index].axis.as_vec3(), pose[index]);
        let Motion::Turn(pivot) = isle.platforms[index].motion else {
            return Affine3A::from_translation(axis * amount);
        };
        // Between stops it draws in by a hair, so that its corners clear the landings.
        let own = isle.blocks.iter().filter(|block| block.platform == Some(index as u8));
        let radius = own.map(|block| (block.cell - pivot).as_vec3().cross(axis).length()).fold(1.0, f32::max) + 0.5;
        let scale = 1.0 - 0.1 * (3.0 * (amount * PI).sin().abs()).min(1.0) / radius;
        let [x, y, z] = Vec3::AXES.map(|unit| turned(unit * (axis + (1.0 - axis) * scale), axis, amount * FRAC_PI_2));
        let pivot = pivot.as_vec3();
        Affine3A::from_cols(x.into(), y.into(), z.into(), (pivot - x * pivot.x - y * pivot.y - z * pivot.z).into())
    };
    (0..isle.platforms.len()).map(motion).collect()
}

/// What carries one block.
pub fn motion_of(isle: &Isle, motions: &[Affine3A], block: usize) -> Affine3A {
    isle.blocks[block].platform.map_or(Affine3A::IDENTITY, |platform| motions[usize::from(platform)])
}

/// A box in space.
#[derive(Clone, Copy)]
pub struct Solid {
    pub centre: Vec3,
    /// Its forward, sideways and upward directions, each about a block long.
    pub axes: [Vec3; 3],
    /// Half its size along those, in blocks.
    pub half: Vec3,
}

impl Solid {
    /// The box that a part fills.
    pub fn of(isle: &Isle, motions: &[Affine3A], part: &Part) -> Self {
        let (block, motion) = (&isle.blocks[part.block], motion_of(isle, motions, part.block));
        let (forward, size) = (block.forward.as_vec3(), part.size.as_vec3());
        let axes = [forward, Vec3::Z.cross(forward), Vec3::Z];
        Self {
            centre: motion.transform_point3(block.cell.as_vec3() + (size - 1.0) / 2.0),
            axes: axes.map(|axis| motion.transform_vector3(axis)),
            half: Vec3::from(axes.map(|axis| axis.dot(size).abs() / 2.0)),
        }
    }

    /// A point given forward, sideways and up from the centre.
    pub fn at(&self, local: Vec3) -> Vec3 {
        self.centre + self.axes[0] * local.x + self.axes[1] * local.y + self.axes[2] * local.z
    }

    fn span(&self, direction: Vec3) -> (f32, f32) {
        let reach = Vec3::from(self.axes.map(|axis| axis.dot(direction))).abs().dot(self.half);
        (self.centre.dot(direction) - reach, self.centre.dot(direction) + reach)
    }

    /// The hexagon that holds it on screen.
    pub fn outline(&self) -> Outline {
        let spans = [vec3(1.0, -1.0, 0.0), vec3(0.0, 1.0, -1.0), vec3(-1.0, 0.0, 1.0)].map(|across| self.span(across));
        Outline(spans.map(|span| span.0 + 0.001).into(), spans.map(|span| span.1 - 0.001).into())
    }

    /// Whether it can hide `other`: a plane parts them with this on the eye's side, and none the other way round.
    pub fn is_before(&self, other: &Self) -> bool {
        let (mut before, mut behind) = (f32::MIN, f32::MIN);
        for axis in self.axes.into_iter().chain(other.axes) {
            let axis = axis * axis.element_sum().signum();
            let (own, others) = (self.span(axis), other.span(axis));
            (before, behind) = (before.max(own.0 - others.1), behind.max(others.0 - own.1));
        }
        behind < -0.001 && before > behind
    }
}

/// A hexagon on screen, as its least and greatest extent across the three axes.
#[derive(Clone, Copy)]
pub struct Outline(Vec3, Vec3);

impl Outline {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.0.cmplt(other.1).all() && other.0.cmplt(self.1).all()
    }
}

/// Something small that stands on the architecture: the sailor, or a rose.
#[derive(Clone, Copy)]
pub struct Figure {
    /// Where it is seen.
    pub outline: Outline,
    /// Where it counts as being, which beside an impossible joint is the nearer side.
    pub rank: Solid,
}

impl Figure {
    /// A figure seen at `feet`, and sorted as if it stood at `rank`.
    pub fn new(feet: Vec3, rank: Vec3) -> Self {
        let standing =
            |feet: Vec3, half: Vec3| Solid { centre: feet + Vec3::Z * (half.z + 0.01), axes: Vec3::AXES, half };
        Self { outline: standing(feet, vec3(0.2, 0.2, 0.55)).outline(), rank: standing(rank, vec3(0.17, 0.17, 0.45)) }
    }

    pub fn is_hidden_by(&self, solid: &Solid) -> bool {
        solid.is_before(&self.rank)
    }
}

/// The order in which to paint; indices past the solids are figures. Each thing follows all that it can hide.
pub fn painting_order(solids: &[Solid], figures: &[Figure]) -> Vec<usize> {
    let outlines: Vec<_> =
        solids.iter().map(Solid::outline).chain(figures.iter().map(|figure| figure.outline)).collect();
    let figure = |index: usize| index.checked_sub(solids.len()).map(|index| &figures[index]);
    let covers = |one: usize, other: usize| match (figure(one), figure(other)) {
        (None, None) => solids[one].is_before(&solids[other]),
        (None, Some(figure)) => figure.is_hidden_by(&solids[one]),
        (Some(figure), None) => !figure.is_hidden_by(&solids[other]),
        // Figures go by which is lower on screen, and then by their order.
        (Some(first), Some(second)) => {
            let lower = project(first.rank.centre).y - project(second.rank.centre).y;
            if lower.abs() < 0.01 { one > other } else { lower > 0.0 }
        }
    };
    let (mut order, mut begun, mut stack) = (Vec::new(), vec![false; outlines.len()], Vec::new());
    for root in 0..outlines.len() {
        if !std::mem::replace(&mut begun[root], true) {
            stack.push((root, root));
        }
        while let Some((one, from)) = stack.pop() {
            let waits =
                |&other: &usize| !begun[other] && outlines[one].overlaps(&outlines[other]) && covers(one, other);
            match (from..outlines.len()).find(waits) {
                Some(other) => {
                    begun[other] = true;
                    stack.extend([(one, other), (other, root)]);
                }
                None => order.push(one),
            }
        }
    }
    order
}
