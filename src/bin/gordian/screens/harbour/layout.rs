//! Where the pinned frames and the Harbour's own controls stand.

use crate::paint::Rect;
use crate::ui::SIDE;
use crate::ui::hud::{self, GAP};
use glam::Vec2;

pub struct Layout {
    pub hud: hud::Layout,
    /// The frame being tied, then the other pinned ones.
    pub pins: Vec<Rect>,
    /// The first frame's line of text.
    pub caption: Rect,
    /// The button to the gallery, with the player's level.
    pub gallery: Rect,
    /// A row of buttons that come and go.
    pub actions: Rect,
    /// The row that names the rope.
    pub name: Rect,
    /// What is left for the rope.
    pub board: Rect,
}

impl Layout {
    pub fn new(size: Vec2, pinned: usize) -> Self {
        let hud = hud::Layout::new(size);
        let (mut board, others) = (hud.board, pinned.saturating_sub(1) as f32);
        let (mut pins, mut caption, mut gallery) = (Vec::new(), Rect::default(), Rect::default());
        if pinned > 0 && hud.tools.h > hud.tools.w {
            // A column on the left: the frame, the other frames, its caption, and the gallery at the foot.
            let side = (board.h * 0.4).clamp(3.0 * SIDE + 2.0 * GAP, 264.0).round();
            let small = (side - 2.0 * GAP) / 3.0;
            let first = Rect::new(2.0 * GAP, board.y + GAP, side, side);
            pins.push(first);
            pins.extend(
                (1..pinned)
                    .map(|k| Rect::new(first.x + (k - 1) as f32 * (small + GAP), first.bottom() + GAP, small, small)),
            );
            gallery =
                Rect::new(first.x, board.bottom() - SIDE - GAP * if board.h > 400.0 { 2.0 } else { 1.0 }, side, SIDE);
            let top = pins[pinned - 1].bottom() + GAP;
            caption = Rect::new(first.x, top, side, gallery.y - top - GAP / 2.0);
            (board.x, board.w) = (first.right() + GAP, board.right() - first.right() - GAP);
        } else if pinned > 0 {
            // A band at the top: the frame, and beside it the caption over the other frames and the gallery.
            let room = size.x - 4.0 * GAP - 4.0 * (SIDE + GAP);
            let side = (size.y * 0.185).clamp(112.0, 200.0).min(room).round();
            let first = Rect::new(1.5 * GAP, board.y + GAP / 2.0, side, side);
            let (left, row) = (first.right() + GAP * 1.5, first.bottom() - SIDE);
            pins.push(first);
            pins.extend((1..pinned).map(|k| Rect::new(left + (k - 1) as f32 * (SIDE + GAP), row, SIDE, SIDE)));
            let x = left + others * (SIDE + GAP);
            gallery = Rect::new(x, row, (size.x - x - GAP).min(264.0), SIDE);
            caption = Rect::new(left, first.y, size.x - left - GAP, side - SIDE - GAP / 2.0);
            (board.y, board.h) = (first.bottom() + GAP, board.bottom() - first.bottom() - GAP);
        }
        let width = (board.w - 2.0 * GAP).min(400.0);
        let row = |from_foot: f32| Rect::new(board.center().x - width / 2.0, board.bottom() - from_foot, width, SIDE);
        // A low board has room for only one row, which the buttons then take from the name.
        let name = row(SIDE + GAP / 2.0);
        let actions = if board.h > 400.0 { row(2.0 * SIDE + GAP) } else { name };
        board.h = actions.y - board.y;
        Self { hud, pins, caption, gallery, actions, name, board }
    }
}
