//! The machine in motion: each gear's angle, each door's opening, and the sounds they make.

use crate::{audio::Sound, game::Game};
use gordian::gears::{Machine, Motion, Part, Ratio, Room, Spin, Status};

/// The clockwork runs for this many seconds after an input, and then comes to rest.
const RUN: f32 = 5.0;
/// How many of the first driver's teeth pass in a second.
const TEETH_A_SECOND: f32 = 4.0;
const DOOR_SECONDS: f32 = 0.8;
const DROP_SECONDS: f32 = 0.16;

/// A gear as it is shown.
#[derive(Clone, Copy)]
struct Wheel {
    /// Its angle when the clock was at zero, in turns, and its turns in a second.
    start: f32,
    rate: f32,
    /// How far it still has to fall onto its peg, from 1 to 0.
    falling: f32,
}

/// What the picture knows of the machine.
#[derive(Default)]
pub struct Clockwork {
    /// The fixed parts and then the loose ones.
    pub parts: Vec<Part>,
    pub machine: Machine,
    /// How far each door has opened, and whether it should be open.
    pub doors: Vec<(f32, bool)>,
    /// A tremble from -1 to 1, for whatever is forced and cannot move.
    pub shudder: f32,
    wheels: Vec<Wheel>,
    /// One clock turns every gear, so that their teeth never drift.
    clock: f32,
    wound: f32,
}

fn approximately(ratio: Ratio) -> f32 {
    ratio.fraction().map_or(0.0, |(above, below)| above as f32 / below as f32)
}

fn is_grinding(room: &Room, machine: &Machine) -> bool {
    room.drivers.iter().any(|driver| machine.status(driver.seat) == Status::Jammed)
}

impl Clockwork {
    /// Follows a change of the loose parts. Gears that stay move by at most half a tooth.
    pub fn rebuild(&mut self, room: &Room, loose: &[Part], game: &mut Game) {
        let (machine, first) = (room.machine(loose), self.doors.is_empty());
        let driver = room.drivers[0];
        let driver_teeth = machine.index(driver.seat).map_or(16, |gear| machine.gears[gear].teeth);
        let pace = TEETH_A_SECOND / f32::from(driver_teeth) / f32::from(driver.drive.speed);
        let wheels = machine.gears.iter().zip(machine.phases().0).map(|(gear, phase)| {
            let old = self.machine.gears.iter().position(|old| old == gear);
            let (teeth, phase) = (f32::from(gear.teeth), f32::from(phase) / 12.0);
            let start = ((old.map_or(0.0, |old| self.turns(old)).fract() * teeth - phase).round() + phase) / teeth;
            let rate =
                |Motion { spin, speed, .. }| approximately(speed) * if spin == Spin::Clockwise { pace } else { -pace };
            let falling = if old.is_none() && !first { 1.0 } else { 0.0 };
            Wheel { start, rate: machine.motion(gear.seat).map_or(0.0, rate), falling }
        });
        self.wheels = wheels.collect();
        if is_grinding(room, &machine) && !is_grinding(room, &self.machine) {
            game.audio.play(Sound::Grind);
        }
        self.doors.resize(room.doors.len(), (0.0, false));
        for (door, (shown, open)) in room.doors.iter().zip(&mut self.doors) {
            let was_open = std::mem::replace(open, door.is_open(&machine));
            if first {
                *shown = f32::from(*open);
            } else if *open && !was_open {
                game.audio.play(Sound::Rumble);
            }
        }
        (self.parts, self.machine, self.clock) = (room.with(loose), machine, 0.0);
        self.wind();
    }

    /// Keeps it running for a while longer.
    pub fn wind(&mut self) {
        self.wound = RUN;
    }

    /// Lets time pass, and returns whether anything still moves.
    pub fn tick(&mut self, seconds: f32, game: &mut Game) -> bool {
        let step = if game.still() { f32::MAX } else { seconds };
        self.wound = (self.wound - step).max(0.0);
        let (pace, before) = (self.wound.min(1.0), self.clock);
        self.clock += seconds * pace;
        self.shudder = (self.clock * 42.0).sin() * pace;
        if (self.clock * 2.0) as u32 != (before * 2.0) as u32 && self.wheels.iter().any(|wheel| wheel.rate != 0.0) {
            game.audio.play(Sound::Tick);
        }
        self.wheels.iter_mut().for_each(|wheel| wheel.falling = (wheel.falling - step / DROP_SECONDS).max(0.0));
        for (shown, open) in &mut self.doors {
            *shown = (*shown + if *open { step } else { -step } / DOOR_SECONDS).clamp(0.0, 1.0);
        }
        self.wound > 0.0
    }

    /// Whether the last door is still opening, so that the medal should wait.
    pub fn is_opening(&self) -> bool {
        self.doors.iter().all(|&(_, open)| open) && self.doors.iter().any(|&(shown, _)| shown < 1.0)
    }

    /// How far clockwise of 12 o'clock a gear has a tooth, in turns.
    pub fn turns(&self, gear: usize) -> f32 {
        let jammed = self.machine.trains.status[gear] == Status::Jammed;
        let tremble = if jammed { 0.035 * self.shudder / f32::from(self.machine.gears[gear].teeth) } else { 0.0 };
        self.wheels[gear].start + self.wheels[gear].rate * self.clock + tremble
    }

    /// How far a gear still has to fall, from 1 to 0.
    pub fn falling(&self, gear: usize) -> f32 {
        self.wheels[gear].falling
    }
}
