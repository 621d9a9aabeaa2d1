//! The view of a challenge.

use crate::{game::Game, screens::Screen};

/// The screen for the level with this index: `screens::play::screen(game, index, YourView::new)`.
pub fn screen(_game: &mut Game, _index: usize) -> Option<Box<dyn Screen>> {
    None
}
