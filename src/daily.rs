//! The daily knot: the same for everyone on a date, with no server. `docs/sharing.md` explains the choice.

use crate::board::Hour;
use crate::knot::{Form, Pattern};
use crate::rope::Rope;
use crate::save::Progress;
use crate::share::guest_level;
use crate::voyage::Level;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::fmt;

/// The path of the book of knots, which `author daily` writes.
pub const BOOK_FILE: &str = "assets/daily.txt";
/// Each line is a week of gold ropes, from Monday to Sunday, [spelt](spell) as turns.
const BOOK: &str = include_str!("../assets/daily.txt");
/// The lines of the book.
pub const WEEKS: usize = 60;
/// Each time through the book, knots are shuffled within this many weeks. So none returns within 55 weeks.
const SHUFFLED: usize = 6;

const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// A calendar date, as days since 1 January 1970. It is displayed as `2 Jan 2027`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub u32);

impl Day {
    /// Days since the Monday before day 0.
    fn since_monday(self) -> usize {
        self.0 as usize + 3
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        self.since_monday() % 7
    }

    /// The year, the month from 1, and the day of the month.
    pub fn date(self) -> (u32, u32, u32) {
        let (mut year, mut month, mut day) = (1970u32, 1, self.0);
        loop {
            let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
            let length = if month == 2 { 28 + u32::from(leap) } else { 30 + (month + month / 8) % 2 };
            if day < length {
                return (year, month, day + 1);
            }
            (year, month, day) = (year + month / 12, month % 12 + 1, day - length);
        }
    }

    /// The index of the book's line that holds this day's knot.
    fn line(self) -> usize {
        let week = self.since_monday() / 7;
        let mut dice = Xoshiro256PlusPlus::seed_from_u64((week / SHUFFLED * 7 + self.weekday()) as u64);
        let mut order: [usize; SHUFFLED] = std::array::from_fn(|index| index);
        for last in 1..SHUFFLED {
            order.swap(last, dice.next_u32() as usize % (last + 1));
        }
        (week - week % SHUFFLED) % WEEKS + order[week % SHUFFLED]
    }

    /// This day's knot.
    pub fn level(self) -> Level {
        let line = self.line();
        let word = BOOK.lines().nth(line).and_then(|week| week.split(' ').nth(self.weekday()));
        let gold = unspell(word.unwrap_or_default());
        // The frame must not give away which way up, and from which end, the gold rope is tied.
        let form = Form::ALL[Xoshiro256PlusPlus::seed_from_u64(self.0.into()).next_u32() as usize % 4];
        let pattern = Pattern { code: gold.diagram().0.in_form(form), signs: None };
        let (year, month, day) = self.date();
        let (id, name) = (format!("daily-{year}-{month:02}-{day:02}"), format!("{}'s knot", WEEKDAYS[self.weekday()]));
        let mut level = guest_level(id, name, pattern, gold.size());
        (level.silver, level.proven) = (level.gold + level.gold.div_ceil(6), true);
        (level.solution, level.file, level.line) = (gold.to_string(), BOOK_FILE.into(), line + 1);
        level
    }

    /// The size of the player's best rope for this day's knot.
    pub fn best(self, progress: &Progress) -> Option<u32> {
        let level = self.level();
        level.score_of(progress.rope_moves(&level.id))
    }

    /// How many days in a row the player has tied the knot, up to this one. Until this day is over it breaks no streak.
    pub fn streak(self, progress: &Progress) -> usize {
        let earlier = (0..self.0).rev().take_while(|&day| Self(day).best(progress).is_some()).count();
        earlier + usize::from(self.best(progress).is_some())
    }

    /// A few lines to paste that give nothing away, once the knot is tied.
    pub fn result(self, progress: &Progress) -> Option<String> {
        let (level, size) = (self.level(), self.best(progress)?);
        let medal = ["🥉", "🥈", "🥇"][level.medal(size) as usize];
        let verdict = match size.saturating_sub(level.gold) {
            0 => "the fewest possible".into(),
            over => format!("{over} more than gold"),
        };
        Some(format!("Gordian daily knot, {self}\n{medal} {size} cells, {verdict}\nStreak: {}", self.streak(progress)))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.date();
        write!(f, "{day} {} {year}", MONTHS[month as usize - 1])
    }
}

/// A rope as the book holds it: a letter a move, from `a` for straight on, clockwise through the hours to `l`.
pub fn spell(rope: &Rope) -> String {
    let mut heading = Hour::new(12);
    rope.moves().iter().map(|&hour| char::from(b'a' + std::mem::replace(&mut heading, hour).until(hour))).collect()
}

/// As much of a spelt rope as is legal.
fn unspell(word: &str) -> Rope {
    let (mut rope, mut heading) = (Rope::default(), Hour::new(12));
    let _ = word.bytes().try_for_each(|letter| {
        heading = heading.turned(i32::from(letter) - i32::from(b'a'));
        rope.push(heading)
    });
    rope
}
