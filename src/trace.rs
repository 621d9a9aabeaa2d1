//! Reads a pointer's path across the board as moves of the rope. Lengths are in cells.
//!
//! A tuck's straight line runs half a cell from two neighbours that are often legal steps. While the path keeps near
//! that line, such a step waits: reaching the landing makes it a tuck, and turning away or pausing makes it a step.

use crate::board::{self, Hour};
use crate::rope::Rope;
use glam::Vec2;

/// How near a cell's centre the pointer must come to move there.
const ARRIVE: f32 = 0.43;
/// How near it must come to the cell before, to take rope back. Less than [`ARRIVE`], so that a tremor changes nothing.
const RETURN: f32 = 0.38;
/// How far from a tuck's line a path may stray and still be that tuck.
const LANE: f32 = 0.3;
/// How near a waiting step's centre the pointer must stop, to choose it.
const DWELL: f32 = 0.31;
/// The longest stride between two points that are looked at, so that a fast drag skips no cell.
const STRIDE: f32 = 0.08;

/// What a path asks of the rope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// Lay this move. It may be one that is refused.
    Lay(Hour),
    /// Take the last move back.
    Retract,
}

/// A rope that a path can act on.
pub trait Traced {
    /// The rope as it is now.
    fn rope(&self) -> &Rope;
    /// Whether the move is legal.
    fn allows(&self, hour: Hour) -> bool;
    /// Does as asked, if it can.
    fn grant(&mut self, wish: Wish);
}

/// One drag.
#[derive(Clone, Debug)]
pub struct Trace {
    /// Whether the head runs after a distant pointer, as on a panel's rails.
    chases: bool,
    at: Vec2,
    /// By hour, whether the path has left that tuck's lane since it left the head.
    strayed: [bool; 12],
    waiting: Option<Hour>,
    /// The move last refused from this head, so that it is asked for only once.
    refused: Option<Hour>,
}

impl Trace {
    /// A drag that starts at `at`.
    pub fn new(at: Vec2, chases: bool) -> Self {
        Self { chases, at, strayed: [false; 12], waiting: None, refused: None }
    }

    /// Follows the pointer in a straight line to `to`.
    pub fn move_to(&mut self, to: Vec2, target: &mut dyn Traced) {
        let (from, strides) = (self.at, (self.at.distance(to) / STRIDE).ceil().min(4000.0));
        for stride in 1..=strides as u32 {
            self.at = from.lerp(to, stride as f32 / strides);
            if let Some(hour) = self.read(target) {
                self.ask(hour, target);
            }
        }
    }

    /// The step that [`Self::pause`] would lay.
    pub fn waiting(&self, rope: &Rope) -> Option<Hour> {
        self.waiting.filter(|hour| self.at.distance(board::centre(rope.head() + hour.offset())) < DWELL)
    }

    /// The move that the pointer is part of the way along, of those that are `open`, and how far along it.
    pub fn lean(&self, rope: &Rope, open: impl Fn(Hour) -> bool) -> Option<(Hour, f32)> {
        let way = self.at - board::centre(rope.head());
        let along = |hour: Hour| way.dot(board::centre(hour.offset()).normalize());
        let hour = Hour::all().filter(|&hour| open(hour)).max_by_key(|&hour| (along(hour) * 1e4) as i32)?;
        let share = along(hour) / board::centre(hour.offset()).length();
        (along(hour) > 0.8 * way.length()).then_some((hour, share.min(1.0 - ARRIVE)))
    }

    /// The pointer has stopped, or is lifted.
    pub fn pause(&mut self, target: &mut dyn Traced) {
        if let Some(hour) = self.waiting(target.rope()) {
            self.ask(hour, target);
        }
    }

    fn ask(&mut self, hour: Hour, target: &mut dyn Traced) {
        let back = target.rope().moves().last() == Some(&hour.opposite());
        if back || target.allows(hour) {
            *self = Self::new(self.at, self.chases);
        } else if self.refused.replace(hour) == Some(hour) {
            return;
        }
        target.grant(if back { Wish::Retract } else { Wish::Lay(hour) });
    }

    /// The hour at which the head should now move, forwards or back.
    fn read(&mut self, target: &dyn Traced) -> Option<Hour> {
        let rope = target.rope();
        let way = self.at - board::centre(rope.head());
        if way.length() < ARRIVE {
            *self = Self::new(self.at, self.chases);
            return None;
        }
        let back = rope.moves().last().map(|hour| hour.opposite());
        let open = |hour: Hour| Some(hour) == back || target.allows(hour);
        let gap = |hour: Hour| way.distance(board::centre(hour.offset()));
        for tuck in Hour::all().filter(|hour| hour.is_tuck()) {
            let line = board::centre(tuck.offset()).normalize();
            let beside_flanks = (0.55..1.2).contains(&way.dot(line));
            self.strayed[tuck.index()] |= beside_flanks && way.perp_dot(line).abs() > LANE;
        }
        let in_lane = |tuck: Hour| open(tuck) && !self.strayed[tuck.index()];
        let nearest = Hour::all().min_by_key(|&hour| (gap(hour) * 1e4) as u32)?;
        let arrived = gap(nearest) < if Some(nearest) == back { RETURN } else { ARRIVE };
        if arrived && nearest.is_tuck() && in_lane(nearest) {
            return Some(nearest);
        }
        let contested = |step: Hour| {
            in_lane(step.turned(1)) && ahead(way, step.turned(1))
                || in_lane(step.turned(-1)) && ahead(way, step.turned(-1))
        };
        if arrived && !nearest.is_tuck() {
            if !contested(nearest) {
                return Some(nearest);
            }
            self.waiting = Some(nearest);
        }
        if let Some(step) = self.waiting.filter(|&step| !contested(step) && open(step) && gap(step) < 0.75) {
            return Some(step);
        }
        // The pointer has slipped between cells, or gone round an obstacle: follow it where that plainly gets nearer.
        let slipped = way.length() > 1.45 && (self.chases || way.length() < 2.3);
        let heading_for_tuck = nearest.is_tuck() && in_lane(nearest) && way.length() < 1.9;
        if !slipped || heading_for_tuck {
            return None;
        }
        let harmless = |hour: Hour| {
            self.chases || Some(hour) == back || hour.is_tuck() || rope.strands(rope.head() + hour.offset()) == 0
        };
        let useful = |&hour: &Hour| {
            open(hour) && harmless(hour) && gap(hour) < way.length() - if hour.is_tuck() { 1.2 } else { 0.45 }
        };
        Hour::all().filter(useful).min_by_key(|&hour| (gap(hour) * 1e4) as u32).or(arrived.then_some(nearest))
    }
}

/// Whether a point, measured from the head, lies on the side of it that `tuck` leads to.
fn ahead(way: Vec2, tuck: Hour) -> bool {
    way.normalize().dot(board::centre(tuck.offset()).normalize()) > 0.7
}
