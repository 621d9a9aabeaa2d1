//! An isle in motion: the picture's state, which catches up with the session's.

use super::space::{Figure, Pose, motion_of, project};
use crate::{audio::Sound, game::Game};
use glam::{Affine3A, Vec2, Vec3};
use gordian::isles::{Isle, Motion, Move, SIDES, Scene, State, Walker};
use gordian::puzzle::Puzzle;
use std::rc::Rc;

/// How long water and pennants go on moving after the last input, in seconds.
const WAKE: f32 = 3.0;

/// What is on show.
pub struct Stage {
    pub isle: Rc<Isle>,
    /// The state as far as the sailor has walked it.
    pub shown: State,
    /// The blocks and joints of `shown`.
    pub scene: Scene,
    pub pose: Pose,
    /// Where the platforms are heading. A turning one counts its whole turns here.
    pub goal: Pose,
    /// The platform that the player holds, which stays where it is put.
    pub held: Option<usize>,
    pub walker: Walker,
    /// The way that the sailor looks, on screen.
    pub facing: Vec2,
    pub stride: f32,
    /// From 0, standing, to 1, walking.
    pub pace: f32,
    /// From 0 to 1 as the sailor fades in after an undo.
    pub presence: f32,
    /// The rose last gathered, and the seconds since.
    pub bloom: Option<(usize, f32)>,
    /// How far the water has run.
    pub phase: f32,
    awake: f32,
}

impl Stage {
    pub fn new(isle: Rc<Isle>, state: State) -> Self {
        let pose = state.positions.map(f32::from);
        Self {
            scene: isle.scene(&state),
            walker: Walker::on(state.sailor),
            isle,
            shown: state,
            pose,
            goal: pose,
            held: None,
            facing: Vec2::ONE,
            stride: 0.0,
            pace: 0.0,
            presence: 1.0,
            bloom: None,
            phase: 0.0,
            awake: WAKE,
        }
    }

    /// Shows another state. Platforms glide there; the sailor, if elsewhere, fades in.
    pub fn show(&mut self, state: State) {
        if state.sailor != self.walker.block {
            self.presence = 0.0;
        }
        self.walker = Walker::on(state.sailor);
        self.arrange(state);
    }

    /// Acts out a move that is legal in the state on show.
    pub fn perform(&mut self, step: Move, game: &mut Game) {
        match step {
            Move::Walk(cell) => {
                let to = self.isle.built_at(cell);
                let from = State { sailor: self.walker.block, ..self.shown };
                self.walker.follow(&to.and_then(|to| self.isle.route(&self.scene, &from, to)).unwrap_or_default());
            }
            Move::Drag(platform, position) => {
                let mut state = self.shown;
                state.positions[platform] = position as i8;
                self.isle.mesh(&mut state.positions);
                self.arrange(state);
                game.audio.play(Sound::Platform);
            }
        }
    }

    fn arrange(&mut self, state: State) {
        for (index, platform) in self.isle.platforms.iter().enumerate() {
            let (heading, position) = (self.goal[index] as i32, i32::from(state.positions[index]));
            let steps = position - platform.after(heading, 0);
            if steps != 0 {
                let shortest = if matches!(platform.motion, Motion::Turn(_)) { (steps + 5) % 4 - 1 } else { steps };
                self.goal[index] +=
                    self.isle.travel(&self.scene, &self.shown, index, position).unwrap_or(shortest) as f32;
            }
        }
        if state.positions != self.shown.positions {
            self.scene = self.isle.scene(&state);
        }
        self.shown = state;
    }

    /// Lets the sailor gather and press whatever is on a block.
    pub fn tread(&mut self, block: usize, game: &mut Game) {
        let (isle, mut state) = (self.isle.clone(), self.shown);
        isle.tread(&mut state, block);
        if state.gathered != self.shown.gathered {
            self.bloom = Some((block, 0.0));
            game.audio.play(Sound::Rose);
            game.announce(&format!("Rose {} of {}", state.gathered.count_ones(), isle.roses.len()));
        }
        if state.positions != self.shown.positions {
            game.audio.play(Sound::Plate);
            game.audio.play(Sound::Platform);
            game.announce("The plate sinks, and a platform moves");
        } else if isle.halts(&state, block) {
            game.audio.play(Sound::Refuse);
            game.announce("The plate's platform is obstructed");
        }
        self.arrange(state);
    }

    /// Keeps the water running for a few more seconds.
    pub fn wake(&mut self) {
        self.awake = WAKE;
    }

    /// Whether a platform is off its stop.
    pub fn is_moving(&self, platform: usize) -> bool {
        self.pose[platform] != self.goal[platform]
    }

    /// Whether the sailor or a platform is on the way somewhere.
    pub fn is_busy(&self) -> bool {
        self.walker.is_walking() || (0..self.pose.len()).any(|index| self.is_moving(index) && self.held != Some(index))
    }

    /// Lets time pass, and returns whether anything still moves.
    pub fn tick(&mut self, seconds: f32, game: &mut Game) -> bool {
        let still = game.still();
        let seconds = if still { 60.0 } else { seconds };
        self.glide(seconds);
        // A step onto or off a platform waits for it to come to rest.
        let ends = self.walker.ahead().last().map(|&next| [self.walker.block, next]);
        let platforms = ends.iter().flatten().filter_map(|&block| self.isle.blocks[block].platform);
        if !platforms.map(usize::from).any(|platform| self.is_moving(platform)) {
            self.walk(seconds, game);
        }
        if still {
            self.glide(seconds);
        } else {
            self.phase += seconds * 3.0 * self.awake.min(1.0);
        }
        let wanted = f32::from(self.walker.is_walking());
        self.pace += (wanted - self.pace).clamp(-8.0 * seconds, 8.0 * seconds);
        self.presence = (self.presence + 4.0 * seconds).min(1.0);
        self.bloom = self.bloom.map(|(block, age)| (block, age + seconds)).filter(|&(_, age)| age < 1.2);
        self.awake = if self.is_busy() { WAKE } else { (self.awake - seconds).max(0.0) };
        self.awake > 0.0
    }

    fn glide(&mut self, seconds: f32) {
        for (index, platform) in self.isle.platforms.iter().enumerate().filter(|&(index, _)| self.held != Some(index)) {
            let left = self.goal[index] - self.pose[index];
            let fastest = if matches!(platform.motion, Motion::Turn(_)) { 2.4 } else { 6.0 };
            let step = (0.5 + 9.0 * left.abs()).min(fastest) * seconds;
            self.pose[index] =
                if step < left.abs() { self.pose[index] + step.copysign(left) } else { self.goal[index] };
        }
        for (index, cog) in self.isle.cogs.iter().enumerate() {
            let factor = f32::from(cog.factor);
            (self.pose[index], self.goal[index]) = (factor * self.pose[0], factor * self.goal[0]);
        }
    }

    fn walk(&mut self, seconds: f32, game: &mut Game) {
        if !self.walker.is_walking() {
            return;
        }
        let reached = self.walker.advance(&self.scene, (seconds * 1000.0).round() as u32);
        if !reached.is_empty() {
            game.audio.play(Sound::Footstep);
        }
        reached.into_iter().for_each(|block| self.tread(block, game));
        let way = project(SIDES[self.walker.side].as_vec3());
        self.facing = if self.walker.is_outward() { way } else { -way };
        self.stride += seconds * 15.7;
    }

    /// The middle of a block's walkable face.
    pub fn floor(&self, motions: &[Affine3A], block: usize) -> Vec3 {
        let built = &self.isle.blocks[block];
        let height = built.shape.rise().map_or(0.5, |(low, high)| (low + high - 2) as f32 / 4.0);
        motion_of(&self.isle, motions, block).transform_point3(built.cell.as_vec3()) + Vec3::Z * height
    }

    /// Where a walker's feet are, and how to sort them.
    ///
    /// Across an impossible joint the walker counts as being on the nearer side from the middle of one block to
    /// the middle of the other, and so is painted after both.
    pub fn figure(&self, motions: &[Affine3A], walker: &Walker) -> (Vec3, Figure) {
        let (block, side) = (&self.scene.blocks[walker.block], SIDES[walker.side]);
        let middle = self.floor(motions, walker.block);
        // Stairs are sorted as whole cubes, with the walker on top.
        let stair = block.shape.rise().map_or(0.0, |(low, high)| (4 - low - high) as f32 / 4.0);
        let slope = block.edge(side).map_or(0.0, |height| stair + height as f32 / 2.0 - 1.0);
        let share = 2.0 * walker.out as f32 / self.scene.millis(walker.block) as f32;
        let level = middle + side.as_vec3() * share / 2.0;
        let (mut raised, mut nearer) = (stair, self.nearer(walker.block));
        if let Some(joint) = self.scene.joints[walker.block][walker.side].filter(|_| walker.out > 0) {
            let gap = joint.gap() as f32 / 2.0;
            raised = raised.max(stair + (self.scene.blocks[joint.to()].cell.z - block.cell.z) as f32 - gap);
            nearer = nearer.max(gap + self.nearer(joint.to()));
        }
        let feet = level + Vec3::Z * slope * share;
        (feet, Figure::new(feet, level + Vec3::Z * raised + nearer))
    }

    /// How much nearer than a block the floor lies that is seen behind whoever stands on it.
    /// While a platform moves, the stops on both sides of it count, so that nothing changes as it arrives.
    fn nearer(&self, block: usize) -> f32 {
        fn behind(scene: &Scene, block: usize, joints: u32) -> i32 {
            // The first joint may lead any way; the others lead up the screen.
            let onward = scene.joints[block][if joints == 3 { 0 } else { 2 }..].iter().flatten().filter(|_| joints > 0);
            onward.map(|joint| joint.gap() + behind(scene, joint.to(), joints - 1)).fold(0, i32::max)
        }
        let mut most = behind(&self.scene, block, 3);
        for (index, platform) in self.isle.platforms.iter().enumerate().filter(|&(index, _)| self.is_moving(index)) {
            for position in [self.pose[index].floor(), self.pose[index].ceil()] {
                let mut state = self.shown;
                state.positions[index] = platform.after(position as i32, 0) as i8;
                most = most.max(behind(&self.isle.scene(&state), block, 3));
            }
        }
        most as f32 / 2.0
    }

    /// Whether every rose on show is gathered.
    pub fn is_solved(&self) -> bool {
        self.isle.solved(&self.shown)
    }
}
