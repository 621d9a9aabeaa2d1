//! The catalogue's promises, and the commands that keep them: `author solve` and `author verify`.

use gordian::knot::{Match, Pattern, naming::Name};
use gordian::voyage::{Kind, Level, Voyage};
use gordian::{knots::Frame, rope::Rope};
use nanoserde::DeJson;
use std::process::{Command, Stdio};
use std::{fs, io::Write, path::Path};

/// The standard output of `author`, and whether it succeeded.
fn author(arguments: &[&str], input: &str) -> (String, bool) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_author"));
    let mut child = command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), output.status.success())
}

#[test]
fn the_catalogue_has_all_that_it_promises() {
    let voyage = Voyage::built_in();
    let count = |wanted: fn(&Level, &Frame) -> bool| {
        voyage.of_kind(Kind::Knot).filter(|level| wanted(level, &level.puzzle().unwrap())).count()
    };
    assert!(count(|_, _| true) >= 60 && count(|level, _| level.proven) >= 55);
    assert!(count(|_, frame| frame.purpose.is_some()) >= 26);
    assert!(count(|_, frame| frame.scene.is_some()) >= 8 && count(|_, frame| frame.secret) >= 4);
    assert_eq!(count(|level, frame| frame.tip.is_none() || level.silver == level.gold), 0);
    assert_eq!(count(|level, frame| level.name.contains("hitch") && frame.spar.is_none()), 0);
}

#[test]
fn every_real_knot_is_traced_or_has_its_published_type() {
    #[derive(DeJson)]
    struct Traced {
        code: String,
        signs: String,
    }
    let traced = include_str!("vectors/real-knots.jsonl").lines().map(|line| Traced::deserialize_json(line).unwrap());
    let traced: Vec<Pattern> = traced.map(|knot| format!("{} {}", knot.code, knot.signs).parse().unwrap()).collect();
    let types = [
        ("slip-knot", "0_1"),
        ("savoy-knot", "4_1"),
        ("figure-eight", "4_1"),
        ("double-overhand", "5_1"),
        ("figure-nine", "5_2"),
        ("stevedore-knot", "6_1"),
        ("triple-overhand", "7_1"),
        ("granny-knot", "3_1#3_1"),
    ];
    for level in Voyage::built_in().of_kind(Kind::Knot) {
        let frame = level.puzzle::<Frame>().unwrap();
        if let Some((_, wanted)) = types.iter().find(|(id, _)| *id == level.id) {
            let (code, signs) = level.solution.parse::<Rope>().unwrap().diagram();
            assert_eq!(Name::of(&code, &signs).knot(), Some(wanted.parse().unwrap()), "{}", level.id);
        } else if frame.purpose.is_some() {
            let is_traced = |own: &Pattern| {
                traced.iter().any(|knot| own.matches(&knot.code, knot.signs.as_ref().unwrap()) == Match::Yes)
            };
            assert!(frame.patterns.iter().any(is_traced), "{}", level.id);
        }
    }
}

#[test]
fn solve_answers_every_line_and_names_what_it_cannot() {
    let (output, succeeded) = author(&["solve"], "o1,u0\r\n\nO3 U4 O5 U0 O1 U2 +-++-+\nU1 O0 O3 U2 ++--\n");
    let lines: Vec<&str> = output.lines().collect();
    assert!(!succeeded && lines.len() == 3, "{output}");
    assert!(lines[0].starts_with(r#"{"size":4,"#) && lines[0].ends_with(r#""proven":true}"#), "{output}");
    assert!(lines[1].starts_with(r#"{"error":"no rope has"#) && lines[2].starts_with(r#"{"size":7,"#), "{output}");
    assert!(author(&["solve", "--exact"], "U1 O0").0.starts_with(r#"{"size":5,"#));
    for option in ["--seconds=-1", "--seconds=nan", "--threads=0"] {
        assert!(!author(&["solve", option], "").1, "{option}");
    }
}

#[test]
fn solve_gives_one_size_on_any_number_of_threads() {
    for threads in ["1", "3"] {
        let (output, _) =
            author(&["solve", "--threads", threads], "O13 U14 O7 U8 O9 U10 O11 U2 O3 U4 O5 U6 O15 U0 O1 U12");
        assert!(output.starts_with(r#"{"size":20,"#) && output.contains(r#""proven":true"#), "{output}");
    }
}

#[test]
fn out_of_time_is_neither_a_proof_nor_an_error() {
    let frame = Voyage::built_in().level("alpine-butterfly").unwrap().puzzle::<Frame>().unwrap();
    for seconds in ["0", "0.2"] {
        let (output, succeeded) = author(&["solve", "--seconds", seconds], &frame.patterns[0].to_string());
        assert!(succeeded && output.contains(r#""proven":false,"at_least":"#), "{output}");
    }
}

#[test]
fn verify_finds_each_fault_of_a_frame() {
    let entries = [
        ("idea: a\ncode: O1 U0\ngold: 4\nsolution: 2 6 11", ""),
        ("idea: a\ncode: U1 O0 ++\ngold: 4\nsolution: 2 6 11", "match both this and k0"),
        ("idea: a\ncode: U3 U2 O1 O0\ngold: 8\nsolution: 12 12 12 4 8 8 6 2 2", "this rope scores 6"),
        ("use: a\ncode: O3 U2 O1 U0\ngold: 7\nsolution: 12 12 12 4 8 8 3", "needs its signs"),
        ("code: O3 U4 O5 U0 O1 U2\ngold: 10\nsolution: 12 12 2 4 6 8 9 2 2 1", "an 'idea'"),
        ("idea: a\nlesson: 2 6 11\ncode: U1 O0 U3 O2\ngold: 9\nsolution: 12 12 4 8 8 8 8 12 4 4", "the lesson"),
        (
            "idea: a\ntip: Flip it.\ncode: O5 U6 U9 O8 O7 U0 O1 U4 U3 O2\ngold: 13\nsolution: 12 12 4 4 2 12 10 8 6 8 8 3 1 12 12",
            "the tip",
        ),
    ];
    let entry = |(index, (fields, _)): (usize, &(&str, &str))| format!("[k{index}]\nname: K\nsilver: 20\n{fields}\n");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("faulty-frames/knots");
    let path = folder.join("run.txt");
    fs::create_dir_all(&folder).unwrap();
    fs::write(&path, format!("run: Faults\n{}", entries.iter().enumerate().map(entry).collect::<String>())).unwrap();
    let (output, succeeded) = author(&["verify", path.to_str().unwrap()], "");
    assert!(!succeeded && output.lines().count() == entries.len() - 1, "{output}");
    for (index, (_, cause)) in entries.iter().enumerate().skip(1) {
        assert!(output.lines().any(|line| line.contains(&format!(" k{index}: ")) && line.contains(cause)), "{output}");
    }
}
