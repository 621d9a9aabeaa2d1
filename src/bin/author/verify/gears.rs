//! Checks of the temple: gold is the minimum, every demand matters, and the teeth interlock.

use gordian::entry::Fault;
use gordian::gears::{Door, Part, Room, Search, cost};
use gordian::puzzle::{Puzzle, read_moves, write_moves};
use gordian::voyage::{Kind, Level, Voyage};

/// A hint repeats the proof in the browser, so a proof has to be short.
const MAX_STEPS: u32 = 200_000;
const MAX_LEVELS_AN_IDEA: usize = 3;

pub fn check(voyage: &Voyage) -> Vec<Fault> {
    let (mut faults, mut ideas) = (Vec::new(), Vec::new());
    for level in voyage.of_kind(Kind::Gears) {
        let Some(room) = level.puzzle::<Room>() else { continue };
        let outcomes = [count_idea(level, &mut ideas), check_solution(level, &room), check_gold(level, &room)];
        faults.extend(outcomes.into_iter().filter_map(Result::err).map(|cause| level.fault(cause)));
    }
    faults
}

fn count_idea(level: &Level, ideas: &mut Vec<String>) -> Result<(), String> {
    let (idea, _) = level.idea.split_once(':').ok_or("the idea must start with its name, as in 'Reach: …'")?;
    ideas.push(idea.to_lowercase());
    if ideas.iter().filter(|other| other.eq_ignore_ascii_case(idea)).count() > MAX_LEVELS_AN_IDEA {
        return Err(format!("the idea '{idea}' already serves {MAX_LEVELS_AN_IDEA} levels"));
    }
    Ok(())
}

fn check_solution(level: &Level, room: &Room) -> Result<(), String> {
    if room.solved(&room.start()) {
        return Err("the doors are open before any move".into());
    }
    // An unreadable solution is reported by the check that all kinds share.
    let machine = room.machine(&room.replay(&read_moves(&level.solution).unwrap_or_default()).0);
    let Some(link) = machine.phases().1 else { return Ok(()) };
    let [one, other] = link.gears.map(|gear| Part::Gear(machine.gears[gear]));
    Err(format!("the solution has a loop whose teeth cannot interlock: {one} and {other} would meet tooth on tooth"))
}

fn check_gold(level: &Level, room: &Room) -> Result<(), String> {
    let best = cheapest(room)?;
    if cost(&best) != level.gold {
        return Err(format!("gold is {}, but the minimum is {}: {}", level.gold, cost(&best), write_moves(&best)));
    }
    for (index, &door) in room.doors.iter().enumerate() {
        for (demand, without) in [("speed", Door { speed: 0, ..door }), ("torque", Door { torque: 0, ..door })] {
            let mut easier = room.clone();
            easier.doors[index] = without;
            if without != door && cost(&cheapest(&easier)?) >= level.gold {
                return Err(format!("the {demand} demand of the door at {} rules out no cheaper answer", door.seat));
            }
        }
    }
    Ok(())
}

fn cheapest(room: &Room) -> Result<Vec<Part>, String> {
    let mut search = Search::new(room, &[]);
    if !search.advance(room, MAX_STEPS) {
        return Err(format!("gold is not proven within {MAX_STEPS} steps: use fewer pegs or a smaller tray"));
    }
    search.best().map(<[Part]>::to_vec).ok_or_else(|| "no arrangement opens every door".into())
}
