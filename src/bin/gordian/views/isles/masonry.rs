//! The architecture's shapes, as flat-shaded convex faces in painting order.

use super::space::{Solid, turned};
use glam::{Vec2, Vec3, vec2, vec3};
use gordian::isles::{Isle, Motion, Part, Shape};
use std::f32::consts::{PI, SQRT_2, TAU};

pub const BRASS: Vec3 = vec3(0.98, 0.78, 0.33);
pub const INK: Vec3 = vec3(0.16, 0.13, 0.17);

/// A level's colours, as red, green and blue from 0 to 1.
#[derive(Clone, Copy)]
pub struct Palette {
    pub sky: Vec3,
    pub horizon: Vec3,
    pub sea: Vec3,
    pub stone: Vec3,
    pub brick: Vec3,
    pub platform: Vec3,
    /// How deep the shadows are.
    pub contrast: f32,
}

impl Palette {
    pub fn of(isle: &Isle, high_contrast: bool) -> Self {
        let [sky, horizon, sea, stone, brick, platform] =
            isle.colours.map(|hex| Vec3::from([16, 8, 0].map(|shift| (hex >> shift & 255) as f32 / 255.0)));
        let palette = Self { sky, horizon, sea, stone, brick, platform, contrast: 1.0 };
        if high_contrast {
            Self { sky: sky * 0.12, horizon: sky * 0.16, sea: sea * 0.12, contrast: 1.2, ..palette }
        } else {
            palette
        }
    }

    /// Light depends on the normal alone: anything that told depth would give the illusions away.
    pub fn lit(&self, colour: Vec3, normal: Vec3) -> Vec3 {
        let shadow = colour * (self.sea / self.sea.max_element().max(0.01) * 0.3 + 0.16);
        let side = colour.lerp(shadow, (0.42 + 0.25 * (normal.x - normal.y)) * self.contrast);
        side.lerp(colour.lerp(Vec3::ONE, 0.2), normal.z.max(-0.3))
    }

    pub fn water(&self) -> Vec3 {
        self.sea.lerp(vec3(0.6, 0.95, 1.0), 0.6)
    }
}

/// Radius and height, from the bottom up, in a box that is 1 high and 1 from its axis to each side.
type Profile = &'static [(f32, f32)];

#[rustfmt::skip]
const DOME: Profile = &[(0.78, 0.14), (0.93, 0.28), (0.95, 0.42), (0.84, 0.58), (0.58, 0.73), (0.26, 0.87), (0.04, 1.08)];
const FINIAL: Profile = &[(0.04, 1.04), (0.04, 1.12), (0.11, 1.18), (0.0, 1.36)];
const TREE: Profile = &[(0.1, 0.1), (0.42, 0.2), (0.52, 0.38), (0.42, 0.62), (0.22, 0.85), (0.0, 1.05)];
const KEEL: Profile = &[(0.0, 0.0), (0.2, 0.42), (0.55, 0.76), (SQRT_2, 1.0)];

/// Takes a convex face and its colour.
pub type Faces<'a> = &'a mut dyn FnMut(&[Vec3], Vec3);

/// Shapes one part, in its own forward, sideways and upward coordinates.
pub struct Mason<'a> {
    pub solid: Solid,
    pub palette: &'a Palette,
    pub faces: Faces<'a>,
}

impl Mason<'_> {
    /// Gives the faces of a part. `phase` is how far the water has run.
    pub fn build(&mut self, isle: &Isle, part: &Part, phase: f32) {
        let (block, palette, half) = (&isle.blocks[part.block], self.palette, self.solid.half);
        let platform = block.platform.map(|platform| isle.platforms[usize::from(platform)]);
        let still = if part.brick { palette.brick } else { palette.stone };
        let colour = if platform.is_some() { palette.platform } else { still };
        match block.shape {
            Shape::Cube | Shape::Window | Shape::Grip | Shape::Pool => {
                self.extrude(&[vec3(-half.x, -half.z, half.z), vec3(half.x, -half.z, half.z)], colour);
            }
            Shape::Corbel => self.extrude(&[vec3(-0.5, -0.5, 0.5), Vec3::splat(0.5)], colour),
            Shape::Stairs | Shape::LowSteps | Shape::HighSteps => self.stairs(block.shape, colour),
            Shape::Arch => self.arch(colour),
            Shape::Fall => self.fall(phase),
            Shape::Dome => {
                self.lathe(&[(0.86, 0.0), (0.86, 0.14), (0.0, 0.14)], 16, palette.stone);
                self.lathe(DOME, 16, if part.brick { palette.brick } else { palette.platform });
                self.lathe(FINIAL, 6, BRASS);
            }
            Shape::Spire => {
                self.lathe(&[(SQRT_2, 0.0), (0.7, 0.2), (0.04, 0.72), (0.04, 1.0)], 4, colour);
                let (top, out) = (self.solid.at(Vec3::Z * half.z), vec3(0.26, -0.26, 0.0));
                (self.faces)(
                    &[top, top + out - Vec3::Z * (0.14 + 0.04 * phase.sin()), top - Vec3::Z * 0.28],
                    palette.platform,
                );
            }
            Shape::Tree => {
                self.lathe(&[(0.1, 0.0), (0.1, 0.15)], 4, palette.brick * 0.6);
                self.lathe(TREE, 8, vec3(0.3, 0.58, 0.45).lerp(palette.sea, 0.2));
            }
            Shape::Column => {
                let (foot, neck) = (0.08 / half.z, 1.0 - 0.2 / half.z);
                self.lathe(&[(0.6, 0.0), (0.6, foot), (0.36, foot), (0.36, neck), (0.7, 1.0), (0.0, 1.0)], 8, colour);
            }
            Shape::Keel => self.lathe(KEEL, 4, colour),
            Shape::Wheel => self.wheel(platform.map_or(Vec3::Z, |platform| platform.axis.as_vec3())),
        }
        match (block.shape, platform) {
            (Shape::Pool, _) => self.pool(colour, phase),
            (Shape::Window, _) => self.windows(colour),
            (Shape::Grip, Some(platform)) => self.grip(platform.axis.as_vec3()),
            // Rivets tell what moves without relying on its colour.
            (Shape::Cube, Some(platform)) => self.rivets(colour, matches!(platform.motion, Motion::Turn(_))),
            _ => {}
        }
    }

    /// Gives a face if it looks towards the eye.
    fn face(&mut self, local: &[Vec3], normal: Vec3, colour: Vec3) {
        let normal = self.solid.at(normal) - self.solid.centre;
        if normal.element_sum() > 0.001 {
            let mut points = [Vec3::ZERO; 16];
            points.iter_mut().zip(local).for_each(|(point, &local)| *point = self.solid.at(local));
            (self.faces)(&points[..local.len()], self.palette.lit(colour, normal.normalize()));
        }
    }

    /// Draws a figure out sideways. It is given as columns: how far forward, the bottom and the top.
    fn extrude(&mut self, columns: &[Vec3], colour: Vec3) {
        let width = self.solid.half.y;
        let bottom = columns.iter().map(|column| vec2(column.x, column.y));
        let rim: Vec<Vec2> = bottom.chain(columns.iter().rev().map(|column| vec2(column.x, column.z))).collect();
        let mut walls: Vec<(f32, Vec2, Vec2)> = Vec::new();
        for (index, &from) in rim.iter().enumerate() {
            let to = rim[(index + 1) % rim.len()];
            let depth = self.solid.at(vec3(from.x + to.x, 0.0, from.y + to.y)).element_sum();
            walls.insert(walls.partition_point(|wall| wall.0 < depth), (depth, from, to));
        }
        for (_, from, to) in walls {
            let corners = [(from, -width), (to, -width), (to, width), (from, width)].map(|(at, y)| vec3(at.x, y, at.y));
            self.face(&corners, vec3(to.y - from.y, 0.0, from.x - to.x).normalize_or_zero(), colour);
        }
        for y in [-width, width] {
            for pair in columns.windows(2).filter(|pair| pair[0].x < pair[1].x) {
                let (a, b) = (pair[0], pair[1]);
                self.face(
                    &[vec3(a.x, y, a.y), vec3(b.x, y, b.y), vec3(b.x, y, b.z), vec3(a.x, y, a.z)],
                    Vec3::Y * y,
                    colour,
                );
            }
        }
    }

    fn stairs(&mut self, shape: Shape, colour: Vec3) {
        let (low, high) = shape.rise().map_or((0.0, 0.0), |(low, high)| (low as f32 / 2.0, high as f32 / 2.0));
        let count = if shape == Shape::Stairs { 5.0 } else { 3.0 };
        // Half a tread at each end lies flush with the floor there, so that no step hides a joint.
        let column = |index: u8| {
            let (x, tread) = (f32::from(index.div_ceil(2)) - 0.5, f32::from(index / 2));
            vec3((x / count).clamp(0.0, 1.0) - 0.5, -0.5, low + (high - low) * tread / count - 0.5)
        };
        self.extrude(&(0..2 * count as u8 + 2).map(column).collect::<Vec<_>>(), colour);
    }

    fn arch(&mut self, colour: Vec3) {
        let half = self.solid.half;
        let radius = half.x - if half.x > 0.6 { 0.3 } else { 0.15 };
        let rise = radius.min(2.0 * half.z - 0.35);
        let leg = |x| vec3(x, -half.z, half.z);
        let mut columns = vec![leg(-half.x), leg(-radius)];
        for step in 0..=12u8 {
            let (sin, cos) = (f32::from(step) * PI / 12.0).sin_cos();
            columns.push(vec3(-radius * cos, half.z - 0.3 - rise * (1.0 - sin), half.z));
        }
        columns.extend([leg(radius), leg(half.x)]);
        self.extrude(&columns, colour);
    }

    fn lathe(&mut self, profile: &[(f32, f32)], sides: u8, colour: Vec3) {
        let half = self.solid.half;
        for pair in profile.windows(2) {
            for side in 0..sides {
                let point = |(radius, height): (f32, f32), turn: f32| {
                    (Vec2::from_angle((f32::from(side) + turn) * TAU / f32::from(sides)) * radius)
                        .extend(2.0 * height - 1.0)
                        * half
                };
                let corners = [point(pair[0], -0.5), point(pair[0], 0.5), point(pair[1], 0.5), point(pair[1], -0.5)];
                self.face(
                    &corners,
                    (corners[2] - corners[0]).cross(corners[3] - corners[1]).normalize_or_zero(),
                    colour,
                );
            }
        }
    }

    /// Lays a convex figure on each upright side of a cube.
    fn on_sides(&mut self, figure: &[Vec2], colour: Vec3) {
        for normal in [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y] {
            let corner = |at: &Vec2| normal * 0.5 + Vec3::Z.cross(normal) * at.x + Vec3::Z * at.y;
            self.face(&figure.iter().map(corner).collect::<Vec<_>>(), normal, colour);
        }
    }

    fn windows(&mut self, wall: Vec3) {
        // Lamps are lit under a dark sky.
        let inside = if self.palette.sky.max_element() < 0.45 { vec3(1.5, 1.15, 0.5) } else { wall * 0.3 + INK * 0.4 };
        for (radius, sill, colour) in [(0.22, -0.36, wall.lerp(Vec3::ONE, 0.45)), (0.15, -0.29, inside)] {
            let mut figure = vec![vec2(-radius, sill), vec2(radius, sill)];
            figure.extend((0..=6u8).map(|step| Vec2::from_angle(f32::from(step) * PI / 6.0) * radius + Vec2::Y * 0.12));
            self.on_sides(&figure, colour);
        }
    }

    fn rivets(&mut self, wall: Vec3, round: bool) {
        let sides: u8 = if round { 10 } else { 4 };
        let figure: Vec<_> =
            (0..sides).map(|step| Vec2::from_angle(f32::from(step) * TAU / f32::from(sides)) * 0.11).collect();
        self.on_sides(&figure, wall.lerp(Vec3::ONE, 0.55));
    }

    /// A brass boss between two arrowheads, on each face that the axis runs along.
    fn grip(&mut self, axis: Vec3) {
        for normal in Vec3::AXES.into_iter().filter(|&normal| normal != axis) {
            let at = |point: Vec2| self.solid.centre + normal * 0.5 + axis * point.x + axis.cross(normal) * point.y;
            let disc = |radius: f32| {
                (0..16u8).map(|step| at(Vec2::from_angle(f32::from(step) * TAU / 16.0) * radius)).collect::<Vec<_>>()
            };
            // The top must still read as floor, so it has the arrowheads alone.
            let top = normal == Vec3::Z;
            for (radius, colour) in [(0.46, BRASS), (0.4, INK), (0.085, BRASS)].into_iter().filter(|_| !top) {
                (self.faces)(&disc(radius), colour);
            }
            for (tip, base, width, colour) in [(0.47, 0.09, 0.29, INK), (0.38, 0.13, 0.2, BRASS)] {
                for way in [-1.0, 1.0].into_iter().filter(|_| top || colour == BRASS) {
                    let head = [vec2(tip, 0.0), vec2(base, width), vec2(base, -width)];
                    (self.faces)(&head.map(|point| at(point * way)), colour);
                }
            }
        }
    }

    /// A ship's wheel on its shaft.
    fn wheel(&mut self, axis: Vec3) {
        let spoke = self.solid.axes[usize::from(axis == Vec3::X)].normalize();
        let (centre, eye) = (self.solid.centre, axis.cross(Vec3::ONE).normalize() * 0.09);
        let shaft = |from: f32, to: f32| {
            [centre + axis * from - eye, centre + axis * from + eye, centre + axis * to + eye, centre + axis * to - eye]
        };
        (self.faces)(&shaft(-0.5, 0.0), BRASS * 0.55);
        for (depth, swell, colour) in [(-0.08, 0.02, INK), (-0.04, 0.02, INK), (0.0, 0.02, INK), (0.0, 0.0, BRASS)] {
            let at = |turn: f32, radius: f32| centre + axis * depth + turned(spoke, axis, turn * TAU) * radius;
            for step in 0..16u8 {
                let (from, to) = (f32::from(step) / 16.0, f32::from(step + 1) / 16.0);
                for (inner, outer) in [(0.0, 0.14 + swell), (0.37 - swell, 0.48 + swell)] {
                    (self.faces)(&[at(from, inner), at(from, outer), at(to, outer), at(to, inner)], colour);
                }
                if step % 2 == 0 {
                    let across = at(from + 0.25, 0.035 + swell) - at(0.0, 0.0);
                    let (hub, tip) = (at(from, 0.0), at(from, 0.68 + swell));
                    (self.faces)(
                        &[hub - across * 0.7, hub + across * 0.7, tip + across * 1.3, tip - across * 1.3],
                        colour,
                    );
                }
            }
        }
        if axis == Vec3::Z {
            (self.faces)(&shaft(0.0, 0.5), BRASS * 0.7);
        }
    }

    fn pool(&mut self, wall: Vec3, phase: f32) {
        let (half, water) = (self.solid.half, self.palette.water());
        let mut sheet = |centre: Vec2, size: Vec2, colour| {
            let corners = [size, vec2(-size.x, size.y), -size, vec2(size.x, -size.y)];
            self.face(&corners.map(|corner| (centre + corner).extend(half.z)), Vec3::Z, colour);
        };
        let size = half.truncate() - 0.12;
        sheet(Vec2::ZERO, size, wall * 0.55);
        sheet(Vec2::splat(0.05), size - 0.05, water);
        for ripple in 0..(6.0 * half.x * half.y) as u8 + 1 {
            let seed = f32::from(ripple);
            let place = vec2((seed * 2.4 + 0.1 * phase.sin()).sin(), (seed * 4.1).cos()) * (size - 0.25);
            sheet(place, vec2(0.13 + 0.04 * (phase + seed).sin(), 0.018), water.lerp(Vec3::ONE, 0.7));
        }
    }

    /// Water that pours from the back of its top cell, in ribbons that thin to nothing.
    fn fall(&mut self, phase: f32) {
        let (height, water) = (self.solid.half.z, self.palette.water());
        let mut ribbon = |y: f32, width: f32, top: f32, bottom: f32, colour| {
            let at = |y: f32, down: f32| self.solid.at(vec3(-0.48, y, height - 2.0 * height * down));
            let middle = top + (bottom - top) * 0.8;
            let corners =
                [at(y - width, top), at(y + width, top), at(y + width, middle), at(y, bottom), at(y - width, middle)];
            (self.faces)(&corners, colour);
        };
        for (y, length) in [(-0.22, 0.84), (0.22, 0.92), (0.0, 1.0)] {
            ribbon(y, 0.12, 0.0, length, water);
        }
        for streak in 0..7u8 {
            let (seed, length) = (f32::from(streak), 0.3 / height);
            let top = (seed * 0.38 + phase * 0.25 / height).fract() * (0.78 - length).max(0.0);
            ribbon(seed * 0.09 - 0.27, 0.016, top, top + length, water.lerp(Vec3::ONE, 0.8));
        }
    }
}
