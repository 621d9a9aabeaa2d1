//! A challenge to a friend: a knot, and the size to beat. It holds nothing else of the rope.

use super::letters::{DAMAGED, Reader, Writer};
use super::{DARE, KIND_BITS, PREFIX, guest_level};
use crate::knot::{Code, Match, Pass, Pattern, Signs, drawing::MAX_CROSSINGS, planar};
use crate::rope::{self, Rope};
use crate::voyage::{Level, Voyage};

/// The size of the smallest rope that crosses itself.
const SMALLEST: usize = 4;

/// "Tie this in fewer than 14."
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dare {
    code: Code,
    signs: Signs,
    /// The size of the sender's rope.
    pub size: u32,
}

impl Dare {
    /// The challenge to tie a rope's knot smaller, or why the rope makes none.
    pub fn of(rope: &Rope) -> Result<Self, String> {
        if !rope.is_resting() {
            return Err("the end of the rope still lies on a strand".into());
        }
        let (code, signs) = rope.diagram();
        check_crossings(code.crossings())?;
        // Which way up, and from which end, is half of a solution; so every form of a knot is sent as the same one.
        let [forwards, backwards] = [false, true].map(|reversed| {
            let form = code.under_first(reversed);
            let signs = signs.in_form(form);
            (code.in_form(form), if signs.0[0] { signs } else { signs.mirrored() })
        });
        let (code, signs) = forwards.min(backwards);
        Ok(Self { code, signs, size: rope.size() })
    }

    /// The knot to tie.
    pub fn pattern(&self) -> Pattern {
        Pattern { code: self.code.clone(), signs: Some(self.signs.clone()) }
    }

    /// The code to send.
    pub fn code(&self) -> String {
        self.with_size(self.size)
    }

    fn with_size(&self, size: u32) -> String {
        let (mut writer, passes) = (Writer::default(), self.code.passes());
        writer.bits(DARE, KIND_BITS);
        writer.number(self.code.crossings());
        let mut open: Vec<usize> = (0..passes.len()).collect();
        while !open.is_empty() {
            let first = open.remove(0);
            let partner = open.partition_point(|&pass| pass < usize::from(passes[first].partner));
            writer.choice(partner, open.len());
            open.remove(partner);
            writer.bits(2 * usize::from(passes[first].over) + usize::from(self.signs.0[first]), 2);
        }
        writer.number(size as usize);
        // The largest knot takes under fifty letters.
        writer.seal().unwrap_or_default()
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, String> {
        let count = 2 * check_crossings(reader.number()?)?;
        let (mut passes, mut signs) = (vec![Pass { over: false, partner: 0 }; count], vec![false; count]);
        let mut open: Vec<usize> = (0..count).collect();
        while !open.is_empty() {
            let first = open.remove(0);
            let second = open.remove(reader.choice(open.len())?);
            let (over, sign) = (reader.bits(1)? == 1, reader.bits(1)? == 1);
            passes[first] = Pass { over, partner: second as u16 };
            passes[second] = Pass { over: !over, partner: first as u16 };
            (signs[first], signs[second]) = (sign, sign);
        }
        let size = Some(reader.number()?).filter(|size| (SMALLEST..=rope::MAX_MOVES + 1).contains(size));
        let dare = Self { code: Code::new(passes)?, signs: Signs(signs), size: size.ok_or(DAMAGED)? as u32 };
        planar::check(&dare.pattern())?;
        Ok(dare)
    }

    /// The catalogue's entry for this knot, if it has one.
    pub fn known<'a>(&self, voyage: &'a Voyage) -> Option<&'a Level> {
        let fits = |pattern: &Pattern| pattern.matches(&self.code, &self.signs) == Match::Yes;
        voyage.levels.iter().find(|level| level.frame().is_some_and(|frame| frame.patterns.iter().any(fits)))
    }

    /// The frame to tie. Its id leaves the size out, so that one best rope lasts through a whole contest.
    pub fn level(&self, voyage: &Voyage) -> Level {
        let id = format!("shared-{}", self.with_size(0)[PREFIX.len()..].to_ascii_lowercase());
        let known = self.known(voyage);
        let name = known.map_or("A friend's knot", |level| &level.name);
        let mut level = guest_level(id, name.into(), self.pattern(), self.size);
        level.proven = known.is_some_and(|known| known.proven && known.gold == self.size);
        level
    }
}

fn check_crossings(count: usize) -> Result<usize, String> {
    match count {
        0 => Err("the rope does not cross itself yet".into()),
        1..=MAX_CROSSINGS => Ok(count),
        _ => Err(format!("a frame shows at most {MAX_CROSSINGS} crossings, and this knot has {count}")),
    }
}
