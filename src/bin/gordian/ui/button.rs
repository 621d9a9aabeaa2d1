//! Buttons. A screen only lists them; the app presses, focuses, draws and reports them.

use crate::paint::{Canvas, Rect, Size, faded, icon::Icon, inset, mix, theme};
use glam::vec2;

/// The side of an icon button, and the least height of any button.
pub const SIDE: f32 = 46.0;

/// How a button is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// An icon; a mouse or the focus shows the label.
    Icon(Icon),
    /// The label.
    Text,
    /// The label, as the thing to press next.
    Primary,
    /// The screen draws it; the app adds only hover and focus.
    Bare,
    /// As `Bare`, but a mouse or the focus shows the label.
    Tile,
}

/// One control.
#[derive(Clone)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub rect: Rect,
    pub look: Look,
    pub enabled: bool,
    /// Whether it is a switch that is on.
    pub on: bool,
}

impl Button {
    pub fn new(id: &str, label: &str, look: Look, rect: Rect) -> Self {
        Self { id: id.into(), label: label.into(), rect, look, enabled: true, on: false }
    }

    /// An icon button with its top left corner at `x`, `y`.
    pub fn icon(id: &str, label: &str, icon: Icon, x: f32, y: f32) -> Self {
        Self::new(id, label, Look::Icon(icon), Rect::new(x, y, SIDE, SIDE))
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn on(self, on: bool) -> Self {
        Self { on, ..self }
    }

    /// Draws the button, lit under a mouse and sunk while it is held.
    pub fn draw(&self, canvas: &mut Canvas, lit: bool, held: bool) {
        let rect = inset(self.rect, 1.0).offset(vec2(0.0, if held { 1.5 } else { 0.0 }));
        if matches!(self.look, Look::Bare | Look::Tile) {
            if lit {
                canvas.border(self.rect, 8.0, 2.0, faded(theme::BRASS, 0.9));
            }
            return;
        }
        let strong = self.enabled && (self.on || self.look == Look::Primary);
        let (face, ink) = if strong { (theme::SEA, theme::PAPER_LIGHT) } else { (theme::PAPER_LIGHT, theme::INK) };
        let ink = if self.enabled { ink } else { mix(face, ink, 0.38) };
        let radius = if matches!(self.look, Look::Icon(_)) { SIDE / 2.0 } else { 10.0 };
        if self.enabled && !held {
            canvas.shadow(rect.offset(vec2(0.0, 2.0)), radius, 4.0, faded(theme::INK, 0.35));
        }
        canvas.rounded(
            rect,
            radius,
            mix(face, theme::BRASS_LIGHT, if lit { if strong { 0.12 } else { 0.5 } } else { 0.0 }),
        );
        let (edge, width) = if canvas.contrast { (theme::INK, 2.0) } else { (theme::BRASS_DARK, 1.3) };
        canvas.border(
            rect,
            radius,
            width,
            if strong {
                theme::DEEP
            } else if self.enabled {
                edge
            } else {
                ink
            },
        );
        if self.enabled {
            canvas.border(inset(rect, 3.0), radius - 3.0, 0.8, faded(theme::BRASS, 0.75));
        }
        match self.look {
            Look::Icon(icon) => canvas.icon(icon, rect.center(), 20.0, ink),
            _ => canvas.text_within(&self.label, rect.center(), rect.w - 18.0, Size::Body.coloured(ink).centred()),
        }
    }

    /// Draws the keyboard's focus around the button, in two tones so that it shows on any ground.
    pub fn draw_focus(&self, canvas: &mut Canvas) {
        let radius = if matches!(self.look, Look::Icon(_)) { SIDE / 2.0 } else { 10.0 } + 2.0;
        canvas.border(inset(self.rect, -2.0), radius, 6.0, theme::PAPER_LIGHT);
        canvas.border(inset(self.rect, -2.0), radius, 3.0, theme::RED);
    }

    /// Names an icon button beside it.
    pub fn draw_label(&self, canvas: &mut Canvas) {
        if matches!(self.look, Look::Icon(_) | Look::Tile) {
            let side = if self.rect.y > 60.0 { -1.0 } else { 1.0 };
            // In the column down the right edge, another button stands where the label would go.
            let (screen, rect) = (canvas.bounds, self.rect);
            let shift = if rect.y > 60.0 && rect.right() > screen.w - 12.0 && screen.w > screen.h {
                vec2(-42.0 - canvas.typeface().width(&self.label, Size::Small) / 2.0, 0.0)
            } else {
                vec2(0.0, side * (rect.h / 2.0 + 21.0))
            };
            canvas.tag(&self.label, rect.center() + shift, theme::INK);
        }
    }
}

/// Splits `area` into `count` rectangles side by side.
pub fn row(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    const GAP: f32 = 8.0;
    let pitch = (area.w + GAP) / count as f32;
    (0..count).map(move |k| Rect::new(area.x + pitch * k as f32, area.y, pitch - GAP, area.h))
}

impl Canvas {
    /// A few light words on a dark label, as near to `centre` as the screen allows.
    pub fn tag(&mut self, text: &str, centre: glam::Vec2, colour: crate::paint::Color) {
        let width = (self.typeface().width(text, Size::Small) + 20.0).min(self.bounds.w - 8.0);
        let size = vec2(width, self.typeface().line_height(Size::Small) + 9.0);
        let centre = centre.max(size / 2.0 + 4.0).min(self.bounds.size() - size / 2.0 - 4.0);
        self.rounded(crate::paint::around(centre, size), 7.0, colour);
        self.text_within(text, centre, width - 12.0, Size::Small.coloured(theme::PAPER_LIGHT).centred());
    }
}
