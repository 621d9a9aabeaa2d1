//! The exact solver, against answers found in other ways.

use gordian::board::Hour;
use gordian::knot::{Form, Match, Pattern};
use gordian::knots::solver::{Finder, MAX_CROSSINGS, Prover, smallest};
use gordian::rope::Rope;
use nanoserde::DeJson;
use std::collections::{BTreeMap, BTreeSet};

const BOWLINE: &str = "O10 U6 U12 O13 O8 U9 O1 U11 U4 O5 U0 O7 O2 U3";
const SLIP_KNOT: &str = "O5 U6 U9 O8 O7 U0 O1 U4 U3 O2";
const REEF_KNOT: &str = "U9 O10 U11 U6 O7 U8 O3 U4 O5 O0 U1 O2 ---++++++---";

fn patterns(text: &str) -> [Pattern; 1] {
    [text.parse().unwrap()]
}

/// The smallest size of a family, having checked that the rope given is one of it.
fn size_of(text: &str) -> u32 {
    let rope = smallest(&patterns(text)).unwrap();
    let (code, signs) = rope.diagram();
    assert!(rope.is_resting() && patterns(text)[0].matches(&code, &signs) == Match::Yes, "{text}");
    rope.size()
}

fn size_in(pattern: &Pattern, form: Form) -> u32 {
    Prover::new(std::slice::from_ref(pattern), &[form]).unwrap().step(i64::MAX).unwrap().size()
}

#[test]
fn agrees_with_the_plain_solver() {
    #[derive(DeJson)]
    struct Case {
        code: String,
        size: u32,
    }
    for line in include_str!("vectors/smallest.jsonl").lines() {
        let case = Case::deserialize_json(line).unwrap();
        assert_eq!(size_of(&case.code), case.size, "{}", case.code);
    }
}

/// `families.txt` was made by laying every rope of up to 12 cells, with a separate model of the rules.
#[test]
fn agrees_with_every_family_up_to_size_12() {
    let families = include_str!("vectors/families.txt");
    assert_eq!(families.lines().count(), 2305);
    for (size, family) in families.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(size_of(family).to_string(), size, "{family}");
    }
}

#[test]
fn agrees_with_every_form_and_signing_up_to_size_10() {
    fn lay_all(rope: &mut Rope, sizes: &mut BTreeMap<String, u32>) {
        if rope.is_resting() && !rope.crossings().is_empty() {
            let (code, signs) = rope.diagram();
            let best = sizes.entry(format!("{code} {}", signs.mirrored().min(signs))).or_insert(u32::MAX);
            *best = rope.size().min(*best);
        }
        let is_straight = rope.moves().iter().all(|hour| hour.number() == 12);
        for hour in Hour::all().filter(|hour| !is_straight || hour.index() < 6) {
            if rope.push(hour).is_ok() {
                if rope.size() <= 10 {
                    lay_all(rope, sizes);
                }
                rope.pop();
            }
        }
    }
    let mut sizes = BTreeMap::new();
    lay_all(&mut "12".parse().unwrap(), &mut sizes);
    let families: BTreeSet<_> = sizes.keys().map(|text| patterns(text)[0].code.family()).collect();
    assert_eq!(families.len(), 1 + 3 + 7 + 18 + 51 + 160);
    for (text, size) in sizes {
        assert_eq!(size_in(&text.parse().unwrap(), Form::default()), size, "{text}");
    }
}

#[test]
fn each_form_has_its_own_size() {
    assert_eq!(Form::ALL.map(|form| size_in(&patterns(SLIP_KNOT)[0], form)), [15, 14, 13, 16]);
}

#[test]
fn signs_tell_a_reef_from_a_granny() {
    assert_eq!([size_of(REEF_KNOT), size_of(&REEF_KNOT.replace('+', "-"))], [18, 16]);
}

#[test]
fn proves_the_bowline() {
    assert_eq!(size_of(BOWLINE), 21);
}

#[test]
fn slices_of_any_length_give_the_same_size_and_never_too_high_a_bound() {
    let whole = smallest(&patterns(REEF_KNOT)).unwrap();
    for nodes in [1, 7, 1000] {
        let (mut prover, mut slices) = (Prover::new(&patterns(REEF_KNOT), &Form::ALL).unwrap(), 0);
        while prover.step(nodes).is_none() {
            assert!(prover.at_least() <= whole.size());
            slices += 1;
        }
        assert!(slices > 10);
        assert_eq!(prover.step(0).unwrap().size(), whole.size());
    }
}

#[test]
fn the_finder_soon_has_a_rope_and_only_ever_improves_it() {
    let mut finder = Finder::new(&patterns(BOWLINE), &Form::ALL).unwrap();
    let sizes: Vec<u32> = (0..40).filter_map(|_| finder.step(20_000).map(Rope::size)).collect();
    assert!(sizes.len() > 35 && sizes.iter().rev().is_sorted() && sizes[sizes.len() - 1] <= 23, "{sizes:?}");
}

#[test]
fn what_cannot_be_solved_is_refused_with_its_cause() {
    let twists: String = (0..=MAX_CROSSINGS).map(|twist| format!("O{} U{} ", 2 * twist + 1, 2 * twist)).collect();
    for (text, cause) in [
        ("O3 U4 O5 U0 O1 U2 +-++-+", "with these signs"),
        ("O4 U5 O6 U7 U0 O1 U2 O3 O9 U8 +++++++++-", "same sign"),
        ("O2 U4 U0 O5 O1 U3 O8 U9 U6 O7", "no rope has this code"),
        (&twists, "1 to 24 crossings"),
        ("", "1 to 24 crossings"),
    ] {
        let refusal = text.parse().and_then(|pattern| smallest(&[pattern])).unwrap_err();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

/// Found by laying every rope of up to 14 cells: each packs a crossing between two tucks as tightly as it can go.
#[test]
fn agrees_on_the_tightest_larger_families() {
    for (family, size) in [
        ("U12 U7 U10 U9 U5 O4 O13 O1 O11 O3 O2 U8 O0 U6", 13),
        ("U14 U9 U12 U11 U7 O6 U5 O4 O15 O1 O13 O3 O2 U10 O0 U8", 14),
        ("U17 O10 O9 O12 O7 O14 U13 U4 U11 U2 U1 O8 U3 O6 U5 O16 U15 O0", 14),
        ("U15 U22 U17 U20 U19 U14 U9 U12 O13 O6 O11 U10 O7 U8 O5 O0 O23 O2 O21 O4 O3 U18 O1 U16", 14),
    ] {
        assert_eq!(size_of(family), size, "{family}");
    }
}
