//! Exact positive fractions that survive any number of gear stages.
//!
//! Every tooth count is a product of 2, 3 and 5, so a mesh changes only those three exponents.
//! Five hundred 3:1 stages are the number 500 here, where a plain fraction would overflow.

use std::cmp::Ordering;
use std::fmt;

const PRIMES: [u32; 3] = [2, 3, 5];

/// A speed or a torque: `above / below × 2^a × 3^b × 5^c`, always in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratio {
    above: u32,
    below: u32,
    exponents: [i32; 3],
}

impl Ratio {
    /// A whole number. Zero is not a ratio and is taken as one.
    pub fn whole(number: u32) -> Self {
        let (mut above, mut exponents) = (number.max(1), [0; 3]);
        for (prime, exponent) in PRIMES.into_iter().zip(&mut exponents) {
            while above % prime == 0 {
                above /= prime;
                *exponent += 1;
            }
        }
        Self { above, below: 1, exponents }
    }

    /// The speed of a gear of `driven` teeth, turned by one of `driving` teeth at this speed.
    /// Both counts must be [sizes](super::SIZES) of gear.
    pub(super) fn geared(mut self, driving: u8, driven: u8) -> Self {
        let (up, down) = (Self::whole(driving.into()), Self::whole(driven.into()));
        for prime in 0..3 {
            self.exponents[prime] += up.exponents[prime] - down.exponents[prime];
        }
        self
    }

    /// The torque that `power` gives at this speed. A speed never has a `below`.
    pub(super) fn torque_of(self, power: u32) -> Self {
        let power = Self::whole(power);
        let (mut common, mut rest) = (power.above, self.above);
        while rest > 0 {
            (common, rest) = (rest, common % rest);
        }
        Self {
            above: power.above / common,
            below: self.above / common,
            exponents: [0, 1, 2].map(|prime| power.exponents[prime] - self.exponents[prime]),
        }
    }

    /// Numerator and denominator in lowest terms, if both fit.
    pub fn fraction(self) -> Option<(u32, u32)> {
        let (above, below) = (self.side(1, 1), self.side(-1, 1));
        (above.len() == 1 && below.len() == 1).then(|| (above[0], below[0]))
    }

    /// Whether this is `least` or more, exactly, however large the exponents.
    pub fn at_least(self, least: u32) -> bool {
        let (above, below) = (self.side(1, 1), self.side(-1, least));
        let by_digits = || above.iter().rev().cmp(below.iter().rev());
        least == 0 || above.len().cmp(&below.len()).then_with(by_digits) != Ordering::Less
    }

    /// The numerator (`sign` 1) or denominator (-1) times `factor`, in base 2³², low digit first.
    fn side(self, sign: i32, factor: u32) -> Vec<u32> {
        let mut digits = vec![if sign > 0 { self.above } else { self.below }];
        multiply(&mut digits, factor);
        for (prime, exponent) in PRIMES.into_iter().zip(self.exponents) {
            for _ in 0..exponent * sign {
                multiply(&mut digits, prime);
            }
        }
        digits
    }
}

fn multiply(digits: &mut Vec<u32>, factor: u32) {
    let mut carry = 0;
    for digit in digits.iter_mut() {
        carry += u64::from(*digit) * u64::from(factor);
        *digit = carry as u32;
        carry >>= 32;
    }
    if carry > 0 {
        digits.push(carry as u32);
    }
}

/// `12`, `9/2`, or a word for a value with more digits than anyone would read.
impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.fraction() {
            Some((above, 1)) => write!(f, "{above}"),
            Some((above, below)) => write!(f, "{above}/{below}"),
            None => f.write_str(if self.at_least(1) { "over 1" } else { "under 1" }),
        }
    }
}
