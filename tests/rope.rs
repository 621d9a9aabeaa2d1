//! The rope's rules, codes and matching.

use gordian::board::Hour;
use gordian::curve;
use gordian::knot::drawing::meetings;
use gordian::knot::{Code, Form, Index, Match, Pattern, Signs};
use gordian::rope::{MAX_MOVES, Refusal, Rope};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const OVERHAND: &str = "O3 U4 O5 U0 O1 U2";
const THREE_TWISTS: &str = "O1 U0 O3 U2 O5 U4";

fn tangles(count: usize) -> impl Iterator<Item = Rope> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..count).map(move |number| Rope::tangle(&mut dice, 4 + number % 60))
}

fn count_ropes(rope: &mut Rope, counts: &mut [u64]) {
    counts[rope.moves().len()] += 1;
    for hour in Hour::all() {
        if rope.moves().len() + 1 < counts.len() && rope.push(hour).is_ok() {
            count_ropes(rope, counts);
            rope.pop();
        }
    }
}

#[test]
fn the_number_of_ropes_is_as_the_rules_say() {
    let mut counts = [0; 11];
    count_ropes(&mut Rope::default(), &mut counts);
    assert_eq!(counts, [1, 6, 30, 150, 774, 3822, 18606, 89622, 428_130, 2_033_406, 9_612_126]);
}

#[test]
fn too_long_comes_before_any_other_refusal() {
    let rope = Rope::lay(&[Hour::new(2); MAX_MOVES]).unwrap();
    assert!(Hour::all().all(|hour| rope.probe(hour) == Err(Refusal::TooLong)));
}

#[test]
fn a_sharp_bend_is_a_dead_end_and_a_straight_run_is_not() {
    let rope: Rope = "12 12 12 4 6 6".parse().unwrap();
    assert!(!rope.is_dead_end(Hour::new(10)));
    let rope: Rope = "12 12 4 8 10 2".parse().unwrap();
    assert_eq!(rope.legal().count(), 0);
    assert!("12 12 4 8 10".parse::<Rope>().unwrap().is_dead_end(Hour::new(2)));
}

#[test]
fn a_family_survives_rotation_and_mirroring() {
    for rope in tangles(500) {
        let (code, signs) = rope.diagram();
        for turn in 0..6 {
            let moved =
                |place: &dyn Fn(&Hour) -> Hour| Rope::lay(&rope.moves().iter().map(place).collect::<Vec<_>>()).unwrap();
            let turned = moved(&|hour| hour.turned(2 * turn));
            assert_eq!((turned.diagram(), turned.size()), ((code.clone(), signs.clone()), rope.size()));
            assert_eq!(moved(&|hour| hour.mirrored().turned(2 * turn)).diagram(), (code.clone(), signs.mirrored()));
        }
    }
}

#[test]
fn a_code_matches_itself_flipped_and_reversed_and_no_other_family() {
    let diagrams: Vec<(Code, Signs)> = tangles(400).map(|rope| rope.diagram()).collect();
    for (code, signs) in &diagrams {
        let mut index = Index::default();
        index.insert(7, &Pattern { code: code.clone(), signs: Some(signs.clone()) });
        for form in Form::ALL {
            assert_eq!(code.in_form(form).family(), code.family());
            assert_eq!(index.find(&code.in_form(form), &signs.in_form(form)), Some((7, Match::Yes)));
            assert_eq!(index.find(&code.in_form(form), &signs.in_form(form).mirrored()), Some((7, Match::Yes)));
        }
        for (other, other_signs) in diagrams.iter().step_by(7) {
            assert_eq!(index.find(other, other_signs).is_some(), other.family() == code.family());
        }
    }
}

#[test]
fn the_overhand_never_matches_three_twists() {
    let [overhand, twists] = [OVERHAND, THREE_TWISTS].map(|code| code.parse::<Pattern>().unwrap());
    let (mut dice, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(2), [0, 0]);
    for number in 0..60_000 {
        let (code, signs) = Rope::tangle(&mut dice, 10 + number % 10).diagram();
        let fits = [&overhand, &twists].map(|pattern| pattern.matches(&code, &signs) == Match::Yes);
        assert_ne!(fits, [true, true], "{code}");
        assert_eq!(fits, [&overhand, &twists].map(|pattern| pattern.code.family() == code.family()));
        seen = [0, 1].map(|which| seen[which] + usize::from(fits[which]));
    }
    assert!(seen[0] > 0 && seen[1] > 0, "{seen:?}");
}

#[test]
fn signs_tell_a_clove_hitch_from_a_cow_hitch() {
    let clove: Pattern = "U1 O0 O3 U2 ----".parse().unwrap();
    let fit = |signs: &str| clove.matches(&clove.code, &signs.parse().unwrap());
    assert_eq!([fit("----"), fit("++++"), fit("++--")], [Match::Yes, Match::Yes, Match::WrongSigns]);
}

#[test]
fn codes_are_read_as_people_type_them_or_refused_with_the_cause() {
    assert_eq!(" o1,u0 ; + + ".parse::<Pattern>(), "O1 U0 ++".parse());
    for (text, cause) in [
        ("O1 O0", "one must be over"),
        ("O2 U0", "no such pass"),
        ("O0", "itself"),
        ("O1 U2 O1", "names another"),
        ("X1 U0", "'X1' is not a pass"),
        ("O1 U0 +", "as many signs"),
        ("O1 U0 +-", "same sign"),
    ] {
        assert!(text.parse::<Pattern>().unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn the_drawn_curve_crosses_exactly_where_the_rope_does() {
    for rope in tangles(600) {
        // Strands often meet exactly at a point of both; a slight ripple makes each such meeting count once.
        let points = curve::points(&rope, rope.moves().len() as f32);
        let ripple = |(index, &point): (usize, &glam::Vec2)| point + glam::Vec2::from_angle(index as f32 * 0.37) * 1e-3;
        let rippled: Vec<_> = points.iter().enumerate().map(ripple).collect();
        assert_eq!(meetings(&rippled).len(), 2 * rope.crossings().len(), "{rope}");
        let overs: Vec<bool> = curve::passes(&rope, &points).iter().map(|&(_, over)| over).collect();
        assert_eq!(overs, rope.diagram().0.passes().iter().map(|pass| pass.over).collect::<Vec<_>>(), "{rope}");
    }
}
