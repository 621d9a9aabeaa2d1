//! The finale, where the shores' rules meet. See `docs/finale.md`.
//!
//! A level is a panel with a [`Rig`], an isle with [`Cog`]s, or the [`Tangle`].

mod cogs;
mod rig;
mod tangle;

pub use cogs::Cog;
pub use rig::{Contact, Rig, TEETH};
pub use tangle::Tangle;

use crate::entry::{Entry, Fault};
use crate::puzzle::Rules;
use crate::{isles::Isle, marks::Panel};
use std::rc::Rc;

/// Reads a level's entry. Its fields say which rules it joins.
pub fn parse(entry: &Entry) -> Result<Rc<dyn Rules>, Fault> {
    if entry.get("map").is_some() {
        let panel = Panel::with_solution(entry)?;
        Ok(Rc::new(Panel { rig: Rig::read(entry, &panel)?, ..panel }))
    } else if entry.get("build").is_some() {
        let isle = Isle::read(entry)?;
        Ok(Rc::new(Isle { cogs: cogs::read(entry, &isle)?, ..isle }))
    } else if entry.get("tangle").is_some() {
        Ok(Rc::new(Tangle::read(entry)?))
    } else {
        Err(entry.fault("a level of the finale needs a 'map', a 'build' or a 'tangle'"))
    }
}
