//! The saved form of progress. A change here needs a new version, a migration and a fixture.

use nanoserde::{DeJson, SerJson};

/// The version of the format that this build writes.
pub const VERSION: u32 = 1;
/// The longest save that is read.
pub const MAX_SAVE_BYTES: usize = 4 << 20;

/// Moves, and what they belong to. Scores are never stored: they come from replaying the moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, SerJson, DeJson)]
#[nserde(default)]
pub struct Record {
    /// A level's id; in the atlas, a knot type.
    pub id: String,
    /// The moves, parted by spaces.
    pub moves: String,
}

/// What the player has chosen in the settings.
#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub struct Settings {
    /// The music's volume, in percent.
    pub music: u8,
    /// The effects' volume, in percent.
    pub effects: u8,
    /// Whether all sound is off.
    pub muted: bool,
    /// Whether motion is reduced; none follows the system.
    pub reduced_motion: Option<bool>,
    /// Whether contrast is raised.
    pub high_contrast: bool,
    /// The size of text, in percent from 100 to 150.
    pub text_size: u8,
    /// Whether every level is open.
    pub open_all: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 60,
            effects: 80,
            muted: false,
            reduced_motion: None,
            high_contrast: false,
            text_size: 100,
            open_all: false,
        }
    }
}

/// Everything that is saved.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct Save {
    /// The version of the format.
    pub version: u32,
    /// How many times progress was erased, so that another tab does not bring it back.
    #[nserde(default)]
    pub erased: u32,
    /// The id of the level last played; empty for the Harbour's board.
    #[nserde(default)]
    pub place: String,
    /// The ids of the frames pinned beside the board.
    #[nserde(default)]
    pub pins: Vec<String>,
    /// The moves on each board as the player left it.
    #[nserde(default)]
    pub in_hand: Vec<Record>,
    /// The best solution of each level.
    pub best: Vec<Record>,
    /// The smallest rope of each knot type, and the rope of each logbook page.
    #[nserde(default)]
    pub ropes: Vec<Record>,
    /// Things that happen only once, and have.
    #[nserde(default)]
    pub seen: Vec<String>,
    /// The player's settings.
    #[nserde(default)]
    pub settings: Settings,
}

impl Save {
    /// Reads a save, or says why it cannot be read.
    pub fn read(text: &str) -> Result<Self, String> {
        #[derive(DeJson)]
        struct Heading {
            version: u32,
        }
        if text.len() > MAX_SAVE_BYTES {
            return Err(format!("it is larger than {} MB", MAX_SAVE_BYTES >> 20));
        }
        // Pasted saves come with words around them, and broken into lines.
        let object = text.find('{').zip(text.rfind('}')).and_then(|(start, end)| text.get(start..=end));
        let text = object.ok_or("it is not a Gordian save, or its end is missing")?.replace(['\r', '\n'], " ");
        let damaged = |error: nanoserde::DeJsonErr| format!("it is damaged near character {}", error.col + 1);
        match Heading::deserialize_json(&text).map_err(damaged)?.version {
            VERSION => {}
            0 => return Err("it is not a Gordian save".into()),
            newer => return Err(format!("it comes from a newer version of the game (format {newer})")),
        }
        let mut save = Self::deserialize_json(&text).map_err(damaged)?;
        let settings = &mut save.settings;
        (settings.music, settings.effects) = (settings.music.min(100), settings.effects.min(100));
        settings.text_size = settings.text_size.clamp(100, 150);
        Ok(save)
    }

    /// The save as one line of JSON.
    pub fn write(&self) -> String {
        self.serialize_json()
    }
}
