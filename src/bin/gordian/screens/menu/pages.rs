//! What each page of the menu says and offers.

use crate::bridge;
use crate::game::Game;
use gordian::save::Settings;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Pause,
    Settings,
    Controls,
    Progress,
    Credits,
    Keys,
    Erase,
}

/// A setting with a range.
#[derive(Clone, Copy, PartialEq)]
pub enum Dial {
    Music,
    Effects,
    Text,
}

/// One control, with its id and label.
pub enum Item {
    Primary(&'static str, &'static str),
    Action(&'static str, &'static str),
    Switch(&'static str, &'static str, bool),
    Slider(Dial),
}

pub struct Contents {
    pub title: &'static str,
    /// Paragraphs above the controls. A tab parts a term from its meaning.
    pub text: &'static str,
    pub items: Vec<Item>,
}

const CONTROLS: &str = "Tap a mark\tLay the rope there
Drag the head\tLay it as you go; straight across a strand tucks under
Drag back\tTake rope back
Drag the paper\tLook around; pinch or scroll to zoom
Other shores\tTap or drag gears, paths and handles";

const KEYS: &str = "Arrows, Enter\tChoose a move or a button, and play it
Q W E A S D\tStep; the same six places on any keyboard
Backspace\tUndo; also Ctrl+Z, and Ctrl+Y to redo
R, H, N\tRestart, hint, next level
F, P, C, M\tFrames, pull tight, chart, mute
Escape\tMenu, or back";

const CREDITS: &str = "Made with\tRust, macroquad, quad-snd, hexx, nanoserde, rand and fontdue
Typeface\tVollkorn, by Friedrich Althausen, under the Open Font License
Knots\tTables from KnotInfo; practical knots after jsknotmaker, numbered as in The Ashley Book of Knots
Art and sound\tAll drawn and synthesised by the game's own code
Inspired by\tThe jam game Gordian, The Witness, Clockwise Temple, Sailor, Monument Valley and Opus Magnum";

impl Page {
    pub const ALL: [Self; 7] =
        [Self::Pause, Self::Settings, Self::Controls, Self::Progress, Self::Credits, Self::Keys, Self::Erase];

    /// The screen's name, and the id of the button that opens it.
    pub fn id(self) -> &'static str {
        ["menu", "settings", "controls", "progress", "credits", "keys", "erase"][self as usize]
    }

    pub fn contents(self, game: &Game, over_chart: bool) -> Contents {
        use Item::*;
        let (title, text, items) = match self {
            Self::Pause => {
                let mut items = vec![Primary("resume", "Resume")];
                items.extend((!over_chart).then_some(Action("to-chart", "Sea chart")));
                let pages = [
                    ("settings", "Settings"),
                    ("controls", "Controls"),
                    ("progress", "Progress"),
                    ("open-code", "Open a code"),
                    ("story", "The story"),
                    ("credits", "Credits"),
                ];
                items.extend(pages.map(|(id, label)| Action(id, label)));
                (if over_chart { "Menu" } else { "Paused" }, "", items)
            }
            Self::Settings => {
                let mut items = Vec::from(Dial::ALL.map(Slider));
                items.push(Switch("reduced-motion", "Reduced motion", game.still()));
                items.push(Switch("high-contrast", "High contrast", game.settings().high_contrast));
                items.extend(
                    bridge::call("fullscreen", "").map(|state| Switch("full-screen", "Full screen", state == "on")),
                );
                items.push(Switch("open-all", "Open all levels", game.settings().open_all));
                ("Settings", "", items)
            }
            Self::Controls => ("Controls", CONTROLS, vec![Action("keys", "Keyboard")]),
            Self::Keys => ("Keyboard", KEYS, Vec::new()),
            Self::Credits => ("Credits", CREDITS, Vec::new()),
            Self::Progress => {
                let text = if game.is_saving() {
                    "Progress is saved in this browser. Keep a copy, or take it to another device. Importing never lowers a record."
                } else {
                    "This browser is not saving your progress, so keep a copy before you leave. Importing never lowers a record."
                };
                let items = [
                    ("copy", "Export as text"),
                    ("save-file", "Export as a file"),
                    ("paste", "Import text"),
                    ("load-file", "Import a file"),
                    ("erase", "Erase progress…"),
                ];
                ("Progress", text, items.map(|(id, label)| Action(id, label)).into())
            }
            Self::Erase => (
                "Erase progress?",
                "Every medal, rose and rope will be lost. Your settings stay. This cannot be undone.",
                vec![Primary("keep", "Keep my progress"), Action("erase-all", "Erase everything")],
            ),
        };
        Contents { title, text, items }
    }
}

impl Dial {
    pub const ALL: [Self; 3] = [Self::Music, Self::Effects, Self::Text];
    const STEP: u8 = 10;

    pub fn id(self) -> &'static str {
        ["music", "effects", "text"][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["Music", "Effects", "Text size"][self as usize]
    }

    /// Its least and greatest value, in percent.
    fn range(self) -> (u8, u8) {
        if self == Self::Text { (100, 150) } else { (0, 100) }
    }

    fn field(self, settings: &mut Settings) -> &mut u8 {
        match self {
            Self::Music => &mut settings.music,
            Self::Effects => &mut settings.effects,
            Self::Text => &mut settings.text_size,
        }
    }

    pub fn value(self, game: &Game) -> u8 {
        *self.field(&mut game.settings().clone())
    }

    /// How far up its range it stands, from 0 to 1.
    pub fn share(self, game: &Game) -> f32 {
        let (least, most) = self.range();
        f32::from(self.value(game) - least) / f32::from(most - least)
    }

    pub fn set_share(self, game: &mut Game, share: f32) {
        let (least, most) = self.range();
        let steps = (share.clamp(0.0, 1.0) * f32::from((most - least) / Self::STEP)).round() as u8;
        self.set(game, least + steps * Self::STEP);
    }

    /// Answers its own two buttons, such as `music-less` and `music-more`.
    pub fn press(self, id: &str, game: &mut Game) {
        match id.strip_prefix(self.id()) {
            Some("-less") => self.set(game, self.value(game).saturating_sub(Self::STEP)),
            Some("-more") => self.set(game, self.value(game) + Self::STEP),
            _ => {}
        }
    }

    fn set(self, game: &mut Game, value: u8) {
        let value = value.clamp(self.range().0, self.range().1);
        if value != self.value(game) {
            let settings = game.progress.settings_mut();
            *self.field(settings) = value;
            // Whoever moves a volume wants to hear it.
            settings.muted &= self == Self::Text;
            game.announce(&format!("{} {value}%", self.label()));
        }
    }
}
