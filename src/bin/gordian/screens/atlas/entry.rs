//! One knot of the atlas, enlarged, beside the player's smallest rope of it.

use crate::game::{Game, Go};
use crate::paint::specimen::Specimen;
use crate::paint::{Canvas, Rect, Size, around, inset, theme};
use crate::screens::{Screen, harbour, pull};
use crate::ui::{Button, Look, SIDE, row};
use glam::{Vec2, vec2};
use gordian::knot::naming::{Jones, KnotType};
use gordian::rope::Rope;

struct Entry {
    knot: KnotType,
    picture: Specimen,
    jones: Option<Jones>,
    own: Option<(Rope, Specimen)>,
}

pub fn open(game: &mut Game, knot: KnotType) {
    let own = super::smallest_rope(game, knot).map(|rope| (rope.clone(), Specimen::of_rope(&rope)));
    game.go(Go::Push(Box::new(Entry {
        knot,
        picture: Specimen::of_draft(Specimen::draft(knot, &knot.diagram())),
        jones: knot.diagram().jones(),
        own,
    })));
}

/// Where the parts of the card stand.
struct Layout {
    card: Rect,
    pictures: [Rect; 2],
    buttons: Rect,
}

impl Entry {
    fn layout(&self, game: &Game) -> Layout {
        let (wide, both) = (game.size.x > game.size.y, self.own.is_some());
        let room = game.size - if wide { vec2(128.0, 16.0) } else { vec2(20.0, 128.0) };
        let card = around(
            game.size / 2.0,
            room.min(vec2(if wide && both { 760.0 } else { 460.0 }, if wide || !both { 560.0 } else { 720.0 })),
        );
        let buttons = Rect::new(card.x + 14.0, card.bottom() - SIDE - 14.0, card.w - 28.0, SIDE);
        let area = Rect::new(buttons.x, card.y + 74.0, buttons.w, buttons.y - card.y - 82.0);
        let step = if !both {
            Vec2::ZERO
        } else if wide {
            vec2(area.w / 2.0, 0.0)
        } else {
            vec2(0.0, area.h / 2.0)
        };
        let first = Rect::new(area.x, area.y, area.w - step.x, area.h - step.y - 26.0);
        Layout { card, pictures: [first, first.offset(step)], buttons }
    }
}

impl Screen for Entry {
    fn name(&self) -> &'static str {
        "atlas-entry"
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        let all = [
            ("close", "Back", Look::Text),
            ("visit", "On the board", Look::Text),
            ("pull", "Pull tight", Look::Primary),
        ];
        let places = row(self.layout(game).buttons, if self.own.is_some() { 3 } else { 1 });
        all.into_iter().zip(places).map(|((id, label, look), place)| Button::new(id, label, look, place)).collect()
    }

    fn press(&mut self, id: &str, game: &mut Game) {
        let Some((rope, specimen)) = &self.own else { return };
        if id == "pull" {
            pull::open(game, rope, specimen.camera(self.layout(game).pictures[1]));
        } else {
            let board = harbour::visiting(rope);
            game.go(Go::Push(board));
        }
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let (Layout { card, pictures, .. }, knot) = (self.layout(game), self.knot);
        canvas.card(card);
        let title = knot.common_name().map_or(knot.to_string(), |name| format!("{name}, {knot}"));
        let kind = match knot.factors().len() {
            0 => "no knot at all",
            1 if knot.has_hand() => "prime, shown right-handed",
            1 => "prime",
            _ => "composite",
        };
        let state = if self.own.is_some() { "" } else { " · not yet tied" };
        let facts = format!("{} crossings · {kind}{state}", knot.crossings());
        canvas.text_within(&title, vec2(card.center().x, card.y + 28.0), card.w - 28.0, Size::Heading.ink().centred());
        canvas.text_within(&facts, vec2(card.center().x, card.y + 56.0), card.w - 28.0, Size::Small.soft().centred());
        let foot = |place: Rect| vec2(place.center().x, place.bottom() + 12.0);
        let picture = self.picture.fitted(inset(pictures[0], 4.0));
        match &self.own {
            Some((rope, specimen)) => {
                picture.draw(canvas);
                specimen.fitted(pictures[1]).draw(canvas);
                let caption = format!("your smallest rope: size {}", rope.size());
                canvas.text_within(
                    &caption,
                    foot(pictures[1]),
                    pictures[1].w,
                    Size::Small.coloured(theme::SEA).centred(),
                );
            }
            None => picture.sketch(canvas, 4.0, theme::INK_SOFT),
        }
        if let Some(jones) = &self.jones {
            canvas.polynomial(jones, foot(pictures[0]), pictures[0].w - 8.0);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
