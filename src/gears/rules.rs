//! The temple's moves. The state is the list of loose parts on the board.

use super::part::{Belt, Deck, Gear, Part, Peg, SIZES, Seat, cost, letter};
use super::room::{Refusal, Room};
use super::solver::Search;
use crate::entry::quote;
use crate::puzzle::{Hint, HintSearch, Puzzle};
use std::{fmt, rc::Rc, str::FromStr};

/// How many arrangements a hint tries in one slice.
const HINT_SLICE: u32 = 40;

/// One change to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Takes a part from the tray: `16c`. A loose part in the very same place goes back.
    Place(Part),
    /// Returns a part to the tray: `-16c`. A gear takes its belts with it.
    Lift(Part),
    /// Lifts a gear or a shaft and places it on another peg of its deck: `16c-d`.
    Shift(Part, Peg),
}

impl Move {
    /// The part that the move puts down.
    pub fn puts(self) -> Option<Part> {
        match self {
            Self::Place(part) => Some(part),
            Self::Lift(_) => None,
            Self::Shift(Part::Gear(gear), peg) => Some(Part::Gear(Gear { seat: Seat { peg, ..gear.seat }, ..gear })),
            Self::Shift(Part::Shaft(_), peg) => Some(Part::Shaft(peg)),
            // A belt has two pegs, so it stays where it is, and is refused for that.
            Self::Shift(belt, _) => Some(belt),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Place(part) => part.fmt(f),
            Self::Lift(part) => write!(f, "-{part}"),
            Self::Shift(part, peg) => write!(f, "{part}-{}", letter(peg)),
        }
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(token: &str) -> Result<Self, String> {
        match token.split_once('-') {
            None => Part::parse(token).map(Self::Place),
            Some(("", part)) => Part::parse(part).map(Self::Lift),
            Some((part, peg)) => match (Part::parse(part), Seat::parse(peg)) {
                (Some(part), Some(Seat { peg, deck: Deck::Lower })) => Some(Self::Shift(part, peg)),
                _ => None,
            },
        }
        .ok_or_else(|| {
            format!("{} is not a move: moves look like 16c, 16c2, sc, oac, xac, -16c or 16c-d", quote(token))
        })
    }
}

fn lift(loose: &mut Vec<Part>, lifted: Part) {
    loose.retain(|&part| match (part, lifted) {
        (Part::Belt(belt), Part::Gear(gear)) => !belt.seats().contains(&gear.seat),
        _ => part != lifted,
    });
}

impl Room {
    /// The loose parts after a move.
    pub fn after(&self, loose: &[Part], step: Move) -> Result<Vec<Part>, Refusal> {
        let mut loose = loose.to_vec();
        if step.puts().is_some_and(|part| loose.contains(&part)) {
            return Err(Refusal::AlreadyThere);
        }
        let lifted = match step {
            Move::Place(_) => None,
            Move::Lift(part) | Move::Shift(part, _) => Some(part),
        };
        if let Some(part) = lifted {
            if !loose.contains(&part) {
                return Err(if self.fixed.contains(&part) { Refusal::Fixed(part) } else { Refusal::NotThere });
            }
            lift(&mut loose, part);
        }
        if let Some(part) = step.puts() {
            if let Some(&old) = loose.iter().find(|old| old.displaces(part)) {
                lift(&mut loose, old);
            }
            self.fits(&self.with(&loose), part)?;
            self.take(&mut self.spare(&loose), part)?;
            loose.push(part);
        }
        Ok(loose)
    }

    /// The next move from `loose` towards `goal`: clear what is wrong, then build outwards from the drivers.
    fn step_towards(&self, loose: &[Part], goal: &[Part]) -> Option<Move> {
        let mut missing = goal.iter().copied().filter(|part| !loose.contains(part));
        // From the end, so that a belt comes off before its gear.
        let Some(&wrong) = loose.iter().rev().find(|part| !goal.contains(part)) else {
            return missing.next().map(Move::Place);
        };
        let shortcut = missing.find_map(|part| {
            let step = match (wrong, part) {
                _ if wrong.displaces(part) => Move::Place(part),
                (Part::Gear(gear), Part::Gear(to)) if (gear.teeth, gear.seat.deck) == (to.teeth, to.seat.deck) => {
                    Move::Shift(wrong, to.seat.peg)
                }
                (Part::Shaft(_), Part::Shaft(peg)) => Move::Shift(wrong, peg),
                _ => return None,
            };
            self.after(loose, step).ok().map(|_| step)
        });
        shortcut.or(Some(Move::Lift(wrong)))
    }
}

impl Puzzle for Room {
    type State = Vec<Part>;
    type Move = Move;
    type Refusal = Refusal;

    fn start(&self) -> Vec<Part> {
        self.placed.clone()
    }

    fn play(&self, loose: &mut Vec<Part>, step: Move) -> Result<(), Refusal> {
        *loose = self.after(loose, step)?;
        Ok(())
    }

    fn legal(&self, loose: &Vec<Part>) -> Vec<Move> {
        let mut moves: Vec<_> = loose.iter().copied().map(Move::Lift).collect();
        for seat in self.seats() {
            moves.extend(SIZES.map(|teeth| Move::Place(Part::Gear(Gear { seat, teeth }))));
            for peg in 0..seat.peg {
                moves.extend(
                    [false, true].map(|crossed| Move::Place(Part::Belt(Belt::new(peg, seat.peg, seat.deck, crossed)))),
                );
            }
        }
        for peg in 0..self.pegs.len() as Peg {
            moves.push(Move::Place(Part::Shaft(peg)));
            moves.extend(loose.iter().map(|&part| Move::Shift(part, peg)));
        }
        moves.retain(|&step| self.after(loose, step).is_ok());
        moves
    }

    fn solved(&self, loose: &Vec<Part>) -> bool {
        self.is_open(&self.machine(loose))
    }

    fn score(&self, loose: &Vec<Part>) -> u32 {
        cost(loose)
    }

    fn hint(self: Rc<Self>, loose: &Vec<Part>, _: &[Move]) -> HintSearch<Move> {
        let (loose, mut search) = (loose.clone(), Search::new(&self, loose));
        Box::new(move || {
            search.advance(&self, HINT_SLICE).then(|| {
                search.best().and_then(|goal| self.step_towards(&loose, goal)).map_or(Hint::Nothing, Hint::Play)
            })
        })
    }
}
