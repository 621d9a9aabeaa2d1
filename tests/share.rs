//! Share codes and the daily knot. The pinned codes and dates must never change: players have them.

use gordian::daily::Day;
use gordian::knot::{Form, Match};
use gordian::knots::{Frame, solver::Prover};
use gordian::rope::Rope;
use gordian::save::Progress;
use gordian::share::{Dare, MAX_MOVES, MAX_TEXT, PREFIX, Replay, Shared};
use gordian::voyage::Voyage;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::rc::Rc;

const OVERHAND: &str = "12 12 2 4 6 8 9 2 2 1";
const BOWLINE: &str = "12 12 12 2 4 6 6 6 8 8 10 10 12 2 2 4 4 4 9 9 2 2 12 1";
const OVERHAND_DARE: &str = "GORD-50D5TM4CH5Q";
const BOWLINE_DARE: &str = "GORD-B0YAJFWM6X88QSAR1";
const OVERHAND_REPLAY: &str = "GORD-A5AXH6NW120D9MEA";
/// The level `twist` played with `2 6 11`, and a level `panel-x` played with `s1 12 s1`.
const LEVEL_REPLAYS: [&str; 2] = ["GORD-995BF80CATPC3QJ", "GORD-D8J85QMF6D20QG1A8FY"];
const LETTERS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Saturday 2 January 2027.
const SATURDAY: Day = Day(20_820);

fn dare(moves: &str) -> Dare {
    Dare::of(&moves.parse().unwrap()).unwrap()
}

fn rope_replay(moves: &str) -> Replay {
    Replay { level: None, moves: moves.into() }
}

fn read(text: &str) -> Result<Option<Shared>, String> {
    Shared::read(text, &Voyage::default())
}

#[test]
fn released_codes_keep_their_meaning() {
    let voyage = Voyage::built_in();
    let twist = Replay { level: voyage.index("twist").ok(), moves: "2 6 11".into() };
    let pinned = [
        (OVERHAND_DARE, Shared::Dare(dare(OVERHAND))),
        (BOWLINE_DARE, Shared::Dare(dare(BOWLINE))),
        (OVERHAND_REPLAY, Shared::Replay(rope_replay(OVERHAND))),
        (LEVEL_REPLAYS[0], Shared::Replay(twist)),
    ];
    for (code, shared) in pinned {
        let written = match &shared {
            Shared::Dare(dare) => dare.code(),
            Shared::Replay(replay) => replay.code(&voyage).unwrap(),
        };
        assert_eq!(written, code);
        assert_eq!(Shared::read(code, &voyage), Ok(Some(shared)));
    }
    let mut renamed = Voyage::built_in();
    renamed.levels[0].id = "panel-x".into();
    assert_eq!(Replay { level: Some(0), moves: "s1 12 s1".into() }.code(&renamed).unwrap(), LEVEL_REPLAYS[1]);
}

#[test]
fn any_rope_travels_as_a_replay_and_as_a_challenge_that_it_meets() {
    let (mut dice, voyage, mut dares) = (Xoshiro256PlusPlus::seed_from_u64(9), Voyage::default(), 0);
    for length in (1..400).map(|count| count / 3 + 1).chain([MAX_MOVES]) {
        let rope = Rope::tangle(&mut dice, length);
        let replay = rope_replay(&rope.to_string());
        assert_eq!(read(&replay.code(&voyage).unwrap()), Ok(Some(Shared::Replay(replay))));
        assert_eq!(Dare::of(&rope).is_ok(), (1..=24).contains(&rope.crossings().len()));
        if let Ok(dare) = Dare::of(&rope) {
            assert_eq!(dare.level(&voyage).score_of(&rope.to_string()), Some(rope.size()));
            assert_eq!(read(&dare.code()), Ok(Some(Shared::Dare(dare))));
            dares += 1;
        }
    }
    assert!(dares > 200);
}

#[test]
fn every_solution_on_every_shore_travels_as_a_replay() {
    let voyage = Voyage::built_in();
    for (index, level) in voyage.levels.iter().enumerate() {
        let code = Replay { level: Some(index), moves: level.solution.clone() }.code(&voyage).unwrap();
        let Ok(Some(Shared::Replay(replay))) = Shared::read(&code, &voyage) else { panic!("{}", level.id) };
        assert_eq!((replay.level, level.score_of(&replay.moves)), (Some(index), Some(level.gold)));
    }
}

#[test]
fn a_challenge_tells_nothing_of_the_rope_but_its_knot_and_size() {
    let slip = dare("12 12 4 4 2 12 10 8 6 8 8 3 1 12 12");
    let mut sizes = Vec::new();
    for form in Form::ALL {
        let rope = Prover::new(&[slip.pattern()], &[form]).unwrap().step(i64::MAX).cloned().unwrap();
        let mirrored: Vec<_> = rope.moves().iter().map(|hour| hour.mirrored().turned(2)).collect();
        for rope in [Rope::lay(&mirrored).unwrap(), rope] {
            let mut other = Dare::of(&rope).unwrap();
            sizes.push(std::mem::replace(&mut other.size, slip.size));
            assert_eq!(other.code(), slip.code());
        }
    }
    sizes.sort();
    assert_eq!(sizes, [13, 13, 14, 14, 15, 15, 16, 16]);
}

#[test]
fn a_challenge_keeps_a_clove_hitch_from_a_cow_hitch_and_knows_a_gold() {
    let voyage = Voyage::built_in();
    let [clove, cow] = ["clove-hitch", "cow-hitch"].map(|id| voyage.level(id).unwrap());
    let mut dare = dare(&clove.solution);
    let level = dare.level(&voyage);
    assert_eq!(level.puzzle::<Frame>().unwrap().matches(&cow.solution.parse().unwrap()), Match::WrongSigns);
    assert_eq!((&level.name, level.proven), (&clove.name, true));
    dare.size += 1;
    assert_eq!((dare.level(&voyage).id, dare.level(&voyage).proven), (level.id, false));
}

#[test]
fn a_code_survives_what_chat_programs_do() {
    let (code, wanted) = (BOWLINE_DARE, Ok(Some(Shared::Dare(dare(BOWLINE)))));
    let mut texts = vec![
        format!("{code}."),
        format!("Try “{code}”, if you dare 😀"),
        format!("**`{code}`**and then some"),
        format!("\u{feff}[12:04] Ana: {}\r\n", code.to_lowercase()),
        format!("<https://example.org/games/gordian-2/index.html#{code}>"),
        format!("https://example.org/out?to=index.html%23{code}&via=chat"),
        format!("Gord-on says GORD-1 was cut off, so: {code} or {OVERHAND_DARE}"),
        code.replace('-', "–"),
        code.replace('-', " - "),
        format!("{PREFIX}{}", code[PREFIX.len()..].replace('0', "o").replace('1', "l")),
    ];
    for mark in ["\n", "\r\n> ", " ", "\u{200b}", "\u{ad}", "\u{a0}"] {
        texts.extend((1..code.len()).map(|at| format!("see {}{mark}{} now", &code[..at], &code[at..])));
    }
    texts.extend((PREFIX.len()..code.len()).map(|at| format!("{}-\n{}", &code[..at], &code[at..])));
    for text in texts {
        assert_eq!(read(&text), wanted, "{text}");
    }
}

#[test]
fn every_slip_of_one_letter_is_called_damage() {
    for code in [OVERHAND_DARE, BOWLINE_DARE, OVERHAND_REPLAY] {
        for at in PREFIX.len()..code.len() {
            let (before, own, after) = (&code[..at], &code[at..=at], &code[at + 1..]);
            let mut slips = vec![before.to_owned(), format!("{before}{after}")];
            slips.extend(LETTERS.chars().map(|letter| format!("{before}{letter}{after}")));
            slips.extend(after.get(..1).map(|next| format!("{before}{next}{own}{}", &after[1..])));
            for slip in slips.iter().filter(|slip| *slip != code) {
                assert!(read(slip).is_err_and(|cause| cause.contains("damaged")), "{slip}");
            }
        }
    }
}

#[test]
fn what_cannot_be_shared_or_opened_is_named() {
    let voyage = Voyage::built_in();
    let no_dare = |moves: &str| Dare::of(&moves.parse().unwrap()).unwrap_err();
    assert!(no_dare("12 12").contains("does not cross"));
    assert!(no_dare("12 12 2 4 6 8 10").contains("lies on a strand"));
    assert!(rope_replay(&"12 ".repeat(MAX_MOVES + 1)).code(&voyage).unwrap_err().contains("at most 2000"));
    assert!(rope_replay("é").code(&voyage).unwrap_err().contains("cannot be spelt"));

    assert_eq!(read("Gordian is good. Ask Gordon."), Ok(None));
    assert!(read(&format!("{OVERHAND_DARE}{}", " ".repeat(MAX_TEXT))).unwrap_err().contains("64 KB"));
    assert!(read(&format!("{PREFIX}ZZZ2{}", "A".repeat(20_000))).unwrap_err().contains("longer than any"));
    // These have sound checksums: an unknown kind, 25 crossings, 2,001 moves, a size of 3, "2,6" as one move,
    // and a knot that no rope has.
    for (code, cause) in [
        ("GORD-1WG011Z", "newer version"),
        ("GORD-3344H3F8G", "at most 24 crossings"),
        ("GORD-467MWMPZA2", "longer than any"),
        ("GORD-3053D3C5M", "damaged"),
        ("GORD-84728RP00AVNGE", "damaged"),
        ("GORD-50DD6M4CRT7", "sign"),
    ] {
        assert!(read(code).is_err_and(|said| said.contains(cause)), "{code}: {:?}", read(code));
    }
    assert!(read(LEVEL_REPLAYS[0]).unwrap_err().contains("does not have"));
    assert!(read(&rope_replay("12 6").code(&voyage).unwrap()).unwrap_err().contains("move 2 is refused"));
}

#[test]
fn days_have_their_dates() {
    let dates =
        [(0, "1 Jan 1970", 3), (11_016, "29 Feb 2000", 1), (21_183, "31 Dec 2027", 4), (47_541, "1 Mar 2100", 0)];
    for (day, date, weekday) in dates {
        assert_eq!((Day(day).to_string().as_str(), Day(day).weekday()), (date, weekday));
    }
}

#[test]
fn released_dates_keep_their_knots() {
    let knots = [SATURDAY, Day(20_822), Day(22_000)].map(|day| {
        let level = day.level();
        format!("{} {} in {}", level.id, level.puzzle::<Frame>().unwrap().patterns[0], level.gold)
    });
    assert_eq!(
        knots,
        [
            "daily-2027-01-02 O8 U11 U5 O13 O12 O2 U10 O9 U0 U7 O6 O1 U4 U3 in 18",
            "daily-2027-01-04 O4 U5 U8 U7 U0 O1 U9 O3 O2 O6 in 13",
            "daily-2030-03-27 O8 U5 U6 O9 U7 O1 O2 O4 U0 U3 in 15"
        ]
    );
}

#[test]
fn no_daily_knot_returns_within_a_year_for_a_century() {
    let mut last_seen = std::collections::HashMap::new();
    for day in SATURDAY.0..SATURDAY.0 + 36_525 {
        let family = Day(day).level().puzzle::<Frame>().unwrap().patterns[0].code.family();
        assert!(last_seen.insert(family, day).is_none_or(|last| day - last >= 55 * 7), "{}", Day(day));
    }
}

#[test]
fn a_streak_counts_days_whose_ropes_tie_their_knots() {
    let mut progress = Progress::new(Rc::default());
    let ago = |days: u32| Day(SATURDAY.0 - days);
    let tie = |progress: &mut Progress, day: Day, knot: Day| {
        progress.offer_rope(&day.level().id, &knot.level().solution.parse().unwrap());
    };
    assert_eq!((SATURDAY.streak(&progress), SATURDAY.result(&progress)), (0, None));
    for days in [1, 2, 4] {
        tie(&mut progress, ago(days), ago(days));
    }
    tie(&mut progress, ago(3), ago(4));
    assert_eq!(SATURDAY.streak(&progress), 2);
    assert_eq!(Day(SATURDAY.0 + 1).streak(&progress), 0);
    tie(&mut progress, SATURDAY, SATURDAY);
    let gold = SATURDAY.level().gold;
    let result = format!("Gordian daily knot, 2 Jan 2027\n🥇 {gold} cells, the fewest possible\nStreak: 3");
    assert_eq!(SATURDAY.result(&progress), Some(result));
}
