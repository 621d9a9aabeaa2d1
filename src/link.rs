//! What an address's fragment, or text pasted into the game, asks to open. See `docs/sharing.md`.

use crate::entry::quote;
use crate::rope::Rope;
use crate::share::{MAX_TEXT, PREFIX, Shared};
use crate::voyage::Voyage;

/// The fragment of the link to the daily knot.
pub const DAILY: &str = "daily";

/// Something to open.
#[derive(Debug)]
pub enum Link {
    /// The level with this index: `level=overhand`.
    Level(usize),
    /// A rope on a board of its own: `rope=2,6,11`.
    Rope(Rope),
    /// Today's knot.
    Daily,
    /// A challenge or a replay, from its code.
    Shared(Shared),
}

impl Link {
    /// Reads what follows the `#` of an address, once the page has undone its escapes.
    pub fn in_fragment(fragment: &str, voyage: &Voyage) -> Result<Self, String> {
        if fragment.len() > MAX_TEXT {
            return Err(format!("the link is longer than {} KB", MAX_TEXT >> 10));
        }
        let (key, value) = fragment.split_once('=').unwrap_or((fragment, ""));
        match key.trim().to_ascii_lowercase().as_str() {
            "level" => voyage.index(value).map(Self::Level),
            "rope" => value.replace('+', " ").parse().map(Self::Rope),
            _ => Self::bare(fragment, voyage)?.ok_or_else(|| format!("{} is not part of this game", quote(key))),
        }
    }

    /// Finds a code in pasted text, or else a link to the game, whose fragment never reaches it on itch.io.
    pub fn in_paste(text: &str, voyage: &Voyage) -> Result<Self, String> {
        if let Some(link) = Self::bare(text, voyage)? {
            return Ok(link);
        }
        let lower = text.to_ascii_lowercase();
        let mut fragments = lower.split('#').skip(1).filter_map(|rest| rest.split_whitespace().next());
        let fragment = fragments.find(|rest| [DAILY, "level=", "rope="].iter().any(|key| rest.starts_with(key)));
        let fragment = fragment.ok_or_else(|| format!("there is no code in it. A code starts with {PREFIX}"))?;
        // An address bar escapes the spaces or commas between moves, and a sentence puts its stop after the link.
        let fragment = fragment.replace("%20", " ").replace("%2c", ",");
        Self::in_fragment(fragment.trim_end_matches(|end: char| !end.is_alphanumeric()), voyage)
    }

    /// A code anywhere in `text`, or the daily knot's word alone.
    fn bare(text: &str, voyage: &Voyage) -> Result<Option<Self>, String> {
        let shared = Shared::read(text, voyage)?;
        let is_daily = text.trim_matches(|letter: char| !letter.is_ascii_alphanumeric()).eq_ignore_ascii_case(DAILY);
        Ok(if is_daily { Some(Self::Daily) } else { shared.map(Self::Shared) })
    }
}
