//! The Isles: impossible architecture.

use crate::entry::{Entry, Fault};
use crate::puzzle::Rules;
use std::rc::Rc;

/// Reads a level's entry.
pub fn parse(entry: &Entry) -> Result<Rc<dyn Rules>, Fault> {
    Err(entry.fault("this kind of level cannot be read yet"))
}
