//! Ropes for a code: the smallest, with a proof, or a tidy one quickly. `docs/solver.md` explains the method.
//!
//! Nothing here reads a clock. Every search takes a budget of nodes, stops when that is spent, and can be resumed.

mod beam;
mod finder;
mod ladder;
mod layout;
mod net;
mod order;
mod plan;
mod prover;
mod round;
mod search;
mod seating;

pub use finder::Finder;
pub use prover::{MAX_PROVEN_SIZE, Prover};
pub use round::Round;

use crate::board::Hour;
use crate::knot::{Form, Pattern, planar};
use crate::rope::Rope;
use net::Net;

/// The most crossings in a code that is solved.
pub const MAX_CROSSINGS: usize = 24;

/// The smallest rope for any of `patterns`, in any form. It blocks until that is proven.
///
/// ```
/// let overhand = "O3 U4 O5 U0 O1 U2".parse().unwrap();
/// assert_eq!(gordian::knots::solver::smallest(&[overhand]).unwrap().size(), 10);
/// ```
pub fn smallest(patterns: &[Pattern]) -> Result<Rope, String> {
    let mut prover = Prover::new(patterns, &Form::ALL)?;
    prover.step(i64::MAX).cloned().ok_or_else(|| format!("no size above {MAX_PROVEN_SIZE} is proven"))
}

/// One form of one pattern.
#[derive(Clone)]
struct Goal {
    pattern: Pattern,
    net: Net,
}

impl Goal {
    /// The different goals that `patterns` give in `forms`, or why no rope can have one of them.
    fn all(patterns: &[Pattern], forms: &[Form]) -> Result<Vec<Self>, String> {
        let mut goals: Vec<Self> = Vec::new();
        for pattern in patterns {
            let crossings = pattern.code.crossings();
            if !(1..=MAX_CROSSINGS).contains(&crossings) {
                return Err(format!("the solver takes 1 to {MAX_CROSSINGS} crossings, not {crossings}"));
            }
            let embeddings = planar::check(pattern)?;
            let signs = pattern.signs.clone().unwrap_or_else(|| embeddings.signs(|_| false));
            for &form in forms {
                let (pattern, signs) = (pattern.in_form(form), signs.in_form(form));
                let last = 2 * crossings - 1;
                let group = |pass| match pattern.signs {
                    Some(_) => 0,
                    None => embeddings.group(if form.reversed { last - pass } else { pass }),
                };
                let net = Net::new(&pattern.code, &signs, &group);
                let mirrored =
                    Pattern { signs: pattern.signs.as_ref().map(|signs| signs.mirrored()), ..pattern.clone() };
                if goals.iter().all(|goal| goal.pattern != pattern && goal.pattern != mirrored) {
                    goals.push(Self { pattern, net });
                }
            }
        }
        Ok(goals)
    }

    /// The rope that `moves` lay by the ordinary rules, if it is this very form.
    fn replay(&self, moves: &[Hour]) -> Option<Rope> {
        let rope = Rope::lay(moves).ok().filter(Rope::is_resting)?;
        let (code, signs) = rope.diagram();
        (code == self.pattern.code && self.pattern.signs.iter().all(|wanted| wanted.agree(&signs))).then_some(rope)
    }
}
