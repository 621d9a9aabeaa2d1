//! Recognising a knot in any of its forms, in time linear in its passes.

use super::{Code, Form, Signs};
use rustc_hash::FxHashMap;
use std::{fmt, str::FromStr};

/// A knot to tie: a code, and its signs where they matter. Written as `U1 O0 O3 U2 ++--`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// The passes.
    pub code: Code,
    /// One sign a pass, or none if any will do.
    pub signs: Option<Signs>,
}

/// How well a rope fits a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    /// Another knot.
    No,
    /// The right overs and unders, with a loop turned the wrong way.
    WrongSigns,
    /// The knot.
    Yes,
}

impl Pattern {
    /// The same knot in another form.
    pub fn in_form(&self, form: Form) -> Self {
        Self { code: self.code.in_form(form), signs: self.signs.as_ref().map(|signs| signs.in_form(form)) }
    }

    /// How well a resting rope's code and signs fit, in the best of the four forms.
    pub fn matches(&self, code: &Code, signs: &Signs) -> Match {
        if code.crossings() != self.code.crossings() {
            return Match::No;
        }
        let fit = |form| {
            let wanted = self.in_form(form);
            if wanted.code != *code {
                Match::No
            } else if wanted.signs.is_some_and(|wanted| !wanted.agree(signs)) {
                Match::WrongSigns
            } else {
                Match::Yes
            }
        };
        Form::ALL.map(fit).into_iter().max().unwrap_or(Match::No)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.code.fmt(f)?;
        self.signs.iter().try_for_each(|signs| write!(f, " {signs}"))
    }
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some(split) = text.find(['+', '-', '−']) else {
            return Ok(Self { code: text.parse()?, signs: None });
        };
        let (code, signs): (Code, Signs) = (text[..split].parse()?, text[split..].parse()?);
        let passes = code.passes();
        if signs.0.len() != passes.len() {
            return Err(format!("{} passes need as many signs, not {}", passes.len(), signs.0.len()));
        }
        match (0..passes.len()).find(|&number| signs.0[number] != signs.0[usize::from(passes[number].partner)]) {
            Some(number) => Err(format!(
                "passes {number} and {} share a crossing, so they need the same sign",
                passes[number].partner
            )),
            None => Ok(Self { code, signs: Some(signs) }),
        }
    }
}

/// Many patterns, each stored once under its `U`-first code, so that a look-up does not grow with their number.
#[derive(Debug, Default)]
pub struct Index(FxHashMap<Code, Vec<(usize, Pattern)>>);

impl Index {
    /// Files `pattern` under the caller's `key`.
    pub fn insert(&mut self, key: usize, pattern: &Pattern) {
        let code = pattern.code.in_form(pattern.code.under_first(false));
        self.0.entry(code).or_default().push((key, pattern.clone()));
    }

    /// The key of the pattern that a resting rope fits best, if its code is known.
    pub fn find(&self, code: &Code, signs: &Signs) -> Option<(usize, Match)> {
        let found = code.readings().map(|reading| self.0.get(&reading));
        let fits = found.into_iter().flatten().flatten().map(|(key, pattern)| (*key, pattern.matches(code, signs)));
        fits.max_by_key(|&(_, fit)| fit)
    }
}
