//! The bars around a board: where they stand, and the score against its medals.

use super::{Button, SIDE};
use crate::game::Game;
use crate::paint::{Canvas, Rect, Size, icon, theme};
use glam::{Vec2, vec2};
use gordian::voyage::{Level, Medal};

/// The space between buttons, and round the screen's edge.
pub const GAP: f32 = 8.0;
/// The thickness of a bar of buttons.
pub const BAR: f32 = SIDE + 2.0 * GAP;

/// Where the parts of a board's screen stand.
pub struct Layout {
    /// The top bar, between the buttons at its ends.
    pub title: Rect,
    /// What no bar covers.
    pub board: Rect,
    /// The bar of tools: along the bottom, or down the right of a low screen.
    pub tools: Rect,
}

impl Layout {
    pub fn new(size: Vec2) -> Self {
        let title = Rect::new(BAR, GAP, size.x - 2.0 * BAR - SIDE - GAP, SIDE);
        if size.x > size.y * 1.2 {
            let tools = Rect::new(size.x - BAR, BAR, BAR, size.y - BAR);
            Self { title, tools, board: Rect::new(0.0, BAR, tools.x, tools.h) }
        } else {
            let tools = Rect::new(0.0, size.y - BAR - 4.0, size.x, BAR);
            Self { title, tools, board: Rect::new(0.0, BAR, size.x, tools.y - BAR) }
        }
    }

    /// Lines icon buttons up in the middle of the tool bar.
    pub fn arrange(&self, tools: &mut [Button]) {
        let along = if self.tools.w > self.tools.h { Vec2::X } else { Vec2::Y };
        let count = tools.len() as f32;
        let pitch = ((self.tools.size().dot(along) - GAP) / count).min(SIDE + 12.0);
        for (k, tool) in tools.iter_mut().enumerate() {
            let centre = self.tools.center() + along * pitch * (k as f32 - (count - 1.0) / 2.0);
            tool.rect.move_to((centre - SIDE / 2.0).round());
        }
    }
}

/// What a card in the top left corner of `area` leaves for the board: beside it if the area is wide, or else under it.
pub fn clear_of(card: Rect, area: Rect) -> Rect {
    let taken = if area.w > area.h { vec2(card.right() - area.x, 0.0) } else { vec2(0.0, card.bottom() - area.y) };
    Rect::new(area.x + taken.x, area.y + taken.y, area.w - taken.x, area.h - taken.y)
}

/// Where a notice hangs so as not to hide such a card, if that stands in the usual place.
pub fn spot_under(card: Rect, area: Rect) -> Option<Vec2> {
    (area.w <= area.h).then(|| vec2(area.center().x, card.bottom() + 6.0))
}

/// The chart and menu buttons of a board's top bar. The app answers both, and adds the mute button in the corner.
pub fn top_buttons(game: &Game) -> Vec<Button> {
    vec![
        Button::icon("chart", "Chart", icon::CHART, GAP, GAP),
        Button::icon("menu", "Menu", icon::MENU, game.size.x - 2.0 * (SIDE + GAP), GAP),
    ]
}

/// Draws the top bar's plate: a title, and under it the score beside the scores that win silver and gold.
pub fn draw_title(canvas: &mut Canvas, area: Rect, title: &str, score: &str, level: Option<&Level>) {
    let typeface = canvas.typeface();
    let goals = level.map_or(Vec::new(), |level| {
        let gold = if level.proven { level.gold.to_string() } else { format!("{} best known", level.gold) };
        let silver = (level.silver > level.gold).then(|| (Medal::Silver, level.silver.to_string()));
        silver.into_iter().chain([(Medal::Gold, gold)]).collect()
    });
    let goal_width = |text: &str| 30.0 + typeface.width(text, Size::Small);
    let widths: Vec<f32> = goals.iter().map(|(_, text)| goal_width(text)).collect();
    let score_width = typeface.width(score, Size::Body);
    let line = score_width + widths.iter().sum::<f32>();
    let width = (line.max(typeface.width(title, Size::Small)) + 32.0).min(area.w);
    let plate = crate::paint::around(area.center(), vec2(width, area.h + 2.0));
    canvas.card(plate);
    // Enlarged text is held to what the plate's height allows.
    let fit =
        (46.0 / (canvas.typeface().line_height(Size::Small) + canvas.typeface().line_height(Size::Body))).min(1.0);
    canvas.placed(plate.center() - vec2(0.0, 11.0), fit, |canvas| {
        canvas.text_within(title, Vec2::ZERO, (width - 16.0) / fit, Size::Small.soft().centred());
    });
    canvas.placed(plate.center() + vec2(0.0, 9.0), ((width - 14.0) / line).min(fit), |canvas| {
        let mut x = -line / 2.0;
        canvas.text(score, vec2(x, 0.0), Size::Body.coloured(theme::INK));
        x += score_width;
        for ((medal, text), width) in goals.iter().zip(widths) {
            canvas.medal(*medal, vec2(x + 18.0, 0.0), 7.5);
            canvas.text(text, vec2(x + 30.0, 0.5), Size::Small.soft());
            x += width;
        }
    });
}
