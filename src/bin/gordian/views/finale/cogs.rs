//! The train of gears under an isle's platforms.

use crate::paint::{Canvas, Rect, around};
use crate::views::gears::brass::{self, BRASS, BRONZE};
use crate::views::isles::{space::project, stage::Stage};
use glam::{Affine2, Vec2, Vec3, vec2};
use gordian::{finale::Cog, isles::Isle};

/// How far below its platform a gear lies, in blocks.
const DEPTH: f32 = 3.5;

fn radius(isle: &Isle, cog: &Cog) -> f32 {
    cog.radius(isle.cogs[0].teeth + isle.cogs[1].teeth)
}

fn hub(cog: &Cog) -> Vec2 {
    project(cog.pivot.as_vec3() - Vec3::Z * DEPTH)
}

/// A part of the plane, grown to hold the isle's gears.
pub fn extent(isle: &Isle, part: Rect) -> Rect {
    isle.cogs.iter().fold(part, |part, cog| part.combine_with(around(hub(cog), vec2(2.7, 1.9) * radius(isle, cog))))
}

/// Paints the gears. They lie below all else, so they go first.
pub fn draw(canvas: &mut Canvas, stage: &Stage) {
    let cogs = &stage.isle.cogs;
    let mut turns = Vec::new();
    for cog in cogs {
        let driver = &cogs[cog.driver];
        let towards = (cog.pivot - driver.pivot).as_vec3().truncate();
        let driven = turns.get(cog.driver).map(|&turns| brass::interlocked(cog.teeth, towards, driver.teeth, turns));
        turns.push(driven.unwrap_or(stage.pose[0] / 4.0));
    }
    // Copies of the face, one under another, make the gear's thickness.
    for (drop, metal) in [(0.16, BRONZE), (0.08, BRONZE), (0.0, BRASS)] {
        for (cog, &turns) in cogs.iter().zip(&turns) {
            let scale = radius(&stage.isle, cog) / brass::pitch_radius(cog.teeth);
            let level =
                Affine2::from_cols(project(Vec3::X) * scale, project(Vec3::Y) * scale, hub(cog) + Vec2::Y * drop);
            canvas.transformed(level, |canvas| canvas.gear(Vec2::ZERO, cog.teeth, turns, metal, 0.0));
        }
    }
}
