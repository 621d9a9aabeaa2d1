//! Everything that is drawn, from triangles up to ropes and frames.

mod camera;
mod canvas;
pub mod engraving;
pub mod frame;
mod gpu;
pub mod icon;
pub mod medal;
mod paper;
pub mod rope;
pub mod sailor;
mod shapes;
mod sketch;
pub mod specimen;
mod text;
pub mod theme;
pub mod tube;

pub use camera::{Camera, extent};
pub use canvas::Canvas;
pub use macroquad::prelude::{Color, Rect};
pub use sketch::Sketch;
pub use text::{Size, Typeface};

/// `colour` with its opacity scaled.
pub fn faded(colour: Color, opacity: f32) -> Color {
    Color { a: colour.a * opacity, ..colour }
}

/// The colour `share` of the way from `from` to `to`.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}

/// `rect` with `margin` taken off every side; a negative one grows it.
pub fn inset(rect: Rect, margin: f32) -> Rect {
    Rect::new(rect.x + margin, rect.y + margin, rect.w - 2.0 * margin, rect.h - 2.0 * margin)
}

/// The rectangle of this size around a point.
pub fn around(centre: glam::Vec2, size: glam::Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}
