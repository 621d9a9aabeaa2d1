//! Reading a rope that is already laid as the beginning of a knot.
//!
//! Its crossings must be the knot's first. The first passes of later crossings could lie in many places along it;
//! a choice of those places is a **seating**.

use super::Goal;
use super::layout::{Layout, Tenants, cell_of, opposite};
use super::net::{Shape, has};
use crate::board::Hour;
use crate::rope::{Place, Rope};
use rand::Rng;
use std::ops::RangeInclusive;

/// A rope whose crossings are the first of a goal.
pub struct Beginning {
    /// The place of each pass that is one of its crossings.
    made: Vec<Option<Place>>,
    /// The nodes whose sign is known, and those of them that are the opposite of the net's.
    known: u64,
    turned: u64,
    /// How many passes may lie on the rope.
    pub seated: RangeInclusive<usize>,
}

impl Beginning {
    /// Fits the rope's crossings to the goal's, if they fit.
    pub fn new(goal: &Goal, rope: &Rope) -> Option<Self> {
        let passes = goal.pattern.code.passes();
        let partner = |pass: usize| usize::from(passes[pass].partner);
        let mut seconds = (0..passes.len()).filter(|&pass| partner(pass) < pass);
        let (mut made, mut known, mut turned, mut fewest) = (vec![None; passes.len()], 0, 0, 0);
        for crossing in rope.crossings() {
            let second = seconds.next()?;
            let (over, under) = if passes[second].over { (second, partner(second)) } else { (partner(second), second) };
            (made[over], made[under], fewest) = (Some(crossing.over), Some(crossing.under), second + 1);
            let index = goal.net.joints[2 * second + 1].node;
            let node = &goal.net.nodes[index];
            let is_turned = node.positive != crossing.positive;
            if has(known, index) && has(turned, index) != is_turned {
                return None;
            }
            known |= node.group;
            turned |= if is_turned { node.group } else { 0 };
        }
        let seated = fewest..=seconds.next().unwrap_or(passes.len());
        made.iter().flatten().is_sorted().then_some(Self { made, known, turned, seated })
    }

    /// A random seating of the first `count` passes, laid out, unless it leaves no room. `roomy` is from [`roomy`].
    pub fn seat(&self, goal: &Goal, rope: &Rope, roomy: &[Place], count: usize, dice: &mut impl Rng) -> Option<Layout> {
        let passes = goal.pattern.code.passes();
        let mut places = vec![0; count];
        let mut before = 2 * rope.moves().len() + 1;
        // Passes lie close together in a tidy knot, and far apart in a sprawling one: try both.
        let spread = 1 + dice.next_u32() % 4 * (dice.next_u32() % 4);
        for pass in (0..count).rev() {
            let after = self.made[..pass].iter().flatten().last().map_or(0, |&place| place);
            let suits = |place: &&Place| (after + 1..before).contains(place) && (**place % 2 == 1) == passes[pass].over;
            let mut free = roomy.iter().rev().filter(suits);
            before = self.made[pass].or_else(|| {
                let choices = (free.clone().count() as u32).clamp(1, spread);
                free.nth((dice.next_u32() % choices) as usize).copied()
            })?;
            places[pass] = before;
        }
        self.lay_out(goal, rope, &places, dice.next_u64())
    }

    /// The layout of a seating. `coins` settles the signs that are still open, one bit a group.
    fn lay_out(&self, goal: &Goal, rope: &Rope, places: &[Place], coins: u64) -> Option<Layout> {
        let (net, mut layout) = (&goal.net, Layout::empty());
        let cell = |visit: usize| cell_of(rope.cells()[visit]);
        let hour = |visit: usize| rope.moves().get(visit).map(|hour| hour.index() as u8);
        layout.place(net, 0, cell(0), 0, true);
        for (pass, &place) in places.iter().enumerate() {
            let (end, visit) = (2 * pass + 1, place / 2);
            let index = net.joints[end].node;
            let node = &net.nodes[index];
            let coin = has(coins, node.group.trailing_zeros() as usize);
            let positive = node.positive != if has(self.known, index) { has(self.turned, index) } else { coin };
            let is_first = pass < goal.pattern.code.passes()[pass].partner.into();
            if is_first && !layout.place(net, end, cell(visit), hour(visit).unwrap_or(0), positive) {
                return None;
            }
            if node.shape == Shape::Cell {
                layout.hour[end] = opposite(hour(visit - 1)?);
                layout.hour[end + 1] = hour(visit).unwrap_or(layout.hour[end + 1]);
            }
        }
        let head = rope.moves().len();
        for arc in 0..=places.len() {
            let first = if arc == 0 { 0 } else { places[arc - 1].div_ceil(2) };
            let last = places.get(arc).map_or(head, |place| place / 2);
            for visit in (first..=last).filter(|_| first < last) {
                let end = (visit == first).then_some(2 * arc).or((visit == last).then_some(2 * arc + 1));
                if visit == last && arc == places.len() {
                    layout.lead = Some((cell(head), hour(head - 1)?));
                } else if end.is_none_or(|end| net.joints[end].shape != Shape::Cell) {
                    (layout.grid[cell(visit)].count == u8::from(end.is_some())).then_some(())?;
                    layout.grid[cell(visit)] = Tenants::WALL;
                }
            }
        }
        Some(layout)
    }
}

/// The places on a rope with room for a later crossing: over a cell, or under a segment.
pub fn roomy(rope: &Rope) -> Vec<Place> {
    let is_open = |visit: usize, hour: Hour| {
        let cell = rope.cells()[visit] + hour.offset();
        // Rope that lies there may itself be crossed, by the step before or after.
        rope.strands(cell) == 0 || cell == rope.head() || (rope.strands(cell) == 1 && cell != rope.anchor())
    };
    let has_room = |&place: &Place| {
        let (visit, onwards) = (place / 2, rope.moves().get(place / 2).copied());
        let is_empty = |hour: Hour| rope.strands(rope.cells()[visit] + hour.offset()) == 0;
        let is_head = |hour: Hour| rope.cells()[visit] + hour.offset() == rope.head();
        match onwards {
            Some(hour) if place % 2 == 1 => {
                !hour.is_tuck() && [-2, 2].iter().all(|&turn| is_empty(hour.turned(turn)) || is_head(hour.turned(turn)))
            }
            Some(hour) => {
                let back = rope.moves()[visit - 1].opposite();
                let on_side = |left: bool| {
                    let beside =
                        |step: &Hour| *step != back && *step != hour && (back.until(*step) < back.until(hour)) == left;
                    Hour::steps().filter(beside).any(|step| is_open(visit, step))
                };
                rope.strands(rope.cells()[visit]) == 1 && on_side(true) && on_side(false)
            }
            None => rope.is_resting(),
        }
    };
    (1..=2 * rope.moves().len()).filter(has_room).collect()
}
