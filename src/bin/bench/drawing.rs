//! Laying out a frame's picture, and deciding whether a code lies in the plane.

use crate::{report, short, time};
use gordian::knot::planar::{Embeddings, Shadow};
use gordian::knot::{Pattern, Signs, drawing::Drawing};
use gordian::rope::Rope;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub fn run() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2027);
    let mut tangle = |crossings: usize| loop {
        let rope = Rope::tangle(&mut dice, 6 * crossings);
        if rope.is_resting() && rope.crossings().len() == crossings {
            let (code, signs) = rope.diagram();
            break Pattern { code, signs: Some(signs) };
        }
    };
    for crossings in [3, 7, 12, 24] {
        let patterns = [(); 8].map(|()| tangle(crossings));
        let cost = time(|| patterns.each_ref().map(Drawing::new)) / 8;
        report(&format!("a picture of {crossings} crossings, mean of 8"), short(cost), "a frame lasts 16.7ms");
    }
    for crossings in [12, 30] {
        let Pattern { code, signs } = tangle(crossings);
        let signs: Signs = signs.unwrap_or_default();
        let every_signing = time(|| Shadow::new(&code, &signs)) * (1 << (crossings - 1));
        let beside = format!("{} to try every signing (one, multiplied up)", short(every_signing));
        report(&format!("all planar signings of {crossings} crossings"), short(time(|| Embeddings::of(&code))), beside);
    }
}
