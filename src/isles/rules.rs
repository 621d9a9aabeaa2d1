//! Moves: walking, and dragging platforms.

use super::{Isle, MAX_PLATFORMS, Motion, Outcome, Plate, Positions, Scene, Sight, Solver};
use crate::entry::quote;
use crate::puzzle::{Hint, HintSearch, Named, Puzzle};
use glam::IVec3;
use std::{fmt, rc::Rc, str::FromStr};

/// Everything that moves change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// Where the platforms are.
    pub positions: Positions,
    /// The block on which the sailor stands.
    pub sailor: usize,
    /// One bit for each rose gathered.
    pub gathered: u8,
    /// How many times the player has moved a platform.
    pub score: u32,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Walk to the block that the level file puts at this cell, wherever it now is: `w3.0.-1`.
    Walk(IVec3),
    /// Drag a platform to a position: `a2`.
    Drag(usize, i32),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Walk(cell) => write!(f, "w{}.{}.{}", cell.x, cell.y, cell.z),
            Self::Drag(platform, position) => write!(f, "{}{position}", char::from(b'a' + platform as u8)),
        }
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let (letter, rest) = text.split_at_checked(1)?;
            let numbers: Vec<i32> = rest.split('.').map(|number| number.parse().ok()).collect::<Option<_>>()?;
            match (usize::from(letter.as_bytes()[0].wrapping_sub(b'a')), &numbers[..]) {
                (_, &[x, y, z]) if letter == "w" => Some(Self::Walk(IVec3::new(x, y, z))),
                (platform @ ..MAX_PLATFORMS, &[position]) => Some(Self::Drag(platform, position)),
                _ => None,
            }
        };
        read().ok_or_else(|| format!("{} is not a move: walk with w3.0.-1, or move a platform with a2", quote(text)))
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Every rose is gathered.
    Finished,
    /// No way leads there.
    NoWay,
    /// The sailor, or the platform, is there now.
    AlreadyThere,
    /// There is no such platform, or only plates move it.
    NoHandle,
    /// The platform has no such position.
    OutOfRange,
    /// Something is in the platform's way.
    Blocked,
    /// The platform would tip the sailor off.
    WouldTip,
}

impl Named for Refusal {
    fn name(&self) -> &'static str {
        match self {
            Self::Finished => "finished",
            Self::NoWay => "no-way",
            Self::AlreadyThere => "already-there",
            Self::NoHandle => "no-handle",
            Self::OutOfRange => "out-of-range",
            Self::Blocked => "blocked",
            Self::WouldTip => "would-tip",
        }
    }
}

impl Isle {
    /// The isle as the player sees it in this state.
    pub fn scene(&self, state: &State) -> Scene {
        Scene::new(self, &state.positions, Sight::Seen)
    }

    /// The block that the level file puts in a cell.
    pub fn built_at(&self, cell: IVec3) -> Option<usize> {
        self.blocks.iter().position(|block| block.cell == cell)
    }

    /// The move that walks to a block.
    pub fn walk_to(&self, block: usize) -> Move {
        Move::Walk(self.blocks[block].cell)
    }

    /// Whether a plate stands proud: its platform is not where it would send it.
    pub fn is_raised(&self, state: &State, plate: &Plate) -> bool {
        i32::from(state.positions[plate.platform]) != plate.position
    }

    /// Whether a walk must end on this block, because it has a raised plate.
    pub fn halts(&self, state: &State, block: usize) -> bool {
        self.plates.iter().any(|plate| plate.block == block && self.is_raised(state, plate))
    }

    /// The blocks that the sailor crosses to reach `to`, both ends included.
    pub fn route(&self, scene: &Scene, state: &State, to: usize) -> Option<Vec<usize>> {
        scene.route(state.sailor, to, &|block| self.halts(state, block))
    }

    /// The steps by which a platform gets to `position`; a turning one takes the shorter of its clear ways.
    pub fn travel(&self, scene: &Scene, state: &State, index: usize, position: i32) -> Result<i32, Refusal> {
        let (platform, now) = (&self.platforms[index], i32::from(state.positions[index]));
        let (first, last) = platform.range();
        if !(first..=last).contains(&position) {
            return Err(Refusal::OutOfRange);
        } else if position == now {
            return Err(Refusal::AlreadyThere);
        }
        let (back, forth) = scene.reach(self, index, state.sailor)?;
        let ways = match (platform.motion, (position - now).rem_euclid(4)) {
            (Motion::Slide(..), _) => [position - now; 2],
            (_, 3) => [-1, 3],
            (_, steps) => [steps, steps - 4],
        };
        ways.into_iter().find(|steps| (back..=forth).contains(steps)).ok_or(Refusal::Blocked)
    }

    /// Moves a platform at no cost, as a plate or other machinery does.
    pub fn drive(&self, state: &mut State, platform: usize, position: i32) -> Result<(), Refusal> {
        self.travel(&self.scene(state), state, platform, position)?;
        state.positions[platform] = position as i8;
        self.mesh(&mut state.positions);
        Ok(())
    }

    /// Puts the sailor on a block, to gather its rose and press its plates.
    pub fn tread(&self, state: &mut State, block: usize) {
        state.sailor = block;
        if let Some(rose) = self.roses.iter().position(|&rose| rose == block) {
            state.gathered |= 1 << rose;
        }
        for plate in &self.plates {
            if plate.block == block && self.is_raised(state, plate) {
                // A platform that is obstructed stays where it is, and its plate stays raised.
                let _ = self.drive(state, plate.platform, plate.position);
            }
        }
    }

    /// The positions to which the player can drag a platform.
    pub fn stops(&self, scene: &Scene, state: &State, index: usize) -> Vec<i32> {
        let (platform, now) = (&self.platforms[index], i32::from(state.positions[index]));
        let reach = platform.handle.and_then(|_| scene.reach(self, index, state.sailor).ok());
        let (back, forth) = reach.unwrap_or_default();
        let mut stops = Vec::new();
        for position in (back..=forth).map(|steps| platform.after(now, steps)) {
            if position != now && !stops.contains(&position) {
                stops.push(position);
            }
        }
        stops
    }
}

impl Puzzle for Isle {
    type State = State;
    type Move = Move;
    type Refusal = Refusal;

    fn start(&self) -> State {
        State { positions: Positions::default(), sailor: self.sailor, gathered: 0, score: 0 }
    }

    fn play(&self, state: &mut State, step: Move) -> Result<(), Refusal> {
        match step {
            _ if self.solved(state) => return Err(Refusal::Finished),
            Move::Walk(cell) => {
                let to = self.built_at(cell).ok_or(Refusal::NoWay)?;
                if to == state.sailor {
                    return Err(Refusal::AlreadyThere);
                }
                for &block in &self.route(&self.scene(state), state, to).ok_or(Refusal::NoWay)?[1..] {
                    self.tread(state, block);
                }
            }
            Move::Drag(platform, position) => {
                self.platforms.get(platform).and_then(|platform| platform.handle).ok_or(Refusal::NoHandle)?;
                self.drive(state, platform, position)?;
                state.score += 1;
            }
        }
        Ok(())
    }

    fn legal(&self, state: &State) -> Vec<Move> {
        let mut moves = Vec::new();
        if !self.solved(state) {
            let scene = self.scene(state);
            let ways = scene.ways(state.sailor, &|block| self.halts(state, block));
            moves.extend(
                (0..ways.len()).filter(|&to| to != state.sailor && ways[to].is_some()).map(|to| self.walk_to(to)),
            );
            for platform in 0..self.platforms.len() {
                moves.extend(self.stops(&scene, state, platform).into_iter().map(|stop| Move::Drag(platform, stop)));
            }
        }
        moves
    }

    fn solved(&self, state: &State) -> bool {
        state.gathered.count_ones() as usize == self.roses.len()
    }

    fn score(&self, state: &State) -> u32 {
        state.score
    }

    fn hint(self: Rc<Self>, state: &State, moves: &[Move]) -> HintSearch<Move> {
        let (moves, mut taken_back) = (moves.to_vec(), 0);
        let mut solver = Solver::new(self.clone(), *state, Sight::Seen);
        Box::new(move || match solver.advance()? {
            Outcome::Solved(_) if taken_back > 0 => Some(Hint::TakeBack(taken_back)),
            Outcome::Solved(plan) => Some(plan.first().map_or(Hint::Nothing, |&step| Hint::Play(step))),
            // A plate can strand the sailor: look for the last state that still had a way on.
            Outcome::Impossible if taken_back < moves.len() => {
                taken_back += 1;
                solver.restart(self.replay(&moves[..moves.len() - taken_back]).0);
                None
            }
            Outcome::Impossible | Outcome::TooLarge => Some(Hint::Nothing),
        })
    }
}
