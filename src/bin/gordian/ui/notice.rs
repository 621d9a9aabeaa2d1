//! Short messages that slide in, one at a time, and take no input.

use super::ease_out;
use crate::paint::{Canvas, Rect, Size};
use glam::{Vec2, vec2};
use gordian::voyage::Medal;

const SLIDE: f32 = 0.25;

/// One message.
#[derive(Clone, Default, PartialEq)]
pub struct Notice {
    pub title: String,
    pub detail: String,
    pub medal: Option<Medal>,
    /// Whether it is news that can be missed: any later message takes its place.
    pub aside: bool,
}

impl Notice {
    pub fn new(title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { title: title.into(), detail: detail.into(), medal: None, aside: false }
    }

    pub fn aside(title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { aside: true, ..Self::new(title, detail) }
    }

    /// The whole message as one line.
    pub fn text(&self) -> String {
        if self.detail.is_empty() { self.title.clone() } else { format!("{}: {}", self.title, self.detail) }
    }
}

/// The messages waiting to be read.
#[derive(Default)]
pub struct Notices {
    /// While set, a message that has not begun to show waits.
    pub held: bool,
    queue: Vec<Notice>,
    age: f32,
}

impl Notices {
    pub fn push(&mut self, notice: Notice) {
        // A medal goes first, and a player who wins them faster than they can be read wants the latest.
        self.drop_if(&|waiting| waiting.aside || (notice.medal.is_some() && waiting.medal.is_some()));
        if notice.medal.is_some() {
            self.queue.insert(0, notice);
            self.age = 0.0;
        } else if !self.queue.contains(&notice) {
            self.queue.push(notice);
        }
    }

    fn drop_if(&mut self, stale: &dyn Fn(&Notice) -> bool) {
        if self.queue.first().is_some_and(stale) {
            self.age = 0.0;
        }
        self.queue.retain(|notice| !stale(notice));
    }

    /// Forgets news of the screen that the player has left.
    pub fn move_on(&mut self) {
        self.drop_if(&|notice| notice.aside || notice.medal.is_some());
    }

    /// Sends the message on show away if there has been time to read it, since the player wants the board.
    pub fn hurry(&mut self) {
        if self.age > 1.5 {
            self.age = self.age.max(self.stay());
        }
    }

    /// The message on show, then those that wait.
    pub fn all(&self) -> &[Notice] {
        &self.queue
    }

    fn stay(&self) -> f32 {
        let reading = self.queue.first().map_or(0, |notice| notice.title.len() + notice.detail.len()) as f32 / 22.0;
        reading + if self.queue.len() > 1 { 0.6 } else { 1.8 }
    }

    /// Lets time pass, and returns how many seconds may go by before the picture changes.
    pub fn tick(&mut self, seconds: f32) -> Option<f32> {
        self.queue.first()?;
        if self.held && self.age == 0.0 {
            return None;
        }
        // The frame that first shows a message may follow a long rest.
        self.age += if self.age == 0.0 { 1.0 / 60.0 } else { seconds };
        if self.age >= self.stay() + SLIDE {
            self.queue.remove(0);
            self.age = 0.0;
        }
        let moving = if self.queue.first()?.medal.is_some() { 0.9 } else { SLIDE };
        Some(if self.age < moving { 0.0 } else { (self.stay() - self.age).max(0.0) })
    }

    /// How far the message on show has come in, from 0 to 1.
    pub fn presence(&self, still: bool) -> f32 {
        if still { f32::from(self.age > 0.0) } else { ease_out(self.age.min(self.stay() + SLIDE - self.age) / SLIDE) }
    }

    /// Draws the message on show, hanging from `top`.
    pub fn draw(&self, canvas: &mut Canvas, top: Vec2, still: bool) {
        let Some(notice) = self.queue.first().filter(|_| self.age > 0.0) else { return };
        let shown = self.presence(still);
        let (typeface, badge) = (canvas.typeface(), if notice.medal.is_some() { 50.0 } else { 0.0 });
        let wanted = typeface.width(&notice.title, Size::Body).max(typeface.width(&notice.detail, Size::Small)) + 2.0;
        let width = wanted.min((canvas.bounds.w - 56.0).min(420.0) - badge);
        let title = typeface.height(&notice.title, Size::Body, width);
        let detail = if notice.detail.is_empty() { 0.0 } else { typeface.height(&notice.detail, Size::Small, width) };
        let size = vec2(width + badge + 32.0, title + detail + 20.0);
        let x = (top.x - size.x / 2.0).min(canvas.bounds.w - size.x - 8.0);
        let card = Rect::new(x.round(), top.y - 14.0 * (1.0 - shown), size.x, size.y);
        canvas.faded(shown, |canvas| {
            canvas.card(card);
            let text = Rect::new(card.x + 16.0 + badge, card.y + 10.0, width, 0.0);
            canvas.paragraph(&notice.title, text, Size::Body.ink());
            canvas.paragraph(&notice.detail, text.offset(vec2(0.0, title)), Size::Small.soft());
            if let Some(medal) = notice.medal {
                canvas.medal_landing(
                    medal,
                    vec2(card.x + 34.0, card.center().y),
                    20.0,
                    if still { 9.0 } else { self.age },
                );
            }
        });
    }
}
