//! Painters of clockwork, for any screen. Lengths are in cells: draw inside [`Canvas::placed`].

use crate::paint::rope::{Look, Strand};
use crate::paint::{Canvas, Color, faded, mix, theme};
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const EDGE: f32 = 0.028;
const ROPE_RADIUS: f32 = 0.075;

/// The dark and the bright of a polished metal.
#[derive(Clone, Copy)]
pub struct Metal(pub Color, pub Color);

pub const BRASS: Metal = Metal(Color::from_hex(0xb07f26), Color::from_hex(0xfbe39a));
pub const BRONZE: Metal = Metal(Color::from_hex(0x7d4423), Color::from_hex(0xd08f58));
pub const SILVER: Metal = Metal(Color::from_hex(0x9cadb6), Color::from_hex(0xffffff));
pub const STEEL: Metal = Metal(Color::from_hex(0x52708a), Color::from_hex(0xa9c3d6));

impl Metal {
    /// Turned metal shines along one diameter, whichever way the gear stands.
    fn at(self, spoke: Vec2) -> Color {
        let facing = spoke.normalize_or_zero().dot(vec2(0.6, 0.8));
        mix(self.0, self.1, 0.18 + 0.72 * facing * facing - 0.1 * facing)
    }
}

/// The radius at which a gear meets its neighbours.
pub fn pitch_radius(teeth: u8) -> f32 {
    f32::from(teeth) / 16.0
}

/// The angle at which a gear of `teeth`, lying `towards` from a neighbour, falls into that neighbour's gaps.
pub fn interlocked(teeth: u8, towards: Vec2, neighbour_teeth: u8, neighbour_turns: f32) -> f32 {
    let bearing = towards.y.atan2(towards.x) / TAU + 0.25;
    bearing + 0.5 + (f32::from(neighbour_teeth) * (bearing - neighbour_turns) - 0.5) / f32::from(teeth)
}

/// The radius of the drum that carries a gear's belt.
pub fn drum_radius(teeth: u8) -> f32 {
    pitch_radius(teeth) / 2.0
}

/// The outline of the teeth, with one of them `turns` clockwise of 12 o'clock.
fn profile(teeth: u8, turns: f32) -> Vec<Vec2> {
    // Each flank, from root to tip: height above the pitch circle, and half the tooth's width.
    const FLANK: [(f32, f32); 4] = [(-0.135, 0.112), (-0.01, 0.094), (0.055, 0.074), (0.105, 0.046)];
    let (radius, pitch) = (pitch_radius(teeth), Vec2::from_angle(TAU / f32::from(teeth)));
    let side = FLANK.map(|(height, half)| Vec2::from_angle(half / radius.max(radius + height)) * (radius + height));
    let (mut points, mut spoke) = (Vec::new(), Vec2::from_angle(turns * TAU - FRAC_PI_2));
    for _ in 0..teeth {
        points.extend(side.iter().map(|point| spoke.rotate(vec2(point.x, -point.y))));
        points.extend(side.iter().rev().map(|&point| spoke.rotate(point)));
        spoke = pitch.rotate(spoke);
    }
    points
}

/// The inner radius of a gear's rim. The smallest gear is solid.
fn bore(teeth: u8) -> f32 {
    if teeth > 8 { pitch_radius(teeth) * 0.95 - 0.23 } else { 0.0 }
}

impl Canvas {
    /// A gear whose shape follows from its teeth, with a tooth `turns` clockwise of 12 o'clock.
    /// Its shadow falls `height` away.
    pub fn gear(&mut self, centre: Vec2, teeth: u8, turns: f32, metal: Metal, height: f32) {
        let (outline, bore) = (profile(teeth, turns), bore(teeth));
        let count = if teeth > 8 { (teeth / 4).max(4) } else { 0 };
        let spokes: Vec<_> =
            (0..count).map(|k| Vec2::from_angle((turns + f32::from(k) / f32::from(count)) * TAU)).collect();
        let spoke_shape = |spoke: Vec2, grown: f32| {
            let (root, tip) = (0.075 + 0.015 * bore + grown, 0.045 + grown);
            [vec2(0.1, -root), vec2(bore + 0.02, -tip), vec2(bore + 0.02, tip), vec2(0.1, root)]
                .map(|point| spoke.rotate(point))
        };
        self.placed(centre + vec2(0.5, 0.9) * height, 1.0, |canvas| {
            let shadow = faded(theme::INK, 0.42);
            canvas.rim(&outline, bore, &|_| shadow);
            spokes.iter().for_each(|&spoke| canvas.polygon(&spoke_shape(spoke, 0.0), shadow));
        });
        self.placed(centre, 1.0, |canvas| {
            let edge = if canvas.contrast { 1.6 * EDGE } else { EDGE };
            for &spoke in &spokes {
                canvas.polygon(&spoke_shape(spoke, edge), theme::INK);
                canvas.polygon(&spoke_shape(spoke, 0.0), metal.at(spoke));
                canvas.line(spoke * 0.2, spoke * bore, 0.018, faded(metal.1, 0.7));
            }
            canvas.rim(&outline, bore, &|point| metal.at(point));
            canvas.outline(&outline, edge, theme::INK);
            if bore > 0.0 {
                canvas.ring(Vec2::ZERO, bore, edge, theme::INK);
                canvas.ring(Vec2::ZERO, bore + 0.035, 0.018, faded(metal.1, 0.8));
                canvas.boss(Vec2::ZERO, 0.24 + 0.06 * bore, metal);
            }
            canvas.ring(Vec2::ZERO, pitch_radius(teeth) - 0.18, 0.012, faded(theme::INK, 0.35));
        });
    }

    /// Fills between an outline and a circle inside it.
    fn rim(&mut self, outline: &[Vec2], bore: f32, colour: &dyn Fn(Vec2) -> Color) {
        let pairs = outline.iter().chain(&outline[..1]);
        let corners: Vec<_> =
            pairs.flat_map(|&point| [point, point.normalize() * bore].map(|end| (end, colour(point)))).collect();
        self.strip(&corners);
    }

    /// A round boss of metal: a hub, a peg's head or a drum.
    pub fn boss(&mut self, centre: Vec2, radius: f32, metal: Metal) {
        self.placed(centre, 1.0, |canvas| {
            canvas.disc(Vec2::ZERO, radius + EDGE, theme::INK);
            canvas.rim(&canvas.arc_points(Vec2::ZERO, radius, 0.0, TAU), 0.0, &|point| metal.at(point));
        });
    }

    /// A rope round two drums, each a centre and a radius, that has run `travel` clockwise round the first.
    pub fn belt(&mut self, drums: [(Vec2, f32); 2], crossed: bool, travel: f32) {
        let [(from, first), (to, second)] = drums.map(|(centre, radius)| (centre, radius + ROPE_RADIUS));
        // A crossed belt is an open one round a drum of negative radius.
        let (second, run) = (if crossed { -second } else { second }, to - from);
        let lean = ((first - second) / run.length()).clamp(-1.0, 1.0).acos();
        let (heading, straight) = (run.y.atan2(run.x), run.length() * lean.sin());
        let wrap = if crossed { lean - PI } else { lean };
        let lengths = [2.0 * (PI - lean) * first, straight, 2.0 * wrap * second, straight];
        let total: f32 = lengths.iter().sum();
        let point = |mut along: f32| {
            let mut piece = 0;
            while piece < 3 && along > lengths[piece] {
                along -= lengths[piece];
                piece += 1;
            }
            let on = |centre: Vec2, radius: f32, angle: f32| centre + Vec2::from_angle(heading + angle) * radius;
            match piece {
                0 => on(from, first, lean + along / first),
                1 => on(from, first, -lean).lerp(on(to, second, -lean), along / straight),
                2 => on(to, second, along / second - lean),
                _ => on(to, second, lean).lerp(on(from, first, lean), along / straight),
            }
        };
        let count = (total / ROPE_RADIUS).ceil();
        let points = (0..=count as usize).map(|k| point((travel + total * k as f32 / count).rem_euclid(total)));
        let mut strand = Strand { points: points.collect(), passes: Vec::new() };
        if crossed {
            let out = straight * first / (first - second);
            let pass = |along: f32, over| ((along - travel).rem_euclid(total) / total * count, over);
            let (over, under) = (pass(lengths[0] + out, true), pass(total - out, false));
            strand.passes = if over.0 < under.0 { vec![over, under] } else { vec![under, over] };
        }
        self.rope(&strand, Look::hemp(ROPE_RADIUS));
    }

    /// An arrow along a circle, `sweep` radians long about the angle `middle`; a positive sweep is clockwise.
    pub fn curved_arrow(&mut self, centre: Vec2, radius: f32, middle: f32, sweep: f32, width: f32, colour: Color) {
        self.stroke(&self.arc_points(centre, radius, middle - sweep / 2.0, sweep), width, colour);
        let out = Vec2::from_angle(middle + sweep / 2.0);
        let (end, ahead) = (centre + out * radius, out.perp() * sweep.signum());
        let head = [ahead * 2.2 - out * 0.3, out * 1.7 - ahead * 0.5, -out * 1.7 - ahead * 0.5];
        self.polygon(&head.map(|corner| end + corner * width), colour);
    }
}
