//! The exact search over platform and sailor positions, in slices.

use super::{Isle, Move, Scene, Sight, State};
use crate::puzzle::Puzzle;
use rustc_hash::FxHashMap;
use std::{collections::hash_map::Entry, rc::Rc};

/// The most states that one search meets.
pub const MAX_STATES: usize = 2_000_000;
/// The states that one slice visits.
const SLICE: usize = 5;
/// The most [bulk](Scene::bulk), over all scenes, that is kept for reuse.
const KEPT_BULK: usize = 80_000;

const QUEUED: u32 = 0;
const VISITED: u32 = 1;

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// These moves gather every rose with the fewest platform moves, and of such ways the shortest walk.
    Solved(Vec<Move>),
    /// Every state was visited, and none is solved.
    Impossible,
    /// There are more than [`MAX_STATES`] states: nothing is proven.
    TooLarge,
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// The blocks walked so far.
    walked: u32,
    /// The index of the visited node before it.
    parent: usize,
}

/// Dijkstra's search by platform moves, then by blocks walked. Each score's nodes arrive in order from two queues,
/// so it needs no heap.
pub struct Solver {
    isle: Rc<Isle>,
    sight: Sight,
    visited: Vec<Node>,
    /// Whether each state met is [`QUEUED`] or [`VISITED`].
    seen: FxHashMap<u64, u32>,
    /// Nodes reached by a platform move and by a step, each with how many have been taken.
    queues: [(Vec<Node>, usize); 2],
    /// Nodes that cost one more platform move.
    dearer: Vec<Node>,
    scenes: Vec<Scene>,
    scene_of: FxHashMap<u64, u32>,
}

/// Packs the platforms' positions into the low 40 bits; the level reader keeps each within five.
fn arrangement(state: &State) -> u64 {
    state.positions.iter().fold(0, |key, &position| key << 5 | (position as u64 & 31))
}

fn key(state: &State) -> u64 {
    arrangement(state) << 24 | (state.sailor as u64) << 8 | u64::from(state.gathered)
}

impl Solver {
    /// Begins a search from `state`.
    pub fn new(isle: Rc<Isle>, state: State, sight: Sight) -> Self {
        let (seen, scene_of, queues) = Default::default();
        let mut solver =
            Self { isle, sight, visited: Vec::new(), seen, queues, dearer: Vec::new(), scenes: Vec::new(), scene_of };
        solver.restart(state);
        solver
    }

    /// After [`Outcome::Impossible`], searches from another state, passing over those now known to be hopeless.
    pub fn restart(&mut self, state: State) {
        self.dearer.push(Node { state, walked: 0, parent: usize::MAX });
    }

    /// The states visited so far.
    pub fn visited(&self) -> impl ExactSizeIterator<Item = &State> {
        self.visited.iter().map(|node| &node.state)
    }

    /// Searches to the end.
    pub fn finish(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.advance() {
                return outcome;
            }
        }
    }

    /// Does one slice of the search. Called again after a solution, it goes on to the other solved states.
    pub fn advance(&mut self) -> Option<Outcome> {
        for _ in 0..SLICE {
            let Some(node) = self.take() else { return Some(Outcome::Impossible) };
            if self.seen.len() > MAX_STATES {
                return Some(Outcome::TooLarge);
            } else if self.seen.insert(key(&node.state), VISITED) != Some(VISITED) {
                self.visited.push(node);
                if self.isle.solved(&node.state) {
                    return Some(Outcome::Solved(self.plan(node)));
                }
                self.expand(node);
            }
        }
        None
    }

    fn take(&mut self) -> Option<Node> {
        if self.queues.iter().all(|(nodes, taken)| *taken == nodes.len()) {
            self.queues = [(std::mem::take(&mut self.dearer), 0), (Vec::new(), 0)];
        }
        let walked = |(nodes, taken): &(Vec<Node>, usize)| nodes.get(*taken).map_or(u32::MAX, |node| node.walked);
        let (nodes, taken) = &mut self.queues[usize::from(walked(&self.queues[1]) < walked(&self.queues[0]))];
        let node = *nodes.get(*taken)?;
        *taken += 1;
        Some(node)
    }

    fn expand(&mut self, node: Node) {
        let (isle, parent) = (&*self.isle, self.visited.len() - 1);
        if !self.scene_of.contains_key(&arrangement(&node.state)) {
            if self.scenes.last().is_some_and(|last| self.scenes.len() * last.bulk() > KEPT_BULK) {
                self.scenes.clear();
                self.scene_of.clear();
            }
            self.scene_of.insert(arrangement(&node.state), self.scenes.len() as u32);
            self.scenes.push(Scene::new(isle, &node.state.positions, self.sight));
        }
        let scene = &self.scenes[self.scene_of[&arrangement(&node.state)] as usize];
        for joint in scene.joints[node.state.sailor].iter().flatten() {
            let mut state = node.state;
            isle.tread(&mut state, joint.to());
            self.queues[1].0.push(Node { state, walked: node.walked + 1, parent });
        }
        for platform in 0..isle.platforms.len() {
            for stop in isle.stops(scene, &node.state, platform) {
                let mut state = State { score: node.state.score + 1, ..node.state };
                state.positions[platform] = stop as i8;
                isle.mesh(&mut state.positions);
                // The first way to a state is the shortest, and queueing the others would take memory for every stop.
                if let Entry::Vacant(unmet) = self.seen.entry(key(&state)) {
                    unmet.insert(QUEUED);
                    self.dearer.push(Node { state, parent, ..node });
                }
            }
        }
    }

    /// The moves that lead to a node. Steps join into one walk, up to a rose, a plate or a platform move.
    fn plan(&self, mut node: Node) -> Vec<Move> {
        let (mut moves, mut walks_on) = (Vec::new(), false);
        while let Some(&before) = self.visited.get(node.parent) {
            let (was, now) = (before.state, node.state);
            let dragged =
                (0..now.positions.len()).find(|&at| now.score > was.score && now.positions[at] != was.positions[at]);
            if let Some(platform) = dragged {
                moves.push(Move::Drag(platform, now.positions[platform].into()));
            } else if !walks_on || now.gathered != was.gathered || self.isle.halts(&was, now.sailor) {
                moves.push(self.isle.walk_to(now.sailor));
            }
            (node, walks_on) = (before, dragged.is_none());
        }
        moves.reverse();
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_state_is_queued_once_and_few_scenes_are_kept_of_an_isle_that_spans_the_board() {
        let text = "colours: 000000 000000 000000 000000 000000 000000\nsailor: 0 0 0\nrose: 99 -99 99\n\
            build:\n stone 0 0 0\n stone 99 -99 99\n stone -99 99 -99\nplatform: slides x -15..15\n grip 0 50 0";
        let isle = Rc::new(Isle::read(&crate::entry::read("", text).unwrap()[0]).unwrap());
        let mut solver = Solver::new(isle.clone(), isle.start(), Sight::Seen);
        assert!(solver.advance().is_none() && solver.dearer.is_empty());
        assert_eq!((solver.finish(), solver.visited().len()), (Outcome::Impossible, 31));
        assert!(solver.scenes.len() < 20);
    }
}
