//! The measures of a good panel, shared by `verify` and `draft`.

use gordian::board::Hour;
use gordian::marks::{Cells, Mark, Move, Panel, Progress, Search};
use gordian::{puzzle::Puzzle, rope::Rope};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Random ropes judged on each panel.
const SAMPLES: u32 = 2000;
/// Fewer than this many in a hundred of them may be solutions.
pub const LUCKY_PERCENT: u32 = 5;

/// A search that tried all the ropes it was allowed, and so proves nothing.
pub struct OutOfWork;

/// Shows `wanted` each solution of at most `limit` cells until it picks one. Each rope tried costs a unit of `work`.
pub fn find(
    panel: &Panel,
    limit: u32,
    work: &mut u64,
    mut wanted: impl FnMut(&Rope) -> bool,
) -> Result<Option<Rope>, OutOfWork> {
    let mut search = Search::new(panel, None, limit);
    let outcome = loop {
        match search.advance(*work - search.tried()) {
            Progress::Found if wanted(search.rope()) => break Ok(Some(search.rope().clone())),
            Progress::Found => {}
            Progress::Exhausted => break Ok(None),
            Progress::Paused => break Err(OutOfWork),
        }
    };
    *work -= search.tried();
    outcome
}

/// A smallest solution.
pub fn smallest(panel: &Panel, work: &mut u64) -> Result<Option<Rope>, OutOfWork> {
    (1..=panel.coil).find_map(|limit| find(panel, limit, work, |_| true).transpose()).transpose()
}

/// Whether some rope of at most `limit` cells fails only the marks that `picked` picks.
pub fn matters(panel: &Panel, limit: u32, work: &mut u64, picked: impl Fn(&Mark) -> bool) -> Result<bool, OutOfWork> {
    let mut easier = panel.clone();
    easier.marks.retain(|mark| !picked(mark));
    for size in 1..=limit {
        if find(&easier, size, work, |rope| !panel.accepts(rope))?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A shortest way from some start to some exit that is a solution.
pub fn direct_solution(panel: &Panel, work: &mut u64) -> Result<Option<Rope>, OutOfWork> {
    for &start in &panel.starts {
        let (mut reached, mut size) = (Cells::of(start), 1);
        while size < panel.coil {
            let ring = (reached.grown() & panel.open) - reached;
            (reached, size) = (reached | ring, size + 1);
            let direct = Panel { starts: vec![start], exits: panel.exits & ring, ..panel.clone() };
            if let Some(rope) = find(&direct, size, work, |_| true)? {
                return Ok(Some(rope));
            }
        }
    }
    Ok(None)
}

/// How ropes of seeded random legal moves fare on a panel.
#[derive(Default)]
pub struct Luck {
    /// How many came to rest on an exit.
    pub finished: u32,
    /// How many of those were solutions.
    pub solved: u32,
}

impl Luck {
    /// Lays ropes until [`SAMPLES`] have finished, or a hundred times as many were begun.
    pub fn of(panel: &Panel) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(6);
        let mut roll = |sides: usize| dice.next_u32() as usize % sides;
        let (mut luck, mut legal) = (Self::default(), Vec::new());
        for _ in 0..100 * SAMPLES {
            let mut rope = Rope::at(panel.starts[roll(panel.starts.len())]);
            loop {
                legal.clear();
                legal.extend(Hour::all().filter(|&hour| panel.probe(&rope, hour).is_ok()));
                if legal.is_empty() || rope.push(legal[roll(legal.len())]).is_err() {
                    break;
                }
                luck.finished += u32::from(panel.is_finished(&rope));
                luck.solved += u32::from(panel.accepts(&rope));
            }
            if luck.finished >= SAMPLES {
                break;
            }
        }
        luck
    }

    /// Whether scribbling would pay.
    pub fn is_too_good(&self) -> bool {
        self.solved > 0 && 100 * self.solved >= LUCKY_PERCENT * self.finished
    }
}

/// Whether the same moves solve `panel`, from any of its starts.
pub fn also_solves(panel: &Panel, rope: &Rope) -> bool {
    (0..panel.starts.len()).any(|index| {
        let mut moves = vec![Move::Start(index)];
        moves.extend(rope.moves().iter().copied().map(Move::Lay));
        matches!(panel.replay(&moves), (state, None) if panel.solved(&state))
    })
}
