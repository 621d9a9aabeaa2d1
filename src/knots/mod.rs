//! The Harbour's levels: frames, each showing a knot to tie.

mod fit;
mod frame;
pub mod hint;
pub mod relay;
pub mod solver;

pub use fit::{Fit, Slip};
pub use frame::{Frame, parse};
