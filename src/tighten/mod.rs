//! Pulling a rope tight.
