//! Between the screen and the isle: how much it covers, what a pointer is on, and platforms following it.

use super::space::{Solid, motion_of, motions, project, turned};
use super::stage::Stage;
use crate::{input::nearest_towards, paint::Rect};
use glam::{Mat2, Vec2, Vec3, vec2, vec3};
use gordian::isles::{Isle, MAX_PLATFORMS, Motion, Platform, Shape};
use std::f32::consts::FRAC_PI_2;

/// How far above its block a rose blooms.
pub const ROSE_HEIGHT: f32 = 0.5;

/// The part of the plane that an isle can ever cover.
pub fn extent(isle: &Isle) -> Rect {
    let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
    for eighth in 0..=8u8 {
        let mut pose = [0.0; MAX_PLATFORMS];
        for (amount, platform) in pose.iter_mut().zip(&isle.platforms) {
            let (first, last) = if let Motion::Slide(first, last) = platform.motion { (first, last) } else { (0, 4) };
            *amount = first as f32 + (last - first) as f32 * f32::from(eighth) / 8.0;
        }
        let motions = motions(isle, &pose);
        for part in &isle.parts {
            let solid = Solid::of(isle, &motions, part);
            let (middle, width) = (project(solid.centre), solid.half.x + solid.half.y);
            let reach = match isle.blocks[part.block].shape {
                Shape::Keel => vec2(0.0, solid.half.z - 0.3),
                Shape::Dome | Shape::Spire | Shape::Tree => vec2(0.87 * width, solid.half.z + 0.4 * width),
                _ => vec2(0.87 * width, solid.half.z + width / 2.0),
            };
            (low, high) = (low.min(middle - reach), high.max(middle + reach));
        }
    }
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

/// Something that can be pointed at.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Floor(usize),
    Handle(usize),
}

/// The item of least cost, if that is under `limit`.
fn cheapest(costs: &mut dyn Iterator<Item = (usize, f32)>, limit: f32) -> Option<usize> {
    costs.fold((None, limit), |best, (item, cost)| if cost < best.1 { (Some(item), cost) } else { best }).0
}

impl Stage {
    fn centre(&self, block: usize) -> Vec3 {
        let motion = motion_of(&self.isle, &motions(&self.isle, &self.pose), block);
        motion.transform_point3(self.isle.blocks[block].cell.as_vec3())
    }

    /// Where a target is on the plane.
    pub fn place(&self, target: Target) -> Vec2 {
        project(match target {
            Target::Floor(block) => self.floor(&motions(&self.isle, &self.pose), block),
            Target::Handle(platform) => self.centre(self.isle.platforms[platform].handle.unwrap_or(0)),
        })
    }

    /// Every floor in reach, and every handle.
    pub fn targets(&self) -> Vec<Target> {
        let (reachable, platforms) = (self.reachable(), &self.isle.platforms);
        let handles = (0..platforms.len()).filter(|&index| platforms[index].handle.is_some()).map(Target::Handle);
        (0..reachable.len()).filter(|&block| reachable[block]).map(Target::Floor).chain(handles).collect()
    }

    /// The target that an arrow key leads to. Floors lie on diagonals, so each arrow leans to one of them.
    pub fn towards(&self, from: Target, arrow: Vec2, targets: &[Target]) -> Option<Target> {
        let places: Vec<_> = targets.iter().map(|&target| self.place(target) * 100.0).collect();
        nearest_towards(self.place(from) * 100.0, arrow + arrow.perp() * 0.05, &places).map(|index| targets[index])
    }

    /// For each block, whether some way leads there, if only over a plate.
    pub fn reachable(&self) -> Vec<bool> {
        self.scene.ways(self.walker.block, &|_| false).iter().map(Option::is_some).collect()
    }

    /// The floor that a tap means: a rose's, or the nearest within `slack` of its face. One in reach wins a tie.
    pub fn floor_at(&self, point: Vec2, slack: f32) -> Option<usize> {
        let (motions, reachable) = (motions(&self.isle, &self.pose), self.reachable());
        let cost = |block: usize| {
            let off = point - project(self.floor(&motions, block));
            let bloom = self.has_rose(block) && off.distance(Vec2::NEG_Y * ROSE_HEIGHT) < 0.33;
            (block, if bloom { -0.05 } else { off.x.abs() * 0.577 + off.y.abs() } - 0.12 * f32::from(reachable[block]))
        };
        cheapest(&mut (0..reachable.len()).filter(|&block| self.scene.is_floor(block)).map(cost), 0.4 + slack)
    }

    /// Whether a rose still grows on a block.
    pub fn has_rose(&self, block: usize) -> bool {
        self.isle.roses.iter().position(|&rose| rose == block).is_some_and(|rose| self.shown.gathered >> rose & 1 == 0)
    }

    /// The block by which a press takes hold of a platform: a handle within `radius`, or else any block of it.
    pub fn hold_at(&self, point: Vec2, radius: f32) -> Option<usize> {
        let distance = |block: usize| (block, project(self.centre(block)).distance(point));
        let handles = self.isle.platforms.iter().filter_map(|platform| platform.handle);
        let moving = (0..self.isle.blocks.len()).filter(|&block| self.isle.blocks[block].platform.is_some());
        cheapest(&mut handles.map(distance), radius).or_else(|| cheapest(&mut moving.map(distance), 0.95))
    }

    /// The points to drag through to move a platform by `steps`.
    pub fn gesture(&self, index: usize, steps: i32) -> Vec<Vec2> {
        let (platform, start) = (&self.isle.platforms[index], self.place(Target::Handle(index)));
        let axis = platform.axis.as_vec3();
        if let Motion::Slide(..) = platform.motion {
            return vec![start, start + project(axis) * steps as f32];
        }
        let spoke = vec3(axis.z, axis.x, axis.y);
        let round = |third: i32| project(turned(spoke, axis, (third * steps.signum()) as f32 * FRAC_PI_2 / 3.0));
        [start + round(0) * 0.55]
            .into_iter()
            .chain((0..=3 * steps.abs()).map(|third| start + round(third) * 0.9))
            .collect()
    }
}

/// Keeps a platform's travel within its reach. One that turns freely goes round and round.
pub fn within(platform: &Platform, moved: f32, reach: (i32, i32)) -> f32 {
    let free = reach == (-4, 4) && matches!(platform.motion, Motion::Turn(_));
    if free { moved } else { moved.clamp(reach.0 as f32, reach.1 as f32) }
}

/// A pointer's hold on a platform.
#[derive(Clone, Copy)]
pub struct Grab {
    pub platform: usize,
    /// Where the pointer went down, on the plane.
    pub start: Vec2,
    last: Vec2,
    /// Where the axis of a turning platform is seen, level with the hold.
    hub: Vec2,
    /// How far the platform has been dragged.
    moved: f32,
}

impl Grab {
    pub fn new(stage: &Stage, block: usize, point: Vec2) -> Self {
        let index = usize::from(stage.isle.blocks[block].platform.unwrap_or(0));
        let (platform, mut hub) = (&stage.isle.platforms[index], point);
        if let Motion::Turn(pivot) = platform.motion {
            let (pivot, axis) = (pivot.as_vec3(), platform.axis.as_vec3());
            let face = if platform.handle == Some(block) { 0.0 } else { 0.5 };
            hub = project(pivot + axis * (axis.dot(stage.centre(block) - pivot) + face));
            // Pulling on the very hub would turn nothing, so it counts as a hold on the near rim.
            if hub.distance(point) < 0.3 {
                hub = point - Vec2::Y * 0.6;
            }
        }
        Self { platform: index, start: point, last: point, hub, moved: 0.0 }
    }

    /// Follows the pointer, and returns how far the platform has moved, within `reach`.
    pub fn follow(&mut self, isle: &Isle, point: Vec2, reach: (i32, i32)) -> f32 {
        let platform = &isle.platforms[self.platform];
        let axis = platform.axis.as_vec3();
        if let Motion::Slide(..) = platform.motion {
            self.moved = (point - self.start).dot(project(axis));
        } else {
            let spoke = vec3(axis.z, axis.x, axis.y);
            let to_wheel = Mat2::from_cols(project(spoke), project(axis.cross(spoke))).inverse();
            let (from, to) = (to_wheel * (self.last - self.hub), to_wheel * (point - self.hub));
            self.moved += from.perp_dot(to).atan2(from.dot(to)) / FRAC_PI_2;
        }
        (self.last, self.moved) = (point, within(platform, self.moved, reach));
        self.moved
    }
}
