//! What a rope is, and how that is said.

use super::diagram::Diagram;
use super::jones::Jones;
use super::table::{Invariants, KnotType, MOST_CROSSINGS};
use crate::entry::{quote, words};
use std::{fmt, str::FromStr};

/// Which of a knot's two mirror images it is. The right-handed one has the Jones polynomial that
/// [leans right](Jones::leans_right), as the trefoil with positive crossings does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    /// The other one.
    Left,
    /// The one that leans right.
    Right,
}

impl Hand {
    fn words(hand: Option<Self>) -> &'static str {
        match hand {
            Some(Self::Left) => "left-handed ",
            Some(Self::Right) => "right-handed ",
            None => "",
        }
    }
}

/// A knot type that a rope may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The type.
    pub knot: KnotType,
    /// The hand of each factor, where it has one and the invariants can tell it.
    pub hands: Vec<Option<Hand>>,
}

impl Candidate {
    /// A diagram with the fewest crossings and these hands.
    pub fn diagram(&self) -> Diagram {
        let bit = |bits, hand: &Option<Hand>| 2 * bits + usize::from(*hand == Some(Hand::Left));
        self.knot.diagram_with(self.hands.iter().rev().fold(0, bit))
    }

    /// `knot`, if the invariants of any choice of its hands fit.
    pub(super) fn fitting(knot: KnotType, mut fits: impl FnMut(&Invariants) -> bool) -> Option<Self> {
        let (mut left, mut right, mut found) = (0, 0, false);
        for (hands, _) in knot.forms().iter().filter(|form| fits(&form.1)) {
            (left, right, found) = (left | hands, right | !hands, true);
        }
        let hand = |at: usize| match (left >> at & 1, right >> at & 1) {
            (1, 0) => Some(Hand::Left),
            (0, 1) => Some(Hand::Right),
            _ => None,
        };
        found.then(|| Self { knot, hands: (0..knot.factors().len()).map(hand).collect() })
    }
}

/// Such as `left-handed trefoil, 3₁`, `reef knot, 3₁ # 3₁` or `9₄₂`.
impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { knot, hands } = self;
        match (knot.factors(), knot.id()) {
            ([] | [_], _) => {
                f.write_str(Hand::words(hands.first().copied().flatten()))?;
                knot.common_name().map_or(Ok(()), |name| write!(f, "{name}, "))?;
            }
            (_, "3_1#3_1") if hands[0] == hands[1] => write!(f, "{}granny knot, ", Hand::words(hands[0]))?,
            (_, "3_1#3_1") => f.write_str("reef knot, ")?,
            (factors, _) => {
                for (at, (factor, &hand)) in factors.iter().zip(hands).enumerate() {
                    f.write_str(Hand::words(hand))?;
                    match factor.common_name() {
                        Some(name) => f.write_str(name)?,
                        None => factor.fmt(f)?,
                    }
                    f.write_str(if at + 1 < factors.len() { " + " } else { ", " })?;
                }
            }
        }
        knot.fmt(f)
    }
}

/// Reads `3_1`, `left 3_1` or `left right 3_1#3_1`.
impl FromStr for Candidate {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut hands, mut id) = (Vec::new(), String::new());
        for word in words(&text.to_ascii_lowercase()) {
            match word {
                "left" => hands.push(Some(Hand::Left)),
                "right" => hands.push(Some(Hand::Right)),
                _ => id.push_str(word),
            }
        }
        let knot: KnotType = id.parse()?;
        if !hands.is_empty() && hands.len() != knot.factors().len() {
            return Err(format!("{} needs one hand for each factor, or none", quote(text)));
        }
        if !hands.is_empty() && !knot.factors().iter().all(|factor| factor.has_hand()) {
            return Err(format!("{} has no hand that can be told", knot.id()));
        }
        // Names give the left-handed one of two equal factors first.
        for at in [1, 2, 1] {
            if at < hands.len() && knot.factors()[at - 1] == knot.factors()[at] && hands[at] == Some(Hand::Left) {
                hands.swap(at - 1, at);
            }
        }
        hands.resize(knot.factors().len(), None);
        Ok(Self { knot, hands })
    }
}

/// All that could be found out about a rope's knot type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    /// Every type in the atlas that could not be ruled out.
    pub candidates: Vec<Candidate>,
    /// The crossings of the simplest diagram found.
    pub crossings: usize,
    /// The Jones polynomial, or nothing past the work limit.
    pub jones: Option<Jones>,
}

impl Name {
    /// Whether the rope is surely one of the candidates: its diagram is no larger than those that the atlas exhausts.
    pub fn is_certain(&self) -> bool {
        self.crossings <= MOST_CROSSINGS
    }

    /// What the rope is, when that is certain.
    pub fn proven(&self) -> Option<&Candidate> {
        self.candidates.first().filter(|_| self.is_certain() && self.candidates.len() == 1)
    }

    /// The rope's type, when that is certain.
    pub fn knot(&self) -> Option<KnotType> {
        self.proven().map(|candidate| candidate.knot)
    }
}

/// The words shown by the board.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.candidates.is_empty() {
            return f.write_str(if self.jones.is_some() { "beyond the atlas" } else { "too tangled to name" });
        }
        let opening = if self.is_certain() { "" } else { "matches " };
        let mut candidates = self.candidates.iter().enumerate();
        candidates.try_for_each(|(at, candidate)| write!(f, "{}{candidate}", if at == 0 { opening } else { " or " }))
    }
}
