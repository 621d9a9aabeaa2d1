//! One question for the search: can these arcs be laid within this many steps?

use super::layout::Layout;
use super::net::Net;
use super::plan::Stage;
use super::search::{Search, Stop, moves};
use crate::board::Hour;
use std::ops::ControlFlow::{Break, Continue};

/// One pass of iterative deepening. It can be run in slices, or split between threads.
#[derive(Clone)]
pub struct Round {
    net: Net,
    stages: Vec<Stage>,
    layout: Layout,
    trail: Vec<u8>,
    /// Which part of the tree this is, and of how many.
    part: (u64, u64),
    limit: i32,
    /// The nodes visited.
    pub(super) spent: i64,
    /// A round that is only being timed is given up after this many nodes.
    cap: i64,
}

impl Round {
    pub(super) fn new(net: &Net, stages: Vec<Stage>, limit: i32, cap: i64) -> Self {
        let layout = Layout::rooted(net, stages[0].from);
        Self { net: net.clone(), stages, layout, trail: Vec::new(), part: (0, 1), limit, spent: 0, cap }
    }

    /// Searches while `budget` lasts. The answer, once there is one, is whether the arcs fit.
    pub fn run(&mut self, budget: &mut i64) -> Option<bool> {
        let (part, parts) = self.part;
        let allowed = (*budget).min(self.cap - self.spent);
        let mut search = Search {
            net: &self.net,
            stages: &self.stages,
            layout: &mut self.layout,
            limit: self.limit,
            budget: allowed,
            trail: &mut self.trail,
            watched: if parts == 1 { usize::MAX } else { self.stages.len() / 3 },
            visitor: &mut |_, fingerprint| Continue((fingerprint >> 32) % parts == part),
        };
        let outcome = search.stage(0);
        let used = allowed - search.budget;
        *budget -= used;
        self.spent += used;
        (outcome != Break(Stop::Paused) || self.spent >= self.cap).then_some(outcome == Break(Stop::Found))
    }

    /// This round from its start, cut into parts of about equal work. The arcs fit if they fit in any part.
    pub fn split(&self, parts: usize) -> Vec<Self> {
        let part = |index| Self { trail: Vec::new(), spent: 0, part: (index, parts as u64), ..self.clone() };
        (0..parts as u64).map(part).collect()
    }

    /// Takes over the outcome of its parts: their nodes, and the layout of one that `fits`.
    pub fn gather(&mut self, parts: &[Self], fits: Option<usize>) {
        self.spent = parts.iter().map(|part| part.spent).sum();
        if let Some(index) = fits {
            self.layout = parts[index].layout.clone();
        }
    }

    /// Whether it has run so long that threads would pay.
    pub fn is_long(&self) -> bool {
        self.spent > 100_000 && self.cap == i64::MAX
    }

    /// Starts again with one more step allowed.
    pub(super) fn deepen(&mut self) {
        self.limit += 1;
        self.spent = 0;
        self.trail.clear();
    }

    /// The rope that was found.
    pub(super) fn moves(&self) -> Vec<Hour> {
        moves(&self.net, &self.stages, &self.layout)
    }
}
