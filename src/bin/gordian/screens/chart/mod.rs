//! The sea chart.

use crate::game::Game;

/// Opens the sea chart.
pub fn open(_game: &mut Game) {}
