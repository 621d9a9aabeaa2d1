//! The logbook's pages.
