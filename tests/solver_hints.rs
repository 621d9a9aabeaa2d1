//! Hints: following them ties the knot, from any rope, and none takes many slices.

use gordian::knot::{Code, Match, Pass, Pattern, planar::Embeddings};
use gordian::knots::{Frame, hint};
use gordian::puzzle::{Hint, Puzzle};
use gordian::{board::Hour, rope::Rope, voyage::Voyage};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The bench times a slice.
const MOST_SLICES: usize = 2000;

fn ask(frame: &Frame, rope: &Rope) -> Hint<Hour> {
    let mut search = hint::search(frame, rope);
    (0..MOST_SLICES).find_map(|_| search()).unwrap_or_else(|| panic!("slow hint for {} from {rope}", frame.patterns[0]))
}

/// Follows hints to the end, as a new visit to the frame would. Gives the knot, and how many moves were taken back.
fn follow(frame: &Frame, mut rope: Rope) -> (Rope, usize) {
    frame.plan.take();
    let mut taken_back = 0;
    for asked in 0..300 {
        match ask(frame, &rope) {
            Hint::Play(hour) => rope.push(hour).unwrap(),
            Hint::TakeBack(moves) => {
                assert!(asked == 0 && moves > 0, "only the first hint may take rope back");
                (0..moves).for_each(|_| assert!(rope.pop().is_some()));
                taken_back = moves;
            }
            Hint::Nothing => break,
        }
    }
    assert_eq!(frame.matches(&rope), Match::Yes, "{} is not {}", rope, frame.patterns[0]);
    (rope, taken_back)
}

/// The beginning of a rope, with some random moves after it.
fn gone_astray(rope: &Rope, wrong: usize, dice: &mut impl Rng) -> Rope {
    let mut rope = Rope::lay(&rope.moves()[..dice.next_u32() as usize % rope.moves().len()]).unwrap();
    for _ in 0..wrong {
        let legal: Vec<Hour> = rope.legal().collect();
        legal.get(dice.next_u32() as usize % legal.len().max(1)).map(|&hour| rope.push(hour));
    }
    rope
}

/// A knot grown crossing by crossing, each at any place where the plane allows it. Half of them have signs.
fn random_pattern(crossings: usize, dice: &mut impl Rng) -> Pattern {
    let mut code = Code::default();
    loop {
        let mut passes = code.passes().to_vec();
        let (last, over) = (passes.len() as u16, dice.next_u32() % 2 == 1);
        let first = dice.next_u32() as u16 % (last + 1);
        passes.iter_mut().for_each(|pass| pass.partner += u16::from(pass.partner >= first));
        passes.insert(first.into(), Pass { over, partner: last + 1 });
        passes.push(Pass { over: !over, partner: first });
        let grown = Code::new(passes).unwrap();
        let Some(embeddings) = Embeddings::of(&grown) else { continue };
        code = grown;
        if code.crossings() == crossings {
            let coins = dice.next_u32();
            return Pattern { code, signs: over.then(|| embeddings.signs(|group| coins >> group & 1 == 1)) };
        }
    }
}

#[test]
fn hints_tie_every_frame_from_any_rope() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(3);
    for level in &Voyage::built_in().levels {
        let Some(frame) = level.puzzle::<Frame>() else { continue };
        let gold: Rope = level.solution.parse().unwrap();
        let (tidy, _) = follow(&frame, Rope::default());
        assert!(tidy.size() <= level.gold * 3 / 2, "{}: {}", level.id, tidy.size());
        let half = Rope::lay(&gold.moves()[..gold.moves().len() * 2 / 3]).unwrap();
        let taken_back = follow(&frame, half).1;
        // The largest knots fit their gold outline in so few ways that a hint may prefer a looser one.
        assert!(taken_back == 0 || gold.crossings().len() >= 10, "{}: good rope was taken back", level.id);
        follow(&frame, gone_astray(&gold, 4, &mut dice));
    }
}

#[test]
fn hints_tie_random_codes_of_up_to_twelve_crossings() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(3);
    for crossings in (1..=12).chain([12; 8]) {
        let frame = Frame { patterns: vec![random_pattern(crossings, &mut dice)], ..Frame::default() };
        let (knot, _) = follow(&frame, Rope::tangle(&mut dice, 30));
        follow(&frame, gone_astray(&knot, crossings % 4, &mut dice));
    }
}

#[test]
fn a_hint_takes_back_only_what_is_wrong() {
    let overhand = Voyage::built_in().level("overhand").unwrap().puzzle::<Frame>().unwrap();
    let first_hint = |moves: &str| {
        overhand.plan.take();
        ask(&overhand, &overhand.replay(&gordian::puzzle::read_moves(moves).unwrap()).0)
    };
    assert_eq!(first_hint("12 12 2 4 6 8 9 2 2 1"), Hint::Nothing, "it is tied");
    assert_eq!(first_hint("12 12 2 4 6 8 9 2"), Hint::Play(Hour::new(2)));
    assert_eq!(first_hint("12 12 2 4 6 8 9 2 2 1 8"), Hint::TakeBack(1), "a fourth crossing");
    assert_eq!(first_hint("12 12 4 8 8"), Hint::TakeBack(2), "the loop has no room inside");
}

#[test]
fn the_longest_ropes_get_a_hint() {
    let bowline = Voyage::built_in().level("bowline").unwrap().puzzle::<Frame>().unwrap();
    follow(&bowline, Rope::lay(&[Hour::new(2); 2000]).unwrap());
    follow(&bowline, Rope::tangle(&mut Xoshiro256PlusPlus::seed_from_u64(3), 2000));
}

#[test]
fn hints_after_a_restart_do_not_retrace_the_old_rope() {
    let twist = Voyage::built_in().level("twist").unwrap().puzzle::<Frame>().unwrap();
    follow(&twist, Rope::lay(&[Hour::new(2); 20]).unwrap());
    let mut rope = Rope::default();
    while let Hint::Play(hour) = ask(&twist, &rope) {
        rope.push(hour).unwrap();
    }
    assert_eq!(rope.size(), 4);
}
