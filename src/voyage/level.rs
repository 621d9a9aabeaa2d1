//! One level of any kind: its name, its medals and its rules.

use crate::entry::{Entry, Fault, quote};
use crate::puzzle::{Puzzle, Rules};
use crate::{challenge, finale, gears, isles, knots, marks};
use std::{any::Any, cell::LazyCell, ops::Deref, rc::Rc};

/// A kind of level. Each has its own folder under `assets/levels/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A frame of the Harbour.
    Knot,
    /// Any drawing of a knot type, also in the Harbour.
    Challenge,
    /// A panel of the Lighthouse.
    Marks,
    /// A room of the Clockwork Temple.
    Gears,
    /// One of the Isles.
    Isles,
    /// A level in which the shores meet.
    Finale,
}

impl Kind {
    /// Every kind, in the order of the voyage.
    pub const ALL: [Self; 6] = [Self::Knot, Self::Challenge, Self::Marks, Self::Gears, Self::Isles, Self::Finale];

    /// The name that `author levels` prints.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Knot => "knot",
            Self::Challenge => "challenge",
            Self::Marks => "marks",
            Self::Gears => "gears",
            Self::Isles => "isles",
            Self::Finale => "finale",
        }
    }

    /// The folder that holds its files.
    pub const fn folder(self) -> &'static str {
        match self {
            Self::Knot => "knots",
            other => other.name(),
        }
    }

    fn parse(self, entry: &Entry) -> Result<Rc<dyn Rules>, Fault> {
        // A table keeps each reader a function of its own, which the page can fetch later.
        let readers = [knots::parse, challenge::parse, marks::parse, gears::parse, isles::parse, finale::parse];
        readers[self as usize](entry)
    }
}

type Reader = Box<dyn FnOnce() -> Rc<dyn Rules>>;

/// A level's rules, which may be read only when first used.
#[derive(Clone)]
pub struct LevelRules(Rc<LazyCell<Rc<dyn Rules>, Reader>>);

impl LevelRules {
    fn later(read: impl FnOnce() -> Rc<dyn Rules> + 'static) -> Self {
        Self(Rc::new(LazyCell::new(Box::new(read))))
    }

    /// Rules that are already read.
    pub fn new(rules: Rc<dyn Rules>) -> Self {
        Self::later(|| rules)
    }
}

impl Deref for LevelRules {
    type Target = dyn Rules;

    fn deref(&self) -> &dyn Rules {
        &***self.0
    }
}

/// How well a level is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// Solved.
    Bronze,
    /// Solved within the stated score.
    Silver,
    /// Solved with the minimum.
    Gold,
}

impl Medal {
    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}

/// A level, as its entry describes it.
#[derive(Clone)]
pub struct Level {
    /// Permanent: saves and links name it.
    pub id: String,
    /// Which rules it follows.
    pub kind: Kind,
    /// What players see it called.
    pub name: String,
    /// One line on what it shows; may be empty.
    pub idea: String,
    /// The highest score that wins silver.
    pub silver: u32,
    /// The lowest score there is, or the best known.
    pub gold: u32,
    /// Whether gold is proven to be the minimum.
    pub proven: bool,
    /// Moves that score gold.
    pub solution: String,
    /// The rules.
    pub rules: LevelRules,
    /// The file of its entry.
    pub file: String,
    /// The line of its entry.
    pub line: usize,
}

impl Level {
    /// Reads an entry of the given kind.
    pub(super) fn parse(kind: Kind, entry: Entry) -> Result<Self, Fault> {
        let level = Self::describe(kind, &entry, &|| kind.parse(&entry).map(LevelRules::new))?;
        entry.finish().map(|()| level)
    }

    /// Reads all but the rules, which wait until they are used. A fault in them then stops the program.
    pub(super) fn skim(kind: Kind, entry: Entry<'static>) -> Result<Self, Fault> {
        let entry = Rc::new(entry);
        let kept = entry.clone();
        let rules = LevelRules::later(move || kind.parse(&kept).unwrap_or_else(|fault| panic!("{fault}")));
        Self::describe(kind, &entry, &|| Ok(rules.clone()))
    }

    fn describe(kind: Kind, entry: &Entry, rules: &dyn Fn() -> Result<LevelRules, Fault>) -> Result<Self, Fault> {
        let id = entry.id.to_ascii_lowercase();
        if id.is_empty() || !id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            return Err(entry.fault(format!("the id {} must be made of letters, digits and hyphens", quote(&id))));
        }
        let level = Self {
            id,
            kind,
            name: entry.need("name")?.text(),
            idea: entry.text("idea").unwrap_or_default(),
            silver: entry.need("silver")?.number()?,
            gold: entry.need("gold")?.number()?,
            proven: entry.flag("proven", true)?,
            solution: entry.need("solution")?.text(),
            rules: rules()?,
            file: entry.origin.file.into(),
            line: entry.origin.line,
        };
        if level.silver < level.gold {
            return Err(entry.need("silver")?.fault("silver must not be lower than gold"));
        }
        Ok(level)
    }

    /// The rules as their own type, if they are a `P`.
    pub fn puzzle<P: Puzzle>(&self) -> Option<Rc<P>> {
        (Rc::clone(&**self.rules.0) as Rc<dyn Any>).downcast().ok()
    }

    /// Its frame, if it is a knot. The rules of other kinds stay unread.
    pub fn frame(&self) -> Option<Rc<knots::Frame>> {
        (self.kind == Kind::Knot).then(|| self.puzzle())?
    }

    /// The medal that a solution with this score wins.
    pub fn medal(&self, score: u32) -> Medal {
        match score {
            _ if score <= self.gold => Medal::Gold,
            _ if score <= self.silver => Medal::Silver,
            _ => Medal::Bronze,
        }
    }

    /// The score of `moves`, if they solve the level.
    pub fn score_of(&self, moves: &str) -> Option<u32> {
        self.rules.judge(moves).ok().filter(|verdict| verdict.solved).map(|verdict| verdict.score)
    }

    /// A fault at this level's entry.
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { file: self.file.clone(), line: self.line, cause: format!("{}: {}", self.id, cause.into()) }
    }
}
