//! The Lighthouse's rules, solver, hints and content.

use gordian::board::{Hex, Hour};
use gordian::entry;
use gordian::knot::{Form, Pattern};
use gordian::marks::{Cells, Mark, MarkKind, Move, Panel, Search, Shade, Tint};
use gordian::puzzle::{Hint, Puzzle, Rules, read_moves};
use gordian::rope::Rope;
use gordian::voyage::{Kind, Voyage};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::{collections::BTreeSet, process::Command, rc::Rc};

/// Nineteen cells, with the start at the bottom and the exit on top.
const HEXAGON: &str = "
          E
      .       .
  .       .       .
      .       .
  .       .       .
      .       .
  .       .       .
      .       .
          S";

fn read(fields: &str) -> Result<Panel, String> {
    let text = format!("[test]\n{fields}");
    entry::read("panel.txt", &text).and_then(|entries| Panel::read(&entries[1])).map_err(|fault| fault.to_string())
}

fn panels() -> Vec<(String, u32, Rc<Panel>)> {
    let voyage = Voyage::built_in();
    voyage.of_kind(Kind::Marks).map(|level| (level.id.clone(), level.gold, level.puzzle().unwrap())).collect()
}

fn pick<T: Copy>(dice: &mut impl Rng, from: &[T]) -> T {
    from[dice.next_u32() as usize % from.len()]
}

/// A small panel with holes, one or two starts and exits, and a few marks of any kind.
fn random_panel(dice: &mut impl Rng) -> Panel {
    let mut free: Vec<Hex> = read(&format!("coil: 2\nmap:{HEXAGON}")).unwrap().cells.iter().collect();
    free.sort_by_cached_key(|_| dice.next_u32());
    free.truncate(pick(dice, &[13, 15, 17]));
    let cells: Cells = free.iter().copied().collect();
    let mut panel = Panel { cells, open: cells, coil: pick(dice, &[6, 7, 8, 9]), ..Panel::default() };
    panel.starts = free.drain(..pick(dice, &[1, 1, 2])).collect();
    panel.exits = free.drain(..pick(dice, &[1, 2])).collect();
    for _ in 0..pick(dice, &[1, 1, 2]) {
        let [one, other] = [(); 2].map(|()| free.pop().unwrap());
        let tint = pick(dice, &[Tint::Red, Tint::Red, Tint::Green]);
        let seal = pick(dice, &["O1 U0", "O1 U0 O3 U2", "O2 O3 U0 U1", "O3 U2 O1 U0", "U1 O0 O3 U2 ++--"]);
        panel.marks.extend(match dice.next_u32() % 7 {
            0 => vec![Mark::Dot(one), Mark::Dot(other)],
            1 => vec![Mark::Square(one, Shade::Black), Mark::Square(other, Shade::White)],
            2 => vec![Mark::Sun(one, tint), Mark::Sun(other, tint)],
            3 => [one, other, free.remove(0), free.remove(0)].map(|cell| Mark::Sun(cell, tint)).to_vec(),
            4 => vec![Mark::Cross(one)],
            5 => vec![Mark::Eye(one, pick(dice, &one.all_neighbors()))],
            _ => vec![Mark::Seal(seal.parse().unwrap())],
        });
        if panel.seal().is_some() {
            break;
        }
    }
    panel.open = cells - panel.marked(|mark| matches!(mark, Mark::Square(..) | Mark::Sun(..)));
    panel
        .marks
        .retain(|mark| (mark.cells() - cells).is_empty() && (mark.kind() != MarkKind::Eye || mark.cells().len() == 2));
    panel
}

/// Every legal rope on the panel, with no pruning.
fn every_rope(panel: &Panel, rope: &mut Rope, visit: &mut impl FnMut(&Rope)) {
    visit(rope);
    for hour in Hour::all() {
        if rope.push(hour).is_ok() {
            if panel.open.has(rope.head()) && rope.size() <= panel.coil {
                every_rope(panel, rope, visit);
            }
            rope.pop();
        }
    }
}

/// The table of marks, read as plainly as possible.
fn plainly_satisfied(panel: &Panel, rope: &Rope, mark: &Mark) -> bool {
    let strands = |cell: Hex| rope.cells().iter().filter(|&&own| own == cell).count();
    let in_region = |cell: Hex, wanted: &dyn Fn(Hex) -> Mark| {
        let (mut region, mut next) = (vec![cell], 0);
        while let Some(from) = region.get(next) {
            for near in from.all_neighbors() {
                if panel.cells.has(near) && strands(near) == 0 && !region.contains(&near) {
                    region.push(near);
                }
            }
            next += 1;
        }
        region.into_iter().filter(|&cell| panel.marks.contains(&wanted(cell))).count()
    };
    match mark {
        Mark::Dot(cell) => strands(*cell) > 0,
        Mark::Square(cell, Shade::Black) => in_region(*cell, &|at| Mark::Square(at, Shade::White)) == 0,
        Mark::Square(cell, Shade::White) => in_region(*cell, &|at| Mark::Square(at, Shade::Black)) == 0,
        Mark::Sun(cell, tint) => in_region(*cell, &|at| Mark::Sun(at, *tint)) == 2,
        Mark::Cross(cell) => strands(*cell) == 2,
        Mark::Eye(one, other) => rope.crossings().iter().filter(|crossing| crossing.over % 2 == 1).any(|crossing| {
            let above = &rope.cells()[crossing.over / 2..][..2];
            above.contains(one) && above.contains(other)
        }),
        Mark::Seal(pattern) => {
            let (code, signs) = rope.diagram();
            let fits = |form: Pattern| form.code == code && form.signs.is_none_or(|own| own.agree(&signs));
            Form::ALL.into_iter().any(|form| fits(pattern.in_form(form)))
        }
    }
}

#[test]
fn judge_and_solver_agree_with_brute_force() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(6);
    let mut solvable = [0; 6];
    for _ in 0..600 {
        let panel = random_panel(&mut dice);
        let key = |rope: &Rope| (rope.size(), rope.anchor().to_array(), rope.moves().to_vec());
        let mut solutions = BTreeSet::new();
        for &start in &panel.starts {
            every_rope(&panel, &mut Rope::at(start), &mut |rope| {
                if rope.strands(rope.head()) == 1 && panel.exits.has(rope.head()) {
                    let fails = |&index: &usize| !plainly_satisfied(&panel, rope, &panel.marks[index]);
                    let failing: Vec<usize> = (0..panel.marks.len()).filter(fails).collect();
                    let judged: Vec<usize> = panel.failures(rope).map(|failure| failure.mark).collect();
                    assert_eq!(judged, failing, "{rope} on {panel:?}");
                    solutions.extend(failing.is_empty().then(|| key(rope)));
                } else {
                    assert!(!panel.accepts(rope));
                }
            });
        }
        let found: Vec<_> = Search::new(&panel, None, panel.coil).map(|rope| key(&rope)).collect();
        assert_eq!(found.len(), solutions.len(), "{panel:?}");
        assert_eq!(BTreeSet::from_iter(found), solutions, "{panel:?}");
        assert_eq!(Search::smallest(&panel).0.map(|rope| rope.size()), solutions.first().map(|first| first.0));
        panel.marks.iter().for_each(|mark| solvable[mark.kind() as usize] += usize::from(!solutions.is_empty()));
    }
    assert!(solvable.iter().all(|&count| count >= 10), "too few solvable panels of some kind: {solvable:?}");
}

#[test]
fn each_refusal_has_its_name() {
    let panel = read("coil: 4\nmap:\n      .\n  .       E\n      .\n  B       .\n      S").unwrap();
    for (moves, name) in [
        ("12", "not-started"),
        ("s2", "no-such-start"),
        ("s1 s1", "already-started"),
        ("s1 6", "off-panel"),
        ("s1 10", "closed-cell"),
        ("s1 12 6", "segment-taken"),
        ("s1 2 10 12 8", "coil-spent"),
    ] {
        assert_eq!(panel.judge(moves).unwrap().refused, Some((moves.split(' ').count() - 1, name)), "{moves}");
    }
    // Rope that is already paid for can still be crossed when the coil has run out.
    assert_eq!(panel.judge("S1, 12, 2, 6, 10").unwrap().refused, None);
    for moves in ["s0", "s", "13", "s99999999999999999999999"] {
        assert!(panel.judge(moves).unwrap_err().contains("is not a move"), "{moves}");
    }
}

#[test]
fn a_malformed_panel_is_refused_with_file_line_and_cause() {
    let wide = format!("coil: 3\nmap:\n  S{}\n      E", "       .".repeat(4));
    let tall = format!("coil: 3\nmap:\n  S\n\n  E{}", "\n\n  .".repeat(7));
    let full = format!("coil: 3\nmap:\n  S       E{}", "\n      .       .       .\n  .       .       .".repeat(6));
    for (fields, fault) in [
        ("coil: 3", "1: the field 'map' is missing"),
        ("coil: 3\nmap: S E", "3: the map goes on indented lines"),
        ("coil: 2\nmap:\n  S\n      ?", "5: '?' means nothing"),
        ("coil: 2\nmap:\n  S\n     E", "5: 'e' is off the grid"),
        ("coil: 2\nmap:\n  S   E", "4: 'e' is off the grid"),
        ("coil: 2\nmap:\n  S\n\tE", "5: a map is spaced with spaces"),
        ("coil: 2\nmap:\n  .\n      E", "3: the map has no start"),
        ("coil: 2\nmap:\n  @", "4: an eye needs four open cells"),
        ("coil: 2\nmap:\n  S\n      .", "3: the map has no exit"),
        ("coil: 2\nmap:\n  S       E", "3: the map is in more than one piece"),
        ("coil: 2\nmap:\n  S       R\n      E", "3: suns come in pairs"),
        ("coil: 2\nmap:\n  S @\n      E", "4: an eye needs four open cells"),
        ("coil: 2\nmap:\n  S@\n      E", "4: '@' must stand halfway"),
        ("coil: 3\nmap:\n  S\n      E", "2: the coil must be from 2 to the 2 open cells"),
        ("coil: many\nmap:\n  S\n      E", "2: coil must be a whole number"),
        ("coil: 2\nmap:\n  S\n      E\nseal: O1 O0", "6: pass 0 names pass 1"),
        ("coil: 2\nmap:\n  S\n      E\nseal:", "6: a seal has from 1 to 12 crossings"),
        (&wide, "4: a map has at most 8 columns"),
        (&tall, "20: a map has at most 15 lines"),
        (&full, "3: 38 cells are open"),
    ] {
        let found = read(fields).unwrap_err();
        assert!(found.starts_with(&format!("panel.txt:{fault}")), "{found}");
    }
}

#[test]
fn a_map_reads_the_same_however_it_is_typed() {
    let clean = "coil: 4\nmap:\n      .\n  S   @   E\n      o\n  B       x";
    let typed = clean.to_lowercase().replace("\n  ", "  \r\n     ");
    assert_eq!(format!("{:?}", read(&typed).unwrap()), format!("{:?}", read(clean).unwrap()));
}

#[test]
fn damaged_maps_never_panic() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(7);
    for _ in 0..3000 {
        let mut letters: Vec<char> = HEXAGON.chars().collect();
        for _ in 0..3 {
            let at = dice.next_u32() as usize % letters.len();
            letters[at] = pick(&mut dice, &['@', '@', ' ', '\n', 'S', 'x', 'B', 'é', '-']);
        }
        match read(&format!("coil: 7\nmap:{}", String::from_iter(letters))) {
            Ok(panel) => assert!(Search::smallest(&panel).0.is_none_or(|rope| panel.accepts(&rope))),
            Err(fault) => assert!(fault.starts_with("panel.txt:")),
        }
    }
}

/// Follows hints until they stop, and returns the moves and the most slices that one took.
fn follow_hints(panel: &Rc<Panel>, mut moves: Vec<Move>) -> (Vec<Move>, usize) {
    let mut longest = 0;
    for _ in 0..100 {
        let mut search = panel.clone().hint(&panel.replay(&moves).0, &moves);
        let (slices, hint) = (1..).find_map(|slices| Some((slices, search()?))).unwrap();
        longest = longest.max(slices);
        match hint {
            Hint::Play(step) => moves.push(step),
            Hint::TakeBack(count) => moves.truncate(moves.len() - count),
            Hint::Nothing => return (moves, longest),
        }
    }
    panic!("the hints go round in circles");
}

#[test]
fn hints_lead_from_any_rope_to_gold() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(8);
    for (id, gold, panel) in panels() {
        for length in [0, 2, 2, 3, 4, 12] {
            let mut moves = Vec::new();
            for _ in 0..length {
                let legal = panel.legal(&panel.replay(&moves).0);
                moves.extend((!legal.is_empty()).then(|| pick(&mut dice, &legal)));
            }
            let (moves, slices) = follow_hints(&panel, moves);
            let (state, refused) = panel.replay(&moves);
            assert!(refused.is_none() && panel.solved(&state), "{id}");
            assert_eq!(panel.score(&state), gold, "{id}");
            assert!(slices < 400, "{id}: a hint took {slices} slices");
        }
    }
}

#[test]
fn a_hint_keeps_a_rope_that_can_still_be_finished() {
    let mut panel = read(&format!("coil: 7\nmap:{HEXAGON}")).unwrap();
    panel.known = read_moves("s1 12 12 12 12").unwrap();
    let panel = Rc::new(panel);
    for (moves, wanted) in [
        ("s1 2 12 12 12", Hint::Play(Move::Lay(Hour::new(10)))),
        ("s1 2 2 10 8", Hint::TakeBack(1)),
        ("s1 12 12 2 12 10", Hint::TakeBack(3)),
    ] {
        let moves = read_moves(moves).unwrap();
        let mut search = panel.clone().hint(&panel.replay(&moves).0, &moves);
        assert_eq!(std::iter::repeat_with(&mut search).flatten().next(), Some(wanted), "{moves:?}");
    }
}

#[test]
fn the_lighthouse_has_its_panels_and_accepts_other_solutions() {
    let panels = panels();
    let (mut crossing, mut other) = (0, 0);
    for (id, gold, panel) in &panels {
        let solutions: Vec<Rope> = Search::new(panel, None, panel.coil).collect();
        assert_eq!(solutions.iter().map(Rope::size).min(), Some(*gold), "{id}");
        assert!(solutions.iter().all(|rope| panel.solved(&panel.replay(&panel.record(rope)).0)), "{id}");
        crossing += usize::from(solutions.iter().all(|rope| !rope.crossings().is_empty()));
        other += usize::from(solutions.len() > 1);
    }
    assert!(panels.len() >= 40 && crossing >= 10 && other >= 40, "{} {crossing} {other}", panels.len());
}

/// What `author` prints for a command on a file of the Lighthouse.
fn author(command: &str, text: &str) -> String {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(command).join("marks");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("run.txt"), text).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_author")).arg(command).arg(folder.join("run.txt")).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn verify_finds_each_flaw_of_a_panel() {
    let flawed =
        "name: Flawed\nmap:\n  S\n      o\n  .       E\n      .\ncoil: 5\nsilver: 6\ngold: 4\nsolution: s1 6 2 4";
    let said = author("verify", &format!("run: Test\n[one]\n{flawed}\n[two]\n{flawed}\n"));
    for cause in
        ["gold is 4, but 's1 4 4' scores 3", "more than the coil", "a shortest way", "random ropes", "also solves"]
    {
        assert!(said.contains(cause), "{cause} in {said}");
    }
    let idle = "name: Idle\nmap:\n  S       E\n      o\ncoil: 3\nsilver: 3\ngold: 3\nsolution: s1 4 2";
    assert!(author("verify", &format!("run: Test\n[idle]\n{idle}")).contains("run.txt:2: idle: no dot matters"));
}

#[test]
fn a_draft_is_a_level_that_scores_its_gold() {
    let drafted = author("draft", &format!("[new]\ncoil: 9\nscatter: @ o\neffort: 1\nmap:{HEXAGON}"));
    let (voyage, faults) = Voyage::load(&[("marks/new.txt", &format!("run: Test\n{drafted}"))]);
    assert_eq!((voyage.levels.len(), faults), (4, Vec::new()));
    assert!(voyage.levels.iter().all(|level| level.score_of(&level.solution) == Some(level.gold)));
}
