//! The Jones polynomial, by adding one crossing at a time to Kauffman's state sum.
//!
//! States that join the loose edges in the same way are merged, so the cost follows the width of
//! the diagram and not the 2ⁿ states of its n crossings.

use std::hash::BuildHasher;

use super::diagram::Diagram;

/// The most loose edges, counting the four of the crossing being added.
const WIDTH: usize = 32;
/// The most coefficients held for one crossing, a state counting as [`STATE_SIZE`] more.
const MOST_HELD: usize = 300_000;
const STATE_SIZE: usize = 12;
const UNPLACED: u8 = u8::MAX;

/// A Laurent polynomial in t with no zero at either end.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Jones {
    lowest: i32,
    coefficients: Vec<i64>,
}

impl Jones {
    /// Every `(exponent, coefficient)` that is not zero, in rising order.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = (i32, i64)> + '_ {
        let terms = self.coefficients.iter().enumerate();
        terms.map(|(at, &coefficient)| (self.lowest + at as i32, coefficient)).filter(|term| term.1 != 0)
    }

    /// The polynomial of the mirror image: t becomes 1/t.
    pub fn mirrored(&self) -> Self {
        Self {
            lowest: 1 - self.lowest - self.coefficients.len() as i32,
            coefficients: self.coefficients.iter().rev().copied().collect(),
        }
    }

    /// The knot's determinant, |V(−1)|.
    pub fn determinant(&self) -> u128 {
        let alternate = |sum: i128, &coefficient: &i64| i128::from(coefficient) - sum;
        self.coefficients.iter().fold(0, alternate).unsigned_abs()
    }

    /// Whether it weighs more towards positive powers than its mirror image does.
    pub fn leans_right(&self) -> bool {
        let rank = |(exponent, coefficient): (i32, i64)| (exponent, coefficient.abs(), coefficient);
        let mirrored = self.terms().map(|(exponent, c)| rank((-exponent, c)));
        self.terms().rev().map(rank).gt(mirrored)
    }
}

/// The sum would need too much memory, or a coefficient of more than 64 bits.
pub(super) struct TooLarge;

/// For each loose edge, the one that it is joined to.
type Joins = [u8; WIDTH];

/// The sum over all smoothings that give these joins, in every second power of q = −√t.
struct State {
    joins: Joins,
    lowest: i32,
    coefficients: Vec<i64>,
}

impl State {
    /// Adds `factor` · q^`shift` · `other`.
    fn add(&mut self, other: &Self, shift: i32, factor: i64) -> Result<(), TooLarge> {
        let lowest = other.lowest + shift;
        if self.coefficients.is_empty() {
            self.lowest = lowest;
        } else if lowest < self.lowest {
            let (extra, held) = ((self.lowest - lowest) as usize / 2, self.coefficients.len());
            self.coefficients.resize(held + extra, 0);
            self.coefficients.copy_within(..held, extra);
            self.coefficients[..extra].fill(0);
            self.lowest = lowest;
        }
        let offset = (lowest - self.lowest) as usize / 2;
        let needed = offset + other.coefficients.len();
        if needed > self.coefficients.len() {
            self.coefficients.resize(needed, 0);
        }
        for (sum, &term) in self.coefficients[offset..].iter_mut().zip(&other.coefficients) {
            let total = match factor {
                1 => sum.checked_add(term),
                _ => sum.checked_sub(term),
            };
            *sum = total.ok_or(TooLarge)?;
        }
        Ok(())
    }
}

/// A state sum in progress.
pub(super) struct StateSum {
    /// Where in [`Joins`] each slot of the crossings added so far is, or was.
    place: Vec<u8>,
    free_places: u32,
    /// The under pass of each crossing still to add.
    waiting: Vec<usize>,
    /// The places of the crossing being added, anticlockwise from the under strand's way in.
    corners: [u8; 4],
    /// The pairs of places that this crossing's edges connect.
    seams: Vec<(u8, u8)>,
    before: Vec<State>,
    after: Vec<State>,
    /// An open-addressed index of `after`, counting from 1.
    index: Vec<usize>,
    held: usize,
}

impl StateSum {
    pub fn new(diagram: &Diagram) -> Self {
        let passes = &diagram.passes;
        let negative = passes.iter().filter(|pass| !pass.positive).count() as i32 / 2;
        Self {
            place: vec![UNPLACED; 2 * passes.len()],
            free_places: u32::MAX,
            waiting: (0..passes.len()).filter(|&at| !passes[at].over).collect(),
            corners: [0; 4],
            seams: Vec::new(),
            before: Vec::new(),
            // The correction for writhe goes in first.
            after: vec![State {
                joins: [0; WIDTH],
                lowest: diagram.crossings() as i32 - 3 * negative,
                coefficients: vec![1 - 2 * i64::from(negative % 2)],
            }],
            index: Vec::new(),
            held: 0,
        }
    }

    /// Does a little, adding its cost to `work`; gives the polynomial once it is complete.
    pub fn step(&mut self, diagram: &Diagram, work: &mut usize) -> Result<Option<Jones>, TooLarge> {
        if let Some(state) = self.before.pop() {
            *work += 120 + 4 * state.coefficients.len();
            self.smooth(&state, 0)?;
            self.smooth(&state, 1)?;
        } else if self.waiting.is_empty() {
            return Ok(Some(self.total()));
        } else {
            *work += 8 * self.waiting.len() + self.after.len();
            self.add_crossing(diagram)?;
        }
        Ok(None)
    }

    /// Takes the crossing most attached to those before it, which keeps the loose edges few.
    fn add_crossing(&mut self, diagram: &Diagram) -> Result<(), TooLarge> {
        let slots = |under: usize| {
            let beside = diagram.turn(2 * under);
            [2 * under, beside, 2 * under + 1, beside ^ 1]
        };
        let attached = |&at: &usize| {
            let placed = |&slot: &usize| self.place[diagram.across(slot)] != UNPLACED;
            slots(self.waiting[at]).into_iter().filter(placed).count()
        };
        let best = (0..self.waiting.len()).max_by_key(attached).unwrap_or(0);
        if self.free_places.count_ones() < 4 {
            return Err(TooLarge);
        }
        self.seams.clear();
        for (corner, slot) in slots(self.waiting.remove(best)).into_iter().enumerate() {
            let place = self.free_places.trailing_zeros() as u8;
            self.free_places &= !(1 << place);
            self.place[slot] = place;
            self.corners[corner] = place;
            let beyond = self.place[diagram.across(slot)];
            if beyond != UNPLACED {
                self.seams.push((place, beyond));
            }
        }
        for &(one, other) in &self.seams {
            self.free_places |= 1 << one | 1 << other;
        }
        std::mem::swap(&mut self.before, &mut self.after);
        self.index.clear();
        self.index.resize((4 * self.before.len()).next_power_of_two(), 0);
        self.held = 0;
        Ok(())
    }

    /// Carries `state` past the new crossing by smoothing 0, of weight 1, or 1, of weight −q.
    fn smooth(&mut self, state: &State, smoothing: usize) -> Result<(), TooLarge> {
        let mut joins = state.joins;
        let join = |joins: &mut Joins, one: u8, other: u8| {
            joins[usize::from(one)] = other;
            joins[usize::from(other)] = one;
        };
        let corner = |at: usize| self.corners[(at + smoothing) % 4];
        join(&mut joins, corner(0), corner(1));
        join(&mut joins, corner(2), corner(3));
        // The very last loop is the unknot that the polynomial is measured against.
        let mut loops = -i32::from(self.waiting.is_empty());
        for &(one, other) in &self.seams {
            let far = [one, other].map(|place| joins[usize::from(place)]);
            loops += i32::from(far[0] == other);
            join(&mut joins, far[0], far[1]);
            joins[usize::from(one)] = 0;
            joins[usize::from(other)] = 0;
        }
        let at = self.state_with(joins);
        let sum = &mut self.after[at];
        let held = sum.coefficients.len();
        // Each loop weighs q + 1/q.
        for choice in 0..1u32 << loops {
            let shift = smoothing as i32 + 2 * choice.count_ones() as i32 - loops;
            sum.add(state, shift, 1 - 2 * smoothing as i64)?;
        }
        self.held += sum.coefficients.len() - held;
        if self.held > MOST_HELD {
            return Err(TooLarge);
        }
        Ok(())
    }

    fn state_with(&mut self, joins: Joins) -> usize {
        let mask = self.index.len() - 1;
        let mut bucket = rustc_hash::FxBuildHasher.hash_one(joins) as usize & mask;
        while let Some(at) = self.index[bucket].checked_sub(1) {
            if self.after[at].joins == joins {
                return at;
            }
            bucket = (bucket + 1) & mask;
        }
        self.after.push(State { joins, lowest: 0, coefficients: Vec::with_capacity(12) });
        self.held += STATE_SIZE;
        self.index[bucket] = self.after.len();
        self.after.len() - 1
    }

    fn total(&self) -> Jones {
        let sum = &self.after[0];
        let terms = &sum.coefficients;
        let first = terms.iter().position(|&term| term != 0).unwrap_or(0);
        let last = terms.iter().rposition(|&term| term != 0).unwrap_or(0);
        Jones { lowest: sum.lowest / 2 + first as i32, coefficients: terms[first..=last].to_vec() }
    }
}

impl Diagram {
    /// The Jones polynomial in one go, or nothing if it is too large to hold.
    pub fn jones(&self) -> Option<Jones> {
        let mut sum = StateSum::new(self);
        loop {
            if let Some(jones) = sum.step(self, &mut 0).ok()? {
                return Some(jones);
            }
        }
    }
}
