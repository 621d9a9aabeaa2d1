//! Following a frame, laying rope again, and a session's history.

use gordian::knot::{Form, Match};
use gordian::knots::{Frame, Slip, relay};
use gordian::puzzle::{read_moves, write_moves};
use gordian::rope::Rope;
use gordian::session::Session;
use gordian::voyage::{Kind, Voyage};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn frame(pattern: &str) -> Frame {
    Frame { patterns: vec![pattern.parse().unwrap()], ..Frame::default() }
}

fn rope(moves: &str) -> Rope {
    moves.parse().unwrap()
}

#[test]
fn every_gold_rope_lights_its_frame_all_the_way() {
    for level in Voyage::built_in().of_kind(Kind::Knot) {
        let (frame, mut rope) = (level.puzzle::<Frame>().unwrap(), rope(&level.solution));
        assert_eq!(frame.fit(&rope, Form::default()).next, None, "{}", level.id);
        while rope.pop().is_some() {
            let fit = frame.fit(&rope, Form::default());
            assert_eq!((fit.slip, fit.made.len()), (None, rope.crossings().len()), "{}: {rope}", level.id);
        }
    }
}

#[test]
fn a_frame_is_wholly_lit_exactly_when_the_rope_matches() {
    let voyage = Voyage::built_in();
    let frames: Vec<_> = voyage.of_kind(Kind::Knot).take(24).filter_map(|level| level.puzzle::<Frame>()).collect();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(4);
    for rope in (0..600).map(|number| Rope::tangle(&mut dice, 5 + number % 14)) {
        for frame in &frames {
            let fit = frame.fit(&rope, Form::default());
            assert_eq!(fit.slip.is_none() && fit.next.is_none(), frame.matches(&rope) == Match::Yes, "{rope}");
        }
    }
}

#[test]
fn the_first_wrong_crossing_is_named() {
    let slip = |pattern: &str, moves: &str| {
        let fit = frame(pattern).fit(&rope(moves), Form::default());
        (fit.made.len(), fit.slip)
    };
    let overhand = "O3 U4 O5 U0 O1 U2";
    assert_eq!(slip(overhand, "12 12 2 4 6 8 9 2 2 12"), (2, Some(Slip::Layer)));
    assert_eq!(slip(overhand, "12 4 9 8 4 11"), (1, Some(Slip::Strand)));
    assert_eq!(slip("U1 O0", "12 4 9 8 4 11"), (1, Some(Slip::Extra)));
    assert_eq!(slip("U1 O0 O3 U2 ----", "2 12 8 4 4 12 7"), (1, Some(Slip::Side)));
}

#[test]
fn rope_taken_back_is_offered_again_after_a_change() {
    let loose = rope("12 12 12 2 4 6 6 8 9 12 2 2 1");
    assert_eq!(relay::rest_of(&loose, &rope("12 12 12")), None, "redo already does that");
    let tighter = rope("12 12 2 4");
    let rest = relay::rest_of(&rope("12 12 12 2 4 6 8 9 2 2 1"), &tighter).unwrap();
    assert_eq!(write_moves(&rest), "6 8 9 2 2 1");
    assert_eq!(relay::rest_of(&loose, &rope("6 6 6 6")), None);
}

#[test]
fn restart_and_taking_back_can_be_undone_and_redone() {
    let mut session = Session::new(frame("O1 U0").into(), &read_moves("2 6 11").unwrap());
    assert!(session.solved());
    session.rewrite(0, &[]);
    assert_eq!((session.record().as_str(), session.score()), ("", 1));
    session.undo();
    assert!(session.solved());
    session.retract();
    session.retract();
    session.play("6".parse().unwrap()).unwrap();
    session.redo();
    assert_eq!(session.record(), "2 6 11", "laying the same move again keeps what can be redone");
    session.undo();
    session.play("4".parse().unwrap()).unwrap();
    assert!(!session.can_redo());
    assert!(session.play("10".parse().unwrap()).is_err());
    assert_eq!(session.record(), "2 6 4");
}
