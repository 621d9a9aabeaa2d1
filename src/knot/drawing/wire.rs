//! A springy wire, pinned to itself at its crossings, that settles into round and even curves.
//!
//! No node ever moves half as far as the nearest segment, so the wire cannot pass through itself.
//! Lengths are in units of the least comfortable distance between two crossings; they are doubles
//! because a deeply nested loop starts out thinner than a single can tell.

use crate::knot::planar::Shadow;
use glam::{DVec2, Vec2};

/// The mesh is tidied, and near pairs are listed, once a round.
const ROUNDS: usize = 44;
const MOST_ROUNDS: usize = 200;
const STEPS_A_ROUND: usize = 8;
/// Short enough that a pair which is not listed as near cannot meet within a round.
const LONGEST_STEP: f64 = 0.07;
const NEAR: f64 = 1.25;

// The lengths and the area that the wire settles towards.
const SEGMENT: f64 = 0.62;
const SHORT_SEGMENT: f64 = 0.4;
const CRUSHED: f64 = 0.25;
const TAIL: f64 = 1.75;
const STRAND_GAP: f64 = 0.9;
const CROSSING_GAP: f64 = 1.5;
const FACE_AREA: f64 = 2.1;

// The strength of each force, where bending is 1.
const TENSION: f64 = 0.35;
const SQUARENESS: f64 = 1.05;
const EVENNESS: f64 = 1.5;
const REPULSION: f64 = 4.0;
const PRESSURE: f64 = 6.0;
const GRAVITY: f64 = 0.02;
const END_PULL: f64 = 0.3;

/// A polyline whose crossings are shared nodes.
pub struct Wire {
    /// Where each node is.
    points: Vec<DVec2>,
    /// The nodes in the rope's order. A closed wire repeats its first node last.
    path: Vec<usize>,
    /// Where in `path` each edge of the shadow starts, and then where the last one ends.
    edge_starts: Vec<usize>,
    velocity: Vec<DVec2>,
    round: usize,
    rounds_spent: usize,
}

/// A node and a segment that may come close during one round.
struct Pair {
    node: usize,
    from: usize,
    to: usize,
    /// The distance below which they repel.
    range: f64,
}

impl Wire {
    /// A wire at rest through `points`. `path` and `edge_starts` are as the fields describe.
    pub fn new(points: Vec<DVec2>, path: Vec<usize>, edge_starts: Vec<usize>) -> Self {
        Self { velocity: vec![DVec2::ZERO; points.len()], points, path, edge_starts, round: 0, rounds_spent: 0 }
    }

    /// Whether the wire has had all its rounds.
    pub fn is_settled(&self) -> bool {
        self.round == ROUNDS || self.rounds_spent == MOST_ROUNDS
    }

    /// One round of settling. The wire must be a drawing of `shadow` with the face `outside` unbounded.
    pub fn relax(&mut self, shadow: &Shadow, outside: usize) {
        let (pairs, crossings, nodes) = (self.near_pairs(), self.crossings(), self.points.len());
        let mut room = Vec::new();
        for _ in 0..STEPS_A_ROUND {
            let mut load = Load { force: vec![DVec2::ZERO; nodes], stiffness: vec![1.0; nodes] };
            self.spring(&crossings, &mut load);
            self.inflate(shadow, outside, &mut load);
            self.spread(&crossings, outside == 0 && outside == shadow.head_face(), &mut load);
            room = self.repel(&pairs, &mut load);
            for (node, (point, velocity)) in self.points.iter_mut().zip(&mut self.velocity).enumerate() {
                let momentum = match self.round + 4 < ROUNDS {
                    _ if room[node] < CRUSHED / 2.0 => 0.5,
                    true => 0.95,
                    false => 0.7,
                };
                let speed = *velocity * momentum + load.force[node] / load.stiffness[node];
                *velocity = speed.clamp_length_max(LONGEST_STEP.min(0.3 * room[node]));
                *point += *velocity;
            }
        }
        if self.round + 6 < ROUNDS {
            self.remesh(&room);
        }
        // Deeply nested loops start out crushed; the count waits for them to open.
        let opened = room.iter().all(|&room| room > CRUSHED);
        self.round = if opened { self.round + 1 } else { (self.round + 1).min(ROUNDS / 4) };
        self.rounds_spent += 1;
    }

    fn is_closed(&self) -> bool {
        self.path.first() == self.path.last()
    }

    /// The places in `path` of the two passes through each crossing.
    fn crossings(&self) -> Vec<[usize; 2]> {
        let mut first_seen = vec![0; self.points.len()];
        let mut crossings = Vec::new();
        for at in 1..self.path.len() - 1 {
            match std::mem::replace(&mut first_seen[self.path[at]], at) {
                0 => {}
                first => crossings.push([first, at]),
            }
        }
        crossings
    }

    fn near_pairs(&self) -> Vec<Pair> {
        let mut neighbours = vec![[usize::MAX; 4]; self.points.len()];
        for ends in self.path.windows(2) {
            for (node, other) in [(ends[0], ends[1]), (ends[1], ends[0])] {
                let [a, b, c, _] = neighbours[node];
                neighbours[node] = [other, a, b, c];
            }
        }
        let mut pairs = Vec::new();
        for ends in self.path.windows(2) {
            let (from, to) = (ends[0], ends[1]);
            let middle = self.points[from].midpoint(self.points[to]);
            let reach = middle.distance(self.points[to]) + NEAR;
            for (node, point) in self.points.iter().enumerate() {
                let next_to = &neighbours[node];
                if point.distance_squared(middle) < reach * reach
                    && node != from
                    && node != to
                    && next_to[0] != usize::MAX
                {
                    let joined = next_to.contains(&from) || next_to.contains(&to);
                    pairs.push(Pair { node, from, to, range: if joined { 0.25 } else { STRAND_GAP } });
                }
            }
        }
        pairs
    }

    /// Keeps strands apart, and returns how far each node is from a collision.
    fn repel(&self, pairs: &[Pair], load: &mut Load) -> Vec<f64> {
        let mut room = vec![1.0_f64; self.points.len()];
        for &Pair { node, from, to, range } in pairs {
            let (offset, along) = (self.points[node] - self.points[from], self.points[to] - self.points[from]);
            let share = (offset.dot(along) / along.length_squared()).clamp(0.0, 1.0);
            let away = offset - along * share;
            if away.length_squared() >= 1.0 {
                continue;
            }
            let distance = away.length();
            for node in [node, from, to] {
                room[node] = room[node].min(distance);
            }
            if distance < range {
                // Very close, it must grow as fast as the bending of a tiny loop does.
                let hardness = REPULSION / distance * (CRUSHED / distance).max(1.0);
                let push = away * (hardness * (range / distance - 1.0));
                for (node, share) in [(node, 1.0), (from, share - 1.0), (to, -share)] {
                    load.add(node, push * share, hardness * share.abs() * range / distance);
                }
            }
        }
        room
    }

    /// The wire's own forces: it resists bending, shortens, and meets itself squarely.
    fn spring(&self, crossings: &[[usize; 2]], load: &mut Load) {
        let point = |at: usize| self.points[self.path[at]];
        let segments = self.path.len() - 1;
        let shape: Vec<(DVec2, f64)> = (0..segments)
            .map(|at| {
                let along = point(at + 1) - point(at);
                (along / along.length(), along.length())
            })
            .collect();
        // What each segment resists: being longer, and being turned.
        let mut tension = vec![TENSION; segments];
        let mut torque = vec![0.0; segments];
        let mut is_crossing = vec![false; segments + 1];
        for &[a, b] in crossings {
            (is_crossing[a], is_crossing[b]) = (true, true);
            let [first, second] = [a, b].map(|at| (shape[at - 1].0 + shape[at].0).normalize_or_zero());
            let twist = SQUARENESS * first.dot(second) * first.perp_dot(second).signum();
            for (at, twist) in [(a, twist), (b, -twist)] {
                torque[at - 1] += twist;
                torque[at] += twist;
            }
        }
        for after in usize::from(!self.is_closed())..segments {
            let before = (after + segments - 1) % segments;
            let ((incoming, a), (outgoing, b)) = (shape[before], shape[after]);
            let turn = incoming.distance(outgoing).copysign(incoming.perp_dot(outgoing));
            let curvature = 2.0 * turn / (a + b);
            torque[before] -= curvature;
            torque[after] += curvature;
            let uneven = if is_crossing[after] { 0.0 } else { EVENNESS * (a - b) };
            tension[before] += uneven - curvature * curvature / 4.0;
            tension[after] -= uneven + curvature * curvature / 4.0;
        }
        if !self.is_closed() {
            let (first, last) =
                crossings.iter().fold((segments, 0), |(first, last), &[a, b]| (first.min(a), last.max(b)));
            for tail in [0..first, last..segments] {
                let length: f64 = shape[tail.clone()].iter().map(|&(_, length)| length).sum();
                tension[tail].iter_mut().for_each(|tension| *tension += 2.0 * (length - TAIL));
            }
        }
        for (at, &(direction, length)) in shape.iter().enumerate() {
            let crush = (1.0 / (length * length) - 1.0 / (SHORT_SEGMENT * SHORT_SEGMENT)).max(0.0);
            let force = direction * (tension[at] - crush) + direction.perp() * (torque[at] / length);
            // Bending stiffens as the cube of shortness; a node's step shrinks to match.
            let stiffness = 3.5 / (length * length * length) + 4.0;
            load.add(self.path[at], force, stiffness);
            load.add(self.path[at + 1], -force, stiffness);
        }
    }

    /// Spaces the crossings out, draws free ends apart, and keeps the whole compact.
    fn spread(&self, crossings: &[[usize; 2]], free_ends: bool, load: &mut Load) {
        let point = |at: usize| self.points[self.path[at]];
        let segments = self.path.len() - 1;
        if free_ends {
            let pull = (point(0) - point(segments)).normalize_or_zero() * END_PULL;
            load.add(self.path[0], pull, 0.0);
            load.add(self.path[segments], -pull, 0.0);
        }
        for (index, &[a, _]) in crossings.iter().enumerate() {
            for &[b, _] in &crossings[..index] {
                let away = point(a) - point(b);
                let push = away * (REPULSION * (CROSSING_GAP / away.length() - 1.0).max(0.0));
                load.add(self.path[a], push, 0.0);
                load.add(self.path[b], -push, 0.0);
            }
        }
        let middle = (0..segments).map(point).sum::<DVec2>() / segments as f64;
        for at in 0..segments {
            load.add(self.path[at], (middle - point(at)) * (GRAVITY * SEGMENT), 0.0);
        }
    }

    /// Blows up the small faces, so that paper shows through every one.
    fn inflate(&self, shadow: &Shadow, outside: usize, load: &mut Load) {
        for (_, face) in shadow.faces().iter().enumerate().filter(|&(index, _)| index != outside) {
            let each_segment = |visit: &mut dyn FnMut(usize, usize)| {
                for side in face {
                    for ends in self.path[self.edge_starts[side.edge]..=self.edge_starts[side.edge + 1]].windows(2) {
                        visit(ends[usize::from(!side.left)], ends[usize::from(side.left)]);
                    }
                }
            };
            let mut area = 0.0;
            each_segment(&mut |from, to| area += self.points[to].perp_dot(self.points[from]) / 2.0);
            let pressure = PRESSURE * (1.0 - area / FACE_AREA);
            if pressure > 0.0 {
                each_segment(&mut |from, to| {
                    let push = (self.points[to] - self.points[from]).perp() * (pressure / 2.0);
                    load.add(from, push, 0.0);
                    load.add(to, push, 0.0);
                });
            }
        }
    }

    /// Splits long segments, and drops a node between short ones where that cannot cut a strand.
    fn remesh(&mut self, room: &[f64]) {
        let cuts = std::mem::replace(&mut self.edge_starts, vec![0]);
        let mut path = vec![self.path[0]];
        for cut in cuts.windows(2) {
            let mut edge = self.path[cut[0]..=cut[1]].to_vec();
            let length = |at: usize| self.points[edge[at]].distance(self.points[edge[at + 1]]);
            let segments = edge.len() - 1;
            let wanted = (0..segments).map(length).sum::<f64>() / SEGMENT;
            if wanted > segments as f64 + 0.7 {
                let at = segments / 2;
                let (a, b) = (edge[at], edge[at + 1]);
                edge.insert(at + 1, self.points.len());
                self.points.push(self.points[a].midpoint(self.points[b]));
                self.velocity.push(self.velocity[a].midpoint(self.velocity[b]));
            } else if wanted < segments as f64 - 0.7 && segments > 2 + usize::from(edge[0] == edge[segments]) {
                let spare = (1..segments).find(|&at| {
                    let [a, b, c] = [at - 1, at, at + 1].map(|at| self.points[edge[at]]);
                    (b - a).dot(c - b) > 0.0 && (b - a).perp_dot(c - a).abs() < 0.2 * room[edge[at]] * a.distance(c)
                });
                if let Some(at) = spare {
                    edge.remove(at);
                }
            }
            path.extend(&edge[1..]);
            self.edge_starts.push(path.len() - 1);
        }
        self.path = path;
    }

    /// The nodes' positions in the rope's order.
    pub fn corners(&self) -> Vec<Vec2> {
        self.path.iter().map(|&node| self.points[node].as_vec2()).collect()
    }
}

/// The force on each node, and how sharply it changes as the node moves.
struct Load {
    force: Vec<DVec2>,
    stiffness: Vec<f64>,
}

impl Load {
    fn add(&mut self, node: usize, force: DVec2, stiffness: f64) {
        self.force[node] += force;
        self.stiffness[node] += stiffness;
    }
}
