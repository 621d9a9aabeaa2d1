//! Checks of the gears.

use gordian::{entry::Fault, voyage::Voyage};

pub fn check(_: &Voyage) -> Vec<Fault> {
    Vec::new()
}
