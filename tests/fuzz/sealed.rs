//! The outside of a share code, written again from `docs/sharing.md`.

use gordian::share::PREFIX;

/// Crockford's base 32.
pub const LETTERS: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The code with these contents. Hardly any damage gets past a checksum, so this is the way to the fields behind it.
pub fn sealed(contents: &str) -> String {
    let value = |byte| LETTERS.iter().position(|&letter| letter == byte).unwrap_or(usize::from(byte) % 32);
    let (mut values, mut length) = (Vec::new(), contents.len());
    while length > 15 {
        values.push(16 + length % 16);
        length /= 16;
    }
    values.push(length);
    values.extend(contents.bytes().map(value));
    let shift = |sum: usize, _| if sum >> 24 == 1 { sum << 1 ^ (1 << 25 | 9) } else { sum << 1 };
    let sum = values.iter().fold(1, |sum, value| (0..5).fold(sum ^ value << 17, shift));
    values.extend([20, 15, 10, 5, 0].map(|low| sum >> low & 31));
    PREFIX.chars().chain(values.iter().map(|&value| char::from(LETTERS[value]))).collect()
}
