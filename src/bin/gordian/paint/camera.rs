//! Which part of the board is on screen.

use super::Rect;
use glam::{Vec2, vec2};
use gordian::board::{self, Hex};

/// A point of the board pinned to a point of the screen.
#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    /// Where the board's origin is on screen.
    pub origin: Vec2,
    /// The distance between neighbouring cells, or the length of an isle's block, in pixels.
    pub spacing: f32,
}

/// The smallest rectangle that holds the centres of `cells`.
pub fn extent(cells: impl IntoIterator<Item = Hex>) -> Rect {
    let corners = (Vec2::splat(f32::MAX), Vec2::splat(f32::MIN));
    let (low, high) = cells.into_iter().map(board::centre).fold(corners, |(low, high), at| (low.min(at), high.max(at)));
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

impl Camera {
    /// Shows `part` of the board in the middle of `area`, as large as fits, up to `most` pixels a cell.
    pub fn fitting(part: Rect, area: Rect, most: f32) -> Self {
        let spacing = (area.size() / part.size()).min_element().min(most);
        Self { origin: area.center() - part.center() * spacing, spacing }
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        self.origin + point * self.spacing
    }

    pub fn to_board(self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.spacing
    }

    /// Where a cell's centre is on screen.
    pub fn cell(self, cell: Hex) -> Vec2 {
        self.to_screen(board::centre(cell))
    }

    /// Changes the spacing while the board's point under `at` stays there.
    pub fn zoomed(self, at: Vec2, spacing: f32) -> Self {
        Self { origin: at - self.to_board(at) * spacing, spacing }
    }

    /// Shifts as little as brings `part` of the board into `area`, or as much of it as fits.
    pub fn showing(self, part: Rect, area: Rect) -> Self {
        let low = area.point() - part.point() * self.spacing;
        let high = vec2(area.right(), area.bottom()) - vec2(part.right(), part.bottom()) * self.spacing;
        Self { origin: self.origin.clamp(low.min(high), low.max(high)), ..self }
    }

    /// Eases towards `goal`, and arrives.
    pub fn glide(&mut self, goal: Self, seconds: f32) {
        let gap = self.origin.distance(goal.origin) + (self.spacing - goal.spacing).abs() * 8.0;
        let share = 1.0 - (-9.0 * seconds).exp() + 40.0 * seconds / gap.max(0.01);
        *self = if share >= 1.0 {
            goal
        } else {
            Self {
                origin: self.origin.lerp(goal.origin, share),
                spacing: self.spacing + (goal.spacing - self.spacing) * share,
            }
        };
    }
}
