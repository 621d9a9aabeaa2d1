//! What the finale adds to a panel: gears that the rope drives as a belt, and a knot type that it must be.

use crate::board::{Hex, Hour};
use crate::challenge::Term;
use crate::entry::{Entry, Fault, quote, words};
use crate::gears::{Coupling, Deck, Drive, Gear, Link, Machine, Part, Seat, Spin, Status, resolve};
use crate::knot::naming::Candidate;
use crate::{marks::Panel, rope::Rope};

/// The teeth of a gear that just fills a cell, and so meshes with its neighbours.
pub const TEETH: u8 = 8;

/// A step of the rope that runs along a gear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    /// An index into [`Rig::cells`].
    pub gear: usize,
    /// An index into the rope's moves.
    pub step: usize,
    /// The way that it turns the gear.
    pub spin: Spin,
}

/// A panel's further demands. The Lighthouse's panels have an empty one.
#[derive(Clone, Debug, Default)]
pub struct Rig {
    /// The plates that carry gears.
    pub cells: Vec<Hex>,
    /// The way that each gear must turn, if it matters.
    pub wanted: Vec<Option<Spin>>,
    /// Those gears and their meshes, at rest.
    pub machine: Machine,
    /// The type that the rope must be.
    pub knot: Option<Candidate>,
}

impl Rig {
    /// Reads the fields `gears` and `type`.
    pub fn read(entry: &Entry, panel: &Panel) -> Result<Self, Fault> {
        let mut rig = Self::default();
        if let Some(field) = entry.get("type") {
            rig.knot = Some(field.parse()?);
        }
        let Some(field) = entry.get("gears") else {
            return rig
                .knot
                .is_some()
                .then_some(rig)
                .ok_or_else(|| entry.fault("a map here needs 'gears' or a 'type'"));
        };
        for word in words(&field.text().to_ascii_lowercase()) {
            rig.wanted.push(match word {
                "clockwise" => Some(Spin::Clockwise),
                "anticlockwise" => Some(Spin::Anticlockwise),
                "free" => None,
                _ => return Err(field.fault(format!("{} is not clockwise, anticlockwise or free", quote(word)))),
            });
        }
        rig.cells = (panel.cells - panel.open - panel.marked(|_| true)).iter().collect();
        if rig.cells.len() != rig.wanted.len() {
            return Err(field.fault(format!("expected a word for each of the {} blank plates", rig.cells.len())));
        }
        let gear = |peg| Part::Gear(Gear { seat: Seat { peg, deck: Deck::Lower }, teeth: TEETH });
        rig.machine = Machine::new(&rig.cells, &(0..rig.cells.len() as u16).map(gear).collect::<Vec<_>>(), &[]);
        Ok(rig)
    }

    /// Every step whose two cells both touch a gear. A gear on the rope's right turns clockwise.
    pub fn contacts<'a>(&'a self, rope: &'a Rope) -> impl Iterator<Item = Contact> + 'a {
        let steps = rope.moves().iter().enumerate().filter(|(_, hour)| !hour.is_tuck());
        steps.flat_map(move |(step, hour): (usize, &Hour)| {
            [(2, Spin::Clockwise), (-2, Spin::Anticlockwise)].into_iter().filter_map(move |(side, spin)| {
                let beside = rope.cells()[step] + hour.turned(side).offset();
                Some(Contact { gear: self.cells.iter().position(|&cell| cell == beside)?, step, spin })
            })
        })
    }

    /// What each gear does. The rope is one belt, so a jam anywhere stops all that it touches.
    pub fn statuses(&self, rope: &Rope) -> Vec<Status> {
        let (winch, mut links) = (self.cells.len(), self.machine.links.clone());
        links.extend(self.contacts(rope).map(|Contact { gear, spin, .. }| Link {
            gears: [winch, gear],
            coupling: Coupling::Belt { crossed: spin != Spin::Clockwise },
        }));
        let drive = Drive { spin: Spin::Clockwise, speed: 1, torque: 1 };
        let mut statuses = resolve(&vec![TEETH; winch + 1], &links, &[(winch, drive)]).status;
        statuses.pop();
        statuses
    }

    /// Whether a gear that does this is content.
    pub fn is_content(&self, gear: usize, status: Status) -> bool {
        match (status, self.wanted[gear]) {
            (Status::Turning(motion), Some(spin)) => motion.spin == spin,
            (status, wanted) => wanted.is_none() && status != Status::Jammed,
        }
    }

    /// The first kind of demand that a resting rope fails, in a word.
    pub fn failure(&self, rope: &Rope) -> Option<&'static str> {
        let turns = || self.statuses(rope).into_iter().enumerate().all(|(gear, status)| self.is_content(gear, status));
        let is_tied = |knot: &Candidate| {
            rope.crossings().len() >= knot.knot.crossings() && {
                let (code, signs) = rope.diagram();
                Term::Is(knot.clone()).is_met(&code, &signs)
            }
        };
        if !self.cells.is_empty() && !turns() {
            return Some("gear");
        }
        (!self.knot.as_ref().is_none_or(is_tied)).then_some("knot")
    }
}
