//! The next move towards a frame's knot.

use super::Frame;
use super::solver::Finder;
use crate::board::Hour;
use crate::knot::{Form, Match};
use crate::puzzle::{Hint, HintSearch};
use crate::rope::Rope;

/// The nodes of one slice.
const SLICE: i64 = 2000;
/// The slices spent on a rope before some of it is taken back. Each shorter rope gets a share of what is left.
const PATIENCE: u32 = 600;
/// The fewest slices spent on any rope.
const GLANCE: u32 = 60;
/// The slices spent on making the rope tidier, once a way to finish it is known.
const POLISH: u32 = 200;
/// The slices after which there is no hint, even from a bare anchor.
const DESPAIR: u32 = 20_000;
/// A rope that gets nowhere in this many sweeps has no room left.
const SWEEPS: u32 = 7;
/// No more than this much of the player's rope is kept.
const LONGEST: usize = 200;

/// A whole rope that ties a frame's knot.
#[derive(Debug, Default)]
pub struct Plan {
    moves: Vec<Hour>,
    /// How many of its first moves were the player's own. A player who takes those back wants something better.
    given: usize,
}

impl Plan {
    fn after(&self, laid: &[Hour]) -> Option<Hour> {
        self.moves.strip_prefix(laid).filter(|_| laid.len() >= self.given)?.first().copied()
    }
}

/// Starts looking for a hint.
///
/// A hint is one move of a whole rope, which the frame remembers. While the player follows that rope the hints
/// come at once, and since they all come from one rope they must finish the knot.
pub fn search(frame: &Frame, rope: &Rope) -> HintSearch<Hour> {
    let (laid, plan) = (rope.moves().to_vec(), frame.plan.clone());
    let known = if frame.matches(rope) == Match::Yes {
        Some(Hint::Nothing)
    } else {
        plan.borrow().after(&laid).map(Hint::Play)
    };
    let Some(mut finder) = known.is_none().then(|| Finder::new(&frame.patterns, &Form::ALL).ok()).flatten() else {
        return Box::new(move || known.or(Some(Hint::Nothing)));
    };
    let mut kept = Rope::default();
    for &hour in laid.iter().take(LONGEST) {
        let crossings = kept.crossings().len();
        if kept.push(hour).is_ok() && kept.crossings().len() > crossings && !finder.may_begin(&kept) {
            kept.pop();
            break;
        }
    }
    finder.begin_with(&kept);
    let (longest, mut patience, mut spent) = (kept.moves().len(), PATIENCE, 0);
    Box::new(move || {
        spent += 1;
        let is_stuck = finder.sweeps() > SWEEPS;
        if let Some(found) = finder.step(SLICE) {
            return (spent >= POLISH || is_stuck).then(|| {
                plan.replace(Plan { moves: found.moves().to_vec(), given: kept.moves().len() });
                Hint::along(found.moves(), &laid)
            });
        }
        if kept.moves().is_empty() {
            return (spent > DESPAIR).then_some(Hint::Nothing);
        }
        if is_stuck || spent > GLANCE.max(patience / 3) {
            // One move back at first, then ever more.
            for _ in 0..=(longest - kept.moves().len()) / 2 {
                kept.pop();
            }
            finder.begin_with(&kept);
            (patience, spent) = (patience.saturating_sub(spent), 0);
        }
        None
    })
}
