//! The Isles: joints, walking, platforms, plates, the solver and the level format.

use gordian::entry::{self, Fault};
use gordian::isles::{Isle, Move, Outcome, Refusal, Sight, Solver, State, Walker, seen_at};
use gordian::puzzle::{Hint, Puzzle, read_moves};
use gordian::{board::Hour, voyage::Voyage};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::VecDeque;
use std::rc::Rc;

/// Reads a level whose lines are parted by `;`, with pieces marked by `>`. Its first line is line 3.
fn read(text: &str) -> Result<Isle, Fault> {
    let text = format!("[test]\ncolours: {}\n{}", "aabbcc ".repeat(6), text.replace("; ", "\n").replace(" > ", "\n  "));
    Isle::read(&entry::read("test.txt", &text)?[1])
}

fn isle(text: &str) -> Rc<Isle> {
    Rc::new(read(text).unwrap())
}

fn play(isle: &Isle, moves: &str) -> Result<State, Refusal> {
    let (state, refused) = isle.replay(&read_moves(moves).unwrap());
    refused.map_or(Ok(state), |(_, refusal)| Err(refusal))
}

fn solves(isle: &Isle, moves: &str) -> bool {
    play(isle, moves).is_ok_and(|state| isle.solved(&state))
}

fn block(isle: &Isle, cell: [i32; 3]) -> usize {
    isle.built_at(cell.into()).unwrap()
}

fn shipped() -> Vec<(Rc<Isle>, u32)> {
    Voyage::built_in().levels.iter().filter_map(|level| Some((level.puzzle()?, level.gold))).collect()
}

fn hint(isle: &Rc<Isle>, moves: &[Move]) -> Hint<Move> {
    let mut search = isle.clone().hint(&isle.replay(moves).0, moves);
    std::iter::repeat_with(&mut search).flatten().next().unwrap()
}

const BRIDGE: &str = "build: > stone -3..-2 0 0 > stone 2..3 0 0; \
    platform: turns z about 0 0 0 > stone -1..1 0 0 > wheel 0 0 -2; sailor: -3 0 0; rose: 3 0 0";

#[test]
fn the_axes_point_to_four_eight_and_twelve() {
    assert_eq!(glam::IVec3::AXES.map(seen_at), [4, 8, 12].map(|hour| Hour::new(hour).offset()));
}

#[test]
fn faces_that_meet_on_screen_are_joined_however_far_apart() {
    for far in [0, 1, 7, 90] {
        let cell = format!("{} {far} {far}", far + 1);
        let isle = isle(&format!("build: > stone 0 0 0 > stone {cell}; sailor: 0 0 0; rose: {cell}"));
        assert!(solves(&isle, &format!("w{}", cell.replace(' ', "."))));
        let literal = Solver::new(isle.clone(), isle.start(), Sight::Literal).finish();
        assert_eq!(literal == Outcome::Impossible, far > 0);
    }
}

#[test]
fn a_block_hides_a_further_joint_with_its_own_side_but_a_corbel_does_not() {
    let level = |near| isle(&format!("build: > {near} > stone -2 -3 -3; sailor: 0 0 0; rose: -2 -3 -3"));
    assert!(!solves(&level("stone 0 0 0"), "w-2.-3.-3"));
    assert!(solves(&level("corbel 0 0 0 +x"), "w-2.-3.-3"));
    assert!(!solves(&level("corbel 0 0 0 +y"), "w-2.-3.-3"));
}

#[test]
fn a_covered_joint_is_closed_even_between_true_neighbours() {
    let level = |cover| isle(&format!("build: > stone 0..1 0 0 > {cover}; sailor: 0 0 0; rose: 1 0 0"));
    for (cover, open) in
        [("stone 4 4 4", false), ("stone 5 4 5", false), ("stone 4 4 6", true), ("stone -3 -4 -3", true)]
    {
        assert_eq!(solves(&level(cover), "w1.0.0"), open, "{cover}");
    }
}

#[test]
fn rotation_makes_and_breaks_joints() {
    let isle = isle(BRIDGE);
    assert!(solves(&isle, "w3.0.0"));
    assert_eq!(play(&isle, "a1 w3.0.0"), Err(Refusal::NoWay));
    assert!(solves(&isle, "a1 a2 w3.0.0"));
}

#[test]
fn sliding_makes_and_breaks_an_impossible_joint_and_carries_the_sailor() {
    let isle =
        isle("build: > stone -1 0 0 > stone 8 4 4; platform: slides x 0..3 > grip 0 0 0; sailor: -1 0 0; rose: 8 4 4");
    assert_eq!(play(&isle, "a3 w0.0.0"), Err(Refusal::NoWay));
    assert_eq!(play(&isle, "w0.0.0 a2 w8.4.4"), Err(Refusal::NoWay));
    assert_eq!(play(&isle, "w0.0.0 a3 w8.4.4").map(|state| state.score), Ok(1));
    assert_eq!(play(&isle, "a4"), Err(Refusal::OutOfRange));
    assert_eq!(play(&isle, "a0"), Err(Refusal::AlreadyThere));
    assert_eq!(play(&isle, "b1"), Err(Refusal::NoHandle));
    assert_eq!(play(&isle, "w0.0.0 a3 w8.4.4 a0"), Err(Refusal::Finished));
}

#[test]
fn sliding_uncovers_a_joint() {
    let isle = isle("build: > stone 0..1 0 0; platform: slides z 0..2 > grip 5 4 5; sailor: 0 0 0; rose: 1 0 0");
    assert!(!solves(&isle, "w1.0.0"));
    assert!(solves(&isle, "a2 w1.0.0"));
}

#[test]
fn platforms_pass_through_neither_blocks_nor_the_sailor() {
    let ends = "stone 0 9 0 > stone 0 12 0";
    let level = |more: &str, sailor: &str| isle(&format!("build: > {ends} > {more}; sailor: {sailor}; rose: 0 12 0"));
    let slide = level("stone 2 0 0; platform: slides x 0..4 > grip 0 0 0", "0 9 0");
    assert!(play(&slide, "a1").is_ok());
    assert_eq!(play(&slide, "a4"), Err(Refusal::Blocked));
    let sweeping = level("stone 2 0 -1; platform: slides x 0..4 > grip 0 0 0", "2 0 -1");
    assert_eq!(play(&sweeping, "a4"), Err(Refusal::Blocked));
    let low_beam = level("stone 2 0 1; platform: slides x 0..4 > grip 0 0 0", "0 0 0");
    assert_eq!(play(&low_beam, "a4"), Err(Refusal::Blocked));

    // A post between two stops sends the arm round the long way, and two shut it in.
    let arm = "platform: turns z about 0 0 0 > stone 0..3 0 0 > wheel 0 0 -2";
    let one = level(&format!("stone 2 2 0; {arm}"), "0 9 0");
    assert_eq!(one.travel(&one.scene(&one.start()), &one.start(), 0, 1), Ok(-3));
    assert_eq!(play(&level(&format!("stone 2 2 0 > stone 2 -2 0; {arm}"), "0 9 0"), "a2"), Err(Refusal::Blocked));
}

#[test]
fn a_crank_does_not_tip_the_sailor() {
    let isle = isle(&BRIDGE.replace("turns z", "turns y").replace("wheel 0 0 -2", "wheel 0 2 0"));
    assert_eq!(play(&isle, "w-1.0.0 a1"), Err(Refusal::WouldTip));
    assert!(solves(&isle, "a2 w3.0.0"));
}

#[test]
fn a_block_takes_200_milliseconds_and_a_stair_300() {
    let isle = isle(
        "build: > stone 0..1 0 0 > stairs -1 0 1 -x > steps -2 0 2 -x > stone -4 0 2; sailor: 1 0 0; rose: -4 0 2",
    );
    let (scene, mut walker) = (isle.scene(&isle.start()), Walker::on(isle.sailor));
    walker.follow(&isle.route(&scene, &isle.start(), isle.roses[0]).unwrap());
    let arrivals: Vec<u32> = (1..2000).filter(|_| !walker.advance(&scene, 1).is_empty()).collect();
    assert_eq!(arrivals, [200, 450, 750, 1050, 1300]);
}

#[test]
fn stairs_join_at_their_ends_and_only_where_their_treads_can_be_seen() {
    let level =
        |stairs, top| isle(&format!("build: > stone 0 0 0 > {stairs} > stone {top}; sailor: 0 0 0; rose: {top}"));
    assert!(solves(&level("stairs 0 -1 1 -y", "0 -2 1"), "w0.-2.1"));
    assert!(!solves(&level("stairs 0 -1 1 -x", "-1 -1 1"), "w-1.-1.1"));
    assert!(!solves(&level("stairs 0 1 1 +y", "0 2 1"), "w0.2.1"));
    assert!(solves(&level("steps 0 1 1 +y", "0 3 1"), "w0.3.1"));
}

#[test]
fn a_new_route_turns_the_sailor_round_in_mid_stride() {
    let isle = isle(BRIDGE);
    let (scene, start) = (isle.scene(&isle.start()), isle.start());
    let mut walker = Walker::on(isle.sailor);
    walker.follow(&isle.route(&scene, &start, isle.roses[0]).unwrap());
    walker.advance(&scene, 250);
    walker.follow(&isle.route(&scene, &State { sailor: walker.block, ..start }, isle.sailor).unwrap());
    walker.advance(&scene, 249);
    assert!(walker.is_walking());
    assert_eq!(walker.advance(&scene, 1), [isle.sailor]);
}

#[test]
fn a_platform_moved_during_a_walk_stops_the_sailor_at_the_brink() {
    let isle = isle(BRIDGE);
    let (scene, mut walker) = (isle.scene(&isle.start()), Walker::on(isle.sailor));
    walker.follow(&isle.route(&scene, &isle.start(), isle.roses[0]).unwrap());
    walker.advance(&scene, 50);
    walker.advance(&isle.scene(&play(&isle, "a1").unwrap()), 5000);
    assert_eq!((walker.block, walker.is_walking()), (block(&isle, [-2, 0, 0]), false));
}

#[test]
fn a_plate_ends_a_walk_moves_its_platform_for_nothing_and_can_strand_the_sailor() {
    let isle = isle(&format!("{}; plate: -2 0 0 sends a to 1", BRIDGE.replace(" > wheel 0 0 -2", "")));
    assert_eq!(play(&isle, "w3.0.0"), Err(Refusal::NoWay));
    assert_eq!(play(&isle, "w-2.0.0").map(|state| (state.positions[0], state.score)), Ok((1, 0)));
    assert_eq!(play(&isle, "a1"), Err(Refusal::NoHandle));
    assert_eq!(hint(&isle, &[]), Hint::Nothing);

    let trap = self::isle(&format!(
        "{}; plate: -4 0 0 sends a to 1",
        BRIDGE.replace("wheel 0 0 -2", "keel 0 0 -1").replace("-3..", "-4..")
    ));
    assert_eq!(hint(&trap, &read_moves("w-2.0.0 w-4.0.0 w-3.0.0").unwrap()), Hint::TakeBack(2));
}

#[test]
fn the_voyage_has_sixteen_isles_and_ten_need_an_illusion() {
    let isles = shipped();
    let impossible =
        |isle: &Rc<Isle>| Solver::new(isle.clone(), isle.start(), Sight::Literal).finish() == Outcome::Impossible;
    assert!(isles.len() >= 16);
    assert!(isles.iter().filter(|(isle, _)| impossible(isle)).count() >= 10);
}

/// A plain search through the public moves, which shares nothing with the solver.
fn fewest_platform_moves(isle: &Isle) -> u32 {
    let (mut queue, mut seen) = (VecDeque::from([isle.start()]), std::collections::BTreeSet::new());
    loop {
        let state = queue.pop_front().unwrap();
        if isle.solved(&state) {
            return state.score;
        }
        if seen.insert((state.positions, state.sailor, state.gathered)) {
            for step in isle.legal(&state) {
                let mut next = state;
                isle.play(&mut next, step).unwrap();
                if next.score == state.score { queue.push_front(next) } else { queue.push_back(next) }
            }
        }
    }
}

#[test]
fn gold_agrees_with_a_plain_search_on_the_isles_of_up_to_two_platforms() {
    for (isle, gold) in shipped().iter().filter(|(isle, _)| isle.platforms.len() <= 2) {
        assert_eq!(fewest_platform_moves(isle), *gold);
    }
}

#[test]
fn hints_lead_to_gold_from_the_start_and_to_the_roses_after_wandering() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(8);
    for (isle, gold) in shipped() {
        for wandering in [0, 12] {
            let mut moves = Vec::new();
            for _ in 0..wandering {
                let legal = isle.legal(&isle.replay(&moves).0);
                moves.extend(legal.get(dice.random_range(0..legal.len().max(1))));
            }
            for hints in 0.. {
                assert!(hints < 60);
                match hint(&isle, &moves) {
                    Hint::Play(step) => moves.push(step),
                    Hint::TakeBack(count) => moves.truncate(moves.len() - count),
                    Hint::Nothing => break,
                }
            }
            let (state, refused) = isle.replay(&moves);
            assert!(refused.is_none() && isle.solved(&state) && (wandering > 0 || state.score == gold));
        }
    }
}

#[test]
fn moves_read_back_as_written_and_nonsense_is_named() {
    for text in ["w3.0.-1", "a2", "h-15"] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), text);
    }
    for text in ["", "w", "w1.2", "a", "z1", "a1.2", "é1", "w1.2.99999999999"] {
        assert!(text.parse::<Move>().unwrap_err().contains("is not a move"), "{text}");
    }
    assert_eq!(play(&isle(BRIDGE), "a-2147483648"), Err(Refusal::OutOfRange));
}

#[test]
fn a_level_reads_the_same_as_people_type_it() {
    let loose = BRIDGE.replace("stone -3..-2 0 0", "STONE -2..-3, 0, 0\r").replace("turns z", "Turns Z");
    assert_eq!(isle(&loose).blocks, isle(BRIDGE).blocks);
}

#[test]
fn a_malformed_level_is_refused_with_file_line_and_cause() {
    for (from, to, line, cause) in [
        ("stone 2..3", "stoen 2..3", 5, "not 'stoen'"),
        ("stone 2..3 0 0", "stone 2..3 0", 5, "not the end of the line"),
        ("stone 2..3 0 0", "stone 2..3 0 0 0", 5, "expected the end of the line"),
        ("stone 2..3", "stone 2..300", 5, "from -99 to 99"),
        ("stone 2..3", "stone -2..3", 5, "-2 0 0 is already filled"),
        ("stone 2..3 0 0", "stone 2..99 1..99 0..99", 5, "at most 10000 blocks"),
        ("stone 2..3 0 0", "stairs 2 0 0", 5, "'+x'"),
        ("stone 2..3 0 0", "wheel 2 0 0", 5, "belongs to a platform"),
        ("turns z", "spins z", 6, "'turns' or 'slides'"),
        ("turns z about 0 0 0", "slides x 1..3", 6, "runs over 0"),
        ("wheel 0 0 -2", "wheel 1 0 -2", 8, "on its axis"),
        ("wheel 0 0 -2", "wheel 0 0 -3..-2", 8, "one handle"),
        ("sailor: -3 0 0", "sailor: -9 0 0", 9, "no block"),
        ("sailor: -3 0 0", "sailor: 0 0 -2", 9, "bare, level top"),
        ("rose: 3 0 0", "rose: -3 0 0", 10, "already there"),
        ("rose: 3 0 0", "", 1, "'rose' is missing"),
        ("rose: 3 0 0", "rose: 3 0 0; plate: 2 0 0 sends b to 1", 11, "letter of one of the platforms"),
        ("rose: 3 0 0", "rose: 3 0 0; plate: 2 0 0 sends a to 4", 11, "from 0 to 3"),
    ] {
        let fault = read(&BRIDGE.replace(from, to)).unwrap_err().to_string();
        assert!(fault.starts_with(&format!("test.txt:{line}: ")) && fault.contains(cause), "{to}: {fault}");
    }
}
