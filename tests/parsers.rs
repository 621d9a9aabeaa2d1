//! Damaged input never panics a parser. `tests/fuzz` runs the same checks under a coverage-guided fuzzer.

#[path = "fuzz/checks.rs"]
mod checks;

use gordian::voyage::{FILES, Voyage};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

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
fn damage(text: &str, rounds: usize, check: impl Fn(&str)) {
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
fn damaged_saves_are_read_or_refused() {
    damage(include_str!("saves/1.json"), 3000, checks::save);
}

#[test]
fn damaged_ropes_codes_and_moves_are_read_or_refused() {
    damage("O10 U11 U7 O13 O8 U9 U12 O2 U4 O5 U0 O1 O6 U3 ++-+--+---++++", 5000, checks::code);
    for level in &Voyage::built_in().levels {
        damage(&level.solution, 40, checks::moves);
    }
}

#[test]
fn damaged_share_codes_are_read_or_refused() {
    let rope = "12 12 2 4 6 8 9 2 2 1".parse().unwrap();
    damage(&gordian::share::Dare::of(&rope).unwrap().code(), 5000, checks::share);
}

#[test]
fn damaged_level_files_are_read_or_refused_with_file_and_line() {
    for (path, text) in FILES {
        damage(text, 100, |text| checks::level_file(path, text));
    }
}
