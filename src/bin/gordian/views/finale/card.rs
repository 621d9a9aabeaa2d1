//! The card beside a board of the finale: the level's rule, and how the rope stands.

use crate::game::Game;
use crate::paint::{Canvas, Rect, Size, inset, specimen::Specimen, theme};
use glam::vec2;

const PAD: f32 = 12.0;
/// The side of the picture.
const PICTURE: f32 = 84.0;

#[derive(Default)]
pub struct Card {
    pub rule: String,
    /// One line under the rule.
    pub status: String,
    pub picture: Option<Specimen>,
}

impl Card {
    fn indent(&self) -> f32 {
        self.picture.as_ref().map_or(0.0, |_| PICTURE)
    }

    /// The card, and what it leaves of `area` for the board.
    pub fn layout(&self, area: Rect, game: &Game) -> (Rect, Rect) {
        let wide = area.w > area.h;
        let width = if wide { (area.w * 0.3).min(320.0) } else { area.w - 16.0 };
        let rule = game.typeface.height(&self.rule, Size::Small, width - 2.0 * PAD - self.indent());
        let height = rule.max(self.indent() - PAD) + game.typeface.line_height(Size::Small) + 2.0 * PAD + 4.0;
        let card = Rect::new(area.x + 8.0, area.y + 2.0, width, height);
        (card, crate::ui::hud::clear_of(card, area))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, game: &Game) {
        let card = self.layout(area, game).0;
        let text = inset(card, PAD);
        canvas.card(card);
        if let Some(picture) = &self.picture {
            picture.fitted(Rect::new(card.x + 6.0, card.y + 4.0, PICTURE, PICTURE)).draw(canvas);
        }
        canvas.paragraph(
            &self.rule,
            Rect { x: text.x + self.indent(), w: text.w - self.indent(), ..text },
            Size::Small.ink(),
        );
        let foot = vec2(text.x, text.bottom() - game.typeface.line_height(Size::Small) / 2.0 + 2.0);
        canvas.text_within(&self.status, foot, text.w, Size::Small.coloured(theme::SEA));
    }
}
