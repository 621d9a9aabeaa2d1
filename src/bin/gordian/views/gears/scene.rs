//! The inside of the chamber: pegs, both decks of the machine, and the labels on it.

use super::brass::{BRASS, BRONZE, SILVER, STEEL, drum_radius, pitch_radius};
use super::clockwork::Clockwork;
use super::hand::Bench;
use super::panels::{GATE, NUMERALS, SPEED, TORQUE, spin_sign};
use super::stone;
use crate::paint::{Canvas, Color, Size, around, faded, icon, inset, theme};
use glam::{Vec2, vec2};
use gordian::board::centre;
use gordian::gears::{Belt, Deck, Gear, JamCause, Motion, Part, Seat, Spin, Status, gear_on};
use std::f32::consts::{FRAC_PI_2, TAU};

/// Colours that show on the dark floor.
pub const ALARM: Color = Color::from_hex(0xff7a5c);
pub const GLOW: Color = Color::from_hex(0xa8f0dc);

/// Draws the machine. While a part for one deck is in hand, the other deck steps back.
pub fn draw(canvas: &mut Canvas, bench: Bench, clockwork: &Clockwork, in_use: Option<Deck>, figures: bool) {
    let (room, stage) = (bench.room, bench.stage);
    let strength = |deck| if in_use.is_none_or(|used| used == deck) { 1.0 } else { 0.3 };
    chains(canvas, bench);
    canvas.clipped(stage.floor, |canvas| {
        canvas.placed(stage.origin, stage.scale, |canvas| {
            for deck in Deck::BOTH {
                canvas.faded(strength(deck), |canvas| draw_deck(canvas, bench, clockwork, deck));
            }
        })
    });
    canvas.placed(stage.origin, stage.scale, |canvas| {
        canvas.stamp((&room.pegs, &room.walls), &|canvas| {
            // Pegs show through whatever turns over them, so that none is ever lost.
            for &cell in &room.pegs {
                canvas.disc(centre(cell) + vec2(0.03, 0.06), 0.15, faded(theme::INK, 0.5));
                canvas.boss(centre(cell), 0.12, BRASS);
                canvas.disc(centre(cell), 0.04, theme::INK);
            }
            stone::walls(canvas, &room.walls);
        })
    });
    jams(canvas, bench, clockwork);
    for &part in bench.parts.iter().filter(|part| !matches!(part, Part::Gear(_))) {
        fitting(canvas, bench, part);
    }
    for seat in room.seats() {
        canvas.faded(strength(seat.deck) + 0.25, |canvas| label(canvas, bench, clockwork, seat, figures));
    }
}

/// A chain in the floor from each door's gear to its gate.
fn chains(canvas: &mut Canvas, bench: Bench) {
    let floor = bench.stage.floor;
    for (lane, (door, [gate, _])) in bench.room.doors.iter().zip(&bench.stage.doors).enumerate() {
        let (from, inner) = (bench.stage.peg(door.seat.peg), inset(floor, 6.0 + 8.0 * lane as f32));
        let foot = gate.center().clamp(inner.point(), inner.point() + inner.size());
        let bend = if gate.x > floor.right() { vec2(foot.x, from.y) } else { vec2(from.x, foot.y) };
        let way = [from, bend, foot, gate.center()];
        canvas.stroke(&way, 6.0, faded(theme::INK, 0.6));
        way.windows(2).for_each(|leg| canvas.dashes(leg[0], leg[1], 2.4, 4.0, Color::from_hex(0x5f9a98)));
    }
}

/// The centres and radii of a belt's drums, in cells.
pub fn drums(bench: Bench, belt: Belt) -> [(Vec2, f32); 2] {
    belt.seats().map(|seat| {
        (centre(bench.room.cell(seat.peg)), drum_radius(gear_on(bench.parts, seat).map_or(8, |gear| gear.teeth)))
    })
}

fn draw_deck(canvas: &mut Canvas, bench: Bench, clockwork: &Clockwork, deck: Deck) {
    let (machine, upper) = (&clockwork.machine, deck == Deck::Upper);
    for (index, &gear) in machine.gears.iter().enumerate().filter(|(_, gear)| gear.seat.deck == deck) {
        let fixed = bench.room.fixed.contains(&Part::Gear(gear));
        let metal = [[BRASS, BRONZE], [SILVER, STEEL]][usize::from(upper)][usize::from(fixed)];
        let falling = clockwork.falling(index).powi(2);
        let height = if upper { 0.2 } else { 0.07 } + 0.3 * falling;
        canvas.placed(centre(bench.room.cell(gear.seat.peg)), 1.0 + 0.14 * falling, |canvas| {
            canvas.gear(Vec2::ZERO, gear.teeth, clockwork.turns(index), metal, height);
        });
    }
    for part in bench.parts {
        if let Part::Belt(belt) = *part
            && belt.deck == deck
        {
            let drums = drums(bench, belt);
            drums.iter().for_each(|&(centre, radius)| canvas.boss(centre, radius, if upper { STEEL } else { BRONZE }));
            let turns = machine.index(belt.seats()[0]).map_or(0.0, |gear| clockwork.turns(gear));
            canvas.belt(drums, belt.crossed, turns * TAU * drums[0].1);
        }
    }
}

/// A shaft's collar and key, or a belt's clasp.
pub fn fitting(canvas: &mut Canvas, bench: Bench, part: Part) {
    let (grip, loose) = (bench.stage.grip(bench.parts, part), !bench.room.fixed.contains(&part));
    let metal = if loose { SILVER } else { STEEL };
    if let Part::Shaft(peg) = part {
        let hub = bench.stage.peg(peg);
        for (grown, colour) in [(1.5, theme::INK), (0.0, metal.1)] {
            let radius = (0.33 * bench.stage.scale).max(14.0) + grown;
            canvas.line(hub, grip, 6.0 + 2.0 * grown, colour);
            canvas.polygon(
                &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|k| hub + Vec2::from_angle(k * TAU / 6.0) * radius),
                colour,
            );
        }
    }
    if loose {
        canvas.placed(grip, 30.0, |canvas| canvas.boss(Vec2::ZERO, 0.2, metal));
    }
}

/// Marks each loop at fault, or the line between two drivers that disagree.
fn jams(canvas: &mut Canvas, bench: Bench, clockwork: &Clockwork) {
    let machine = &clockwork.machine;
    for jam in &machine.trains.jams {
        let mut way: Vec<_> = jam.gears.iter().map(|&gear| bench.stage.peg(machine.gears[gear].seat.peg)).collect();
        let middle = way.iter().sum::<Vec2>() / way.len() as f32;
        if jam.cause != JamCause::Drivers {
            way.push(way[0]);
        }
        for (width, colour) in [(8.0, theme::INK), (4.5, ALARM)] {
            way.windows(2).for_each(|leg| canvas.line(leg[0], leg[1], width, colour));
        }
        let at =
            if jam.cause == JamCause::Drivers { way[way.len() / 2].midpoint(way[way.len() / 2 - 1]) } else { middle };
        sign(canvas, at, false);
    }
}

/// A tick for what meshes, or a cross for what does not.
pub fn sign(canvas: &mut Canvas, at: Vec2, good: bool) {
    canvas.disc(at, 10.5, theme::INK);
    canvas.disc(at, 9.0, if good { GLOW } else { ALARM });
    canvas.icon(if good { icon::TICK } else { icon::CLOSE }, at, 13.0, theme::INK);
}

/// A seat's number of teeth, its driver's or door's emblem, and how it turns.
fn label(canvas: &mut Canvas, bench: Bench, clockwork: &Clockwork, seat: Seat, figures: bool) {
    let (room, stage, gear) = (bench.room, bench.stage, gear_on(bench.parts, seat));
    let driver = room.drivers.iter().find(|driver| driver.seat == seat);
    let door = room.doors.iter().position(|door| door.seat == seat);
    let emblem = driver.is_some() || door.is_some();
    if gear.is_none() && !emblem {
        return;
    }
    let (hub, at) = (stage.peg(seat.peg), stage.grip(bench.parts, Part::Gear(gear.unwrap_or(Gear { seat, teeth: 8 }))));
    let motion = clockwork.machine.motion(seat);
    if let (Some(gear), Some(motion)) = (gear, motion) {
        let radius = (pitch_radius(gear.teeth) * 0.95 - 0.42).max(0.38) * stage.scale;
        let stacked = Deck::BOTH.iter().all(|&deck| gear_on(bench.parts, Seat { deck, ..seat }).is_some());
        let sweep = (0.55 * stage.scale / radius).min(1.2) * if motion.spin == Spin::Clockwise { 1.0 } else { -1.0 };
        for (width, colour) in [(4.2, theme::INK), (2.2, theme::PAPER_LIGHT)] {
            canvas.curved_arrow(hub, radius, if stacked { 0.3 } else { FRAC_PI_2 }, sweep, width, colour);
        }
    }
    let zoom = (stage.scale / 52.0).clamp(0.82, 1.25);
    canvas.placed(at, zoom, |canvas| {
        let light = Size::Tiny.coloured(theme::PAPER_LIGHT).centred();
        let both = emblem && gear.is_some();
        let plate =
            around(Vec2::ZERO, if both { vec2(38.0, 21.0) } else { Vec2::splat(if emblem { 24.0 } else { 19.0 }) });
        let colour = driver.map_or(if emblem { theme::SEA } else { theme::INK }, |_| theme::RED);
        // Fixed gears wear square plates, and loose ones round.
        let corner = if gear.is_some_and(|gear| room.fixed.contains(&Part::Gear(gear))) { 3.0 } else { 12.0 };
        canvas.rounded(plate, corner, colour);
        canvas.border(plate, corner, 1.0, if emblem { theme::PAPER_LIGHT } else { theme::BRASS });
        let side = vec2(if both { 8.5 } else { 0.0 }, 0.0);
        canvas.text(&gear.map_or(String::new(), |gear| gear.teeth.to_string()), side, light);
        if let Some(driver) = driver {
            spin_sign(canvas, -side, 5.2, driver.drive.spin, theme::PAPER_LIGHT);
        } else if let Some(door) = door {
            canvas.icon(GATE, -side, 17.0, theme::PAPER_LIGHT);
            let numeral = if room.doors.len() > 1 { NUMERALS[stage.ranks[door] % 4] } else { "" };
            canvas.text(numeral, vec2(0.0, 1.0) - side, Size::Tiny.coloured(theme::SEA).centred());
        }
        // Two gears on one shaft share their figures.
        let shaft = bench.parts.contains(&Part::Shaft(seat.peg));
        // In a cramped chamber, gauges on every gear would hide the machine.
        let wanted = figures && !(shaft && at != hub) && (emblem || shaft || stage.scale >= 36.0);
        if let (Status::Turning(motion), true) = (clockwork.machine.status(seat), wanted) {
            gauge(canvas, vec2(0.0, if at == hub { -24.0 } else { 24.0 }), motion);
        }
    });
}

/// A gear's speed over its torque.
fn gauge(canvas: &mut Canvas, at: Vec2, motion: Motion) {
    let lines = [(SPEED, motion.speed.to_string(), -6.0), (TORQUE, motion.torque.to_string(), 6.0)];
    let width = lines.iter().map(|(_, text, _)| canvas.typeface().width(text, Size::Tiny)).fold(0.0, f32::max) + 17.0;
    let plate = around(at, vec2(width, 26.0));
    canvas.rounded(plate, 4.0, faded(theme::PAPER_LIGHT, 0.94));
    canvas.border(plate, 4.0, 1.0, theme::INK);
    for (icon, text, down) in lines {
        canvas.icon(icon, vec2(plate.x + 7.0, at.y + down), 8.5, theme::INK_SOFT);
        canvas.text(&text, vec2(plate.right() - 3.0, at.y + down), Size::Tiny.ink().right());
    }
}
