//! The Harbour's levels: frames, each showing a knot to tie.

mod frame;
pub mod hint;
pub mod solver;

pub use frame::{Frame, parse};
