//! Timings of isles.

pub fn run() {}
