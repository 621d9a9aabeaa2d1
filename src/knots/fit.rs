//! How far a rope has got along a frame, and where it first went wrong.

use super::Frame;
use crate::knot::{Form, Pattern, planar::Embeddings};
use crate::rope::Rope;

/// What is wrong with a crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    /// It crosses another part of the rope than the knot does.
    Strand,
    /// It goes over where the knot goes under, or the reverse.
    Layer,
    /// It comes at the strand from the wrong side.
    Side,
    /// The knot was already whole.
    Extra,
}

/// A rope's progress along one drawing. Passes are numbered as that drawing is written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    /// The index of the drawing among the frame's patterns.
    pub pattern: usize,
    /// The form of it that the rope follows.
    pub form: Form,
    /// One pass of each crossing that is rightly made, in the order made.
    pub made: Vec<usize>,
    /// A pass of the crossing that comes next, or that went wrong.
    pub next: Option<usize>,
    /// What is wrong with the rope's crossing number `made.len()`, if it has one.
    pub slip: Option<Slip>,
}

fn follow(pattern: &Pattern, form: Form, rope: &Rope) -> Fit {
    let tied = pattern.in_form(form);
    let passes = tied.code.passes();
    let written = |pass: usize| if form.reversed { passes.len() - 1 - pass } else { pass };
    // Without signs of its own, each part of a code can still lie in only two ways, mirror images of each other.
    let free = Embeddings::of(&tied.code).filter(|_| tied.signs.is_none());
    let signs = tied.signs.clone().or_else(|| Some(free.as_ref()?.signs(|_| false)));
    let mut mirrored = vec![None; passes.len()];
    // Each pass made so far, with its place on the rope.
    let mut placed: Vec<(usize, usize)> = Vec::new();
    let mut fit = Fit { form, ..Fit::default() };
    let mut wanted = (0..passes.len()).filter(|&pass| usize::from(passes[pass].partner) < pass);
    for crossing in rope.crossings() {
        let Some(pass) = wanted.next() else { return Fit { slip: Some(Slip::Extra), ..fit } };
        let (earlier, place) = (usize::from(passes[pass].partner), crossing.over.min(crossing.under));
        let opposite = signs.as_ref().is_some_and(|signs| signs.0[pass] != crossing.positive);
        fit.slip = if placed.iter().any(|&(other, at)| (other < earlier) != (at < place)) {
            Some(Slip::Strand)
        } else if passes[pass].over != (crossing.over > crossing.under) {
            Some(Slip::Layer)
        } else {
            let group = free.as_ref().map_or(0, |free| free.group(pass));
            (*mirrored[group].get_or_insert(opposite) != opposite).then_some(Slip::Side)
        };
        if fit.slip.is_some() {
            return Fit { next: Some(written(pass)), ..fit };
        }
        placed.extend([(earlier, place), (pass, crossing.over.max(crossing.under))]);
        fit.made.push(written(pass));
    }
    Fit { next: wanted.next().map(written), ..fit }
}

impl Frame {
    /// The drawing and form that the rope has followed furthest. Among equals it is the first drawing, in the `shown` form.
    pub fn fit(&self, rope: &Rope, shown: Form) -> Fit {
        let fits =
            self.patterns.iter().enumerate().flat_map(|(index, pattern)| {
                Form::ALL.map(|form| Fit { pattern: index, ..follow(pattern, form, rope) })
            });
        let rank = |fit: &Fit| {
            let likeness = (fit.form.reversed != shown.reversed, fit.form.flipped != shown.flipped);
            (std::cmp::Reverse((fit.made.len(), fit.slip)), fit.pattern, likeness)
        };
        fits.min_by_key(rank).unwrap_or_default()
    }
}
