//! The screen around a view: one level, with its tools, its score and the way on.

use super::{Screen, share};
use crate::paint::{Canvas, Rect, Size, around, faded, icon, inset, theme};
use crate::ui::hud::{self, Layout};
use crate::ui::{Button, Look, SIDE};
use crate::views::View;
use crate::{game::Game, input::Input, report::Report, table::Table};
use glam::{Vec2, vec2};
use gordian::{puzzle::Hint, session::Session};

struct Play<V: View> {
    level: usize,
    table: Table<V::Puzzle>,
    view: V,
    /// Whether the level is solved and its medal is yet to be given.
    unpaid: bool,
}

/// The screen for a level, with the player's moves as they left them; none if the level is of another kind.
pub fn screen<V: View>(
    game: &mut Game,
    index: usize,
    view: impl FnOnce(&Session<V::Puzzle>) -> V,
) -> Option<Box<dyn Screen>> {
    let voyage = game.voyage.clone();
    let level = &voyage.levels[index];
    let table = Table::new(level.puzzle()?, game.progress.in_hand(&level.id));
    game.progress.set_place(&level.id);
    game.announce(&level.name);
    Some(Box::new(Play { level: index, view: view(&table.session), table, unpaid: false }))
}

fn area(game: &Game) -> Rect {
    Layout::new(game.size).board
}

/// Keeps the four tools in the middle of the bar, so that none moves when "replay" and "next" join them at either end.
fn arrange(tools: &mut [Button], game: &Game) {
    let layout = Layout::new(game.size);
    let (bar, level) = (layout.tools, layout.tools.w > layout.tools.h);
    let (along, length) = if level { (Vec2::X, bar.w) } else { (Vec2::Y, bar.h) };
    let pitch = ((length - hud::GAP) / 6.0).min(SIDE + 6.0);
    if pitch < SIDE {
        return layout.arrange(tools);
    }
    for (tool, slot) in tools.iter_mut().zip([-1.5, -0.5, 0.5, 1.5, -2.5, 2.5]) {
        tool.rect.move_to((bar.center() + along * pitch * slot - SIDE / 2.0).round());
        if tool.look == Look::Bare {
            let long = (length / 2.0 - 2.5 * pitch + SIDE / 2.0 - 6.0).max(SIDE);
            let size = if level { vec2(long.min(140.0), SIDE) } else { vec2(SIDE + 6.0, long.min(76.0)) };
            tool.rect = around(tool.rect.center() + along * (size - SIDE) / 2.0, size);
        }
    }
}

/// The way on from a solved level: bright brass with a light rim, which shows on paper and on the night sky.
fn draw_next(canvas: &mut Canvas, rect: Rect) {
    canvas.shadow(rect.offset(vec2(0.0, 2.0)), 10.0, 5.0, faded(theme::INK, 0.4));
    canvas.rounded(inset(rect, -2.0), 12.0, theme::WHITE);
    canvas.rounded(rect, 10.0, crate::paint::mix(theme::BRASS, theme::BRASS_LIGHT, 0.55));
    canvas.border(rect, 10.0, 2.0, theme::INK);
    let (words, arrow) = if rect.w < 70.0 {
        (vec2(0.0, -9.0), vec2(0.0, 11.0))
    } else {
        (vec2(-8.0, 0.0), vec2(rect.w / 2.0 - 15.0, 0.0))
    };
    let label = if rect.w < 120.0 { "Next" } else { "Next level" };
    canvas.text_within(label, rect.center() + words, rect.w - 8.0, Size::Body.ink().centred());
    canvas.icon(icon::NEXT, rect.center() + arrow, 14.0, theme::INK);
}

impl<V: View> Screen for Play<V> {
    fn name(&self) -> &'static str {
        "level"
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        let mut buttons = self.table.tools();
        let own = !self.table.is_replaying();
        if own && game.progress.best(self.level).is_some() {
            // A solved level needs no hint, and a phone has no room for a seventh tool.
            for tool in buttons.iter_mut().filter(|tool| tool.id == "hint" && self.table.session.solved()) {
                *tool = share::tool();
            }
            buttons.push(Button::icon("replay", "Replay your best", icon::PLAY, 0.0, 0.0));
            let look = if self.table.session.solved() { Look::Bare } else { Look::Icon(icon::NEXT) };
            buttons.push(Button::new("next", "Next level", look, Rect::new(0.0, 0.0, SIDE, SIDE)));
        }
        if buttons.iter().any(|tool| tool.id == "take-over") {
            buttons.push(share::tool());
        }
        if own {
            arrange(&mut buttons, game);
        } else {
            Layout::new(game.size).arrange(&mut buttons);
        }
        buttons.extend(hud::top_buttons(game));
        if own {
            buttons.extend(self.view.buttons(&self.table.session, area(game), game));
        }
        buttons
    }

    fn press(&mut self, id: &str, game: &mut Game) {
        match id {
            "next" => match game.progress.next_level(self.level) {
                Some(next) => game.open(next),
                None => super::chart::open(game),
            },
            "share" => share::open(game, share::Offer::of_level(self.level, &self.table.session.record(), game)),
            "replay" => self.table.watch(game.progress.best_moves(self.level), true),
            _ if self.table.tools().iter().any(|tool| tool.id == id) => self.table.press(id, game),
            _ => self.view.press(id, &mut self.table.session, game),
        }
    }

    fn message(&mut self, kind: &str, text: &str, _: &mut Game) {
        if kind == "watch" {
            self.table.watch(text, false);
        }
    }

    fn input(&mut self, input: Input, game: &mut Game) -> bool {
        !self.table.is_replaying() && self.view.input(input, &mut self.table.session, area(game), game)
    }

    fn tick(&mut self, seconds: f32, game: &mut Game) -> bool {
        let working = self.table.tick(seconds, self.view.is_busy(), game);
        let moving = self.view.tick(seconds, &mut self.table.session, area(game), game);
        if self.table.changed() && !self.table.is_replaying() {
            let (record, voyage) = (self.table.session.record(), game.voyage.clone());
            game.progress.set_in_hand(&voyage.levels[self.level].id, &record);
            self.unpaid = self.table.session.solved();
        }
        if self.unpaid && !self.table.is_replaying() && !(V::WON_ON_ARRIVAL && self.view.is_busy()) {
            self.unpaid = false;
            game.award(self.level, &self.table.session.record());
        }
        // The medal is safe at once, but is not shown until the picture has caught up.
        game.notices.held = self.view.is_busy();
        working || moving
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let hint = self.table.hint().and_then(|hint| if let Hint::Play(step) = hint { Some(step) } else { None });
        self.view.draw(canvas, &self.table.session, hint, area(game), game);
        let level = &game.voyage.levels[self.level];
        let score = format!("{} {}", V::SCORE, self.table.session.score());
        let title = if self.table.is_replaying() { format!("Replay: {}", level.name) } else { level.name.clone() };
        // A notice in the title's place may be narrower than the title.
        let covered = if self.notice_spot(game).y < hud::GAP { game.notices.presence(game.still()) } else { 0.0 };
        canvas.faded(1.0 - covered, |canvas| {
            hud::draw_title(canvas, Layout::new(game.size).title, &title, &score, Some(level))
        });
        if let Some(next) = self.buttons(game).iter().find(|tool| tool.id == "next" && tool.look == Look::Bare) {
            draw_next(canvas, next.rect);
        }
    }

    fn notice_spot(&self, game: &Game) -> Vec2 {
        let Layout { title, board, .. } = Layout::new(game.size);
        // A board on a wide screen fills its height, so a notice takes the title's place.
        let usual =
            if board.w < game.size.x { vec2(title.center().x, 3.0) } else { vec2(board.center().x, board.y + 4.0) };
        self.view.notice_spot(&self.table.session, board, game).unwrap_or(usual)
    }

    fn has_board(&self) -> bool {
        !self.table.is_replaying()
    }

    fn report(&self, game: &Game) -> Report {
        let mut report = self.table.report();
        report.level = Some(game.voyage.levels[self.level].id.clone());
        report.busy |= self.view.is_busy();
        if !self.table.is_replaying() {
            let paths = self.view.paths(&self.table.session, area(game), game);
            report.legal = paths.into_iter().map(|(step, path)| (step.to_string(), path)).collect();
        }
        report.extra.extend(self.view.report(&self.table.session));
        report
    }
}
