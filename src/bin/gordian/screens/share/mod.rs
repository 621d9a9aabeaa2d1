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
use gordian::share::Shared;

/// The fragment of the link to the daily knot.
const DAILY: &str = "daily";
const ICON: Icon = Icon("l 0 3 0 -9;l -4 -5 0 -9 4 -5;l -5 -1 -8 -1 -8 9 8 9 8 -1 5 -1");

/// The tool that opens the card.
pub fn tool() -> Button {
    Button::icon("share", "Share", ICON, 0.0, 0.0)
}

/// The date on the player's own calendar.
fn today() -> Day {
    Day(bridge::call("today", "").and_then(|day| day.parse().ok()).unwrap_or_default())
}

/// The screen for the daily knot's link or for any text with a code in it; none if `text` is neither.
pub fn screen_for(game: &mut Game, text: &str) -> Result<Option<Box<dyn Screen>>, String> {
    if text.trim_matches(|letter: char| !letter.is_ascii_alphanumeric()).eq_ignore_ascii_case(DAILY) {
        return Ok(Some(harbour::hosting(game, Guest::daily(today()))));
    }
    Ok(Some(match Shared::read(text, &game.voyage)? {
        None => return Ok(None),
        Some(Shared::Dare(dare)) => harbour::hosting(game, Guest::dare(&dare, &game.voyage)),
        Some(Shared::Replay(replay)) => {
            let mut screen = match replay.level {
                Some(index) => super::level(game, index),
                None => harbour::visiting(game, &replay.moves.parse()?),
            };
            screen.message("watch", &replay.moves, game);
            screen
        }
    }))
}

/// Opens today's knot.
pub fn daily(game: &mut Game) {
    paste(game, DAILY);
}

/// Asks for a code, which comes back as a paste.
pub fn ask(_: &mut Game) {
    bridge::call("ask", "Paste a friend's code, link or whole message:");
}

/// Opens the code in pasted text, or else a link to the game, whose fragment never reaches it on itch.io.
pub fn paste(game: &mut Game, text: &str) {
    let lower = text.to_ascii_lowercase();
    let mut fragments = lower.split('#').skip(1).filter_map(|rest| rest.split_whitespace().next());
    let fragment = fragments.find(|rest| [DAILY, "level=", "rope="].iter().any(|key| rest.starts_with(key)));
    let screen = screen_for(game, text).and_then(|screen| match (screen, fragment) {
        (Some(screen), _) => Ok(screen),
        (_, Some(fragment)) => super::linked(game, fragment.trim_end_matches(|end: char| !end.is_alphanumeric())),
        _ => Err(format!("there is no code in it. A code starts with {}", gordian::share::PREFIX)),
    });
    match screen {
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
