//! JSON objects whose fields depend on the answer.

use nanoserde::SerJson;
use std::fmt;

/// An object, built field by field.
#[derive(Default)]
pub struct Object(Vec<String>);

impl Object {
    /// Adds a field.
    pub fn with(mut self, key: &str, value: impl SerJson) -> Self {
        self.0.push(format!("\"{key}\":{}", value.serialize_json()));
        self
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.0.join(","))
    }
}
