//! Scenes on paper: a signature, a tune, and a drawing torn in four.

use super::super::course::Course;
use super::super::plate::{Plate, arc, figure, scatter, trace};
use super::{FAINT_INK, INK, PAPER, RED, open_spot};
use glam::{Vec2, vec2};
use gordian::knot::drawing::{Drawing, curve::smooth, curve::space_evenly};

/// A line of writing too small to read.
fn scrawl(plate: &mut Plate, mut at: Vec2, right: f32) {
    loop {
        let letters = 2 + (at.x * 37.0 + at.y * 91.0).abs() as u32 % 4;
        let length = 0.042 * letters as f32;
        if at.x + length > right {
            return;
        }
        let stroke = |t: f32| {
            let phase = std::f32::consts::TAU * t * letters as f32;
            let rise = (0.5 - 0.5 * phase.cos()) * (0.026 + 0.04 * (0.41 * phase + 50.0 * at.x).sin().max(0.0).powi(3));
            at + vec2(length * t + 0.009 * phase.sin() + 0.4 * rise, -rise)
        };
        plate.line(&trace(6 * letters, &stroke), 0.007, 0x5b4630d0);
        at.x += length + 0.05;
    }
}

/// One unbroken stroke, heavy where the rope goes over and a hairline where it goes under.
pub fn signature(plate: &mut Plate, rope: &mut Drawing) {
    rope.warp(&|point| vec2(0.76 * point.x - 0.12 * point.y, 0.64 * point.y + 0.25));
    plate.wash(-1.0, 1.0, PAPER);
    plate.wash(-0.36, 0.33, 0x8a6a3a10);
    for (line, right) in [(-0.82, 0.9), (-0.67, 0.9), (-0.52, 0.2)] {
        scrawl(plate, vec2(-0.86, line), right);
    }
    let corners = [vec2(0.76, 0.76), vec2(-0.76, 0.76), vec2(0.76, -0.3), vec2(-0.76, -0.25), open_spot(rope)];
    let seal = corners.into_iter().find(|&corner| rope.clearance(corner) > 0.22).unwrap_or(corners[4]);
    plate.fill(&trace(32, &|t| seal + Vec2::from_angle(6.3 * t) * (0.135 + 0.008 * (44.0 * t).sin())), RED);
    plate.roundel(seal, 0.085, 0xb4472fff, 0x6e2015ff);
    plate.star(seal, 0.07, 6, 0x6e2015ff);
    plate.stretch(rope, (0.0, rope.end()), &|place| 0.011 + 0.08 * rope.height(place).powi(2), INK);
    plate.disc(rope.point(rope.end()), 0.022, INK);
}

/// The code as a tune: one note a pass, high for over, with a slur between the passes of each crossing.
pub fn shanty(plate: &mut Plate, rope: &mut Drawing) {
    const MIDDLE: f32 = 0.32;
    const SPACE: f32 = 0.1;
    let passes = rope.code.passes().to_vec();
    let step = 1.42 / passes.len() as f32;
    let note = |number: usize| {
        let pitch = if passes[number].over { -1.5 } else { 1.5 };
        vec2(-0.55 + step * (number as f32 + 0.5), MIDDLE + SPACE * pitch)
    };
    plate.wash(-1.0, 1.0, PAPER);
    scrawl(plate, vec2(-0.4, -0.8), 0.5);
    plate.line(&[vec2(-0.3, -0.74), vec2(0.3, -0.74)], 0.008, RED);
    for line in [0.73, 0.87] {
        scrawl(plate, vec2(-0.8, line), 0.88);
    }
    for line in -2..=2 {
        let height = MIDDLE + SPACE * line as f32;
        plate.line(&[vec2(-0.92, height), vec2(0.92, height)], 0.009, 0x2b2118a0);
    }
    plate.line(&[vec2(0.92, MIDDLE - 2.0 * SPACE), vec2(0.92, MIDDLE + 2.0 * SPACE)], 0.024, INK);
    let clef =
        &[0, 14, -3, 9, 2, 4, 9, 10, 1, 20, -10, 11, -3, -4, 6, -19, 3, -31, -2, -19, 1, 5, 4, 27, 0, 32, -5, 28];
    plate.line(&smooth(&figure(vec2(-0.76, MIDDLE), Vec2::X * 0.01, clef)), 0.019, INK);
    for (number, pass) in passes.iter().enumerate() {
        let (head, partner) = (note(number), usize::from(pass.partner));
        let tip = vec2(head.x + 0.042, MIDDLE - 3.4 * SPACE);
        plate.line(&[vec2(tip.x, head.y - 0.01), tip], 0.012, INK);
        let tilted = |point: &Vec2| head + vec2(0.92, -0.39).rotate(*point);
        plate.fill(&arc(Vec2::ZERO, vec2(0.056, 0.04), 0.0, 1.0).iter().map(tilted).collect::<Vec<_>>(), INK);
        if number < partner {
            let half = step * (partner - number) as f32 / 2.0;
            let centre = tip + vec2(half, -0.025);
            for end in [0.5, 1.0] {
                plate.taper(&arc(centre, vec2(half, 0.06 + 0.85 * half), end, 0.75), 0.012, 0.028, RED);
            }
        }
    }
    // The bead follows the tune.
    let mut stops = vec![(-1.0, vec2(-0.6, MIDDLE))];
    stops.extend(rope.places.iter().enumerate().map(|(number, &place)| (place, note(number))));
    stops.push((rope.end(), vec2(0.92, MIDDLE)));
    super::follow(rope, &stops);
}

/// The drawing is torn in four and each piece is swapped with the one opposite.
pub fn torn(plate: &mut Plate, rope: &mut Drawing) {
    const HALF: f32 = 0.85;
    const GAP: f32 = 0.04;
    rope.warp(&|point| point * 0.74);
    // A tear keeps clear of crossings, and cuts the rope squarely.
    let tear = |axis: Vec2| {
        let cost = |&step: &i32| {
            let nearness = |point: Vec2, reach: f32| (reach - (point.dot(axis) - 0.02 * step as f32).abs()).max(0.0);
            let crossings: f32 = rope.places.iter().map(|&place| nearness(rope.point(place), 0.2).powi(2)).sum();
            let strands: f32 = rope.points.iter().map(|&point| nearness(point, 0.08)).sum();
            (30_000.0 * crossings + 1000.0 * strands) as u32
        };
        0.02 * (-15..=15).min_by_key(cost).unwrap_or(0) as f32
    };
    let rip = vec2(tear(Vec2::X), tear(Vec2::Y));
    let quarter = |point: Vec2| (point - rip).signum();
    let moved = |point: Vec2, quarter: Vec2| point - rip - quarter * (HALF + GAP);

    plate.wash(-1.0, 1.0, 0x5a3f28ff);
    for knot in scatter(22) {
        let grain = |t: f32| vec2(2.0 * t - 1.0, 0.97 * knot.y + 0.012 * (7.0 * t + 9.0 * knot.x).sin());
        plate.line(&trace(12, &grain), 0.008, FAINT_INK);
    }
    for piece in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        let corner = piece * HALF;
        let ragged = |along: f32| 0.014 * (along * 31.0).sin() + 0.011 * (along * 83.0).sin();
        let across = trace(24, &|t| vec2(corner.x, rip.y).lerp(rip, t))
            .into_iter()
            .map(|at| at + Vec2::Y * (ragged(at.x) - 0.02 * piece.y));
        let down = trace(24, &|t| rip.lerp(vec2(rip.x, corner.y), t))
            .into_iter()
            .map(|at| at + Vec2::X * (ragged(at.y) - 0.02 * piece.x));
        let outline: Vec<Vec2> = [corner].into_iter().chain(across).chain(down).map(|at| moved(at, piece)).collect();
        plate.shape(&outline, PAPER, 0x2b211890);
        for (inset, width) in [(0.045, 0.014), (0.072, 0.006)] {
            let corner = piece * (HALF - inset);
            plate.line(&[vec2(corner.x, rip.y), corner, vec2(rip.x, corner.y)].map(|at| moved(at, piece)), width, RED);
        }
    }
    for (from, to) in rope.runs(0.075) {
        let run = rope.beside(from, to, 0.0);
        let fine = space_evenly(&run, 0.012);
        for part in fine.chunk_by(|&a, &b| quarter(a) == quarter(b)).filter(|part| part.len() > 1) {
            let points: Vec<Vec2> = part.iter().map(|&point| moved(point, quarter(point))).collect();
            plate.line(&points, 0.075, INK);
            plate.line(&points, 0.048, 0xd2a45cff);
        }
    }
    rope.warp(&|point| moved(point, quarter(point)));
    plate.0.head(rope.point(rope.end()), rope.direction(rope.end() - 0.5), 0.036);
}
