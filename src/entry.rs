//! The text format that all level files share: entries of `key: value` fields. See `docs/levels.md`.

use std::{cell::Cell, fmt, str::FromStr};

/// The longest level file, in bytes.
pub const MAX_FILE_BYTES: usize = 1 << 20;
/// The most `[id]` entries in a file.
pub const MAX_ENTRIES: usize = 1000;
/// The most fields in an entry.
pub const MAX_FIELDS: usize = 200;

/// The words of a line as people type them: parted by white space, commas or semicolons.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}')).filter(|word| !word.is_empty())
}

/// The lines of a text, whichever system's line ends it has.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Somebody's text in quotes, cut short enough for a message.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("'{}…'", &text[..end]),
        None => format!("'{text}'"),
    }
}

/// A line of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin<'a> {
    /// The file's path.
    pub file: &'a str,
    /// The line's number, from 1.
    pub line: usize,
}

impl Origin<'_> {
    /// A fault at this line.
    pub fn fault(self, cause: impl Into<String>) -> Fault {
        Fault { file: self.file.into(), line: self.line, cause: cause.into() }
    }
}

/// What is wrong with a level file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The file's path.
    pub file: String,
    /// The line's number, from 1.
    pub line: usize,
    /// What is wrong, in words.
    pub cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.cause)
    }
}

/// One `key: value` line, with the indented lines under it.
#[derive(Debug)]
pub struct Field<'a> {
    /// Where the key stands.
    pub origin: Origin<'a>,
    /// The text after the colon, trimmed.
    pub value: &'a str,
    /// The indented lines that follow, with their indentation, such as the rows of a map.
    pub block: Vec<(Origin<'a>, &'a str)>,
    key: &'a str,
    read: Cell<bool>,
}

impl Field<'_> {
    /// A fault at this field's line.
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        self.origin.fault(cause)
    }

    /// The value and its indented lines, joined by spaces.
    pub fn text(&self) -> String {
        let mut text = self.value.to_owned();
        for (_, line) in &self.block {
            text.push_str(if text.is_empty() { "" } else { " " });
            text.push_str(line.trim());
        }
        text
    }

    /// The text, read as a `T`.
    pub fn parse<T: FromStr<Err = String>>(&self) -> Result<T, Fault> {
        self.text().parse().map_err(|cause: String| self.fault(cause))
    }

    /// The value as a whole number.
    pub fn number(&self) -> Result<u32, Fault> {
        let text = self.text();
        text.parse().map_err(|_| self.fault(format!("{} must be a whole number, not {}", self.key, quote(&text))))
    }
}

/// An `[id]` line and the fields under it. The fields above a file's first id form an entry with an empty id.
#[derive(Debug)]
pub struct Entry<'a> {
    /// Where the id stands.
    pub origin: Origin<'a>,
    /// The text between the brackets.
    pub id: &'a str,
    fields: Vec<Field<'a>>,
}

impl<'a> Entry<'a> {
    /// A fault at this entry's first line.
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        self.origin.fault(cause)
    }

    /// Every field with this key, in order.
    pub fn all(&self, key: &str) -> Vec<&Field<'a>> {
        let found = self.fields.iter().filter(|field| field.key.eq_ignore_ascii_case(key));
        found.inspect(|field| field.read.set(true)).collect()
    }

    /// The first field with this key. A second one is left for [`Self::finish`] to report.
    pub fn get(&self, key: &str) -> Option<&Field<'a>> {
        self.fields.iter().find(|field| field.key.eq_ignore_ascii_case(key)).inspect(|field| field.read.set(true))
    }

    /// The field with this key, which must be there.
    pub fn need(&self, key: &str) -> Result<&Field<'a>, Fault> {
        self.get(key).ok_or_else(|| self.fault(format!("the field '{key}' is missing")))
    }

    /// The text of the field with this key, if it is there.
    pub fn text(&self, key: &str) -> Option<String> {
        self.get(key).map(Field::text)
    }

    /// A `yes` or `no` field.
    pub fn flag(&self, key: &str, absent: bool) -> Result<bool, Fault> {
        let Some(field) = self.get(key) else { return Ok(absent) };
        let text = field.text();
        match text.to_ascii_lowercase().as_str() {
            "yes" => Ok(true),
            "no" => Ok(false),
            _ => Err(field.fault(format!("{key} must be yes or no, not {}", quote(&text)))),
        }
    }

    /// Reports a field that nothing has read: a misspelt or repeated key.
    pub fn finish(&self) -> Result<(), Fault> {
        let unread = self.fields.iter().find(|field| !field.read.get());
        unread.map_or(Ok(()), |field| {
            Err(field.fault(format!("the field {} is unknown here, or repeated", quote(field.key))))
        })
    }
}

/// Splits a file into its heading entry, which comes first, and one entry for each `[id]`.
pub fn read<'a>(file: &'a str, text: &'a str) -> Result<Vec<Entry<'a>>, Fault> {
    let top = Origin { file, line: 1 };
    if text.len() > MAX_FILE_BYTES {
        return Err(top.fault(format!("a level file holds at most {MAX_FILE_BYTES} bytes")));
    }
    let mut entries = Vec::new();
    let mut entry = Entry { origin: top, id: "", fields: Vec::new() };
    for (index, line) in lines(text.trim_start_matches('\u{feff}')).enumerate() {
        let (origin, line) = (Origin { file, line: index + 1 }, line.trim_end());
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if line.starts_with(char::is_whitespace) {
            let field =
                entry.fields.last_mut().ok_or_else(|| origin.fault("an indented line needs a field above it"))?;
            field.block.push((origin, line));
        } else if let Some(id) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            if entries.len() == MAX_ENTRIES {
                return Err(origin.fault(format!("a level file holds at most {MAX_ENTRIES} entries")));
            }
            entries.push(std::mem::replace(&mut entry, Entry { origin, id: id.trim(), fields: Vec::new() }));
        } else if let Some((key, value)) = line.split_once(':') {
            if entry.fields.len() == MAX_FIELDS {
                return Err(origin.fault(format!("an entry has at most {MAX_FIELDS} fields")));
            }
            entry.fields.push(Field {
                origin,
                key: key.trim(),
                value: value.trim(),
                block: Vec::new(),
                read: Cell::new(false),
            });
        } else {
            return Err(origin.fault(format!("{} is neither '[id]' nor 'key: value'", quote(line))));
        }
    }
    entries.push(entry);
    Ok(entries)
}
