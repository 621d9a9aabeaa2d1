//! Reading a panel from its entry: a map drawn in text, a coil and perhaps a seal.

use super::cells::SIDE;
use super::panel::tuck_ends;
use super::{Cells, MAX_OPEN, Mark, Panel, Shade, Tint};
use crate::board::{Hex, Hour};
use crate::entry::{Entry, Fault, Field, Origin};
use crate::knot::{Pattern, planar};

/// Characters from one column of cells to the next.
const PITCH: i32 = 4;
/// The most lines in a map; neighbours in a column are two lines apart.
const MAX_LINES: i32 = 2 * SIDE - 1;
/// The most crossings of a seal; a frame shows no more.
const MAX_SEAL_CROSSINGS: usize = 12;

/// One character of a map, at its distance from the left margin and the first line.
struct Symbol<'a> {
    origin: Origin<'a>,
    letter: char,
    x: i32,
    y: i32,
}

/// The map's characters, shifted so that the first cell in column 0 would stand on an even line.
fn symbols<'a>(map: &Field<'a>) -> Result<Vec<Symbol<'a>>, Fault> {
    let Some((top, _)) = map.block.first().filter(|_| map.value.is_empty()) else {
        return Err(map.fault("the map goes on indented lines under 'map:'"));
    };
    let mut found = Vec::new();
    for &(origin, line) in &map.block {
        let y = (origin.line - top.line) as i32;
        if y >= MAX_LINES {
            return Err(origin.fault(format!("a map has at most {MAX_LINES} lines")));
        }
        if line.contains('\t') {
            return Err(origin.fault("a map is spaced with spaces, not tabs"));
        }
        let letters = line.chars().zip(0..).filter(|(letter, _)| !letter.is_whitespace());
        found.extend(letters.map(|(letter, x)| Symbol { origin, letter: letter.to_ascii_lowercase(), x, y }));
    }
    let first = found.iter().filter(|symbol| symbol.letter != '@').min_by_key(|symbol| symbol.x);
    let (left, lift) = first.map_or((0, 0), |symbol| (symbol.x, symbol.y % 2));
    for symbol in &mut found {
        (symbol.x, symbol.y) = (symbol.x - left, symbol.y + lift);
    }
    Ok(found)
}

/// The cell whose centre is at this place of the text, if there is one.
fn cell_at(x: i32, y: i32) -> Option<Hex> {
    let column = x / PITCH;
    (x % PITCH == 0 && (y - column) % 2 == 0).then_some(Hex::new(column, (y - column) / 2))
}

impl Panel {
    /// Reads the fields `map`, `coil` and `seal`.
    pub fn read(entry: &Entry) -> Result<Self, Fault> {
        let (map, coil) = (entry.need("map")?, entry.need("coil")?);
        let mut panel = Self { coil: coil.number()?, ..Self::default() };
        let symbols = symbols(map)?;
        for eyes in [false, true] {
            for symbol in symbols.iter().filter(|symbol| (symbol.letter == '@') == eyes) {
                let added = if eyes { panel.add_eye(symbol) } else { panel.add_cell(symbol) };
                added.map_err(|cause| symbol.origin.fault(cause))?;
            }
        }
        panel.check_map().map_err(|cause| map.fault(cause))?;
        if !(2..=panel.open.len()).contains(&panel.coil) {
            return Err(coil.fault(format!("the coil must be from 2 to the {} open cells", panel.open.len())));
        }
        if let Some(seal) = entry.get("seal") {
            let pattern: Pattern = seal.parse()?;
            if !(1..=MAX_SEAL_CROSSINGS).contains(&pattern.code.crossings()) {
                return Err(seal.fault(format!("a seal has from 1 to {MAX_SEAL_CROSSINGS} crossings")));
            }
            planar::check(&pattern).map_err(|cause| seal.fault(cause))?;
            panel.marks.push(Mark::Seal(pattern));
        }
        Ok(panel)
    }

    fn add_cell(&mut self, &Symbol { letter, x, y, .. }: &Symbol) -> Result<(), String> {
        if !".seoxbwrg-".contains(letter) {
            return Err(format!("'{letter}' means nothing on a map: use one of . S E o x B W R G - @"));
        }
        let cell = cell_at(x, y).ok_or_else(|| {
            format!("'{letter}' is off the grid: columns are {PITCH} characters apart, on alternate lines")
        })?;
        if cell.x >= SIDE {
            return Err(format!("a map has at most {SIDE} columns"));
        }
        self.cells |= Cells::of(cell);
        if ".seox".contains(letter) {
            self.open |= Cells::of(cell);
        }
        match letter {
            's' => self.starts.push(cell),
            'e' => self.exits |= Cells::of(cell),
            'o' => self.marks.push(Mark::Dot(cell)),
            'x' => self.marks.push(Mark::Cross(cell)),
            'b' => self.marks.push(Mark::Square(cell, Shade::Black)),
            'w' => self.marks.push(Mark::Square(cell, Shade::White)),
            'r' => self.marks.push(Mark::Sun(cell, Tint::Red)),
            'g' => self.marks.push(Mark::Sun(cell, Tint::Green)),
            _ => {}
        }
        Ok(())
    }

    /// An eye is written under the upper of its two cells, or beside it, halfway to the next column.
    fn add_eye(&mut self, &Symbol { x, y, .. }: &Symbol) -> Result<(), String> {
        let places = [(x, y - 1, 6), (x - PITCH / 2, y, 4), (x + PITCH / 2, y, 8)];
        let pair = places.into_iter().find_map(|(x, y, hour)| {
            let upper = cell_at(x, y)?;
            Some((upper, upper + Hour::new(hour).offset()))
        });
        let (one, other) = pair.ok_or("'@' must stand halfway between two cells")?;
        if ((Cells::of(one) | Cells::of(other) | tuck_ends(one, other)) & self.open).len() < 4 {
            return Err("an eye needs four open cells around it: two for the strand and two for the tuck".into());
        }
        self.marks.push(Mark::Eye(one, other));
        Ok(())
    }

    fn check_map(&self) -> Result<(), String> {
        let Some(&start) = self.starts.first() else { return Err("the map has no start, 'S'".into()) };
        if self.exits.is_empty() {
            return Err("the map has no exit, 'E'".into());
        }
        if self.open.len() > MAX_OPEN {
            return Err(format!("{} cells are open to the rope, and the most is {MAX_OPEN}", self.open.len()));
        }
        if Cells::of(start).flood(self.cells) != self.cells {
            return Err("the map is in more than one piece".into());
        }
        if [Tint::Red, Tint::Green].into_iter().any(|tint| self.suns(tint).len() % 2 == 1) {
            return Err("suns come in pairs, but one colour has an odd number".into());
        }
        Ok(())
    }
}
