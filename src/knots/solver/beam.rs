//! Beam search: after each ear only the most promising layouts are kept. Quick, and no proof.

use super::layout::{Layout, MAX_STEPS, Tenants};
use super::net::{End, Net, has};
use super::plan::Stage;
use super::search::{Search, Stop, moves};
use crate::board::Hour;
use std::ops::ControlFlow::{Break, Continue};

/// The most nodes that one layout is given to lay one ear within one limit.
const PATIENCE: i64 = 300;
/// The most arcs that are laid between two selections.
const STRIDE: usize = 3;
/// Layouts whose bound is more than this above the best are dropped.
const WINDOW: i32 = 2;
/// The beam is given up when one ear raises the best bound by more than this.
const LEAP: i32 = 40;
/// An ear that would raise it by more than this is laid one arc at a time.
const STRUGGLE: i32 = 6;

/// How a beam searches.
#[derive(Clone, Copy)]
pub struct Manner {
    /// How many layouts are kept.
    pub width: usize,
    /// The free cells that an open end must reach, for each crossing still to be placed beyond it.
    pub elbow: usize,
    /// The most steps that are worth finding.
    pub ceiling: i32,
}

/// A beam through one plan.
pub struct Beam {
    stages: Vec<Stage>,
    manner: Manner,
    /// The stage being laid.
    index: usize,
    /// The most arcs to lay before the next selection.
    stride: usize,
    parents: Vec<Layout>,
    /// The parent to try next.
    cursor: usize,
    /// In rising order of their bounds, since the limit only rises.
    children: Vec<Layout>,
    fingerprints: Vec<u64>,
    limit: i32,
    /// The bound of the best child, or of the best parent while there is none.
    best: i32,
}

impl Beam {
    /// Starts from layouts in which no stage is laid.
    pub fn new(net: &Net, stages: Vec<Stage>, parents: Vec<Layout>, manner: Manner) -> Self {
        let limit = stages.iter().map(|stage| net.joints[stage.from].least).sum();
        let (children, fingerprints) = (Vec::new(), Vec::new());
        Self {
            stages,
            manner,
            index: 0,
            stride: STRIDE,
            parents,
            cursor: 0,
            children,
            fingerprints,
            limit,
            best: limit + LEAP,
        }
    }

    /// Lays one ear of one layout. Ends with the moves along all its stages, or with none if the beam dies.
    pub fn step(&mut self, net: &Net, nodes: &mut i64) -> Option<Option<Vec<Hour>>> {
        let ceiling = self.manner.ceiling.min(MAX_STEPS);
        if self.parents.is_empty() || self.limit > ceiling {
            return Some(None);
        }
        let ear = self.stages[self.index..]
            .iter()
            .take(self.stride - 1)
            .take_while(|stage| stage.places && stage.ear.is_some());
        let (next, had_none) = (self.index + ear.count() + 1, self.children.is_empty());
        *nodes -= self.expand(net, next);
        if let Some(child) = self.children.first() {
            if next == self.stages.len() {
                return Some(Some(moves(net, &self.stages, child)));
            }
            self.best = if had_none { self.limit } else { self.best };
        }
        self.cursor = (self.cursor + 1) % self.parents.len();
        self.limit += i32::from(self.cursor == 0);
        if self.children.is_empty() && self.limit > self.best + STRUGGLE && next > self.index + 1 {
            // With its crossings placed first, the ear can be fenced away from their ends.
            (self.stride, self.limit) = (1, self.best);
        }
        let is_over = self.limit > ceiling.min(self.best + if self.children.is_empty() { LEAP } else { WINDOW });
        if is_over || self.children.len() >= self.manner.width {
            std::mem::swap(&mut self.parents, &mut self.children);
            self.children.clear();
            self.fingerprints.clear();
            (self.index, self.cursor, self.limit, self.stride) = (next, 0, self.best, STRIDE);
        }
        None
    }

    /// Adds the present parent's children at the stage `next`, and says how many nodes that took.
    fn expand(&mut self, net: &Net, next: usize) -> i64 {
        let Manner { width, elbow, .. } = self.manner;
        let quota = self.children.len() + width.div_ceil(self.parents.len());
        let open = self.stages.get(next).map_or(&[][..], |stage| &stage.open);
        let (parent, placed) = (&mut self.parents[self.cursor], self.stages[self.index].placed);
        // When the short ways fail, they mostly shut the rest of the knot in. A fence leaves only the long way round.
        let is_in_trouble = elbow > 0 && self.limit > self.best + 1;
        let busiest = open.iter().filter(|&&(end, beyond)| beyond > 0 && has(placed, net.joints[end].node));
        let busiest = busiest.max_by_key(|(_, beyond)| beyond).filter(|_| is_in_trouble);
        let fence = busiest.map_or(Vec::new(), |&(end, _)| parent.fence(net, end));
        let take_down = |layout: &mut Layout| fence.iter().for_each(|&cell| layout.grid[cell] = Tenants::FREE);
        let mut work = 4 + 2 * fence.len();
        let mut search = Search {
            net,
            stages: &self.stages,
            layout: parent,
            limit: self.limit,
            budget: PATIENCE,
            trail: &mut Vec::new(),
            watched: next,
            visitor: &mut |layout, fingerprint| {
                if !self.fingerprints.contains(&fingerprint) {
                    self.fingerprints.push(fingerprint);
                    let mut child = layout.clone();
                    take_down(&mut child);
                    work += 10 + elbow * open.len();
                    if open.iter().all(|&(end, beyond): &(End, usize)| child.has_room(net, end, elbow * beyond)) {
                        self.children.push(child);
                    }
                }
                if self.children.len() < quota { Continue(false) } else { Break(Stop::Paused) }
            },
        };
        let _ = search.stage(self.index);
        let searched = PATIENCE - search.budget;
        take_down(parent);
        searched + work as i64
    }
}
