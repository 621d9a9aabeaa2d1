//! The Lighthouse: judging, proving each gold, and hints.

use crate::{report, short, time};
use gordian::board::Hour;
use gordian::marks::{Panel, Search};
use gordian::voyage::{Kind, Voyage};
use gordian::{puzzle::Puzzle, rope::Rope};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// The baseline gives up after this many ropes on one panel.
const PATIENCE: u64 = 2_000_000;
/// Random ropes from which each panel is asked for a hint.
const HINTS: usize = 24;

/// The baseline: lays every legal rope within the coil until one is a solution or patience runs out.
fn try_everything(panel: &Panel, rope: &mut Rope, tried: &mut u64) -> bool {
    *tried += 1;
    *tried >= PATIENCE
        || panel.accepts(rope)
        || Hour::all().any(|hour| {
            if panel.probe(rope, hour).is_err() || rope.push(hour).is_err() {
                return false;
            }
            let done = try_everything(panel, rope, tried);
            rope.pop();
            done
        })
}

fn baseline(panel: &Panel) -> String {
    let (started, mut tried) = (Instant::now(), 0);
    (2..=panel.coil).any(|coil| {
        let panel = Panel { coil, ..panel.clone() };
        panel.starts.iter().any(|&start| try_everything(&panel, &mut Rope::at(start), &mut tried))
    });
    format!("trying every rope: {}{}", if tried >= PATIENCE { "over " } else { "" }, short(started.elapsed()))
}

/// The time and number of slices of the slowest hint, from random ropes of every length.
fn slowest_hint(panel: &Rc<Panel>, dice: &mut impl Rng) -> (Duration, u32) {
    let ask = |round: usize| {
        let (mut state, mut moves) = (panel.start(), Vec::new());
        for _ in 0..=round / 2 {
            let legal = panel.legal(&state);
            moves.extend(legal.get(dice.next_u32() as usize % legal.len().max(1)));
            state = panel.replay(&moves).0;
        }
        let (started, mut search) = (Instant::now(), panel.clone().hint(&state, &moves));
        let slices = (1..).find(|_| search().is_some()).unwrap_or(0);
        (started.elapsed(), slices)
    };
    (0..HINTS).map(ask).max().unwrap_or_default()
}

pub fn run() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2027);
    let (mut judged, mut hints) = (Vec::new(), Vec::new());
    for level in Voyage::built_in().of_kind(Kind::Marks) {
        let Some(panel) = level.puzzle::<Panel>() else { continue };
        let started = Instant::now();
        let (Some(rope), tried) = Search::smallest(&panel) else { continue };
        let proof = short(started.elapsed());
        report(&format!("prove {}: gold {}, {tried} ropes", level.id, rope.size()), proof, baseline(&panel));
        judged.push((time(|| panel.failures(&rope).count()), level.id.clone()));
        hints.push((slowest_hint(&panel, &mut dice), level.id.clone()));
    }
    for (which, found) in [("quickest", judged.iter().min()), ("slowest", judged.iter().max())] {
        let Some((cost, id)) = found else { return };
        report(&format!("judge a solution, {which}: {id}"), short(*cost), "target 50µs");
    }
    if let Some(((cost, slices), id)) = hints.iter().max() {
        report(&format!("slowest of {} hints: {id}", HINTS * hints.len()), short(*cost), "target 1s in the browser");
        report(&format!("  one of its {slices} slices"), short(*cost / *slices), "target 1ms");
    }
}
