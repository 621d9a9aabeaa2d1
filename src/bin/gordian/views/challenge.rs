//! The view of a challenge: the free board, and a card that ticks off its terms.

use super::{View, rope::Hand, rope::Namer, rope::Sheet};
use crate::paint::{Canvas, Rect, Size, icon, inset, specimen::Specimen, theme};
use crate::screens::{Screen, atlas, play, pull};
use crate::ui::{Button, SIDE, hud};
use crate::{audio::Sound, game::Game, input::Input, report};
use glam::{Vec2, vec2};
use gordian::knot::naming::KnotType;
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
        namer: Namer::default(),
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
    namer: Namer,
    /// Whether the player has had a hand in the rope, so that a replay fills no atlas.
    handled: bool,
}

const PAD: f32 = 12.0;
/// The side of the goal's picture.
const PICTURE: f32 = 92.0;

/// Where the parts of a challenge stand.
struct Layout {
    card: Rect,
    /// What the card leaves for the board.
    board: Rect,
    text_size: Size,
    /// The distance from one term to the next.
    line: f32,
    /// Where the goal's picture stands, and the first term.
    picture: Rect,
    terms: Vec2,
    pull: Vec2,
}

impl ChallengeView {
    fn layout(&self, area: Rect, game: &Game) -> Layout {
        let wide = area.w > area.h;
        let width = if wide { (area.w * 0.44).min(340.0) } else { area.w - 16.0 };
        let laid_out = |text_size| {
            let line = game.typeface.line_height(text_size) + 3.0;
            let idea = game.typeface.height(&self.idea, text_size, width - 2.0 * PAD) + 6.0;
            let side = self.goal.as_ref().map_or(0.0, |_| PICTURE.min(0.27 * width));
            let picture = Rect::new(area.x + 4.0 + PAD, area.y + 2.0 + PAD + idea, side, side);
            let list = line * (self.terms.len() + 1) as f32;
            let card = Rect::new(area.x + 8.0, area.y + 2.0, width, 2.0 * PAD + idea + list.max(side) - 2.0);
            let board = hud::clear_of(card, area);
            let terms = picture.point() + vec2(side + 4.0, line / 2.0 + (side - list).max(0.0) / 4.0);
            // The button hangs under the card where there is room beside the board, and otherwise sits in its corner.
            let hangs = wide && card.bottom() + SIDE + 12.0 < area.bottom();
            let pull = if hangs { vec2(card.x, card.bottom() + 8.0) } else { card.point() + card.size() - SIDE - 6.0 };
            Layout { card, board, text_size, line, picture, terms, pull }
        };
        let roomy = laid_out(Size::Small);
        if roomy.card.h < area.h * if wide { 0.8 } else { 0.36 } { roomy } else { laid_out(Size::Tiny) }
    }

    fn check(&mut self, session: &Session<Challenge>, game: &mut Game) {
        let (rope, before) = (session.state(), std::mem::take(&mut self.terms));
        self.terms = session.puzzle().checklist(rope);
        self.namer = Namer::of(rope);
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
        let on_card = matches!(input, Input::Down(at) if self.layout(area, game).card.contains(at));
        !on_card && self.sheet.input(input, session, game)
    }

    fn tick(&mut self, seconds: f32, session: &mut Session<Challenge>, area: Rect, game: &mut Game) -> bool {
        let moving = self.sheet.tick(seconds, session, self.layout(area, game).board, game);
        if self.revision.replace(session.revision()) != Some(session.revision()) {
            self.check(session, game);
        }
        if let Some(name) = self.namer.advance(game).filter(|_| self.handled) {
            atlas::note(game, session.state(), name);
        }
        moving
    }

    fn is_busy(&self) -> bool {
        self.sheet.is_busy()
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session<Challenge>, hint: Option<Hour>, area: Rect, game: &Game) {
        self.sheet.draw_paper(canvas, session.state());
        self.sheet.draw_rope(canvas, session, hint);
        let Layout { card, text_size, line, picture, terms: mut at, pull, .. } = self.layout(area, game);
        // Low lines stop short of the pull button.
        let room = |at: Vec2| if at.y + line / 2.0 > pull.y { pull.x - 4.0 } else { card.right() - PAD } - at.x;
        canvas.card(card);
        canvas.paragraph(&self.idea, inset(card, PAD), text_size.ink());
        if let Some(goal) = &self.goal {
            goal.fitted(picture).draw(canvas);
        }
        for (words, met) in &self.terms {
            let (mark, colour) = (at + Vec2::X * 8.0, if *met { theme::SEA } else { theme::INK_SOFT });
            canvas.ring(mark, 7.5, 1.3, colour);
            if *met {
                canvas.disc(mark, 7.5, colour);
                canvas.icon(icon::TICK, mark, 11.0, theme::PAPER_LIGHT);
            }
            canvas.text_within(words, at + Vec2::X * 23.0, room(at) - 23.0, text_size.coloured(colour));
            at.y += line;
        }
        let name = self.namer.name().map_or("…".into(), ToString::to_string);
        canvas.text_within(&format!("Now: {name}"), at, room(at), text_size.ink());
    }

    fn paths(&self, session: &Session<Challenge>, _: Rect, _: &Game) -> Vec<(Hour, Vec<Vec2>)> {
        Hand::paths(session, self.sheet.camera)
    }

    fn buttons(&self, session: &Session<Challenge>, area: Rect, game: &Game) -> Vec<Button> {
        let (rope, corner) = (session.state(), self.layout(area, game).pull);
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

    fn notice_spot(&self, _: &Session<Challenge>, area: Rect, game: &Game) -> Option<Vec2> {
        hud::spot_under(self.layout(area, game).card, area)
    }

    fn report(&self, _: &Session<Challenge>) -> Vec<(&'static str, String)> {
        let terms: Vec<_> = self.terms.iter().map(|(words, met)| (words.as_str(), met.to_string())).collect();
        vec![
            ("name", report::text(&self.namer.name().map(ToString::to_string).unwrap_or_default())),
            ("terms", report::object(&terms)),
        ]
    }
}
