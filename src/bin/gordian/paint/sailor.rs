//! The sailor, a ghost whose body returns piece by piece, and the roses that bring it back.

use super::{Canvas, Color, faded, mix, theme};
use glam::{Affine2, Vec2, vec2};

/// The height of the pictures in `assets/art/sailor.txt`.
const HEIGHT: f32 = 206.0;
const GHOST_LIGHT: Color = Color::from_hex(0xeafcf8);
const GHOST_DARK: Color = Color::from_hex(0x8cc9cf);
const GHOST_LINE: Color = Color::from_hex(0x3f8494);

/// The pieces of the body, in the order in which they return.
#[derive(Clone, Copy)]
enum Piece {
    Heart,
    Scarf,
    Cap,
    NearHand,
    FarHand,
    NearArm,
    FarArm,
    Chest,
    Hair,
    FarLeg,
    NearLeg,
    Face,
}

const PIECES: f32 = Piece::Face as u8 as f32 + 1.0;

/// Where and how the sailor stands.
#[derive(Clone, Copy)]
pub struct Pose {
    /// The point on the ground between the feet.
    pub feet: Vec2,
    pub height: f32,
    /// The way they look, on screen. Upwards shows their back.
    pub facing: Vec2,
    /// The phase of the walk, in radians.
    pub stride: f32,
    /// From 0, standing, to 1, walking.
    pub pace: f32,
    /// From 0, all ghost, to 1, whole.
    pub restored: f32,
}

impl Pose {
    /// Standing still, and looking to the right.
    pub fn standing(feet: Vec2, height: f32, restored: f32) -> Self {
        Self { feet, height, facing: Vec2::ONE, stride: 0.0, pace: 0.0, restored }
    }
}

/// Draws the sailor.
pub fn draw(canvas: &mut Canvas, pose: &Pose) {
    use Piece::*;
    // The first rose brings the whole heart, however many roses there are.
    let returned = if pose.restored > 0.0 { 1.0 + pose.restored * (PIECES - 1.0) } else { 0.0 };
    let flesh = |piece: Piece| (returned - f32::from(piece as u8)).clamp(0.0, 1.0);
    let (swing, back, legs) = (pose.stride.sin() * pose.pace, pose.facing.y < 0.0, flesh(FarLeg));
    let part = |canvas: &mut Canvas, name: &str, flesh: f32, joint: Vec2, angle: f32| {
        canvas.transformed(Affine2::from_angle_translation(angle, joint), |canvas| {
            let recolour = |colour| mix(ghostly(colour), colour, flesh);
            canvas.stamp((name, flesh.to_bits()), &|canvas| canvas.engraving_in(name, &recolour));
        });
    };
    let still = |canvas: &mut Canvas, name: &str, piece: Piece| part(canvas, name, flesh(piece), Vec2::ZERO, 0.0);
    let arm = |canvas: &mut Canvas, side: f32, arm: Piece, hand: Piece| {
        let (shoulder, angle) = (vec2(side * 23.0, -126.0), side * (0.55 * swing - 0.16));
        part(canvas, "hand", flesh(hand), shoulder, angle);
        part(canvas, "arm", flesh(arm), shoulder, angle);
    };
    let scale = vec2(if pose.facing.x < 0.0 { -1.0 } else { 1.0 }, 1.0) * pose.height / HEIGHT;
    canvas.transformed(Affine2::from_translation(pose.feet) * Affine2::from_scale(scale), |canvas| {
        let flat = Affine2::from_scale(vec2(1.0, 0.35));
        canvas
            .transformed(flat, |canvas| canvas.glow(Vec2::ZERO, 44.0, faded(theme::INK, 0.5), faded(theme::INK, 0.0)));
        canvas.glow(vec2(0.0, -110.0), 125.0, faded(GHOST_DARK, 0.5 * (1.0 - pose.restored)), faded(GHOST_DARK, 0.0));
        canvas.placed(vec2(0.0, -5.0 * pose.stride.cos().abs() * pose.pace), 1.0, |canvas| {
            arm(canvas, 1.0, FarArm, FarHand);
            canvas.faded(1.0 - legs, |canvas| {
                let hip = vec2(0.0, -80.0);
                let sway = Affine2::from_angle_translation(0.14 * swing + 0.2 * pose.pace, hip);
                canvas.transformed(sway, |canvas| part(canvas, "tail", 0.0, -hip, 0.0));
            });
            canvas.faded(legs, |canvas| {
                part(canvas, "leg", legs, vec2(12.0, -80.0), -0.5 * swing - 0.04);
                part(canvas, "leg", flesh(NearLeg), vec2(-12.0, -80.0), 0.5 * swing + 0.04);
            });
            still(canvas, "chest", Chest);
            still(canvas, "scarf", Scarf);
            if back {
                still(canvas, "head", Face);
                still(canvas, "nape", Hair);
                part(canvas, "queue", flesh(Hair), vec2(20.0, 8.0), 0.0);
            } else {
                // The heart shows only for as long as the chest is a ghost's.
                canvas.faded(flesh(Heart) - flesh(Chest), |canvas| still(canvas, "heart", Heart));
                still(canvas, "queue", Hair);
                still(canvas, "nape", Hair);
                still(canvas, "head", Face);
                still(canvas, "fringe", Hair);
            }
            still(canvas, "cap", Cap);
            arm(canvas, -1.0, NearArm, NearHand);
        });
    });
}

/// A colour as a ghost wears it.
fn ghostly(colour: Color) -> Color {
    if colour == theme::INK { GHOST_LINE } else { mix(GHOST_DARK, GHOST_LIGHT, (colour.r + colour.g) * 0.56) }
}

/// Draws a rose in bloom.
pub fn rose(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    canvas.engraving("rose", centre, radius / 21.0);
}

/// Draws a rose if it is won, or else its bare outline.
pub fn rose_slot(canvas: &mut Canvas, won: bool, centre: Vec2, radius: f32) {
    let bare = |colour: Color| if colour == theme::INK { theme::INK_SOFT } else { theme::PAPER_LIGHT };
    if won {
        return rose(canvas, centre, radius);
    }
    canvas.placed(centre, radius / 21.0, |canvas| {
        canvas.stamp("bare rose", &|canvas| canvas.engraving_in("rose", &bare))
    });
}
