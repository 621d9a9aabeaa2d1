//! Sharing: the card that sends a rope or a solution, the ways in for codes, and the daily knot.

mod card;
mod guest;
mod offer;
mod postcard;

pub use card::open;
pub use guest::Guest;
pub use offer::Offer;

use super::{Screen, harbour};
use crate::bridge;
use crate::game::{Game, Go};
use crate::paint::icon::Icon;
use crate::ui::{Button, Notice};
use gordian::daily::Day;
use gordian::link::{DAILY, Link};
use gordian::share::Shared;

const ICON: Icon = Icon("l 0 3 0 -9;l -4 -5 0 -9 4 -5;l -5 -1 -8 -1 -8 9 8 9 8 -1 5 -1");

/// The tool that opens the card.
pub fn tool() -> Button {
    Button::icon("share", "Share", ICON, 0.0, 0.0)
}

/// The date on the player's own calendar.
pub(super) fn today() -> Day {
    Day(bridge::call("today", "").and_then(|day| day.parse().ok()).unwrap_or_default())
}

/// The screen for a friend's challenge or replay.
pub(super) fn received(game: &mut Game, shared: Shared) -> Box<dyn Screen> {
    match shared {
        Shared::Dare(dare) => harbour::hosting(game, Guest::dare(&dare, &game.voyage)),
        Shared::Replay(replay) => {
            let mut screen = match replay.level {
                Some(index) => super::level(game, index),
                None => harbour::visiting(&replay.moves.parse().unwrap_or_default()),
            };
            screen.message("watch", &replay.moves, game);
            screen
        }
    }
}

/// Opens today's knot.
pub fn daily(game: &mut Game) {
    paste(game, DAILY);
}

/// Asks for a code, which comes back as a paste.
pub fn ask(_: &mut Game) {
    bridge::call("ask", "Paste a friend's code, link or whole message:");
}

/// Opens the code or link in pasted text, or says why it cannot.
pub fn paste(game: &mut Game, text: &str) {
    match super::linked(game, Link::in_paste(text, &game.voyage)) {
        Ok(screen) => {
            game.go(Go::To(screen));
            bridge::call("unlink", "");
        }
        Err(cause) => game.notify(Notice::new("That could not be opened", sentence(&cause))),
    }
}

/// A cause, with a capital.
fn sentence(cause: &str) -> String {
    let mut sentence = cause.to_owned();
    sentence.get_mut(..1).map(str::make_ascii_uppercase);
    sentence
}
