//! What must hold for any text at all.

/// The readers that only the command line has.
#[allow(dead_code)]
#[path = "../../src/bin/author"]
mod author {
    pub mod json;
    pub mod lines;
    pub mod panels;
    pub mod table;
}
#[path = "sealed.rs"]
mod sealed;

use gordian::entry::{self, Entry, Fault};
use gordian::knot::drawing::{Drawing, Hitch, Scene};
use gordian::knot::{Form, Pattern, naming::Naming, planar};
use gordian::knots::{Frame, solver::Prover};
use gordian::puzzle::{Hint, Puzzle, read_moves, write_moves};
use gordian::save::{Progress, Save};
use gordian::share::Shared;
use gordian::voyage::{Level, Voyage};
use gordian::{challenge::Challenge, finale::Tangle, gears::Room, isles::Isle, link::Link, marks::Panel, rope::Rope};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use sealed::sealed;
use std::rc::Rc;

thread_local! {
    static VOYAGE: Rc<Voyage> = Rc::new(Voyage::built_in());
}

/// Gives `text` to the parser with this name, and what comes of it to the code behind. Returns whether it was accepted.
pub fn check(parser: &str, text: &str) -> bool {
    let voyage = VOYAGE.with(Rc::clone);
    let outcome = match parser {
        "save" => Save::read(text).map(|read| save(&read, text, voyage)),
        "fragment" => Link::in_fragment(text, &voyage).map(|found| link(found, &voyage)),
        "paste" => Link::in_paste(text, &voyage).map(|found| link(found, &voyage)),
        "contents" => Link::in_paste(&sealed(text), &voyage).map(|found| link(found, &voyage)),
        "rope" => text.parse().map(|read| rope(&read)),
        "code" => text.parse().and_then(|read| pattern(&read)),
        "lines" => lines(text),
        "spars" => entries(text, |entry| Hitch::read(entry).map(|hitch| drop(hitch.diagram()))),
        "sketches" => entries(text, |entry| {
            let sketch = author::panels::draft::Sketch::read(entry)?;
            sketch.scattered(&mut Xoshiro256PlusPlus::seed_from_u64(1));
            Ok(())
        }),
        "knotinfo" => author::table::read("knotinfo.csv", text).map(drop),
        _ => match parser.strip_prefix("play ").and_then(|id| voyage.level(id)) {
            Some(level) => play(level, text),
            None => level_file(parser, text),
        },
    };
    outcome.inspect_err(|cause| assert!(!cause.is_empty())).is_ok()
}

fn save(save: &Save, text: &str, voyage: Rc<Voyage>) {
    assert_eq!(Save::read(&save.write()).as_ref(), Ok(save));
    let (mut progress, mut again) = (Progress::new(voyage.clone()), Progress::new(voyage.clone()));
    progress.import(text).unwrap();
    again.import(&progress.export()).unwrap();
    assert!((0..voyage.levels.len()).all(|level| again.best(level) == progress.best(level)));
    assert_eq!(progress.import(text), Ok(0));
}

fn link(link: Link, voyage: &Voyage) {
    let code = match &link {
        Link::Level(index) => return assert!(*index < voyage.levels.len()),
        Link::Rope(read) => return rope(read),
        Link::Daily => return,
        Link::Shared(Shared::Dare(dare)) => {
            pattern(&dare.level(voyage).puzzle::<Frame>().unwrap().patterns[0]).unwrap();
            dare.code()
        }
        Link::Shared(Shared::Replay(replay)) => {
            assert!(replay.level.is_some() || replay.moves.parse::<Rope>().is_ok());
            replay.code(voyage).unwrap()
        }
    };
    assert!(matches!((Shared::read(&code, voyage), link), (Ok(Some(again)), Link::Shared(first)) if again == first));
}

fn rope(rope: &Rope) {
    assert_eq!(rope.to_string().parse::<Rope>().unwrap().cells(), rope.cells());
    if rope.is_resting() {
        let (code, signs) = rope.diagram();
        assert!(planar::Shadow::new(&code, &signs).is_some());
        Naming::new(&code, &signs).advance();
    }
}

fn pattern(pattern: &Pattern) -> Result<(), String> {
    assert_eq!(pattern.to_string().parse().as_ref(), Ok(pattern));
    planar::check(pattern)?;
    if let Ok(mut prover) = Prover::new(std::slice::from_ref(pattern), &Form::ALL) {
        prover.step(100);
    }
    // A picture costs as much as a thousand inputs, so one pattern in sixteen gets one.
    if pattern.to_string().bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 65_521).is_multiple_of(16) {
        drop(Drawing::new(pattern));
    }
    Ok(())
}

/// Every line that is not blank gets one line back.
fn lines(text: &str) -> Result<(), String> {
    let mut output = Vec::new();
    let answer = |line: &str| line.parse().map(|rope: Rope| author::json::Object::default().with("size", rope.size()));
    let outcome = author::lines::serve(text.as_bytes(), &mut output, answer);
    let cases = entry::lines(text).filter(|line| entry::words(line).next().is_some());
    assert_eq!(String::from_utf8(output).unwrap().lines().count(), cases.count());
    outcome
}

fn entries(text: &str, read: impl Fn(&Entry) -> Result<(), Fault>) -> Result<(), String> {
    entry::read("file", text).and_then(|entries| entries[1..].iter().try_for_each(read)).map_err(|fault| fault.cause)
}

fn level_file(path: &str, text: &str) -> Result<(), String> {
    let (voyage, faults) = Voyage::load(&[(path, text)]);
    for fault in &faults {
        assert!(fault.file == path && (1..=entry::lines(text).count().max(1)).contains(&fault.line), "{fault}");
    }
    for level in &voyage.levels {
        drop(play(level, &level.solution));
        if let Some(frame) = level.puzzle::<Frame>() {
            frame.patterns.iter().for_each(|each| drop(pattern(each)));
            frame.fit(&level.solution.parse().unwrap_or_default(), Form::default());
            frame.scene.iter().for_each(|scene| drop(scene.parse::<Scene>()));
            frame.spar.iter().for_each(|spar| drop(Hitch::named(spar)));
        }
    }
    faults.into_iter().next().map_or(Ok(()), |fault| Err(fault.cause))
}

fn play(level: &Level, moves: &str) -> Result<(), String> {
    level.rules.judge(moves)?;
    let kinds = [go_on::<Frame>, go_on::<Challenge>, go_on::<Panel>, go_on::<Room>, go_on::<Isle>, go_on::<Tangle>];
    assert!(kinds.iter().any(|go_on| go_on(level, moves)));
    Ok(())
}

/// If the level is a `P`, checks what it offers a player who is one move short of the end of `moves`.
fn go_on<P: Puzzle>(level: &Level, moves: &str) -> bool {
    let Some(puzzle) = level.puzzle::<P>() else { return false };
    let mut moves: Vec<P::Move> = read_moves(moves).unwrap();
    assert!(read_moves(&write_moves(&moves)).as_ref() == Ok(&moves));
    moves.truncate(puzzle.replay(&moves).1.map_or(moves.len().saturating_sub(1), |(refused, _)| refused));
    let state = puzzle.replay(&moves).0;
    let legal = puzzle.legal(&state);
    assert!(legal.iter().rev().take(4).all(|&step| puzzle.play(&mut state.clone(), step).is_ok()));
    if let Some(Hint::TakeBack(count)) = puzzle.hint(&state, &moves)() {
        assert!(count <= moves.len());
    }
    true
}
