//! Controls that every screen shares.

mod button;
pub mod hud;
mod notice;

pub use button::{Button, Look, SIDE, row};
pub use notice::{Notice, Notices};

/// Eases from 0 to 1, slowing at the end.
pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

/// Eases from 0 to 1, slow at both ends.
pub fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
