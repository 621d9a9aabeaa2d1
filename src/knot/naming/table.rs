//! The atlas's knot types: the unknot, and every prime and composite knot of up to ten crossings.
//!
//! Only a diagram and a determinant are stored for each prime. The other invariants are worked out
//! when a knot with that determinant is first met.

use super::diagram::{Diagram, Pass};
use super::jones::Jones;
use super::matrices::Further;
use crate::entry::quote;
use std::sync::{LazyLock, OnceLock};
use std::{fmt, str::FromStr};

/// The largest crossing number in the atlas.
pub const MOST_CROSSINGS: usize = 10;

/// Written by `author table`: a line for each prime in KnotInfo's order, holding its determinant and its diagram.
const PRIMES: &str = include_str!("../../../assets/knot-types.txt");

const COMMON_NAMES: [(&str, &str); 12] = [
    ("0_1", "unknot"),
    ("3_1", "trefoil"),
    ("4_1", "figure-eight"),
    ("5_1", "cinquefoil"),
    ("5_2", "three-twist knot"),
    ("6_1", "stevedore knot"),
    ("6_2", "Miller Institute knot"),
    ("7_1", "septafoil"),
    ("7_4", "endless knot"),
    ("8_18", "Carrick mat"),
    ("9_1", "nonafoil"),
    ("10_161", "Perko knot"),
];

/// What is compared, for one choice of hands.
pub(super) struct Invariants {
    pub jones: Jones,
    pub further: Further,
}

#[derive(Default)]
struct Row {
    id: String,
    crossings: usize,
    determinant: u32,
    /// A prime's diagram.
    letters: &'static str,
    factors: Vec<KnotType>,
    /// The invariants of each choice of hands, with a bit set for each left-handed factor.
    forms: OnceLock<Vec<(usize, Invariants)>>,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let mut rows = vec![Row { id: "0_1".into(), determinant: 1, ..Row::default() }];
    let mut rank = 0;
    for (determinant, letters) in PRIMES.lines().filter_map(|line| line.split_once('=')) {
        let crossings = letters.len();
        rank = if rows[rows.len() - 1].crossings == crossings { rank + 1 } else { 1usize };
        let (id, factors) = (format!("{crossings}_{rank}"), vec![KnotType(rows.len() as u16)]);
        let determinant = determinant.parse().unwrap_or(0);
        rows.push(Row { id, crossings, determinant, letters, factors, ..Row::default() });
    }
    // Rows are extended by a factor no earlier than their last, so each composite comes up once.
    let (primes, mut base) = (rows.len(), 1);
    while base < rows.len() {
        for prime in rows[base].factors.last().map_or(primes, |last| last.index())..primes {
            let (old, new) = (&rows[base], &rows[prime]);
            let crossings = old.crossings + new.crossings;
            if crossings > MOST_CROSSINGS {
                break;
            }
            let (id, determinant) = (format!("{}#{}", old.id, new.id), old.determinant * new.determinant);
            let mut factors = old.factors.clone();
            factors.push(KnotType(prime as u16));
            rows.push(Row { id, crossings, determinant, factors, ..Row::default() });
        }
        base += 1;
    }
    rows
});

/// A knot type in the atlas. A knot and its mirror image are one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct KnotType(u16);

impl KnotType {
    /// No knot at all.
    pub const UNKNOT: Self = Self(0);

    /// The unknot, the primes in the order of the tables, and then the composites.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..ROWS.len() as u16).map(Self)
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    fn row(self) -> &'static Row {
        &ROWS[self.index()]
    }

    /// Its permanent name in plain letters, such as `3_1` or `3_1#4_1`.
    pub fn id(self) -> &'static str {
        &self.row().id
    }

    /// The fewest crossings that it can be drawn with.
    pub fn crossings(self) -> usize {
        self.row().crossings
    }

    /// The primes that it is made of: none for the unknot, and itself for a prime.
    pub fn factors(self) -> &'static [Self] {
        &self.row().factors
    }

    /// What it is called, if it has more than a number.
    pub fn common_name(self) -> Option<&'static str> {
        COMMON_NAMES.iter().find(|(id, _)| *id == self.id()).map(|(_, name)| *name)
    }

    /// Whether the invariants tell a prime from its mirror image.
    pub fn has_hand(self) -> bool {
        self.forms().windows(2).any(|forms| forms[0].1.jones != forms[1].1.jones)
    }

    /// A diagram with the fewest crossings, every factor right-handed.
    pub fn diagram(self) -> Diagram {
        self.diagram_with(0)
    }

    pub(super) fn diagram_with(self, left_handed: usize) -> Diagram {
        let mut diagram = Diagram::default();
        for (at, factor) in self.factors().iter().enumerate() {
            diagram.append(&Diagram::from_letters(factor.row().letters), left_handed >> at & 1 == 1);
        }
        diagram
    }

    pub(super) fn determinant(self) -> u32 {
        self.row().determinant
    }

    pub(super) fn forms(self) -> &'static [(usize, Invariants)] {
        self.row().forms.get_or_init(|| {
            let factors = self.factors();
            // Equal factors can slide past each other, so the left-handed ones are put first.
            let out_of_order = |hands: usize| {
                (1..factors.len()).any(|at| factors[at] == factors[at - 1] && hands >> (at - 1) & 3 == 2)
            };
            let form = |hands| {
                let diagram = self.diagram_with(hands);
                Some((hands, Invariants { jones: diagram.jones()?, further: diagram.further() }))
            };
            (0..1 << factors.len()).filter(|&hands| !out_of_order(hands)).filter_map(form).collect()
        })
    }
}

/// Its name as the tables print it, such as `3₁ # 4₁`.
impl fmt::Display for KnotType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut low = false;
        self.id().chars().try_for_each(|letter| {
            low = letter == '_' || low && letter != '#';
            match letter {
                '_' => Ok(()),
                '#' => f.write_str(" # "),
                _ if low => char::from_u32('₀' as u32 + letter as u32 - '0' as u32).unwrap_or(letter).fmt(f),
                _ => letter.fmt(f),
            }
        })
    }
}

impl FromStr for KnotType {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let id: String = text.chars().filter(|letter| !letter.is_whitespace()).collect();
        let unknown = || format!("{} is not a knot type in the atlas, such as 0_1, 5_2 or 3_1#4_1", quote(text));
        Self::all().find(|knot| knot.id() == id).ok_or_else(unknown)
    }
}

/// The table's notation has a letter for each even pass, naming the odd pass that it meets: from `a` at a
/// positive crossing and from `k` at a negative one, in capitals when the even pass is over.
impl Diagram {
    fn from_letters(letters: &str) -> Self {
        let mut passes = vec![Pass { partner: 0, over: false, positive: false }; 2 * letters.len()];
        for (at, letter) in letters.bytes().enumerate() {
            let value = usize::from(letter.to_ascii_lowercase() - b'a');
            let (over, positive) = (letter.is_ascii_uppercase(), value < MOST_CROSSINGS);
            let partner = 2 * (value % MOST_CROSSINGS) + 1;
            passes[2 * at] = Pass { partner, over, positive };
            passes[partner] = Pass { partner: 2 * at, over: !over, positive };
        }
        Self { passes }
    }

    /// A diagram of up to [`MOST_CROSSINGS`] in the table's notation.
    pub fn letters(&self) -> String {
        let letter = |pass: &Pass| {
            let value = pass.partner / 2 + if pass.positive { 0 } else { MOST_CROSSINGS };
            char::from(if pass.over { b'A' } else { b'a' } + value as u8)
        };
        self.passes.iter().step_by(2).map(letter).collect()
    }
}
