//! The Lighthouse: line puzzles with marks. See `docs/lighthouse.md`.

mod cells;
mod hint;
mod judge;
mod panel;
mod play;
mod read;
mod search;

pub use cells::Cells;
pub use judge::Failure;
pub use panel::{MAX_OPEN, Mark, MarkKind, Panel, Shade, Tint};
pub use play::{Move, Refusal};
pub use search::{Progress, Search};

use crate::entry::{Entry, Fault};
use crate::puzzle::{Rules, read_moves};
use std::rc::Rc;

/// Reads a level's entry.
pub fn parse(entry: &Entry) -> Result<Rc<dyn Rules>, Fault> {
    Ok(Rc::new(Panel::with_solution(entry)?))
}

impl Panel {
    /// Reads a panel, and the solution that spares its hints a search.
    pub fn with_solution(entry: &Entry) -> Result<Self, Fault> {
        let mut panel = Self::read(entry)?;
        let solution = entry.need("solution")?;
        panel.known = read_moves(&solution.text()).map_err(|cause| solution.fault(cause))?;
        Ok(panel)
    }
}
