//! The view of a challenge: the free board, and a card that ticks off its terms.

use super::{View, rope::Hand, rope::Sheet};
use crate::paint::{Canvas, Rect, Size, icon, inset, specimen::Specimen, theme};
use crate::screens::{Screen, atlas, play, pull};
use crate::ui::{Button, SIDE};
use crate::{audio::Sound, game::Game, input::Input, report};
use glam::{Vec2, vec2};
use gordian::knot::naming::{KnotType, Naming};
use gordian::{board::Hour, challenge::Challenge, session::Session};

/// The screen for the level with this index.
pub fn screen(game: &mut Game, index: usize) -> Option<Box<dyn Screen>> {
    let idea = game.voyage.levels[index].idea.clone();
    play::screen(game, index, |session: &Session<Challenge>| ChallengeView {
        sheet: Sheet::new(session.state()),
        idea,
        goal: Some(&session.puzzle().goal)
            .filter(|goal| goal.knot != KnotType::UNKNOT)
            .map(|goal| Specimen::of_draft(Specimen::draft(goal.knot, &goal.diagram()))),
        terms: session.puzzle().checklist(session.state()),
        revision: None,
        naming: None,
        name: String::new(),
        handled: false,
    })
}

struct ChallengeView {
    sheet: Sheet,
    idea: String,
    /// A picture of the knot that is asked for.
    goal: Option<Specimen>,
    /// Each term in words, and whether it is met.
    terms: Vec<(String, bool)>,
    /// The session's revision when the terms were checked.
    revision: Option<u32>,
    naming: Option<Naming>,
    /// What the rope is now; empty while it is not at rest.
    name: String,
    /// Whether the player has had a hand in the rope, so that a replay fills no atlas.
    handled: bool,
}

const PAD: f32 = 12.0;
/// The side of the goal's picture.
const PICTURE: f32 = 92.0;

impl ChallengeView {
    /// The card, and what it leaves of `area` for the board.
    fn layout(&self, area: Rect, game: &Game) -> (Rect, Rect) {
        let wide = area.w > area.h;
        let width = if wide { (area.w * 0.36).min(330.0) } else { area.w - 16.0 };
        let line = game.typeface.line_height(Size::Small) + 3.0;
        let idea = game.typeface.height(&self.idea, Size::Small, width - 2.0 * PAD);
        let list = (line * (self.terms.len() + 1) as f32).max(self.goal.as_ref().map_or(0.0, |_| PICTURE));
        let card = Rect::new(area.x + 8.0, area.y + 2.0, width, 2.0 * PAD + idea + list + 4.0);
        let taken = if wide { vec2(card.right() - area.x, 0.0) } else { vec2(0.0, card.bottom() - area.y) };
        (card, Rect::new(area.x + taken.x, area.y + taken.y, area.w - taken.x, area.h - taken.y))
    }

    fn check(&mut self, session: &Session<Challenge>, game: &mut Game) {
        let (rope, before) = (session.state(), std::mem::take(&mut self.terms));
        let (code, signs) = rope.diagram();
        self.terms = session.puzzle().checklist(rope);
        self.naming = rope.is_resting().then(|| Naming::new(&code, &signs));
        self.name.clear();
        if self.terms.iter().all(|term| term.1) && self.terms != before {
            self.sheet.figure.glint();
            game.audio.play(Sound::Tie);
        }
    }
}

impl View for ChallengeView {
    type Puzzle = Challenge;
    const SCORE: &'static str = "Size";

    fn input(&mut self, input: Input, session: &mut Session<Challenge>, area: Rect, game: &mut Game) -> bool {
        self.handled = true;
        let on_card = matches!(input, Input::Down(at) if self.layout(area, game).0.contains(at));
        !on_card && self.sheet.input(input, session, game)
    }

    fn tick(&mut self, seconds: f32, session: &mut Session<Challenge>, area: Rect, game: &mut Game) -> bool {
        let moving = self.sheet.tick(seconds, session, self.layout(area, game).1, game);
        if self.revision.replace(session.revision()) != Some(session.revision()) {
            self.check(session, game);
        }
        if let Some(name) = self.naming.as_mut().and_then(Naming::advance) {
            self.name = name.to_string();
            if self.handled {
                atlas::note(game, session.state(), name);
            }
            self.naming = None;
        }
        moving || self.naming.is_some()
    }

    fn is_busy(&self) -> bool {
        self.sheet.is_busy()
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session<Challenge>, hint: Option<Hour>, area: Rect, game: &Game) {
        self.sheet.draw_paper(canvas, session.state());
        self.sheet.draw_rope(canvas, session, hint);
        let card = self.layout(area, game).0;
        let (text, line) = (inset(card, PAD), game.typeface.line_height(Size::Small) + 3.0);
        // Low lines stop short of the pull button.
        let room = |at: Vec2| {
            text.right() - at.x - if area.w <= area.h && at.y > card.bottom() - SIDE - 14.0 { SIDE } else { 0.0 }
        };
        canvas.card(card);
        let mut at = text.point() + vec2(0.0, canvas.paragraph(&self.idea, text, Size::Small.ink()) + 6.0 + line / 2.0);
        if let Some(goal) = &self.goal {
            goal.fitted(Rect::new(at.x - 4.0, at.y - line / 2.0, PICTURE, PICTURE)).draw(canvas);
            at += vec2(PICTURE, (PICTURE - line * (self.terms.len() + 1) as f32).max(0.0) / 4.0);
        }
        for (words, met) in &self.terms {
            let (mark, colour) = (at + Vec2::X * 8.0, if *met { theme::SEA } else { theme::INK_SOFT });
            canvas.ring(mark, 7.5, 1.3, colour);
            if *met {
                canvas.disc(mark, 7.5, colour);
                canvas.icon(icon::TICK, mark, 11.0, theme::PAPER_LIGHT);
            }
            canvas.text_within(words, at + Vec2::X * 23.0, room(at) - 23.0, Size::Small.coloured(colour));
            at.y += line;
        }
        let name = if self.name.is_empty() { "…" } else { &self.name };
        canvas.text_within(&format!("Now: {name}"), at, room(at), Size::Small.ink());
    }

    fn paths(&self, session: &Session<Challenge>, _: Rect, _: &Game) -> Vec<(Hour, Vec<Vec2>)> {
        Hand::paths(session, self.sheet.camera)
    }

    fn buttons(&self, session: &Session<Challenge>, area: Rect, game: &Game) -> Vec<Button> {
        let (rope, card) = (session.state(), self.layout(area, game).0);
        // Beside a wide board it hangs under the card; above a tall one it sits in the card's corner.
        let corner =
            if area.w > area.h { vec2(card.x, card.bottom() + 8.0) } else { card.point() + card.size() - SIDE - 6.0 };
        let pull = Button::icon("pull", "Pull tight", icon::PULL, corner.x, corner.y);
        let mut buttons = self.sheet.buttons(rope);
        buttons.push(pull.enabled(rope.is_resting() && !rope.moves().is_empty()));
        buttons
    }

    fn press(&mut self, id: &str, session: &mut Session<Challenge>, game: &mut Game) {
        match id {
            "pull" => pull::open(game, session.state(), self.sheet.camera),
            _ => self.sheet.press(id, session, game),
        }
    }

    fn report(&self, _: &Session<Challenge>) -> Vec<(&'static str, String)> {
        let terms: Vec<_> = self.terms.iter().map(|(words, met)| (words.as_str(), met.to_string())).collect();
        vec![("name", report::text(&self.name)), ("terms", report::object(&terms))]
    }
}
