//! A knot's drawing as a graph: crossings, joined by arcs of plain steps.
//!
//! A crossing first passed under lies in a cell. One first passed over is a tuck: a rigid diamond of four cells, its
//! ports. Neither kind has a size to choose, so a rope's size is a constant plus the steps of its arcs.

use crate::knot::{Code, Signs};

/// One end of an arc. Arc `k` runs from end `2k` to end `2k + 1`, where pass `k` begins.
pub type End = usize;
/// A set of arcs, or of nodes, one bit each.
pub type Set = u64;

/// The even hours, one bit each.
pub const STEPS: u16 = 0x555;

/// The class of a fence, which stops rope without shutting any end in.
pub const FENCE: u8 = 191;

/// The members of a set, in rising order.
pub fn members(set: Set) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// Whether a set has a member.
pub fn has(set: Set, member: usize) -> bool {
    set >> member & 1 == 1
}

/// The arcs of some ends.
pub fn arcs_of(ends: &[End]) -> Set {
    ends.iter().fold(0, |arcs, end| arcs | 1 << (end / 2))
}

/// What stands at a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// The later strand steps over the earlier one, in one cell.
    Cell,
    /// The later strand tucks under a segment of the earlier one.
    Tuck,
    /// The anchor or the head.
    Tip,
}

/// A crossing or a tip.
#[derive(Clone)]
pub struct Node {
    pub shape: Shape,
    /// Over-in, under-in, over-out, under-out: anticlockwise round a positive crossing.
    pub ends: [End; 4],
    /// The sign in one embedding.
    pub positive: bool,
    /// The crossings whose signs can only change together with this one's.
    pub group: Set,
}

/// What is known of an end before it is placed.
#[derive(Clone, Copy)]
pub struct Joint {
    pub node: usize,
    /// The index in [`Node::ends`].
    pub slot: usize,
    pub shape: Shape,
    /// Ends may share a cell only if they are of one class.
    pub class: u8,
    /// The fewest steps of its arc: 0 if its two ends can share a cell, otherwise 1.
    pub least: i32,
    /// The hours by which its arc may leave a cell crossing.
    pub hours: u16,
    /// The classes that the next cell along the strand may have, modulo 64.
    pub near: u64,
}

/// The graph of one form of a knot.
#[derive(Clone)]
pub struct Net {
    pub nodes: Vec<Node>,
    pub joints: Vec<Joint>,
    /// A rope's size, less the steps of its arcs.
    pub fixed_size: i32,
}

/// The end on the far side of a crossing, along the same strand.
fn across(end: End) -> End {
    if end % 2 == 1 { end + 1 } else { end - 1 }
}

impl Net {
    /// The graph of `code`, which `signs` embed in the plane. The passes of each `group` may be mirrored together.
    pub fn new(code: &Code, signs: &Signs, group: &dyn Fn(usize) -> usize) -> Self {
        let passes = code.passes();
        let mut nodes = Vec::new();
        let firsts = (0..passes.len()).filter(|&number| number < passes[number].partner.into());
        for first in firsts.clone() {
            let pass = passes[first];
            let second = usize::from(pass.partner);
            let (shape, over, under) =
                if pass.over { (Shape::Tuck, first, second) } else { (Shape::Cell, second, first) };
            let ends = [2 * over + 1, 2 * under + 1, 2 * over + 2, 2 * under + 2];
            let group = firsts.clone().enumerate().filter(|&(_, other)| group(other) == group(first));
            let group = group.fold(0, |nodes: Set, (node, _)| nodes | 1 << node);
            nodes.push(Node { shape, ends, positive: signs.0[first], group });
        }
        let fixed_size = 1 + nodes.iter().map(|node| if node.shape == Shape::Tuck { 2 } else { -1 }).sum::<i32>();
        for tip in [0, 2 * passes.len() + 1] {
            nodes.push(Node { shape: Shape::Tip, ends: [tip; 4], positive: true, group: 0 });
        }
        let blank = Joint { node: 0, slot: 0, shape: Shape::Tip, class: 0, least: 0, hours: 0, near: 0 };
        let mut net = Self { joints: vec![blank; 2 * passes.len() + 2], nodes, fixed_size };
        for (index, node) in net.nodes.iter().enumerate() {
            for (slot, &end) in node.ends.iter().enumerate() {
                net.joints[end] = Joint { node: index, slot, shape: node.shape, ..blank };
            }
        }
        (0..net.joints.len()).for_each(|end| net.classify(end));
        for end in 0..net.joints.len() {
            let next = net.joints[end ^ 1];
            let through = next.shape == Shape::Cell && next.least == 0;
            let beyond = if through { net.joints[across(end ^ 1) ^ 1].node } else { next.node };
            net.joints[end].near = net.classes(next.node) | net.classes(beyond) | 1 << (FENCE % 64);
        }
        net
    }

    fn classify(&mut self, end: End) {
        let (own, far) = (self.joints[end], self.joints[end ^ 1]);
        let tucks = |joint: Joint| joint.shape == Shape::Tuck && joint.slot % 2 == 1;
        // A cell crossing doubles as a port, except that no tuck starts or lands on top of a strand.
        let doubles =
            |cell: Joint, port: Joint| port.shape == Shape::Tuck && !(tucks(port) && cell.slot.is_multiple_of(2));
        let shared = match (own.shape, far.shape) {
            (Shape::Cell, _) => doubles(own, far),
            (_, Shape::Cell) => doubles(far, own),
            _ => own.node != far.node,
        };
        let class = match (own.shape, far.shape) {
            (Shape::Cell, _) => self.nodes[own.node].ends[0],
            _ if !shared => end,
            (_, Shape::Cell) => self.nodes[far.node].ends[0],
            _ => end & !1,
        };
        let hours = if shared && tucks(far) { 0xfff } else { STEPS };
        self.joints[end] = Joint { class: class as u8, least: i32::from(!shared), hours, ..own };
    }

    /// The classes of a node's ends, modulo 64.
    pub fn classes(&self, node: usize) -> u64 {
        self.nodes[node].ends.iter().fold(0, |classes, &end| classes | 1 << (self.joints[end].class % 64))
    }

    /// Every arc.
    pub fn arcs(&self) -> Set {
        Set::MAX >> (64 - self.joints.len() / 2)
    }

    /// The arcs that meet at a node.
    pub fn arcs_at(&self, node: usize) -> Set {
        arcs_of(&self.nodes[node].ends)
    }

    /// The nodes at the two ends of an arc.
    pub fn nodes_of(&self, arc: usize) -> Set {
        1 << self.joints[2 * arc].node | 1 << self.joints[2 * arc + 1].node
    }

    /// The sum of the fewest steps of some arcs.
    pub fn least(&self, arcs: Set) -> i32 {
        members(arcs).map(|arc| self.joints[2 * arc].least).sum()
    }

    /// How many cells apart two ends of one node lie.
    pub fn span(&self, from: End, to: End) -> i32 {
        let (from, to) = (self.joints[from], self.joints[to]);
        i32::from(from.shape == Shape::Tuck) << (from.slot & to.slot & 1)
    }

    /// The next end round a node, in one of two senses, whose arc is among `arcs`.
    pub fn beside(&self, end: End, sense: bool, arcs: Set) -> End {
        let Joint { node, slot, .. } = self.joints[end];
        let node = &self.nodes[node];
        let turn = if node.positive == sense { 1 } else { 3 };
        (1..4).map(|k| node.ends[(slot + k * turn) % 4]).find(|next| has(arcs, next / 2)).unwrap_or(end)
    }
}
