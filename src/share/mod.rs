//! Challenges and replays as short codes. `docs/sharing.md` gives the format, which never changes.
//!
//! ```
//! use gordian::share::{Dare, Shared};
//!
//! let dare = Dare::of(&"12 12 2 4 6 8 9 2 2 1".parse()?)?;
//! let message = format!("Try \"{}\".", dare.code().to_lowercase());
//! assert_eq!(Shared::read(&message, &Default::default())?, Some(Shared::Dare(dare)));
//! # Ok::<(), String>(())
//! ```

mod dare;
mod letters;
mod replay;

pub use dare::Dare;
pub use letters::{MAX_LETTERS, MAX_TEXT, PREFIX};
pub use replay::{MAX_MOVES, Replay};

use crate::knot::Pattern;
use crate::knots::Frame;
use crate::voyage::{Kind, Level, LevelRules, Voyage};
use letters::Reader;
use std::rc::Rc;

/// The first three bits of a code's contents say what it is. The other values are for later formats.
const KIND_BITS: u32 = 3;
const DARE: usize = 0;
const ROPE_REPLAY: usize = 1;
const LEVEL_REPLAY: usize = 2;

const TIP: &str = "Try it flipped, with overs for unders, or from the other end. Either may take fewer cells.";

/// What a code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    /// A knot to tie smaller.
    Dare(Dare),
    /// Moves to watch.
    Replay(Replay),
}

impl Shared {
    /// The first sound code in `text`, or none if there is no code at all, or why it cannot be opened.
    pub fn read(text: &str, voyage: &Voyage) -> Result<Option<Self>, String> {
        if text.len() > MAX_TEXT {
            return Err(format!("the text is longer than {} KB, so paste the code alone", MAX_TEXT >> 10));
        }
        let Some(mut reader) = Reader::find(text).transpose()? else { return Ok(None) };
        Ok(Some(match reader.bits(KIND_BITS)? {
            DARE => Self::Dare(Dare::read(&mut reader)?),
            kind @ (ROPE_REPLAY | LEVEL_REPLAY) => Self::Replay(Replay::read(&mut reader, kind, voyage)?),
            _ => return Err("the code comes from a newer version of the game".into()),
        }))
    }
}

/// A frame from outside the catalogue, with no words or solution yet, whose gold is only the best known.
pub(crate) fn guest_level(id: String, name: String, pattern: Pattern, gold: u32) -> Level {
    Level {
        id,
        kind: Kind::Knot,
        name,
        idea: String::new(),
        silver: gold,
        gold,
        proven: false,
        solution: String::new(),
        rules: LevelRules::new(Rc::new(Frame { patterns: vec![pattern], tip: Some(TIP.into()), ..Frame::default() })),
        file: String::new(),
        line: 0,
    }
}
