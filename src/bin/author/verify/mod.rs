//! `author verify`: what every level must satisfy, then each kind's own checks.

mod challenges;
mod daily;
mod drawings;
mod finale;
mod gears;
mod isles;
mod knots;
mod marks;
mod replays;

use gordian::entry::Fault;
use gordian::puzzle::refused;
use gordian::voyage::{FILES, Level, Voyage};
use std::path::PathBuf;

type Check = fn(&Voyage) -> Vec<Fault>;

const CHECKS: &[(&str, Check)] = &[
    ("solutions", |voyage| voyage.levels.iter().filter_map(solution_fault).collect()),
    ("drawings", drawings::check),
    ("knots", knots::check),
    ("challenges", challenges::check),
    ("panels", marks::check),
    ("gears", gears::check),
    ("isles", isles::check),
    ("replays", replays::check),
    ("finale", finale::check),
];

fn solution_fault(level: &Level) -> Option<Fault> {
    let cause = match level.rules.judge(&level.solution) {
        Err(cause) => cause,
        Ok(verdict) => match verdict.refused {
            Some((index, name)) => refused(index, name),
            None if !verdict.solved => "it does not solve the level".into(),
            None if verdict.score != level.gold => format!("it scores {}, but gold is {}", verdict.score, level.gold),
            None => return None,
        },
    };
    Some(level.fault(format!("the solution is wrong: {cause}")))
}

pub fn run(paths: &[PathBuf]) -> Result<(), String> {
    let mut own = Vec::new();
    for path in paths {
        let whole = std::path::absolute(path).map_err(|error| format!("{}: {error}", path.display()))?;
        own.push((whole.display().to_string(), crate::read_file(path)?));
    }
    let own: Vec<_> = own.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect();
    let (voyage, mut faults) = Voyage::load(if own.is_empty() { FILES } else { &own });
    for (name, check) in CHECKS {
        eprintln!("checking {name}");
        faults.extend(check(&voyage));
    }
    if own.is_empty() {
        eprintln!("checking daily knots");
        faults.extend(daily::check());
    }
    for fault in &faults {
        println!("{fault}");
    }
    let summary = format!("{} levels, {} faults", voyage.levels.len(), faults.len());
    if !faults.is_empty() {
        return Err(summary);
    }
    println!("{summary}");
    Ok(())
}
