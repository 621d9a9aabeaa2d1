//! Checks of the isles: every gold is proven, and what is seen is what can be walked.

use gordian::entry::Fault;
use gordian::isles::{Isle, MAX_STATES, Move, Outcome, Scene, Sight, Solver};
use gordian::puzzle::{Puzzle, write_moves};
use gordian::voyage::{Kind, Voyage};
use std::{collections::BTreeSet, rc::Rc};

pub fn check(voyage: &Voyage) -> Vec<Fault> {
    let (mut faults, mut count, mut impossible) = (Vec::new(), 0, 0);
    for level in &voyage.levels {
        let Some(isle) = level.puzzle::<Isle>() else { continue };
        count += usize::from(level.kind == Kind::Isles);
        let mut solver = Solver::new(isle.clone(), isle.start(), Sight::Seen);
        let plan = match solver.finish() {
            Outcome::Solved(plan) => plan,
            Outcome::Impossible => {
                faults.push(level.fault("the roses cannot all be gathered"));
                continue;
            }
            Outcome::TooLarge => {
                faults.push(level.fault(format!("gold is not proven within {MAX_STATES} states")));
                continue;
            }
        };
        let (gold, states) = (drags(&plan), solver.visited().len());
        if gold != level.gold as usize || level.score_of(&write_moves(&plan)) != Some(level.gold) {
            faults.push(level.fault(format!(
                "gold is {}, but the minimum is {gold}: {}",
                level.gold,
                write_moves(&plan)
            )));
        }
        while matches!(solver.finish(), Outcome::Solved(_)) {}
        faults.extend(doubtful_joint(&isle, &solver).map(|cause| level.fault(cause)));
        let literal = without_illusions(&isle);
        impossible += usize::from(level.kind == Kind::Isles && literal == "unsolvable");
        println!("{}: gold {gold} proven in {states} states; without illusions {literal}", level.id);
    }
    if count > 0 {
        println!("{impossible} of {count} isles are unsolvable without illusions");
    }
    faults
}

fn drags(plan: &[Move]) -> usize {
    plan.iter().filter(|step| matches!(step, Move::Drag(..))).count()
}

fn without_illusions(isle: &Rc<Isle>) -> String {
    match Solver::new(isle.clone(), isle.start(), Sight::Literal).finish() {
        Outcome::Solved(plan) => format!("solvable in {}", drags(&plan)),
        Outcome::Impossible => "unsolvable".into(),
        Outcome::TooLarge => "unknown".into(),
    }
}

/// The rules count an ornament as filling its cells, but the player sees round it. So wherever the sailor can stand,
/// an ornament must not be all that covers a joint.
fn doubtful_joint(isle: &Isle, solver: &Solver) -> Option<String> {
    let mut stands: Vec<_> = solver.visited().map(|state| (state.positions, state.sailor)).collect();
    stands.sort_unstable();
    let mut doubtful = BTreeSet::new();
    for group in stands.chunk_by(|one, other| one.0 == other.0) {
        let [seen, past] = [Sight::Seen, Sight::PastOrnaments].map(|sight| Scene::new(isle, &group[0].0, sight));
        let differ = group.iter().filter(|&&(_, block)| seen.joints[block] != past.joints[block]);
        doubtful.extend(differ.map(|&(_, block)| isle.blocks[block].cell.to_array()));
    }
    let cells: Vec<_> = doubtful.iter().map(|[x, y, z]| format!("{x} {y} {z}")).collect();
    (!cells.is_empty())
        .then(|| format!("only an ornament or an arch covers a joint of the block at {}", cells.join(", ")))
}
