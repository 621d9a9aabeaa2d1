//! The views of the finale: the shores' own, with what each level adds to them.

mod card;
pub mod cogs;
mod rigged;
mod tangle;

use crate::{game::Game, screens::Screen};

/// The screen for the level with this index.
pub fn screen(game: &mut Game, index: usize) -> Option<Box<dyn Screen>> {
    rigged::screen(game, index).or_else(|| tangle::screen(game, index)).or_else(|| super::isles::screen(game, index))
}
