//! Laying rope on the board, and the crossings that it makes.

use crate::board::{Hex, Hour};
use crate::knot::{Code, Pass, Signs};
use crate::puzzle::{self, HintSearch, Named, Puzzle};
use rand::Rng;
use rustc_hash::FxHashMap;
use std::{fmt, rc::Rc, str::FromStr};

/// The most moves that a rope holds.
pub const MAX_MOVES: usize = 2000;

/// Why a move cannot be laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The rope already holds [`MAX_MOVES`].
    TooLong,
    /// No segment joins the two cells that flank the tuck.
    NothingToTuckUnder,
    /// The head lies on another strand, or the tuck's landing carries rope.
    TuckNeedsSpace,
    /// A segment already joins the two cells.
    SegmentTaken,
    /// The target is the anchor's cell.
    Anchor,
    /// The target already carries two strands.
    CellFull,
    /// The head lies on a strand, and would leave on the side that it came from.
    MustCross,
}

impl Named for Refusal {
    fn name(&self) -> &'static str {
        match self {
            Self::TooLong => "too-long",
            Self::NothingToTuckUnder => "nothing-to-tuck-under",
            Self::TuckNeedsSpace => "tuck-needs-space",
            Self::SegmentTaken => "segment-taken",
            Self::Anchor => "anchor",
            Self::CellFull => "cell-full",
            Self::MustCross => "must-cross",
        }
    }
}

/// A place along a rope, in half moves from the anchor: `2k` is its `k`th cell, and `2k + 1` the middle of the move after.
pub type Place = usize;

/// Where a rope passes itself: in a cell (even places), or in the middle of a segment, by a tuck (odd places).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    /// The place of the upper strand.
    pub over: Place,
    /// The place of the lower strand.
    pub under: Place,
    /// Whether, seen along the upper strand, the lower one passes from right to left.
    pub positive: bool,
}

/// When the rope came to a cell, as indices into [`Rope::cells`].
#[derive(Clone, Copy, Debug)]
struct Visits {
    lower: u16,
    upper: Option<u16>,
}

/// A legal rope.
#[derive(Clone, Debug)]
pub struct Rope {
    cells: Vec<Hex>,
    moves: Vec<Hour>,
    visits: FxHashMap<Hex, Visits>,
    crossings: Vec<Crossing>,
}

impl Default for Rope {
    fn default() -> Self {
        Self::at(Hex::ZERO)
    }
}

impl Rope {
    /// A bare anchor.
    pub fn at(anchor: Hex) -> Self {
        let mut visits = FxHashMap::default();
        visits.insert(anchor, Visits { lower: 0, upper: None });
        Self { cells: vec![anchor], moves: Vec::new(), visits, crossings: Vec::new() }
    }

    /// The rope that `moves` lay from the origin, or the index of the first refused move with its refusal.
    pub fn lay(moves: &[Hour]) -> Result<Self, (usize, Refusal)> {
        let mut rope = Self::default();
        for (index, &hour) in moves.iter().enumerate() {
            rope.push(hour).map_err(|refusal| (index, refusal))?;
        }
        Ok(rope)
    }

    /// A resting rope of exactly `moves` random moves, or [`MAX_MOVES`] if that is fewer.
    pub fn tangle(dice: &mut impl Rng, moves: usize) -> Self {
        let (mut rope, moves) = (Self::default(), moves.min(MAX_MOVES));
        while rope.moves.len() < moves || !rope.is_resting() {
            let legal: Vec<Hour> = rope.legal().collect();
            if legal.is_empty() || rope.moves.len() == moves {
                // Mostly a move or two, but now and then enough to leave any trap.
                for _ in 0..1 << dice.next_u32().trailing_zeros().min(10).div_ceil(2) {
                    rope.pop();
                }
            } else {
                let _ = rope.push(legal[dice.next_u32() as usize % legal.len()]);
            }
        }
        rope
    }

    /// Every cell visited, from anchor to head; one more than there are moves.
    pub fn cells(&self) -> &[Hex] {
        &self.cells
    }

    /// The moves laid.
    pub fn moves(&self) -> &[Hour] {
        &self.moves
    }

    /// The crossings, in the order made. A head lying on a strand already counts.
    pub fn crossings(&self) -> &[Crossing] {
        &self.crossings
    }

    /// The first cell.
    pub fn anchor(&self) -> Hex {
        self.cells[0]
    }

    /// The last cell.
    pub fn head(&self) -> Hex {
        self.cells[self.moves.len()]
    }

    /// The number of distinct cells that carry rope.
    pub fn size(&self) -> u32 {
        self.visits.len() as u32
    }

    /// How many strands a cell carries: 0, 1 or 2.
    pub fn strands(&self, cell: Hex) -> usize {
        self.visits_to(cell).count()
    }

    /// The indices into [`Self::cells`] at which the rope is in `cell`, lower strand first.
    pub fn visits_to(&self, cell: Hex) -> impl Iterator<Item = usize> + use<> {
        let visits = self.visits.get(&cell);
        let both = [visits.map(|v| v.lower), visits.and_then(|v| v.upper)];
        both.into_iter().flatten().map(usize::from)
    }

    /// Whether the head is alone in its cell.
    pub fn is_resting(&self) -> bool {
        self.crossings.last().is_none_or(|last| last.over != 2 * self.moves.len())
    }

    /// The index of the step that joins `cell` to its neighbour at `hour`, laid in either direction.
    pub fn segment(&self, cell: Hex, hour: Hour) -> Option<usize> {
        self.visits_to(cell).find_map(|k| {
            let leaves = self.moves.get(k) == Some(&hour);
            let arrives = k > 0 && self.moves[k - 1] == hour.opposite();
            (leaves || arrives).then(|| k - usize::from(!leaves))
        })
    }

    /// Whether `hour` points to the left of the strand through cell number `k`.
    fn is_left_of(&self, k: usize, hour: Hour) -> bool {
        let back = self.moves[k - 1].opposite();
        back.until(hour) < back.until(self.moves[k])
    }

    /// The crossing that a move would make, if any, or why it is refused.
    pub fn probe(&self, hour: Hour) -> Result<Option<Crossing>, Refusal> {
        let (head, laid) = (self.head(), self.moves.len());
        if laid == MAX_MOVES {
            return Err(Refusal::TooLong);
        }
        let target = self.visits.get(&(head + hour.offset()));
        if hour.is_tuck() {
            let above = self.segment(head + hour.turned(-1).offset(), hour.turned(3));
            let above = above.ok_or(Refusal::NothingToTuckUnder)?;
            if !self.is_resting() || target.is_some() {
                return Err(Refusal::TuckNeedsSpace);
            }
            let positive = self.moves[above] == hour.turned(3);
            return Ok(Some(Crossing { over: 2 * above + 1, under: 2 * laid + 1, positive }));
        }
        if self.segment(head, hour).is_some() {
            return Err(Refusal::SegmentTaken);
        }
        match target {
            Some(Visits { lower: 0, .. }) => return Err(Refusal::Anchor),
            Some(Visits { upper: Some(_), .. }) => return Err(Refusal::CellFull),
            _ => {}
        }
        // A positive crossing is entered from the lower strand's left, so it must be left to the right.
        if let Some(last) = self.crossings.last().filter(|_| !self.is_resting())
            && self.is_left_of(last.under / 2, hour) == last.positive
        {
            return Err(Refusal::MustCross);
        }
        Ok(target.map(|visits| {
            let below = usize::from(visits.lower);
            Crossing { over: 2 * laid + 2, under: 2 * below, positive: self.is_left_of(below, hour.opposite()) }
        }))
    }

    /// Lays one move. A refused move changes nothing.
    pub fn push(&mut self, hour: Hour) -> Result<(), Refusal> {
        let crossing = self.probe(hour)?;
        let (cell, index) = (self.head() + hour.offset(), self.cells.len() as u16);
        self.crossings.extend(crossing);
        self.visits.entry(cell).and_modify(|v| v.upper = Some(index)).or_insert(Visits { lower: index, upper: None });
        self.cells.push(cell);
        self.moves.push(hour);
        Ok(())
    }

    /// Takes the last move back.
    pub fn pop(&mut self) -> Option<Hour> {
        let (head, resting) = (self.head(), self.is_resting());
        let hour = self.moves.pop()?;
        self.cells.pop();
        if hour.is_tuck() || !resting {
            self.crossings.pop();
        }
        if resting {
            self.visits.remove(&head);
        } else if let Some(visits) = self.visits.get_mut(&head) {
            visits.upper = None;
        }
        Some(hour)
    }

    /// The legal moves, from 1 to 12.
    pub fn legal(&self) -> impl Iterator<Item = Hour> + '_ {
        Hour::all().filter(|&hour| self.probe(hour).is_ok())
    }

    /// Whether `hour` steps onto a strand that cannot then be left on its far side.
    pub fn is_dead_end(&self, hour: Hour) -> bool {
        if hour.is_tuck() || !matches!(self.probe(hour), Ok(Some(_))) {
            return false;
        }
        let mut ahead = self.clone();
        ahead.push(hour).is_ok() && ahead.legal().next().is_none()
    }

    /// The place of every pass from anchor to head, with the index of its crossing.
    pub fn passes(&self) -> Vec<(Place, usize)> {
        let mut at = vec![u16::MAX; 2 * self.cells.len()];
        for (index, crossing) in self.crossings.iter().enumerate() {
            at[crossing.over] = index as u16;
            at[crossing.under] = index as u16;
        }
        let found = at.iter().enumerate().filter(|(_, index)| **index != u16::MAX);
        found.map(|(place, &index)| (place, usize::from(index))).collect()
    }

    /// The code and signs of the crossings so far. They describe a knot only when the rope [is resting](Self::is_resting).
    pub fn diagram(&self) -> (Code, Signs) {
        let mut first_pass = vec![None; self.crossings.len()];
        let mut passes: Vec<Pass> = Vec::with_capacity(2 * self.crossings.len());
        let mut signs = Vec::with_capacity(passes.capacity());
        for (number, (place, index)) in self.passes().into_iter().enumerate() {
            let partner = *first_pass[index].get_or_insert(number as u16);
            passes.push(Pass { over: self.crossings[index].over == place, partner });
            passes[usize::from(partner)].partner = number as u16;
            signs.push(self.crossings[index].positive);
        }
        (Code::trusted(passes), Signs(signs))
    }
}

impl fmt::Display for Rope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&puzzle::write_moves(&self.moves))
    }
}

impl FromStr for Rope {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::lay(&puzzle::read_moves(text)?).map_err(|(index, refusal)| puzzle::refused(index, refusal.name()))
    }
}

/// A puzzle whose moves lay rope on an open board, and which is judged by the rope's drawing.
pub trait RopePuzzle: 'static {
    /// The rope before any move.
    fn given(&self) -> Rope {
        Rope::default()
    }
    /// Whether a resting rope with this drawing solves it.
    fn accepts(&self, code: &Code, signs: &Signs) -> bool;
    /// The score of a rope.
    fn measure(&self, rope: &Rope) -> u32 {
        rope.size()
    }
    /// Starts looking for a hint.
    fn advise(&self, rope: &Rope) -> HintSearch<Hour>;
}

impl<P: RopePuzzle> Puzzle for P {
    type State = Rope;
    type Move = Hour;
    type Refusal = Refusal;

    fn start(&self) -> Rope {
        self.given()
    }

    fn play(&self, rope: &mut Rope, hour: Hour) -> Result<(), Refusal> {
        rope.push(hour)
    }

    fn legal(&self, rope: &Rope) -> Vec<Hour> {
        rope.legal().collect()
    }

    fn solved(&self, rope: &Rope) -> bool {
        rope.is_resting().then(|| rope.diagram()).is_some_and(|(code, signs)| self.accepts(&code, &signs))
    }

    fn score(&self, rope: &Rope) -> u32 {
        self.measure(rope)
    }

    fn hint(self: Rc<Self>, rope: &Rope, _: &[Hour]) -> HintSearch<Hour> {
        self.advise(rope)
    }
}
