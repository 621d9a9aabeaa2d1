//! The atlas.

use crate::game::Game;

/// Opens the atlas.
pub fn open(_game: &mut Game) {}
