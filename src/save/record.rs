//! The saved form of progress. A change here needs a new version, a migration and a fixture.

use super::json::Value;
use nanoserde::SerJson;

/// The version of the format that this build writes.
pub const VERSION: u32 = 1;
/// The longest save that is read.
pub const MAX_SAVE_BYTES: usize = 4 << 20;
/// The most entries in any list of a save.
const MAX_ENTRIES: usize = 10_000;

/// Moves, and what they belong to. Scores are never stored: they come from replaying the moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, SerJson)]
pub struct Record {
    /// A level's id; in the atlas, a knot type.
    pub id: String,
    /// The moves, parted by spaces.
    pub moves: String,
}

/// What the player has chosen in the settings.
#[derive(Clone, Debug, PartialEq, SerJson)]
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
#[derive(Clone, Debug, Default, PartialEq, SerJson)]
pub struct Save {
    /// The version of the format.
    pub version: u32,
    /// How many times progress was erased, so that another tab does not bring it back.
    pub erased: u32,
    /// The id of the level last played; empty for the Harbour's board.
    pub place: String,
    /// The ids of the frames pinned beside the board.
    pub pins: Vec<String>,
    /// The moves on each board as the player left it.
    pub in_hand: Vec<Record>,
    /// The best solution of each level.
    pub best: Vec<Record>,
    /// The smallest rope of each knot type, and the rope of each logbook page.
    pub ropes: Vec<Record>,
    /// Things that happen only once, and have.
    pub seen: Vec<String>,
    /// The player's settings.
    pub settings: Settings,
}

impl Settings {
    fn read(value: &Value) -> Self {
        let usual = Self::default();
        let percent =
            |key, usual, least, most| value.field(key).count().map_or(usual, |count| count.clamp(least, most) as u8);
        let flag = |key| value.field(key).flag();
        Self {
            music: percent("music", usual.music, 0, 100),
            effects: percent("effects", usual.effects, 0, 100),
            muted: flag("muted") == Some(true),
            reduced_motion: flag("reduced_motion"),
            high_contrast: flag("high_contrast") == Some(true),
            text_size: percent("text_size", usual.text_size, 100, 150),
            open_all: flag("open_all") == Some(true),
        }
    }
}

impl Save {
    /// Reads a save, or says why it cannot be read. A field or a record of the wrong shape costs only itself.
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > MAX_SAVE_BYTES {
            return Err(format!("it is larger than {} MB", MAX_SAVE_BYTES >> 20));
        }
        // Pasted saves come with words around them, broken into lines, or with their quotes curled.
        let start = text.find('{').ok_or("it is not a Gordian save")?;
        let object = &text[start..text.rfind('}').filter(|&end| end > start).map_or(text.len(), |end| end + 1)];
        let save = Value::read(&object.replace(['\r', '\n'], "").replace(['“', '”'], "\""))?;
        match save.field("version").count() {
            Some(newer) if newer > VERSION => {
                return Err(format!("it comes from a newer version of the game (format {newer})"));
            }
            Some(VERSION) if matches!(save.field("best"), Value::List(_)) => {}
            _ => return Err("it is not a Gordian save".into()),
        }
        let list = |key| match save.field(key).items() {
            items if items.len() > MAX_ENTRIES => Err(format!("its list '{key}' has more than {MAX_ENTRIES} entries")),
            items => Ok(items),
        };
        let texts = |key| list(key).map(|items| items.iter().filter_map(Value::text).collect());
        let record = |item: &Value| {
            Some(Record { id: item.field("id").text()?, moves: item.field("moves").text()?.replace(',', " ") })
        };
        let records = |key| list(key).map(|items| items.iter().filter_map(record).collect());
        Ok(Self {
            version: VERSION,
            erased: save.field("erased").count().unwrap_or(0),
            place: save.field("place").text().unwrap_or_default(),
            pins: texts("pins")?,
            in_hand: records("in_hand")?,
            best: records("best")?,
            ropes: records("ropes")?,
            seen: texts("seen")?,
            settings: Settings::read(save.field("settings")),
        })
    }

    /// The save as JSON with no white space at all, so that breaking it into lines cannot change it.
    pub fn write(&self) -> String {
        let mut save = self.clone();
        for record in save.in_hand.iter_mut().chain(&mut save.best).chain(&mut save.ropes) {
            record.moves = record.moves.replace(' ', ",");
        }
        save.serialize_json().replace(' ', "\\u0020")
    }
}
