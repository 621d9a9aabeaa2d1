//! A loose picture of a knot.
