//! Finds the cheapest way to open every door, a slice at a time.
//!
//! Lifting a part never jams a train, so a cheapest answer has no part that a driver does not turn.
//! The search therefore only grows the running trains, one link at a time, by branch and bound.
//! Once a branch has tried a link, its later siblings leave that link out, so an arrangement is
//! not met again in another order.

use super::geometry::Contact;
use super::machine::Machine;
use super::part::{Belt, Deck, Gear, Part, SIZES, Seat, cost};
use super::room::{Room, Tray};
use super::train::Status;

/// One more link on a running train: a part, or a gear together with the belt or shaft that reaches it.
#[derive(Clone, Copy, PartialEq)]
struct Growth(Part, Option<Part>);

impl Growth {
    fn parts(self) -> impl Iterator<Item = Part> {
        [Some(self.0), self.1].into_iter().flatten()
    }
}

/// An arrangement whose growths are being tried.
struct Branch {
    /// How many parts it has, and how many growths were ruled out when it was reached.
    parts: usize,
    tried: usize,
    growths: Vec<Growth>,
}

/// A search in progress.
pub struct Search {
    /// The fixed parts, then the loose ones.
    parts: Vec<Part>,
    branches: Vec<Branch>,
    tried: Vec<Growth>,
    liked: Vec<Part>,
    best: Option<Vec<Part>>,
    /// The best answer's cost, whether its teeth misfit, and how many liked parts it lacks.
    rank: (u32, bool, usize),
    /// How many arrangements have been resolved.
    pub visited: u64,
}

impl Search {
    /// Starts a search. Among the cheapest answers it prefers one whose teeth interlock, and then
    /// the one that keeps most of `liked`.
    pub fn new(room: &Room, liked: &[Part]) -> Self {
        let mut search = Self {
            parts: room.fixed.clone(),
            branches: Vec::new(),
            tried: Vec::new(),
            liked: liked.to_vec(),
            best: None,
            rank: (u32::MAX, true, 0),
            visited: 0,
        };
        search.visit(room);
        search
    }

    /// The parts of a cheapest answer, in an order in which they can be placed.
    pub fn solve(room: &Room) -> Option<Vec<Part>> {
        let mut search = Self::new(room, &[]);
        while !search.advance(room, u32::MAX) {}
        search.best
    }

    /// The best answer so far. Once [`Self::advance`] has returned true, none is cheaper.
    pub fn best(&self) -> Option<&[Part]> {
        self.best.as_deref()
    }

    /// Takes up to `steps` steps, and says whether the search is over.
    pub fn advance(&mut self, room: &Room, steps: u32) -> bool {
        for _ in 0..steps {
            let Some(branch) = self.branches.last_mut() else { break };
            self.parts.truncate(branch.parts);
            if let Some(growth) = branch.growths.pop() {
                self.tried.push(growth);
                self.parts.extend(growth.parts());
                self.visit(room);
            } else {
                self.tried.truncate(branch.tried);
                self.branches.pop();
            }
        }
        self.branches.is_empty()
    }

    fn visit(&mut self, room: &Room) {
        let loose = &self.parts[room.fixed.len()..];
        let spent = cost(loose);
        let Some(budget) = self.rank.0.checked_sub(spent) else { return };
        self.visited += 1;
        let machine = Machine::new(&room.pegs, &self.parts, &room.drivers);
        if room.is_open(&machine) {
            let lacks = self.liked.iter().filter(|part| !loose.contains(part)).count();
            let rank = (spent, machine.phases().1.is_some(), lacks);
            if rank < self.rank {
                (self.rank, self.best) = (rank, Some(loose.to_vec()));
            }
        } else if !hopeless(room, &machine, loose) {
            let mut growths = growths(room, &machine, &room.spare(loose), budget);
            growths.retain(|growth| !self.tried.contains(growth));
            let mut parts = self.parts.clone();
            growths.retain(|growth| {
                parts.truncate(self.parts.len());
                growth.parts().all(|part| room.fits(&parts, part).map(|()| parts.push(part)).is_ok())
            });
            self.branches.push(Branch { parts: self.parts.len(), tried: self.tried.len(), growths });
        }
    }
}

/// No added part can free a jam, or change the speed or direction of a gear that already turns.
/// Its torque can still rise, but only if another driver joins.
fn hopeless(room: &Room, machine: &Machine, loose: &[Part]) -> bool {
    let jammed = |seat| machine.status(seat) == Status::Jammed;
    loose.iter().any(|part| matches!(part, Part::Gear(gear) if jammed(gear.seat)))
        || room.doors.iter().any(|door| {
            let [spin, speed, torque] = machine.motion(door.seat).map_or([true; 3], |motion| door.met_by(motion));
            jammed(door.seat) || !spin || !speed || (!torque && room.drivers.len() == 1)
        })
}

/// Every way to add a link to a running train from the tray and within the budget, room or no room.
fn growths(room: &Room, machine: &Machine, spare: &Tray, budget: u32) -> Vec<Growth> {
    let mut found = Vec::new();
    let mut offer = |first: Part, second: Option<Part>| {
        if first.cost() + second.map_or(0, Part::cost) <= budget {
            found.push(Growth(first, second));
        }
    };
    let turning: Vec<Gear> = machine.gears.iter().copied().filter(|gear| machine.motion(gear.seat).is_some()).collect();
    let longest = spare.belts.last().map_or(0, |&most| i64::from(most).pow(2));
    for seat in room.seats() {
        let (present, runs) = (machine.index(seat).is_some(), machine.motion(seat).is_some());
        let twin = Seat { deck: Deck::BOTH[1 - seat.deck as usize], ..seat };
        let shaft = Part::Shaft(seat.peg);
        let twin_runs = machine.motion(twin).is_some();
        if spare.shafts > 0 && present && twin_runs && (!runs || seat.deck == Deck::Lower) {
            offer(shaft, None);
        }
        // Two running gears would each offer the belt between them, so only the later one does.
        let belts = || {
            let ends = turning.iter().map(|gear| gear.seat).filter(move |end| {
                end.deck == seat.deck && !(runs && end.peg >= seat.peg) && room.span(end.peg, seat.peg) <= longest
            });
            ends.flat_map(move |end| {
                [false, true].map(|crossed| Part::Belt(Belt::new(end.peg, seat.peg, seat.deck, crossed)))
            })
        };
        if present {
            belts().for_each(|belt| offer(belt, None));
            continue;
        }
        let driven = room.drivers.iter().any(|driver| driver.seat == seat) || twin_runs && room.fixed.contains(&shaft);
        for (teeth, _) in SIZES.into_iter().zip(spare.gears).filter(|&(_, count)| count > 0).rev() {
            let gear = Gear { seat, teeth };
            if driven || turning.iter().any(|&other| room.contact(gear, other) == Contact::Mesh) {
                offer(Part::Gear(gear), None);
                continue;
            }
            if spare.shafts > 0 && twin_runs {
                offer(Part::Gear(gear), Some(shaft));
            }
            belts().for_each(|belt| offer(Part::Gear(gear), Some(belt)));
        }
    }
    found
}
