//! Timings of gears.

pub fn run() {}
