//! Russian-doll search: the fewest steps for parts of a net, each laid alone, bound the steps of larger parts.
//!
//! Work goes where it pays. A part is deepened only while that is cheap beside the search that it serves, and a
//! search that has grown costly first races several orders of its arcs on an easier question.

use super::net::{Net, Set};
use super::order::order;
use super::plan::{cycles, planning_cost, stages};
use super::round::Round;

/// A round of fewer nodes than this is not worth planning again. Unit tests plan and race even the smallest.
const CHEAP: i64 = if cfg!(test) { 1 } else { 2000 };
/// A round of more nodes than this is followed by a race.
const COSTLY: i64 = if cfg!(test) { 500 } else { 20_000 };
/// The orders in a race.
const RACERS: u32 = 12;
/// A race is run with this many steps fewer than the next round.
const HANDICAP: i32 = 3;
/// A part is deepened while its rounds are this many times cheaper than those of the search that it serves.
const THRIFT: i64 = if cfg!(test) { 1 } else { 32 };
/// A search leans only on parts with at most this many tenths of its own faces.
const TENTHS: u32 = 7;

/// Some connected arcs, and what is known of them.
#[derive(Clone, Copy)]
struct Part {
    arcs: Set,
    /// They need at least this many steps more than the sum of their least.
    extra: i32,
    /// They need no more than that.
    exact: bool,
    /// The nodes of their last round.
    cost: i64,
    /// The seed of their best order so far.
    seed: u32,
    /// How many seeds have been tried.
    tried: u32,
}

/// A part being worked on.
struct Task {
    part: usize,
    /// It is left once a round costs more than this.
    allowance: i64,
    /// The orders still to be raced, the present one included.
    racers: u32,
    /// The nodes that the best of the race took.
    record: i64,
    round: Option<Round>,
}

/// The proof for one form of a knot.
pub struct Ladder {
    net: Net,
    /// The whole net comes first, here and in `tasks`.
    parts: Vec<Part>,
    /// Each task waits for those after it.
    tasks: Vec<Task>,
}

impl Task {
    fn new(part: usize, allowance: i64) -> Self {
        Self { part, allowance, racers: 0, record: i64::MAX, round: None }
    }
}

impl Part {
    fn new(arcs: Set) -> Self {
        Self { arcs, extra: 0, exact: false, cost: 0, seed: 0, tried: 0 }
    }

    /// The seed to run now. A race starts with the holder.
    fn runner(&self, task: &Task) -> u32 {
        if task.record == i64::MAX { self.seed } else { self.tried + 1 }
    }
}

impl Ladder {
    pub fn new(net: Net) -> Self {
        Self { parts: vec![Part::new(net.arcs())], tasks: vec![Task::new(0, i64::MAX)], net }
    }

    /// No rope of this form is smaller.
    pub fn at_least(&self) -> u32 {
        (self.net.fixed_size + self.net.least(self.net.arcs()) + self.parts[0].extra) as u32
    }

    /// The best bound on `arcs` from parts that do not overlap, taken greedily.
    fn known(net: &Net, parts: &[Part], mut arcs: Set) -> i32 {
        let mut steps = net.least(arcs);
        let inside = |arcs: Set| parts.iter().filter(move |part| part.extra > 0 && part.arcs & !arcs == 0);
        while let Some(part) = inside(arcs).max_by_key(|part| (part.extra, part.arcs.count_zeros())) {
            steps += part.extra;
            arcs &= !part.arcs;
        }
        steps
    }

    /// The search to run next, or none if this call was spent on planning.
    pub fn round(&mut self, nodes: &mut i64) -> Option<&mut Round> {
        if self.tasks.last()?.round.is_none() {
            self.plan(nodes);
            return None;
        }
        self.tasks.last_mut()?.round.as_mut()
    }

    fn plan(&mut self, nodes: &mut i64) {
        let Self { net, parts, tasks } = self;
        let top = tasks.len() - 1;
        let part = parts[tasks[top].part];
        if part.exact || part.cost > tasks[top].allowance {
            tasks.pop();
            return;
        }
        let order = order(net, part.arcs, None, part.runner(&tasks[top]));
        *nodes -= planning_cost(&order);
        let (largest, allowance) = (cycles(net, part.arcs) * TENTHS / 10, part.cost / THRIFT);
        let mut oracle = |arcs: Set| {
            if allowance > 20 && cycles(net, arcs) <= largest {
                let index = parts.iter().position(|part| part.arcs == arcs).unwrap_or_else(|| {
                    parts.push(Part::new(arcs));
                    parts.len() - 1
                });
                if !parts[index].exact && parts[index].cost <= allowance {
                    tasks.push(Task::new(index, allowance));
                }
            }
            Self::known(net, parts, arcs)
        };
        let stages = stages(net, &order, 0, 0, &mut oracle);
        if tasks.len() == top + 1 {
            let task = &mut tasks[top];
            let steps = Self::known(net, parts, part.arcs).max(net.least(part.arcs) + part.extra);
            parts[task.part].extra = steps - net.least(part.arcs);
            let limit = if task.racers > 0 { steps - HANDICAP } else { steps };
            task.round = Some(Round::new(net, stages, limit, task.record));
        }
    }

    /// Takes the answer of the last round. Gives that round back if it has laid the whole net.
    pub fn record(&mut self, fits: bool) -> Option<Round> {
        let task = self.tasks.last_mut()?;
        let (part, mut round) = (&mut self.parts[task.part], task.round.take()?);
        if task.racers > 0 {
            let runner = part.runner(task);
            part.tried = part.tried.max(runner);
            if round.spent < task.record {
                (part.seed, task.record) = (runner, round.spent);
            }
            task.racers -= 1;
            task.record = if task.racers == 0 { i64::MAX } else { task.record };
        } else if fits && task.part == 0 {
            return Some(round);
        } else if fits {
            part.exact = true;
        } else {
            (part.extra, part.cost) = (part.extra + 1, round.spent);
            task.racers = if part.cost > COSTLY { RACERS } else { 0 };
            if part.cost < CHEAP.min(task.allowance) {
                round.deepen();
                task.round = Some(round);
            }
        }
        None
    }
}
