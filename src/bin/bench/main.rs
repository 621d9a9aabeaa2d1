//! The native half of `./build.sh bench`. Arguments name the sections to run; none runs them all.

mod drawing;
mod gears;
mod isles;
mod limits;
mod marks;
mod naming;
mod rope;
mod solver;

use std::hint::black_box;
use std::time::{Duration, Instant};

const SECTIONS: &[(&str, fn())] = &[
    ("rope", rope::run),
    ("drawing", drawing::run),
    ("solver", solver::run),
    ("naming", naming::run),
    ("marks", marks::run),
    ("gears", gears::run),
    ("isles", isles::run),
    ("limits", limits::run),
];

/// The time of one call: the median of five batches, each of at least 10 ms.
fn time<T>(mut work: impl FnMut() -> T) -> Duration {
    let mut batch = |calls: u32| {
        let started = Instant::now();
        (0..calls).for_each(|_| drop(black_box(work())));
        started.elapsed()
    };
    let mut calls = 1;
    while batch(calls) < Duration::from_millis(10) {
        calls *= 2;
    }
    let mut times = [(); 5].map(|()| batch(calls) / calls);
    times.sort();
    times[2]
}

/// Prints one figure beside its target or baseline.
fn report(what: &str, figure: impl std::fmt::Display, beside: impl std::fmt::Display) {
    println!("  {what:<58} {:>12}   {beside}", figure.to_string());
}

/// A duration to three figures or so, such as `1.25µs`.
fn short(duration: Duration) -> String {
    format!("{duration:.2?}")
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    for (name, run) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("{name}");
            run();
        }
    }
}
