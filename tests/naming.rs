//! Naming, against Regina's answers, KnotInfo's tables, and moves that cannot change a knot.
// nanoserde derives code that this lint objects to.
#![allow(clippy::question_mark)]

use gordian::board::Hour;
use gordian::knot::naming::{Diagram, KnotType, Name, Naming, Pass, SLICE_WORK, WORK_LIMIT};
use gordian::knot::{Code, Form, Pattern, Signs, drawing::Drawing};
use gordian::rope::Rope;
use nanoserde::DeJson;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::io::Write;
use std::process::{Command, Stdio};

const OVERHAND: &str = "12 12 2 4 6 8 9 2 2 1";

fn name(rope: &Rope) -> Name {
    let (code, signs) = rope.diagram();
    Name::of(&code, &signs)
}

fn name_closed(diagram: &Diagram) -> Name {
    let (code, signs) = diagram.cut();
    Name::of(&code, &signs)
}

fn said(moves: &str) -> String {
    name(&moves.parse().unwrap()).to_string()
}

fn redrawn(rope: &Rope, change: impl Fn(Hour) -> Hour) -> Rope {
    Rope::lay(&rope.moves().iter().copied().map(change).collect::<Vec<_>>()).unwrap()
}

fn tangles(count: usize, longest: usize) -> impl Iterator<Item = Rope> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(5);
    (0..count).map(move |at| Rope::tangle(&mut dice, 20 + at * 37 % longest))
}

/// KnotInfo's name, Jones and Alexander polynomials, and a rope, for each prime.
fn primes() -> impl Iterator<Item = [&'static str; 4]> {
    let lines = include_str!("vectors/knotinfo.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split(" | ").collect::<Vec<_>>().try_into().unwrap())
}

#[derive(DeJson)]
struct Answer {
    knot: Vec<String>,
    jones: Option<Vec<Vec<i64>>>,
}

fn author_name(input: String) -> (Vec<String>, bool) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_author"));
    let mut child =
        command.arg("name").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    (String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect(), output.status.success())
}

#[test]
fn author_agrees_with_regina() {
    #[derive(DeJson)]
    struct Case {
        rope: String,
        knot: String,
        jones: Vec<Vec<i64>>,
    }
    let cases: Vec<Case> =
        include_str!("vectors/names.jsonl").lines().map(|line| Case::deserialize_json(line).unwrap()).collect();
    let (answers, fine) = author_name(cases.iter().map(|case| case.rope.clone() + "\n").collect());
    assert!(fine && answers.len() == cases.len());
    for (case, answer) in cases.into_iter().zip(answers) {
        let answer = Answer::deserialize_json(&answer).unwrap();
        assert_eq!((answer.knot, answer.jones), (vec![case.knot], Some(case.jones)), "{}", case.rope);
    }
}

#[test]
fn author_says_why_a_line_has_no_name_and_goes_on() {
    let (answers, fine) = author_name(format!("2 13\n3\n12 4 8 8 12 2 2\n\n{}\r\n", OVERHAND.replace(' ', ",")));
    assert!(!fine);
    for (answer, words) in answers.iter().zip(["not a move", "nothing-to-tuck-under", "error", "[\"3_1\"]"]) {
        assert!(answer.contains(words), "{answer}");
    }
    assert!(author_name("12 12 4 8".into()).0[0].contains("not resting"));
}

#[test]
fn all_249_primes_are_named_alone_and_with_certainty() {
    assert_eq!(primes().count(), 249);
    for [id, published, _, rope] in primes() {
        let name = name(&rope.parse().unwrap());
        assert_eq!(name.knot().map(KnotType::id), Some(id), "{name}");
        let published = Vec::<i64>::deserialize_json(published).unwrap();
        let terms: Vec<_> =
            (published[0] as i32..).zip(published[2..].iter().copied()).filter(|term| term.1 != 0).collect();
        let jones = name.jones.unwrap();
        assert!([jones.mirrored(), jones].iter().any(|form| form.terms().eq(terms.iter().copied())), "{id}");
    }
}

#[test]
fn the_alexander_value_separates_just_what_the_published_polynomials_do() {
    let values: Vec<_> = primes()
        .map(|[id, _, published, _]| (id.parse::<KnotType>().unwrap().diagram().alexander(), published))
        .collect();
    for (one, other) in values.iter().flat_map(|one| values.iter().map(move |other| (one, other))) {
        assert_eq!(one.0 == other.0, one.1 == other.1, "{} and {}", one.1, other.1);
    }
}

#[test]
fn every_type_in_the_atlas_names_itself() {
    assert_eq!(KnotType::all().len(), 1 + 249 + 25);
    for knot in KnotType::all() {
        assert_eq!(name_closed(&knot.diagram()).knot(), Some(knot), "{}", knot.id());
    }
}

#[test]
fn every_type_in_the_atlas_has_a_picture() {
    for knot in KnotType::all().skip(1) {
        let (code, signs) = knot.diagram().cut();
        let is_prime = knot.factors().len() == 1;
        let drawing =
            if is_prime { Drawing::closed(&code, &signs) } else { Drawing::new(&Pattern { code, signs: Some(signs) }) };
        assert_eq!(drawing.err(), None, "{}", knot.id());
    }
}

#[test]
fn names_are_said_with_their_hands() {
    let overhand: Rope = OVERHAND.parse().unwrap();
    let mirrored = redrawn(&overhand, Hour::mirrored).to_string();
    assert_eq!(said(OVERHAND), "right-handed trefoil, 3₁");
    assert_eq!(said(&mirrored), "left-handed trefoil, 3₁");
    assert_eq!(said(&format!("{OVERHAND} 12 12 12 12 12 12 {mirrored}")), "reef knot, 3₁ # 3₁");
    assert_eq!(said(&format!("{mirrored} 12 12 12 12 12 12 {mirrored}")), "left-handed granny knot, 3₁ # 3₁");
    assert_eq!(said("12 12 2 4 6 8 10 8 10 12 2 4 4 9 12 12"), "figure-eight, 4₁");
    assert_eq!(said("12 12 4 4 2 12 10 8 6 8 8 3 1 12 12"), "unknot, 0₁");
    assert_eq!(said(""), "unknot, 0₁");
    let table = |id: &str| name_closed(&id.parse::<KnotType>().unwrap().diagram()).to_string();
    assert_eq!(table("9_42"), "9₄₂");
    assert_eq!(table("10_132"), "right-handed 10₁₃₂");
    assert_eq!(table("3_1#7_2"), "right-handed trefoil + right-handed 7₂, 3₁ # 7₂");
}

/// The closure of a braid, in which ±k crosses strands k and k + 1, if that is a knot.
fn closed_braid(word: &[i32]) -> Option<Diagram> {
    let (mut passes, mut strand) = (Vec::new(), 1);
    while passes.is_empty() || strand != 1 {
        for (partner, &letter) in word.iter().enumerate() {
            let (from_left, positive) = (strand == letter.abs(), letter > 0);
            if from_left || strand == letter.abs() + 1 {
                passes.push(Pass { partner, over: from_left == positive, positive });
                strand += if from_left { 1 } else { -1 };
            }
        }
    }
    (passes.len() == 2 * word.len()).then(|| Diagram::from_labels(passes))
}

/// One Reidemeister move that adds a twist or a bight, or slides a strand across a crossing. Says which it was.
fn reidemeister(word: &mut Vec<i32>, dice: &mut impl Rng) -> usize {
    let mut roll = |sides: usize| dice.next_u32() as usize % sides;
    let (widest, sign) = (word.iter().map(|letter| letter.abs()).max().unwrap(), [1, -1][roll(2)]);
    let slides = |three: &[i32]| {
        let cyclic = three[0].signum() == three[2].signum() && three[0].signum() != three[1].signum();
        three[0].abs() == three[2].abs() && three[0].abs().abs_diff(three[1].abs()) == 1 && !cyclic
    };
    let triangles: Vec<usize> = (0..word.len() - 2).filter(|&at| slides(&word[at..at + 3])).collect();
    match roll(6) {
        0 if widest < 5 => {
            word.insert(roll(word.len()), sign * (widest + 1));
            0
        }
        3.. if !triangles.is_empty() => {
            let at = triangles[roll(triangles.len())];
            let [a, b, c] = [word[at], word[at + 1], word[at + 2]];
            word[at..at + 3].copy_from_slice(&[b.abs() * c.signum(), a.abs() * b.signum(), b.abs() * a.signum()]);
            2
        }
        _ => {
            let (at, letter) = (roll(word.len()), sign * (1 + roll(widest as usize) as i32));
            word.splice(at..at, [letter, -letter]);
            1
        }
    }
}

#[test]
fn reidemeister_moves_change_no_invariant() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut made = [0; 3];
    let knots =
        [("3_1", &[1, 1, 1][..]), ("4_1", &[1, -2, 1, -2]), ("5_1", &[1; 5]), ("8_19", &[1, 2, 1, 2, 1, 2, 1, 2])];
    for (id, word) in knots.into_iter().cycle().take(40) {
        let mut word = word.to_vec();
        let first = closed_braid(&word).unwrap();
        let expected = name_closed(&first).candidates;
        assert_eq!(expected[0].knot.id(), id);
        for _ in 0..30 {
            made[reidemeister(&mut word, &mut dice)] += 1;
            let moved = closed_braid(&word).unwrap();
            assert_eq!(name_closed(&moved).candidates, expected, "{word:?}");
            assert_eq!(moved.jones(), first.jones(), "{word:?}");
            assert_eq!((moved.alexander(), moved.linking_at_five()), (first.alexander(), first.linking_at_five()));
        }
    }
    assert!(made.iter().all(|&count| count > 50), "{made:?}");
}

#[test]
fn simplifying_changes_no_invariant() {
    let mut knotted = 0;
    for rope in tangles(1000, 300) {
        let (code, signs) = rope.diagram();
        let name = name(&rope);
        assert_eq!(Diagram::closing(&code, &signs).jones(), name.jones, "{rope}");
        knotted += usize::from(name.crossings > 0);
    }
    assert!(knotted > 40, "{knotted}");
}

#[test]
fn the_type_survives_rotation_and_reversal_and_a_mirror_inverts_jones() {
    for (turn, rope) in tangles(300, 300).enumerate() {
        let (plain, (code, signs)) = (name(&rope), rope.diagram());
        assert_eq!(name(&redrawn(&rope, |hour| hour.turned(2 * turn as i32))), plain);
        let form = Form { flipped: false, reversed: true };
        let reversed = Name::of(&code.in_form(form), &signs.in_form(form));
        assert_eq!((&reversed.candidates, &reversed.jones), (&plain.candidates, &plain.jones));
        let mirrored = name(&redrawn(&rope, Hour::mirrored));
        assert_eq!(mirrored.jones, plain.jones.as_ref().map(|jones| jones.mirrored()));
        assert_eq!(mirrored.knot(), plain.knot());
    }
}

#[test]
fn flipping_a_bowline_with_a_trapped_end_changes_its_type() {
    let (code, signs) = "12 12 12 2 4 6 6 6 8 8 10 10 12 2 2 4 4 4 9 9 2 2 12 1".parse::<Rope>().unwrap().diagram();
    let form = Form { flipped: true, reversed: false };
    assert_ne!(Name::of(&code, &signs).knot(), Name::of(&code.in_form(form), &signs.in_form(form)).knot());
}

#[test]
fn a_large_diagram_only_matches_or_is_beyond_the_atlas() {
    assert_eq!(name_closed(&closed_braid(&[1; 11]).unwrap()).to_string(), "beyond the atlas");
    // 11n19 has the Jones polynomial of the figure-eight, and only the further invariants tell them apart.
    let impostor = name_closed(&closed_braid(&[-1, -1, -1, -1, -1, 2, 1, 1, -3, 2, -3]).unwrap());
    assert_eq!(impostor.jones, "4_1".parse::<KnotType>().unwrap().diagram().jones());
    assert_eq!(impostor.to_string(), "beyond the atlas");
    // 12n25 shares all three with a knot in the atlas.
    let twin = name_closed(&closed_braid(&[-1, 2, 3, -4, -1, -2, 3, 4, -3, 2, -3, 4]).unwrap());
    assert!(twin.to_string().starts_with("matches ") && twin.knot().is_none(), "{twin}");
}

fn slices(code: &Code, signs: &Signs) -> (usize, Name) {
    let mut naming = Naming::new(code, signs);
    (1..).find_map(|slices| Some((slices, naming.advance()?.clone()))).unwrap()
}

#[test]
fn sixty_moves_take_one_slice_and_two_thousand_stay_within_the_limit() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(9);
    for (moves, ropes, most) in [(60, 500, 1), (2000, 4, WORK_LIMIT / SLICE_WORK + 1)] {
        for _ in 0..ropes {
            let (code, signs) = Rope::tangle(&mut dice, moves).diagram();
            assert!(slices(&code, &signs).0 <= most);
        }
    }
}

#[test]
fn a_weave_too_wide_or_a_coefficient_too_large_is_too_tangled_to_name() {
    let weave: Vec<i32> = (0..17).flat_map(|_| (1..16).map(|k| if k % 2 == 0 { k } else { -k })).collect();
    let (code, signs) = closed_braid(&weave).unwrap().cut();
    let (taken, name) = slices(&code, &signs);
    assert!(taken <= WORK_LIMIT / SLICE_WORK + 1);
    assert_eq!((name.to_string().as_str(), name.jones), ("too tangled to name", None));

    let trefoils = |count: usize| format!("{OVERHAND} 12 12 12 12 ").repeat(count);
    let jones = |count| Answer::deserialize_json(&author_name(trefoils(count)).0[0]).unwrap().jones;
    let thirty = jones(30).unwrap();
    assert_eq!(thirty.iter().map(|term| if term[0] % 2 == 0 { term[1] } else { -term[1] }).sum::<i64>(), 3_i64.pow(30));
    assert_eq!(jones(60), None);
}
