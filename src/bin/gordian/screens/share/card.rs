//! The card that sends a rope or a solution: its picture, and a button for each way of sharing it.

use super::{Offer, sentence};
use crate::game::{Game, Go};
use crate::paint::specimen::Specimen;
use crate::paint::{Canvas, Rect, Size, around, icon, theme};
use crate::screens::Screen;
use crate::ui::hud::{BAR, GAP};
use crate::ui::{Button, Look, SIDE};
use crate::{bridge, input::Input, report::Report};
use glam::{Vec2, vec2};

const PAD: f32 = 14.0;
const ROW: f32 = SIDE + GAP;
/// The height kept for the line that explains the buttons.
const NOTE: f32 = 66.0;
const COLUMN: f32 = 300.0;

struct Card {
    offer: Offer,
    specimen: Option<Specimen>,
    /// What the buttons do, or what the last one did.
    note: String,
    /// The id of the button whose text was last offered to the clipboard, and whether it was taken.
    sent: (String, bool),
    /// Whether the page is taking the picture.
    posing: bool,
}

/// Opens the card over the board.
pub fn open(game: &mut Game, offer: Offer) {
    let note = match offer.dare() {
        _ if offer.day.is_some() => "Your result and a challenge give nothing away. A replay shows every move.".into(),
        Some(Ok(_)) => {
            "A challenge shows a friend the knot, but not how you tied it. A replay shows every move.".into()
        }
        Some(Err(cause)) => format!("This makes no challenge: {cause}."),
        None => "A friend can watch your solution, move by move. Watching wins them no medal.".into(),
    };
    game.announce(&format!("Share {}, {}. {note}", offer.title, offer.measure()));
    let specimen = offer.rope.as_ref().map(Specimen::of_rope);
    game.go(Go::Push(Box::new(Card { offer, specimen, note, sent: Default::default(), posing: false })));
}

struct Layout {
    card: Rect,
    picture: Rect,
    /// The note, and under it the buttons.
    column: Rect,
}

impl Card {
    fn ways(&self) -> Vec<(&'static str, &'static str)> {
        let mut ways = Vec::new();
        ways.extend(self.offer.day.map(|_| ("share-result", "Copy my result")));
        ways.extend(self.offer.dare().and_then(Result::ok).map(|_| ("share-challenge", "Copy a challenge")));
        ways.push(("share-replay", "Copy a replay"));
        ways.extend(self.specimen.as_ref().map(|_| ("share-picture", "Save a picture")));
        ways
    }

    fn layout(&self, game: &Game) -> Layout {
        let (size, height) = (game.size, NOTE + (self.ways().len() + 1) as f32 * ROW - GAP);
        // The mute button keeps the top right corner.
        if size.x > size.y {
            let side = (size.y - 2.0 * (PAD + GAP)).min(size.x - COLUMN - 3.0 * PAD - BAR - GAP).min(400.0);
            let outer = vec2(side + COLUMN + 3.0 * PAD, (side.max(height) + 2.0 * PAD).min(size.y - GAP));
            let card = around(vec2((size.x / 2.0).min(size.x - BAR - outer.x / 2.0), size.y / 2.0), outer);
            let picture = Rect::new(card.x + PAD, card.center().y - side / 2.0, side, side);
            Layout { card, picture, column: Rect::new(picture.right() + PAD, card.y + PAD, COLUMN, card.h - 2.0 * PAD) }
        } else {
            let width = (size.x - 2.0 * (PAD + GAP)).min(400.0);
            let side = width.min(size.y - BAR - GAP - 2.5 * PAD - height);
            let outer = vec2(width + 2.0 * PAD, side + height + 2.5 * PAD);
            let card = around(vec2(size.x / 2.0, (size.y / 2.0).max(BAR + outer.y / 2.0)), outer);
            let picture = Rect::new(card.center().x - side / 2.0, card.y + PAD, side, side);
            Layout { card, picture, column: Rect::new(card.x + PAD, picture.bottom() + PAD / 2.0, width, height) }
        }
    }

    fn tell(&mut self, note: String, game: &Game) {
        game.announce(&note);
        self.note = note;
    }
}

impl Screen for Card {
    fn name(&self) -> &'static str {
        "share"
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        let (column, ways) = (self.layout(game).column, self.ways());
        let last = Rect { y: column.bottom() - SIDE, h: SIDE, ..column };
        let mut buttons = Vec::new();
        for (row, &(id, label)) in ways.iter().enumerate() {
            let label = if self.sent.1 && self.sent.0 == id { "Copied" } else { label };
            let rect = last.offset(vec2(0.0, -ROW * (ways.len() - row) as f32));
            buttons.push(Button::new(id, label, if row == 0 { Look::Primary } else { Look::Text }, rect));
        }
        buttons.push(Button::new("open-code", "Open a friend's code", Look::Text, Rect { w: last.w - ROW, ..last }));
        buttons.push(Button::icon("close", "Close", icon::CLOSE, last.right() - SIDE, last.y));
        buttons
    }

    fn press(&mut self, id: &str, game: &mut Game) {
        self.sent = (id.into(), false);
        match id {
            "open-code" => super::ask(game),
            "share-picture" => {
                // The picture must carry the knot's type, even if it is asked for at once.
                self.offer.namer.finish();
                bridge::call("picture", &self.offer.file_name());
            }
            _ => match self.offer.message(id, game) {
                Ok(message) => drop(bridge::call("copy", &message)),
                Err(cause) => self.tell(sentence(&cause) + ".", game),
            },
        }
    }

    fn input(&mut self, input: Input, game: &mut Game) -> bool {
        if matches!(input, Input::Up { at, tap: true } if !self.layout(game).card.contains(at)) {
            game.go(Go::Back);
        }
        false
    }

    fn message(&mut self, kind: &str, text: &str, game: &mut Game) {
        match kind {
            "copied" => {
                self.sent.1 = true;
                self.tell("Copied, with a link. Now paste it to a friend, in any chat or mail.".into(), game);
            }
            "pose" => self.posing = text == "on",
            "pictured" => self.tell(text.into(), game),
            _ => {}
        }
    }

    fn tick(&mut self, _: f32, game: &mut Game) -> bool {
        self.offer.namer.advance(game);
        false
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        if self.posing {
            return self.offer.draw_postcard(canvas, canvas.bounds, self.specimen.as_ref());
        }
        let Layout { card, picture, column } = self.layout(game);
        canvas.card(card);
        self.offer.draw_postcard(canvas, picture, self.specimen.as_ref());
        let room = column.h - (self.ways().len() + 1) as f32 * ROW;
        let height = |size, scale: f32| game.typeface.height(&self.note, size, column.w / scale) * scale;
        let size = if height(Size::Body, 1.0) <= room - 24.0 { Size::Body } else { Size::Small };
        let scale = [1.0, 0.85, 0.7].into_iter().find(|&scale| height(size, scale) <= room).unwrap_or(0.55);
        canvas.placed(vec2(column.x, column.y + (room - height(size, scale)) / 2.0), scale, |canvas| {
            let area = Rect::new(0.0, 0.0, column.w / scale, 0.0);
            canvas.paragraph(&self.note, area, size.coloured(theme::INK_SOFT).centred());
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn notice_spot(&self, game: &Game) -> Vec2 {
        vec2(game.size.x / 2.0, GAP / 2.0)
    }

    fn is_posing(&self) -> bool {
        self.posing
    }

    fn report(&self, _: &Game) -> Report {
        Report {
            busy: self.offer.namer.is_busy(),
            extra: vec![("note", crate::report::text(&self.note))],
            ..Report::default()
        }
    }
}
