//! The temple's rules, level format, solver and checks.

use gordian::board::Hex;
use gordian::gears::geometry::{Contact, contact, covers};
use gordian::gears::*;
use gordian::puzzle::{Hint, Named, Puzzle, read_moves};
use gordian::voyage::{Kind, Voyage};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom, seq::SliceRandom};
use std::{process::Command, rc::Rc};

const DRIVE: Drive = Drive { spin: Spin::Clockwise, speed: 36, torque: 4 };
const COLUMN: &[(i32, i32)] = &[(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (0, 6), (0, 7), (0, 8)];

fn seat(name: &str) -> Seat {
    Seat::parse(name).unwrap()
}

/// Two decks, a full tray, and a driver at the first peg.
fn room(cells: &[(i32, i32)]) -> Room {
    Room {
        pegs: cells.iter().map(|&(q, r)| Hex::new(q, r)).collect(),
        two_decks: true,
        drivers: vec![Driver { seat: seat("a"), drive: DRIVE }],
        tray: Tray { gears: [6; 6], shafts: 3, belts: vec![4, 6] },
        ..Room::default()
    }
}

fn build(room: &Room, moves: &str) -> Vec<Part> {
    let (loose, refused) = room.replay(&read_moves(moves).unwrap());
    assert_eq!(refused, None, "{moves}");
    loose
}

/// What the gears on these seats do, in words.
fn motions(room: &Room, moves: &str, seats: &str) -> String {
    let machine = room.machine(&build(room, moves));
    let describe = |name| match machine.status(seat(name)) {
        Status::Turning(Motion { spin: Spin::Clockwise, speed, torque }) => format!("+{speed} x {torque}"),
        Status::Turning(Motion { speed, torque, .. }) => format!("-{speed} x {torque}"),
        other => format!("{other:?}"),
    };
    seats.split(' ').map(describe).collect::<Vec<_>>().join(", ")
}

/// The cause of the only jam, and the seats at fault in alphabetical order.
fn jam(room: &Room, moves: &str) -> (JamCause, String) {
    let machine = room.machine(&build(room, moves));
    let [jam] = &machine.trains.jams[..] else { panic!("{:?}", machine.trains.jams) };
    let mut seats: Vec<_> = jam.gears.iter().map(|&gear| machine.gears[gear].seat.to_string()).collect();
    seats.sort();
    (jam.cause, seats.join(" "))
}

#[test]
fn gears_mesh_exactly_at_the_tabled_distances_and_clash_when_closer() {
    let mut meshes = Vec::new();
    for distance in 1..30 {
        for (one, other) in SIZES.into_iter().flat_map(|one| SIZES.map(|other| (one, other))) {
            let tips = f64::from(one + other + 4) / 16.0;
            match contact(one, other, distance) {
                Contact::Mesh => meshes.push((distance, one + other)),
                found => assert_eq!(found == Contact::Clash, tips > (distance as f64).sqrt()),
            }
        }
    }
    meshes.dedup();
    assert_eq!(meshes, [(1, 16), (3, 28), (4, 32), (9, 48), (12, 56), (16, 64)]);
    assert_eq!(
        [(12, 1), (16, 1), (24, 3), (32, 4), (32, 7)].map(|(t, d)| covers(t, d)),
        [false, true, false, true, false]
    );
}

#[test]
fn twice_the_teeth_gives_half_the_speed_and_twice_the_torque() {
    assert_eq!(motions(&room(COLUMN), "16a 32d", "a d"), "+36 x 4, -18 x 8");
}

#[test]
fn an_idler_changes_only_direction() {
    let room = room(COLUMN);
    assert_eq!(motions(&room, "16a 16c", "c"), "-36 x 4");
    assert_eq!(motions(&room, "16a 16c 16e", "e"), "+36 x 4");
    assert_eq!(motions(&room, "16a 32d 16g", "g"), "+36 x 4");
}

#[test]
fn two_stages_of_three_to_one_give_nine_to_one_only_through_a_shaft() {
    let room = room(COLUMN);
    assert_eq!(motions(&room, "8a 24c sc 8c2 24e2", "c c2 e2"), "-12 x 12, -12 x 12, +4 x 36");
    assert_eq!(motions(&room, "8a 24c 8c2 24e2", "c c2 e2"), "-12 x 12, Idle, Idle");
    assert_eq!(motions(&room, "12a 20c", "c"), "-108/5 x 20/3");
}

#[test]
fn a_triangle_jams_its_whole_train_and_no_other() {
    let mut room = room(&[(0, 0), (0, 1), (1, 1), (0, 2), (5, 0)]);
    room.drivers.push(Driver { seat: seat("e"), drive: DRIVE });
    assert_eq!(motions(&room, "8a 8b 8c 8d 8e", "a d e"), "Jammed, Jammed, +36 x 4");
    assert_eq!(jam(&room, "8a 8b 8c 8d 8e"), (JamCause::Direction, "b c d".into()));
    assert_eq!(motions(&room, "8a 8b 8c 8d -8c", "d"), "+36 x 4");
}

#[test]
fn a_ring_of_six_runs_and_interlocks() {
    let room = room(&[(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)]);
    let ring = "8a 8b 8c 8d 8e 8f";
    assert_eq!(motions(&room, ring, "d e f"), "-36 x 4, +36 x 4, -36 x 4");
    let machine = room.machine(&build(&room, ring));
    assert_eq!((machine.links.len(), machine.phases().1), (6, None));
}

#[test]
fn a_loop_whose_ratios_disagree_jams() {
    let room = room(COLUMN);
    assert_eq!(jam(&room, "8a 24c sa sc 16a2 16c2"), (JamCause::Ratio, "a a2 c c2".into()));
    assert_eq!(motions(&room, "8a 24c sa sc 8a2 24c2", "c2"), "-12 x 12");
}

#[test]
fn drivers_add_their_power_or_jam() {
    let mut room = room(COLUMN);
    room.drivers.push(Driver { seat: seat("e"), drive: Drive { torque: 6, ..DRIVE } });
    assert_eq!(motions(&room, "8a 24c 8e", "a c"), "+36 x 10, -12 x 30");
    assert_eq!(jam(&room, "8a 8e xae"), (JamCause::Drivers, "a e".into()));
    assert_eq!(jam(&room, "8a 12e oae"), (JamCause::Drivers, "a e".into()));
}

#[test]
fn a_belt_has_the_ratio_of_its_gears_and_reverses_when_crossed() {
    let room = room(COLUMN);
    assert_eq!(motions(&room, "8a 24f oaf", "f"), "+12 x 12");
    assert_eq!(motions(&room, "8a 24f oaf xfa", "f"), "-12 x 12");
    assert_eq!(build(&room, "8a 24f oaf 24f-g"), build(&room, "8a 24g"));
}

#[test]
fn every_refusal_is_named_and_changes_nothing() {
    let mut room = room(&[COLUMN, &[(2, 5), (-2, 9)]].concat());
    room.walls.push(Hex::new(1, 7));
    room.fixed = vec![Part::parse("8i2").unwrap()];
    room.tray.gears[5] = 0;
    for (before, step, name) in [
        ("", "8z", "no-such-seat"),
        ("", "12i2", "fixed"),
        ("", "-8i2", "fixed"),
        ("8a", "8a", "already-there"),
        ("8a", "-12a", "not-there"),
        ("", "32a", "none-left"),
        ("8a", "12b", "clash"),
        ("8a 12d", "12d-b", "clash"),
        ("", "16h", "covers-wall"),
        ("sb", "16a2", "covers-shaft"),
        ("16a2", "sb", "covers-shaft"),
        ("8a", "oae", "belt-needs-gears"),
        ("8a 8b", "oab", "belt-too-close"),
        ("8a 8h", "oah", "belt-too-short"),
        ("8a 8f oaf 8a2 8f2", "oaf2", "belt-too-short"),
        ("8a 8c 8e", "oae", "belt-blocked"),
        ("8a 8e xae", "8c", "belt-blocked"),
    ] {
        let mut loose = build(&room, before);
        assert_eq!(
            room.play(&mut loose, step.parse().unwrap()).map_err(|why| why.name()),
            Err(name),
            "{before} {step}"
        );
        assert_eq!(loose, build(&room, before));
    }
    build(&room, "8a 8c2 8e oae");
    room.walls = vec![Hex::new(0, 7)];
    assert_eq!(room.after(&build(&room, "8j 8k"), "ojk".parse().unwrap()).unwrap_err().name(), "belt-blocked");
}

/// A crowded room after random play.
fn scramble(dice: &mut Xoshiro256PlusPlus) -> (Room, Vec<Part>) {
    let mut cells: Vec<_> = Hex::ZERO.range(2).map(|cell| (cell.x, cell.y)).collect();
    cells.shuffle(dice);
    let mut room = room(&cells[..10]);
    room.tray.gears = [8, 2, 2, 2, 1, 0];
    let mut loose = build(&room, "8a");
    for _ in 0..14 {
        let moves: Vec<_> = room.legal(&loose).into_iter().filter(|step| matches!(step, Move::Place(_))).collect();
        let step = *moves.choose(dice).unwrap();
        assert_eq!(step.to_string().parse(), Ok(step));
        room.play(&mut loose, step).unwrap();
    }
    (room, loose)
}

#[test]
fn order_of_placing_never_matters_and_power_is_conserved() {
    let (mut dice, mut geared, mut jammed) = (Xoshiro256PlusPlus::seed_from_u64(7), 0, 0);
    for _ in 0..400 {
        let (room, mut loose) = scramble(&mut dice);
        let machine = room.machine(&loose);
        loose.shuffle(&mut dice);
        loose.sort_by_key(|part| matches!(part, Part::Belt(_)));
        let (again, refused) = room.replay(&loose.iter().copied().map(Move::Place).collect::<Vec<_>>());
        assert_eq!(refused, None);
        let again = room.machine(&again);
        for seat in room.seats() {
            assert_eq!(machine.status(seat), again.status(seat));
            let Some(Motion { speed, torque, .. }) = machine.motion(seat) else { continue };
            let ((a, b), (c, d)) = (speed.fraction().unwrap(), torque.fraction().unwrap());
            assert_eq!(a * c, 36 * 4 * b * d);
            geared += u32::from(a != 36);
        }
        jammed += machine.trains.jams.len();
    }
    assert!(geared > 100 && jammed > 10, "too few cases to mean anything: {geared}, {jammed}");
}

#[test]
fn a_hundred_thousand_gears_stay_exact() {
    // 25,000 stages down by 3 to 1, then as many up again.
    let teeth: Vec<u8> = (0..100_000).map(|gear| if (gear % 2 == 0) == (gear < 50_000) { 8 } else { 24 }).collect();
    let coupling =
        |gear: usize| if gear.is_multiple_of(2) { Coupling::Belt { crossed: false } } else { Coupling::Shaft };
    let links: Vec<_> = (0..99_999).map(|gear| Link { gears: [gear, gear + 1], coupling: coupling(gear) }).collect();
    let status = resolve(&teeth, &links, &[(0, DRIVE)]).status;
    assert_eq!(status[99_999], status[0]);
    let Status::Turning(slow) = status[1000] else { panic!() };
    assert!(slow.torque.at_least(u32::MAX) && !slow.speed.at_least(1));
}

/// The cheapest answer among all subsets of `parts`, by the ordinary rules alone.
fn brute_force(room: &Room, loose: &[Part], parts: &[Part]) -> Option<u32> {
    let grown = parts.iter().enumerate().filter_map(|(at, &part)| {
        let more = room.after(loose, Move::Place(part)).ok().filter(|more| more.len() > loose.len())?;
        brute_force(room, &more, &parts[at + 1..])
    });
    if room.is_open(&room.machine(loose)) { Some(cost(loose)) } else { grown.min() }
}

#[test]
fn the_solver_agrees_with_trying_every_arrangement() {
    let (mut dice, mut answers) = (Xoshiro256PlusPlus::seed_from_u64(11), Vec::new());
    for _ in 0..250 {
        let mut cells: Vec<_> = Hex::ZERO.range(2).map(|cell| (cell.x, cell.y)).collect();
        cells.shuffle(&mut dice);
        let mut room = room(&cells[..4]);
        room.tray = Tray {
            gears: [2, 0, 0, 0, 0, 0],
            shafts: dice.random_range(0..2),
            belts: vec![3; dice.random_range(0..2)],
        };
        room.tray.gears[dice.random_range(0..5)] += 1;
        room.fixed = build(&room, "8a");
        if dice.random_ratio(1, 4) {
            room.drivers.push(Driver { seat: seat("c"), drive: DRIVE });
        }
        let spin = *[None, Some(Spin::Clockwise), Some(Spin::Anticlockwise)].choose(&mut dice).unwrap();
        let seat = seat(["b", "b2"].choose(&mut dice).unwrap());
        room.doors.push(Door { seat, spin, speed: 0, torque: dice.random_range(0..9) });
        let mut parts: Vec<_> = room.legal(&Vec::new()).into_iter().filter_map(Move::puts).collect();
        for (end, peg) in room.seats().flat_map(|end| (0..end.peg).map(move |peg| (end, peg))) {
            parts.extend([false, true].map(|crossed| Part::Belt(Belt::new(peg, end.peg, end.deck, crossed))));
        }
        let found = Search::solve(&room);
        assert_eq!(found.as_deref().map(cost), brute_force(&room, &[], &parts), "{room:?}");
        answers.extend(found);
    }
    let using = |kind: fn(&Part) -> bool| answers.iter().filter(|answer| answer.iter().any(kind)).count();
    assert!(using(|part| matches!(part, Part::Shaft(_))) > 5 && using(|part| matches!(part, Part::Belt(_))) > 5);
}

#[test]
fn hints_lead_from_any_mess_to_gold() {
    let (voyage, mut dice) = (Voyage::built_in(), Xoshiro256PlusPlus::seed_from_u64(3));
    assert!(voyage.of_kind(Kind::Gears).count() >= 30);
    for level in voyage.of_kind(Kind::Gears) {
        let room = level.puzzle::<Room>().unwrap();
        let mut loose = room.start();
        for _ in 0..8 {
            let step = *room.legal(&loose).choose(&mut dice).unwrap();
            room.play(&mut loose, step).unwrap();
        }
        for _ in 0..30 {
            let mut search = Rc::clone(&room).hint(&loose, &[]);
            let Hint::Play(step) = std::iter::repeat_with(&mut search).flatten().next().unwrap() else { break };
            room.play(&mut loose, step).unwrap();
        }
        assert_eq!((room.solved(&loose), room.score(&loose)), (true, level.gold), "{}", level.id);
    }
}

const LEVEL: &str = "run: Test
[test]
name: Test
idea: Reach: a test.
map:
  a   .   b   .   c
    .   .   #   .
fixed: 8a 8c
driver: a clockwise speed 6 torque 2
door: c
tray: 8 belt8
silver: 8
gold: 8
solution: oac
";

#[test]
fn a_malformed_level_is_refused_with_file_line_and_cause() {
    for (from, to, line, cause) in [
        ("a   .   b", "a  .    b", 6, "between cells"),
        ("#", "?", 7, "not a peg's letter"),
        ("#", "b", 7, "two pegs called 'b'"),
        ("   b ", "   e ", 5, "the peg 'b' is missing"),
        ("8a 8c", "8a 9c", 8, "'9c' is not a part"),
        ("8a 8c", "8a 8c2", 8, "no-such-seat"),
        ("8a 8c", "8a 8c 24b", 8, "covers-wall"),
        (" torque 2", "", 9, "a driver needs"),
        ("speed 6", "speed 0", 9, "from 1 to 9999"),
        ("door: c", "door: q", 10, "no seat 'q'"),
        ("door: c", "door: a", 10, "already"),
        ("door: c", "door: c sunwise", 10, "'sunwise'"),
        ("door: c", "", 2, "'door' is missing"),
        ("belt8", "belt", 11, "'belt' is none of"),
        ("belt8", &"8 ".repeat(300), 11, "at most 24"),
        ("silver: 8", "placed: 12b\nsilver: 8", 12, "none-left"),
    ] {
        let faults = Voyage::load(&[("gears/test.txt", &LEVEL.replacen(from, to, 1))]).1;
        let text = faults.first().map(ToString::to_string).unwrap_or_default();
        assert!(text.starts_with(&format!("gears/test.txt:{line}: ")) && text.contains(cause), "{to}: {text}");
    }
}

#[test]
fn a_level_reads_the_same_as_people_type_it() {
    let read = |text: &str| format!("{:?}", Voyage::load(&[("gears/a.txt", text)]).0.levels[0].puzzle::<Room>());
    assert_eq!(read(&LEVEL.to_uppercase().replace("8A 8C", "8A, 8C,").replace('\n', "\r\n\r\n")), read(LEVEL));
}

#[test]
fn verify_rejects_false_golds_idle_demands_and_teeth_that_cannot_interlock() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("gears");
    std::fs::create_dir_all(&folder).unwrap();
    let verify = |text: &str| {
        std::fs::write(folder.join("test.txt"), text).unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_author")).arg("verify").arg(folder.join("test.txt")).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let sound = LEVEL.replace('#', ".");
    assert!(verify(&sound).contains("0 faults"));
    assert!(verify(&sound.replace(": 8\n", ": 16\n")).contains("gold is 16, but the minimum is 8"));
    assert!(verify(&sound.replace("door: c", "door: c torque 2")).contains("rules out no cheaper answer"));
    let copies = ["a", "b", "c"].map(|id| sound.replace("run: Test\n[test]", &format!("[{id}]"))).concat();
    assert!(verify(&(sound.clone() + &copies)).contains("already serves 3 levels"));
    let rhombus = "  .   a   .\n    .   .\n  b   .   d\n    .   .\n  .   c   .\nfixed: 8a 8c\n";
    let (map, driver) = (sound.find("  a ").unwrap(), sound.find("driver").unwrap());
    let rhombus =
        [&sound[..map], rhombus, &sound[driver..]].concat().replace("8 belt8", "24 24").replace("oac", "24b 24d");
    assert!(verify(&rhombus).contains("cannot interlock"));
}
