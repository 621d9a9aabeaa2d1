//! Moves to watch: a rope on the free board, or play on any level. It knows moves only as words.

use super::letters::{CHECK_BITS, DAMAGED, OVERSIZED, Reader, Writer, checksum};
use super::{KIND_BITS, LEVEL_REPLAY, ROPE_REPLAY};
use crate::board::Hour;
use crate::entry::{quote, words};
use crate::knots::Frame;
use crate::puzzle::{Rules, refused};
use crate::voyage::{Level, Voyage};

/// The most moves in a replay.
pub const MAX_MOVES: usize = crate::rope::MAX_MOVES;
/// The most characters in one move.
const MAX_WORD: usize = 24;
/// A move is spelt in capitals, as distances from the space that ends it.
const CHARACTER_BITS: u32 = 6;

/// Moves, and where they are played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The level's index in the voyage; none for a rope on the free board.
    pub level: Option<usize>,
    /// The moves, parted by spaces.
    pub moves: String,
}

/// Stands for a level's id, in five letters. `author verify` shows that no two levels share one.
fn mark(level: &Level) -> usize {
    checksum(level.id.as_bytes()) as usize
}

/// The moves that need no spelling at first. Each new one joins them.
fn hours() -> Vec<String> {
    Hour::all().map(|hour| hour.to_string()).collect()
}

impl Replay {
    /// The code to send, or why there is none.
    pub fn code(&self, voyage: &Voyage) -> Result<String, String> {
        let (mut writer, mut known, count) = (Writer::default(), hours(), words(&self.moves).count());
        if count > MAX_MOVES {
            return Err(format!("a replay holds at most {MAX_MOVES} moves, and this has {count}"));
        }
        writer.bits(if self.level.is_some() { LEVEL_REPLAY } else { ROPE_REPLAY }, KIND_BITS);
        if let Some(level) = self.level {
            writer.bits(mark(&voyage.levels[level]), CHECK_BITS);
        }
        writer.number(count);
        for word in words(&self.moves).map(str::to_ascii_uppercase) {
            let index = known.iter().position(|other| *other == word);
            writer.choice(index.unwrap_or(known.len()), known.len() + 1);
            if index.is_none() {
                if word.len() > MAX_WORD || !word.bytes().all(|byte| matches!(byte, b'!'..=b'_')) {
                    return Err(format!("the move {} cannot be spelt in a code", quote(&word)));
                }
                word.bytes().chain([b' ']).for_each(|byte| writer.bits(usize::from(byte - b' '), CHARACTER_BITS));
                known.push(word);
            }
        }
        writer.seal()
    }

    pub(super) fn read(reader: &mut Reader, kind: usize, voyage: &Voyage) -> Result<Self, String> {
        let mut level = None;
        if kind == LEVEL_REPLAY {
            let wanted = reader.bits(CHECK_BITS)?;
            let found = voyage.levels.iter().position(|level| mark(level) == wanted);
            level = Some(found.ok_or("the replay is of a level that this version of the game does not have")?);
        }
        let (mut moves, mut known) = (String::new(), hours());
        for _ in 0..Some(reader.number()?).filter(|&count| count <= MAX_MOVES).ok_or(OVERSIZED)? {
            let index = reader.choice(known.len() + 1)?;
            if index == known.len() {
                known.push(read_word(reader)?);
            }
            moves += &known[index];
            moves.push(' ');
        }
        moves.pop();
        let free = Frame::default();
        let rules: &dyn Rules = level.map_or(&free, |level| &*voyage.levels[level].rules);
        let verdict =
            rules.judge(&moves).and_then(|verdict| verdict.refused.map_or(Ok(()), |(at, why)| Err(refused(at, why))));
        verdict.map_err(|cause| format!("the replay cannot be played here, as {cause}"))?;
        Ok(Self { level, moves })
    }
}

fn read_word(reader: &mut Reader) -> Result<String, &'static str> {
    let mut word = String::new();
    while word.len() <= MAX_WORD {
        match reader.bits(CHARACTER_BITS)? as u8 {
            // Each word must be one move, or the count of them would limit nothing.
            0 if words(&word).eq([&word]) => return Ok(word),
            0 => return Err(DAMAGED),
            distance => word.push(char::from(b' ' + distance).to_ascii_lowercase()),
        }
    }
    Err(OVERSIZED)
}
