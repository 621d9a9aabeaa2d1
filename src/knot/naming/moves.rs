//! Where a Reidemeister move could be made in a rope's drawing. Each finder gives one pass of every crossing involved.

use super::Diagram;
use crate::knot::{Code, Form, Signs};

fn partner(code: &Code, at: usize) -> usize {
    code.passes()[at].partner.into()
}

/// A crossing that encloses only whole crossings, so that it can be turned away; the smallest, which is the first
/// move's plain twist if there is one.
pub fn twist(code: &Code) -> Option<[usize; 1]> {
    let encloses = |&first: &usize| {
        let inside = first..=partner(code, first);
        !inside.is_empty() && inside.clone().all(|at| inside.contains(&partner(code, at)))
    };
    (0..code.passes().len()).filter(encloses).min_by_key(|&at| partner(code, at) - at).map(|at| [at])
}

/// A strand that lies across another and straight back, which the second move slides off.
pub fn bight(code: &Code, signs: &Signs) -> Option<[usize; 2]> {
    let opposite = |&[one, other]: &[usize; 2]| signs.0[one] != signs.0[other];
    overpasses(code).filter(opposite).find(|&[one, other]| partner(code, one).abs_diff(partner(code, other)) == 1)
}

/// A strand that lies over both sides of a crossing with nothing between, which the third move slides across it.
pub fn triangle(code: &Code, signs: &Signs) -> Option<[usize; 3]> {
    let beside = |at: usize| [at.wrapping_sub(1), at + 1].into_iter().filter(|&next| next < code.passes().len());
    // Whether a walker who comes from pass `from` to pass `at` and goes on to `to` on the other strand turns left.
    let turns_left = |from: usize, at: usize, to: usize| {
        (code.passes()[at].over == signs.0[at]) ^ (from > at) ^ (to < partner(code, at))
    };
    overpasses(code).find_map(|[one, other]| {
        let (last, second) = (partner(code, one), partner(code, other));
        beside(second).filter(|&third| ![one, other, last].contains(&third)).find_map(|third| {
            let turns = [turns_left(one, other, third), turns_left(second, third, last)];
            let closes = partner(code, third).abs_diff(last) == 1;
            let is_face = closes && turns == [turns_left(partner(code, third), last, other); 2];
            is_face.then_some([one, other, third])
        })
    })
}

/// Whether it goes over and under by turns.
pub fn alternates(code: &Code) -> bool {
    code.passes().windows(2).all(|pair| pair[0].over != pair[1].over)
}

/// Whether the ends can meet without crossing the rope.
pub fn has_free_ends(code: &Code, signs: &Signs) -> bool {
    Diagram::closing(code, signs).crossings() == code.crossings()
}

/// The code as seen from behind the board: every crossing is flipped, and keeps its sign. Lifting the ends of that is
/// joining the ends of this below.
pub fn from_behind(code: &Code) -> Code {
    code.in_form(Form { flipped: true, reversed: false })
}

fn overpasses(code: &Code) -> impl Iterator<Item = [usize; 2]> {
    let both_over = |&next: &usize| code.passes()[next - 1].over && code.passes()[next].over;
    (1..code.passes().len()).filter(both_over).map(|next| [next - 1, next])
}
