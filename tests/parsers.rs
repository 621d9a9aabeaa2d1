//! Damaged input never panics a parser. `tests/fuzz` runs the same checks under a coverage-guided fuzzer.

#[path = "fuzz/checks.rs"]
mod checks;
#[path = "fuzz/seeds.rs"]
mod seeds;

use gordian::voyage::{FILES, Voyage};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::BTreeMap;

/// Fields that a stray word spoils.
const STRICT: &[&str] = &["gold", "proven", "secret", "coil", "decks", "colours", "sailor", "rose", "plate", "gears"];

const SPLINTERS: &[&str] = &[
    "",
    " ",
    "\n",
    "\n  ",
    "-",
    "0",
    "-1",
    "99",
    "255",
    "65536",
    "2147483647",
    "4294967296",
    "{",
    "}",
    "[",
    "]",
    "\"",
    ",",
    ":",
    "\\u",
    "é",
    "\0",
    "/*",
    "1e999",
];

/// Calls `check` with `rounds` copies of `text`, each with a few pieces replaced, repeated or cut.
fn damage(text: &str, rounds: usize, mut check: impl FnMut(&str)) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(text.len() as u64);
    for _ in 0..rounds {
        let mut letters: Vec<char> = text.chars().collect();
        for _ in 0..dice.random_range(1..4) {
            let start = dice.random_range(0..=letters.len());
            let end = (start + dice.random_range(0..4)).min(letters.len());
            let piece: Vec<char> = match dice.random_range(0..4) {
                0 => text.chars().skip(dice.random_range(0..text.len())).take(dice.random_range(1..30)).collect(),
                _ => SPLINTERS[dice.random_range(0..SPLINTERS.len())].chars().collect(),
            };
            letters.splice(start..end, piece);
        }
        check(&letters.into_iter().collect::<String>());
    }
}

#[test]
fn every_parser_accepts_its_real_inputs_and_reads_or_refuses_damaged_ones() {
    let mut parsers: BTreeMap<String, Vec<(String, String)>> = BTreeMap::new();
    for (parser, text) in seeds::all() {
        // One group for each folder of levels, and one for the moves of all levels.
        let group = parser.rsplit_once(['/', ' ']).map_or(&*parser, |(group, _)| group);
        parsers.entry(group.to_owned()).or_default().push((parser, text));
    }
    for (group, seeds) in parsers {
        let mut counts = [0, 0];
        for (parser, text) in &seeds {
            assert!(checks::check(parser, text), "{parser}: {text}");
            damage(text, 1500usize.div_ceil(seeds.len()), |text| counts[usize::from(checks::check(parser, text))] += 1);
        }
        assert!(counts.iter().all(|&count| count > 0), "{group} refused and accepted {counts:?}");
    }
}

#[test]
fn a_value_may_go_on_over_an_indented_line_and_no_such_line_is_ignored() {
    for (path, text) in FILES {
        let faults = |lines: &[&str]| Voyage::load(&[(path, &lines.join("\n"))]).1;
        let lines: Vec<&str> = text.lines().collect();
        for (at, line) in lines.iter().enumerate() {
            let Some((key, value)) = line.split_once(": ").filter(|(key, _)| STRICT.contains(key)) else { continue };
            let with = |line: &str| faults(&[&lines[..at], &[line], &lines[at + 1..]].concat());
            assert_eq!(with(&format!("{key}:\n  {value}")), [], "{path}: {line}");
            assert_ne!(with(&format!("{line}\n  stray")), [], "{path}: {line}");
        }
    }
}
