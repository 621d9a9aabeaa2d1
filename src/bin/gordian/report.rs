//! What `window.gordian.state()` returns.

use crate::ui::Button;
use glam::Vec2;
use nanoserde::SerJson;

/// A screen's own part of the description.
#[derive(Default)]
pub struct Report {
    pub level: Option<String>,
    /// The moves played, parted by spaces.
    pub moves: String,
    pub score: u32,
    pub solved: bool,
    /// Every legal move, with the points to tap or drag through.
    pub legal: Vec<(String, Vec<Vec2>)>,
    /// Whether the camera or the pieces are moving.
    pub busy: bool,
    /// Further fields that are points on screen.
    pub points: Vec<(&'static str, Vec2)>,
    /// Further fields, each with its value as JSON.
    pub extra: Vec<(&'static str, String)>,
}

/// A JSON string.
pub fn text(text: &str) -> String {
    text.to_owned().serialize_json()
}

/// A JSON string, or null.
pub fn text_or_null(text: Option<String>) -> String {
    text.serialize_json()
}

/// A JSON list of values that are JSON already.
pub fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

/// A JSON object of values that are JSON already.
pub fn object(fields: &[(&str, String)]) -> String {
    format!("{{{}}}", fields.iter().map(|(key, value)| format!("{}:{value}", text(key))).collect::<Vec<_>>().join(","))
}

/// A length to a hundredth, written without the weight of Rust's float printing.
pub fn length(length: f32) -> String {
    format!("{}e-2", (length * 100.0).round() as i32)
}

impl Report {
    /// The whole description. `unit` is the size of a layout pixel in CSS pixels.
    pub fn json(self, buttons: &[Button], unit: f32, app: Vec<(&'static str, String)>) -> String {
        let css = |layout: f32| length(layout * unit);
        let point = |point: &Vec2| format!("[{},{}]", css(point.x), css(point.y));
        let legal = self.legal.iter().map(|(step, path)| {
            let points = path.iter().map(point);
            object(&[("move", text(step)), ("path", list(points))])
        });
        let buttons = buttons.iter().map(|Button { id, label, rect, enabled, on, .. }| {
            object(&[
                ("id", text(id)),
                ("label", text(label)),
                ("x", css(rect.x)),
                ("y", css(rect.y)),
                ("width", css(rect.w)),
                ("height", css(rect.h)),
                ("enabled", enabled.to_string()),
                ("on", on.to_string()),
            ])
        });
        let mut fields = vec![
            ("level", text_or_null(self.level)),
            ("moves", list(gordian::entry::words(&self.moves).map(text))),
            ("score", self.score.to_string()),
            ("solved", self.solved.to_string()),
            ("legal", list(legal)),
            ("buttons", list(buttons)),
            ("busy", self.busy.to_string()),
        ];
        fields.extend(app);
        fields.extend(self.points.iter().map(|(name, at)| (*name, point(at))));
        fields.extend(self.extra);
        object(&fields)
    }
}
