//! Relinking and pathfinding on the largest isle and on ten of it, and the search for hints.

use crate::{report, short, time};
use glam::ivec3;
use gordian::isles::{Block, Isle, Sight, Solver};
use gordian::{puzzle::Puzzle, voyage::Voyage};
use std::time::{Duration, Instant};

/// Copies of an isle, five abreast.
fn archipelago(isle: &Isle, copies: i32) -> Isle {
    let copy = |n: i32| {
        let shift = ivec3(n % 5 * 16, 0, n / 5 * -20);
        isle.blocks.iter().map(move |&block| Block { cell: block.cell + shift, platform: None, ..block })
    };
    Isle { blocks: (0..copies).flat_map(copy).collect(), ..isle.clone() }
}

/// Links the whole scene, then searches every way from the sailor's place on each copy.
fn relink(isle: &Isle, copies: usize) -> Duration {
    let many = archipelago(isle, copies as i32);
    time(|| {
        let scene = many.scene(&many.start());
        (0..copies).map(|copy| scene.ways(copy * isle.blocks.len() + isle.sailor, &|_| false)).collect::<Vec<_>>()
    })
}

pub fn run() {
    let voyage = Voyage::built_in();
    let isles: Vec<_> = voyage.levels.iter().filter_map(|level| Some((&level.id, level.puzzle::<Isle>()?))).collect();
    let Some((id, largest)) = isles.iter().max_by_key(|(_, isle)| isle.blocks.len()) else { return };
    let (blocks, one, ten) = (largest.blocks.len(), relink(largest, 1), relink(largest, 10));
    report(&format!("relink and find every way: {id}, {blocks} blocks"), short(one), "target 200µs");
    let growth = format!("{:.1} times as long; linear is 10", ten.div_duration_f64(one));
    report(&format!("the same on ten of it, {} blocks", 10 * blocks), short(ten), growth);

    let (mut slices, mut longest) = (Vec::new(), Duration::ZERO);
    for (_, isle) in &isles {
        let (mut solver, first) = (Solver::new(isle.clone(), isle.start(), Sight::Seen), slices.len());
        loop {
            let started = Instant::now();
            let outcome = solver.advance();
            slices.push(started.elapsed());
            if outcome.is_some() {
                break;
            }
        }
        longest = longest.max(slices[first..].iter().sum());
    }
    slices.sort();
    report("the longest proof of a gold, which is also a first hint", short(longest), "");
    report("a slice of a hint, 99th percentile", short(slices[slices.len() * 99 / 100]), "target 1ms");
}
