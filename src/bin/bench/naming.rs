//! Naming beside Regina on the same diagrams, its slices on long ropes, and the cost of pulling tight.

use crate::{report, short};
use gordian::knot::naming::{Diagram, Name, Naming};
use gordian::rope::Rope;
use gordian::tighten::{Phase, Pull};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub fn run() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2027);
    let mut tangles = |count, moves| (0..count).map(|_| Rope::tangle(&mut dice, moves)).collect::<Vec<_>>();
    let table = include_str!("../../../tests/vectors/knotinfo.txt").lines();
    let primes: Vec<Rope> = table.filter_map(|line| line.rsplit('|').next()?.parse().ok()).collect();
    race("the 249 primes from grid diagrams", &primes);
    race("200 tangles of 60 moves", &tangles(200, 60));
    race("40 tangles of 500 moves", &tangles(40, 500));
    race("10 tangles of 2,000 moves", &tangles(10, 2000));
    slices(&tangles(20, 2000));
    for (what, rope) in [("10₁₆₅ on its grid", &primes[248]), ("40 moves", &tangles(1, 40)[0])] {
        pull(what, rope, usize::MAX);
    }
    pull("2,000 moves", &tangles(1, 2000)[0], 600);
}

fn best_of_five<T>(mut work: impl FnMut() -> T) -> Duration {
    let once = |_| {
        let started = Instant::now();
        black_box(work());
        started.elapsed()
    };
    (0..5).map(once).min().unwrap_or_default()
}

fn race(what: &str, ropes: &[Rope]) {
    let closed = |rope: &Rope| {
        let (code, signs) = rope.diagram();
        Diagram::closing(&code, &signs)
    };
    let diagrams: Vec<Diagram> = ropes.iter().map(closed).collect();
    let (mut ours, mut determinants) = (Duration::ZERO, Vec::new());
    for (code, signs) in diagrams.iter().map(Diagram::cut) {
        ours += best_of_five(|| Name::of(&code, &signs));
        determinants.push(Name::of(&code, &signs).jones.map(|jones| jones.determinant()));
    }
    let count = ropes.len() as u32;
    let beside = match regina(&diagrams) {
        None => "Regina is not installed (pip install regina)".to_owned(),
        Some((version, answers)) => {
            let theirs: Duration = answers.iter().map(|answer| answer.0).sum();
            let agreed = answers.iter().zip(determinants).filter(|(answer, ours)| Some(answer.1) == *ours).count();
            let (each, ratio) = (short(theirs / count), theirs.div_duration_f64(ours));
            format!("Regina {version} {each}: {ratio:.1} times; target 2; {agreed} of {count} determinants agree")
        }
    };
    report(&format!("naming, mean of {what}"), short(ours / count), beside);
}

/// Regina's version, and its time and determinant for each diagram. `PYTHON` names the interpreter that has it.
fn regina(diagrams: &[Diagram]) -> Option<(String, Vec<(Duration, u128)>)> {
    let mut python = Command::new(std::env::var("PYTHON").unwrap_or("python3".into()));
    python.args(["-c", include_str!("time_regina.py")]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = python.stderr(Stdio::null()).spawn().ok()?;
    let sent = child.stdin.take()?.write_all(diagrams.iter().map(gauss_line).collect::<String>().as_bytes());
    let output = child.wait_with_output().ok().filter(|output| sent.is_ok() && output.status.success())?;
    let text = String::from_utf8(output.stdout).ok()?;
    let (version, lines) = text.split_once('\n')?;
    let answer = |line: &str| {
        let (nanoseconds, determinant) = line.split_once(' ')?;
        Some((Duration::from_nanos(nanoseconds.parse().ok()?), determinant.parse().ok()?))
    };
    Some((version.to_owned(), lines.lines().map(answer).collect::<Option<_>>()?))
}

fn gauss_line(diagram: &Diagram) -> String {
    let (mut signs, mut numbers) = (Vec::new(), Vec::<i32>::new());
    for (at, pass) in diagram.passes.iter().enumerate() {
        if pass.partner > at {
            signs.push(if pass.positive { "1" } else { "-1" });
            numbers.push(signs.len() as i32 * if pass.over { 1 } else { -1 });
        } else {
            numbers.push(-numbers[pass.partner]);
        }
    }
    format!("{} | {}\n", signs.join(" "), numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(" "))
}

fn slices(ropes: &[Rope]) {
    let (mut longest, mut most) = (Duration::ZERO, 0);
    for (code, signs) in ropes.iter().map(Rope::diagram) {
        let mut naming = Naming::new(&code, &signs);
        for slice in 1.. {
            let started = Instant::now();
            let done = naming.advance().is_some();
            (longest, most) = (longest.max(started.elapsed()), most.max(slice));
            if done {
                break;
            }
        }
    }
    report(
        "naming 2,000 moves: the longest slice",
        short(longest),
        format!("a frame is 16.7ms; at most {most} slices"),
    );
}

fn pull(what: &str, rope: &Rope, most_steps: usize) {
    let (mut pull, started) = (Pull::new(rope), Instant::now());
    let (mut steps, mut work) = (0, 0);
    while pull.phase() == Phase::Pulling && steps < most_steps {
        pull.step();
        (steps, work) = (steps + 1, work + pull.step_work());
    }
    let frame = started.elapsed().mul_f64(gordian::tighten::FRAME_WORK as f64 / work as f64);
    report(&format!("pulling {what}: a frame's most work"), short(frame), format!("target 2ms; {steps} steps"));
}
