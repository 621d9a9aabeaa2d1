//! The ghost sailor.
