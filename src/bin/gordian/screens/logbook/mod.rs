//! The logbook.

use crate::game::Game;

/// Opens the logbook.
pub fn open(_game: &mut Game) {}
