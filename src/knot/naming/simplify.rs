//! Closing a rope's diagram and removing crossings from it.
//!
//! Both are one move: pick up a strand that lies above (or below) all it meets, and put it down
//! along a shortest way between its ends. That is a run of Reidemeister moves, and each of the
//! three is a case of it. Plain twists and bights are shed first, all in one sweep, since that is cheaper.

use super::diagram::{Diagram, Faces, Pass};
use super::table::MOST_CROSSINGS;

/// How often a stuck diagram is walked round, trying routes of equal length, before giving up.
const SHUFFLE_ROUNDS: usize = 24;
/// Work after which a stuck diagram is left as it is.
const SHUFFLE_WORK: usize = 6_000_000;
const UNSEEN: usize = usize::MAX;

/// The passes `start..start + len`, going round; all over or all under.
#[derive(Clone, Copy)]
struct Strand {
    start: usize,
    len: usize,
    over: bool,
}

/// A simplification in progress.
#[derive(Default)]
pub(super) struct Simplifier {
    pub diagram: Diagram,
    faces: Faces,
    /// The pass at which the next strand to try is looked for.
    cursor: usize,
    /// Passes looked at since a crossing was last removed.
    fruitless: usize,
    dice: u32,
    /// For each face, the slot by which the search came in.
    entered: Vec<usize>,
    layer: Vec<usize>,
    next_layer: Vec<usize>,
    /// The slots whose edges the new strand crosses, each from its left to its right.
    route: Vec<usize>,
}

impl Simplifier {
    /// Joins the ends of `open` above everything.
    pub fn closing(open: Diagram) -> Self {
        let mut this = Self { diagram: open, ..Self::default() };
        if this.diagram.crossings() > 0 {
            let bridge = Strand { start: 0, len: 0, over: true };
            this.faces.trace(&this.diagram, true);
            this.find_route(bridge, usize::MAX, &mut 0);
            this.lay_route(bridge);
            this.faces.trace(&this.diagram, false);
        }
        this
    }

    /// Tries one strand, adding its cost to `work`. Returns false once there is no more to try.
    pub fn step(&mut self, work: &mut usize) -> bool {
        let passes = &self.diagram.passes;
        let count = passes.len();
        let stuck = self.fruitless >= count;
        // A diagram no larger than the table's is already named with certainty.
        let may_shuffle = count > 2 * MOST_CROSSINGS && *work < SHUFFLE_WORK && self.fruitless < SHUFFLE_ROUNDS * count;
        if count == 0 || stuck && !may_shuffle {
            return false;
        }
        let over = passes[self.cursor].over;
        let mut start = self.cursor + count;
        while passes[(start - 1) % count].over == over {
            start -= 1;
        }
        let len = (1..count).take_while(|offset| passes[(start + offset) % count].over == over).count() + 1;
        let strand = Strand { start: start % count, len, over };
        self.cursor = (start + len) % count;
        self.fruitless += len;
        let shuffle = stuck && len > 1 && self.roll(2) == 0;
        if self.find_route(strand, len - usize::from(!shuffle), work) {
            if self.route.len() < len {
                self.fruitless = 0;
            }
            self.lay_route(strand);
            self.diagram.shed();
            self.faces.trace(&self.diagram, false);
            *work += 16 * count;
        }
        true
    }

    /// A number below `sides`, the same on every run.
    fn roll(&mut self, sides: usize) -> usize {
        self.dice = self.dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.dice >> 16) as usize % sides
    }

    /// Looks for a way between the ends of `strand` with at most `most` crossings.
    fn find_route(&mut self, strand: Strand, most: usize, work: &mut usize) -> bool {
        let count = self.diagram.passes.len();
        let before = (strand.start + count - 1) % count;
        // Slots count up along the rope, so the strand's own edges are one run of them.
        let (first, slots) = (2 * before + 1, 2 * count);
        let is_own = |slot: usize| {
            let offset = slot + if slot < first { slots } else { 0 } - first;
            offset < 2 * strand.len + 2
        };
        let goal = self.faces.left_of[2 * ((strand.start + strand.len) % count)];
        self.entered.clear();
        self.entered.resize(self.faces.count, UNSEEN);
        *work += 20 + self.faces.count / 8;
        self.layer.clear();
        self.next_layer.clear();
        self.layer.push(first);
        let mut crossed = 0;
        while self.entered[goal] == UNSEEN {
            if self.layer.is_empty() {
                if crossed == most || self.next_layer.is_empty() {
                    return false;
                }
                crossed += 1;
                std::mem::swap(&mut self.layer, &mut self.next_layer);
            }
            let pick = self.roll(self.layer.len());
            let entry = self.layer.swap_remove(pick);
            let face = self.faces.left_of[entry];
            if self.entered[face] != UNSEEN {
                continue;
            }
            self.entered[face] = entry;
            let mut slot = entry;
            loop {
                let beyond = self.faces.across(slot);
                if is_own(slot) {
                    self.layer.push(beyond);
                } else if crossed < most {
                    self.next_layer.push(beyond);
                }
                *work += 3;
                slot = self.faces.next[slot];
                if slot == entry {
                    break;
                }
            }
        }
        self.route.clear();
        let mut face = goal;
        while face != self.faces.left_of[first] {
            let slot = self.faces.across(self.entered[face]);
            if !is_own(slot) {
                self.route.push(slot);
            }
            face = self.faces.left_of[slot];
        }
        self.route.reverse();
        true
    }

    /// Takes `strand` out and lays it along the route. It then comes last in the diagram.
    fn lay_route(&mut self, strand: Strand) {
        let old = &self.diagram.passes;
        let count = old.len();
        let crossing = |index: usize, over| Pass {
            partner: count + index,
            over,
            positive: (self.route[index] % 2 == 1) == strand.over,
        };
        let mut labelled = Vec::with_capacity(count + 2 * self.route.len());
        for offset in strand.len..count {
            let at = (strand.start + offset) % count;
            let pass = old[at];
            if (pass.partner + count - strand.start) % count >= strand.len {
                labelled.push(Pass { partner: pass.partner.min(at), ..pass });
            }
            let on_edge = |&slot: &usize| slot == 2 * at + 1 || slot == 2 * at + 2;
            let wraps = |&slot: &usize| slot == 0 && at + 1 == count;
            if let Some(index) = self.route.iter().position(|s| on_edge(s) || wraps(s)) {
                labelled.push(crossing(index, !strand.over));
            }
        }
        labelled.extend((0..self.route.len()).map(|index| crossing(index, strand.over)));
        self.diagram = Diagram::from_labels(labelled);
        self.cursor = 0;
    }
}

impl Diagram {
    /// Removes twists (the first Reidemeister move) and bights (the second) until none is left. The stretch from the
    /// last pass to the first is left alone, so the ends need not be joined.
    pub(super) fn shed(&mut self) {
        const GONE: usize = usize::MAX;
        let (count, passes) = (self.passes.len(), &mut self.passes);
        // Each pass's neighbours, with `count` standing for the ends.
        let mut links: Vec<[usize; 2]> = (0..=count).map(|at| [at.checked_sub(1).unwrap_or(count), at + 1]).collect();
        let (mut suspects, mut unvisited) = (Vec::new(), 0..count);
        while let Some(one) = suspects.pop().or_else(|| unvisited.next()) {
            let other = links[one][1];
            if other >= count {
                continue;
            }
            let (a, b) = (passes[one], passes[other]);
            let is_bight = a.over == b.over && a.positive != b.positive && links[a.partner].contains(&b.partner);
            let doomed = if a.partner == other { 2 } else { 4 * usize::from(is_bight) };
            for &at in &[one, other, a.partner, b.partner][..doomed] {
                let [before, after] = std::mem::replace(&mut links[at], [GONE; 2]);
                links[before][1] = after;
                links[after][0] = before;
                suspects.extend((before < count).then_some(before));
            }
        }
        let mut kept = 0;
        for at in 0..count {
            if links[at][1] != GONE {
                // The link is no longer needed, and now holds the pass's new number.
                links[at][0] = kept;
                passes[kept] = passes[at];
                kept += 1;
            }
        }
        passes.truncate(kept);
        passes.iter_mut().for_each(|pass| pass.partner = links[pass.partner][0]);
    }
}
