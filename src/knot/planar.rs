//! How a code lies in the plane.
