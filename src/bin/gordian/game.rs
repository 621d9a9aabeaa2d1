//! What every screen shares: the content, the player's progress, and ways to affect the rest of the game.

use crate::audio::Audio;
use crate::bridge::{self, LocalStorage};
use crate::paint::{Rect, Typeface};
use crate::screens::Screen;
use crate::ui::{Notice, Notices};
use glam::Vec2;
use gordian::save::{Keeper, Progress, Settings, Trouble};
use gordian::voyage::Voyage;
use std::rc::Rc;

/// A change to the stack of screens.
pub enum Go {
    /// Show a screen over the present one.
    Push(Box<dyn Screen>),
    /// Close the top screen.
    Back,
    /// Close all screens, and show this one.
    To(Box<dyn Screen>),
}

pub struct Game {
    pub voyage: Rc<Voyage>,
    /// Whatever is changed here is saved once the present input or frame is dealt with.
    pub progress: Progress,
    pub audio: Audio,
    pub typeface: Rc<Typeface>,
    /// The screen's size in layout pixels: CSS pixels, or larger ones on a large screen.
    pub size: Vec2,
    /// Whether the last pointer was a finger.
    pub touch: bool,
    /// Whether the last input was a key, so that a focus should be shown.
    pub keyboard: bool,
    /// Whether the system asks for reduced motion.
    pub system_still: bool,
    pub notices: Notices,
    /// Changes of screen that the app has yet to make.
    pub journey: Vec<Go>,
    /// The page's time at which a frame is wanted although nothing moves.
    pub alarm: Option<f64>,
    pub pictures: crate::screens::harbour::Pictures,
    /// Whether the page is between frames, when long searches get their time.
    pub idle: bool,
    /// Whether a search wants such time.
    pub pondering: bool,
    keeper: Keeper<LocalStorage>,
}

impl Game {
    pub fn load(typeface: Rc<Typeface>) -> Self {
        let voyage = Rc::new(Voyage::built_in());
        let mut game = Self {
            progress: Progress::new(voyage.clone()),
            voyage,
            audio: Audio::default(),
            typeface,
            size: Vec2::ONE,
            touch: false,
            keyboard: false,
            system_still: false,
            notices: Notices::default(),
            journey: Vec::new(),
            alarm: None,
            pictures: Default::default(),
            idle: false,
            pondering: false,
            keeper: Keeper::new(LocalStorage),
        };
        game.keeper.load(&mut game.progress);
        if let Some(save) = bridge::call("rescued", "").and_then(|text| gordian::save::Save::read(&text).ok()) {
            game.progress.resume(save);
        }
        game
    }

    /// Writes the progress if it has changed, and tells the player of any new trouble with storage.
    pub fn save(&mut self) {
        for trouble in self.keeper.keep(&mut self.progress) {
            self.notify(match trouble {
                Trouble::Refused => Notice::new("Progress is not being saved", "This browser's storage is blocked or full. You can play on, and export your progress from the menu."),
                Trouble::Wiped => Notice::new("This browser removed your saved game", "It has been saved again. To be safe, export your progress from the menu."),
                Trouble::SetAside(cause) => Notice::new("Your saved game was set aside, unharmed", format!("It could not be opened: {cause}.")),
            });
        }
    }

    /// Whether the browser takes what is saved.
    pub fn is_saving(&self) -> bool {
        self.keeper.is_saving()
    }

    pub fn settings(&self) -> &Settings {
        self.progress.settings()
    }

    /// Whether motion is reduced: things should then jump to their places.
    pub fn still(&self) -> bool {
        self.settings().reduced_motion.unwrap_or(self.system_still)
    }

    /// The whole screen.
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    pub fn go(&mut self, go: Go) {
        self.journey.push(go);
    }

    /// Leaves the present screens for the level with this index.
    pub fn open(&mut self, level: usize) {
        let screen = crate::screens::level(self, level);
        self.go(Go::To(screen));
        // Otherwise a reload would lead back to the level that a link named.
        bridge::call("unlink", "");
    }

    /// Asks for a frame in `seconds`, without drawing until then.
    pub fn wake_in(&mut self, seconds: f32) {
        let time = bridge::now() + f64::from(seconds);
        self.alarm = Some(self.alarm.map_or(time, |alarm| alarm.min(time)));
    }

    /// Calls `slice` for a few milliseconds between frames, until it answers. A screen calls this from every `tick` until then.
    pub fn think<T>(&mut self, slice: impl FnMut() -> Option<T>) -> Option<T> {
        let answer = if self.idle { bridge::think(slice) } else { None };
        self.pondering |= answer.is_none();
        answer
    }

    /// Tells a screen reader.
    pub fn announce(&self, text: &str) {
        bridge::call("announce", text);
    }

    /// Shows a message, and tells a screen reader.
    pub fn notify(&mut self, notice: Notice) {
        self.announce(&notice.text());
        self.notices.push(notice);
    }
}
