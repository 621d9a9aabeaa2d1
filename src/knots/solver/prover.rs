//! The smallest rope over several forms, by deepening whichever has the lowest bound.

use super::ladder::Ladder;
use super::{Goal, Round};
use crate::knot::{Form, Pattern};
use crate::rope::Rope;

/// The largest size that is proven: a larger rope might meet itself round the back of the solver's board.
pub const MAX_PROVEN_SIZE: u32 = 60;

/// A search for the smallest rope, with the proof that it is.
pub struct Prover {
    forms: Vec<(Goal, Ladder)>,
    smallest: Option<Rope>,
}

impl Prover {
    /// Starts on every one of `forms` of each of `patterns`, or says at once why no rope can have one.
    pub fn new(patterns: &[Pattern], forms: &[Form]) -> Result<Self, String> {
        let climb = |goal: Goal| (goal.clone(), Ladder::new(goal.net));
        Ok(Self { forms: Goal::all(patterns, forms)?.into_iter().map(climb).collect(), smallest: None })
    }

    /// No rope is smaller than this.
    pub fn at_least(&self) -> u32 {
        self.forms.iter().map(|(_, ladder)| ladder.at_least()).min().unwrap_or(u32::MAX).min(MAX_PROVEN_SIZE + 1)
    }

    /// Searches about `nodes` more. Gives the smallest rope once it is proven.
    pub fn step(&mut self, nodes: i64) -> Option<&Rope> {
        self.step_with(nodes, &mut Round::run)
    }

    /// Like [`Self::step`], but `run` stands in for [`Round::run`], so that it can share a round between threads.
    pub fn step_with(
        &mut self,
        mut nodes: i64,
        run: &mut dyn FnMut(&mut Round, &mut i64) -> Option<bool>,
    ) -> Option<&Rope> {
        while nodes > 0 && self.smallest.is_none() && self.at_least() <= MAX_PROVEN_SIZE {
            let (goal, ladder) = self.forms.iter_mut().min_by_key(|(_, ladder)| ladder.at_least())?;
            let Some(round) = ladder.round(&mut nodes) else { continue };
            if let Some(found) = run(round, &mut nodes).and_then(|fits| ladder.record(fits)) {
                let rope = goal.replay(&found.moves()).filter(|rope| rope.size() == ladder.at_least());
                self.smallest = Some(rope.expect("the solver follows the rope's rules"));
            }
        }
        self.smallest.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Here small knots meet the flood fills, parts, races and split rounds that otherwise only large ones do.
    #[test]
    fn every_bound_and_split_keeps_every_small_family_its_size() {
        let mut in_parts = |round: &mut Round, _: &mut i64| {
            let mut parts = round.split(3);
            let fits = parts.iter_mut().position(|part| part.run(&mut { i64::MAX }) == Some(true));
            round.gather(&parts, fits);
            Some(fits.is_some())
        };
        for line in include_str!("../../../tests/vectors/families.txt").lines() {
            let (size, family) = line.split_once(' ').unwrap();
            let mut prover = Prover::new(&[family.parse().unwrap()], &Form::ALL).unwrap();
            assert_eq!(prover.step_with(i64::MAX, &mut in_parts).unwrap().size().to_string(), size, "{family}");
        }
    }
}
