//! `author draft`: scatters marks over a sketched panel, solves each candidate, and prints the best as entries.

use super::survey::{self, OutOfWork};
use gordian::board::{Hex, Hour};
use gordian::entry::{self, Entry, Fault, quote};
use gordian::marks::{Cells, Mark, Panel, Shade, Tint};
use gordian::{puzzle::write_moves, rope::Rope};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::{collections::HashSet, fmt::Write};

/// Ropes tried on one candidate before it is dropped as too slow for hints.
const WORK: u64 = 250_000;
/// How much larger than gold the coil is, at most.
const SLACK: u32 = 2;
/// Candidates printed for each sketch.
const SHOWN: usize = 4;

/// A panel to finish.
pub struct Sketch {
    panel: Panel,
    /// The letters of the marks to add. Of two letters in one word, the second mirrors the first.
    scatter: Vec<String>,
    /// Whether every solution must have a crossing.
    crossing: bool,
    /// Millions of ropes to try in all.
    effort: u32,
}

struct Candidate {
    panel: Panel,
    solution: Rope,
    /// For gold and each larger size, the different sets of cells that solutions cover.
    shapes: Vec<usize>,
    crossing: bool,
    merit: i64,
}

impl Sketch {
    pub fn read(entry: &Entry) -> Result<Self, Fault> {
        let scatter = entry.text("scatter").unwrap_or_default().to_ascii_lowercase();
        let scatter: Vec<String> = entry::words(&scatter).map(str::to_owned).collect();
        if let Some(word) = scatter.iter().find(|word| word.len() > 2 || !word.chars().all(|c| "oxbwrg@".contains(c))) {
            return Err(entry.need("scatter")?.fault(format!("{} is not one or two of o x B W R G @", quote(word))));
        }
        let effort = entry.get("effort").map_or(Ok(5), |field| field.number())?;
        let sketch = Self { panel: Panel::read(entry)?, scatter, crossing: entry.flag("crossing", false)?, effort };
        entry.finish().map(|()| sketch)
    }

    /// The panel with its marks in random places, unless two collide.
    pub fn scattered(&self, dice: &mut impl Rng) -> Option<Panel> {
        let mut panel = self.panel.clone();
        let cells: Vec<Hex> = panel.open.iter().collect();
        let columns = panel.cells.iter().map(|cell| cell.x).max()?;
        let mirrored = |cell: Hex| Hex::new(columns - cell.x, cell.y + cell.x - columns / 2);
        let mut taken = panel.exits | panel.starts.iter().copied().collect();
        taken |= panel.marked(|mark| !matches!(mark, Mark::Eye(..)));
        for word in &self.scatter {
            let mut cell = cells[dice.next_u32() as usize % cells.len()];
            let mut beside = cell + Hour::new(2 * (dice.next_u32() % 6) as i32).offset();
            for letter in word.chars() {
                let mark = match letter {
                    'o' => Mark::Dot(cell),
                    'x' => Mark::Cross(cell),
                    'b' => Mark::Square(cell, Shade::Black),
                    'w' => Mark::Square(cell, Shade::White),
                    'r' => Mark::Sun(cell, Tint::Red),
                    'g' => Mark::Sun(cell, Tint::Green),
                    _ => Mark::Eye(cell, beside),
                };
                if !panel.open.has(cell) || if letter == '@' { !panel.open.has(beside) } else { taken.has(cell) } {
                    return None;
                }
                taken |= if letter == '@' { Cells::NONE } else { Cells::of(cell) };
                panel.open = panel.open - if "bwrg".contains(letter) { Cells::of(cell) } else { Cells::NONE };
                panel.marks.push(mark);
                (cell, beside) = (mirrored(cell), mirrored(beside));
            }
        }
        Some(panel)
    }

    /// Ranks a panel, if it passes what `verify` asks and every mark on it matters.
    fn rate(&self, mut panel: Panel, work: &mut u64) -> Result<Option<Candidate>, OutOfWork> {
        let Some(solution) = survey::smallest(&panel, work)? else { return Ok(None) };
        let gold = solution.size();
        if (self.crossing && solution.crossings().is_empty()) || survey::direct_solution(&panel, work)?.is_some() {
            return Ok(None);
        }
        for mark in panel.marks.iter().filter(|mark| !self.panel.marks.contains(mark)) {
            // One sun alone could never be satisfied, so suns are weighed a colour at a time.
            let alike = |other: &Mark| matches!((mark, other), (Mark::Sun(_, one), Mark::Sun(_, two)) if one == two);
            if !survey::matters(&panel, gold, work, |other| other == mark || alike(other))? {
                return Ok(None);
            }
        }
        panel.coil = (gold + SLACK).min(panel.open.len());
        let (mut shapes, mut crossing, mut gold_ropes) = (Vec::new(), true, 0);
        survey::find(&panel, panel.coil, work, |rope| {
            shapes.push(rope.cells().iter().copied().collect::<Cells>());
            crossing &= !rope.crossings().is_empty();
            gold_ropes += u32::from(rope.size() == gold);
            false
        })?;
        shapes.sort();
        shapes.dedup();
        let shapes: Vec<_> =
            (gold..=panel.coil).map(|size| shapes.iter().filter(|s| s.len() == size).count()).collect();
        // A long way round that can be walked in few ways is one that must be reasoned out.
        let merit = 4 * i64::from(gold) - 3 * i64::from(gold_ropes.ilog2()) - 5 * i64::from(shapes[0].ilog2());
        Ok((crossing || !self.crossing).then_some(Candidate { panel, solution, shapes, crossing, merit }))
    }

    fn best(&self) -> Vec<Candidate> {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(6);
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        let mut left = u64::from(self.effort) * 1_000_000;
        while left > 0 {
            left = left.saturating_sub(5);
            let Some(panel) = self.scattered(&mut dice) else { continue };
            if seen.insert(map(&panel)) {
                let allowed = if self.scatter.is_empty() { left } else { WORK };
                let mut work = allowed;
                found.extend(self.rate(panel, &mut work).ok().flatten());
                left = left.saturating_sub(allowed - work);
            } else {
                left = left.saturating_sub(if self.scatter.is_empty() { left } else { 50 });
            }
        }
        found.sort_by_key(|candidate| -candidate.merit);
        let mut shown = HashSet::new();
        let fresh = |candidate: &Candidate| {
            let moves = candidate.solution.moves();
            shown.insert(moves.to_vec().min(moves.iter().map(|hour| hour.mirrored()).collect()))
        };
        // A finished sketch is shown whatever its luck, so that its author sees the figure.
        let fair = |candidate: &Candidate| self.scatter.is_empty() || !survey::Luck::of(&candidate.panel).is_too_good();
        found.into_iter().filter(fresh).filter(fair).take(SHOWN).collect()
    }
}

/// The panel as the lines of a `map` field.
fn map(panel: &Panel) -> String {
    let mut lines = vec![[b' '; 32]; 16];
    let mut put = |one: Hex, other: Hex, letter| {
        let Hex { x, y } = one + other;
        if let Some(place) = lines.get_mut(((2 * y + x) / 2) as usize).and_then(|line| line.get_mut(2 * x as usize)) {
            *place = letter;
        }
    };
    panel.cells.iter().for_each(|cell| put(cell, cell, if panel.open.has(cell) { b'.' } else { b'-' }));
    panel.starts.iter().for_each(|&cell| put(cell, cell, b'S'));
    panel.exits.iter().for_each(|cell| put(cell, cell, b'E'));
    for mark in &panel.marks {
        match *mark {
            Mark::Dot(cell) => put(cell, cell, b'o'),
            Mark::Cross(cell) => put(cell, cell, b'x'),
            Mark::Square(cell, shade) => put(cell, cell, b"BW"[shade as usize]),
            Mark::Sun(cell, tint) => put(cell, cell, b"RG"[tint as usize]),
            Mark::Eye(one, other) => put(one, other, b'@'),
            Mark::Seal(_) => {}
        }
    }
    let text: String =
        lines.iter().map(|line| format!("  {}", String::from_utf8_lossy(line)).trim_end().to_owned() + "\n").collect();
    text.trim_matches('\n').to_owned()
}

fn describe(id: &str, rank: usize, Candidate { panel, solution, shapes, crossing, merit }: &Candidate) -> String {
    let (gold, survey::Luck { solved, finished }) = (solution.size(), survey::Luck::of(panel));
    let mut text = format!("# merit {merit}; shapes from gold up {shapes:?}; luck {solved} in {finished}");
    text += if *crossing { "; needs a crossing\n" } else { "\n" };
    let _ = writeln!(text, "[{id}-{rank}]\nname: {id}\nmap:\n{}", map(panel));
    panel.seal().into_iter().for_each(|seal| text += &format!("seal: {seal}\n"));
    let (silver, moves) = (panel.coil.min(gold + 1), write_moves(&panel.record(solution)));
    text + &format!("coil: {}\nsilver: {silver}\ngold: {gold}\nsolution: {moves}\n\n", panel.coil)
}

pub fn run(file: &str, text: &str, print: fn(&str) -> Result<(), String>) -> Result<(), String> {
    for entry in entry::read(file, text).map_err(|fault| fault.to_string())?.iter().skip(1) {
        let best = Sketch::read(entry).map_err(|fault| fault.to_string())?.best();
        eprintln!("{}: {} candidates", entry.id, best.len());
        best.iter().zip(1..).try_for_each(|(candidate, rank)| print(&describe(entry.id, rank, candidate)))?;
    }
    Ok(())
}
