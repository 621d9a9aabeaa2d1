//! What the temple says, in the caption and to a screen reader.

use super::hand::Held;
use super::stage::Stock;
use gordian::gears::geometry::Contact;
use gordian::gears::{Deck, Door, Gear, JamCause, Machine, Motion, Move, Obstacle, Part, Refusal, Room, Spin, Status};

fn direction(spin: Spin) -> &'static str {
    if spin == Spin::Clockwise { "clockwise" } else { "anticlockwise" }
}

fn motion(Motion { spin, speed, torque }: Motion) -> String {
    format!("{}, speed {speed}, torque {torque}", direction(spin))
}

/// A kind of part.
pub fn stock(stock: Stock) -> String {
    match stock {
        Stock::Gear(teeth, Deck::Lower) => format!("gear of {teeth}"),
        Stock::Gear(teeth, Deck::Upper) => format!("upper gear of {teeth}"),
        Stock::Shaft => "shaft".into(),
        Stock::Belt { crossed } => if crossed { "crossed belt" } else { "open belt" }.into(),
    }
}

/// A part on the board, and what it does.
pub fn part(room: &Room, machine: &Machine, part: Part) -> String {
    let name = format!("{} {}", if room.fixed.contains(&part) { "Fixed" } else { "Your" }, stock(Stock::of(part)));
    let Part::Gear(gear) = part else { return name + "." };
    match machine.status(gear.seat) {
        Status::Turning(turning) => format!("{name}: {}.", motion(turning)),
        Status::Idle => name + ": nothing drives it.",
        Status::Jammed => name + ": jammed.",
    }
}

/// What can be done with what is in hand.
pub fn held(held: Held) -> &'static str {
    match held {
        Held::Stock(Stock::Gear(..)) => "Choose a ringed peg. At a double ring, it meshes.",
        Held::Stock(Stock::Shaft) => "Choose a peg, and its two gears turn as one. A shaft costs 8.",
        Held::Stock(Stock::Belt { .. }) => {
            "Choose a dotted line, or two gears. A belt costs 8, and reaches the cells shown on it."
        }
        Held::Hooked(..) => "Choose the belt's other gear.",
        Held::Placed(Part::Belt(_)) => "Tap it again to twist it.",
        Held::Placed(_) => "Tap a peg to move it, or tap it again to lift it.",
    }
}

/// A hinted move.
pub fn hint(step: Move) -> String {
    let (verb, part, place) = match step {
        Move::Place(part) => ("put", part, "where the line leads"),
        Move::Shift(part, _) => ("move", part, "along the line"),
        Move::Lift(part) => ("return", part, "to the tray"),
    };
    format!("Hint: {verb} the {} {place}.", stock(Stock::of(part)))
}

/// Why a part cannot go there.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Clash(gear) => return format!("Too close: it clashes with the gear of {}.", gear.teeth),
        Refusal::Fixed(_) => "A fixed part is there.",
        Refusal::NoneLeft => "None is left in the tray. Move one that you have placed.",
        Refusal::Covers(Obstacle::Wall(_)) => "Too big: it would hit the wall.",
        Refusal::Covers(Obstacle::Part(_)) => "The gear would cut through the shaft.",
        Refusal::BeltNeedsGears => "A belt joins two gears on one deck.",
        Refusal::BeltTooClose => "These gears mesh already.",
        Refusal::BeltTooShort => "Too far: no belt in the tray reaches.",
        Refusal::BeltBlocked(Obstacle::Wall(_)) => "A wall is in the belt's way.",
        Refusal::BeltBlocked(Obstacle::Part(_)) => "A gear would be in the belt's way.",
        Refusal::AlreadyThere => "It is there now.",
        Refusal::NoSuchSeat | Refusal::NotThere => "That cannot be done here.",
    }
    .into()
}

/// The gears that this one meshes with.
pub fn partners<'a>(room: &'a Room, machine: &'a Machine, gear: Gear) -> impl Iterator<Item = Gear> + 'a {
    machine.gears.iter().copied().filter(move |&other| room.contact(gear, other) == Contact::Mesh)
}

/// What a legal move would do, given the machine after it.
pub fn preview(room: &Room, after: &Machine, step: Move) -> String {
    let gear = match step.puts() {
        Some(Part::Gear(gear)) => gear,
        Some(other) => return jam(after).map_or(format!("The {} fits here.", stock(Stock::of(other))), Into::into),
        None => return "Back to the tray.".into(),
    };
    let meshes = match partners(room, after, gear).count() {
        0 => "Meshes with nothing".into(),
        1 => "Meshes with one gear".into(),
        count => format!("Meshes with {count} gears"),
    };
    match after.status(gear.seat) {
        Status::Turning(turning) => format!("{meshes}: {}.", motion(turning)),
        Status::Jammed => meshes + ", and jams.",
        Status::Idle => meshes + ".",
    }
}

/// What is wrong with a jammed train.
pub fn jam(machine: &Machine) -> Option<&'static str> {
    Some(match machine.trains.jams.first()?.cause {
        JamCause::Direction => "Jammed: the marked loop asks a gear to turn both ways. Drag one out of it.",
        JamCause::Ratio => "Jammed: the marked loop asks two speeds of one gear.",
        JamCause::Drivers => "Jammed: the two drivers disagree along the marked line.",
    })
}

/// Why a door whose gear turns stays shut.
pub fn complaint(door: Door, machine: &Machine) -> Option<String> {
    let got = machine.motion(door.seat)?;
    match door.met_by(got) {
        [false, ..] => door.spin.map(|spin| format!("Wrong way: the door's gear must turn {}.", direction(spin))),
        [_, false, _] => Some(format!("Too slow: the door needs speed {}, and gets {}.", door.speed, got.speed)),
        [.., false] => Some(format!("Too weak: the door needs torque {}, and gets {}.", door.torque, got.torque)),
        _ => None,
    }
}
