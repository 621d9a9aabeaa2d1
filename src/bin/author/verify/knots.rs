//! Checks of the knots: their words, their signs, their overlaps, and the golds that are quick to prove again.

use gordian::knot::{Form, Match, Pattern, planar};
use gordian::knots::{Frame, solver::Prover};
use gordian::voyage::{Level, Voyage};
use gordian::{entry::Fault, rope::Rope};

/// The slices of search that one gold is given, unless `GORDIAN_PROVE=all`.
const QUICK_SLICES: usize = 300;
const SLICE: i64 = 10_000;

/// Whether some rope matches both patterns.
fn overlap(one: &Pattern, other: &Pattern) -> bool {
    match &other.signs {
        Some(signs) => one.matches(&other.code, signs) == Match::Yes,
        None => Form::ALL.iter().any(|&form| one.code.in_form(form) == other.code),
    }
}

/// Whether the gold rope is flipped and reversed just as the tip says.
fn is_as_told(frame: &Frame, tip: &str, gold: &Rope) -> bool {
    let (tip, code) = (tip.to_lowercase(), gold.diagram().0);
    let form = Form { flipped: tip.contains("flip it"), reversed: tip.contains("other end") };
    frame.patterns.iter().any(|pattern| pattern.code.in_form(form) == code)
}

fn check_entry(level: &Level, frame: &Frame) -> Result<(), String> {
    for pattern in &frame.patterns {
        if planar::check(pattern)?.groups() > 1 && frame.purpose.is_some() && pattern.signs.is_none() {
            return Err("this code can be tied in more than one way, so a real knot needs its signs".into());
        }
    }
    if frame.purpose.is_none() && level.idea.is_empty() {
        return Err("a real knot needs a 'use', and an invented one an 'idea'".into());
    }
    if frame.lesson.as_ref().is_some_and(|lesson| frame.matches(lesson) != Match::Yes) {
        return Err("the lesson does not tie the knot".into());
    }
    let gold = level.solution.parse().ok().filter(|gold| frame.matches(gold) == Match::Yes);
    if frame.tip.iter().zip(&gold).any(|(tip, gold)| !is_as_told(frame, tip, gold)) {
        return Err("the tip must say 'flip it' and 'other end' exactly when the solution does so".into());
    }
    Ok(())
}

/// Whether the gold is proven within so many slices, or the smaller rope that there is.
fn prove(level: &Level, frame: &Frame, slices: usize) -> Result<bool, String> {
    let mut prover = Prover::new(&frame.patterns, &Form::ALL)?;
    for _ in 0..slices {
        if let Some(rope) = prover.step(SLICE).filter(|rope| rope.size() < level.gold) {
            return Err(format!("gold is {}, but this rope scores {}: {rope}", level.gold, rope.size()));
        }
        if prover.at_least() >= level.gold {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn check(voyage: &Voyage) -> Vec<Fault> {
    let frames: Vec<_> = voyage.levels.iter().filter_map(|level| Some((level, level.puzzle::<Frame>()?))).collect();
    let is_thorough = std::env::var("GORDIAN_PROVE").is_ok_and(|which| which == "all");
    let (mut faults, mut proven) = (Vec::new(), 0);
    for (index, (level, frame)) in frames.iter().enumerate() {
        for (earlier, other) in &frames[..index] {
            if frame.patterns.iter().any(|one| other.patterns.iter().any(|other| overlap(one, other))) {
                let Level { id, file, line, .. } = earlier;
                faults.push(level.fault(format!("one rope would match both this and {id}, at {file}:{line}")));
            }
        }
        let slices = if is_thorough && level.proven { usize::MAX } else { QUICK_SLICES };
        if slices > QUICK_SLICES {
            eprintln!("  proving {}", level.id);
        }
        match check_entry(level, frame).and_then(|()| prove(level, frame, slices)) {
            Ok(is_proven) => proven += usize::from(is_proven),
            Err(cause) => faults.push(level.fault(cause)),
        }
    }
    eprintln!("  proved {proven} of {} golds again", frames.len());
    faults
}
