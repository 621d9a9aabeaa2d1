//! The secret knots have no frame, but the game's own ornaments show them.

use crate::game::Game;
use crate::paint::{Canvas, Color, Rect};
use gordian::{knot::drawing::Drawing, knots::Frame};
use std::cell::RefCell;

thread_local! {
    /// Each secret knot that has been laid out, with its level.
    static DRAWN: RefCell<Vec<(usize, Drawing)>> = const { RefCell::new(Vec::new()) };
}

/// Draws a secret knot as an ornament. `place` counts the places that have one, which take the secrets in turn.
pub fn secret_ornament(canvas: &mut Canvas, game: &Game, place: usize, rect: Rect, colour: Color) {
    let Some(level) = (0..game.voyage.levels.len()).filter(|&level| game.progress.is_secret(level)).cycle().nth(place)
    else {
        return;
    };
    DRAWN.with_borrow_mut(|drawn| {
        if drawn.iter().all(|known| known.0 != level) {
            let frame = game.voyage.levels[level].puzzle::<Frame>();
            drawn.extend(frame.and_then(|frame| Drawing::new(&frame.patterns[0]).ok()).map(|drawing| (level, drawing)));
        }
        for (_, drawing) in drawn.iter().filter(|known| known.0 == level) {
            canvas.ornament(rect, drawing, colour);
        }
    });
}
