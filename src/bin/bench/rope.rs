//! A move with its match, on short and long ropes.

use crate::{report, short, time};
use gordian::{rope::Rope, voyage::Voyage};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub fn run() {
    let voyage = Voyage::built_in();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2027);
    let [hundred, short_rope, long_rope] = [100, 200, 2000].map(|moves| {
        let mut rope = Rope::tangle(&mut dice, moves);
        let cost = time(|| {
            let last = rope.pop();
            last.map(|hour| rope.push(hour));
            voyage.recognise(&rope)
        });
        (cost, rope.crossings().len())
    });
    for (moves, (cost, crossings), beside) in [
        (100, hundred, "target 20µs".to_owned()),
        (200, short_rope, String::new()),
        (
            2000,
            long_rope,
            format!("{:.1} times the 200-move rope; target 12", long_rope.0.div_duration_f64(short_rope.0)),
        ),
    ] {
        report(&format!("a move and its match: {moves} moves, {crossings} crossings"), short(cost), beside);
    }
}
