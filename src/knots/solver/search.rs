//! Depth-first search through a plan's stages, which can stop at any node and carry on later.

use super::layout::{CELLS, Cell, Layout, Tenants, UNSET, distance, opposite, towards};
use super::net::{End, Net, STEPS, Shape, has};
use super::plan::{Bound, Link, Stage};
use crate::board::Hour;
use std::ops::ControlFlow::{self, Break, Continue};

/// Why a search stopped before it had tried everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The visitor was content.
    Found,
    /// The budget ran out.
    Paused,
}

/// Is shown each layout that reaches the watched stage, with its fingerprint, and says whether to go deeper.
pub type Visitor<'a> = &'a mut dyn FnMut(&Layout, u64) -> ControlFlow<Stop, bool>;

/// One run of the search. It leaves the layout as it was, unless it finds what it looks for.
pub struct Search<'a> {
    pub net: &'a Net,
    pub stages: &'a [Stage],
    pub layout: &'a mut Layout,
    /// The most steps in the finished layout.
    pub limit: i32,
    /// The nodes that it may still visit.
    pub budget: i64,
    /// The choices that lead to where it paused, the first one last.
    pub trail: &'a mut Vec<u8>,
    /// The stage at which `visitor` is asked.
    pub watched: usize,
    pub visitor: Visitor<'a>,
}

/// What stays the same while one arc is walked.
struct Leg<'a> {
    index: usize,
    stage: &'a Stage,
    /// The most steps in the layout when this arc is laid.
    arc_limit: i32,
    /// The same when its ear is laid.
    ear_limit: i32,
    /// The steps from each cell to the ear's far end, round obstacles, where that is worth knowing.
    field: Option<&'a [u8; CELLS]>,
}

/// Choices below this place the far node, in a direction and with a sign; the six from here are steps.
const FIRST_STEP: u8 = 12;
/// An arc that may take this many steps is worth a flood fill. Unit tests use every bound, however small the knot.
const FLOOD: i32 = if cfg!(test) { 0 } else { 6 };

impl Search<'_> {
    /// Lays the stages from `index` on.
    pub fn stage(&mut self, index: usize) -> ControlFlow<Stop> {
        let Some(stage) = self.stages.get(index) else {
            return if index == self.watched {
                (self.visitor)(self.layout, 0).map_continue(drop)
            } else {
                Break(Stop::Found)
            };
        };
        let (net, steps) = (self.net, self.layout.steps);
        let arc_limit = self.limit - self.greatest(&stage.after_arc);
        let mut leg = Leg { index, stage, arc_limit, ear_limit: arc_limit, field: None };
        let (start, last) = self.layout.lead.filter(|_| index == 0).unwrap_or((self.layout.at(stage.from), UNSET));
        let mut slack = arc_limit - steps - if last == UNSET { net.joints[stage.from].least } else { 0 };
        let mut longest = 0;
        if let Some((link, _)) = stage.ear {
            if stage.places {
                leg.ear_limit = self.limit - self.greatest(&stage.after_ear);
            }
            longest = leg.ear_limit - steps + link.reach;
            slack = slack.min(longest - distance(start, self.layout.at(link.to)));
        }
        let has_way_out = |&(end, _): &(End, usize)| {
            (end == stage.from && last != UNSET)
                || self.layout.has_way_out(net, end, has(stage.placed, net.joints[end ^ 1].node))
        };
        if slack < 0 || !stage.open.iter().all(has_way_out) {
            return Continue(());
        }
        if index == self.watched && self.trail.is_empty() {
            let fingerprint = self.fingerprint(stage);
            if !(self.visitor)(self.layout, fingerprint)? {
                return Continue(());
            }
        }
        self.layout.starts[index] = steps as u8;
        match stage.ear {
            Some((link, classes)) if arc_limit - steps >= FLOOD => {
                let mut field = [u8::MAX; CELLS];
                let filled = self.layout.flood(net, (start, link.to, classes), longest.min(100), &mut field);
                self.budget -= (2 + filled as i64 / 4) * i64::from(self.trail.is_empty());
                self.walk(&Leg { field: Some(&field), ..leg }, start, last)
            }
            _ => self.walk(&leg, start, last),
        }
    }

    /// A hash of all that later stages join on to.
    fn fingerprint(&self, stage: &Stage) -> u64 {
        let layout = &*self.layout;
        let words = stage.open.iter().map(|&(end, _)| match self.net.joints[end].shape {
            Shape::Cell => layout.at(end) << 12 | usize::from(layout.hours_left(self.net, end)),
            _ => layout.at(end),
        });
        words.fold(layout.positive & stage.placed, |hash, word| {
            (hash.rotate_left(23) ^ word as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }

    #[inline]
    fn greatest(&self, bounds: &[Bound]) -> i32 {
        let need =
            |link: &Link| link.least.max(distance(self.layout.at(link.from), self.layout.at(link.to)) - link.reach);
        bounds.iter().map(|bound| bound.base + bound.links.iter().map(need).sum::<i32>()).max().unwrap_or(0)
    }

    /// Goes on from `cell`, which the step `last` led to, or where the arc starts if that is unset.
    fn walk(&mut self, leg: &Leg, cell: Cell, last: u8) -> ControlFlow<Stop> {
        let first = match self.trail.pop() {
            Some(choice) => choice,
            None if self.budget <= 0 => {
                self.trail.push(0);
                return Break(Stop::Paused);
            }
            None => 0,
        };
        self.budget -= i64::from(self.trail.is_empty());
        let (net, stage) = (self.net, leg.stage);
        let (from, to) = (net.joints[stage.from], net.joints[stage.from ^ 1]);
        let may_end = last != UNSET || from.least == 0;
        if may_end && stage.places {
            self.place(leg, cell, last, first)?;
        } else if may_end && cell == self.layout.at(stage.from ^ 1) {
            return self.join(leg, cell, last).map_break(|stop| self.note(stop, 0));
        }
        // A smallest rope has no spare tail.
        if self.layout.steps >= leg.arc_limit || (may_end && to.shape == Shape::Tip) {
            return Continue(());
        }
        let tenants = self.layout.grid[cell];
        let leaves_crossing = last == UNSET && from.shape == Shape::Cell;
        let hours = if leaves_crossing { self.hours_out(leg) } else { STEPS };
        if !leaves_crossing {
            if tenants.count != u8::from(last == UNSET) {
                return Continue(());
            }
            self.layout.grid[cell] = Tenants::WALL;
        }
        self.layout.steps += 1;
        let mut outcome = Continue(());
        for choice in first.max(FIRST_STEP)..FIRST_STEP + 6 {
            let hour = 2 * (choice - FIRST_STEP);
            let next = towards(cell, hour);
            if hours >> hour & 1 == 0 || !self.may_enter(leg, next, to.class) {
                continue;
            }
            if leaves_crossing {
                self.layout.hour[stage.from] = hour;
            }
            self.layout.route[self.layout.steps as usize - 1] = hour;
            if let Break(stop) = self.walk(leg, next, hour) {
                outcome = Break(self.note(stop, choice));
                break;
            }
        }
        if outcome != Break(Stop::Found) {
            self.layout.steps -= 1;
            self.layout.grid[cell] = tenants;
            if leaves_crossing {
                self.layout.hour[stage.from] = UNSET;
            }
        }
        outcome
    }

    fn note(&mut self, stop: Stop, choice: u8) -> Stop {
        self.trail.push(choice);
        stop
    }

    /// The hours by which the arc may leave its cell crossing. The very first need not try every rotation.
    #[inline]
    fn hours_out(&self, leg: &Leg) -> u16 {
        let unturned = leg.index == 0 && leg.stage.placed.count_ones() == 1;
        self.layout.hours_left(self.net, leg.stage.from) & if unturned { 3 } else { 0xfff }
    }

    #[inline]
    fn may_enter(&self, leg: &Leg, cell: Cell, class: u8) -> bool {
        let tenants = self.layout.grid[cell];
        (tenants.count == 0 || tenants.class == class)
            && leg.stage.ear.is_none_or(|(link, _)| {
                let away =
                    leg.field.map_or_else(|| distance(cell, self.layout.at(link.to)), |field| field[cell].into());
                let others = link.least - self.net.joints[link.from].least;
                self.layout.steps + others.max(away - link.reach) <= leg.ear_limit
            })
    }

    /// Tries each way to put the far node at `cell`, from the choice `first` on.
    fn place(&mut self, leg: &Leg, cell: Cell, last: u8, first: u8) -> ControlFlow<Stop> {
        let (net, end) = (self.net, leg.stage.from ^ 1);
        let node = net.joints[end].node;
        let turned = |other: usize| has(self.layout.positive, other) != net.nodes[other].positive;
        let sign = leg.stage.tied_to.map(|other| net.nodes[node].positive != turned(other));
        let choices = match net.joints[end].shape {
            Shape::Tuck => FIRST_STEP,
            Shape::Cell => 2,
            Shape::Tip => 1,
        };
        for choice in first..choices {
            let positive = choice % 2 == 1;
            if sign != Some(!positive) && self.layout.place(net, end, cell, choice & !1, positive) {
                self.budget -= i64::from(self.trail.is_empty());
                let outcome = self.join(leg, cell, last);
                if outcome != Break(Stop::Found) {
                    self.layout.lift(net, node);
                }
                outcome.map_break(|stop| self.note(stop, choice))?;
            }
        }
        Continue(())
    }

    /// Finishes the arc at its far end, which lies in `cell`, and goes on to the next stage.
    #[inline]
    fn join(&mut self, leg: &Leg, cell: Cell, last: u8) -> ControlFlow<Stop> {
        let (net, from, to) = (self.net, leg.stage.from, leg.stage.from ^ 1);
        let tenants = self.layout.grid[cell];
        let in_cell = |end: End| net.joints[end].shape == Shape::Cell;
        let turn = if in_cell(to) {
            let hour = if last == UNSET { self.layout.hour[from] } else { opposite(last) };
            Some((to, hour, self.layout.hours_left(net, to)))
        } else if last == UNSET {
            in_cell(from).then(|| (from, self.layout.hour[to], self.hours_out(leg)))
        } else if tenants.count == 1 {
            self.layout.grid[cell] = Tenants::WALL;
            None
        } else {
            return Continue(());
        };
        if let Some((end, hour, hours)) = turn {
            if hours >> hour & 1 == 0 {
                return Continue(());
            }
            self.layout.hour[end] = hour;
        }
        let outcome = self.stage(leg.index + 1);
        if outcome != Break(Stop::Found) {
            self.layout.grid[cell] = tenants;
            if let Some((end, ..)) = turn {
                self.layout.hour[end] = UNSET;
            }
        }
        outcome
    }
}

/// The moves of a finished layout along the arcs of its stages.
pub fn moves(net: &Net, stages: &[Stage], layout: &Layout) -> Vec<Hour> {
    let mut hours = Vec::new();
    for arc in net.joints.len() / 2 - stages.len()..net.joints.len() / 2 {
        for (index, stage) in stages.iter().enumerate().filter(|(_, stage)| stage.from / 2 == arc) {
            let end = if index + 1 < stages.len() { layout.starts[index + 1].into() } else { layout.steps as usize };
            let steps = &layout.route[layout.starts[index].into()..end];
            if stage.from % 2 == 0 {
                hours.extend_from_slice(steps);
            } else {
                hours.extend(steps.iter().rev().map(|&hour| opposite(hour)));
            }
        }
        if net.joints[2 * arc + 1].shape == Shape::Tuck {
            hours.push(layout.hour[2 * arc + 1]);
        }
    }
    hours.iter().map(|&hour| Hour::new(hour.into())).collect()
}
