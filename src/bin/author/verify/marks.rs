//! Checks of the Lighthouse's panels.

use crate::panels::survey::{self, LUCKY_PERCENT, Luck, OutOfWork};
use gordian::entry::Fault;
use gordian::marks::{MarkKind, Panel};
use gordian::voyage::{Kind, Level, Voyage};
use gordian::{puzzle::write_moves, rope::Rope};

/// The game's first panels teach the controls, and may be solved by going straight or by luck.
const GENTLE: usize = 3;
/// Ropes tried on one panel. A panel that needs more could not be hinted in time.
pub(super) const WORK: u64 = 5_000_000;

/// What is wrong with a panel's gold and silver, here or in the finale.
pub(super) fn medal_faults(level: &Level, panel: &Panel, work: &mut u64) -> Result<Vec<String>, OutOfWork> {
    let mut causes = Vec::new();
    if let Some(rope) = survey::smallest(panel, work)?.filter(|rope| rope.size() < level.gold) {
        let moves = write_moves(&panel.record(&rope));
        causes.push(format!("gold is {}, but '{moves}' scores {}", level.gold, rope.size()));
    }
    if level.silver > panel.coil {
        causes.push(format!("silver is {}, more than the coil of {}", level.silver, panel.coil));
    }
    Ok(causes)
}

/// Whether scribbling would pay, in words.
pub(super) fn luck_fault(panel: &Panel) -> Option<String> {
    let luck @ Luck { solved, finished } = Luck::of(panel);
    luck.is_too_good()
        .then(|| format!("{solved} of {finished} random ropes are solutions; under {LUCKY_PERCENT}% may be"))
}

/// What is wrong with a panel, and whether every solution has a crossing.
fn examine(
    level: &Level,
    panel: &Panel,
    gentle: bool,
    before: Option<&Level>,
) -> Result<(Vec<String>, bool), OutOfWork> {
    let work = &mut { WORK };
    let mut causes = medal_faults(level, panel, work)?;
    let moves = |rope: &Rope| write_moves(&panel.record(rope));
    for kind in MarkKind::ALL.into_iter().filter(|&kind| panel.marks.iter().any(|mark| mark.kind() == kind)) {
        if !survey::matters(panel, panel.coil, work, |mark| mark.kind() == kind)? {
            causes.push(format!("no {} matters: every rope that satisfies the other marks is a solution", kind.name()));
        }
    }
    if !gentle {
        if let Some(rope) = survey::direct_solution(panel, work)? {
            causes.push(format!("'{}' is a shortest way from start to exit, and a solution", moves(&rope)));
        }
        causes.extend(luck_fault(panel));
    }
    if let Some((before, other)) = before.and_then(|before| Some((before, before.puzzle::<Panel>()?)))
        && let Some(rope) = survey::find(panel, panel.coil, work, |rope| survey::also_solves(&other, rope))?
    {
        causes.push(format!("'{}' also solves the panel before, {}", moves(&rope), before.id));
    }
    let plain = survey::find(panel, panel.coil, work, |rope| rope.crossings().is_empty())?;
    Ok((causes, plain.is_none()))
}

pub fn check(voyage: &Voyage) -> Vec<Fault> {
    let game = Voyage::built_in();
    let (mut faults, mut before, mut crossed) = (Vec::new(), None, 0);
    for level in voyage.of_kind(Kind::Marks) {
        let Some(panel) = level.puzzle::<Panel>() else { continue };
        let gentle = game.of_kind(Kind::Marks).take(GENTLE).any(|first| first.id == level.id);
        match examine(level, &panel, gentle, before.replace(level)) {
            Ok((causes, crossing)) => {
                faults.extend(causes.into_iter().map(|cause| level.fault(cause)));
                crossed += usize::from(crossing);
            }
            Err(OutOfWork) => {
                faults.push(
                    level.fault(format!("nothing is proven after {WORK} ropes: shorten the coil or close cells")),
                );
            }
        }
    }
    if before.is_some() {
        eprintln!("  {} panels, of which {crossed} need a crossing", voyage.of_kind(Kind::Marks).count());
    }
    faults
}
