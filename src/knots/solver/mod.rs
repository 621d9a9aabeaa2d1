//! The smallest rope for a knot.
