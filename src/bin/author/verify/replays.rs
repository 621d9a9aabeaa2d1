//! Checks that every level can be shared as a replay.

use gordian::share::{Replay, Shared};
use gordian::{entry::Fault, voyage::Voyage};

fn check_level(index: usize, voyage: &Voyage) -> Result<(), String> {
    // The code of no moves holds only the mark of the level's id.
    let bare = Replay { level: Some(index), moves: String::new() };
    if Shared::read(&bare.code(voyage)?, voyage)? != Some(Shared::Replay(bare.clone())) {
        return Err("replays would confuse this id with an earlier one, so choose another".into());
    }
    Replay { moves: voyage.levels[index].solution.clone(), ..bare }.code(voyage).map(drop)
}

pub fn check(voyage: &Voyage) -> Vec<Fault> {
    let levels = voyage.levels.iter().enumerate();
    levels.filter_map(|(index, level)| Some(level.fault(check_level(index, voyage).err()?))).collect()
}
