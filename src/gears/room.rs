//! A level of the temple, and what may be placed where in it.

use super::geometry::{Contact, WALL_REACH, blocks_belt, contact, covers, distance_squared};
use super::machine::{Driver, Machine};
use super::part::{Belt, Deck, Gear, Part, Peg, SIZES, Seat, gear_on};
use super::train::{Motion, Spin};
use crate::board::Hex;
use crate::puzzle::Named;

/// A door, and what it asks of the gear on its seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    /// Where its gear is, or is to go.
    pub seat: Seat,
    /// The direction it needs, if any.
    pub spin: Option<Spin>,
    /// The least speed, or 0.
    pub speed: u16,
    /// The least torque, or 0.
    pub torque: u16,
}

impl Door {
    /// Whether a motion has the direction, the speed and the torque that the door asks for.
    pub fn met_by(self, motion: Motion) -> [bool; 3] {
        [
            self.spin.is_none_or(|spin| spin == motion.spin),
            motion.speed.at_least(self.speed.into()),
            motion.torque.at_least(self.torque.into()),
        ]
    }

    /// Whether the machine opens it.
    pub fn is_open(self, machine: &Machine) -> bool {
        machine.motion(self.seat).is_some_and(|motion| self.met_by(motion) == [true; 3])
    }
}

/// Loose parts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tray {
    /// How many gears there are of each of [`SIZES`].
    pub gears: [u8; 6],
    /// How many shafts.
    pub shafts: u8,
    /// The greatest length of each belt, between centres, in cells; shortest first.
    pub belts: Vec<u8>,
}

/// What stands in a part's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The wall in this cell.
    Wall(Hex),
    /// Another part.
    Part(Part),
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The level has no such peg, or no upper deck.
    NoSuchSeat,
    /// The place is taken by this part, which cannot be changed.
    Fixed(Part),
    /// The very same part is there already.
    AlreadyThere,
    /// There is no such loose part to lift or move.
    NotThere,
    /// The tray has none left.
    NoneLeft,
    /// The gear overlaps this one without meshing.
    Clash(Gear),
    /// A gear would sweep over a wall or a shaft; this is the one already in place.
    Covers(Obstacle),
    /// A belt needs a gear at each end.
    BeltNeedsGears,
    /// A belt cannot join gears that mesh.
    BeltTooClose,
    /// No belt in the tray reaches.
    BeltTooShort,
    /// A belt would pass a wall or a gear; this is the one already in place.
    BeltBlocked(Obstacle),
}

impl Named for Refusal {
    fn name(&self) -> &'static str {
        match self {
            Self::NoSuchSeat => "no-such-seat",
            Self::Fixed(_) => "fixed",
            Self::AlreadyThere => "already-there",
            Self::NotThere => "not-there",
            Self::NoneLeft => "none-left",
            Self::Clash(_) => "clash",
            Self::Covers(Obstacle::Wall(_)) => "covers-wall",
            Self::Covers(Obstacle::Part(_)) => "covers-shaft",
            Self::BeltNeedsGears => "belt-needs-gears",
            Self::BeltTooClose => "belt-too-close",
            Self::BeltTooShort => "belt-too-short",
            Self::BeltBlocked(_) => "belt-blocked",
        }
    }
}

/// A level: everything that no move changes.
#[derive(Clone, Debug, Default)]
pub struct Room {
    /// Each peg's cell.
    pub pegs: Vec<Hex>,
    /// The cells of the walls, which rise through both decks.
    pub walls: Vec<Hex>,
    /// Whether there is an upper deck.
    pub two_decks: bool,
    /// The parts that cannot be lifted.
    pub fixed: Vec<Part>,
    /// At least one.
    pub drivers: Vec<Driver>,
    /// At least one; all must be open at once.
    pub doors: Vec<Door>,
    /// All the loose parts, with those that start on the board.
    pub tray: Tray,
    /// The loose parts that start on the board.
    pub placed: Vec<Part>,
}

impl Room {
    /// A peg's cell.
    pub fn cell(&self, peg: Peg) -> Hex {
        self.pegs[usize::from(peg)]
    }

    /// Every seat, peg by peg.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        let decks = 1 + usize::from(self.two_decks);
        (0..self.pegs.len() * decks).map(move |at| Seat { peg: (at / decks) as Peg, deck: Deck::BOTH[at % decks] })
    }

    /// Whether the level has this seat.
    pub fn has(&self, seat: Seat) -> bool {
        usize::from(seat.peg) < self.pegs.len() && (self.two_decks || seat.deck == Deck::Lower)
    }

    /// The fixed parts, followed by `loose`.
    pub fn with(&self, loose: &[Part]) -> Vec<Part> {
        [&self.fixed, loose].concat()
    }

    /// The fixed parts and `loose`, resolved.
    pub fn machine(&self, loose: &[Part]) -> Machine {
        Machine::new(&self.pegs, &self.with(loose), &self.drivers)
    }

    /// Whether the machine opens every door.
    pub fn is_open(&self, machine: &Machine) -> bool {
        self.doors.iter().all(|door| door.is_open(machine))
    }

    /// What is left in the tray once `loose` is placed. Each belt is the shortest that reaches.
    pub fn spare(&self, loose: &[Part]) -> Tray {
        let mut tray = self.tray.clone();
        loose.iter().for_each(|&part| self.take(&mut tray, part).unwrap_or(()));
        tray
    }

    /// Takes a part out of a tray.
    pub(super) fn take(&self, tray: &mut Tray, part: Part) -> Result<(), Refusal> {
        let count = match part {
            Part::Gear(gear) => {
                &mut tray.gears[SIZES.iter().position(|&size| size == gear.teeth).ok_or(Refusal::NoneLeft)?]
            }
            Part::Shaft(_) => &mut tray.shafts,
            Part::Belt(belt) => {
                let span = self.span(belt.pegs[0], belt.pegs[1]);
                let lacking = if tray.belts.is_empty() { Refusal::NoneLeft } else { Refusal::BeltTooShort };
                tray.belts.remove(tray.belts.iter().position(|&most| span <= i64::from(most).pow(2)).ok_or(lacking)?);
                return Ok(());
            }
        };
        *count = count.checked_sub(1).ok_or(Refusal::NoneLeft)?;
        Ok(())
    }

    /// The squared distance between two pegs.
    pub fn span(&self, one: Peg, other: Peg) -> i64 {
        distance_squared(self.cell(one), self.cell(other))
    }

    /// How two gears stand to each other.
    pub fn contact(&self, one: Gear, other: Gear) -> Contact {
        if one.seat.deck != other.seat.deck {
            return Contact::Apart;
        }
        contact(one.teeth, other.teeth, self.span(one.seat.peg, other.seat.peg))
    }

    /// Whether there is room for `part` among `parts`, whatever the tray holds.
    pub fn fits(&self, parts: &[Part], part: Part) -> Result<(), Refusal> {
        let seats = match part {
            Part::Gear(gear) => [gear.seat; 2],
            Part::Shaft(peg) => Deck::BOTH.map(|deck| Seat { peg, deck }),
            Part::Belt(belt) => belt.seats(),
        };
        if !seats.iter().all(|&seat| self.has(seat)) {
            return Err(Refusal::NoSuchSeat);
        }
        if let Some(&other) = parts.iter().find(|other| other.displaces(part)) {
            return Err(Refusal::Fixed(other));
        }
        let wall =
            |hits: &dyn Fn(Hex) -> bool| self.walls.iter().find(|&&wall| hits(wall)).copied().map(Obstacle::Wall);
        match part {
            Part::Gear(gear) => {
                let cell = self.cell(gear.seat.peg);
                wall(&|wall| covers(gear.teeth, distance_squared(cell, wall))).map(Refusal::Covers)
            }
            Part::Shaft(_) => None,
            Part::Belt(belt) => {
                let [Some(one), Some(other)] = seats.map(|seat| gear_on(parts, seat)) else {
                    return Err(Refusal::BeltNeedsGears);
                };
                if self.contact(one, other) != Contact::Apart {
                    return Err(Refusal::BeltTooClose);
                }
                wall(&|wall| self.in_way(parts, belt, wall, WALL_REACH)).map(Refusal::BeltBlocked)
            }
        }
        .or_else(|| parts.iter().find_map(|&other| self.conflict(parts, part, other)))
        .map_or(Ok(()), Err)
    }

    /// Why two parts cannot both be placed. It is the same either way round, so order never matters.
    fn conflict(&self, parts: &[Part], new: Part, old: Part) -> Option<Refusal> {
        match (new, old) {
            (Part::Gear(gear), Part::Gear(other)) => {
                (self.contact(gear, other) == Contact::Clash).then_some(Refusal::Clash(other))
            }
            (Part::Gear(gear), Part::Shaft(peg)) | (Part::Shaft(peg), Part::Gear(gear)) => {
                let covered = peg != gear.seat.peg && covers(gear.teeth, self.span(peg, gear.seat.peg));
                covered.then_some(Refusal::Covers(Obstacle::Part(old)))
            }
            (Part::Gear(gear), Part::Belt(belt)) | (Part::Belt(belt), Part::Gear(gear)) => {
                let cell = self.cell(gear.seat.peg);
                let blocked = gear.seat.deck == belt.deck && self.in_way(parts, belt, cell, gear.teeth + 2);
                blocked.then_some(Refusal::BeltBlocked(Obstacle::Part(old)))
            }
            _ => None,
        }
    }

    fn in_way(&self, parts: &[Part], belt: Belt, obstacle: Hex, reach: u8) -> bool {
        let end = |seat: Seat| (self.cell(seat.peg), gear_on(parts, seat).map_or(0, |gear| gear.teeth));
        blocks_belt(belt.seats().map(end), obstacle, reach)
    }
}
