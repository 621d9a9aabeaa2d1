//! Timings of marks.

pub fn run() {}
