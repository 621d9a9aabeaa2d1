//! The solver beside the plain one in `shared/baseline/`, where that is present; the bowline; hints.

use crate::{report, short, time};
use gordian::knot::Pattern;
use gordian::knots::solver::smallest;
use gordian::knots::{Frame, hint};
use gordian::{rope::Rope, voyage::Voyage};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io::Write, thread};

/// The baseline is stopped after this long on one code, which understates the ratio.
const PATIENCE: Duration = Duration::from_secs(5);
const CODES_EACH: usize = 3;

/// Compiles the baseline, from `GORDIAN_BASELINE` or from beside the checkout.
fn build_baseline() -> Option<PathBuf> {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/baseline/solver.rs");
    let source = env::var_os("GORDIAN_BASELINE").map_or(beside, PathBuf::from);
    let program = env::current_exe().ok()?.with_file_name("baseline-solver");
    fs::metadata(&source).ok()?;
    let built =
        Command::new("rustc").args(["-O", "--edition", "2021", "-o"]).args([&program, &source]).status().ok()?;
    built.success().then_some(program)
}

/// The baseline's own timing and the size that it found, or `None` if it was stopped.
fn run_baseline(program: &Path, pattern: &Pattern) -> Option<(Duration, u32)> {
    let child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let (mut child, started) = (child.expect("the baseline starts"), Instant::now());
    writeln!(child.stdin.take().expect("its input is piped"), "{pattern}").expect("the baseline reads its input");
    while child.try_wait().expect("the baseline can be watched").is_none() && started.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(20));
    }
    let _ = child.kill();
    let answer = String::from_utf8(child.wait_with_output().ok()?.stdout).ok()?;
    let fields: Vec<&str> = answer.trim().split('\t').collect();
    Some((Duration::from_secs_f64(fields.get(4)?.parse().ok()?), fields[1].parse().ok()?))
}

/// The code of a random rope, with its smallest size. Small ones are passed over: the baseline times in milliseconds.
fn random_code(crossings: usize, dice: &mut Xoshiro256PlusPlus) -> ([Pattern; 1], u32) {
    loop {
        let patterns = [Pattern { code: Rope::tangle(dice, 3 * crossings + 6).diagram().0, signs: None }];
        if patterns[0].code.crossings() == crossings
            && let Some(size) = smallest(&patterns).ok().map(|rope| rope.size()).filter(|&size| size >= 14)
        {
            return (patterns, size);
        }
    }
}

fn against_baseline() {
    let (baseline, mut dice) = (build_baseline(), Xoshiro256PlusPlus::seed_from_u64(2027));
    let (mut ratios, mut stopped) = (Vec::new(), 0);
    for crossings in (5..=9).flat_map(|crossings| [crossings; CODES_EACH]) {
        let (patterns, size) = random_code(crossings, &mut dice);
        let own = time(|| smallest(&patterns));
        let beside = match baseline.as_ref().map(|program| run_baseline(program, &patterns[0])) {
            None => "no baseline here".into(),
            Some(answer) => {
                assert!(answer.is_none_or(|(_, theirs)| theirs == size), "the baseline disagrees on {}", patterns[0]);
                let theirs = answer.map_or(PATIENCE, |(theirs, _)| theirs);
                ratios.push(theirs.div_duration_f64(own));
                stopped += usize::from(answer.is_none());
                format!("baseline {}{}", if answer.is_none() { "stopped at " } else { "" }, short(theirs))
            }
        };
        report(&format!("prove a random code: {crossings} crossings, size {size}"), short(own), beside);
    }
    if !ratios.is_empty() {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let beside = format!("target 20; the baseline was stopped on {stopped} of {}", ratios.len());
        report("times faster than the baseline, geometric mean, at least", format!("{mean:.0}"), beside);
    }
}

/// The slowest hint and the slowest slice, over every frame, from a bare anchor and from seeded scribbles.
fn hints(voyage: &Voyage) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2027);
    let (mut hints, mut slices) = (Vec::new(), Vec::new());
    for frame in voyage.levels.iter().filter_map(|level| level.puzzle::<Frame>()) {
        for moves in [0, 8, 40] {
            frame.plan.take();
            let (rope, asked) = (Rope::tangle(&mut dice, moves), Instant::now());
            let (mut search, mut answer) = (hint::search(&frame, &rope), None);
            while answer.is_none() {
                let started = Instant::now();
                answer = search();
                slices.push(started.elapsed());
            }
            hints.push(asked.elapsed());
        }
    }
    for (what, mut times, target) in [("hint", hints, "1s"), ("slice of a hint", slices, "4ms")] {
        times.sort();
        let beside = format!("median {}; target {target}", short(times[times.len() / 2]));
        report(&format!("the slowest {what}, of {}", times.len()), short(times[times.len() - 1]), beside);
    }
}

pub fn run() {
    against_baseline();
    let voyage = Voyage::built_in();
    for (id, beside) in [("bowline", "target 10s; the baseline needs 4.9 billion nodes"), ("water-bowline", "")] {
        let Some(frame) = voyage.level(id).and_then(|level| level.puzzle::<Frame>()) else { continue };
        let (started, pattern) = (Instant::now(), &frame.patterns[..1]);
        let size = smallest(pattern).expect("a rope has this code").size();
        let what = format!("prove the {id}: {} crossings, size {}", pattern[0].code.crossings(), size);
        report(&what, short(started.elapsed()), beside);
    }
    hints(&voyage);
}
