//! The Gordian knot on the free board, and the way from it to the ending.

use super::card::Card;
use crate::input::{Input, Key};
use crate::paint::{Camera, Canvas, Rect, around, extent, inset};
use crate::screens::{Screen, intro, menu, play, pull};
use crate::ui::{Button, Look, SIDE};
use crate::views::View;
use crate::views::rope::{Hand, Laying, Namer, Sheet};
use crate::{audio::Sound, game::Game, report};
use glam::{Vec2, vec2};
use gordian::knot::naming::KnotType;
use gordian::{
    board::{self, Hour},
    finale::Tangle,
    rope::Rope,
    session::Session,
};

/// The name under which the save remembers that the ending has been shown.
const SEEN: &str = "ending";
/// The seconds between the medal and the first ending.
const PAUSE: f32 = 2.5;

/// The screen for the level with this index, if it is a tangle.
pub fn screen(game: &mut Game, index: usize) -> Option<Box<dyn Screen>> {
    let rule = game.voyage.levels[index].idea.clone();
    play::screen(game, index, |session: &Session<Tangle>| TangleView {
        level: index,
        sheet: Sheet::new(session.state()),
        card: Card { rule, ..Card::default() },
        framed: Rect::default(),
        judged: None,
        namer: Namer::default(),
        free: false,
        waited: 0.0,
    })
}

/// A session as the hand sees it: only the player's own moves can be taken back.
struct Lead<'a>(&'a mut Session<Tangle>);

impl Laying for Lead<'_> {
    fn rope(&self) -> &Rope {
        self.0.state()
    }

    fn refusal(&self, hour: Hour) -> Option<&'static str> {
        self.0.refusal(hour)
    }

    fn lay(&mut self, hour: Hour) {
        self.0.lay(hour);
    }

    fn back_to(&mut self, moves: usize) {
        self.0.back_to(moves.saturating_sub(self.fixed()));
    }

    fn fixed(&self) -> usize {
        self.0.puzzle().rope.moves().len()
    }
}

struct TangleView {
    level: usize,
    sheet: Sheet,
    card: Card,
    /// The room to which the camera was last fitted.
    framed: Rect,
    /// The moves that the card is about.
    judged: Option<Vec<Hour>>,
    namer: Namer,
    /// Whether the rope is known to be no knot.
    free: bool,
    /// How long the first ending has been due, in seconds.
    waited: f32,
}

impl TangleView {
    /// The pull button, and the room for the rope.
    fn layout(&self, area: Rect, game: &Game) -> (Rect, Rect) {
        let (card, room) = self.card.layout(area, game);
        if area.w > area.h {
            return (Rect::new(card.x, card.bottom() + 8.0, card.w, SIDE), room);
        }
        let button = around(vec2(area.center().x, area.bottom() - SIDE / 2.0 - 4.0), vec2(200.0, SIDE));
        (button, Rect { h: button.y - room.y, ..room })
    }

    fn name(&mut self, game: &mut Game) {
        let Some(name) = self.namer.advance(game) else { return };
        self.free = name.knot() == Some(KnotType::UNKNOT);
        self.card.status =
            if self.free { "Now: no knot at all. Pull!".into() } else { format!("Still knotted: {name}") };
        if self.free {
            self.sheet.figure.glint();
            game.audio.play(Sound::Tie);
            game.announce(&self.card.status);
        }
    }
}

impl View for TangleView {
    type Puzzle = Tangle;

    const SCORE: &'static str = "Moves";

    fn input(&mut self, input: Input, session: &mut Session<Tangle>, area: Rect, game: &mut Game) -> bool {
        match input {
            Input::Key(Key::Enter) if self.free => {
                self.press("pull", session, game);
                true
            }
            Input::Down(at) if self.card.layout(area, game).0.contains(at) => false,
            _ => self.sheet.input(input, &mut Lead(session), game),
        }
    }

    fn tick(&mut self, seconds: f32, session: &mut Session<Tangle>, area: Rect, game: &mut Game) -> bool {
        let room = self.layout(area, game).1;
        let moving = self.sheet.tick(seconds, &mut Lead(session), room, game);
        if std::mem::replace(&mut self.framed, room) != room {
            let whole = inset(extent(session.state().cells().iter().copied()), -0.7);
            let reach = around(board::centre(session.state().head()), Vec2::splat(4.2));
            self.sheet.jump(Camera::fitting(whole.combine_with(reach), room, 80.0));
        }
        if self.judged.as_deref() != Some(session.moves()) {
            self.judged = Some(session.moves().to_vec());
            self.namer = Namer::of(session.state());
            (self.free, self.card.status) = (false, "Now: …".into());
        }
        self.name(game);
        // The first ending comes unasked, so that nobody sails on without it. Another player's replay earns none.
        let due = self.free && game.progress.best(self.level).is_some() && !game.progress.has_seen(SEEN);
        self.waited = if due { self.waited + seconds } else { 0.0 };
        if self.waited > PAUSE {
            self.press("pull", session, game);
        }
        moving || due
    }

    fn is_busy(&self) -> bool {
        self.sheet.is_busy() || self.namer.is_busy()
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session<Tangle>, hint: Option<Hour>, area: Rect, game: &Game) {
        canvas.graph_paper(self.sheet.camera.origin, self.sheet.camera.spacing);
        self.sheet.draw_rope(canvas, session, hint);
        self.card.draw(canvas, area, game);
    }

    fn paths(&self, session: &Session<Tangle>, _: Rect, _: &Game) -> Vec<(Hour, Vec<Vec2>)> {
        Hand::paths(session, self.sheet.camera)
    }

    fn buttons(&self, session: &Session<Tangle>, area: Rect, game: &Game) -> Vec<Button> {
        let (label, look) = if self.free { ("Pull it free", Look::Primary) } else { ("Pull tight", Look::Text) };
        let mut buttons = self.sheet.buttons(session.state());
        buttons.push(Button::new("pull", label, look, self.layout(area, game).0).enabled(session.state().is_resting()));
        buttons
    }

    fn press(&mut self, id: &str, session: &mut Session<Tangle>, game: &mut Game) {
        match id {
            // Each screen closes onto the one pushed before it.
            "pull" if self.free => {
                game.progress.see(SEEN);
                // It all ends at the chart, where the sailor stands whole, and too late for the opening story.
                game.progress.see(intro::SEEN);
                crate::screens::chart::open(game);
                menu::open_credits(game);
                intro::open_ending(game);
                pull::open_last(game, session.state(), self.sheet.camera);
            }
            "pull" => pull::open(game, session.state(), self.sheet.camera),
            _ => self.sheet.press(id, &mut Lead(session), game),
        }
    }

    fn notice_spot(&self, _: &Session<Tangle>, area: Rect, game: &Game) -> Option<Vec2> {
        crate::ui::hud::spot_under(self.card.layout(area, game).0, area)
    }

    fn report(&self, _: &Session<Tangle>) -> Vec<(&'static str, String)> {
        let mut fields = self.sheet.hand.report();
        fields.push(("status", report::text(&self.card.status)));
        fields
    }
}
