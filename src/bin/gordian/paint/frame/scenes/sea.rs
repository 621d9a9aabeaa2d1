//! Scenes at sea: a serpent, a constellation, and a cable on a chart.

use super::super::course::Course;
use super::super::plate::{HAIR, Plate, arc, figure, scatter, trace};
use super::{FAINT_INK, INK, PAPER, RED, clear_spots, compass, open_spot};
use glam::{Vec2, vec2};
use gordian::knot::drawing::{Drawing, curve::smooth};

fn ship(plate: &mut Plate, at: Vec2, hull: u32, sails: u32) {
    let part = |coordinates| figure(at, Vec2::X * 0.011, coordinates);
    for mast in [&[-4, 6, -4, -11], &[4, 6, 4, -14], &[9, 5, 17, 1]] {
        plate.line(&part(mast), HAIR, INK);
    }
    for sail in [&[-8, -8, -1, -8, 0, -3, -1, 2, -8, 2, -7, -3], &[1, -11, 8, -11, 10, -5, 9, 2, 1, 2, 2, -5]] {
        plate.shape(&part(sail), sails, INK);
    }
    plate.fill(&part(&[4, -15, 4, -12, -2, -13]), RED);
    plate.shape(&part(&[-7, 5, 12, 4, 8, 10, -10, 10, -12, 2, -8, 2]), hull, INK);
}

/// The body dives wherever the rope goes under.
pub fn serpent(plate: &mut Plate, rope: &mut Drawing) {
    const SKIN: u32 = 0x3f7350ff;
    rope.warp(&|point| point * 0.76);
    let rope = &*rope;
    plate.wash(-1.0, 1.0, 0xb4cdc6ff);
    let harbour = open_spot(rope);
    for spot in clear_spots(rope, 110, 0.15).into_iter().filter(|spot| spot.distance(harbour) > 0.2) {
        let wave = |t: f32| spot + vec2(0.16 * t - 0.08, 0.022 * (t * 9.42).sin().abs());
        plate.line(&trace(12, &wave), 0.009, 0x3d6a72aa);
    }
    ship(plate, harbour, 0x7a4f2cff, PAPER);

    let girth = |place: f32| rope.radius * (0.45 + (6.0 * place / rope.end()).min(1.0).sqrt());
    plate.stretch(rope, (0.0, rope.end()), &girth, 0x3d6a7230);
    plate.shape(
        &figure(rope.point(0.0), rope.direction(0.0) * 0.014, &[2, 0, -5, -8, -12, -9, -7, 0, -12, 9, -5, 8]),
        RED,
        INK,
    );
    let runs = rope.runs(2.15 * rope.radius);
    for place in runs.iter().flat_map(|&(from, to)| [from, to]).filter(|&place| 0.0 < place && place < rope.end()) {
        plate.fill(&arc(rope.point(place), vec2(1.25, 0.95) * rope.radius, 0.0, 1.0), 0xf4f6eaff);
        plate.line(&arc(rope.point(place), vec2(1.6, 1.2) * rope.radius, -0.05, 0.55), 0.009, 0x3d6a72ff);
    }
    for (from, to) in runs {
        for place in rope.every(0.075, from + 1.0, to - 1.0) {
            let axis = rope.direction(place) * girth(place) / 10.0;
            plate.shape(&figure(rope.point(place), axis, &[3, -4, -4, -10, -3, -4]), RED, INK);
        }
        for (rim, tint) in [(2.0 * HAIR, INK), (0.0, SKIN)] {
            plate.stretch(rope, (from, to), &|place| girth(place) + rim, tint);
            for place in [from, to] {
                plate.disc(rope.point(place), (girth(place) + rim) / 2.0, tint);
            }
        }
        for place in rope.every(0.05, from, to) {
            let axis = rope.direction(place) * girth(place) / 10.0;
            plate.line(&figure(rope.point(place), axis, &[1, -3, -1, -1, -1, 1, 1, 3]), 0.011, 0xd9d48cff);
        }
    }

    // The head is seen from the side, and kept the right way up.
    let (neck, axis) = (rope.point(rope.end()), rope.direction(rope.end()) * 0.0115);
    let part = |coordinates: &[i8]| {
        let upright = |point: Vec2| neck + axis.rotate(point * vec2(1.0, axis.x.signum()));
        figure(Vec2::ZERO, Vec2::X, coordinates).into_iter().map(upright).collect::<Vec<_>>()
    };
    plate.shape(&part(&[0, -4, -10, -12, -4, -10, -5, -16, 1, -10, 3, -14, 5, -7]), RED, INK);
    plate.line(&smooth(&part(&[6, 2, 13, 3, 17, 2, 21, 5])), 0.014, RED);
    plate.shape(&part(&[3, 2, 14, 7, 13, 10, 2, 9, -5, 5, -5, -5, 3, -8, 8, -7, 16, -6, 18, -3, 17, -1]), SKIN, INK);
    plate.fill(&part(&[15, -1, 14, 3, 12, 0]), PAPER);
    plate.roundel(part(&[4, -3])[0], 0.02, 0xf0cf5cff, INK);
    plate.disc(part(&[4, -3])[0] + axis * 0.4, 0.01, INK);
}

/// Two great stars flank each over pass, and two small ones each under pass.
pub fn constellation(plate: &mut Plate, rope: &mut Drawing) {
    const NIGHT: u32 = 0x16283fff;
    const STARLIGHT: u32 = 0xfbeebfff;
    rope.warp(&|point| point * 0.8 - vec2(0.0, 0.11));
    plate.wash(-1.0, 1.0, NIGHT);
    for glow in 0..6 {
        plate.wash(0.2 + 0.11 * glow as f32, 0.8, 0x6f9bb512);
    }
    for (index, spot) in clear_spots(rope, 170, 0.08).into_iter().filter(|spot| spot.y < 0.72).enumerate() {
        let jitter = Vec2::from_angle((index * index) as f32) * 0.035;
        plate.disc(spot + jitter, 0.004 + 0.002 * (index % 3) as f32, 0xdfe8f5a0);
    }
    let moon = open_spot(rope).min(vec2(1.0, 0.6));
    let horn = |t: f32| moon + Vec2::from_angle(0.4 + 3.9 * t) * 0.08;
    plate.taper(&trace(10, &|t| horn(t / 2.0)), 0.0, 0.045, STARLIGHT);
    plate.taper(&trace(10, &|t| horn(1.0 - t * 0.51)), 0.0, 0.045, STARLIGHT);
    plate.wash(0.8, 1.0, 0x0d1826ff);
    for spot in scatter(26) {
        let glint = vec2(spot.x * 0.92, 0.91 + spot.y * 0.07);
        plate.line(&[glint - Vec2::X * 0.05, glint + Vec2::X * 0.05], 0.006, 0x9db8cc70);
    }

    let mut stars = vec![(0.0, 0.0)];
    let (overs, unders) = (rope.crossings(true, 0.13), rope.crossings(false, 0.13));
    let (mut overs, mut unders) = (overs.into_iter(), unders.into_iter());
    let flanks = rope
        .code
        .passes()
        .iter()
        .filter_map(|pass| if pass.over { overs.next().zip(Some(0.095)) } else { unders.next().zip(Some(0.0)) });
    for ((from, to), size) in flanks.chain([((rope.end(), rope.end()), 0.0)]) {
        let last = stars[stars.len() - 1].0;
        stars.extend(rope.every(0.3, last, from).windows(2).map(|pair| (pair[0].midpoint(pair[1]), 0.0)));
        stars.extend([(from, size), (to, size)]);
    }
    let line: Vec<Vec2> = stars.iter().map(|&(place, _)| rope.point(place)).collect();
    for ends in line.windows(2) {
        plate.line(ends, 0.012, 0xa9c4dcc0);
    }
    for (&star, &(_, size)) in line.iter().zip(&stars) {
        plate.disc(star, 0.6 * size, 0xfbeebf30);
        plate.roundel(star, 0.019, STARLIGHT, NIGHT);
        plate.star(star, size, 4, STARLIGHT);
    }
    // The bead follows the straight lines.
    super::follow(rope, &stars.iter().map(|star| star.0).zip(line).collect::<Vec<_>>());
}

/// The strokes of the numerals 2 to 9, as a surveyor pens them.
const NUMERALS: [&[i8]; 8] = [
    &[-3, -3, 0, -5, 3, -2, -3, 5, -2, 5, 3, 5],
    &[-3, -4, 0, -5, 2, -3, -1, 0, 3, 2, 0, 5, -3, 4],
    &[2, 5, 2, -4, 2, -5, -3, 2, -2, 2, 4, 2],
    &[3, -5, -1, -5, -2, -5, -2, -1, 1, -1, 3, 2, 0, 5, -3, 4],
    &[2, -5, -2, -2, -3, 2, 0, 5, 3, 2, 0, -1, -3, 1],
    &[-3, -5, 2, -5, 3, -5, 0, 0, -1, 5],
    &[0, 0, -2, -3, 0, -5, 2, -3, 0, 0, -3, 3, 0, 5, 3, 3, 0, 0],
    &[-2, 5, 2, 2, 3, -2, 0, -5, -3, -2, 0, 1, 3, -1],
];

/// Each strand carries its depth just before each crossing; the lesser depth lies on top.
pub fn soundings(plate: &mut Plate, rope: &mut Drawing) {
    rope.warp(&|point| point * 0.8);
    plate.wash(-1.0, 1.0, 0xe6ecdfff);
    for (reach, tint) in [(0.42, 0xd5e4dcff), (0.26, 0xbfd8d6ff), (0.1, 0xe2c98fff)] {
        for side in [-1.0, 1.0] {
            let shore = |t: f32| reach + 0.03 * (9.0 * t + side + 4.0 * reach).sin() + 0.015 * (23.0 * t + side).sin();
            let coast = trace(48, &|t| vec2(side * (1.0 - shore(t)), 2.0 * t - 1.0));
            for ends in coast.windows(2) {
                plate.fill(&[ends[0], ends[1], vec2(side, ends[1].y), vec2(side, ends[0].y)], tint);
            }
            plate.line(&coast, 0.008, if reach < 0.2 { INK } else { 0x3d6a7266 });
        }
    }
    for line in [-0.5, 0.0, 0.5] {
        plate.line(&[vec2(line, -1.0), vec2(line, 1.0)], 0.004, FAINT_INK);
        plate.line(&[vec2(-1.0, line), vec2(1.0, line)], 0.004, FAINT_INK);
    }
    compass(plate, open_spot(rope));
    plate.line(&rope.points, 0.03, RED);
    plate.shape(&figure(rope.point(rope.end()), Vec2::X * 0.045, &[1, 0, 0, 1, -1, 0, 0, -1]), RED, INK);
    for (number, (pass, &place)) in rope.code.passes().iter().zip(&rope.places).enumerate() {
        let crossing = number.min(pass.partner.into());
        let depth = (crossing * 4 + 1) % 6 + if pass.over { 0 } else { 1 + crossing % 2 };
        let at = rope.point(place - 0.155 / rope.spacing());
        plate.fill(&figure(at, (rope.point(place) - at) / 10.0, &[3, -4, 8, 0, 3, 4]), INK);
        plate.roundel(at, 0.066, PAPER, INK);
        plate.line(&smooth(&figure(at, Vec2::X * 0.0086, NUMERALS[depth])), 0.016, INK);
    }
}
