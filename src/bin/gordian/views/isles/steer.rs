//! How taps, drags and keys become an isle's moves.

use super::IsleView;
use super::hand::{Grab, Target, within};
use super::space::project;
use crate::input::{Input, Key};
use crate::paint::Camera;
use crate::{audio::Sound, bridge, game::Game};
use glam::Vec2;
use gordian::isles::{Isle, Motion, Move, SIDES, seen_at};
use gordian::session::Session;

/// How long a remark stays, in seconds.
const REMARK: f32 = 1.6;

/// The steps that the platform in hand can take, backwards and forwards.
type Reach = (i32, i32);

#[derive(Clone, Copy)]
pub enum Gesture {
    None,
    /// A pointer is down on a platform, and may yet tap.
    Pressed(Grab),
    Dragging(Grab, Reach),
    /// A pointer is down elsewhere, last seen at this pixel.
    Panning(Vec2),
    /// The keyboard holds a platform.
    Keys(Reach),
}

impl IsleView {
    pub(super) fn steer(&mut self, input: Input, session: &mut Session<Isle>, camera: Camera, game: &mut Game) -> bool {
        // A fingertip covers more than a handle does on a small screen.
        let (radius, slack) = ((24.0 / camera.spacing).max(0.85), (16.0 / camera.spacing).max(0.35));
        if !matches!(input, Input::Hover(_)) {
            self.stage.wake();
        }
        match (input, self.gesture) {
            (Input::Key(key), _) => return self.key(key, session, game),
            (Input::Hover(at), Gesture::None) => {
                self.pointed = self.target_at(camera.to_board(at), radius, slack).filter(|&target| self.is_open(target))
            }
            (Input::Down(at), _) => {
                self.let_go();
                (self.pointed, self.remark) = (None, None);
                let point = camera.to_board(at);
                let grab = self.stage.hold_at(point, radius).map(|block| Grab::new(&self.stage, block, point));
                self.gesture = grab.map_or(Gesture::Panning(at), Gesture::Pressed);
            }
            (Input::Drag(at), Gesture::Pressed(grab)) if camera.to_screen(grab.start).distance(at) > 9.0 => {
                let reach = self.take(grab.platform, session, game);
                self.gesture = reach.map_or(Gesture::None, |reach| Gesture::Dragging(grab, reach));
                self.steer(input, session, camera, game);
            }
            (Input::Drag(at), Gesture::Dragging(mut grab, reach)) => {
                let moved = grab.follow(&self.stage.isle, camera.to_board(at), reach);
                self.shift(grab.platform, moved, game);
                self.gesture = Gesture::Dragging(grab, reach);
            }
            (Input::Drag(at), Gesture::Panning(last)) => {
                self.look(1.0, (at - last) / camera.spacing);
                self.gesture = Gesture::Panning(at);
            }
            (Input::Zoom { at, factor, pan }, _) => {
                let factor = (self.zoom * factor).clamp(1.0, 3.0) / self.zoom;
                let off_centre = camera.to_board(at) + self.pan - self.extent.center();
                self.look(factor, off_centre * (1.0 / factor - 1.0) + pan / camera.spacing);
            }
            (Input::Up { .. }, Gesture::Dragging(..)) => self.set_down(session, game),
            (Input::Up { at, tap: true }, _) => {
                self.let_go();
                match self.target_at(camera.to_board(at), radius, slack) {
                    Some(Target::Floor(block)) => self.walk(block, session, game),
                    Some(handle @ Target::Handle(platform)) => {
                        let words = if self.has_wheel(platform) { "Drag the wheel round" } else { "Drag the grip" };
                        self.say(words, handle, game);
                    }
                    None => {}
                }
            }
            (Input::Up { .. } | Input::Cancel, _) => self.let_go(),
            _ => {}
        }
        false
    }

    /// Whether a platform's handle is a wheel, and not a grip.
    fn has_wheel(&self, platform: usize) -> bool {
        matches!(self.stage.isle.platforms[platform].motion, Motion::Turn(_))
    }

    /// Enlarges and shifts the picture, no further than keeps the isle in view.
    fn look(&mut self, factor: f32, shift: Vec2) {
        self.zoom *= factor;
        let room = (self.extent.size() * (1.0 - 1.0 / self.zoom) / 2.0).max(Vec2::ZERO);
        self.pan = (self.pan + shift).clamp(-room, room);
    }

    fn target_at(&self, point: Vec2, radius: f32, slack: f32) -> Option<Target> {
        let stage = &self.stage;
        let held = stage.hold_at(point, radius);
        let handle = stage.isle.platforms.iter().position(|platform| held.is_some() && platform.handle == held);
        let floor = |slack| stage.floor_at(point, slack).map(Target::Floor);
        floor(0.0).filter(|&floor| self.is_open(floor)).or(handle.map(Target::Handle)).or_else(|| floor(slack))
    }

    fn is_open(&self, target: Target) -> bool {
        match target {
            Target::Floor(block) => self.stage.reachable()[block],
            Target::Handle(platform) => self.stage.isle.platforms[platform].handle.is_some(),
        }
    }

    fn say(&mut self, words: &'static str, target: Target, game: &mut Game) {
        self.remark = Some((words, target, bridge::now() + f64::from(REMARK)));
        game.wake_in(REMARK);
        game.audio.play(Sound::Tap);
        game.announce(words);
    }

    fn play(&mut self, step: Move, session: &mut Session<Isle>, game: &mut Game) {
        if session.play(step).is_ok() {
            self.moves.push(step);
            self.stage.perform(step, game);
        }
    }

    /// Ends the walk in hand on the block underfoot, and makes the record say so.
    pub(super) fn halt(&mut self, session: &mut Session<Isle>, game: &mut Game) {
        let block = self.stage.walker.block;
        let last_walk = self.moves.iter().rposition(|step| matches!(step, Move::Walk(_)));
        if let Some(index) = last_walk.filter(|_| block != session.state().sailor) {
            self.moves[index] = session.puzzle().walk_to(block);
            (index..self.moves.len()).for_each(|_| session.retract());
            // A walk that never left its first block is refused, and so is dropped.
            self.moves[index..].iter().for_each(|&step| session.play(step).unwrap_or(()));
            self.moves = session.moves().to_vec();
        }
        self.stage.walker.follow(&[]);
        if self.stage.shown.sailor != block {
            self.stage.tread(block, game);
        }
        if (self.stage.shown.positions, block) != (session.state().positions, session.state().sailor) {
            self.stage.show(*session.state());
        }
    }

    fn walk(&mut self, to: usize, session: &mut Session<Isle>, game: &mut Game) {
        if self.stage.is_solved() {
            return;
        } else if !self.is_open(Target::Floor(to)) {
            return self.say("No way there yet", Target::Floor(to), game);
        }
        self.halt(session, game);
        let (isle, state, scene) = (self.stage.isle.clone(), *session.state(), &self.stage.scene);
        // Where every way crosses a raised plate, the sailor goes as far as that.
        let route =
            isle.route(scene, &state, to).or_else(|| scene.route(state.sailor, to, &|_| false)).unwrap_or_default();
        if let Some(&end) = route.iter().skip(1).find(|&&block| block == to || isle.halts(&state, block)) {
            self.play(isle.walk_to(end), session, game);
            game.announce("Walking");
        }
    }

    /// Takes hold of a platform, if it can move. The sailor walks on, unless the walk depends on it.
    fn take(&mut self, platform: usize, session: &mut Session<Isle>, game: &mut Game) -> Option<Reach> {
        let (isle, walker) = (self.stage.isle.clone(), &self.stage.walker);
        if self.stage.is_solved() {
            return None;
        } else if isle.platforms[platform].handle.is_none() {
            let block = isle.blocks.iter().position(|block| block.platform == Some(platform as u8))?;
            self.say("Only a plate moves this", Target::Floor(block), game);
            return None;
        }
        let aboard = walker
            .ahead()
            .iter()
            .chain([&walker.block])
            .any(|&block| isle.blocks[block].platform == Some(platform as u8));
        if aboard || session.solved() || session.state().positions != self.stage.shown.positions {
            self.halt(session, game);
        }
        match self.stage.scene.reach(&isle, platform, session.state().sailor) {
            Ok((0, 0)) => self.say("Something is in its way", Target::Handle(platform), game),
            Err(_) => self.say("Step off it first", Target::Handle(platform), game),
            Ok(reach) => {
                self.stage.held = Some(platform);
                return Some(reach);
            }
        }
        None
    }

    /// Puts the platform in hand so far from where it was taken. It ticks as it passes from stop to stop.
    fn shift(&mut self, platform: usize, moved: f32, game: &mut Game) {
        let amount = self.stage.goal[platform] + moved;
        if std::mem::replace(&mut self.stage.pose[platform], amount).round() != amount.round() {
            game.audio.play(Sound::Tick);
        }
    }

    /// Lets the platform in hand snap to the nearest stop.
    fn set_down(&mut self, session: &mut Session<Isle>, game: &mut Game) {
        if let Some(platform) = self.stage.held {
            self.stage.goal[platform] = self.stage.pose[platform].round();
            let position = self.stage.isle.platforms[platform].after(self.stage.goal[platform] as i32, 0);
            self.play(Move::Drag(platform, position), session, game);
            game.announce(&format!("Platform {} is at {position}", char::from(b'A' + platform as u8)));
        }
        self.let_go();
    }

    /// Ends any gesture. A platform that was not set down goes back.
    pub(super) fn let_go(&mut self) {
        (self.gesture, self.stage.held) = (Gesture::None, None);
    }

    fn key(&mut self, key: Key, session: &mut Session<Isle>, game: &mut Game) -> bool {
        let standing = Target::Floor(session.state().sailor);
        let focus = self.pointed.filter(|&target| self.is_open(target)).unwrap_or(standing);
        match (key, self.gesture, self.stage.held) {
            (Key::Arrow(arrow), Gesture::Keys(reach), Some(index)) => {
                let platform = self.stage.isle.platforms[index];
                let along = match platform.motion {
                    Motion::Slide(..) => project(platform.axis.as_vec3()).dot(arrow),
                    Motion::Turn(_) => 0.0,
                };
                // Right and down turn it clockwise; left and up, the other way.
                let step = if along == 0.0 { arrow.x + arrow.y } else { along.signum() };
                let moved = (self.stage.pose[index] - self.stage.goal[index]).round() + step;
                self.shift(index, within(&platform, moved, reach), game);
            }
            (Key::Enter, Gesture::Keys(_), _) => self.set_down(session, game),
            (Key::Escape, _, Some(_)) => self.let_go(),
            (_, _, Some(_)) => return false,
            _ if self.stage.is_solved() => return false,
            (Key::Arrow(arrow), ..) => {
                let Some(next) = self.stage.towards(focus, arrow, &self.stage.targets()) else { return false };
                self.pointed = Some(next);
                game.announce(match next {
                    Target::Handle(platform) if self.has_wheel(platform) => "Wheel",
                    Target::Handle(_) => "Grip",
                    Target::Floor(block) if self.stage.has_rose(block) => "Rose",
                    Target::Floor(block) if self.stage.isle.halts(session.state(), block) => "Plate",
                    Target::Floor(_) => "Floor",
                });
            }
            (Key::Enter, ..) => {
                self.pointed = Some(focus);
                match focus {
                    Target::Floor(block) => self.walk(block, session, game),
                    Target::Handle(platform) => {
                        self.gesture = self.take(platform, session, game).map_or(Gesture::None, Gesture::Keys)
                    }
                }
            }
            (Key::Step(hour), ..) => {
                let Some(side) = SIDES.iter().position(|&side| seen_at(side) == hour.offset()) else { return false };
                match self.stage.scene.joints[self.stage.walker.block][side] {
                    Some(joint) => self.walk(joint.to(), session, game),
                    None => self.say("No way there yet", Target::Floor(self.stage.walker.block), game),
                }
            }
            _ => return false,
        }
        true
    }
}
