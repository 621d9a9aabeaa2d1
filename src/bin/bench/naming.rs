//! Timings of naming.

pub fn run() {}
