//! Timings of solver.

pub fn run() {}
