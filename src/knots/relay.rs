//! Laying again the rope that was taken back to make a change.

use crate::{board::Hour, puzzle::in_common, rope::Rope};

/// The longest rope whose end is offered again.
const LONGEST: usize = 80;

/// The end of `old` that best carries on from `rope`, which has left it somewhere.
///
/// Best is an end, turned if need be, that ties `old`'s knot again in the fewest cells.
/// Failing that, it is the end that starts where the head now is.
pub fn rest_of(old: &Rope, rope: &Rope) -> Option<Vec<Hour>> {
    let shared = in_common(old.moves(), rope.moves());
    if shared == rope.moves().len()
        || shared == old.moves().len()
        || old.moves().len().max(rope.moves().len()) > LONGEST
    {
        return None;
    }
    let knot = old.diagram().0;
    let mut trial = rope.clone();
    let mut best: Option<((bool, u32), Vec<Hour>)> = None;
    for start in shared..old.moves().len() - 1 {
        for turn in (0..12).step_by(2) {
            let end: Vec<Hour> = old.moves()[start..].iter().map(|hour| hour.turned(turn)).collect();
            let laid = end.iter().take_while(|&&hour| trial.push(hour).is_ok()).count();
            let crosses = trial.crossings().len() > rope.crossings().len();
            let same = laid == end.len()
                && crosses
                && trial.crossings().len() == knot.crossings()
                && trial.diagram().0 == knot;
            let joins = laid == end.len() && turn == 0 && old.cells()[start] == rope.head();
            // A turned end is offered only once the change is near to where it began; otherwise it would tie the knot unasked.
            let near = old.cells()[start].unsigned_distance_to(rope.head()) <= 2;
            let rank = (!same, trial.size());
            if (joins || same && near && trial.size() <= old.size())
                && best.as_ref().is_none_or(|(so_far, _)| rank < *so_far)
            {
                best = Some((rank, end));
            }
            (0..laid).for_each(|_| _ = trial.pop());
        }
    }
    best.map(|(_, end)| end)
}
