//! The Harbour's free board.

use super::Screen;
use crate::ui::{Button, hud};
use crate::views::rope::{Hand, Sheet};
use crate::{game::Game, input::Input, paint::Canvas, report::Report, table::Table};
use gordian::{knots::Frame, rope::Rope};

struct Harbour {
    table: Table<Frame>,
    sheet: Sheet,
}

pub fn board(game: &mut Game) -> Box<dyn Screen> {
    visiting(game, &Rope::default())
}

pub fn with_frame(game: &mut Game, _: usize) -> Box<dyn Screen> {
    board(game)
}

pub fn visiting(_: &mut Game, rope: &Rope) -> Box<dyn Screen> {
    Box::new(Harbour { table: Table::new(Default::default(), &rope.to_string()), sheet: Sheet::new(rope) })
}

/// Opens the gallery of frames over the present screen.
pub fn open_gallery(_: &mut Game) {}

impl Screen for Harbour {
    fn name(&self) -> &'static str {
        "board"
    }
    fn buttons(&self, game: &Game) -> Vec<Button> {
        let mut buttons = self.table.tools();
        hud::Layout::new(game.size).arrange(&mut buttons);
        buttons.extend(hud::top_buttons(game));
        buttons
    }
    fn press(&mut self, id: &str, game: &mut Game) {
        self.table.press(id, game);
    }
    fn input(&mut self, input: Input, game: &mut Game) -> bool {
        self.sheet.input(input, &mut self.table.session, game)
    }
    fn tick(&mut self, seconds: f32, game: &mut Game) -> bool {
        self.sheet.tick(seconds, &mut self.table.session, hud::Layout::new(game.size).board, game)
    }
    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        self.sheet.draw_paper(canvas, self.table.session.state());
        self.sheet.draw_rope(canvas, &self.table.session, None);
        hud::draw_title(canvas, hud::Layout::new(game.size).title, "Harbour", "Size 4", game.voyage.levels.first());
    }
    fn has_board(&self) -> bool {
        true
    }
    fn report(&self, _: &Game) -> Report {
        let legal = Hand::paths(&self.table.session, self.sheet.camera)
            .into_iter()
            .map(|(hour, path)| (hour.to_string(), path))
            .collect();
        Report { legal, busy: self.sheet.is_busy(), ..self.table.report() }
    }
}
