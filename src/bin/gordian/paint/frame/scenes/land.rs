//! Scenes ashore: a road map, an impossible waterfall, and a tree with its shadow.

use super::super::course::{Course, roomiest};
use super::super::plate::{HAIR, Plate, arc, figure, scatter, trace};
use super::{FAINT_INK, INK, PAPER, RED, clear_spots, compass, open_spot};
use glam::{Vec2, vec2};
use gordian::knot::drawing::{Drawing, curve::bounds};

const LEAF: u32 = 0x6f8f4fff;
const DARK_LEAF: u32 = 0x3c5634ff;

/// Turns the rope so that `down` points down, and stretches it over the box from `from` to `to`.
fn hang(rope: &mut Drawing, down: Vec2, from: Vec2, to: Vec2) {
    let turn = vec2(down.y, down.x);
    let (low, high) = bounds(&rope.points, turn);
    rope.warp(&|point| from + (turn.rotate(point) - low) / (high - low) * (to - from));
}

fn house(plate: &mut Plate, at: Vec2, size: f32) {
    let part = |coordinates| figure(at, Vec2::X * size, coordinates);
    plate.shape(&part(&[-5, -2, 5, -2, 5, 5, -5, 5]), PAPER, INK);
    plate.shape(&part(&[-7, -2, 0, -9, 7, -2]), RED, INK);
    plate.line(&part(&[0, 1, 0, 5]), 2.5 * size, INK);
}

/// The road is drawn flat. Only a bridge's parapets tell which way runs on top.
pub fn road(plate: &mut Plate, rope: &mut Drawing) {
    rope.warp(&|point| point * 0.84);
    plate.wash(-1.0, 1.0, 0xe4e2b9ff);
    for hill in scatter(7).into_iter().map(|spot| spot * 0.62) {
        for ring in 1..4 {
            let reach = |angle: f32| ring as f32 * (0.1 + 0.012 * (3.0 * angle + 9.0 * hill.x).sin());
            let contour = |t: f32| hill + Vec2::from_angle(6.3 * t) * reach(6.3 * t);
            plate.fill(&trace(24, &contour), 0xa9b4701c);
        }
    }
    let north = open_spot(rope);
    compass(plate, north);
    for (index, spot) in clear_spots(rope, 130, 0.15).into_iter().filter(|spot| spot.distance(north) > 0.25).enumerate()
    {
        if (4.0 * spot.x + 1.0).sin() + (5.0 * spot.y).cos() > 0.0 {
            plate.line(&[spot, spot + Vec2::Y * 0.07], 0.012, INK);
            plate.roundel(spot, 0.034, LEAF, DARK_LEAF);
        } else if index % 2 == 0 {
            plate.line(&figure(spot, Vec2::X * 0.012, &[-6, 3, -1, -4, 1, -1, 3, -2, 6, 3]), 0.009, 0x7a5a36ff);
        }
    }
    plate.line(&rope.points, 0.075, 0x6b4527ff);
    plate.line(&rope.points, 0.053, 0xf0c56aff);
    for (from, to) in rope.crossings(true, 0.085) {
        for side in [-1.0, 1.0] {
            let wing = |place: f32| rope.point(place) + rope.direction(place).perp() * side * 0.09;
            let parapet = [&[wing(from - 1.0)][..], &rope.beside(from, to, side * 0.052), &[wing(to + 1.0)]].concat();
            plate.line(&parapet, 0.018, INK);
        }
    }
    house(plate, rope.point(rope.end()) - vec2(0.05, 0.04), 0.009);
    house(plate, rope.point(rope.end()) + vec2(0.03, 0.02), 0.011);
}

/// An aqueduct that runs level, yet passes over itself and ends high above its own source.
pub fn waterfall(plate: &mut Plate, rope: &mut Drawing) {
    const STONE: u32 = 0xeadbb8ff;
    const SHADE: u32 = 0x9a8060ff;
    const WATER: u32 = 0x5b9db3ff;
    const WIDTH: f32 = 0.105;
    const DROP: Vec2 = vec2(0.0, 0.32);
    // The head is put straight above the anchor, so that the water falls back to where it began.
    let drop = rope.point(0.0) - rope.point(rope.end());
    hang(rope, drop, vec2(-0.74, -0.72), vec2(0.74, 0.62));
    let rope = &*rope;
    plate.wash(-1.0, 1.0, 0xeee3c8ff);
    for terrace in 0..9 {
        let level = -0.72 + 0.2 * terrace as f32;
        let edge = trace(24, &|t| vec2(2.0 * t - 1.0, level + 0.07 * (5.0 * t + 0.6 * terrace as f32).sin()));
        for ends in edge.windows(2) {
            plate.fill(&[ends[0], ends[1], vec2(ends[1].x, 1.0), vec2(ends[0].x, 1.0)], 0x7f91601a);
        }
        plate.line(&edge, 0.006, 0x2b211828);
    }
    for place in rope.every(0.24, 0.0, rope.end()) {
        let (top, foot) = (rope.point(place), rope.point(place) + DROP);
        plate.fill(&arc(foot + Vec2::X * 0.03, vec2(0.06, 0.018), 0.0, 1.0), 0x2b211830);
        plate.line(&[top, foot], 0.04, 0x857a5cff);
        plate.line(&[top - Vec2::X * 0.005, foot - Vec2::X * 0.005], 0.02, 0xd6cca8ff);
    }

    let (lip, pool) = (rope.point(rope.end()), rope.point(0.0));
    plate.taper(&[lip, pool], 0.07, 0.1, 0xa5d0dcff);
    for (streak, from) in [(-0.022, 0.1), (0.0, 0.0), (0.022, 0.2)] {
        let dash = |t: f32| lip.lerp(pool, t) + Vec2::X * streak * (1.0 + 0.4 * t);
        plate.line(&[dash(from), dash(from + 0.3)], 0.008, WATER);
        plate.line(&[dash(from + 0.35), dash(1.0)], 0.008, 0xffffffff);
    }
    let wheel = roomiest(rope, &[pool + vec2(0.16, -0.08), pool + vec2(-0.16, -0.08)]);
    plate.line(&arc(wheel, Vec2::splat(0.09), 0.0, 1.0), 0.024, 0x5d3b20ff);
    for spoke in 0..10 {
        plate.line(&[wheel, wheel + Vec2::from_angle(0.628 * spoke as f32) * 0.13], 0.016, 0x5d3b20ff);
    }

    let mut channel = |from: f32, to: f32, overlap: f32| {
        // The wall is the channel's own outline, printed again and again on its way up.
        for (depth, rim, tint) in
            [(0.06, 2.0 * HAIR, INK), (0.03, 2.0 * HAIR, INK), (0.06, 0.0, SHADE), (0.03, 0.0, SHADE)]
        {
            let wall: Vec<Vec2> = rope.beside(from, to, 0.0).iter().map(|&point| point + Vec2::Y * depth).collect();
            plate.line(&wall, WIDTH + rim, tint);
        }
        for (layer, width, tint) in [(1.0, WIDTH + 2.0 * HAIR, INK), (1.1, WIDTH, STONE), (1.2, 0.064, WATER)] {
            plate.line(&rope.beside(from - layer * overlap, to + layer * overlap, 0.0), width, tint);
        }
    };
    channel(0.0, rope.end(), 0.0);
    for (from, to) in rope.crossings(true, 0.13) {
        channel(from, to, 2.5);
    }
    for place in rope.runs(0.16).into_iter().flat_map(|(from, to)| rope.every(0.15, from, to)) {
        plate.line(
            &figure(rope.point(place), rope.direction(place) * 0.018, &[-1, -1, 0, 0, -1, 1]),
            0.009,
            0xffffffd0,
        );
    }
    let mill = |coordinates| figure(lip, Vec2::X * 0.012, coordinates);
    for post in [&[-6, -12, -6, 5], &[6, -12, 6, 5]] {
        plate.line(&mill(post), 0.018, INK);
    }
    plate.shape(&mill(&[-10, -11, 0, -20, 10, -11, 0, -9]), RED, INK);
    plate.shape(&arc(pool + Vec2::Y * 0.04, vec2(0.14, 0.1), 0.0, 1.0), SHADE, INK);
    plate.shape(&arc(pool, vec2(0.14, 0.085), 0.0, 1.0), STONE, INK);
    plate.fill(&arc(pool, vec2(0.115, 0.063), 0.0, 1.0), WATER);
    plate.line(&rope.beside(0.0, 7.0, 0.0), 0.064, WATER);
    plate.taper(&[pool - Vec2::Y * 0.11, pool], 0.098, 0.1, 0xa5d0dcff);
    for foam in [-0.045, 0.0, 0.045] {
        plate.disc(pool + Vec2::X * foam, 0.03, 0xf6faf4ff);
    }
}

/// Leaves hide every crossing of the bough; its shadow is broken wherever it passes behind.
pub fn tree(plate: &mut Plate, rope: &mut Drawing) {
    const BARK: u32 = 0x4f3620ff;
    const SHADOW: u32 = 0x4b4a38ff;
    // The trunk meets the end that stands out most, which is turned to hang down.
    let root = if rope.point(0.0).length() + 0.01 > rope.point(rope.end()).length() { 0.0 } else { rope.end() };
    let outwards = rope.direction(root) * (root - 1.0).signum();
    hang(rope, rope.point(root) + outwards, Vec2::NEG_ONE, Vec2::ONE);
    // A shear, which keeps every crossing, stands the crown over the trunk.
    let lean = rope.points.iter().sum::<Vec2>() / rope.points.len() as f32 - rope.point(root);
    rope.warp(&|point| point - Vec2::X * point.y * 0.8 * lean.x / lean.y);
    hang(rope, Vec2::Y, vec2(-0.55, -0.8), vec2(0.5, -0.04));
    let fork = rope.point(root);
    let foot = vec2(fork.x, 0.05);
    let girth = |rope: &Drawing, place: f32| 0.062 - 0.034 * (place - root).abs() / rope.end();

    plate.wash(-1.0, 1.0, 0xf3e6c4ff);
    plate.disc(vec2(-0.8, -0.8), 0.18, 0xf7d98a70);
    plate.disc(vec2(-0.8, -0.8), 0.12, 0xf2c45eff);
    plate.fill(&arc(vec2(0.6, -0.06), vec2(0.4, 0.14), 0.5, 1.0), 0xc4c596ff);
    plate.wash(-0.06, 1.0, 0xd9d39cff);
    plate.line(&[vec2(-1.0, -0.06), vec2(1.0, -0.06)], 0.007, FAINT_INK);
    house(plate, vec2(0.74, -0.18), 0.009);

    for (radius, tint) in [(0.19, 0xaebd82ff), (0.17, 0xc5cf97ff)] {
        for place in rope.every(0.2, 0.0, rope.end()).into_iter().filter(|&place| rope.point(place).y < -0.28) {
            plate.disc(rope.point(place) + radius / 2.0 - vec2(0.09, 0.08), radius, tint);
        }
    }

    let mut shadow = rope.clone();
    shadow.warp(&|point| vec2(point.x + 0.4 * (foot.y - point.y), foot.y + 1.03 * (foot.y - point.y)));
    for tuft in clear_spots(&shadow, 90, 0.12).into_iter().filter(|spot| spot.y > 0.1) {
        plate.line(&figure(tuft, Vec2::X * 0.01, &[-3, -3, -1, 0, 0, -4, 1, 0, 3, -3]), 0.007, LEAF);
    }
    plate.taper(&[foot, shadow.point(root)], 0.08, 0.05, SHADOW);
    plate.disc(shadow.point(root), 0.026, SHADOW);
    for run in shadow.runs(0.055) {
        plate.stretch(&shadow, run, &|place| 0.8 * girth(rope, place), SHADOW);
    }

    plate.taper(&[foot, fork], 0.1, 0.062, BARK);
    plate.fill(&figure(foot, Vec2::X * 0.01, &[0, -9, 12, 2, 0, 1, -12, 2]), BARK);
    plate.disc(fork, 0.031, BARK);
    for (index, place) in rope.every(0.09, 0.0, rope.end()).into_iter().enumerate() {
        let axis = rope.direction(place).rotate(vec2(0.6, if index % 2 == 0 { 0.8 } else { -0.8 })) * 0.011;
        plate.fill(&figure(rope.point(place), axis, &[1, 0, 5, -2, 10, 0, 5, 2]), LEAF);
    }
    plate.stretch(rope, (0.0, rope.end()), &|place| girth(rope, place), BARK);
    for (from, to) in rope.crossings(true, 0.0) {
        for (radius, lift, tint) in [(0.052, 0.0, DARK_LEAF), (0.04, 0.006, LEAF), (0.014, 0.018, 0xa9bd72ff)] {
            for puff in 0..6 {
                let at =
                    rope.point(from.midpoint(to)) + Vec2::from_angle(1.26 * puff as f32) * 0.05 * puff.min(1) as f32;
                plate.disc(at - lift, radius, tint);
            }
        }
    }
}
