//! JSON of any shape, read in place, so that the memory used does not grow with what is ignored.
//!
//! nanoserde's readers lose a whole save for one field of the wrong type, and its tokens bring a float parser into the download.

/// The deepest nesting that is read. A save has three levels.
pub const MAX_DEPTH: usize = 16;
/// The most entries in any list or object.
pub const MAX_ENTRIES: usize = 10_000;

enum Flaw {
    Damaged,
    TooDeep,
    TooMany,
}

/// Text from the start of a sound value onwards. It is empty for a value that is missing.
#[derive(Clone, Copy, Default)]
pub struct Value<'a>(&'a str);

impl<'a> Value<'a> {
    /// Checks the whole of `text`.
    pub fn read(text: &'a str) -> Result<Self, String> {
        let whole = Self(text.trim_ascii_start());
        let mut rest = whole;
        match rest.skip(0) {
            Ok(()) if rest.0.is_empty() => Ok(whole),
            Err(Flaw::TooDeep) => Err(format!("it is nested more than {MAX_DEPTH} deep")),
            Err(Flaw::TooMany) => Err(format!("it has a list of more than {MAX_ENTRIES} entries")),
            _ => Err(format!("it is damaged near character {}", text.chars().count() - rest.0.chars().count() + 1)),
        }
    }

    fn advance(&mut self, bytes: usize) {
        self.0 = self.0[bytes..].trim_ascii_start();
    }

    fn take(&mut self, mark: char) -> bool {
        self.0.starts_with(mark) && {
            self.advance(1);
            true
        }
    }

    /// What stands between the quotes, if this is a string.
    fn quoted(self) -> Option<&'a str> {
        let (inside, mut end) = (self.0.strip_prefix('"')?, 0);
        loop {
            match inside.as_bytes().get(end)? {
                b'"' => return inside.get(..end),
                b'\\' => end += 2,
                _ => end += 1,
            }
        }
    }

    /// The letters of a number, `true`, `false` or `null`.
    fn word(self) -> &'a str {
        let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.');
        &self.0[..self.0.bytes().take_while(is_letter).count()]
    }

    /// Moves past one value, or stops at its flaw.
    fn skip(&mut self, depth: usize) -> Result<(), Flaw> {
        let is_object = self.take('{');
        if !is_object && !self.take('[') {
            let length = self.quoted().map_or_else(|| self.word().len(), |inside| inside.len() + 2);
            self.advance(length);
            return if length > 0 { Ok(()) } else { Err(Flaw::Damaged) };
        } else if depth == MAX_DEPTH {
            return Err(Flaw::TooDeep);
        }
        let close = if is_object { '}' } else { ']' };
        for _ in 0..MAX_ENTRIES {
            if self.take(close) {
                return Ok(());
            } else if is_object {
                self.key().ok_or(Flaw::Damaged)?;
            }
            self.skip(depth + 1)?;
            if !self.take(',') && !self.0.starts_with(close) {
                return Err(Flaw::Damaged);
            }
        }
        if self.take(close) { Ok(()) } else { Err(Flaw::TooMany) }
    }

    /// Moves past a key and its colon.
    fn key(&mut self) -> Option<&'a str> {
        let key = self.quoted()?;
        self.advance(key.len() + 2);
        self.take(':').then_some(key)
    }

    /// The value here, moving past it and its comma; none at the end of a list.
    fn item(&mut self) -> Option<Self> {
        let item = *self;
        self.skip(0).ok()?;
        self.take(',');
        Some(item)
    }

    /// The values of an object under these keys, found in one pass.
    pub fn fields<const N: usize>(self, keys: [&str; N]) -> [Self; N] {
        let mut values = [Self::default(); N];
        self.find(&keys, &mut values);
        values
    }

    fn find(mut self, keys: &[&str], values: &mut [Self]) {
        if self.take('{') {
            while let Some((key, value)) = self.key().and_then(|key| Some((key, self.item()?))) {
                if let Some(at) = keys.iter().position(|&wanted| wanted == key) {
                    values[at] = value;
                }
            }
        }
    }

    pub fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn items(mut self) -> impl Iterator<Item = Self> {
        let is_list = self.take('[');
        std::iter::from_fn(move || if is_list { self.item() } else { None })
    }

    pub fn text(self) -> Option<String> {
        let (mut text, mut rest) = (String::new(), self.quoted()?);
        while let Some((plain, escaped)) = rest.split_once('\\') {
            text += plain;
            let (letter, after) = unescape(escaped)?;
            text.push(letter);
            rest = after;
        }
        Some(text + rest)
    }

    /// A whole number, or the largest that fits.
    pub fn count(self) -> Option<u32> {
        let word = self.word();
        (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())).then(|| word.parse().unwrap_or(u32::MAX))
    }

    pub fn flag(self) -> Option<bool> {
        self.word().parse().ok()
    }
}

/// The character that follows a backslash, and the text after it.
fn unescape(text: &str) -> Option<(char, &str)> {
    let unit = |text: &str| u32::from_str_radix(text.get(..4)?, 16).ok();
    let (letter, rest) = text.split_at_checked(1)?;
    Some(match letter {
        "u" => match unit(rest)? {
            high @ 0xd800..0xdc00 => {
                let low = unit(rest[4..].strip_prefix("\\u")?)?.checked_sub(0xdc00).filter(|&low| low < 0x400)?;
                (char::from_u32(0x10000 + ((high - 0xd800) << 10) + low)?, &rest[10..])
            }
            unit => (char::from_u32(unit)?, &rest[4..]),
        },
        _ => (char::from(b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".find(letter)?]), rest),
    })
}
