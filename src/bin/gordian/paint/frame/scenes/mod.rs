//! Scenes that hide a knot. Each is cut from the knot's drawing, so none can show a wrong crossing.

mod land;
mod paper;
mod sea;

use super::course::{Course, roomiest};
use super::plate::{Plate, Tint, scatter};
use glam::Vec2;
use gordian::knot::drawing::{Drawing, Scene};

const INK: Tint = 0x2b2118ff;
const FAINT_INK: Tint = 0x2b211855;
const PAPER: Tint = 0xf4ebd4ff;
const RED: Tint = 0x9c3524ff;

/// Cuts a scene, and moves the rope's points to where the scene has put them.
pub fn cut(scene: Scene, plate: &mut Plate, rope: &mut Drawing) {
    match scene {
        Scene::Serpent => sea::serpent(plate, rope),
        Scene::Constellation => sea::constellation(plate, rope),
        Scene::Soundings => sea::soundings(plate, rope),
        Scene::Road => land::road(plate, rope),
        Scene::Waterfall => land::waterfall(plate, rope),
        Scene::Tree => land::tree(plate, rope),
        Scene::Signature => paper::signature(plate, rope),
        Scene::Shanty => paper::shanty(plate, rope),
        Scene::Torn => paper::torn(plate, rope),
    }
    // A tail, a spring and a clef already show where to begin.
    if !matches!(scene, Scene::Serpent | Scene::Waterfall | Scene::Shanty) {
        plate.0.anchor(rope.point(0.0), 0.034);
    }
}

/// Those of `count` scattered spots that lie `room` from the rope and from the plate's edge.
fn clear_spots(rope: &Drawing, count: u32, room: f32) -> Vec<Vec2> {
    scatter(count)
        .into_iter()
        .filter(|&spot| spot.abs().max_element() < 1.04 - room && rope.clearance(spot) > room)
        .collect()
}

/// The spot farthest from the rope, for the scene's largest ornament.
fn open_spot(rope: &Drawing) -> Vec2 {
    roomiest(rope, &scatter(200).into_iter().map(|spot| spot * 0.78).collect::<Vec<_>>())
}

/// A compass rose.
fn compass(plate: &mut Plate, at: Vec2) {
    plate.roundel(at, 0.085, PAPER, INK);
    plate.star(at, 0.1, 8, RED);
    plate.star(at, 0.17, 4, INK);
    plate.disc(at, 0.016, PAPER);
}

/// Lays the rope in straight lines through `stops`, each a place and where it is to lie.
fn follow(rope: &mut Drawing, stops: &[(f32, Vec2)]) {
    for (index, point) in rope.points.iter_mut().enumerate() {
        let next = stops.partition_point(|&(place, _)| place < index as f32).clamp(1, stops.len() - 1);
        let ((from, start), (to, finish)) = (stops[next - 1], stops[next]);
        *point = start.lerp(finish, (index as f32 - from) / (to - from));
    }
}
