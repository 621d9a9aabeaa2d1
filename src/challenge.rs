//! Challenges: any drawing of a knot type, sometimes on further terms. See `docs/topology.md`.

use crate::board::Hour;
use crate::entry::{Entry, Fault};
use crate::knot::naming::{Candidate, KnotType, Naming, moves};
use crate::knot::{Code, Signs};
use crate::puzzle::{Hint, HintSearch, Puzzle, Rules, in_common};
use crate::rope::{Rope, RopePuzzle};
use std::{fmt, rc::Rc};

/// A rope that takes more slices than this to name meets no challenge, so that judging never stalls a frame.
const MOST_SLICES: usize = 6;

/// One thing that a challenge asks of a rope.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    /// It is drawn with just this many crossings.
    Crossings(usize),
    /// Every crossing is interlaced with another, so none can be turned away.
    NoTwist,
    /// No strand lies across another and straight back.
    NoBight,
    /// The ends can meet without crossing the rope.
    FreeEnds,
    /// It has this type. A hand that is left out may be either.
    Is(Candidate),
    /// It has this type when its ends are joined below the board.
    FromBelow(Candidate),
}

impl Term {
    /// Whether a resting rope's drawing meets it.
    pub fn is_met(&self, code: &Code, signs: &Signs) -> bool {
        match self {
            Self::Crossings(count) => code.crossings() == *count,
            Self::NoTwist => moves::twist(code).is_none(),
            Self::NoBight => moves::bight(code, signs).is_none(),
            Self::FreeEnds => moves::has_free_ends(code, signs),
            Self::Is(wanted) => is(wanted, code, signs),
            Self::FromBelow(wanted) => is(wanted, &moves::from_behind(code), signs),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crossings(count) => write!(f, "{count} crossings"),
            Self::NoTwist => f.write_str("no twist to undo"),
            Self::NoBight => f.write_str("no bight to slide off"),
            Self::FreeEnds => f.write_str("no rope between the ends"),
            Self::Is(wanted) if wanted.knot == KnotType::UNKNOT => f.write_str("pulls out to nothing"),
            Self::Is(wanted) => wanted.fmt(f),
            Self::FromBelow(wanted) => write!(f, "joined from below: {wanted}"),
        }
    }
}

fn is(wanted: &Candidate, code: &Code, signs: &Signs) -> bool {
    let mut naming = Naming::new(code, signs);
    (0..MOST_SLICES).any(|_| naming.advance().is_some())
        && naming.name().and_then(|name| name.proven()).is_some_and(|found| {
            let mut hands = wanted.hands.iter().zip(&found.hands);
            found.knot == wanted.knot && hands.all(|(wanted, found)| wanted.is_none() || wanted == found)
        })
}

/// A challenge's rules.
#[derive(Clone, Debug)]
pub struct Challenge {
    /// What it asks, the cheapest to check first.
    pub terms: Vec<Term>,
    /// The type that it asks for.
    pub goal: Candidate,
    /// The rope that hints lead along.
    solution: Rope,
}

/// Reads a challenge's entry.
pub fn parse(entry: &Entry) -> Result<Rc<dyn Rules>, Fault> {
    let mut terms = Vec::new();
    if let Some(field) = entry.get("crossings") {
        terms.push(Term::Crossings(field.number()? as usize));
    }
    for (key, term) in [("twists", Term::NoTwist), ("bights", Term::NoBight), ("trapped ends", Term::FreeEnds)] {
        terms.extend((!entry.flag(key, true)?).then_some(term));
    }
    let goal: Candidate = entry.need("type")?.parse()?;
    terms.push(Term::Is(goal.clone()));
    if let Some(field) = entry.get("from below") {
        terms.push(Term::FromBelow(field.parse()?));
    }
    Ok(Rc::new(Challenge { terms, goal, solution: entry.need("solution")?.parse()? }))
}

impl Challenge {
    /// Each term in words, and whether the rope meets it now.
    pub fn checklist(&self, rope: &Rope) -> Vec<(String, bool)> {
        let (code, signs) = rope.diagram();
        self.terms.iter().map(|term| (term.to_string(), rope.is_resting() && term.is_met(&code, &signs))).collect()
    }

    /// The solution, turned or mirrored to share as much as it can with `moves`.
    fn nearest_solution(&self, moves: &[Hour]) -> Option<Rope> {
        let redrawn = |way: i32| {
            let redraw = |&hour: &Hour| if way % 2 == 1 { hour.mirrored() } else { hour }.turned(way / 2 * 2);
            Rope::lay(&self.solution.moves().iter().map(redraw).collect::<Vec<_>>()).ok()
        };
        let solutions = (0..12).rev().filter_map(redrawn).filter(|rope| self.solved(rope));
        solutions.max_by_key(|rope| in_common(rope.moves(), moves))
    }
}

impl RopePuzzle for Challenge {
    fn accepts(&self, code: &Code, signs: &Signs) -> bool {
        self.terms.iter().all(|term| term.is_met(code, signs))
    }

    fn advise(&self, rope: &Rope) -> HintSearch<Hour> {
        let plan = self.nearest_solution(rope.moves());
        let hint = plan.map_or(Hint::Nothing, |plan| Hint::along(plan.moves(), rope.moves()));
        Box::new(move || Some(hint))
    }
}
