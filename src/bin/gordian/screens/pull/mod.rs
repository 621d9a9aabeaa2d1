//! Pulling a rope tight.

use crate::{game::Game, views::rope::Camera};
use gordian::rope::Rope;

/// Pulls `rope` tight, starting from where `camera` shows it.
pub fn open(_game: &mut Game, _rope: &Rope, _camera: Camera) {}
