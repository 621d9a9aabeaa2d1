//! The opening story, played from `assets/intro.txt`, and the closing scene.

mod timeline;

use super::{Screen, chart::scenery};
use crate::game::{Game, Go};
use crate::input::Input;
use crate::paint::rope::{self, Strand};
use crate::paint::sailor::{self, Pose};
use crate::paint::{Canvas, Color, Rect, Size, Sketch, around, faded, inset, mix, theme};
use crate::report::{self, Report};
use crate::ui::{Button, Look, SIDE, hud};
use glam::{Affine2, Vec2, vec2};
use gordian::knot::drawing::meetings;
use std::cell::OnceCell;
use std::f32::consts::TAU;
use timeline::{Actor, Key, Role};

/// The name under which the save remembers that the story has been told.
pub const SEEN: &str = "story";
/// The side of the stage, in the timeline's units.
const STAGE: f32 = 600.0;
/// A press this soon after the start belongs to the gesture that opened the story, as in a double click.
const FRESH: f32 = 0.35;
const DUSK: [Color; 2] = [Color::from_hex(0x6fa3a6), Color::from_hex(0xfbe0a6)];
const NIGHT: [Color; 2] = [Color::from_hex(0x081b26), Color::from_hex(0x27596a)];

struct Story {
    name: &'static str,
    /// Each actor, with its picture once that has been drawn.
    actors: Vec<(Actor, OnceCell<Sketch>)>,
    knot: Strand,
    time: f32,
    began: f64,
}

/// Plays the story over the present screen.
pub fn open(game: &mut Game) {
    game.progress.see(SEEN);
    play(game, "intro", timeline::FILE);
}

/// Plays the closing scene over the present screen.
pub fn open_ending(game: &mut Game) {
    play(game, "ending", timeline::ENDING);
}

fn play(game: &mut Game, name: &'static str, file: (&str, &str)) {
    let actors = timeline::read(file).unwrap_or_default().into_iter().map(|actor| (actor, OnceCell::new()));
    game.go(Go::Push(Box::new(Story {
        name,
        actors: actors.collect(),
        knot: turks_head(),
        time: 0.0,
        began: crate::bridge::now(),
    })));
}

/// A Turk's head of three leads and five bights, about 130 in radius.
fn turks_head() -> Strand {
    let point = |step: usize| {
        let along = (step as f32 + 0.3) / 420.0;
        Vec2::from_angle(3.0 * TAU * along - TAU / 4.0) * (88.0 + 40.0 * (5.0 * TAU * along).cos())
    };
    let points: Vec<Vec2> = (0..420).map(point).collect();
    let passes = meetings(&points).iter().enumerate().map(|(pass, meeting)| (meeting.place, pass % 2 == 0)).collect();
    Strand { points, passes }
}

/// Paints the story's knot, as the emblem of the finale.
pub fn emblem(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    let look = rope::Look { shadow: false, ..rope::Look::hemp(13.0) };
    canvas.placed(centre, radius / 130.0, |canvas| canvas.stamp("emblem", &|canvas| canvas.rope(&turks_head(), look)));
}

impl Story {
    fn captions(&self) -> impl Iterator<Item = &Actor> {
        self.actors.iter().map(|(actor, _)| actor).filter(|actor| matches!(actor.role, Role::Caption(_)))
    }

    /// The time to show. With reduced motion each caption has one still, from late in its scene.
    fn shown(&self, game: &Game) -> f32 {
        let scene = self.captions().find(|caption| self.time <= caption.exit()).filter(|_| game.still());
        scene.map_or(self.time, |caption| caption.keys[caption.keys.len() / 2][0])
    }

    fn perform(&self, canvas: &mut Canvas, (actor, picture): &(Actor, OnceCell<Sketch>), key: Key, night: &mut f32) {
        let ([_, x, y, size, turn, amount], bounds) = (key, canvas.bounds);
        let scale = (bounds.w / STAGE).min(bounds.h / STAGE * 1.02);
        // A wide screen spreads the actors out.
        let at = bounds.center() + vec2(x * (bounds.w / bounds.h).clamp(1.0, 1.35), y) * scale;
        let pose = Affine2::from_scale_angle_translation(Vec2::splat(size * scale), turn, at);
        match &actor.role {
            Role::Night => {
                *night = amount;
                let sky = Rect { h: at.y + 100.0 * scale, ..bounds };
                canvas.gradient(sky, mix(DUSK[0], NIGHT[0], amount), mix(DUSK[1], NIGHT[1], amount));
                scenery::stars(canvas, sky, (sky.w * sky.h / 5000.0) as usize, amount);
            }
            Role::Waves => {
                let water = mix(mix(DUSK[0], theme::SEA, size * 0.8), NIGHT[0], *night * 0.45);
                scenery::waves(canvas, at, 90.0 * size * scale, water);
            }
            Role::Knot => canvas.transformed(pose, |canvas| {
                canvas.glow(Vec2::ZERO, 230.0, faded(theme::BRASS_LIGHT, 0.4 * amount), faded(theme::BRASS_LIGHT, 0.0));
                let tied = (self.knot.points.len() as f32 * amount) as usize;
                let passes = self.knot.passes.iter().copied().filter(|pass| pass.0 + 1.0 < tied as f32).collect();
                let strand = Strand { points: self.knot.points[..tied].to_vec(), passes };
                canvas.rope(&strand, rope::Look { shadow: false, ..rope::Look::hemp(10.0) });
            }),
            Role::Blade => canvas.transformed(pose, |canvas| {
                let blade = [vec2(-260.0, 0.0), vec2(0.0, -7.0), vec2(260.0, 0.0), vec2(0.0, 5.0)];
                canvas.polygon(&blade, faded(theme::WHITE, amount));
            }),
            Role::Sailor => {
                canvas.transformed(pose, |canvas| sailor::draw(canvas, &Pose::standing(Vec2::ZERO, 200.0, amount)))
            }
            Role::Flash => canvas.rect(bounds, faded(theme::PAPER_LIGHT, amount)),
            Role::Picture(name) => {
                // Recorded at about the size at which it is shown, so that its finest lines hold.
                let fullest = scale * actor.keys[actor.keys.len() - 1][3];
                let picture =
                    picture.get_or_init(|| canvas.record(|canvas| canvas.engraving(name, Vec2::ZERO, fullest)));
                canvas.faded(amount, |canvas| {
                    canvas.transformed(pose * Affine2::from_scale(Vec2::splat(1.0 / fullest)), |canvas| {
                        canvas.sketch(picture)
                    })
                });
            }
            Role::Caption(words) => canvas.faded(amount, |canvas| caption(canvas, words)),
        }
    }
}

fn caption(canvas: &mut Canvas, words: &str) {
    let (bounds, upright) = (canvas.bounds, canvas.bounds.w < canvas.bounds.h);
    let size = if bounds.h < 500.0 { Size::Body } else { Size::Heading };
    let room = if upright { bounds.w - 56.0 } else { bounds.w - 280.0 };
    let width = (canvas.typeface().width(words, size) + 2.0).min(room);
    let height = canvas.typeface().height(words, size, width);
    let foot = bounds.h - if upright { hud::BAR + 30.0 } else { 14.0 + bounds.h * 0.025 };
    let area = around(vec2(bounds.w / 2.0, foot - height / 2.0), vec2(width, height));
    canvas.card(inset(area, -12.0));
    canvas.paragraph(words, area, size.ink().centred());
}

impl Screen for Story {
    fn name(&self) -> &'static str {
        self.name
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        vec![Button::new(
            "close",
            "Skip",
            Look::Text,
            Rect::new(game.size.x - 100.0 - hud::GAP, game.size.y - SIDE - hud::GAP, 100.0, SIDE),
        )]
    }

    fn press(&mut self, _id: &str, _game: &mut Game) {}

    fn input(&mut self, input: Input, game: &mut Game) -> bool {
        // A tap skips as it ends, so that the same finger does not go on to press the chart.
        let pressed = matches!(input, Input::Up { .. } | Input::Key(crate::input::Key::Enter));
        let fresh = pressed && crate::bridge::now() - self.began > f64::from(FRESH);
        if fresh {
            game.go(Go::Back);
        }
        fresh
    }

    fn tick(&mut self, seconds: f32, game: &mut Game) -> bool {
        let before = self.time;
        // It may have waited under another screen.
        if before == 0.0 {
            self.began = crate::bridge::now();
        }
        self.time += seconds;
        for (actor, _) in self.actors.iter().filter(|(actor, _)| (before..self.time).contains(&actor.entrance())) {
            actor.sound.into_iter().for_each(|sound| game.audio.play(sound));
            if let Role::Caption(words) = &actor.role {
                game.announce(words);
            }
        }
        let end = self.actors.iter().map(|(actor, _)| actor.exit()).fold(0.0, f32::max);
        if (before..self.time).contains(&end) {
            game.go(Go::Back);
        }
        true
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let (time, mut night) = (self.shown(game), 0.0);
        for actor in &self.actors {
            if let Some(key) = actor.0.at(time) {
                self.perform(canvas, actor, key, &mut night);
            }
        }
    }

    fn report(&self, _game: &Game) -> Report {
        Report { extra: vec![("time", report::length(self.time))], ..Report::default() }
    }
}
