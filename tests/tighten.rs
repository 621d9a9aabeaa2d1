//! Pulling tight keeps the knot: what is left, seen from above, has the type that was named.

use glam::Vec3;
use gordian::knot::naming::{Diagram, KnotType, Name, Pass};
use gordian::rope::Rope;
use gordian::tighten::{Phase, Pull};
use gordian::voyage::{Kind, Voyage};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const OVERHAND: &str = "12 12 2 4 6 8 9 2 2 1";
const SLIP_KNOT: &str = "12 12 4 4 2 12 10 8 6 8 8 3 1 12 12";

/// Names a curve from its geometry alone.
fn name_of_curve(beads: &[Vec3]) -> Name {
    let links: Vec<_> = beads.windows(2).map(|pair| (pair[0].as_dvec3(), (pair[1] - pair[0]).as_dvec3())).collect();
    let mut passes = Vec::new();
    for (i, &(a, along_a)) in links.iter().enumerate() {
        for (j, &(b, along_b)) in links.iter().enumerate().skip(i + 2) {
            let turn = along_a.cross(along_b).z;
            let (s, t) = ((b - a).cross(along_b).z / turn, (b - a).cross(along_a).z / turn);
            if (0.0..1.0).contains(&s) && (0.0..1.0).contains(&t) {
                let over = a.z + s * along_a.z > b.z + t * along_b.z;
                // On the screen y points down.
                let pass = Pass { partner: passes.len(), over, positive: (turn < 0.0) == over };
                passes.extend([(i as f64 + s, pass), (j as f64 + t, Pass { over: !over, ..pass })]);
            }
        }
    }
    passes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (code, signs) = Diagram::from_labels(passes.into_iter().map(|pass| pass.1).collect()).cut();
    Name::of(&code, &signs)
}

/// Pulls to the end, checking the type on the way and there.
fn pulled(rope: &Rope) -> Pull {
    let (code, signs) = rope.diagram();
    let (named, mut pull) = (Name::of(&code, &signs), Pull::new(rope));
    for step in 0..100_000 {
        pull.step();
        let over = pull.phase() != Phase::Pulling;
        if over || step % 500 == 100 {
            let seen = name_of_curve(pull.beads());
            assert_eq!((&seen.jones, &seen.candidates), (&named.jones, &named.candidates), "step {step} of {rope}");
        }
        if over {
            assert_eq!(pull.phase(), Phase::Tight, "step {step} of {rope}");
            if named.knot() == Some(KnotType::UNKNOT) {
                assert!(pull.slack() < 0.5, "{} left in {rope}", pull.slack());
            }
            return pull;
        }
    }
    panic!("{rope} never came tight");
}

#[test]
fn a_slip_knot_falls_out_and_an_overhand_closes_hard() {
    assert!(pulled(&SLIP_KNOT.parse().unwrap()).slack() < 0.15);
    // An ideal open trefoil takes up about ten diameters.
    let slack = pulled(&OVERHAND.parse().unwrap()).slack();
    assert!((9.0..11.5).contains(&slack), "{slack}");
}

#[test]
fn every_catalogue_knot_and_challenge_keeps_its_type() {
    let voyage = Voyage::built_in();
    for level in voyage.of_kind(Kind::Knot).chain(voyage.of_kind(Kind::Challenge)) {
        pulled(&level.solution.parse().unwrap());
    }
}

#[test]
fn random_tangles_keep_their_type() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(11);
    for moves in (0..48).chain([100]) {
        pulled(&Rope::tangle(&mut dice, moves));
    }
}

#[test]
fn the_longest_rope_starts_safely() {
    let mut pull = Pull::new(&Rope::tangle(&mut Xoshiro256PlusPlus::seed_from_u64(2), 2000));
    (0..150).for_each(|_| pull.step());
    assert_eq!(pull.phase(), Phase::Pulling);
}
