//! Pulling a rope tight in three dimensions. See `docs/topology.md`.
//!
//! The rope is a chain of overlapping beads, measured in rope diameters, with z towards the player.
//! Its ends are held above all the rest and drawn apart, and its tension is whatever keeps its length.

mod chain;
mod contacts;

use crate::board::centre;
use crate::rope::Rope;
use contacts::Contacts;
use glam::{Vec2, Vec3};

/// The rope's diameter, as a share of the distance between neighbouring cells.
pub const DIAMETER: f32 = 0.3;
/// The distance between beads.
pub const SPACING: f32 = 0.4;

/// The most [work](Pull::step_work) that the game spends on a pull in one frame.
pub const FRAME_WORK: usize = 1_200_000;

/// The furthest that a bead moves in a step.
const TOP_SPEED: f32 = 0.06;
/// How far each end is drawn in a step.
const HAUL: f32 = 0.025;
/// No rope takes more steps to haul in than one of this length.
const LONG: f32 = 200.0;
/// Steps between one spacing-out of the beads and the next.
const STEPS_A_ROUND: u32 = 6;
/// No step is taken if two strands are closer than this, or two neighbouring beads further apart than
/// [`LONGEST_LINK`]. Their centre lines are then over 0.5 apart, and one step cannot close that gap.
const CLEARANCE: f32 = 0.7;
const LONGEST_LINK: f32 = 0.65;
/// The board's sharpest bends start closer than that, and are given this many steps to open.
const OPENING_STEPS: f32 = 90.0;
/// The height that only the ends rise above.
const CEILING: f32 = 0.55;
/// How far above the ceiling the ends are held.
const LIFT: f32 = 1.2;
/// The rope that the slopes up to the two ends take.
const SLOPES: f32 = 0.7;

const MOST_TENSION: f32 = 0.16;
const STIFFNESS: f32 = 0.06;
const HARDNESS: f32 = 0.25;
/// A slight draw towards the middle, which keeps the knots together and away from the ends.
const GATHERING: f32 = 0.002;
/// How firmly a knot under strain is brought onto the line between its ends.
const TAUTNESS: f32 = 0.003;
/// The rope is tight when it gives less than this in [`PATIENCE`] steps at full tension.
const LEAST_GAIN: f32 = 0.03;
const PATIENCE: u32 = 200;

/// How a pull stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Rope is still coming.
    Pulling,
    /// No more will come.
    Tight,
    /// Stopped early, because another step could not be shown to be safe.
    Halted,
}

/// A rope being pulled tight.
#[derive(Clone)]
pub struct Pull {
    beads: Vec<Vec3>,
    velocities: Vec<Vec3>,
    forces: Vec<Vec3>,
    contacts: Contacts,
    middle: Vec2,
    axis: Vec2,
    /// Where the anchor and the head stop. From then on the rope runs out through them.
    stops: [Vec2; 2],
    whole_length: f32,
    length: f32,
    /// The length that would lie between the ends if nothing held it back.
    wanted_length: f32,
    tension: f32,
    /// How far the knot hangs to one side of the line between the ends.
    sag: f32,
    steps: u32,
    /// The length and the step at the last gain worth waiting for.
    last_gain: (f32, u32),
    phase: Phase,
}

impl Pull {
    /// Lifts the ends of a resting rope. Points are board points divided by [`DIAMETER`].
    pub fn new(rope: &Rope) -> Self {
        let mut beads = chain::laid_out(rope);
        let count = beads.len();
        for at in [0, 1, 2, 3, 4].into_iter().flat_map(|from_end| [from_end, count - 1 - from_end]) {
            beads[at].z += headroom(at, count) / LIFT * (CEILING + LIFT - beads[at].z);
        }
        let cells = rope.cells().iter().map(|&cell| centre(cell) / DIAMETER);
        let middle = cells.clone().sum::<Vec2>() / rope.cells().len() as f32;
        let reach = 14.0 + cells.fold(0.0, |far: f32, cell| far.max(cell.distance(middle))) * 1.3;
        // Drawn along the line through both, the ends can never meet.
        let axis = (beads[count - 1] - beads[0]).truncate().try_normalize().unwrap_or(Vec2::X);
        let length = chain::length(&beads);
        Self {
            velocities: vec![Vec3::ZERO; count],
            beads,
            forces: Vec::new(),
            contacts: Contacts::default(),
            middle,
            axis,
            stops: [-reach, reach].map(|along| middle + axis * along.clamp(-0.5 * length, 0.5 * length)),
            whole_length: length,
            length,
            wanted_length: length,
            tension: 0.0,
            sag: 0.0,
            steps: 0,
            last_gain: (length, 0),
            phase: Phase::Pulling,
        }
    }

    /// The rope's centre line, evenly spaced from the anchor's end to the head's.
    pub fn beads(&self) -> &[Vec3] {
        &self.beads
    }

    /// The direction from the anchor's end to the head's, which never changes.
    pub fn axis(&self) -> Vec2 {
        self.axis
    }

    /// How much rope has run out through the ends, half through each.
    pub fn run_out(&self) -> f32 {
        self.whole_length - self.length
    }

    /// How much more rope there is than a straight one would need: what the knot takes up, once it is tight.
    pub fn slack(&self) -> f32 {
        (self.length - SLOPES - self.beads[0].distance(self.beads[self.beads.len() - 1])).max(0.0)
    }

    /// How hard the rope is pulled, from 0 to 1.
    pub fn strain(&self) -> f32 {
        self.tension / MOST_TENSION
    }

    /// About how many steps it would take to haul in all the slack there is now.
    pub fn steps_of_slack(&self) -> f32 {
        self.slack() / self.take_up()
    }

    /// How the pull stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The cost of a step, in units of a few machine instructions.
    pub fn step_work(&self) -> usize {
        40 * self.beads.len() + 8 * self.contacts.pairs().len()
    }

    /// Moves every bead a little, unless the pull is over.
    pub fn step(&mut self) {
        if self.phase != Phase::Pulling {
            return;
        }
        if self.steps.is_multiple_of(STEPS_A_ROUND) {
            self.length = chain::respace(&mut self.beads, &mut self.velocities);
            self.contacts.find(&self.beads, 1.0 + 2.0 * TOP_SPEED * STEPS_A_ROUND as f32);
        }
        self.set_tension();
        let longest = self.pull_and_straighten();
        let closest = self.push_apart();
        let opened = (self.steps as f32 / OPENING_STEPS).min(1.0);
        if closest < CLEARANCE * (0.6 + 0.4 * opened) || longest > LONGEST_LINK + 0.1 * (1.0 - opened) {
            self.phase = Phase::Halted;
            return;
        }
        self.move_beads();
        self.haul();
        self.steps += 1;
        if self.strain() < 0.99 || self.slack() < self.last_gain.0 - LEAST_GAIN {
            self.last_gain = (self.slack(), self.steps);
        } else if self.steps - self.last_gain.1 > PATIENCE || self.slack() < 0.095 {
            self.phase = Phase::Tight;
        }
    }

    /// The rope taken in a step. A long one also runs out through the ends, faster than they can move.
    fn take_up(&self) -> f32 {
        2.0 * HAUL * (self.whole_length / LONG).max(1.0)
    }

    fn set_tension(&mut self) {
        let stretch = ((self.length - self.wanted_length) / 4.0).clamp(0.0, 1.0);
        self.tension += (MOST_TENSION * (0.01 + 0.99 * stretch * stretch) - self.tension) * 0.1;
    }

    /// Sets the forces that the rope exerts along itself. Returns its longest link.
    fn pull_and_straighten(&mut self) -> f32 {
        self.forces.clear();
        self.forces.resize(self.beads.len(), Vec3::ZERO);
        let (mut longest, gathering) = (0.0_f32, self.axis.extend(0.0) * self.tension * GATHERING);
        let tautening = self.axis.perp().extend(0.0) * (self.sag.clamp(-0.5, 0.5) * TAUTNESS * self.strain().powi(2));
        let (mut moment, mut weight) = (0.0, 0.0);
        for (at, three) in self.beads.windows(3).enumerate() {
            let (behind, ahead) = (three[1] - three[0], three[2] - three[1]);
            longest = longest.max(behind.length_squared()).max(ahead.length_squared());
            let bend = ahead - behind;
            let (offset, knotted) =
                (three[1].truncate() - self.middle, (0.03 + 100.0 * bend.length_squared()).min(1.0));
            let astray = (offset.dot(self.axis) / 4.0).clamp(-1.0, 1.0);
            (moment, weight) = (moment + knotted * self.axis.perp_dot(offset), weight + knotted);
            self.forces[at] -= bend * STIFFNESS;
            self.forces[at + 1] += bend * (self.tension + 2.0 * STIFFNESS) - gathering * astray - tautening * knotted;
            self.forces[at + 2] -= bend * STIFFNESS;
        }
        self.sag = moment / weight;
        longest.sqrt()
    }

    /// Adds the forces between strands that touch. Returns the least distance between them, up to 1.
    fn push_apart(&mut self) -> f32 {
        let mut closest = 1.0_f32;
        for pair in self.contacts.pairs() {
            let [one, other] = pair.map(usize::from);
            let gap = self.beads[one] - self.beads[other];
            if gap.length_squared() < 1.0 {
                let distance = gap.length();
                closest = closest.min(distance);
                let push = gap * (HARDNESS * (1.0 - distance) / distance);
                self.forces[one] += push;
                self.forces[other] -= push;
            }
        }
        closest
    }

    fn move_beads(&mut self) {
        let (count, mut behind) = (self.beads.len(), self.beads[0]);
        for at in 1..count - 1 {
            // Sliding along the rope changes no shape, and would only catch bead on bead.
            let along = self.beads[at + 1] - behind;
            behind = self.beads[at];
            let mut velocity = (self.velocities[at] + self.forces[at]).reject_from(along);
            // Drag that grows with speed slows the sharp bends and lets the long ones keep up.
            let speed = velocity.length();
            velocity *= (1.0 / (1.015 + 4.0 * speed)).min(TOP_SPEED / speed);
            // Nothing may pass over an end, or the knot could slip off it.
            let room = CEILING + headroom(at, count) - self.beads[at].z;
            velocity.z = velocity.z.min(room.max(-0.01));
            self.velocities[at] = velocity;
            self.beads[at] += velocity;
        }
    }

    fn haul(&mut self) {
        let last = self.beads.len() - 1;
        let ends = |beads: &[Vec3]| beads[0].distance(beads[last]);
        let before = ends(&self.beads);
        let left = [0, 1].map(|end| self.stops[end] - self.beads[end * last].truncate());
        // Both arrive together, and neither is drawn on against a rope that has no more to give.
        let give = if self.run_out() > 2.0 { 1.0 } else { 1.0 - self.strain() };
        let share = (HAUL * give / left[0].length().max(left[1].length())).min(0.02);
        self.beads[0] += (left[0] * share).extend(0.0);
        self.beads[last] += (left[1] * share).extend(0.0);
        let wanted = self.wanted_length + ends(&self.beads) - before - self.take_up();
        self.wanted_length = wanted.max(self.length - 4.5);
    }
}

/// How far above the ceiling a bead may be: the rope slopes up to each end.
fn headroom(at: usize, count: usize) -> f32 {
    LIFT * (1.0 - at.min(count - 1 - at) as f32 / 5.0).max(0.0)
}
