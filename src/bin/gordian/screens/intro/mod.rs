//! The opening cinematic.
