//! The Clockwork Temple on screen. [`brass`] paints gears and belts for any screen.

pub mod brass;
mod clockwork;
mod ghost;
mod hand;
mod panels;
mod scene;
mod stage;
mod stone;
mod words;

use super::View;
use crate::audio::Sound;
use crate::input::Input;
use crate::paint::{Canvas, Rect, icon::Icon, theme};
use crate::screens::{Screen, play};
use crate::ui::{Button, hud::GAP};
use crate::{game::Game, report};
use clockwork::Clockwork;
use glam::Vec2;
use gordian::gears::{Move, Part, Refusal, Room};
use gordian::puzzle::{Named, Puzzle, read_moves};
use gordian::session::Session;
use hand::{Bench, Hand, Held};
use stage::{Stage, Stock};

const GAUGE: Icon = Icon("q -9 6 -9 -7 0 -7 9 -7 9 6;l 0 5 4 -2;d 0 5 2");
const LIFT: Icon = Icon("l 0 4 0 -8;l -5 -3 0 -8 5 -3;l -8 3 -8 8 8 8 8 3");

/// The screen for the level with this index.
pub fn screen(game: &mut Game, index: usize) -> Option<Box<dyn Screen>> {
    let level = &game.voyage.levels[index];
    let (idea, solution) = (level.idea.clone(), read_moves(&level.solution).unwrap_or_default());
    play::screen(game, index, |session: &Session<Room>| Temple {
        idea,
        answer: session.puzzle().replay(&solution).0,
        figures: session.puzzle().doors.iter().any(|door| door.speed + door.torque > 0),
        ..Temple::default()
    })
}

#[derive(Default)]
struct Temple {
    idea: String,
    /// The parts of the stored solution, which the chamber must have room for.
    answer: Vec<Part>,
    stage: Stage,
    clockwork: Clockwork,
    hand: Hand,
    /// The move that was just refused. It stays on show until the next press.
    refused: Option<(Move, Refusal)>,
    /// Whether every turning gear shows its speed and torque.
    figures: bool,
}

fn bench<'a>(session: &'a Session<Room>, stage: &'a Stage, clockwork: &'a Clockwork) -> Bench<'a> {
    let room = session.puzzle();
    Bench { room, stage, parts: &clockwork.parts, loose: clockwork.parts.get(room.fixed.len()..).unwrap_or_default() }
}

impl Temple {
    /// Brings the layout and the machine up to date. Either change empties the hand.
    fn follow(&mut self, session: &Session<Room>, area: Rect, game: &mut Game) {
        let room = session.puzzle();
        if self.stage.area != area {
            (self.stage, self.hand) = (Stage::new(room, &self.answer, area), Hand::default());
        }
        if self.clockwork.doors.is_empty() || self.clockwork.parts[room.fixed.len()..] != session.state()[..] {
            self.clockwork.rebuild(room, session.state(), game);
            self.hand.hold(None, bench(session, &self.stage, &self.clockwork));
            self.refused = None;
        }
    }

    fn play(&mut self, step: Move, session: &mut Session<Room>, game: &mut Game) {
        if let Err(refusal) = session.play(step) {
            self.refused = Some((step, refusal));
            game.audio.play(Sound::Refuse);
            return game.announce(&words::refusal(refusal));
        }
        game.audio.play(if step.puts().is_some() { Sound::GearPlace } else { Sound::GearLift });
        self.follow(session, self.stage.area, game);
        let (room, machine) = (session.puzzle(), &self.clockwork.machine);
        let done = step.puts().map_or("Lifted.".into(), |part| words::part(room, machine, part));
        game.announce(&format!("{done} {}", self.trouble(room).unwrap_or_default()));
        if !game.keyboard {
            self.hand.point = None;
        }
    }

    /// Why the machine does not open a door that it reaches.
    fn trouble(&self, room: &Room) -> Option<String> {
        let machine = &self.clockwork.machine;
        words::jam(machine)
            .map(Into::into)
            .or_else(|| room.doors.iter().find_map(|&door| words::complaint(door, machine)))
    }

    /// The move whose ghost is on show.
    fn aimed(&self, bench: Bench, game: &Game) -> Option<Move> {
        let pointing = self.hand.is_dragging() || !matches!(self.hand.held, Some(Held::Placed(_))) || game.keyboard;
        let target = self.hand.aim(bench).filter(|target| pointing && target.refusal != Some(Refusal::AlreadyThere));
        target.map(|target| target.step).or(self.refused.map(|(step, _)| step))
    }

    /// The one thing most worth saying now, and whether it is bad news.
    fn caption(&self, bench: Bench, hint: Option<Move>, game: &Game) -> (String, bool) {
        let (room, machine) = (bench.room, &self.clockwork.machine);
        if let Some(step) = self.aimed(bench, game) {
            return match room.after(bench.loose, step) {
                Ok(loose) => (words::preview(room, &room.machine(&loose), step), false),
                Err(refusal) => (words::refusal(refusal), true),
            };
        }
        let pointed = self.hand.point.and_then(|at| self.stage.part_at(bench.parts, at));
        let slot = self.hand.point.and_then(|at| self.stage.slot_at(at)).filter(|_| game.keyboard);
        let calm = match (self.hand.held, hint, pointed, slot) {
            (Some(held @ Held::Placed(part)), ..) => {
                format!("{} {}", words::part(room, machine, part), words::held(held))
            }
            (Some(held), ..) => words::held(held).into(),
            (_, Some(step), ..) => words::hint(step),
            (_, _, Some(part), _) => words::part(room, machine, part),
            (.., Some(stock)) => format!("In the tray: {}.", words::stock(stock)),
            _ => return self.trouble(room).map_or((self.idea.clone(), false), |trouble| (trouble, true)),
        };
        (calm, false)
    }
}

impl View for Temple {
    type Puzzle = Room;

    const SCORE: &'static str = "Teeth";

    fn input(&mut self, input: Input, session: &mut Session<Room>, area: Rect, game: &mut Game) -> bool {
        self.follow(session, area, game);
        self.clockwork.wind();
        self.refused = self.refused.filter(|_| matches!(input, Input::Hover(_)) && self.hand.held.is_none());
        let (before, bench) = (self.hand.held, bench(session, &self.stage, &self.clockwork));
        let (used, step) = self.hand.follow(input, bench);
        if step.is_none() && used && (matches!(input, Input::Key(_)) || self.hand.held != before) {
            game.announce(&self.caption(bench, None, game).0);
        }
        if self.hand.held.is_some() && self.hand.held != before {
            game.audio.play(Sound::Tap);
        }
        step.into_iter().for_each(|step| self.play(step, session, game));
        used
    }

    fn tick(&mut self, seconds: f32, session: &mut Session<Room>, area: Rect, game: &mut Game) -> bool {
        self.follow(session, area, game);
        self.clockwork.tick(seconds, game)
    }

    fn is_busy(&self) -> bool {
        self.clockwork.is_opening()
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session<Room>, hint: Option<Move>, _: Rect, game: &Game) {
        let (bench, hand) = (bench(session, &self.stage, &self.clockwork), &self.hand);
        let in_use = match hand.held {
            Some(Held::Stock(Stock::Gear(_, deck))) => Some(deck),
            Some(Held::Placed(part)) => part.deck(),
            _ => None,
        };
        canvas.paper();
        stone::chamber(canvas, &self.stage);
        // Figures engraved on a part keep their size. The caption reads any of them out in the player's.
        let zoom = game.typeface.zoom.replace(1.0);
        scene::draw(canvas, bench, &self.clockwork, in_use, self.figures);
        panels::tray(canvas, bench, hand.held);
        game.typeface.zoom.set(zoom.min(1.2));
        panels::doors(canvas, bench, &self.clockwork);
        game.typeface.zoom.set(zoom);
        ghost::targets(canvas, bench, hand, &self.clockwork.machine);
        match (self.aimed(bench, game), hint) {
            (Some(step), _) => ghost::preview(canvas, bench, &self.clockwork, step),
            (None, Some(step)) => ghost::hint(canvas, bench, &self.clockwork, step),
            (None, None) => {}
        }
        if let (Some(at), true) = (hand.point, game.keyboard) {
            ghost::focus(canvas, at, 20.0);
        }
        let (text, bad) = self.caption(bench, hint, game);
        panels::caption(canvas, self.stage.caption, &text, if bad { theme::RED } else { theme::INK });
    }

    fn paths(&self, session: &Session<Room>, _: Rect, _: &Game) -> Vec<(Move, Vec<Vec2>)> {
        let bench = bench(session, &self.stage, &self.clockwork);
        session.puzzle().legal(session.state()).into_iter().map(|step| (step, bench.path(step).to_vec())).collect()
    }

    fn buttons(&self, _: &Session<Room>, _: Rect, _: &Game) -> Vec<Button> {
        let (x, y) = (self.stage.caption.right() + GAP, self.stage.caption.y);
        vec![match self.hand.held {
            Some(Held::Placed(_)) if !self.hand.is_dragging() => {
                Button::icon("lift", "Return it to the tray", LIFT, x, y)
            }
            _ => Button::icon("figures", "Show speed and torque", GAUGE, x, y).on(self.figures),
        }]
    }

    fn notice_spot(&self, _: &Session<Room>, area: Rect, _: &Game) -> Option<Vec2> {
        // Where the doors stand above the chamber, their opening is the reward.
        let above = self.stage.doors.iter().any(|[gate, _]| gate.bottom() <= self.stage.floor.y);
        above.then(|| Vec2::new(area.center().x, self.stage.caption.y - 8.0))
    }

    fn press(&mut self, id: &str, session: &mut Session<Room>, game: &mut Game) {
        match (id, self.hand.held) {
            ("lift", Some(Held::Placed(part))) => self.play(Move::Lift(part), session, game),
            ("figures", _) => self.figures = !self.figures,
            _ => {}
        }
    }

    fn report(&self, session: &Session<Room>) -> Vec<(&'static str, String)> {
        let bench = bench(session, &self.stage, &self.clockwork);
        let aim = self.hand.aim(bench).map_or(String::new(), |target| target.step.to_string());
        let refusal = self.refused.map_or("", |(_, refusal)| refusal.name());
        vec![
            ("holding", self.hand.held.is_some().to_string()),
            ("aim", report::text(&aim)),
            ("refusal", report::text(refusal)),
            ("trouble", report::text(&self.trouble(bench.room).unwrap_or_default())),
        ]
    }
}
