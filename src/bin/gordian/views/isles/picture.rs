//! Painting an isle: its architecture, the marks on its floors, its roses and its sailor.

use super::hand::ROSE_HEIGHT;
use super::masonry::{BRASS, INK, Mason, Palette};
use super::space::{Solid, motions, painting_order, project};
use super::stage::Stage;
use crate::paint::{Canvas, Color, faded, sailor, theme};
use crate::ui::ease_out;
use glam::{Vec2, Vec3, vec2, vec3};
use gordian::isles::{Motion, Walker};
use std::f32::consts::TAU;

/// The sailor's height, in blocks.
const SAILOR: f32 = 1.15;

/// A colour of the canvas.
pub fn paint(colour: Vec3) -> Color {
    Color::new(colour.x.min(1.0), colour.y.min(1.0), colour.z.min(1.0), 1.0)
}

/// A level circle of so many sides round a point of space, as seen.
pub fn level_ring(centre: Vec3, radius: f32, sides: u8) -> Vec<Vec2> {
    let corner = |step| Vec2::from_angle((f32::from(step) + 0.5) * TAU / f32::from(sides)) * radius;
    (0..sides).map(|step| project(centre + corner(step).extend(0.0))).collect()
}

/// Paints an isle on the board's plane, where a block's edge is 1 long. `restored` is how much of the sailor's body
/// had returned before its roses.
pub fn draw(canvas: &mut Canvas, stage: &Stage, palette: &Palette, restored: f32) {
    let (isle, motions) = (&*stage.isle, motions(&stage.isle, &stage.pose));
    (0..isle.platforms.len()).for_each(|platform| track(canvas, stage, platform, faded(paint(palette.platform), 0.8)));
    let solids: Vec<_> = isle.parts.iter().map(|part| Solid::of(isle, &motions, part)).collect();
    let roses = isle.roses.iter().filter(|&&block| stage.has_rose(block)).map(|&block| Walker::on(block));
    let (feet, figures): (Vec<_>, Vec<_>) =
        roses.chain([stage.walker.clone()]).map(|walker| stage.figure(&motions, &walker)).unzip();
    let (reachable, mut corners) = (stage.reachable(), Vec::new());
    let settled = !(0..isle.platforms.len()).any(|platform| stage.is_moving(platform));
    for index in painting_order(&solids, &figures) {
        let Some(part) = isle.parts.get(index) else {
            match index - solids.len() {
                rose if rose + 1 < feet.len() => rose_bush(canvas, feet[rose], stage.phase + rose as f32),
                last => wanderer(canvas, stage, feet[last], restored),
            }
            continue;
        };
        let faces = &mut |face: &[Vec3], colour| {
            corners.clear();
            corners.extend(face.iter().copied().map(project));
            canvas.polygon(&corners, paint(colour));
        };
        Mason { solid: solids[index], palette, faces }.build(isle, part, stage.phase);
        for block in (part.block..).take(part.size.element_product() as usize) {
            let floor = stage.floor(&motions, block);
            if isle.plates.iter().any(|plate| plate.block == block) {
                plate(canvas, floor, isle.halts(&stage.shown, block));
            } else if settled && reachable[block] && isle.blocks[block].shape.rise().is_none() {
                canvas.polygon(&level_ring(floor, 0.1, 4), faded(theme::INK, if canvas.contrast { 0.8 } else { 0.22 }));
            }
        }
    }
    if let Some(platform) = stage.held {
        track(canvas, stage, platform, faded(theme::WHITE, 0.7));
    }
    if let Some((block, age)) = stage.bloom {
        petals(canvas, project(stage.floor(&motions, block)) - Vec2::Y * ROSE_HEIGHT, age);
    }
}

/// The dotted line along which a platform slides, with a mark at every stop.
fn track(canvas: &mut Canvas, stage: &Stage, index: usize, colour: Color) {
    let (platform, blocks) = (&stage.isle.platforms[index], &stage.isle.blocks);
    let block = platform.handle.or(blocks.iter().position(|block| block.platform == Some(index as u8)));
    let (Motion::Slide(first, last), Some(block)) = (platform.motion, block) else { return };
    let stop = |position: i32| project((blocks[block].cell + platform.axis * position).as_vec3());
    canvas.dashes(stop(first), stop(last), 0.04, 0.1, colour);
    (first..=last).for_each(|position| canvas.disc(stop(position), 0.08, colour));
}

fn plate(canvas: &mut Canvas, floor: Vec3, raised: bool) {
    canvas.polygon(&level_ring(floor, 0.53, 4), paint(INK.lerp(BRASS, 0.25)));
    let layers: u8 = if raised { 4 } else { 0 };
    for layer in 0..layers {
        canvas.polygon(&level_ring(floor + Vec3::Z * 0.025 * f32::from(layer), 0.43, 4), paint(BRASS * 0.62));
    }
    let (top, shine) = (floor + Vec3::Z * 0.025 * f32::from(layers), if raised { 1.0 } else { 0.68 });
    canvas.polygon(&level_ring(top, 0.43, 4), paint(BRASS * shine));
    canvas.outline(&level_ring(top, 0.16, 12), 0.045, paint(BRASS * 0.5));
}

fn rose_bush(canvas: &mut Canvas, foot: Vec3, phase: f32) {
    let (root, green) = (project(foot), paint(vec3(0.2, 0.42, 0.3)));
    let bloom = root + vec2(0.025 * phase.sin(), -ROSE_HEIGHT);
    canvas.glow(bloom, 0.7, faded(theme::WHITE, 0.55), faded(theme::WHITE, 0.0));
    canvas.polygon(&level_ring(foot, 0.14, 10), faded(theme::INK, 0.2));
    canvas.line(root, bloom, 0.045, green);
    sailor::rose(canvas, bloom, 0.27);
}

fn wanderer(canvas: &mut Canvas, stage: &Stage, feet: Vec3, restored: f32) {
    let gathered = stage.shown.gathered.count_ones() as f32;
    let pose = sailor::Pose {
        feet: project(feet),
        height: SAILOR,
        facing: if stage.is_solved() && stage.pace == 0.0 { Vec2::ONE } else { stage.facing },
        stride: stage.stride,
        pace: stage.pace,
        restored: restored + (1.0 - restored) * 0.11 * gathered,
    };
    canvas.faded(stage.presence, |canvas| {
        // A pale ghost on pale stone needs a darker air around it.
        canvas.glow(pose.feet - Vec2::Y * SAILOR / 2.0, 0.7, faded(theme::DEEP, 0.35), faded(theme::DEEP, 0.0));
        canvas.polygon(&level_ring(feet, 0.18, 12), faded(theme::DEEP, 0.3));
        sailor::draw(canvas, &pose);
    });
}

/// A gathered rose scatters upwards.
fn petals(canvas: &mut Canvas, centre: Vec2, age: f32) {
    let (spread, left) = (ease_out(age / 1.2), 1.0 - age / 1.2);
    canvas.ring(centre, 0.3 + 1.3 * spread, 0.06 * left, faded(theme::WHITE, left));
    for petal in 0..12u8 {
        let way = Vec2::from_angle(f32::from(petal) * 2.4 + age) * (0.5 + f32::from(petal % 3) * 0.3);
        canvas.disc(centre + way * spread - Vec2::Y * age * 0.6, 0.1 * left, paint(vec3(0.85, 0.24, 0.28)));
    }
}
