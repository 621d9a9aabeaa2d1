//! The screen around a view: one level, with its tools, its score and the way on.

use super::{Screen, share};
use crate::paint::{Canvas, Rect, icon};
use crate::ui::Button;
use crate::ui::hud::{self, Layout};
use crate::views::View;
use crate::{game::Game, input::Input, report::Report, table::Table};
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
            buttons.push(Button::icon("next", "Next level", icon::NEXT, 0.0, 0.0).on(self.table.session.solved()));
        }
        if buttons.iter().any(|tool| tool.id == "take-over") {
            buttons.push(share::tool());
        }
        Layout::new(game.size).arrange(&mut buttons);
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
        hud::draw_title(canvas, Layout::new(game.size).title, &title, &score, Some(level));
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
