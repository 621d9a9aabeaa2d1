//! The finale: belts on panels, geared isles, the last knot, and what opens them.

use gordian::board::Hour;
use gordian::finale::Tangle;
use gordian::gears::{Spin, Status};
use gordian::isles::Isle;
use gordian::knot::naming::Name;
use gordian::marks::Panel;
use gordian::puzzle::{Hint, Puzzle, read_moves};
use gordian::rope::Rope;
use gordian::save::Progress;
use gordian::session::Session;
use gordian::tighten::{Phase, Pull};
use gordian::voyage::{Kind, Level, Voyage};
use std::{collections::HashSet, rc::Rc};

fn read(fields: &str) -> Result<Level, String> {
    let text = format!("run: Test\n[test]\nname: Test\nsilver: 9\ngold: 1\n{fields}");
    let (mut voyage, faults) = Voyage::load(&[("finale/test.txt", &text)]);
    voyage.levels.pop().ok_or_else(|| faults[0].to_string())
}

fn shipped<P: Puzzle>(id: &str) -> Rc<P> {
    Voyage::built_in().level(id).unwrap().puzzle().unwrap()
}

fn after<P: Puzzle>(puzzle: &P, moves: &str) -> P::State {
    let (state, refused) = puzzle.replay(&read_moves(moves).unwrap());
    assert!(refused.is_none(), "{moves}");
    state
}

/// One letter a gear: clockwise, anticlockwise, idle or jammed.
fn spins(panel: &Panel, moves: &str) -> String {
    let letter = |status| match status {
        Status::Turning(motion) if motion.spin == Spin::Clockwise => 'c',
        Status::Turning(_) => 'a',
        Status::Idle => 'i',
        Status::Jammed => 'j',
    };
    panel.rig.statuses(&after(panel, moves).unwrap()).into_iter().map(letter).collect()
}

/// Two gears that mesh, one above the other, with the start under them.
const PAIR: &str =
    "solution: s1\ncoil: 8\nmap:\n      E\n  .       .\n      -\n  .       .\n      -\n  .       .\n      S\n";

#[test]
fn the_rope_turns_a_gear_by_the_side_that_it_passes_and_a_mesh_reverses_it() {
    let panel = read(&format!("{PAIR}gears: Clockwise, free")).unwrap().puzzle::<Panel>().unwrap();
    assert_eq!(spins(&panel, "s1"), "ii");
    assert_eq!(spins(&panel, "s1 10"), "ac");
    assert_eq!(spins(&panel, "s1 2 12"), "ca");
    assert_eq!(spins(&panel, "s1 2 12 12"), "jj", "two gears that mesh cannot both be driven one way");
    assert!(!panel.solved(&after(&*panel, "s1 2 12 12 10")));
}

#[test]
fn the_mirror_image_of_the_left_hand_is_refused() {
    let panel = shipped::<Panel>("the-left-hand");
    let [right, left] = ["12 12 2 4 6 8 9 2 2 1", "12 12 10 8 6 4 3 10 10 11"].map(|moves| moves.parse().unwrap());
    assert_eq!([&right, &left].map(|rope| panel.rig.failure(rope)), [Some("knot"), None]);
}

#[test]
fn one_wheel_turns_every_geared_platform_by_its_ratio_in_one_move() {
    let state = after(&*shipped::<Isle>("four-bridges"), "a1");
    assert_eq!((&state.positions[..4], state.score), (&[1, 3, 3, 1][..], 1));
    let orrery = shipped::<Isle>("sun-and-planets");
    assert_eq!(after(&*orrery, "a3").positions[..5], [3, 2, 2, 2, 2]);
    assert_eq!(after(&*orrery, "a2").positions[..5], [2, 0, 0, 0, 0]);
    assert!(orrery.replay(&read_moves("b1").unwrap()).1.is_some());
}

/// The ropes within `depth` moves at which a player would first be told that the knot is free.
fn freed(tangle: &Tangle, rope: &mut Rope, depth: u32, found: &mut Vec<Rope>) {
    for hour in Hour::all().filter(|_| depth > 0) {
        if rope.push(hour).is_ok() {
            if tangle.solved(rope) {
                found.push(rope.clone())
            } else {
                freed(tangle, rope, depth - 1, found)
            }
            rope.pop();
        }
    }
}

#[test]
fn the_gordian_knot_is_a_great_knot_that_falls_free_by_every_way_of_up_to_seven_moves() {
    let tangle = shipped::<Tangle>("the-gordian-knot");
    let (code, signs) = tangle.rope.diagram();
    assert!(code.crossings() > 40);
    assert_eq!(Name::of(&code, &signs).to_string(), "beyond the atlas");
    let mut found = Vec::new();
    freed(&tangle, &mut tangle.start(), 7, &mut found);
    assert_eq!(found.len(), 12);
    for rope in found {
        let mut pull = Pull::new(&rope);
        while pull.phase() == Phase::Pulling {
            pull.step();
        }
        assert!(pull.slack() < 1.0, "{} is left after {rope}", pull.slack());
    }
}

/// The score that hints lead to, from a wrong first few moves.
fn hinted<P: Puzzle>(level: &Level) -> Option<u32> {
    let puzzle = level.puzzle::<P>()?;
    let mut session = Session::new(puzzle.clone(), &[]);
    for _ in 0..3 {
        let astray = *puzzle.legal(session.state()).last()?;
        session.play(astray).ok()?;
    }
    for _ in 0..60 {
        if session.solved() {
            return Some(session.score());
        }
        let mut search = puzzle.clone().hint(session.state(), session.moves());
        match std::iter::repeat_with(&mut search).flatten().next()? {
            Hint::Play(step) => session.play(step).ok()?,
            Hint::TakeBack(count) => session.rewrite(session.moves().len() - count, &[]),
            Hint::Nothing => return None,
        }
    }
    None
}

#[test]
fn hints_finish_every_level_from_a_wrong_start() {
    for level in Voyage::built_in().of_kind(Kind::Finale) {
        let score = hinted::<Panel>(level).or_else(|| hinted::<Isle>(level)).or_else(|| hinted::<Tangle>(level));
        assert!(score >= Some(level.gold), "{}", level.id);
    }
}

#[test]
fn a_rose_from_each_shore_opens_the_finale_and_the_last_knot_restores_the_sailor() {
    let voyage = Rc::new(Voyage::built_in());
    let mut progress = Progress::new(voyage.clone());
    let runs: Vec<_> = progress.runs(Kind::Finale).cloned().collect();
    let (first, last) = (runs[0].levels.start, runs[1].levels.start);
    for kind in [Kind::Knot, Kind::Marks, Kind::Gears, Kind::Isles, Kind::Finale] {
        assert_eq!((progress.is_open(first), progress.is_open(last)), (kind == Kind::Finale, false));
        let run = progress.runs(kind).next().unwrap().clone();
        for level in run.levels.clone().take(progress.tally(&run).1) {
            progress.offer(level, &voyage.levels[level].solution);
        }
    }
    assert!(progress.is_open(last) && progress.restored() < 0.5);
    progress.offer(last, &voyage.levels[last].solution);
    assert_eq!(progress.restored(), 1.0);

    let mut fresh = Progress::new(voyage.clone());
    fresh.settings_mut().open_all = true;
    assert!(fresh.is_open(last));
    let ideas: HashSet<_> = voyage.of_kind(Kind::Finale).map(|level| &level.idea).collect();
    assert!(ideas.len() >= 5);
}

#[test]
fn a_faulty_level_names_its_line_and_cause() {
    let isle = |apart: i32, teeth: &str| {
        format!(
            "gears: {teeth}\nsolution: a1\ncolours: 000000 000000 000000 000000 000000 000000\nbuild:\n  stone 9 8..9 0\n\
             sailor: 9 9 0\nrose: 9 8 0\nplatform: turns z about 0 0 0\n  wheel 0 0 0\n\
             platform: turns z about {apart} 0 0\n  stone {apart} 0 0"
        )
    };
    assert!(read(&isle(3, "16 8")).is_ok());
    for (fields, fault) in [
        ("solution: 2".into(), "2: a level of the finale needs a 'map', a 'build' or a 'tangle'"),
        ("tangle: 2 8\nsolution: 2".into(), "6: move 2 is refused: segment-taken"),
        (PAIR.into(), "2: a map here needs 'gears' or a 'type'"),
        (format!("gears: free\n{PAIR}"), "6: expected a word for each of the 2 blank plates"),
        (format!("gears: free up\n{PAIR}"), "6: 'up' is not clockwise, anticlockwise or free"),
        (isle(3, "16 9"), "6: no gear has '9' teeth"),
        (isle(3, "16"), "6: a train needs two gears"),
        (isle(4, "16 16"), "6: a gear stands 3 blocks from an earlier one"),
        (isle(3, "8 16"), "6: every gear must make whole quarter turns when the first makes one"),
        (isle(3, "8 8 8"), "6: each gear needs a platform that turns about z, with a wheel on the first alone"),
    ] {
        assert_eq!(read(&fields).err(), Some(format!("finale/test.txt:{fault}")));
    }
}
