//! Resolving long trains from their parts, and proving every level.

use crate::{report, short, time};
use gordian::board::Hex;
use gordian::gears::geometry::{Contact, contact, distance_squared};
use gordian::gears::{Deck, Drive, Driver, Gear, Machine, Part, Room, Search, Seat, Spin};
use gordian::voyage::{Kind, Voyage};

/// Stages on alternate decks, each an 8, an idler and a 20 on the next stage's shaft: 2.5 to 1, over and over.
fn reduction(gears: u16) -> (Vec<Hex>, Vec<Part>) {
    let pegs = (0..=i32::from(gears / 3 * 2 + 2)).map(|peg| Hex::new(peg / 2, peg)).collect();
    let gear = |index: u16| {
        let (stage, place) = (index / 3, index % 3);
        let seat = Seat { peg: 2 * stage + place, deck: Deck::BOTH[usize::from(stage % 2)] };
        Part::Gear(Gear { seat, teeth: [8, 8, 20][usize::from(place)] })
    };
    (pegs, (0..gears).map(gear).chain((1..=gears / 3).map(|stage| Part::Shaft(2 * stage))).collect())
}

/// The baseline: only the first step of the plain method, comparing every pair of gears.
fn count_meshes(pegs: &[Hex], gears: &[Gear]) -> usize {
    let cell = |gear: &Gear| pegs[usize::from(gear.seat.peg)];
    let meshes = |one: &Gear, other: &Gear| {
        one.seat.deck == other.seat.deck
            && contact(one.teeth, other.teeth, distance_squared(cell(one), cell(other))) == Contact::Mesh
    };
    gears.iter().enumerate().map(|(at, one)| gears[..at].iter().filter(|other| meshes(one, other)).count()).sum()
}

pub fn run() {
    let drive = Drive { spin: Spin::Clockwise, speed: 7, torque: 3 };
    let drivers = [Driver { seat: Seat { peg: 0, deck: Deck::Lower }, drive }];
    for gears in [10, 100, 1000] {
        let (pegs, parts) = reduction(gears);
        let machine = Machine::new(&pegs, &parts, &drivers);
        assert!(machine.gears.iter().all(|gear| machine.motion(gear.seat).is_some()), "the whole train must run");
        let cost = time(|| Machine::new(&pegs, &parts, &drivers));
        let (each, pairs) = (short(cost / gears.into()), short(time(|| count_meshes(&pegs, &machine.gears))));
        let target = if gears == 100 { "; target 100µs" } else { "" };
        let beside = format!("{each} a gear; comparing all pairs takes {pairs}{target}");
        report(&format!("mesh and resolve a train of {gears} gears"), short(cost), beside);
    }
    let voyage = Voyage::built_in();
    let proofs = voyage.of_kind(Kind::Gears).filter_map(|level| {
        let room = level.puzzle::<Room>()?;
        let mut search = Search::new(&room, &[]);
        search.advance(&room, u32::MAX);
        Some((time(|| Search::solve(&room)), search.visited, &level.id))
    });
    let mut proofs: Vec<_> = proofs.collect();
    proofs.sort();
    for (which, at) in [("median", proofs.len() / 2), ("hardest", proofs.len() - 1)] {
        let (cost, visited, id) = proofs[at];
        report(
            &format!("prove gold or find a hint: the {which} level"),
            short(cost),
            format!("{id}, {visited} arrangements"),
        );
    }
}
