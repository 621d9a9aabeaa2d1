//! The saved form of progress. A change here needs a new version, a migration and a fixture.

use super::json::{MAX_ENTRIES, Value};
use nanoserde::SerJson;

/// The version of the format that this build writes.
pub const VERSION: u32 = 1;
/// The longest save that is read.
pub const MAX_SAVE_BYTES: usize = 4 << 20;

/// Moves, and what they belong to. Scores are never stored: they come from replaying the moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson)]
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

impl Record {
    fn read(value: Value) -> Option<Self> {
        let [id, moves] = value.fields(["id", "moves"]);
        Some(Self { id: id.text()?, moves: moves.text()?.replace(',', " ") })
    }
}

impl Settings {
    fn read(value: Value) -> Self {
        let [music, effects, muted, reduced_motion, high_contrast, text_size, open_all] =
            value.fields(["music", "effects", "muted", "reduced_motion", "high_contrast", "text_size", "open_all"]);
        let usual = Self::default();
        let percent =
            |value: Value, usual, least, most| value.count().map_or(usual, |count| count.clamp(least, most) as u8);
        Self {
            music: percent(music, usual.music, 0, 100),
            effects: percent(effects, usual.effects, 0, 100),
            muted: muted.flag() == Some(true),
            reduced_motion: reduced_motion.flag(),
            high_contrast: high_contrast.flag() == Some(true),
            text_size: percent(text_size, usual.text_size, 100, 150),
            open_all: open_all.flag() == Some(true),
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
        let object = object.replace(['\r', '\n'], "").replace(['“', '”'], "\"");
        let [version, erased, place, pins, in_hand, best, ropes, seen, settings] = Value::read(&object)?
            .fields(["version", "erased", "place", "pins", "in_hand", "best", "ropes", "seen", "settings"]);
        match version.count() {
            Some(newer) if newer > VERSION => {
                return Err(format!("it comes from a newer version of the game (format {newer})"));
            }
            Some(VERSION) if best.is_list() => {}
            _ => return Err("it is not a Gordian save".into()),
        }
        let texts = |list: Value| list.items().filter_map(Value::text).collect();
        let records = |list: Value| list.items().filter_map(Record::read).collect();
        Ok(Self {
            version: VERSION,
            erased: erased.count().unwrap_or(0),
            place: place.text().unwrap_or_default(),
            pins: texts(pins),
            in_hand: records(in_hand),
            best: records(best),
            ropes: records(ropes),
            seen: texts(seen),
            settings: Settings::read(settings),
        })
    }

    /// The save as JSON with no white space or curled quotes, so that what pasting does to it can be undone.
    pub fn write(&self) -> String {
        let mut save = self.clone();
        for record in save.in_hand.iter_mut().chain(&mut save.best).chain(&mut save.ropes) {
            record.moves = record.moves.replace(' ', ",");
        }
        save.serialize_json().replace(' ', "\\u0020").replace('“', "\\u201c").replace('”', "\\u201d")
    }

    /// Whether the save, [written](Self::write) as `text`, is within the limits of what is read.
    pub(super) fn fits(&self, text: &str) -> bool {
        let lists = [self.in_hand.len(), self.best.len(), self.ropes.len(), self.seen.len()];
        text.len() <= MAX_SAVE_BYTES && lists.iter().all(|&entries| entries <= MAX_ENTRIES)
    }
}
