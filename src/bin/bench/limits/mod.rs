//! Input at each stated limit and past it, and the costliest input known within them.

mod cases;
mod heap;

use crate::{report, short};
use cases::{LIMITS, Reader, VOYAGE, full_lists, import, isle, isles, levels, record, save, shuttle, slides, tangle};
use gordian::daily::Day;
use gordian::isles::{Isle, Sight, Solver};
use gordian::save::{KEY, Keeper, Progress, Storage};
use gordian::{puzzle::Puzzle, voyage::Voyage};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// What is costly, how many of it the limits allow, its reader, and its writer.
type Load = (&'static str, usize, Reader, fn(usize) -> String);

const LOADS: &[Load] = &[
    ("ignored lists of 10,000 numbers in a save", 200, import, |lists| {
        save(&[("x", format!("[{}],", "0,".repeat(10_000)).repeat(lists))])
    }),
    ("records of one level, each better than the last", 1300, import, |count| {
        save(&[("best", (0..count).map(|saved| record("twist", &("2 ".repeat(1990 - saved) + "2 6 11"))).collect())])
    }),
    ("tangles of 2,000 moves to name in a save", 750, import, |count| {
        // Their spacing makes them different records.
        let moves = tangle(2000);
        save(&[("best", (0..count).map(|gap| record("the-way-out", &moves.replacen(' ', "  ", gap))).collect())])
    }),
    ("records of 20,000 moves on an isle in a save", 69, import, |count| {
        let one =
            |fewer: usize| shuttle("a1 a0", 20_000 - 2 * fewer).split_once(' ').map(|(id, moves)| record(id, moves));
        save(&[("best", (0..count).filter_map(one).collect())])
    }),
    ("entries a list, erased by another tab", 10_000, erase_elsewhere, full_lists),
    ("days of a streak", 10_000, streak, |days| {
        let day = |ago| Day(TODAY.0 - ago as u32).level();
        save(&[("ropes", (0..days).map(day).map(|level| record(&level.id, &level.solution)).collect())])
    }),
    ("isles of 10,000 blocks in a file", 1000, isles, |count| levels(count, &isle(10_000, ""))),
    ("states searched on an isle that spans the board", 20_000, search, |states| {
        let corners = "platform: slides y 0..1\n  stone 99 -99 -99\n  stone -99 99 -99\n  stone 99 -99 99\n";
        format!("{states} {}", levels(1, &isle(99, &(slides(3) + corners)).replace("rose: 1 0 0", "rose: 99 -99 99")))
    }),
];

const TODAY: Day = Day(30_000);

/// A storage of one text, which only the caller changes.
struct Stored(Rc<std::cell::RefCell<String>>);

impl Storage for Stored {
    fn read(&self, key: &str) -> Option<String> {
        (key == KEY).then(|| self.0.borrow().clone())
    }

    fn write(&mut self, _: &str, _: &str) -> bool {
        true
    }
}

fn erase_elsewhere(text: &str) -> Result<(), String> {
    let stored = Rc::new(std::cell::RefCell::new(text.to_owned()));
    let (mut keeper, mut progress) = (Keeper::new(Stored(stored.clone())), Progress::new(VOYAGE.with(Rc::clone)));
    keeper.load(&mut progress);
    stored.replace(r#"{"version":1,"erased":1,"best":[]}"#.into());
    keeper.keep(&mut progress);
    if progress.has_seen("event-00000") { Err("nothing was erased".into()) } else { Ok(()) }
}

fn streak(text: &str) -> Result<(), String> {
    let mut progress = Progress::new(VOYAGE.with(Rc::clone));
    let days = progress.import(text)?;
    if TODAY.streak(&progress) == days { Ok(()) } else { Err("the streak is broken".into()) }
}

/// Visits a number of states of the isle that follows it.
fn search(text: &str) -> Result<(), String> {
    let (states, file) = text.split_once(' ').unwrap_or_default();
    let (voyage, faults) = Voyage::load(&[("isles/run.txt", file)]);
    let isle = voyage.levels.first().and_then(|level| level.puzzle::<Isle>()).ok_or_else(|| faults[0].to_string())?;
    let (states, mut solver) = (states.parse().unwrap_or(0), Solver::new(isle.clone(), isle.start(), Sight::Seen));
    while solver.visited().len() < states {
        solver.advance().map_or(Ok(()), |_| Err("the search ended early"))?;
    }
    Ok(())
}

/// The best time of three, or of one that takes a second, and the outcome.
fn timed(read: Reader, text: &str) -> (Duration, Result<(), String>) {
    let once = || {
        let started = Instant::now();
        let outcome = read(text);
        (started.elapsed(), outcome)
    };
    let first = once();
    if first.0.as_secs() > 0 { first } else { first.min(once()).min(once()) }
}

/// Reports input that is accepted, beside a tenth as much of it if that is more than a few.
fn accepted(what: &str, size: usize, read: Reader, write: fn(usize) -> String) {
    let cost = |text: &str| {
        let (time, outcome) = timed(read, text);
        outcome.map(|()| time).unwrap_or_else(|cause| panic!("{what}: {cause}"))
    };
    let text = write(size);
    let (time, bytes) = heap::peak(|| cost(&text));
    let mut beside = format!("{:.1} MB of heap", bytes as f64 / 1e6);
    if size > 64 {
        beside += &format!("; {:.1} times a tenth of it", time.div_duration_f64(cost(&write(size / 10))));
    }
    report(&format!("{size} {what}"), short(time), beside);
}

pub fn run() {
    VOYAGE.with(|_| ());
    let mut slowest = (Duration::ZERO, "");
    for limit in LIMITS {
        accepted(limit.what, limit.most, limit.read, limit.write);
        let [near, far] = [limit.most + 1, limit.far].map(|size| {
            let (time, outcome) = timed(limit.read, &(limit.write)(size));
            assert!(
                outcome.as_ref().is_err_and(|cause| cause.contains(limit.cause)),
                "{size} {}: {outcome:?}",
                limit.what
            );
            time
        });
        report("  refusing one more", short(near), format!("{} for {}", short(far), limit.far));
        slowest = slowest.max((near.max(far), limit.what));
    }
    report(&format!("the slowest refusal: {}", slowest.1), short(slowest.0), "target 100ms");
    for &(what, size, read, write) in LOADS {
        accepted(what, size, read, write);
    }
}
