//! The outside of a code: its prefix, length and checksum, and finding it again among other words.

/// What every code starts with.
pub const PREFIX: &str = "GORD-";
/// The longest text that is searched for a code, in bytes.
pub const MAX_TEXT: usize = 1 << 16;
/// The most letters between a code's length and its checksum.
pub const MAX_LETTERS: usize = 8000;

/// Crockford's base 32, which has no letters that look alike.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LETTER: u32 = 5;
const CHECK_LETTERS: usize = 5;
/// The width of a [`checksum`].
pub const CHECK_BITS: u32 = LETTER * CHECK_LETTERS as u32;
/// The most places in one text at which a code is tried.
const MAX_TRIES: usize = 16;

pub const DAMAGED: &str = "the code is damaged: part of it is missing or changed";
pub const OVERSIZED: &str = "the code is longer than any that the game makes";

/// A cyclic redundancy check by x²⁵ + x³ + 1. It notices every change within five letters in a row.
pub fn checksum(values: &[u8]) -> u32 {
    let step = |sum: u32, _| sum << 1 ^ if sum >> (CHECK_BITS - 1) == 1 { 1 << CHECK_BITS | 0b1001 } else { 0 };
    values.iter().fold(1, |sum, &value| (0..LETTER).fold(sum ^ u32::from(value) << (CHECK_BITS - 8), step))
}

/// Numbers packed into letters, highest bit first.
#[derive(Default)]
pub struct Writer {
    values: Vec<u8>,
    /// Bits still free in the last letter.
    free: u32,
}

impl Writer {
    pub fn bits(&mut self, value: usize, width: u32) {
        for bit in (0..width).rev() {
            if self.free == 0 {
                self.values.push(0);
                self.free = LETTER;
            }
            self.free -= 1;
            let last = self.values.len() - 1;
            self.values[last] |= ((value >> bit & 1) as u8) << self.free;
        }
    }

    /// One of `count` choices, in as few bits as hold them all.
    pub fn choice(&mut self, value: usize, count: usize) {
        self.bits(value, count.next_power_of_two().ilog2());
    }

    /// A number of any size: four bits at a time, lowest first, each after a bit that says whether more follow.
    pub fn number(&mut self, value: usize) {
        self.bits(value & 15 | usize::from(value > 15) << 4, LETTER);
        if value > 15 {
            self.number(value >> 4);
        }
    }

    /// The finished code.
    pub fn seal(self) -> Result<String, String> {
        if self.values.len() > MAX_LETTERS {
            return Err("it is too long to fit in a code".into());
        }
        let mut whole = Self::default();
        whole.number(self.values.len());
        whole.values.extend(self.values);
        whole.bits(checksum(&whole.values) as usize, CHECK_BITS);
        Ok(PREFIX.chars().chain(whole.values.iter().map(|&value| char::from(ALPHABET[usize::from(value)]))).collect())
    }
}

/// Reads what a [`Writer`] wrote.
pub struct Reader {
    values: Vec<u8>,
    position: usize,
}

impl Reader {
    /// The contents of the first sound code in `text`; none if nothing there starts like one.
    pub fn find(text: &str) -> Option<Result<Self, &'static str>> {
        // Chat and mail break lines, quote them with '>', and slip in invisible marks and dashes of their own.
        let kept = text.chars().filter_map(|letter| match letter {
            '-' | '\u{2010}'..='\u{2015}' | '−' => Some('-'),
            _ => letter.is_ascii_alphanumeric().then(|| letter.to_ascii_uppercase()),
        });
        let kept: String = kept.collect();
        let mut outcome = None;
        for (start, _) in kept.match_indices(PREFIX).take(MAX_TRIES) {
            match Self::unseal(&kept[start + PREFIX.len()..]) {
                Ok(reader) => return Some(Ok(reader)),
                Err(cause) => outcome = outcome.or(Some(Err(cause))),
            }
        }
        outcome
    }

    /// The length says where the code ends, so whatever follows it does no harm.
    fn unseal(letters: &str) -> Result<Self, &'static str> {
        let value = |letter| match letter {
            b'O' => Some(0),
            b'I' | b'L' => Some(1),
            _ => ALPHABET.iter().position(|&known| known == letter).map(|value| value as u8),
        };
        let values = letters.bytes().filter(|&letter| letter != b'-').map_while(value).collect();
        let mut reader = Self { values, position: 0 };
        let length = reader.number()?;
        let start = reader.position;
        let end = start / LETTER as usize + length;
        reader.position = end * LETTER as usize;
        let sum = reader.bits(CHECK_BITS)?;
        reader.values.truncate(end);
        reader.position = start;
        match length {
            _ if length > MAX_LETTERS => Err(OVERSIZED),
            _ if sum != checksum(&reader.values) as usize => Err(DAMAGED),
            _ => Ok(reader),
        }
    }

    pub fn bits(&mut self, width: u32) -> Result<usize, &'static str> {
        let mut value = 0;
        for _ in 0..width {
            let letter = self.values.get(self.position / LETTER as usize).ok_or(DAMAGED)?;
            value = value << 1 | usize::from(letter >> (LETTER as usize - 1 - self.position % LETTER as usize) & 1);
            self.position += 1;
        }
        Ok(value)
    }

    pub fn choice(&mut self, count: usize) -> Result<usize, &'static str> {
        Some(self.bits(count.next_power_of_two().ilog2())?).filter(|&value| value < count).ok_or(DAMAGED)
    }

    pub fn number(&mut self) -> Result<usize, &'static str> {
        let mut value = 0;
        for shift in [0, 4, 8, 12] {
            let group = self.bits(LETTER)?;
            value |= (group & 15) << shift;
            if group < 16 {
                return Ok(value);
            }
        }
        Err(DAMAGED)
    }
}
