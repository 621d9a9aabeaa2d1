//! Two invariants read from matrices, for knots that share a Jones polynomial.

use super::diagram::{Diagram, Faces};

const PRIME: u64 = (1 << 31) - 1;
/// Where the Alexander polynomial is evaluated: a primitive root, so that no two powers agree.
const POINT: u64 = 48_271;

const fn inverse(value: u64) -> u64 {
    let (mut result, mut square, mut exponent) = (1, value, PRIME - 2);
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = result * square % PRIME;
        }
        square = square * square % PRIME;
        exponent /= 2;
    }
    result
}

/// The values of [`Diagram::alexander`] and [`Diagram::linking_at_five`].
pub(super) type Further = (u64, (usize, bool));

impl Diagram {
    pub(super) fn further(&self) -> Further {
        (self.alexander(), self.linking_at_five())
    }

    /// Δ(t)·Δ(1/t) at one fixed t, modulo a prime. The product cancels the factor ±tᵏ that the
    /// Alexander polynomial Δ picks up from the diagram, and is exact at any size.
    pub fn alexander(&self) -> u64 {
        self.alexander_minor(POINT) * self.alexander_minor(const { inverse(POINT) }) % PRIME
    }

    fn alexander_minor(&self, t: u64) -> u64 {
        let size = self.crossings();
        // An arc runs from one under pass to the next.
        let mut unders = 0;
        let arcs: Vec<usize> = (self.passes.iter())
            .map(|pass| {
                unders += usize::from(!pass.over);
                (unders + size - usize::from(!pass.over)) % size
            })
            .collect();
        let mut matrix = vec![0; size * size];
        for (pass, &arc) in self.passes.iter().zip(&arcs).filter(|(pass, _)| !pass.over) {
            let (before, after) = match pass.positive {
                true => (t, PRIME - 1),
                false => (PRIME - 1, t),
            };
            let above = (arcs[pass.partner], PRIME + 1 - t);
            for (column, term) in [above, (arc, before), ((arc + 1) % size, after)] {
                let entry = &mut matrix[arc * size + column];
                *entry = (*entry + term) % PRIME;
            }
        }
        first_minor(&mut matrix, size)
    }

    /// The linking form of the double branched cover at the prime 5: the dimension of the Fox
    /// 5-colourings, and whether the rest of the Goeritz form has a square determinant. It parts
    /// the five pairs of up to ten crossings that the two polynomials cannot.
    pub fn linking_at_five(&self) -> (usize, bool) {
        let (mut form, size) = self.goeritz_mod_five();
        let add_to = |form: &mut [u8], target: usize, source: usize, times: u8| {
            for (along, down) in [(1, size), (size, 1)] {
                for at in (0..size).map(|at| at * along) {
                    let added = times * form[at + source * down];
                    form[at + target * down] = (form[at + target * down] + added) % 5;
                }
            }
        };
        let (mut nullity, mut square) = (0, true);
        for row in 0..size {
            let diagonal = row * size + row;
            if let Some(other) = (row + 1..size).find(|&other| form[row * size + other] != 0) {
                // The diagonal is a quadratic in the number of additions, so it is soon not zero.
                while form[diagonal] == 0 {
                    add_to(&mut form, row, other, 1);
                }
            }
            let pivot = form[diagonal];
            nullity += usize::from(pivot == 0);
            square ^= pivot == 2 || pivot == 3;
            let minus_inverse = [0, 4, 2, 3, 1][usize::from(pivot)];
            for other in row + 1..size {
                let times = form[row * size + other] * minus_inverse % 5;
                if times != 0 {
                    add_to(&mut form, other, row, times);
                }
            }
        }
        // The rows of a Goeritz matrix sum to zero.
        (nullity.saturating_sub(1), square)
    }

    /// The Goeritz matrix of the chessboard colouring's white faces, and its size.
    fn goeritz_mod_five(&self) -> (Vec<u8>, usize) {
        let mut faces = Faces::default();
        faces.trace(self, false);
        // The colour on the left changes at every crossing, and is the other one looking back.
        let is_white = |slot: usize| (slot / 2).is_multiple_of(2);
        let mut row_of = vec![usize::MAX; faces.count];
        let mut size = 0;
        for slot in (0..faces.left_of.len()).filter(|&slot| is_white(slot)) {
            let row = &mut row_of[faces.left_of[slot]];
            if *row == usize::MAX {
                *row = size;
                size += 1;
            }
        }
        let mut form = vec![0; size * size];
        for (at, pass) in self.passes.iter().enumerate().step_by(2) {
            let [one, other] = [2 * at, 2 * at + 1].map(|slot| row_of[faces.left_of[slot]]);
            let weight = if pass.over { 1 } else { 4 };
            for (row, column) in [(one, other), (other, one)] {
                form[row * size + column] = (form[row * size + column] + weight) % 5;
                form[row * size + row] = (form[row * size + row] + 5 - weight) % 5;
            }
        }
        (form, size)
    }
}

/// The determinant modulo [`PRIME`], leaving out the last row and column.
fn first_minor(matrix: &mut [u64], size: usize) -> u64 {
    let order = size.saturating_sub(1);
    let (mut product, mut scale) = (1, 1);
    for column in 0..order {
        let Some(found) = (column..order).find(|&row| matrix[row * size + column] != 0) else {
            return 0;
        };
        if found != column {
            (column..order).for_each(|at| matrix.swap(found * size + at, column * size + at));
            product = PRIME - product;
        }
        let pivot = matrix[column * size + column];
        product = product * pivot % PRIME;
        for row in column + 1..order {
            let lead = matrix[row * size + column];
            if lead == 0 {
                continue;
            }
            // Scaling the row puts off all division to the end.
            scale = scale * pivot % PRIME;
            for at in column + 1..order {
                let taken = (PRIME - lead) * matrix[column * size + at];
                matrix[row * size + at] = (matrix[row * size + at] * pivot + taken) % PRIME;
            }
        }
    }
    product * inverse(scale) % PRIME
}
