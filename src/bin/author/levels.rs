//! `author levels` and `author play`.

use crate::{json::Object, lines};
use gordian::voyage::{Level, Voyage};
use gordian::{entry::words, knots::Frame};
use std::io::{self, Write};

fn describe(level: &Level, run: &str) -> Object {
    let object = Object::default()
        .with("id", level.id.clone())
        .with("kind", level.kind.name().to_owned())
        .with("name", level.name.clone())
        .with("run", run.to_owned())
        .with("silver", level.silver)
        .with("gold", level.gold)
        .with("proven", level.proven)
        .with("solution", words(&level.solution).map(str::to_owned).collect::<Vec<_>>());
    match level.puzzle::<Frame>() {
        Some(frame) => object
            .with("code", frame.patterns[0].code.to_string())
            .with("signs", frame.patterns[0].signs.as_ref().map(ToString::to_string))
            .with("real", frame.purpose.is_some())
            .with("secret", frame.secret),
        None => object,
    }
}

pub fn list() -> Result<(), String> {
    let voyage = Voyage::built_in();
    let mut output = io::stdout().lock();
    lines::unless_closed(voyage.runs.iter().try_for_each(|run| {
        voyage.levels[run.levels.clone()]
            .iter()
            .try_for_each(|level| writeln!(output, "{}", describe(level, &run.name)))
    }))
}

pub fn play(id: &str) -> Result<(), String> {
    let voyage = Voyage::built_in();
    let level = &voyage.levels[voyage.index(id).map_err(|cause| cause + "; `author levels` lists them")?];
    lines::answer_each(|line| {
        let verdict = level.rules.judge(line)?;
        let answer = Object::default()
            .with("legal", verdict.refused.is_none())
            .with("solved", verdict.solved)
            .with("score", verdict.score);
        Ok(match verdict.refused {
            Some((index, name)) => answer.with("at", index + 1).with("refusal", name.to_owned()),
            None => answer,
        })
    })
}
