//! The Harbour: one free board, the frames beside it, and their gallery.

mod board;
mod controls;
mod enlarged;
mod gallery;
mod hosting;
mod layout;
mod picture;
mod pictures;
mod pin;
mod reading;
mod tutor;

pub use gallery::open as open_gallery;
pub use pictures::Pictures;

use super::{Screen, share::Guest};
use crate::game::Game;
use board::{Arrival, Harbour};
use gordian::{rope::Rope, voyage::Kind};

/// The board as the player left it.
pub fn board(game: &mut Game) -> Box<dyn Screen> {
    Box::new(Harbour::own(game, Arrival::Resume))
}

/// The board, ready to tie the frame with this index.
pub fn with_frame(game: &mut Game, index: usize) -> Box<dyn Screen> {
    arrive(game, index, Arrival::Fresh)
}

/// A board of its own for a rope from a link. Nothing on it is saved or won.
pub fn visiting(rope: &Rope) -> Box<dyn Screen> {
    Box::new(Harbour::visiting(rope))
}

/// A board of its own for today's knot or a friend's, as the player left it.
pub fn hosting(game: &mut Game, guest: Guest) -> Box<dyn Screen> {
    Box::new(Harbour::hosting(guest, game))
}

fn arrive(game: &mut Game, index: usize, arrival: Arrival) -> Box<dyn Screen> {
    let same = pins(game).first() == Some(&index);
    lead_with(game, index);
    Box::new(Harbour::own(game, if same && arrival == Arrival::Fresh { Arrival::Resume } else { arrival }))
}

/// The indices of the pinned frames, the one being tied first. A newcomer has the first frame.
fn pins(game: &Game) -> Vec<usize> {
    let mut pins = game.progress.pins();
    pins.retain(|&index| game.voyage.levels[index].kind == Kind::Knot);
    pins.truncate(pin::MAX_PINS);
    if pins.is_empty() { vec![0] } else { pins }
}

/// Makes a frame the one being tied. It changes places with that one if it is pinned, and otherwise replaces it.
fn lead_with(game: &mut Game, index: usize) {
    let mut pins = pins(game);
    match pins.iter().position(|&pinned| pinned == index) {
        Some(place) => pins.swap(0, place),
        None => pins[0] = index,
    }
    game.progress.set_pins(&pins);
}
