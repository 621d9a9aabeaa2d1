//! A knot in the catalogue.

use crate::board::Hour;
use crate::entry::{Entry, Fault};
use crate::knot::{Code, Match, Pattern, Signs};
use crate::puzzle::{HintSearch, Rules};
use crate::rope::{Rope, RopePuzzle};
use std::{cell::RefCell, rc::Rc};

/// A knot to tie, and what its frame shows.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// The drawings that count; never empty. The frame shows the first.
    pub patterns: Vec<Pattern>,
    /// What it is used for. Only real knots have one.
    pub purpose: Option<String>,
    /// The idea that makes it smaller.
    pub tip: Option<String>,
    /// It has no frame until it is tied.
    pub secret: bool,
    /// The scene that hides it, for a picture frame.
    pub scene: Option<String>,
    /// How it sits on its spar, for a hitch.
    pub spar: Option<String>,
    /// The moves that the ghost hand shows, for a tutorial frame.
    pub lesson: Option<Rope>,
    /// The rope that hints are leading along, if any has been asked for.
    pub plan: Rc<RefCell<super::hint::Plan>>,
}

/// Reads a frame's entry.
pub fn parse(entry: &Entry) -> Result<Rc<dyn Rules>, Fault> {
    entry.need("code")?;
    Ok(Rc::new(Frame {
        patterns: entry.all("code").iter().map(|field| field.parse()).collect::<Result<_, _>>()?,
        purpose: entry.text("use"),
        tip: entry.text("tip"),
        secret: entry.flag("secret", false)?,
        scene: entry.text("scene"),
        spar: entry.text("spar"),
        lesson: entry.get("lesson").map(|field| field.parse()).transpose()?,
        plan: Rc::default(),
    }))
}

impl Frame {
    /// How well a rope fits the best of this frame's drawings.
    pub fn matches(&self, rope: &Rope) -> Match {
        if !rope.is_resting() {
            return Match::No;
        }
        let (code, signs) = rope.diagram();
        self.patterns.iter().map(|pattern| pattern.matches(&code, &signs)).max().unwrap_or(Match::No)
    }
}

impl RopePuzzle for Frame {
    fn accepts(&self, code: &Code, signs: &Signs) -> bool {
        self.patterns.iter().any(|pattern| pattern.matches(code, signs) == Match::Yes)
    }

    fn advise(&self, rope: &Rope) -> HintSearch<Hour> {
        super::hint::search(self, rope)
    }
}
