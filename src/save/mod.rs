//! The player's progress: its saved form, what it unlocks, and keeping it in storage. See `docs/saves.md`.

mod json;
mod keeper;
mod progress;
mod record;
mod standing;

pub use json::{MAX_DEPTH, MAX_ENTRIES};
pub use keeper::{KEY, Keeper, Storage, Trouble};
pub use progress::Progress;
pub use record::{MAX_SAVE_BYTES, Record, Save, Settings, VERSION};
