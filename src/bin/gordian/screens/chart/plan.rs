//! Where everything on the chart stands, for any size of screen.

use crate::paint::{Rect, around, inset};
use crate::ui::{SIDE, hud::BAR};
use glam::{Vec2, vec2};

/// The width of the chart's graduated border.
pub const BORDER: f32 = 9.0;
/// What a shore's picture covers, around its origin.
const PICTURE: Rect = Rect { x: -150.0, y: -172.0, w: 300.0, h: 238.0 };
const LABEL_HEIGHT: f32 = 50.0;

/// One shore's place.
pub struct Berth {
    /// Its button.
    pub rect: Rect,
    /// Its picture's origin.
    pub origin: Vec2,
    pub label: Rect,
}

pub struct Plan {
    pub size: Vec2,
    pub upright: bool,
    /// The plate with the title and the sailor.
    pub cartouche: Rect,
    /// The row of further buttons.
    pub links: Rect,
    /// Whether those buttons are too narrow for words at their usual size.
    pub is_tight: bool,
    pub berths: Vec<Berth>,
    /// The scale of the shores' pictures.
    pub scale: f32,
}

impl Plan {
    pub fn new(size: Vec2, shores: usize, links: usize) -> Self {
        let (upright, edge) = (size.x < size.y * 1.15, BORDER + 7.0);
        let (cartouche, mut sea);
        if upright {
            cartouche = around(vec2(size.x / 2.0, 0.0), vec2((size.x - 2.0 * edge).min(460.0), 0.0));
            sea = Rect::new(edge, BAR + (size.y * 0.15).clamp(92.0, 150.0) + 8.0, size.x - 2.0 * edge, 0.0);
        } else {
            let width = (size.x * 0.19).clamp(150.0, 250.0);
            let height = (size.y - BAR - edge).min(width * 1.78);
            let left = edge + (size.x - 900.0).clamp(0.0, 400.0) * 0.04;
            cartouche = Rect::new(left, (size.y - height - left).max(BAR), width, height);
            sea = Rect::new(cartouche.right() + 8.0, edge + size.y * 0.02, 0.0, 0.0);
            sea.w = size.x - sea.x - left;
        }
        let cartouche = if upright { Rect { y: BAR, h: sea.y - BAR - 8.0, ..cartouche } } else { cartouche };
        let row = vec2((links as f32 * 148.0).min(sea.w + if upright { 8.0 } else { 0.0 }), SIDE);
        let links_row = around(vec2(sea.center().x, size.y - edge - SIDE / 2.0), row);
        sea.h = if links > 0 { links_row.y - 8.0 } else { size.y - edge } - sea.y;

        let corner = Rect::new(size.x - 2.0 * BAR, 0.0, 2.0 * BAR, BAR);
        let mut scale = (sea.w / 960.0).max(sea.h / 900.0).clamp(0.7, 1.15);
        loop {
            let berths: Vec<Berth> =
                (0..shores).map(|index| berth(sea, corner, upright, index, shores, scale)).collect();
            let apart = |(index, berth): (usize, &Berth)| {
                berth.rect.bottom() <= sea.bottom() + 1.0
                    && berths[..index].iter().all(|other| !other.rect.overlaps(&berth.rect))
            };
            if scale < 0.15 || berths.iter().enumerate().all(apart) {
                return Self {
                    size,
                    upright,
                    cartouche,
                    links: links_row,
                    is_tight: row.x < links as f32 * 105.0,
                    berths,
                    scale,
                };
            }
            scale *= 0.97;
        }
    }

    /// The rectangles that ornaments and soundings keep off.
    pub fn obstacles(&self) -> Vec<Rect> {
        let corners = [Rect::new(0.0, 0.0, BAR, BAR), Rect::new(self.size.x - 2.0 * BAR, 0.0, 2.0 * BAR, BAR)];
        let mut obstacles = [&corners[..], &[inset(self.cartouche, -6.0), self.links]].concat();
        for berth in &self.berths {
            let part = |x: f32, y: f32, w: f32, h: f32| {
                Rect::new(x * self.scale, y * self.scale, w * self.scale, h * self.scale).offset(berth.origin)
            };
            obstacles.extend([
                part(-150.0, -50.0, 300.0, 100.0),
                part(-110.0, -95.0, 220.0, 165.0),
                part(-55.0, -160.0, 110.0, 80.0),
                berth.label,
            ]);
        }
        obstacles
    }

    /// How far a point is from the border and from every obstacle.
    pub fn clearance(&self, point: Vec2, obstacles: &[Rect]) -> f32 {
        let border = point.min(self.size - point).min_element() - BORDER;
        let gap = |rect: &Rect| ((point - rect.center()).abs() - rect.size() / 2.0).max(Vec2::ZERO).length_squared();
        obstacles.iter().map(gap).fold(f32::MAX, |least, gap| if gap < least { gap } else { least }).sqrt().min(border)
    }

    /// Takes the widest gap that is left, and returns its centre and a radius of at most `most`.
    pub fn claim(&self, most: f32, obstacles: &mut Vec<Rect>) -> (Vec2, f32) {
        let mut best = (Vec2::ZERO, 0.0);
        for point in self.grid(self.size.max_element() / 84.0) {
            let clearance = self.clearance(point, obstacles);
            if clearance > best.1 {
                best = (point, clearance);
            }
        }
        let radius = (best.1 * 0.95).min(most);
        obstacles.push(around(best.0, Vec2::splat(radius * 1.8)));
        (best.0, radius)
    }

    /// Points all over the chart, `step` apart.
    pub fn grid(&self, step: f32) -> impl Iterator<Item = Vec2> + use<> {
        let counts = (self.size / step).ceil().as_uvec2();
        (0..counts.x * counts.y)
            .map(move |index| vec2((index % counts.x) as f32 + 0.5, (index / counts.x) as f32 + 0.5) * step)
    }
}

/// The shores zigzag along the sea's longer side, and keep clear of the buttons in the `corner`.
fn berth(sea: Rect, corner: Rect, upright: bool, index: usize, count: usize, scale: f32) -> Berth {
    let size = vec2((PICTURE.w * scale).max(136.0), PICTURE.h * scale + LABEL_HEIGHT);
    let along = if count > 1 { index as f32 / (count - 1) as f32 } else { 0.5 };
    let across = if count > 1 { (index % 2) as f32 } else { 0.5 };
    let share = if upright { vec2(across, along) } else { vec2(along, 1.0 - across) };
    let place = sea.point() + (sea.size() - size).max(Vec2::ZERO) * share;
    let mut rect = Rect::new(place.x, place.y, size.x, size.y);
    if rect.overlaps(&corner) {
        rect.y = corner.bottom();
    }
    let label = around(
        vec2(rect.center().x, rect.bottom() - LABEL_HEIGHT / 2.0),
        vec2(size.x.min(200.0) - 6.0, LABEL_HEIGHT - 4.0),
    );
    Berth { rect, origin: vec2(rect.center().x, rect.y - PICTURE.y * scale), label }
}
