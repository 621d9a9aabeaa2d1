//! What knot a rope really is.
