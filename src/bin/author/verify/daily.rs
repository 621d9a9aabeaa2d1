//! Checks of the daily knots, day by day as players get them.

use crate::daily::{GRADES, smallest_within};
use gordian::daily::{Day, WEEKS};
use gordian::knot::{drawing::Drawing, naming::moves};
use gordian::voyage::Level;
use gordian::{entry::Fault, knots::Frame};
use rustc_hash::FxHashMap;

/// Monday 28 December 2026.
const FIRST: u32 = 20_815;
/// Ten times through the book: more than eleven years.
const DAYS: u32 = 10 * 7 * WEEKS as u32;
const YEAR: u32 = 366;

/// Checks one day, given the last day on which each knot was seen.
fn check_day(day: Day, level: &Level, seen: &mut FxHashMap<String, u32>) -> Result<(), String> {
    let frame = level.puzzle::<Frame>().ok_or("it is not a frame")?;
    let (pattern, (crossings, golds)) = (&frame.patterns[0], &GRADES[day.weekday()]);
    let count = pattern.code.crossings();
    if !(4..=8).contains(&count) || !crossings.contains(&count) || !golds.contains(&level.gold) {
        return Err(format!("{count} crossings with a gold of {} do not suit this day of the week", level.gold));
    }
    if day.weekday() > 0 && Day(day.0 - 1).level().gold >= level.gold {
        return Err("it is no harder than the day before".into());
    }
    if moves::twist(&pattern.code).is_some() {
        return Err("it has a twist to undo".into());
    }
    if level.score_of(&level.solution) != Some(level.gold) {
        return Err("its rope does not tie it in the gold size".into());
    }
    match seen.insert(pattern.code.family(), day.0) {
        Some(last) if day.0 - last <= YEAR => Err(format!("it repeats the knot of {}", Day(last))),
        Some(_) => Ok(()),
        None => match smallest_within(pattern, level.gold - 1)? {
            Some(rope) => Err(format!("gold is {}, but this rope scores {}: {rope}", level.gold, rope.size())),
            None => Drawing::new(pattern).map(drop),
        },
    }
}

pub fn check() -> Vec<Fault> {
    let (mut seen, mut faults) = (FxHashMap::default(), Vec::new());
    for day in (FIRST..FIRST + DAYS).map(Day) {
        let level = day.level();
        faults.extend(check_day(day, &level, &mut seen).err().map(|cause| level.fault(cause)));
    }
    eprintln!("  checked {DAYS} days, and proved the golds of their {} knots", seen.len());
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_twist_is_found_even_with_a_knot_inside_it() {
        let twisted = |code: &str| moves::twist(&code.parse().unwrap()).is_some();
        assert!(twisted("O1 U0") && twisted("O7 O4 U5 O6 U1 O2 U3 U0"));
        assert!(!twisted("O3 U4 O5 U0 O1 U2"));
    }

    #[test]
    fn a_repeat_and_a_loose_gold_are_faults() {
        let (monday, mut seen) = (Day(FIRST), FxHashMap::default());
        let level = monday.level();
        assert_eq!(check_day(monday, &level, &mut seen), Ok(()));
        assert!(check_day(Day(FIRST + 364), &level, &mut seen).unwrap_err().contains("repeats"));

        let tight = (0..).map(|week| Day(FIRST + 7 * week)).find(|day| day.level().gold == 12).unwrap();
        let (level, ends) = (tight.level(), gordian::board::Hour::steps());
        let mut longer =
            ends.map(|hour| Level { solution: format!("{} {hour}", level.solution), gold: 13, ..level.clone() });
        let loose = longer.find(|loose| loose.score_of(&loose.solution) == Some(13)).unwrap();
        assert!(check_day(tight, &loose, &mut FxHashMap::default()).unwrap_err().contains("scores 12"));
    }
}
