//! Gordian's rules. Nothing here draws, reads a clock, touches storage or rolls unseeded dice.

pub mod board;
pub mod challenge;
pub mod curve;
pub mod daily;
pub mod entry;
pub mod finale;
pub mod gears;
pub mod isles;
pub mod knot;
pub mod knots;
pub mod link;
pub mod logbook;
pub mod marks;
pub mod puzzle;
pub mod rope;
pub mod save;
pub mod session;
pub mod share;
pub mod sound;
pub mod tighten;
pub mod trace;
pub mod voyage;
