//! `author daily`: draws the book of daily knots with seeded dice, and proves each gold.

use gordian::daily::{WEEKS, spell};
use gordian::knot::planar::{self, Shadow, Side};
use gordian::knot::{Code, Form, Pass, Pattern};
use gordian::knots::solver::Prover;
use gordian::rope::Rope;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use rustc_hash::FxHashSet;
use std::ops::RangeInclusive;

/// The crossings and the gold size of each day's knots, from Monday to Sunday.
pub const GRADES: [(RangeInclusive<usize>, RangeInclusive<u32>); 7] = [
    (4..=5, 10..=13),
    (4..=6, 14..=14),
    (5..=6, 15..=15),
    (5..=6, 16..=16),
    (6..=6, 17..=17),
    (7..=7, 18..=18),
    (8..=8, 19..=20),
];
const SEED: u64 = 1;
/// The throws without a new knot after which a number of crossings is taken to have no more.
const PATIENCE: usize = 20_000;

/// Passes paired at random. Two times in three, a new crossing alternates with the pass before it.
fn throw(dice: &mut impl Rng, crossings: usize) -> Result<Code, String> {
    let mut below = |count: usize| dice.next_u32() as usize % count;
    let count = 2 * crossings;
    let mut passes = vec![Pass { over: false, partner: 0 }; count];
    let mut open: Vec<usize> = (0..count).collect();
    while !open.is_empty() {
        let first = open.remove(0);
        let second = open.remove(below(open.len()));
        let over = passes[first.saturating_sub(1)].over ^ (below(3) > 0);
        passes[first] = Pass { over, partner: second as u16 };
        passes[second] = Pass { over: !over, partner: first as u16 };
    }
    Code::new(passes)
}

/// Whether a code makes a good puzzle: one piece that can be tied in only one way, woven, with no end buried deep.
fn is_shapely(pattern: &Pattern) -> bool {
    let Some(ways) = planar::check(pattern).ok().filter(|ways| ways.groups() == 1) else { return false };
    let Some(shadow) = Shadow::new(&pattern.code, &ways.signs(|_| false)) else { return false };
    let beside_anchor = |side: &Side| shadow.face(Side { left: !side.left, ..*side }) == 0;
    let changes = pattern.code.passes().windows(2).filter(|pair| pair[0].over != pair[1].over).count();
    changes >= pattern.code.crossings() - 1 && shadow.faces()[shadow.head_face()].iter().any(beside_anchor)
}

/// The proven smallest rope, unless it is larger than `most`.
pub fn smallest_within(pattern: &Pattern, most: u32) -> Result<Option<Rope>, String> {
    let mut prover = Prover::new(std::slice::from_ref(pattern), &Form::ALL)?;
    while prover.at_least() <= most {
        if let Some(rope) = prover.step(10_000) {
            return Ok(Some(rope.clone()).filter(|rope| rope.size() <= most));
        }
    }
    Ok(None)
}

pub fn book() -> Result<String, String> {
    let (mut dice, mut tried) = (Xoshiro256PlusPlus::seed_from_u64(SEED), FxHashSet::default());
    let mut days: [Vec<String>; 7] = Default::default();
    // Each proof serves whichever day its gold suits.
    for crossings in 4..=8 {
        let mut barren = 0;
        loop {
            let has_room = |day: &usize| GRADES[*day].0.contains(&crossings) && days[*day].len() < WEEKS;
            let open: Vec<usize> = (0..7).filter(has_room).collect();
            let Some(&hardest) = open.last().filter(|_| barren < PATIENCE) else { break };
            let pattern = Pattern { code: throw(&mut dice, crossings)?, signs: None };
            barren += 1;
            if is_shapely(&pattern) && tried.insert(pattern.code.family()) {
                barren = 0;
                let Some(gold) = smallest_within(&pattern, *GRADES[hardest].1.end())? else { continue };
                if let Some(&day) = open.iter().find(|&&day| GRADES[day].1.contains(&gold.size())) {
                    let place = dice.next_u32() as usize % (days[day].len() + 1);
                    days[day].insert(place, spell(&gold));
                }
            }
        }
        eprintln!("{crossings} crossings done: the days have {:?} knots", days.each_ref().map(Vec::len));
    }
    if days.iter().any(|day| day.len() < WEEKS) {
        return Err(format!("some day has fewer than {WEEKS} knots of its grade"));
    }
    Ok((0..WEEKS).map(|week| days.each_ref().map(|day| &*day[week]).join(" ") + "\n").collect())
}
