//! Where a panel, its coil and its seal stand.

use crate::paint::{Camera, Rect, around, extent, inset};
use glam::{Vec2, vec2};
use gordian::marks::Panel;

/// From the outermost centres to the outside of the brass, in cells.
const RIM: f32 = 0.8;
/// The height kept for the line under a solved panel.
const CAPTION: f32 = 44.0;
const GAP: f32 = 12.0;

pub struct Layout {
    pub camera: Camera,
    /// The panel with its rim.
    pub panel: Rect,
    pub coil: Rect,
    pub seal: Rect,
    /// Low screens have no room for it.
    pub caption: Option<Rect>,
}

impl Layout {
    pub fn new(panel: &Panel, area: Rect) -> Self {
        let mut room = inset(area, 4.0);
        let caption = (room.h > 560.0).then(|| {
            room.h -= CAPTION;
            Rect::new(room.x + GAP, room.bottom() + 4.0, room.w - 2.0 * GAP, CAPTION)
        });
        let part = inset(extent(panel.cells.iter()), -RIM);
        let (wide, sealed) = (room.w > room.h, panel.seal().is_some());
        let side = (room.size().min_element() * if sealed { 0.36 } else { 0.28 }).clamp(96.0, 190.0);
        // The coil and seal stand either side of the panel, or in a row under it.
        let kept = if wide { vec2(2.0 * (side + GAP), 0.0) } else { vec2(0.0, side + GAP) };
        let stage = around(room.center() - vec2(0.0, kept.y / 2.0), room.size() - kept);
        let camera = Camera::fitting(part, stage, (room.size().min_element() / 6.2).max(76.0));
        let panel = around(stage.center(), part.size() * camera.spacing);
        let [coil, seal] = [-1.0, 1.0].map(|way| {
            let spare = ((stage.size() - panel.size()) / 2.0).min(Vec2::splat(side / 4.0));
            let reach = panel.size() / 2.0 + spare + GAP + side / 2.0;
            let apart = if sealed { way * (side / 2.0 + GAP) } else { 0.0 };
            around(
                panel.center() + if wide { vec2(way * reach.x, 0.0) } else { vec2(apart, reach.y) },
                Vec2::splat(side),
            )
        });
        Self { camera, panel, coil, seal, caption }
    }
}
