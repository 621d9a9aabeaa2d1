//! The order in which to lay a net's arcs.
//!
//! Face after face is closed, always one that lacks few arcs, so that a wrong choice shows soon and the long ways
//! round come last. What is left stays in one region if it can, so that no loop is closed round work still to come.

use super::net::{End, Net, Set, arcs_of, has, members};

struct Orderer<'a> {
    net: &'a Net,
    /// The arcs that bound faces: all but the two tails.
    walls: Set,
    /// The arcs round each face.
    faces: Vec<Set>,
    placed: Set,
    left: Set,
    seed: u32,
}

/// An order for `arcs`, as the end to start each from. Each `seed` gives another.
/// With `start`, the net's other arcs and the given nodes are already there, and the given end comes first.
pub fn order(net: &Net, arcs: Set, start: Option<(Set, End)>, seed: u32) -> Vec<End> {
    let tails = 1 | 1 << (net.joints.len() / 2 - 1);
    let walls = if start.is_some() { net.arcs() } else { arcs } & !tails;
    let placed = start.map_or(0, |(placed, _)| placed);
    let mut orderer = Orderer { net, walls, faces: Vec::new(), placed, left: arcs, seed };
    for end in ends_of(walls) {
        let (arcs, first) = orderer.face(end, true);
        if first == end {
            orderer.faces.push(arcs);
        }
    }
    let mut order = Vec::new();
    let mut first = start.map(|(_, end)| (end, seed.is_multiple_of(2)));
    while let Some((end, sense)) = first.take().or_else(|| orderer.choose()) {
        for end in orderer.ear(end, sense) {
            orderer.placed |= net.nodes_of(end / 2);
            orderer.left &= !(1 << (end / 2));
            order.push(end);
        }
    }
    order
}

fn ends_of(arcs: Set) -> impl Iterator<Item = End> {
    members(arcs).flat_map(|arc| [2 * arc, 2 * arc + 1])
}

impl Orderer<'_> {
    /// The arcs met on a walk round a face, and the lowest end that one is entered by.
    fn face(&self, first: End, sense: bool) -> (Set, End) {
        let (mut arcs, mut lowest, mut end) = (0, first, first);
        while arcs == 0 || end != first {
            (arcs, lowest) = (arcs | 1 << (end / 2), lowest.min(end));
            end = self.net.beside(end ^ 1, sense, self.walls);
        }
        (arcs, lowest)
    }

    /// The walk round a face until it meets a placed node, or has crossed a bridge to another part of the knot.
    fn ear(&self, mut end: End, sense: bool) -> Vec<End> {
        let (mut ear, mut placed) = (Vec::new(), self.placed);
        loop {
            ear.push(end);
            placed |= 1 << self.net.joints[end].node;
            let is_bridge = self.faces.iter().filter(|&&face| has(face, end / 2)).count() < 2;
            if is_bridge || has(placed, self.net.joints[end ^ 1].node) {
                return ear;
            }
            end = self.net.beside(end ^ 1, sense, self.walls);
        }
    }

    /// Into how many regions the laid arcs part those `left`.
    fn regions(&self, mut left: Set) -> u32 {
        let mut regions = 0;
        while left != 0 {
            let (mut region, mut grown) = (0, left & left.wrapping_neg());
            while region != grown {
                region = grown;
                grown = self
                    .faces
                    .iter()
                    .fold(grown, |grown, face| if face & grown == 0 { grown } else { grown | face & left });
            }
            (left, regions) = (left & !region, regions + 1);
        }
        regions
    }

    /// Where the next ear starts, and which way it goes round its face.
    fn choose(&self) -> Option<(End, bool)> {
        let is_ready = |end: &End| has(self.placed, self.net.joints[*end].node);
        let is_laid = |end: End, sense| !has(self.left, self.net.beside(end, sense, self.walls) / 2);
        // A tail is laid as soon as the arcs on both sides of it are.
        let mut tails = ends_of(self.left & !self.walls).filter(is_ready);
        if let Some(tail) = tails.find(|&end| is_laid(end, false) && is_laid(end, true)) {
            return Some((tail, true));
        }
        let starts = ends_of(self.left & self.walls).filter(|end| self.placed == 0 || is_ready(end));
        starts.flat_map(|end| [(end, false), (end, true)]).min_by_key(|&(end, sense)| {
            let (face, _) = self.face(end, sense);
            let regions = self.regions(self.left & self.walls & !arcs_of(&self.ear(end, sense)));
            let noise = (self.seed << 8 | (2 * end as u32) | u32::from(sense)).wrapping_mul(0x9e37_79b9);
            let noise = (noise ^ noise >> 15).wrapping_mul(0x85eb_ca6b) >> 16;
            let loudness = 24 * (self.seed % 4).max(self.seed.min(1));
            (regions.max(1), 16 * (face & self.left).count_ones() + 4 * face.count_ones() + noise % (1 + loudness))
        })
    }
}
