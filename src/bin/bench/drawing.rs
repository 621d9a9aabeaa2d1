//! Timings of drawing.

pub fn run() {}
