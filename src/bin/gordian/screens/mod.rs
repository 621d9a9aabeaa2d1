//! The screens, and the ways into them.

pub mod atlas;
pub mod chart;
pub mod harbour;
pub mod intro;
pub mod logbook;
pub mod menu;
pub mod play;
pub mod pull;
pub mod share;

use crate::game::{Game, Go};
use crate::ui::{Button, Notice, hud};
use crate::{input::Input, paint::Canvas, report::Report, views};
use glam::{Vec2, vec2};
use gordian::{link::Link, voyage::Kind};

/// One screen. Only the top one gets input and time.
pub trait Screen {
    /// Its name in `state()`.
    fn name(&self) -> &'static str;

    /// Its controls, the one to focus first leading. The app answers `close` (Escape; goes back), `chart` and `menu`
    /// itself, and keeps the top right corner for its mute button.
    fn buttons(&self, game: &Game) -> Vec<Button>;

    /// One of its buttons was pressed.
    fn press(&mut self, id: &str, game: &mut Game);

    /// Input that no button took. Returns whether a key was used; an unused arrow moves the focus among the buttons.
    fn input(&mut self, _input: Input, _game: &mut Game) -> bool {
        false
    }

    /// A message from the page that the app does not know, such as pasted text.
    fn message(&mut self, _kind: &str, _text: &str, _game: &mut Game) {}

    /// Lets time pass, and returns whether anything still moves. It is also called with no time after every input.
    fn tick(&mut self, _seconds: f32, _game: &mut Game) -> bool {
        false
    }

    /// Draws everything but its buttons.
    fn draw(&self, canvas: &mut Canvas, game: &Game);

    /// Whether the screen under it shows through, dimmed.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether it takes over the picture under it and hands it back, so that no veil is drawn either way.
    fn is_seamless(&self) -> bool {
        false
    }

    /// Whether the page is taking its picture, so that nothing else is drawn.
    fn is_posing(&self) -> bool {
        false
    }

    /// Whether arrows and Enter play on it, so that no button has the focus at first.
    fn has_board(&self) -> bool {
        false
    }

    /// The point that notices hang from.
    fn notice_spot(&self, game: &Game) -> Vec2 {
        vec2(game.size.x / 2.0, hud::BAR + 4.0)
    }

    /// The CSS name of the mouse's cursor.
    fn cursor(&self) -> &'static str {
        "default"
    }

    /// Its part of `state()`.
    fn report(&self, _game: &Game) -> Report {
        Report::default()
    }
}

/// The screen on which the level with this index is played.
pub fn level(game: &mut Game, index: usize) -> Box<dyn Screen> {
    let screen = match game.voyage.levels[index].kind {
        Kind::Knot => Some(harbour::with_frame(game, index)),
        Kind::Challenge => views::challenge::screen(game, index),
        Kind::Marks => views::marks::screen(game, index),
        Kind::Gears => views::gears::screen(game, index),
        Kind::Isles => views::isles::screen(game, index),
        Kind::Finale => views::finale::screen(game, index),
    };
    screen.unwrap_or_else(|| harbour::board(game))
}

/// The board that the player was last at.
pub fn resume(game: &mut Game) -> Box<dyn Screen> {
    let place = game.progress.place();
    match game.voyage.index(place) {
        Ok(index) => level(game, index),
        // A newcomer must not wait for the reader of links, which comes with the second file.
        Err(_) if place.is_empty() => harbour::board(game),
        // A guest's place is the fragment that opens it.
        Err(_) => linked(game, Link::in_fragment(place, &game.voyage)).unwrap_or_else(|_| harbour::board(game)),
    }
}

/// The screen that a link opens, if it could be read.
fn linked(game: &mut Game, link: Result<Link, String>) -> Result<Box<dyn Screen>, String> {
    Ok(match link? {
        Link::Level(index) => level(game, index),
        Link::Rope(rope) => harbour::visiting(&rope),
        Link::Daily => harbour::hosting(game, share::Guest::daily(share::today())),
        Link::Shared(shared) => share::received(game, shared),
    })
}

/// Opens what an address's fragment names, or says why it cannot.
pub fn follow_link(game: &mut Game, fragment: &str) {
    if fragment.trim().is_empty() {
        return;
    }
    match linked(game, Link::in_fragment(fragment, &game.voyage)) {
        Ok(screen) => game.go(Go::To(screen)),
        Err(cause) => game.notify(Notice::new("That link could not be opened", cause)),
    }
}
