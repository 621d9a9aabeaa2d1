//! A rope on the board: its picture, its camera, and the player's hand on it.

mod camera;
pub mod figure;
mod hand;
mod sheet;
mod targets;

pub use camera::{Camera, extent};
pub use figure::Figure;
pub use hand::{Hand, Laying, explain};
pub use sheet::Sheet;
pub use targets::draw_cross;
