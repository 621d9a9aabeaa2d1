//! Parts on pegs, taken together: what is linked to what, how it all turns, and how the teeth line up.

use super::geometry::mesh_offsets;
use super::part::{Deck, Gear, Part, SIZES, Seat};
use super::train::{Coupling, Drive, Link, Motion, Neighbours, Status, Trains, resolve};
use crate::board::Hex;
use rustc_hash::FxHashMap;

/// A seat that turns whatever gear is on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Driver {
    /// Where it is.
    pub seat: Seat,
    /// What it gives.
    pub drive: Drive,
}

/// A resolved arrangement of parts.
#[derive(Clone, Debug, Default)]
pub struct Machine {
    /// The gears, in the order of the parts. Links and trains number them so.
    pub gears: Vec<Gear>,
    /// Every mesh, and every shaft and belt that has both its gears.
    pub links: Vec<Link>,
    /// What each gear does.
    pub trains: Trains,
    by_seat: Vec<Option<usize>>,
}

impl Machine {
    /// Resolves parts that stand on `pegs`, in time linear in the parts and pegs.
    pub fn new(pegs: &[Hex], parts: &[Part], drivers: &[Driver]) -> Self {
        let mut machine = Self { by_seat: vec![None; 2 * pegs.len()], ..Self::default() };
        let mut peg_at = FxHashMap::with_capacity_and_hasher(parts.len(), Default::default());
        for part in parts {
            if let Part::Gear(gear) = *part {
                machine.by_seat[gear.seat.index()] = Some(machine.gears.len());
                machine.gears.push(gear);
                peg_at.insert(pegs[usize::from(gear.seat.peg)], gear.seat.peg);
            }
        }
        let teeth: Vec<u8> = machine.gears.iter().map(|gear| gear.teeth).collect();
        for index in 0..teeth.len() {
            let Seat { peg, deck } = machine.gears[index].seat;
            for size in SIZES {
                // Half the directions are enough: the other gear looks along the rest.
                for &(hour, offset) in mesh_offsets(teeth[index], size).iter().flat_map(|offsets| &offsets[..3]) {
                    let peg = peg_at.get(&(pegs[usize::from(peg)] + offset));
                    let other = peg.and_then(|&peg| machine.index(Seat { peg, deck }));
                    if let Some(other) = other.filter(|&other| teeth[other] == size) {
                        machine.links.push(Link { gears: [index, other], coupling: Coupling::Mesh(hour) });
                    }
                }
            }
        }
        for part in parts {
            let (seats, coupling) = match *part {
                Part::Gear(_) => continue,
                Part::Shaft(peg) => (Deck::BOTH.map(|deck| Seat { peg, deck }), Coupling::Shaft),
                Part::Belt(belt) => (belt.seats(), Coupling::Belt { crossed: belt.crossed }),
            };
            if let [Some(one), Some(other)] = seats.map(|seat| machine.index(seat)) {
                machine.links.push(Link { gears: [one, other], coupling });
            }
        }
        let driven: Vec<_> =
            drivers.iter().filter_map(|driver| Some((machine.index(driver.seat)?, driver.drive))).collect();
        machine.trains = resolve(&teeth, &machine.links, &driven);
        machine
    }

    /// The number of the gear on a seat.
    pub fn index(&self, seat: Seat) -> Option<usize> {
        *self.by_seat.get(seat.index())?
    }

    /// What the gear on a seat does. An empty seat is idle.
    pub fn status(&self, seat: Seat) -> Status {
        self.index(seat).map_or(Status::Idle, |gear| self.trains.status[gear])
    }

    /// How the gear on a seat turns, if it does.
    pub fn motion(&self, seat: Seat) -> Option<Motion> {
        match self.status(seat) {
            Status::Turning(motion) => Some(motion),
            Status::Idle | Status::Jammed => None,
        }
    }

    /// Sets every gear so that its teeth fall into its neighbours' gaps. Gives how far clockwise of
    /// 12 o'clock each has a tooth, in twelfths of a tooth, and a mesh that cannot interlock, if a loop has one.
    /// Shafts and belts can be keyed at any angle, so only meshes count.
    pub fn phases(&self) -> (Vec<u8>, Option<Link>) {
        const UNSET: u8 = 12;
        let neighbours = Neighbours::new(self.gears.len(), &self.links);
        let (mut phases, mut misfit, mut waiting) = (vec![UNSET; self.gears.len()], None, Vec::new());
        for root in 0..phases.len() {
            if phases[root] == UNSET {
                phases[root] = 0;
                waiting.push(root);
            }
            while let Some(gear) = waiting.pop() {
                for (other, link) in neighbours.of(gear) {
                    let Coupling::Mesh(hour) = link.coupling else { continue };
                    // Counted round to the point of contact, the two gears must be half a tooth apart.
                    let [one, two] = link.gears.map(|gear| usize::from(self.gears[gear].teeth));
                    let sum = one * hour.index() + two * hour.opposite().index() + 6;
                    let phase = ((sum + 12 - usize::from(phases[gear])) % 12) as u8;
                    if phases[other] == UNSET {
                        phases[other] = phase;
                        waiting.push(other);
                    } else if phases[other] != phase {
                        misfit = Some(link);
                    }
                }
            }
        }
        (phases, misfit)
    }
}
