//! A rope on the board: its picture, its name, and the player's hand on it.

mod figure;
mod hand;
mod namer;
mod sheet;
mod targets;

pub use figure::Figure;
pub use hand::{Hand, Laying, explain};
pub use namer::Namer;
pub use sheet::Sheet;
pub use targets::draw_cross;
