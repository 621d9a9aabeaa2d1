//! The next move towards a frame's knot.

use super::Frame;
use crate::board::Hour;
use crate::puzzle::{Hint, HintSearch};
use crate::rope::Rope;

/// Starts looking for a hint.
pub fn search(_frame: &Frame, _rope: &Rope) -> HintSearch<Hour> {
    Box::new(|| Some(Hint::Nothing))
}
