//! Pulling a rope tight.

mod shot;

use super::Screen;
use crate::audio::Sound;
use crate::game::{Game, Go};
use crate::input::{Input, Key};
use crate::paint::{Camera, Canvas, Rect, Size, around, icon};
use crate::report::{self, Report};
use crate::ui::{Button, Look, SIDE, ease, hud, row};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use gordian::knot::naming::{KnotType, Naming};
use gordian::rope::Rope;
use gordian::tighten::{DIAMETER, FRAME_WORK, Phase, Pull};
use shot::{Lens, Shot};
use std::f32::consts::{FRAC_PI_2, PI};

/// Seconds for the rope to rise from the board, and to fall back to it.
const LIFTING: f32 = 0.9;
const LETTING_GO: f32 = 0.9;
/// The most beads remembered for letting go.
const MOST_REMEMBERED: usize = 200_000;
/// The slack, in diameters, below which a rope is straight.
const STRAIGHT: f32 = 1.0;

/// Pulls `rope` tight, starting from where `camera` shows it.
pub fn open(game: &mut Game, rope: &Rope, camera: Camera) {
    begin(game, rope, camera, false);
}

/// The same for the voyage's last pull, which is never let go: it leads on to the screen under it.
pub fn open_last(game: &mut Game, rope: &Rope, camera: Camera) {
    begin(game, rope, camera, true);
}

fn begin(game: &mut Game, rope: &Rope, board: Camera, last: bool) {
    let (pull, (code, signs)) = (Pull::new(rope), rope.diagram());
    let (scale, axis) = (board.spacing * DIAMETER, pull.axis());
    let focus = pull.beads().iter().sum::<Vec3>().xy().extend(0.0) / pull.beads().len() as f32;
    let lens = Lens {
        focus: shot::on_axis(focus, axis),
        centre: board.origin + focus.xy() * scale,
        zoom: scale.ln(),
        turn: axis.y.atan2(axis.x),
        roll: 0.0,
    };
    let shot = Shot::new(&pull, lens, 0.0);
    let steps = pull.steps_of_slack().max(300.0);
    game.audio.play(Sound::Pull);
    game.go(Go::Push(Box::new(Pulling {
        naming: Naming::new(&code, &signs),
        // An overhand takes three seconds, and longer ropes not much more.
        pace: steps / (3.0 * (steps / 650.0).powf(0.4)),
        board,
        aim: lens,
        past: vec![shot.clone()],
        shot,
        loose: pull.clone(),
        pull,
        stage: Stage::Pulling,
        age: 0.0,
        owed: 0.0,
        remembered_at: 0.0,
        interval: 1.0 / 40.0,
        handling: Handling::default(),
        settled: false,
        last,
    })));
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Pulling,
    /// With the seconds since the rope stopped.
    Held(f32),
    /// With the share of the way back to the board.
    LettingGo(f32),
}

/// What the player has done to the view.
#[derive(Default)]
struct Handling {
    grip: Vec2,
    roll: f32,
    zoom: f32,
}

struct Pulling {
    pull: Pull,
    /// The pull before its first step.
    loose: Pull,
    naming: Naming,
    stage: Stage,
    age: f32,
    /// Steps a second, and the steps that are due.
    pace: f32,
    owed: f32,
    /// How the board was seen when the rope left it.
    board: Camera,
    shot: Shot,
    /// The lens follows this, which follows the rope, so that it starts and stops gently.
    aim: Lens,
    /// Earlier shots, `interval` seconds apart, to play backwards on letting go.
    past: Vec<Shot>,
    interval: f32,
    remembered_at: f32,
    handling: Handling,
    settled: bool,
    last: bool,
}

fn button_bar(game: &Game) -> Rect {
    let width = (game.size.x - 32.0).min(330.0);
    Rect::new((game.size.x - width) / 2.0, game.size.y - SIDE - 16.0, width, SIDE)
}

/// Where the rope is shown.
fn stage_area(game: &Game) -> Rect {
    Rect::new(16.0, hud::BAR + 24.0, game.size.x - 32.0, button_bar(game).y - hud::BAR - 36.0)
}

impl Pulling {
    fn is_straight(&self) -> bool {
        self.pull.slack() < STRAIGHT
    }

    /// Takes the steps that are due, as far as a frame's work allows.
    fn haul(&mut self, seconds: f32, game: &mut Game) {
        // The last of the slack comes slowly, so the clock is hurried to match.
        let urge = ease((self.age - 0.3 * LIFTING) / LIFTING) * (1.0 + 1.2 * self.pull.strain());
        self.owed += if game.still() { 1e6 } else { seconds * self.pace * urge };
        let (mut work, was_straight) = (0, self.is_straight());
        while self.owed >= 1.0 && work < FRAME_WORK && self.pull.phase() == Phase::Pulling {
            self.pull.step();
            (self.owed, work) = (self.owed - 1.0, work + self.pull.step_work());
        }
        self.owed = self.owed.min(1.0);
        if self.is_straight() && !was_straight {
            game.audio.play(Sound::Slip);
        }
        if self.pull.phase() != Phase::Pulling {
            self.stage = Stage::Held(0.0);
            if !self.is_straight() {
                game.audio.play(Sound::Tighten);
            }
            let (title, detail) = self.verdict();
            game.announce(&format!("{title}. {detail}"));
        }
    }

    /// The lens that suits the rope as it is now.
    fn wanted_lens(&self, game: &Game) -> Lens {
        let (area, first, held) = (stage_area(game), &self.past[0], self.stage != Stage::Pulling);
        let closest = (area.size().min_element() / 7.0).ln();
        let loose = shot::fitting(first.whole(), 3.5, area).min(closest - 0.7);
        let falls_out = self.naming.name().is_some_and(|name| name.knot() == Some(KnotType::UNKNOT));
        let (subject, zoom) = match shot::bounds(self.shot.knot()) {
            Some(knot) if !falls_out || held => (knot, shot::fitting(knot, 2.2, area).min(closest)),
            // What falls out is watched from where it lay, and then shown from end to end if it is short enough.
            knot => {
                let whole = self.shot.whole();
                let zoom =
                    if held { shot::fitting(whole, 2.0, area).max(closest - 2.0).min(closest - 0.7) } else { loose };
                (knot.filter(|_| loose < closest - 1.8).unwrap_or(whole), zoom)
            }
        };
        // Following the knot all the way in would hide that it shrinks.
        let follow = if held { 1.0 } else { 0.3 + 0.5 * self.pull.strain() * ease(self.age / 4.0) };
        let upright = if area.h > area.w { FRAC_PI_2 } else { 0.0 };
        Lens {
            focus: (subject.0 + subject.1) / 2.0,
            centre: area.center(),
            zoom: loose + (zoom - loose) * follow + self.handling.zoom,
            turn: upright + ((first.lens.turn - upright) / PI).round() * PI,
            roll: self.handling.roll,
        }
    }

    fn film(&mut self, seconds: f32, game: &Game) {
        let pulling = self.stage == Stage::Pulling;
        // With reduced motion a long pull is shown as one still picture a second.
        if game.still() && pulling && self.age.floor() == (self.age - seconds).floor() {
            self.settled = false;
            return;
        }
        let lift = if game.still() { 1.0 } else { ease(self.age / LIFTING) };
        self.shot = Shot::new(&self.pull, self.shot.lens, lift);
        let wanted = self.wanted_lens(game);
        let share = if game.still() { 1.0 } else { 1.0 - (-seconds * if pulling { 3.0 } else { 6.0 }).exp() };
        self.aim = self.aim.towards(wanted, share);
        self.shot.lens = self.shot.lens.towards(self.aim, share);
        self.settled = !pulling && self.shot.lens.is_at(wanted);
        let worth_keeping = !matches!(self.stage, Stage::Held(seconds) if seconds > 1.0);
        if worth_keeping && self.age - self.remembered_at >= self.interval {
            self.remembered_at = self.age;
            self.past.push(self.shot.clone());
            if self.past.len() * self.past[0].beads.len().max(800) > MOST_REMEMBERED {
                self.past = self.past.iter().step_by(2).cloned().collect();
                self.interval *= 2.0;
            }
        }
    }

    fn let_go(&mut self, game: &mut Game) {
        if self.last || game.still() || matches!(self.stage, Stage::LettingGo(_)) {
            return game.go(Go::Back);
        }
        self.aim = self.shot.lens;
        self.stage = Stage::LettingGo(0.0);
        game.audio.play(Sound::Undo);
    }

    /// What the rope turned out to be, and a line on it.
    fn verdict(&self) -> (String, String) {
        let name = self.naming.name();
        let title = name.map_or("still being named".into(), ToString::to_string);
        let is_nothing = name.is_some_and(|name| name.knot() == Some(KnotType::UNKNOT));
        match self.pull.phase() {
            _ if self.is_straight() => ("No knot at all".into(), "It slips free: every crossing pulls out.".into()),
            Phase::Halted => (title, "The rope has jammed, and will go no tighter.".into()),
            _ if is_nothing => (title, "It has jammed, though it is no knot.".into()),
            _ => (
                title,
                format!("It holds, and takes up {} rope widths.\nDrag to turn it.", self.pull.slack().round() as u32),
            ),
        }
    }

    fn draw_verdict(&self, canvas: &mut Canvas, game: &Game, shown: f32) {
        let ((title, detail), typeface, wide) = (self.verdict(), &game.typeface, game.size.x > game.size.y);
        let detail = if wide { detail.replace('\n', " ") } else { detail };
        let wanted = typeface
            .width(&title, Size::Heading)
            .max(typeface.width(detail.lines().next().unwrap_or_default(), Size::Small));

        let width = (wanted + 2.0).min(game.size.x - if wide { 2.0 * hud::BAR + 48.0 } else { 56.0 });
        let heights = [typeface.height(&title, Size::Heading, width), typeface.height(&detail, Size::Small, width)];
        let top = if wide { 0.025 * game.size.y } else { hud::BAR + 4.0 } - 10.0 * (1.0 - shown);
        let size = vec2(width + 36.0, heights[0] + heights[1] + 20.0);
        let card = around(vec2(game.size.x / 2.0, top + size.y / 2.0), size);
        canvas.faded(shown, |canvas| {
            canvas.card(card);
            let lines = Rect::new(card.x + 18.0, card.y + 9.0, width, 0.0);
            canvas.paragraph(&title, lines, Size::Heading.ink().centred());
            canvas.paragraph(&detail, lines.offset(vec2(0.0, heights[0])), Size::Small.soft().centred());
        });
    }
}

impl Screen for Pulling {
    fn name(&self) -> &'static str {
        "pull"
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        let places: Vec<Rect> = row(button_bar(game), 2).collect();
        let held = matches!(self.stage, Stage::Held(_));
        vec![
            Button::new(
                "release",
                if self.last { "Go on" } else { "Let go" },
                if held { Look::Primary } else { Look::Text },
                places[1],
            ),
            Button::new("pull", "Pull again", Look::Text, places[0]).enabled(held),
            Button::icon("close", "Back", icon::BACK, hud::GAP, hud::GAP),
        ]
    }

    fn press(&mut self, id: &str, game: &mut Game) {
        if id == "release" {
            return self.let_go(game);
        }
        self.past.truncate(1);
        (self.pull, self.shot, self.aim) = (self.loose.clone(), self.past[0].clone(), self.past[0].lens);
        (self.stage, self.age, self.remembered_at, self.handling) = (Stage::Pulling, 0.0, 0.0, Handling::default());
        game.audio.play(Sound::Pull);
    }

    fn input(&mut self, input: Input, game: &mut Game) -> bool {
        let across = Vec2::from_angle(self.shot.lens.turn).perp();
        match input {
            Input::Key(Key::Escape | Key::Undo) => self.let_go(game),
            Input::Down(at) => self.handling.grip = at,
            Input::Drag(at) => {
                let roll = -(at - std::mem::replace(&mut self.handling.grip, at)).dot(across) / 70.0;
                self.handling.roll += roll;
                self.aim.roll += roll;
                self.shot.lens.roll += roll;
            }
            Input::Key(Key::Step(_) | Key::Letter('t')) => self.handling.roll += PI / 6.0,
            Input::Zoom { factor, .. } => self.handling.zoom = (self.handling.zoom + factor.ln()).clamp(-1.5, 1.0),
            _ => return false,
        }
        true
    }

    fn tick(&mut self, seconds: f32, game: &mut Game) -> bool {
        self.age += seconds;
        // News waits for the board, so that nothing covers the rope.
        game.notices.held = true;
        // The calls that follow input do no work, so that a fast pointer cannot multiply a frame's share.
        let naming = seconds > 0.0 && self.naming.advance().is_none();
        match self.stage {
            Stage::Pulling if seconds > 0.0 => self.haul(seconds, game),
            Stage::Pulling => return true,
            Stage::Held(since) => self.stage = Stage::Held(since + seconds),
            Stage::LettingGo(share) if share >= 1.0 => {
                if seconds > 0.0 {
                    game.go(Go::Back);
                }
                return true;
            }
            Stage::LettingGo(share) => {
                let share = share + seconds / LETTING_GO;
                self.shot = self.past[((1.0 - ease(share)) * (self.past.len() - 1) as f32) as usize].clone();
                self.shot.lens = self.aim.towards(self.past[0].lens, ease(share));
                self.stage = Stage::LettingGo(share);
                return true;
            }
        }
        self.film(seconds, game);
        naming || !self.settled || matches!(self.stage, Stage::Held(since) if since < 0.5 && !game.still())
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        canvas.fading_graph_paper(self.board.origin, self.board.spacing, 1.0 - self.shot.lift);
        self.shot.draw(canvas, gordian::curve::RADIUS / DIAMETER);
        if let Stage::Held(since) = self.stage {
            self.draw_verdict(canvas, game, if game.still() { 1.0 } else { ease(since / 0.4) });
        }
    }

    fn notice_spot(&self, game: &Game) -> Vec2 {
        vec2(game.size.x / 2.0, button_bar(game).y - 84.0)
    }

    fn is_seamless(&self) -> bool {
        !self.last
    }

    fn cursor(&self) -> &'static str {
        "grab"
    }

    fn report(&self, _: &Game) -> Report {
        let held = matches!(self.stage, Stage::Held(_));
        let extra = vec![
            ("slack", report::length(self.pull.slack())),
            ("roll", report::length(self.shot.lens.roll)),
            ("verdict", if held { report::text(&self.verdict().0) } else { "null".into() }),
        ];
        Report { busy: !(held && self.settled), extra, ..Report::default() }
    }
}
