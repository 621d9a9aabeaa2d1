//! Planarity against brute force, and pictures against the codes that they are drawn from.

use gordian::knot::drawing::{Draft, Drawing, Hitch, MAX_CROSSINGS};
use gordian::knot::naming::Name;
use gordian::knot::planar::{self, Embeddings, Shadow};
use gordian::knot::{Code, Form, Pass, Pattern, Signs};
use gordian::rope::Rope;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Every code of this many crossings in which each crossing is first passed over.
fn all_codes(crossings: usize) -> Vec<Code> {
    fn pair_up(passes: &mut Vec<Option<Pass>>, codes: &mut Vec<Code>) {
        let Some(first) = passes.iter().position(Option::is_none) else {
            return codes.push(Code::new(passes.iter().flatten().copied().collect()).unwrap());
        };
        for second in first + 1..passes.len() {
            if passes[second].is_none() {
                passes[first] = Some(Pass { over: true, partner: second as u16 });
                passes[second] = Some(Pass { over: false, partner: first as u16 });
                pair_up(passes, codes);
                (passes[first], passes[second]) = (None, None);
            }
        }
    }
    let mut codes = Vec::new();
    pair_up(&mut vec![None; 2 * crossings], &mut codes);
    codes
}

/// Seeded resting ropes of 1 to `most` crossings.
fn tangles(seed: u64, most: usize) -> impl Iterator<Item = Pattern> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let ropes = (8..7 * most).cycle().map(move |moves| Rope::tangle(&mut dice, moves));
    ropes.filter(move |rope| rope.is_resting() && (1..=most).contains(&rope.crossings().len())).map(|rope| {
        let (code, signs) = rope.diagram();
        Pattern { code, signs: Some(signs) }
    })
}

/// A seeded rope that crosses any side of the face it is in, and so nests deeper than ropes on the board.
fn wanderer(seed: u64, crossings: usize) -> Pattern {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut code, mut signs) = (Code::default(), Signs::default());
    for _ in 0..crossings {
        let shadow = Shadow::new(&code, &signs).unwrap();
        let sides = &shadow.faces()[shadow.head_face()];
        let (side, over) = (sides[dice.random_range(0..sides.len())], dice.random::<bool>());
        let mut passes = code.passes().to_vec();
        passes.iter_mut().for_each(|pass| pass.partner += u16::from(usize::from(pass.partner) >= side.edge));
        passes.insert(side.edge, Pass { over: !over, partner: passes.len() as u16 + 1 });
        passes.push(Pass { over, partner: side.edge as u16 });
        signs.0.insert(side.edge, over == side.left);
        signs.0.push(over == side.left);
        code = Code::new(passes).unwrap();
    }
    Pattern { code, signs: Some(signs) }
}

fn draw(text: &str) -> Result<Drawing, String> {
    Drawing::new(&text.parse().unwrap())
}

#[test]
fn embeddings_are_exactly_the_signings_that_pass_eulers_formula() {
    for code in (1..=6).flat_map(all_codes) {
        let firsts: Vec<usize> = (0..code.passes().len()).filter(|&pass| code.passes()[pass].over).collect();
        let signing = |choice: usize| {
            let mut signs = vec![true; code.passes().len()];
            for (bit, &first) in firsts.iter().enumerate() {
                let sign = choice >> bit & 1 == 0;
                (signs[first], signs[usize::from(code.passes()[first].partner)]) = (sign, sign);
            }
            Signs(signs)
        };
        let tried = (0..1 << firsts.len()).step_by(2).map(signing);
        let mut wanted: Vec<Signs> = tried.filter(|signs| Shadow::new(&code, signs).is_some()).collect();
        let mut found: Vec<Signs> = Embeddings::of(&code).map_or(Vec::new(), |all| all.up_to_mirror().collect());
        wanted.sort();
        found.sort();
        assert_eq!(found, wanted, "{code}");
    }
}

#[test]
fn every_rope_on_the_board_is_planar() {
    for pattern in tangles(1, 40).take(500) {
        let (embeddings, signs) = (planar::check(&pattern).unwrap(), pattern.signs.clone().unwrap());
        let starts_minus = |group| !signs.0[(0..).find(|&pass| embeddings.group(pass) == group).unwrap()];
        assert_eq!(embeddings.signs(starts_minus), signs, "{pattern}");
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    assert!(draw("O3 O4 O5 U0 U1 U2 ++++++").unwrap_err().contains("these signs; it can have +-++-+"));
    let impossible = all_codes(4).into_iter().find(|code| Embeddings::of(code).is_none()).unwrap();
    assert!(draw(&impossible.to_string()).unwrap_err().contains("without more crossings"));
    let twists: String = (0..=MAX_CROSSINGS).map(|twist| format!("O{} U{} ", 2 * twist + 1, 2 * twist)).collect();
    assert!(draw(&twists).unwrap_err().contains("at most 24 crossings"));
}

#[test]
fn the_check_notices_a_wrong_picture() {
    let drawing = draw("O3 U4 O5 U0 O1 U2").unwrap();
    let mirrored = Drawing { signs: drawing.signs.mirrored(), ..drawing.clone() };
    assert_eq!(mirrored.check().unwrap_err(), "the picture is wrong at pass 0");
    let cut_short = Drawing { points: drawing.points[..drawing.places[5] as usize].to_vec(), ..drawing.clone() };
    assert_eq!(cut_short.check().unwrap_err(), "the picture has 2 crossings, not 3");
    assert!(Drawing { code: "O1 U0 O3 U2 O5 U4".parse().unwrap(), ..drawing }.check().is_err());
}

/// Crossings are square and apart, and rope overlaps rope only at them.
fn assert_readable(drawing: &Drawing, thinnest: f32) {
    let name = format!("{} {}", drawing.code, drawing.signs);
    assert!(drawing.radius > thinnest, "{name}: radius {}", drawing.radius);
    assert!((drawing.half_size().max_element() - 1.0).abs() < 1e-3, "{name}");
    for (&place, pass) in drawing.places.iter().zip(drawing.code.passes()) {
        let other = drawing.places[usize::from(pass.partner)];
        let sine = drawing.direction(place).perp_dot(drawing.direction(other)).abs();
        assert!(sine > 0.7, "{name}: a crossing at {} degrees", sine.asin().to_degrees());
    }
    let width = 2.0 * drawing.radius;
    for (i, a) in drawing.points.iter().enumerate().step_by(2) {
        if drawing.places.iter().all(|&place| (place - i as f32).abs() * drawing.spacing() > 1.6 * width) {
            let far = (2.0 * width / drawing.spacing()) as usize;
            let lap = if drawing.points.first() == drawing.points.last() { far } else { 0 };
            let others = &drawing.points[(i + lap).saturating_sub(drawing.points.len())..i.saturating_sub(far)];
            assert!(others.iter().all(|b| a.distance(*b) > width), "{name}: strands touch");
        }
    }
}

fn assert_drawn(pattern: &Pattern, thinnest: f32) {
    assert_readable(&Drawing::new(pattern).unwrap_or_else(|cause| panic!("{pattern}: {cause}")), thinnest);
}

#[test]
fn ropes_from_the_board_are_drawn_with_their_own_crossings() {
    tangles(2, 12).take(1500).for_each(|pattern| assert_drawn(&pattern, 0.025));
}

#[test]
fn deeply_nested_ropes_are_drawn_with_their_own_crossings() {
    (0..500).for_each(|seed| assert_drawn(&wanderer(seed, 5 + seed as usize % 8), 0.025));
}

#[test]
fn large_ropes_are_drawn_too() {
    let large = tangles(3, MAX_CROSSINGS).filter(|pattern| pattern.code.crossings() > 12);
    large.take(50).for_each(|pattern| assert_drawn(&pattern, 0.015));
}

#[test]
fn every_small_code_is_drawn_open_and_closed() {
    for code in (0..=4).flat_map(all_codes) {
        for signs in Embeddings::of(&code).iter().flat_map(Embeddings::up_to_mirror) {
            let closes = Shadow::new(&code, &signs).unwrap().head_face() == 0;
            assert_eq!(Drawing::closed(&code, &signs).map(|drawing| assert_readable(&drawing, 0.03)).is_ok(), closes);
            assert_readable(&Drawing::new(&Pattern { code: code.clone(), signs: Some(signs) }).unwrap(), 0.03);
        }
    }
}

#[test]
fn a_picture_stays_true_when_turned_flipped_and_reversed() {
    for pattern in tangles(4, 8).take(20) {
        let drawing = Drawing::new(&pattern).unwrap();
        let mut in_slices = Draft::new(&pattern).unwrap();
        assert!((0..10).all(|_| in_slices.advance()));
        assert_eq!(in_slices.finish().unwrap(), drawing);
        let realigned = drawing.clone().turned(2.0).aligned(&drawing.points);
        assert!(realigned.point(0.0).distance(drawing.point(0.0)) < 0.01, "{pattern}");
        for (form, angle) in Form::ALL.into_iter().zip([0.5, 1.0, 2.0, 4.0]) {
            let changed = drawing.clone().in_form(form).turned(angle);
            assert_eq!((changed.check(), &changed.code), (Ok(()), &pattern.code.in_form(form)));
        }
    }
}

/// Each inset, and the same hitch as traced from jsknotmaker's diagram.
const HITCHES: &[(&str, &str)] = &[
    ("cow", "U1 O0 O3 U2 ++--"),
    ("clove", "U1 O0 O3 U2 ----"),
    ("constrictor", "U3 U6 O7 O0 O5 U4 O1 U2 -++---++"),
    ("rolling", "U5 O4 U3 O2 U1 O0 O7 U6 --------"),
    ("highwaymans", "U7 U8 U11 O10 O9 U6 O5 O0 O1 U4 U3 O2 -+--+++-++--"),
    ("backhand", "O13 U14 U11 U8 O9 U6 O5 U10 O3 U4 O7 O2 O15 U0 O1 U12 -----++---------"),
    ("buntline", "O7 U6 U9 U12 O11 U8 O1 U0 O5 O2 O13 U4 O3 U10 -----+--+-+--+"),
    ("two-half-hitches", "O11 U12 U9 U6 O7 U8 O3 U4 O5 O2 O13 U0 O1 U10 --------------"),
    ("round-turn", "U9 O10 U5 O6 U7 O2 U3 O4 U11 O0 U1 O8 ------------"),
    ("tautline", "O13 U14 O7 U8 O9 U10 O11 U2 O3 U4 O5 U6 O15 U0 O1 U12 ----------------"),
    (
        "adjustable-grip",
        "O11 U12 O13 U14 O15 U16 O17 O22 U19 U20 O21 U0 O1 U2 O3 U4 O5 U6 U23 O8 O9 U10 U7 O18 ---------++-------+-++-+",
    ),
    (
        "tarbuck",
        "U20 O19 O10 U11 O12 U13 O14 U15 O17 O22 U2 O3 U4 O5 U6 O7 U23 U8 O21 U1 O0 U18 U9 O16 ---------+------+-+--+++",
    ),
];

#[test]
fn an_inset_slid_off_its_spar_is_the_traced_hitch() {
    for (id, text) in HITCHES {
        let traced: Pattern = text.parse().unwrap();
        let signs = traced.signs.clone().unwrap();
        let (inset_code, inset_signs) =
            Hitch::named(id).unwrap().diagram().unwrap_or_else(|cause| panic!("{id}: {cause}"));
        // The name includes the hand of each factor, which tells two half hitches from a cow hitch round the rope.
        let names = [&signs, &signs.mirrored()].map(|signs| Name::of(&traced.code, signs).to_string());
        let name = Name::of(&inset_code, &inset_signs).to_string();
        assert!(names.contains(&name), "{id}: {name}, not {}", names[0]);
    }
    assert_eq!(Hitch::named("barrel").unwrap_err(), "assets/spars.txt has no hitch called 'barrel'");
}

#[test]
fn verify_names_a_frame_whose_picture_would_mislead() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("drawing/knots");
    std::fs::create_dir_all(&folder).unwrap();
    for (fields, cause) in [
        ("code: O1 U0\nscene: volcano", "'volcano' is not a scene"),
        ("code: O1 U0 ++\nscene: shanty", "a shanty cannot show signs"),
        ("code: O1 U0\nspar: buntline", "but the frame shows 'unknot"),
    ] {
        let entry = format!("run: Trial\n[trial]\nname: Trial\n{fields}\nsilver: 5\ngold: 4\nsolution: 2 6 11\n");
        std::fs::write(folder.join("trial.txt"), entry).unwrap();
        let mut author = std::process::Command::new(env!("CARGO_BIN_EXE_author"));
        let output = author.arg("verify").arg(folder.join("trial.txt")).output().unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(said.lines().any(|line| line.contains("trial.txt:2") && line.contains(cause)), "{said}");
    }
}
