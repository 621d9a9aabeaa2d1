//! Finding every solution of a panel up to a size, depth first, in slices.
//!
//! [`Rope`] decides what is legal and the judge what is solved. The search adds only proofs that a rope is hopeless.

use super::panel::tuck_ends;
use super::{Cells, Mark, MarkKind, Panel, Shade, Tint};
use crate::board::{Hex, Hour};
use crate::knot::{Code, Form};
use crate::rope::Rope;

/// Where a call to [`Search::advance`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// [`Search::rope`] is a solution.
    Found,
    /// The slice is used up.
    Paused,
    /// There are no more solutions.
    Exhausted,
}

/// How a crossing is made: whether the head goes over, and how many earlier passes lie before the strand it meets.
type Meeting = (bool, usize);

/// A code's crossings, in the order in which a rope makes them.
fn meetings(code: &Code) -> Vec<Meeting> {
    let passes = code.passes();
    let later = passes.iter().enumerate().filter(|(number, pass)| usize::from(pass.partner) < *number);
    let meeting = |(number, pass): (usize, &crate::knot::Pass)| {
        let before = passes[..usize::from(pass.partner)].iter().filter(|other| usize::from(other.partner) < number);
        (pass.over, before.count())
    };
    later.map(meeting).collect()
}

/// What is known of the rope after some move.
#[derive(Clone, Copy, Default)]
struct Layer {
    covered: Cells,
    doubled: Cells,
    /// Covered cells that can never be crossed: the anchor, sharp bends and full cells.
    shut: Cells,
    /// A bit for each eye not yet tucked through.
    eyes: u128,
    /// A bit for each form of the seal that the rope may still become.
    forms: u8,
    /// A bit for each hour still to try from here.
    untried: u16,
}

/// A search in progress.
pub struct Search {
    panel: Panel,
    limit: u32,
    /// The ropes that are still to be extended.
    roots: Vec<Rope>,
    rope: Rope,
    layers: Vec<Layer>,
    /// From each cell, the unused steps and the tucks under laid segments.
    ways: [Cells; 64],
    /// The cells that every solution covers, exits aside.
    needed: Cells,
    crosses: Cells,
    squares: [Cells; 2],
    suns: [Cells; 2],
    /// The two ends of each eye's tuck.
    eyes: Vec<Cells>,
    /// The seal in its four forms, or nothing.
    forms: Vec<Vec<Meeting>>,
    /// A bit for each hour not to try from the first rope.
    skipped: u16,
    tried: u64,
}

impl Search {
    /// Searches the solutions of at most `limit` cells that begin with the rope `from`, or at any start.
    pub fn new(panel: &Panel, from: Option<Rope>, limit: u32) -> Self {
        let ends = |mark: &Mark| if let Mark::Eye(one, other) = *mark { Some(tuck_ends(one, other)) } else { None };
        let eyes: Vec<Cells> = panel.marks.iter().filter_map(ends).collect();
        let covered = panel.marked(|mark| matches!(mark.kind(), MarkKind::Dot | MarkKind::Cross | MarkKind::Eye));
        let forms = panel.seal().into_iter().flat_map(|seal| Form::ALL.map(|form| meetings(&seal.code.in_form(form))));
        Self {
            limit: limit.min(panel.coil),
            roots: from.map_or_else(|| panel.starts.iter().rev().copied().map(Rope::at).collect(), |rope| vec![rope]),
            rope: Rope::default(),
            layers: Vec::new(),
            ways: [Cells::NONE; 64],
            needed: eyes.iter().fold(covered, |cells, &ends| cells | ends) - panel.exits,
            crosses: panel.marked(|mark| mark.kind() == MarkKind::Cross),
            squares: [Shade::Black, Shade::White].map(|shade| panel.squares(shade)),
            suns: [Tint::Red, Tint::Green].map(|tint| panel.suns(tint)),
            eyes,
            forms: forms.collect(),
            skipped: 0,
            tried: 0,
            panel: panel.clone(),
        }
    }

    /// A smallest solution, proven so, and how many ropes were tried.
    pub fn smallest(panel: &Panel) -> (Option<Rope>, u64) {
        let mut tried = 0;
        let found = (1..=panel.coil).find_map(|limit| {
            let mut search = Self::new(panel, None, limit);
            let found = search.next();
            tried += search.tried;
            found
        });
        (found, tried)
    }

    /// From now on, looks only for solutions of at most `limit` cells.
    pub(super) fn tighten(&mut self, limit: u32) {
        self.limit = limit;
    }

    /// Leaves out the ropes that go on from the first one with `hour`, because they were searched before.
    pub(super) fn skip_first(&mut self, hour: Hour) {
        self.skipped = 1 << hour.index();
    }

    /// The rope in hand.
    pub fn rope(&self) -> &Rope {
        &self.rope
    }

    /// How many ropes have been tried.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// Goes on to the next solution, trying at most `ropes` ropes.
    pub fn advance(&mut self, ropes: u64) -> Progress {
        let stop = self.tried.saturating_add(ropes);
        while self.tried < stop {
            match self.layers.last_mut() {
                None => match self.roots.pop() {
                    Some(root) => self.begin(&root),
                    None => return Progress::Exhausted,
                },
                Some(layer) if layer.untried == 0 => {
                    self.pop();
                    continue;
                }
                Some(layer) => {
                    let hour = Hour::new(layer.untried.trailing_zeros() as i32);
                    layer.untried &= layer.untried - 1;
                    if !self.push(hour) {
                        continue;
                    }
                }
            }
            self.tried += 1;
            if self.visit() {
                return Progress::Found;
            }
        }
        Progress::Paused
    }

    fn begin(&mut self, root: &Rope) {
        for cell in self.panel.open.iter().map(Cells::of) {
            self.ways[cell.slot()] = (cell.grown() & self.panel.open) - cell;
        }
        let anchor = Cells::of(root.anchor());
        let eyes = (0..self.eyes.len()).fold(0, |bits, eye| bits | 1 << eye);
        self.rope = Rope::at(root.anchor());
        self.layers.push(Layer { covered: anchor, shut: anchor, eyes, forms: 0b1111, ..Layer::default() });
        for &hour in root.moves() {
            self.push(hour);
        }
    }

    /// Laying a segment uses up its step and opens the tuck under it; lifting it does the reverse.
    fn toggle_segment(&mut self, from: Hex, to: Hex) {
        for pair in [Cells::of(from) | Cells::of(to), tuck_ends(from, to) & self.panel.open] {
            let mut other = pair;
            if let Some(one) = other.take_first().filter(|_| !other.is_empty()) {
                self.ways[one.slot()].toggle(other);
                self.ways[other.slot()].toggle(one);
            }
        }
    }

    fn push(&mut self, hour: Hour) -> bool {
        let (from, before, crossings) =
            (self.rope.head(), self.rope.moves().last().copied(), self.rope.crossings().len());
        let Some(&last) = self.layers.last().filter(|_| self.rope.push(hour).is_ok()) else { return false };
        let (left, head) = (Cells::of(from), Cells::of(self.rope.head()));
        let mut layer = Layer { untried: 0, covered: last.covered | head, ..last };
        layer.doubled |= last.covered & head;
        layer.shut |= layer.doubled;
        // No step points into a bend this sharp, so no strand can pass across it.
        let bend = before.map_or(6, |before| before.opposite().until(hour));
        if bend.min(12 - bend) <= if hour.is_tuck() { 1 } else { 2 } {
            layer.shut |= left;
        }
        if !hour.is_tuck() {
            self.toggle_segment(from, self.rope.head());
        } else if let Some(eye) = self.eyes.iter().position(|&ends| ends == left | head) {
            layer.eyes &= !(1 << eye);
        }
        if let (earlier, [made]) = self.rope.crossings().split_at(crossings) {
            let met = made.over.min(made.under);
            let before = earlier.iter().map(|other| usize::from(other.over < met) + usize::from(other.under < met));
            let meeting = (made.over > made.under, before.sum());
            for (form, wanted) in self.forms.iter().enumerate() {
                layer.forms &= !(u8::from(wanted.get(crossings) != Some(&meeting)) << form);
            }
        }
        // A rope with all its seal's crossings can cross nothing more.
        if self.forms.first().is_some_and(|wanted| wanted.len() == self.rope.crossings().len()) {
            layer.shut = layer.covered;
        }
        self.layers.push(layer);
        true
    }

    fn pop(&mut self) {
        let head = self.rope.head();
        self.layers.pop();
        if self.rope.pop().is_some_and(|hour| !hour.is_tuck()) {
            self.toggle_segment(self.rope.head(), head);
        }
    }

    /// Lists the moves worth trying from the rope in hand, and says whether it is a solution.
    fn visit(&mut self) -> bool {
        let (depth, head) = (self.layers.len() - 1, self.rope.head());
        let (layer, skipped) = (self.layers[depth], std::mem::take(&mut self.skipped));
        if layer.forms == 0 || layer.covered.len() > self.limit {
            return false;
        }
        if self.has_hope(&layer, Cells::of(head)) {
            let onward = self.ways[Cells::of(head).slot()] - layer.shut;
            let hours = Hour::all().filter(|hour| onward.has(head + hour.offset()));
            self.layers[depth].untried = hours.fold(0, |bits, hour| bits | 1 << hour.index()) & !skipped;
        }
        self.panel.exits.has(head) && (self.needed - layer.covered).is_empty() && self.panel.accepts(&self.rope)
    }

    /// False only if no longer rope is a solution.
    fn has_hope(&self, layer: &Layer, head: Cells) -> bool {
        let (needed, exits) = (self.needed - layer.covered, self.panel.exits - layer.covered);
        let Some(spare) = self.limit.checked_sub(layer.covered.len() + needed.len() + 1) else { return false };
        // A tuck leaves a cell on its first visit and lands on an empty one.
        let spoilt = |(eye, ends): (usize, &Cells)| layer.eyes >> eye & 1 == 1 && ends.meets(layer.covered - head);
        if exits.is_empty() || self.eyes.iter().enumerate().any(spoilt) {
            return false;
        }
        let (reached, beyond) = self.reach(head, layer.shut, layer.covered | needed, spare);
        let reached = reached | (beyond & exits);
        if !reached.meets(exits) || !((needed | (self.crosses - layer.doubled)) - reached).is_empty() {
            return false;
        }
        // Regions only shrink: at most to what is left if the rope covered all that it can reach.
        let (widest, narrowest) = (self.panel.cells - layer.covered, self.panel.cells - layer.covered - reached);
        if self.squares[0].flood(narrowest).meets(self.squares[1]) {
            return false;
        }
        self.suns.iter().all(|&suns| {
            let mut rest = suns;
            std::iter::from_fn(|| rest.take_first())
                .all(|sun| (sun.flood(narrowest) & suns).len() <= 2 && (sun.flood(widest) & suns).len() % 2 == 0)
        })
    }

    /// The cells that the head can reach through at most `spare` cells that are not `paid` for, and those one further.
    fn reach(&self, head: Cells, shut: Cells, paid: Cells, mut spare: u32) -> (Cells, Cells) {
        let (mut reached, mut frontier, mut beyond) = (head, head, Cells::NONE);
        loop {
            while let Some(cell) = frontier.take_first() {
                let fresh = self.ways[cell.slot()] - shut - reached;
                reached |= fresh & paid;
                frontier |= fresh & paid;
                beyond |= fresh - paid;
            }
            if spare == 0 || beyond.is_empty() {
                return (reached, beyond);
            }
            (reached, frontier, beyond, spare) = (reached | beyond, beyond, Cells::NONE, spare - 1);
        }
    }
}

impl Iterator for Search {
    type Item = Rope;

    fn next(&mut self) -> Option<Rope> {
        (self.advance(u64::MAX) == Progress::Found).then(|| self.rope.clone())
    }
}
