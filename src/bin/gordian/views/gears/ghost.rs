//! What is shown before a move is made: where the part in hand can go, and what it would do there.

use super::brass::{BRASS, Metal, SILVER, interlocked, pitch_radius};
use super::clockwork::Clockwork;
use super::hand::{Bench, Hand, Held};
use super::scene::{self, ALARM, GLOW, sign};

use super::{panels, words};
use crate::paint::{Canvas, faded, theme};
use glam::Vec2;
use gordian::board::centre;
use gordian::gears::{Deck, Gear, Machine, Move, Obstacle, Part, Refusal, Status};

const REFUSED: Metal = Metal(theme::RED, ALARM);

/// Rings every place where the part in hand fits.
pub fn targets(canvas: &mut Canvas, bench: Bench, hand: &Hand, machine: &Machine) {
    let radius = (0.3 * bench.stage.scale).max(13.0);
    for target in hand.targets.iter().filter(|target| target.refusal.is_none()) {
        match target.step.puts() {
            None => continue,
            Some(Part::Belt(belt)) => {
                let [from, to] = belt.pegs.map(|peg| bench.stage.peg(peg));
                canvas.dashes(from, to, 2.0, 4.0, GLOW);
            }
            Some(Part::Gear(gear)) => {
                let moved = |other| hand.held == Some(Held::Placed(Part::Gear(other)));
                if words::partners(bench.room, machine, gear).any(|other| !moved(other)) {
                    canvas.ring(target.at, radius + 4.5, 2.0, GLOW);
                }
            }
            Some(Part::Shaft(_)) => {}
        }
        canvas.ring(target.at, radius, 4.0, faded(theme::INK, 0.6));
        canvas.ring(target.at, radius, 2.0, GLOW);
    }
    if let Some(Held::Placed(part)) = hand.held {
        focus(canvas, bench.stage.grip(bench.parts, part), radius + 3.0);
    }
    if let (Some(Held::Stock(stock)), Some(at), true) = (hand.held, hand.point, hand.is_dragging())
        && (!bench.stage.holds(at) || hand.aim(bench).is_none())
    {
        canvas.placed(at, 64.0, |canvas| panels::sample(canvas, stock));
    }
}

/// A ring in two tones, which shows on any ground.
pub fn focus(canvas: &mut Canvas, at: Vec2, radius: f32) {
    canvas.ring(at, radius, 6.0, theme::INK);
    canvas.ring(at, radius, 3.0, theme::WHITE);
}

/// The part that a move would put down, with a tick at each mesh, or a cross on what is in its way.
pub fn preview(canvas: &mut Canvas, bench: Bench, clockwork: &Clockwork, step: Move) {
    let (room, stage) = (bench.room, bench.stage);
    let outcome = room.after(bench.loose, step).map(|loose| room.machine(&loose));
    let Some(part) = step.puts() else { return focus(canvas, bench.path(step)[1], 24.0) };
    if matches!(outcome, Err(Refusal::AlreadyThere)) {
        return;
    }
    canvas.faded(0.8, |canvas| match part {
        Part::Gear(gear) => canvas.placed(stage.peg(gear.seat.peg), stage.scale, |canvas| {
            let metal = if gear.seat.deck == Deck::Upper { SILVER } else { BRASS };
            let machine = &clockwork.machine;
            let partners = words::partners(room, machine, gear)
                .filter(|&other| step != Move::Shift(Part::Gear(other), gear.seat.peg));
            let turns = partners
                .filter_map(|other| {
                    let towards = stage.peg(gear.seat.peg) - stage.peg(other.seat.peg);
                    Some(interlocked(gear.teeth, towards, other.teeth, clockwork.turns(machine.index(other.seat)?)))
                })
                .last();
            canvas.gear(
                Vec2::ZERO,
                gear.teeth,
                turns.unwrap_or(0.0),
                if outcome.is_ok() { metal } else { REFUSED },
                0.2,
            );
        }),
        Part::Shaft(_) => scene::fitting(canvas, bench, part),
        Part::Belt(belt) => {
            canvas.placed(stage.origin, stage.scale, |canvas| canvas.belt(scene::drums(bench, belt), belt.crossed, 0.0))
        }
    });
    let here = bench.path(step)[1];
    // The point on a gear's pitch circle that faces the ghost.
    let rim = |other: Gear| {
        let hub = stage.peg(other.seat.peg);
        hub + (here - hub).clamp_length_max(pitch_radius(other.teeth) * stage.scale)
    };
    match (outcome, part) {
        (Ok(after), Part::Gear(gear)) => {
            let runs = after.status(gear.seat) != Status::Jammed;
            words::partners(room, &after, gear).for_each(|other| sign(canvas, rim(other), runs));
        }
        (Ok(_), _) => {}
        (Err(refusal), _) => {
            let at = match refusal {
                Refusal::Clash(other) => rim(other),
                Refusal::Covers(obstacle) | Refusal::BeltBlocked(obstacle) => match obstacle {
                    Obstacle::Wall(cell) => stage.pixels(centre(cell)),
                    Obstacle::Part(other) => bench.path(Move::Place(other))[1],
                },
                _ => here,
            };
            sign(canvas, at, false);
        }
    }
}

/// A hinted move: its ghost, and the line along which to drag.
pub fn hint(canvas: &mut Canvas, bench: Bench, clockwork: &Clockwork, step: Move) {
    let [from, to] = bench.path(step);
    preview(canvas, bench, clockwork, step);
    let gap = (to - from).normalize_or_zero() * 22.0;
    for (width, colour) in [(6.0, theme::INK), (3.0, theme::WHITE)] {
        canvas.dashes(from + gap, to - gap, width, 7.0, colour);
    }
    [from, to].into_iter().for_each(|end| focus(canvas, end, 22.0));
}
