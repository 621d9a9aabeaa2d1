//! Measuring and drafting panels of the Lighthouse.

pub mod draft;
pub mod survey;
