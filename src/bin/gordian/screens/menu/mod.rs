//! The pause menu.

use crate::game::Game;

/// Opens the pause menu.
pub fn open(_game: &mut Game) {}
