//! Challenges and the logbook: what each rope earns.

use gordian::challenge::Challenge;
use gordian::knot::naming::{KnotType, Name, moves};
use gordian::logbook::{self, PAGES};
use gordian::puzzle::{Hint, Puzzle};
use gordian::rope::Rope;
use gordian::voyage::{Kind, Voyage};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const OVERHAND: &str = "12 12 2 4 6 8 9 2 2 1";
const THREE_TWISTS: &str = "2 6 11 12 12 2 6 11 12 12 2 6 11";

fn specimens(rope: &Rope) -> Vec<&'static str> {
    let (code, signs) = rope.diagram();
    logbook::specimens(rope, &Name::of(&code, &signs))
}

#[test]
fn a_challenge_takes_any_drawing_of_its_type_and_no_other() {
    let voyage = Voyage::built_in();
    assert!(voyage.of_kind(Kind::Challenge).count() >= 8);
    let score = |id: &str, moves: &str| voyage.level(id).unwrap().score_of(moves);
    assert_eq!(score("right-hand", OVERHAND), Some(10));
    assert_eq!(score("right-hand", &format!("{OVERHAND} 12 12 2 6 11")), Some(15));
    assert_eq!(score("left-hand", OVERHAND), None);
    assert_eq!(score("any-eight", "12 12 2 4 6 8 10 8 10 12 2 4 4 9 12 12"), Some(14));
    assert_eq!(score("much-ado", &format!("{THREE_TWISTS} 12 12 {THREE_TWISTS}")), None);
    assert_eq!(score("one-of-each", &format!("{OVERHAND} 12 12 12 12 {OVERHAND}")), None);
}

#[test]
fn the_checklist_says_which_term_is_not_met() {
    let challenge = Voyage::built_in().level("much-ado").unwrap().puzzle::<Challenge>().unwrap();
    let list = challenge.checklist(&format!("{THREE_TWISTS} 12 12 {THREE_TWISTS}").parse().unwrap());
    let expected = [("6 crossings", true), ("no twist to undo", false), ("pulls out to nothing", true)];
    assert_eq!(list, expected.map(|(words, met)| (words.to_owned(), met)));
}

#[test]
fn hints_lead_from_any_rope_to_a_solution() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for level in Voyage::built_in().of_kind(Kind::Challenge) {
        let (challenge, mut rope) = (level.puzzle::<Challenge>().unwrap(), Rope::tangle(&mut dice, 9));
        for _ in 0..40 {
            match challenge.clone().hint(&rope, rope.moves())().unwrap() {
                Hint::Play(hour) => rope.push(hour).unwrap(),
                Hint::TakeBack(count) => (0..count).for_each(|_| assert!(rope.pop().is_some())),
                Hint::Nothing => break,
            }
        }
        assert!(challenge.solved(&rope), "{}", level.id);
    }
}

#[test]
fn a_bad_type_is_reported_with_its_line() {
    for (value, cause) in [("3_9", "not a knot type"), ("left right 3_1", "one hand for each"), ("left 4_1", "no hand")]
    {
        let text = format!("run: r\n[c]\nname: c\ntype: {value}\nsilver: 9\ngold: 9\nsolution: 12\n");
        let faults = Voyage::load(&[("challenge/c.txt", &text)]).1;
        assert!(faults[0].line == 4 && faults[0].cause.contains(cause), "{}", faults[0]);
    }
}

#[test]
fn verify_finds_a_rope_smaller_than_a_false_gold() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("challenge");
    std::fs::create_dir_all(&folder).unwrap();
    let text = format!("run: r\n[c]\nname: c\ntype: right 3_1\nsilver: 10\ngold: 10\nsolution: {OVERHAND}\n");
    std::fs::write(folder.join("c.txt"), text).unwrap();
    let mut author = std::process::Command::new(env!("CARGO_BIN_EXE_author"));
    let output = author.arg("verify").arg(folder.join("c.txt")).output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(!output.status.success() && said.contains("c.txt:2: c: gold is 10, but this rope scores 9"), "{said}");
}

#[test]
fn ropes_earn_the_pages_that_they_illustrate() {
    let earned = |moves: &str| specimens(&moves.parse().unwrap());
    assert_eq!(earned("12 12"), [""; 0]);
    assert_eq!(earned("2 6 11"), ["twist"]);
    assert!(logbook::is_specimen("twist", &"2 6 11".parse().unwrap()));
    assert!(!logbook::is_specimen("reef", &"2 6 11".parse().unwrap()));
    assert_eq!(earned(OVERHAND), ["code", "rhythm", "right"]);
    assert_eq!(earned("12 2 12 10 8 6 4 4 11"), ["code", "right", "trapped"]);
    assert!(earned("12 12 4 4 2 12 10 8 6 8 8 3 1 12 12").contains(&"nothing"));
}

#[test]
fn every_page_can_be_opened_and_illustrated() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(4);
    let voyage = Voyage::built_in();
    let solutions = voyage.of_kind(Kind::Challenge).map(|level| level.solution.parse().unwrap());
    let mut found = Vec::new();
    for rope in solutions.chain([OVERHAND.parse().unwrap()]).chain((0..2000).map(|_| Rope::tangle(&mut dice, 24))) {
        let (keys, (code, signs)) = (specimens(&rope), rope.diagram());
        if keys.contains(&"invariant") {
            let colours = logbook::three_colouring(&code).unwrap();
            assert!((0..3).all(|colour| colours.contains(&colour)) && colours.first() == colours.last());
        }
        if keys.contains(&"rhythm") {
            let holds = Name::of(&code, &signs).knot() != Some(KnotType::UNKNOT);
            let (other, other_signs) = logbook::same_rhythm(&code, holds).unwrap();
            assert!(other.passes().iter().map(|pass| pass.over).eq(code.passes().iter().map(|pass| pass.over)));
            assert_eq!(Name::of(&other, &other_signs).knot() == Some(KnotType::UNKNOT), holds);
        }
        found.extend(keys);
    }
    for key in PAGES.iter().flat_map(|page| page.specimens) {
        assert!(found.contains(key), "{key}");
    }
    assert_eq!(logbook::three_colouring(&THREE_TWISTS.parse::<Rope>().unwrap().diagram().0), None);
}

#[test]
fn the_third_move_is_found_just_where_a_face_allows_it() {
    use gordian::knot::planar::Shadow;
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(6);
    let mut seen = 0;
    for (code, signs) in (0..2000).map(|_| Rope::tangle(&mut dice, 30).diagram()) {
        let (shadow, passes) = (Shadow::new(&code, &signs).unwrap(), code.passes());
        let allows = shadow.faces().iter().any(|face| {
            let inner = face.len() == 3 && face.iter().all(|side| (1..passes.len()).contains(&side.edge));
            inner
                && face.iter().any(|side| passes[side.edge - 1].over && passes[side.edge].over)
                && face.iter().all(|side| usize::from(passes[side.edge].partner) != side.edge - 1)
                && face.iter().any(|side| !passes[side.edge - 1].over && !passes[side.edge].over)
        });
        assert_eq!(moves::triangle(&code, &signs).is_some(), allows, "{code} {signs}");
        seen += usize::from(allows);
    }
    assert!(seen > 50);
}
