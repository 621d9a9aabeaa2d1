//! Gears, shafts and belts, and the short tokens that name them.

use std::fmt;

/// The tooth counts that a gear can have.
pub const SIZES: [u8; 6] = [8, 12, 16, 20, 24, 32];

/// What a belt or a shaft adds to the score.
pub const FITTING_COST: u32 = 8;

/// A peg's place in its level's list. Tokens write the first 26 as letters.
pub type Peg = u16;

/// One of the two heights at which gears turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deck {
    /// On the floor.
    Lower,
    /// Above the lower deck, and clear of it.
    Upper,
}

impl Deck {
    /// Both decks, from the floor up.
    pub const BOTH: [Self; 2] = [Self::Lower, Self::Upper];
}

/// Room for one gear: a peg at one deck. Written `c` on the lower deck and `c2` on the upper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    /// Which peg.
    pub peg: Peg,
    /// How high on it.
    pub deck: Deck,
}

/// A gear on its seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gear {
    /// Where it sits.
    pub seat: Seat,
    /// One of [`SIZES`].
    pub teeth: u8,
}

/// A rope round the drums of two gears on one deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Belt {
    /// The two pegs, the earlier first.
    pub pegs: [Peg; 2],
    /// The deck of both gears.
    pub deck: Deck,
    /// A crossed belt reverses the direction; an open one keeps it.
    pub crossed: bool,
}

/// Anything that can be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Written as its teeth and its seat: `16c`, `16c2`.
    Gear(Gear),
    /// Joins the two gears of a peg. Written `sc`.
    Shaft(Peg),
    /// Written `oac` when open and `xac` when crossed, with `2` after it on the upper deck.
    Belt(Belt),
}

impl Seat {
    /// Reads `c` or `c2`.
    pub fn parse(text: &str) -> Option<Self> {
        let (letters, deck) = split_deck(text);
        let [peg] = pegs(letters)?;
        Some(Self { peg, deck })
    }

    /// The seat's place in a table with two entries a peg.
    pub fn index(self) -> usize {
        2 * usize::from(self.peg) + self.deck as usize
    }
}

impl Belt {
    /// The belt between two pegs, named in either order.
    pub fn new(one: Peg, other: Peg, deck: Deck, crossed: bool) -> Self {
        Self { pegs: [one.min(other), one.max(other)], deck, crossed }
    }

    /// The seats of its two gears.
    pub fn seats(self) -> [Seat; 2] {
        self.pegs.map(|peg| Seat { peg, deck: self.deck })
    }
}

impl Part {
    /// Reads a part's token, in either letter case.
    pub fn parse(token: &str) -> Option<Self> {
        let digits = token.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 {
            let teeth = token[..digits].parse().ok().filter(|teeth| SIZES.contains(teeth))?;
            return Some(Self::Gear(Gear { seat: Seat::parse(&token[digits..])?, teeth }));
        }
        let (kind, rest) = token.split_at_checked(1)?;
        match kind.as_bytes()[0].to_ascii_lowercase() {
            b's' => pegs(rest).map(|[peg]| Self::Shaft(peg)),
            kind @ (b'o' | b'x') => {
                let (letters, deck) = split_deck(rest);
                let [one, other] = pegs(letters)?;
                Some(Self::Belt(Belt::new(one, other, deck, kind == b'x')))
            }
            _ => None,
        }
    }

    /// What placing it adds to the score.
    pub fn cost(self) -> u32 {
        match self {
            Self::Gear(gear) => gear.teeth.into(),
            Self::Shaft(_) | Self::Belt(_) => FITTING_COST,
        }
    }

    /// The deck it lies on; a shaft passes through both.
    pub fn deck(self) -> Option<Deck> {
        match self {
            Self::Gear(gear) => Some(gear.seat.deck),
            Self::Shaft(_) => None,
            Self::Belt(belt) => Some(belt.deck),
        }
    }

    /// Whether the two want the very same place, so that placing one takes the other off.
    pub fn displaces(self, other: Self) -> bool {
        match (self, other) {
            (Self::Gear(one), Self::Gear(other)) => one.seat == other.seat,
            (Self::Belt(one), Self::Belt(other)) => one.seats() == other.seats(),
            _ => self == other,
        }
    }
}

/// The gear on a seat.
pub fn gear_on(parts: &[Part], seat: Seat) -> Option<Gear> {
    parts.iter().find_map(|part| match *part {
        Part::Gear(gear) if gear.seat == seat => Some(gear),
        _ => None,
    })
}

/// What the parts add up to: their teeth, and 8 for each belt or shaft.
pub fn cost(parts: &[Part]) -> u32 {
    parts.iter().map(|part| part.cost()).sum()
}

fn split_deck(text: &str) -> (&str, Deck) {
    text.strip_suffix('2').map_or((text, Deck::Lower), |letters| (letters, Deck::Upper))
}

fn pegs<const N: usize>(letters: &str) -> Option<[Peg; N]> {
    let letters: [u8; N] = letters.as_bytes().try_into().ok()?;
    let named = letters.iter().all(u8::is_ascii_alphabetic);
    named.then(|| letters.map(|letter| Peg::from(letter.to_ascii_lowercase() - b'a')))
}

/// A peg's name.
pub fn letter(peg: Peg) -> char {
    if peg < 26 { char::from(b'a' + peg as u8) } else { '?' }
}

fn suffix(deck: Deck) -> &'static str {
    if deck == Deck::Upper { "2" } else { "" }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", letter(self.peg), suffix(self.deck))
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Gear(gear) => write!(f, "{}{}", gear.teeth, gear.seat),
            Self::Shaft(peg) => write!(f, "s{}", letter(peg)),
            Self::Belt(belt) => {
                let kind = if belt.crossed { 'x' } else { 'o' };
                write!(f, "{kind}{}{}", letter(belt.pegs[0]), belt.seats()[1])
            }
        }
    }
}
