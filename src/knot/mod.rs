//! Codes, matching and knot types. Nothing here knows of hexes.

mod code;
pub mod drawing;
mod matching;
pub mod naming;
pub mod planar;

pub use code::{Code, Form, Pass, Signs};
pub use matching::{Index, Match, Pattern};
