//! Checks of the drawings.

use gordian::{entry::Fault, voyage::Voyage};

pub fn check(_: &Voyage) -> Vec<Fault> {
    Vec::new()
}
