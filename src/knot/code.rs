//! A drawing of a knot, written as its passes through crossings.

use crate::entry::{quote, words};
use std::{fmt, str::FromStr};

/// The most passes in a code: a rope makes at most one crossing a move.
const MAX_PASSES: usize = 4000;

/// One pass through a crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pass {
    /// Whether this is the upper strand.
    pub over: bool,
    /// The number of the other pass through the same crossing.
    pub partner: u16,
}

/// One of the four ways to tie the same knot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    /// Every over is swapped with under.
    pub flipped: bool,
    /// It is tied from the other end.
    pub reversed: bool,
}

impl Form {
    /// As written, flipped, reversed, and both.
    pub const ALL: [Self; 4] = [
        Self { flipped: false, reversed: false },
        Self { flipped: true, reversed: false },
        Self { flipped: false, reversed: true },
        Self { flipped: true, reversed: true },
    ];
}

/// The passes of a rope from anchor to head, such as `O1 U0`. They always pair up, one over with one under.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Code(Vec<Pass>);

impl Code {
    /// Checks that the passes pair up.
    pub fn new(passes: Vec<Pass>) -> Result<Self, String> {
        for (number, pass) in passes.iter().enumerate() {
            let partner = usize::from(pass.partner);
            let fault = match passes.get(partner) {
                None => "there is no such pass",
                Some(_) if partner == number => "that is itself",
                Some(other) if usize::from(other.partner) != number => "that pass names another",
                Some(other) if other.over == pass.over => "one must be over and the other under",
                Some(_) => continue,
            };
            return Err(format!("pass {number} names pass {partner}, but {fault}"));
        }
        Ok(Self(passes))
    }

    /// For passes that pair up by construction.
    pub(crate) fn trusted(passes: Vec<Pass>) -> Self {
        debug_assert!(Self::new(passes.clone()).is_ok());
        Self(passes)
    }

    /// The passes, from anchor to head.
    pub fn passes(&self) -> &[Pass] {
        &self.0
    }

    /// The number of crossings.
    pub fn crossings(&self) -> usize {
        self.0.len() / 2
    }

    /// The same knot in another form.
    pub fn in_form(&self, form: Form) -> Self {
        let mut passes = self.0.clone();
        let last = (passes.len() as u16).saturating_sub(1);
        if form.reversed {
            passes.reverse();
        }
        for pass in &mut passes {
            pass.over ^= form.flipped;
            pass.partner = if form.reversed { last - pass.partner } else { pass.partner };
        }
        Self(passes)
    }

    /// The form that starts with `U` when read from the given end.
    pub fn under_first(&self, reversed: bool) -> Form {
        let first = if reversed { self.0.last() } else { self.0.first() };
        Form { flipped: first.is_some_and(|pass| pass.over), reversed }
    }

    /// The code from the anchor and from the head, each flipped if need be to start with `U`.
    pub fn readings(&self) -> [Self; 2] {
        [false, true].map(|reversed| self.in_form(self.under_first(reversed)))
    }

    /// The text that all four forms share.
    pub fn family(&self) -> String {
        let [forwards, backwards] = self.readings();
        forwards.to_string().min(backwards.to_string())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, pass) in self.0.iter().enumerate() {
            let gap = if number == 0 { "" } else { " " };
            write!(f, "{gap}{}{}", if pass.over { 'O' } else { 'U' }, pass.partner)?;
        }
        Ok(())
    }
}

impl FromStr for Code {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut passes = Vec::new();
        for word in words(text) {
            let over = word.strip_prefix(['O', 'o']).map(|number| (true, number));
            let under = word.strip_prefix(['U', 'u']).map(|number| (false, number));
            let pass = over.or(under).and_then(|(over, number)| Some(Pass { over, partner: number.parse().ok()? }));
            passes.push(
                pass.ok_or_else(|| format!("{} is not a pass: write O or U and a number, as in O1 U0", quote(word)))?,
            );
            if passes.len() > MAX_PASSES {
                return Err(format!("a code holds at most {MAX_PASSES} passes"));
            }
        }
        Self::new(passes)
    }
}

/// The sign of each pass's crossing, from anchor to head; `true` is `+`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Signs(pub Vec<bool>);

impl Signs {
    /// The signs of the same drawing in another form. Flipping a crossing changes its sign.
    pub fn in_form(&self, form: Form) -> Self {
        let mut signs: Vec<bool> = self.0.iter().map(|sign| sign ^ form.flipped).collect();
        if form.reversed {
            signs.reverse();
        }
        Self(signs)
    }

    /// The signs of the mirror image.
    pub fn mirrored(&self) -> Self {
        self.in_form(Form { flipped: true, reversed: false })
    }

    /// Whether the signs are all equal or all opposite.
    pub fn agree(&self, other: &Self) -> bool {
        self == other || *self == other.mirrored()
    }
}

impl fmt::Display for Signs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&positive| f.write_str(if positive { "+" } else { "-" }))
    }
}

impl FromStr for Signs {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let sign = |letter: char| match letter {
            '+' => Ok(true),
            '-' | '−' => Ok(false),
            _ => Err(format!("'{letter}' is not a sign: write + or -")),
        };
        words(text).flat_map(str::chars).map(sign).collect::<Result<_, _>>().map(Self)
    }
}
