//! The Clockwork Temple: gear trains. See `docs/temple.md`.
//!
//! [`resolve`] works on bare links, [`Machine`] finds the links among parts on pegs, and [`Room`] is a level.

pub mod geometry;
mod machine;
mod part;
mod ratio;
mod read;
mod room;
mod rules;
mod solver;
mod train;

pub use machine::{Driver, Machine};
pub use part::{Belt, Deck, FITTING_COST, Gear, Part, Peg, SIZES, Seat, cost, gear_on};
pub use ratio::Ratio;
pub use read::{parse, read};
pub use room::{Door, Obstacle, Refusal, Room, Tray};
pub use rules::Move;
pub use solver::Search;
pub use train::{Coupling, Drive, Jam, JamCause, Link, Motion, Spin, Status, Trains, resolve};
