//! The `author` command line, as its users run it.

use std::io::Write;
use std::process::{Command, Stdio};

/// Standard output's lines, standard error, and whether it succeeded.
fn author(arguments: &[&str], input: &str) -> (Vec<String>, String, bool) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_author"));
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || pipe.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect();
    (lines, String::from_utf8(output.stderr).unwrap(), output.status.success())
}

#[test]
fn check_agrees_with_every_worked_case() {
    let cases = include_str!("vectors/ropes.jsonl").lines();
    let (ropes, verdicts): (Vec<_>, Vec<_>) =
        cases.map(|case| case["{\"rope\":\"".len()..].split_once("\",").unwrap()).unzip();
    let (answers, _, succeeded) = author(&["check"], &ropes.join("\n"));
    assert!(succeeded && answers.len() == 180);
    for (answer, verdict) in answers.iter().zip(verdicts) {
        let without_frame = answer.split_once(",\"frame\"").map_or(answer.clone(), |(start, _)| format!("{start}}}"));
        assert_eq!(without_frame, format!("{{{verdict}"));
    }
}

#[test]
fn a_bad_line_is_named_and_later_lines_are_still_answered() {
    let input = format!("\u{feff}2,6, 11\r\n\r\n2 13\n{}\n\t2 6 11", "2 ".repeat(600_000));
    let (answers, _, succeeded) = author(&["check"], &input);
    assert!(
        !succeeded && answers.len() == 4 && answers[0] == answers[3] && answers[0].ends_with("\"frame\":\"twist\"}")
    );
    assert!(answers[1].starts_with("{\"error\":\"'13' is not a move") && answers[2].contains("a line holds at most"));
}

#[test]
fn any_line_end_parts_cases_and_the_lines_of_a_level() {
    let clean = author(&["check"], "2 6 11\n12 12\n").0;
    let (path, text) = gordian::voyage::FILES[0];
    let levels = |text: &str| gordian::voyage::Voyage::load(&[(path, text)]).0.levels.len();
    for end in ["\r", "\r\n"] {
        assert_eq!(author(&["check"], &format!("2 6 11{end}12 12{end}")).0, clean);
        assert_eq!(levels(&text.replace('\n', end)), levels(text));
    }
    assert_eq!(author(&["check"], &format!("2 6 11{}\r", " ".repeat(600_000)).repeat(2)).0, [&*clean[0]; 2]);
    assert!(clean.len() == 2 && levels(text) > 0);
}

#[test]
fn play_judges_moves_for_a_level() {
    let (answers, ..) = author(&["play", "Twist"], "2 6 11\n2 6\n2 8");
    assert_eq!(answers[0], r#"{"legal":true,"solved":true,"score":4}"#);
    assert_eq!(answers[1], r#"{"legal":true,"solved":false,"score":3}"#);
    assert_eq!(answers[2], r#"{"legal":false,"solved":false,"score":2,"at":2,"refusal":"segment-taken"}"#);
    let (_, complaint, succeeded) = author(&["play", "nothing"], "");
    assert!(!succeeded && complaint.contains("no level called 'nothing'"));
}

#[test]
fn verify_names_each_fault_with_its_file_and_line() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("knots");
    std::fs::create_dir_all(&folder).unwrap();
    let entry = |id: &str, rest: &str| format!("[{id}]\nname: A\nidea: B\ntip: C\nsilver: 5\ngold: 4\n{rest}\n");
    let entries = [
        entry("a", "code: O1 O0\nsolution: 2 6 11"),
        entry("b", "code: O1 U0\nsolution: 2 6"),
        entry("c", "code: O1 U0\nsolution: 2 6 11\ncolour: red"),
    ];
    let file = folder.join("faulty.txt");
    std::fs::write(&file, format!("run: Faulty\n{}", entries.concat())).unwrap();
    let (faults, _, succeeded) = author(&["verify", file.to_str().unwrap()], "");
    assert!(!succeeded);
    for wanted in
        ["faulty.txt:8: pass 0", "faulty.txt:10: b: the solution is wrong", "faulty.txt:26: the field 'colour'"]
    {
        assert!(faults.iter().any(|fault| fault.contains(wanted)), "{wanted} in {faults:?}");
    }
}
