//! Good ropes quickly, from nothing or from a rope already begun.

use super::Goal;
use super::beam::{Beam, Manner};
use super::layout::{Layout, MAX_STEPS};
use super::net::{Set, Shape};
use super::order::order;
use super::plan::{planning_cost, stages};
use super::seating::{Beginning, roomy};
use crate::knot::{Form, Pattern};
use crate::rope::Rope;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// The width of the first sweep's beams. Later sweeps double it, up to `WIDEST`.
const NARROWEST: usize = 4;
const WIDEST: usize = 384;
/// Sweep by sweep, the room that is kept round unfinished work. With none, a tight fit is found but often missed.
const ELBOWS: [usize; 4] = [4, 8, 0, 2];

/// A search that finds some rope soon, and smaller ones the longer it runs. It never ends by itself.
pub struct Finder {
    goals: Vec<Goal>,
    given: Rope,
    /// The beams left in this sweep: a goal, and how many of its passes lie on the given rope.
    attempts: Vec<(usize, usize)>,
    beam: Option<(usize, Beam)>,
    sweeps: u32,
    width: usize,
    dice: Xoshiro256PlusPlus,
    best: Option<Rope>,
}

impl Finder {
    /// Starts on every one of `forms` of each of `patterns`, or says at once why no rope can have one.
    pub fn new(patterns: &[Pattern], forms: &[Form]) -> Result<Self, String> {
        let (goals, dice) = (Goal::all(patterns, forms)?, Xoshiro256PlusPlus::seed_from_u64(0));
        Ok(Self {
            goals,
            given: Rope::default(),
            attempts: Vec::new(),
            beam: None,
            sweeps: 0,
            width: 0,
            dice,
            best: None,
        })
    }

    /// Whether the crossings of `rope` are the first of the knot, in some form. There may still be no room to finish.
    pub fn may_begin(&self, rope: &Rope) -> bool {
        self.goals.iter().any(|goal| Beginning::new(goal, rope).is_some())
    }

    /// Starts again, looking only for ropes that begin with `rope`.
    pub fn begin_with(&mut self, rope: &Rope) {
        (self.given, self.beam, self.best, self.sweeps) = (rope.clone(), None, None, 0);
        self.attempts.clear();
    }

    /// How many sweeps have begun. Each tries every form once, in another order.
    pub fn sweeps(&self) -> u32 {
        self.sweeps
    }

    /// Searches about `nodes` more. Gives the smallest rope so far.
    pub fn step(&mut self, mut nodes: i64) -> Option<&Rope> {
        while nodes > 0 {
            if let Some((goal, beam)) = &mut self.beam {
                let goal = &self.goals[*goal];
                if let Some(outcome) = beam.step(&goal.net, &mut nodes) {
                    let rope = outcome.and_then(|rest| goal.replay(&[self.given.moves(), &rest].concat()));
                    self.best = rope.or(self.best.take());
                    self.beam = None;
                }
            } else if let Some((goal, seated)) = self.attempts.pop() {
                self.beam = self.attempt(goal, seated, &mut nodes).map(|beam| (goal, beam));
            } else {
                for (index, goal) in self.goals.iter().enumerate().rev() {
                    let counts = Beginning::new(goal, &self.given).into_iter().flat_map(|beginning| beginning.seated);
                    self.attempts.extend(
                        counts.filter(|&count| count <= 2 * self.given.moves().len()).map(|count| (index, count)),
                    );
                }
                // A beam on an open board dies by bad luck, which many narrow ones outlast better than one wide one.
                let is_narrow = self.sweeps == 0 || self.is_groping();
                self.width = WIDEST.min(if is_narrow { NARROWEST + self.sweeps as usize / 4 } else { 2 * self.width });
                self.sweeps += 1;
                nodes -= 100;
            }
        }
        self.best.as_ref()
    }

    /// Whether it has the whole board to itself, and no rope yet.
    fn is_groping(&self) -> bool {
        self.best.is_none() && self.given.moves().is_empty()
    }

    fn attempt(&mut self, goal: usize, seated: usize, nodes: &mut i64) -> Option<Beam> {
        let (goal, seed) = (&self.goals[goal], self.sweeps - 1);
        let (net, laid) = (&goal.net, self.given.moves().len());
        let (width, elbow) = (self.width, ELBOWS[if self.is_groping() { 0 } else { seed as usize % ELBOWS.len() }]);
        let mut parents = Vec::new();
        let (mut placed, mut size): (Set, i32) = (0, net.fixed_size + laid as i32);
        if laid > 0 {
            let (beginning, roomy) = (Beginning::new(goal, &self.given)?, roomy(&self.given));
            let mut tries = 0;
            while tries < 6 * width.min(48) && parents.len() < 2 * width {
                let seating = beginning.seat(goal, &self.given, &roomy, seated, &mut self.dice);
                parents.extend(seating.filter(|new| parents.iter().all(|old: &Layout| !old.is_seated_as(new))));
                tries += 1;
            }
            *nodes -= (tries as i64 + 10) * (10 + laid as i64 / 4);
            parents.first()?;
            placed = (0..=2 * seated).fold(0, |nodes, end| nodes | 1 << net.joints[end].node);
            size -= (0..seated).filter(|pass| net.joints[2 * pass + 1].shape == Shape::Tuck).count() as i32;
        }
        let done = (1 << seated) - 1;
        let order = order(net, net.arcs() & !done, (laid > 0).then_some((placed, 2 * seated)), seed);
        if laid == 0 {
            parents.push(Layout::rooted(net, order[0]));
        }
        *nodes -= planning_cost(&order);
        let stages = stages(net, &order, placed, done, &mut |arcs| net.least(arcs));
        let ceiling = self.best.as_ref().map_or(MAX_STEPS, |best| best.size() as i32 - size - 1);
        Some(Beam::new(net, stages, parents, Manner { width, elbow, ceiling }))
    }
}
