//! `author solve`: the solver with a clock and threads.

use crate::{json::Object, lines::answer_each};
use gordian::knot::{Form, Pattern};
use gordian::knots::solver::{Finder, MAX_PROVEN_SIZE, Prover, Round};
use gordian::rope::Rope;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// The nodes between looks at the clock: about a millisecond.
const SLICE: i64 = 20_000;
/// The time between reports on standard error.
const REPORT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Options {
    /// Solve the code as written, and not its flipped and reversed forms too
    #[arg(long)]
    exact: bool,
    /// Stop each search after this long, and give the best rope found with a lower bound
    #[arg(long, value_name = "N", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,
    /// Search on this many threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| "write a number of seconds, such as 10 or 0.5".into())
}

/// One search's clock.
struct Watch {
    started: Instant,
    limit: Duration,
}

impl Watch {
    fn is_up(&self) -> bool {
        self.started.elapsed() >= self.limit
    }
}

/// The beam search that runs beside the proof. Its rope is the answer if time runs out, and ends the proof a round
/// early if it is as small as the bound.
struct Scout {
    finder: Finder,
    best: Option<Rope>,
    spent: Duration,
    reported: Duration,
}

impl Scout {
    /// Takes a slice if it has had less than its share of the time, and now and then reports progress.
    fn tick(&mut self, watch: &Watch, at_least: u32) {
        let now = watch.started.elapsed();
        if self.spent * if self.best.is_some() { 10 } else { 2 } <= now || at_least > MAX_PROVEN_SIZE {
            self.best = self.finder.step(SLICE).cloned();
            self.spent += watch.started.elapsed() - now;
        }
        if now > self.reported + REPORT {
            self.reported = now;
            let best = self.best.as_ref().map_or(String::new(), |rope| format!(", at most {}", rope.size()));
            eprintln!("{} s: at least {at_least}{best}", now.as_secs());
        }
    }
}

/// Runs a round to its end on several threads, unless time runs out. `tick` is called between slices.
fn share(round: &mut Round, threads: usize, watch: &Watch, tick: &mut dyn FnMut()) -> Option<bool> {
    let (mut parts, found) = (round.split(threads), AtomicBool::new(false));
    let work = |part: &mut Round, tick: &mut dyn FnMut()| {
        while !found.load(Relaxed) && !watch.is_up() {
            if let Some(fits) = part.run(&mut { SLICE }) {
                found.fetch_or(fits, Relaxed);
                return Some(fits);
            }
            tick();
        }
        None
    };
    let answers: Vec<_> = thread::scope(|scope| {
        let (own, others) = parts.split_first_mut().expect("there is at least one thread");
        let others: Vec<_> = others.iter_mut().map(|part| scope.spawn(|| work(part, &mut || ()))).collect();
        let own = work(own, tick);
        std::iter::once(own)
            .chain(others.into_iter().map(|other| other.join().expect("a search thread failed")))
            .collect()
    });
    let fits = answers.iter().position(|&answer| answer == Some(true));
    round.gather(&parts, fits);
    (fits.is_some() || answers.iter().all(Option::is_some)).then_some(fits.is_some())
}

/// The best rope, if any, and the size that none is below.
fn solve(pattern: Pattern, options: &Options) -> Result<(Option<Rope>, u32), String> {
    let watch = Watch { started: Instant::now(), limit: options.seconds.unwrap_or(Duration::MAX) };
    let threads = options.threads.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
    let (patterns, forms) = ([pattern], &Form::ALL[..if options.exact { 1 } else { 4 }]);
    let (mut prover, finder) = (Prover::new(&patterns, forms)?, Finder::new(&patterns, forms)?);
    let mut scout = Scout { finder, best: None, spent: Duration::ZERO, reported: Duration::ZERO };
    loop {
        let at_least = prover.at_least();
        let mut run = |round: &mut Round, nodes: &mut i64| {
            if threads == 1 || !round.is_long() {
                return round.run(nodes);
            }
            *nodes = 0;
            share(round, threads, &watch, &mut || scout.tick(&watch, at_least))
        };
        if let Some(rope) = prover.step_with(SLICE, &mut run) {
            return Ok((Some(rope.clone()), rope.size()));
        }
        let at_least = prover.at_least();
        scout.tick(&watch, at_least);
        let is_futile = at_least > MAX_PROVEN_SIZE && options.seconds.is_none();
        if watch.is_up() || scout.best.as_ref().is_some_and(|rope| rope.size() == at_least || is_futile) {
            return Ok((scout.best, at_least));
        }
    }
}

pub fn run(options: &Options) -> Result<(), String> {
    answer_each(|line| {
        let (rope, at_least) = solve(line.parse()?, options)?;
        let size = rope.as_ref().map(Rope::size);
        let proven = size == Some(at_least);
        let answer = Object::default().with("size", size).with("rope", rope.map(|rope| rope.to_string()));
        Ok(if proven { answer.with("proven", true) } else { answer.with("proven", false).with("at_least", at_least) })
    })
}
