//! Checks of the finale. The isles' own check proves the gold of its isles.

use super::marks::{WORK, luck_fault, medal_faults};
use crate::panels::survey::{self, OutOfWork};
use gordian::entry::Fault;
use gordian::finale::{Rig, Tangle};
use gordian::isles::{Isle, State};
use gordian::knot::naming::{KnotType, Name};
use gordian::marks::Panel;
use gordian::puzzle::{Puzzle, write_moves};
use gordian::voyage::{Kind, Level, Voyage};
use gordian::{board::Hour, rope::Rope};

/// The longest gold of a tangle that is proven by naming every shorter rope.
const DEEPEST: u32 = 6;

fn panel_faults(level: &Level, panel: &Panel) -> Result<Vec<String>, OutOfWork> {
    let work = &mut { WORK };
    let mut causes = medal_faults(level, panel, work)?;
    // Each shore's part must rule out a rope that the others would let win gold.
    let rig = &panel.rig;
    let parts = [
        (
            "the gears",
            !rig.cells.is_empty(),
            Panel { rig: Rig { knot: rig.knot.clone(), ..Rig::default() }, ..panel.clone() },
        ),
        ("the type", rig.knot.is_some(), Panel { rig: Rig { knot: None, ..rig.clone() }, ..panel.clone() }),
        ("the marks", !panel.marks.is_empty(), Panel { marks: Vec::new(), ..panel.clone() }),
    ];
    for (part, _, easier) in parts.iter().filter(|part| part.1) {
        if survey::find(easier, level.gold, work, |rope| !panel.accepts(rope))?.is_none() {
            causes.push(format!("no rope of gold's size fails {part} alone"));
        }
    }
    causes.extend(luck_fault(panel));
    Ok(causes)
}

/// Play tests only the dragged platform for collisions, so those that it drives must never meet anything.
fn obstructed_gear(isle: &Isle) -> Option<String> {
    (0..4).find_map(|position| {
        let mut state @ State { sailor, .. } = isle.start();
        state.positions[0] = position;
        isle.mesh(&mut state.positions);
        let scene = isle.scene(&state);
        let stuck = (0..isle.cogs.len()).find(|&platform| scene.reach(isle, platform, sailor) != Ok((-4, 4)))?;
        Some(format!("platform {} is geared, but cannot turn freely", char::from(b'a' + stuck as u8)))
    })
}

/// A way of at most `depth` more moves to a rope that is not proven to be a knot.
fn doubtful(rope: &mut Rope, depth: u32) -> Option<Vec<Hour>> {
    if rope.is_resting() {
        let (code, signs) = rope.diagram();
        let name = Name::of(&code, &signs);
        if name.jones.is_none() || name.candidates.iter().any(|candidate| candidate.knot == KnotType::UNKNOT) {
            return Some(Vec::new());
        }
    }
    Hour::all().filter(|_| depth > 0).find_map(|hour| {
        rope.push(hour).ok()?;
        let rest = doubtful(rope, depth - 1);
        rope.pop();
        Some([vec![hour], rest?].concat())
    })
}

fn tangle_fault(level: &Level, tangle: &Tangle) -> Option<String> {
    if !(1..=DEEPEST).contains(&level.gold) {
        return Some(format!("a tangle's gold is from 1 to {DEEPEST} moves"));
    }
    let shorter = doubtful(&mut tangle.start(), level.gold - 1)?;
    Some(format!("gold is {}, but the rope may be free after '{}'", level.gold, write_moves(&shorter)))
}

pub fn check(voyage: &Voyage) -> Vec<Fault> {
    let mut faults = Vec::new();
    for level in voyage.of_kind(Kind::Finale) {
        let mut causes = level.puzzle::<Panel>().map_or(Vec::new(), |panel| {
            panel_faults(level, &panel).unwrap_or_else(|_| vec![format!("nothing is proven after {WORK} ropes")])
        });
        causes.extend(level.puzzle::<Isle>().and_then(|isle| obstructed_gear(&isle)));
        causes.extend(level.puzzle::<Tangle>().and_then(|tangle| tangle_fault(level, &tangle)));
        faults.extend(causes.into_iter().map(|cause| level.fault(cause)));
    }
    faults
}
