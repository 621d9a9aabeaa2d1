//! JSON of any shape, read with nanoserde's tokens.
//!
//! Its derived readers lose a whole save for one field of the wrong type, and on some damaged text they panic or never end.

use nanoserde::{DeJsonErr, DeJsonState, DeJsonTok};
use std::str::Chars;

/// The deepest nesting that is read. A save has three levels.
const MAX_DEPTH: usize = 16;

pub enum Value {
    Text(String),
    Count(u64),
    Flag(bool),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
    Other,
}

impl Value {
    pub fn read(text: &str) -> Result<Self, String> {
        let (mut state, mut letters) = (DeJsonState::default(), text.chars());
        state.next(&mut letters);
        match state.next_tok(&mut letters).and_then(|()| Self::next(&mut state, &mut letters, 0)) {
            Ok(Some(value)) if state.tok == DeJsonTok::Eof => Ok(value),
            Ok(None) => Err(format!("it is nested more than {MAX_DEPTH} deep")),
            _ => Err(format!("it is damaged near character {}", state.col + 1)),
        }
    }

    /// None if it is nested too deeply.
    fn next(state: &mut DeJsonState, letters: &mut Chars, depth: usize) -> Result<Option<Self>, DeJsonErr> {
        let value = match state.tok {
            _ if depth > MAX_DEPTH => return Ok(None),
            DeJsonTok::Str => Self::Text(state.as_string()?),
            DeJsonTok::U64(count) => Self::Count(count),
            DeJsonTok::Bool(flag) => Self::Flag(flag),
            DeJsonTok::I64(_) | DeJsonTok::F64(_) | DeJsonTok::Null => Self::Other,
            DeJsonTok::BlockOpen => {
                let mut items = Vec::new();
                state.next_tok(letters)?;
                while state.tok != DeJsonTok::BlockClose {
                    let Some(item) = Self::next(state, letters, depth + 1)? else { return Ok(None) };
                    items.push(item);
                    state.eat_comma_block(letters)?;
                }
                Self::List(items)
            }
            _ => {
                let mut fields = Vec::new();
                state.curly_open(letters)?;
                while state.tok != DeJsonTok::CurlyClose {
                    let key = state.as_string()?;
                    state.next_colon(letters)?;
                    let Some(value) = Self::next(state, letters, depth + 1)? else { return Ok(None) };
                    fields.push((key, value));
                    state.eat_comma_curly(letters)?;
                }
                Self::Object(fields)
            }
        };
        state.next_tok(letters)?;
        Ok(Some(value))
    }

    pub fn field(&self, key: &str) -> &Self {
        let Self::Object(fields) = self else { return &Self::Other };
        fields.iter().find(|(name, _)| name == key).map_or(&Self::Other, |(_, value)| value)
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn text(&self) -> Option<String> {
        if let Self::Text(text) = self { Some(text.clone()) } else { None }
    }

    pub fn count(&self) -> Option<u32> {
        if let Self::Count(count) = self { Some(u32::try_from(*count).unwrap_or(u32::MAX)) } else { None }
    }

    pub fn flag(&self) -> Option<bool> {
        if let Self::Flag(flag) = self { Some(*flag) } else { None }
    }
}
