//! `author table`: the atlas's table and its test cases, from KnotInfo's database.

use gordian::board::{Hex, Hour};
use gordian::knot::naming::{Diagram, MOST_CROSSINGS, Pass};
use gordian::rope::Rope;
use std::{fs, path::Path};

const TABLE: &str = "assets/knot-types.txt";
const CASES: &str = "tests/vectors/knotinfo.txt";
const CREDIT: &str = "# Written by `author table` from KnotInfo (C. Livingston and A. H. Moore, knotinfo.org).\n";
const CASES_HEADING: &str = "# Name | Jones | Alexander | a rope laid along its grid diagram.\n";
const COLUMNS: [&str; 6] = [
    "name",
    "crossing_number",
    "pd_notation",
    "grid_notation",
    "jones_polynomial_vector",
    "alexander_polynomial_vector",
];

pub fn run(csv: &Path, into: &Path) -> Result<(), String> {
    let file = csv.display().to_string();
    let knots = read(&file, &fs::read_to_string(csv).map_err(|error| format!("{file}: {error}"))?)?;
    let count = knots.len();
    if count != 249 {
        return Err(format!("{file}: there are 249 prime knots of up to ten crossings, but it has {count}"));
    }
    let (table, cases): (String, String) = knots.into_iter().unzip();
    for (path, heading, text) in [(TABLE, "", table), (CASES, CASES_HEADING, cases)] {
        let path = into.join(path);
        fs::write(&path, format!("{CREDIT}{heading}{text}")).map_err(|error| format!("{}: {error}", path.display()))?;
        println!("wrote {count} knots to {}", path.display());
    }
    Ok(())
}

/// For each knot in the atlas, its line of the table and its line of the test cases.
pub fn read(file: &str, csv: &str) -> Result<Vec<(String, String)>, String> {
    let heading: Vec<&str> = csv.lines().next().unwrap_or_default().split('|').collect();
    let mut places = Vec::new();
    for column in COLUMNS {
        let place = heading.iter().position(|&title| title == column);
        places.push(place.ok_or_else(|| format!("{file}:1: the column '{column}' is missing"))?);
    }
    let mut knots = Vec::new();
    for (index, line) in csv.lines().enumerate() {
        let row: Vec<&str> = line.split('|').collect();
        let cell = |column: usize| row.get(places[column]).copied().unwrap_or_default();
        if !cell(1).parse().is_ok_and(|crossings| (3..=MOST_CROSSINGS).contains(&crossings)) {
            continue;
        }
        let fault = |cause: &str| format!("{file}:{}: {}: {cause}", index + 1, cell(0));
        let line = table_line(&numbers(cell(2)), &numbers(cell(4))).map_err(fault)?;
        let rope = along_grid(&numbers(cell(3))).ok_or_else(|| fault("its grid diagram cannot be laid"))?;
        knots.push((line + "\n", format!("{} | {} | {} | {rope}\n", cell(0), cell(4), cell(5))));
    }
    Ok(knots)
}

/// The numbers in a cell, leaving out any so large that arithmetic on it could overflow.
fn numbers(text: &str) -> Vec<i32> {
    let words = text.split(|letter: char| letter != '-' && !letter.is_ascii_digit());
    words.filter_map(|word| word.parse::<i16>().ok()).map(i32::from).collect()
}

/// The determinant and right-handed diagram of a knot, once its Jones polynomial has come out as published.
fn table_line(planar: &[i32], published: &[i32]) -> Result<String, &'static str> {
    let diagram = from_planar(planar).ok_or("its PD notation is not a knot diagram")?;
    let jones = diagram.jones().ok_or("its diagram is too large")?;
    let [lowest, _, coefficients @ ..] = published else { return Err("it has no Jones polynomial") };
    let terms = (*lowest..).zip(coefficients.iter().map(|&times| i64::from(times)));
    if !jones.terms().eq(terms.filter(|term| term.1 != 0)) {
        return Err("the Jones polynomial of its diagram is not the published one");
    }
    let mut right_handed = Diagram::default();
    right_handed.append(&diagram, jones.mirrored().leans_right());
    Ok(format!("{}={}", jones.determinant(), right_handed.letters()))
}

/// PD notation lists each crossing's edges anticlockwise from the under strand's way in, counting along the knot.
fn from_planar(edges: &[i32]) -> Option<Diagram> {
    let count = edges.len() as i32 / 2;
    let mut passes = vec![None; count as usize];
    for (partner, crossing) in edges.chunks_exact(4).enumerate() {
        let positive = crossing[1] == crossing[3] % count + 1;
        for (way_in, over) in [(crossing[0], false), (crossing[if positive { 3 } else { 1 }], true)] {
            *passes.get_mut(usize::try_from(way_in - 1).ok()?)? = Some(Pass { partner, over, positive });
        }
    }
    let diagram = Diagram::from_labels(passes.into_iter().collect::<Option<_>>()?);
    let alternates = diagram.passes.iter().enumerate().all(|(at, pass)| (at + pass.partner) % 2 == 1);
    (alternates && (3..=MOST_CROSSINGS).contains(&diagram.crossings())).then_some(diagram)
}

/// A rope along a grid diagram, given as its corners: columns pass over rows, and the head stops beside the anchor.
fn along_grid(corners: &[i32]) -> Option<Rope> {
    let corners: Vec<Hex> = corners.chunks_exact(2).map(|corner| Hex::new(2 * corner[0], 3 * corner[1])).collect();
    let mut rope = Rope::at(*corners.first()?);
    for side in 0..corners.len() {
        let (from, in_column) = (rope.head(), side % 2 == 0);
        let in_line = |to: &&Hex| **to != from && if in_column { to.x == from.x } else { to.y == from.y };
        let to = *corners.iter().find(in_line)?;
        let hour = Hour::between(Hex::ZERO, (to - from).signum())?;
        while rope.head() != to && rope.head() + hour.offset() != rope.anchor() {
            if !in_column && rope.strands(rope.head() + hour.offset()) > 0 {
                rope.push(hour.turned(-1)).and_then(|()| rope.push(hour.turned(2))).ok()?;
            } else {
                rope.push(hour).ok()?;
            }
        }
    }
    Some(rope)
}
