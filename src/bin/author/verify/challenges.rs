//! Proves the challenges' golds by trying every smaller rope.

use gordian::board::Hour;
use gordian::challenge::Challenge;
use gordian::entry::Fault;
use gordian::knot::{Code, Signs};
use gordian::rope::{Rope, RopePuzzle};
use gordian::voyage::{Kind, Level, Voyage};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The largest size tried, unless `GORDIAN_SWEEP` says otherwise. Each further cell takes about five times as long.
const QUICK_SIZE: u32 = 12;

/// The smallest size at which each drawing has been judged.
type Judged = FxHashMap<(Code, Signs), u32>;

struct Claim<'a> {
    level: &'a Level,
    challenge: Rc<Challenge>,
    /// The size to beat, and the rope that beat gold.
    best: (u32, Option<String>),
}

pub fn check(voyage: &Voyage) -> Vec<Fault> {
    let claim = |level| Some(Claim { level, challenge: Level::puzzle(level)?, best: (level.gold, None) });
    let mut claims: Vec<Claim> = voyage.of_kind(Kind::Challenge).filter_map(claim).collect();
    let Some(largest) = claims.iter().map(|claim| claim.level.gold.saturating_sub(1)).max() else { return Vec::new() };
    let asked = std::env::var("GORDIAN_SWEEP").ok().and_then(|size| size.parse().ok());
    let limit = largest.min(asked.unwrap_or(QUICK_SIZE));
    eprintln!("  trying every rope of up to {limit} cells");
    let mut rope = Rope::default();
    if rope.push(Hour::new(12)).is_ok() {
        sweep(&mut rope, limit, true, &mut claims, &mut Judged::default());
    }
    let fault = |claim: Claim| {
        let (size, rope) = claim.best;
        Some(claim.level.fault(format!("gold is {}, but this rope scores {size}: {}", claim.level.gold, rope?)))
    };
    claims.into_iter().filter_map(fault).collect()
}

/// Tries every continuation. The first move is up and the first bend is to the right; mirror images are judged too.
fn sweep(rope: &mut Rope, limit: u32, straight: bool, claims: &mut [Claim], judged: &mut Judged) {
    let resting = rope.is_resting();
    for hour in Hour::all().filter(|hour| !straight || hour.index() < 6) {
        // A smallest rope has no spare cell at either end.
        let ends_crossing = hour.is_tuck() || !resting;
        let is_last_cell = rope.size() + 1 >= limit;
        if is_last_cell && !ends_crossing && rope.strands(rope.head() + hour.offset()) == 0 || rope.push(hour).is_err()
        {
            continue;
        }
        if ends_crossing && rope.is_resting() && rope.crossings().iter().any(|at| at.over.min(at.under) <= 2) {
            judge(rope, claims, judged);
        }
        if rope.size() < limit {
            sweep(rope, limit, straight && hour.index() == 0, claims, judged);
        }
        rope.pop();
    }
}

fn judge(rope: &Rope, claims: &mut [Claim], judged: &mut Judged) {
    let smallest = judged.entry(rope.diagram()).or_insert(u32::MAX);
    if *smallest <= rope.size() {
        return;
    }
    *smallest = rope.size();
    let (code, signs) = rope.diagram();
    for (signs, mirrored) in [(signs.mirrored(), true), (signs, false)] {
        for claim in claims.iter_mut().filter(|claim| rope.size() < claim.best.0) {
            if claim.challenge.accepts(&code, &signs) {
                let moves: Vec<Hour> =
                    rope.moves().iter().map(|&hour| if mirrored { hour.mirrored() } else { hour }).collect();
                claim.best = (rope.size(), Some(gordian::puzzle::write_moves(&moves)));
            }
        }
    }
}
