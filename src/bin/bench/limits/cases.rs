//! Every stated limit on input, with a way to write input of any size against it. `tests/limits.rs` uses these too.

#[allow(dead_code)]
#[path = "../../author"]
mod author {
    pub mod json;
    pub mod lines;
}
#[path = "../../../../tests/fuzz/sealed.rs"]
mod sealed;

use gordian::entry;
use gordian::knot::drawing::{Drawing, Hitch};
use gordian::knot::{Form, Pattern, naming::Name, planar};
use gordian::knots::solver::Prover;
use gordian::save::Progress;
use gordian::voyage::Voyage;
use gordian::{link::Link, rope::Rope};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use sealed::{LETTERS, sealed};
use std::rc::Rc;

/// Takes text as far as the program that reads it would.
pub type Reader = fn(&str) -> Result<(), String>;

/// One limit.
pub struct Limit {
    pub what: &'static str,
    /// The largest size that is accepted.
    pub most: usize,
    /// A size far past that, and yet within any limit that is checked earlier.
    pub far: usize,
    /// Words of the refusal.
    pub cause: &'static str,
    /// Costly input of a size.
    pub write: fn(usize) -> String,
    pub read: Reader,
}

const fn limit(
    what: &'static str,
    [most, far]: [usize; 2],
    cause: &'static str,
    read: Reader,
    write: fn(usize) -> String,
) -> Limit {
    Limit { what, most, far, cause, write, read }
}

const MB: usize = 1 << 20;

pub const LIMITS: &[Limit] = &[
    limit("bytes of a save", [4 * MB, 64 * MB], "larger than 4 MB", import, |bytes| {
        let moves = tangle(2000);
        padded(save(&[("ropes", records(bytes.min(4 * MB) / (moves.len() + 40), &moves))]), " ", bytes)
    }),
    limit("nesting of a save", [16, MB], "nested more than 16 deep", import, |depth| {
        save(&[("x", "[".repeat(depth - 2) + &"]".repeat(depth - 2))])
    }),
    limit("entries in a save's lists", [10_000, 30_000], "more than 10000 entries", import, full_lists),
    limit("bytes of pasted text", [64 << 10, 64 * MB], "longer than 64 KB", paste, |bytes| {
        padded("GORD-Z7".repeat(15) + "GORD-50D5TM4CH5Q", "Z", bytes)
    }),
    limit("bytes of a link", [64 << 10, 64 * MB], "longer than 64 KB", fragment, |bytes| {
        padded(format!("rope={}", tangle((bytes / 4).min(2000))), "+", bytes)
    }),
    limit("letters of a share code", [8000, 60_000], "longer than any", paste, |letters| {
        sealed(&padded("0D5TM".into(), "0", letters))
    }),
    limit("crossings of a challenge", [24, 2000], "at most 24 crossings", paste, |crossings| {
        let twist = |left: usize| "0".repeat((2 * left - 1).next_power_of_two().ilog2() as usize) + "11";
        packed(&format!(
            "000{}{}{}",
            number(crossings),
            (1..=crossings).rev().map(twist).collect::<String>(),
            number(99)
        ))
    }),
    limit("moves of a replay", [2000, 9000], "longer than any", paste, |moves| {
        packed(&format!("001{}{}", number(moves), "0001".repeat(moves)))
    }),
    limit("letters of a replay's move", [24, 6000], "longer than any", paste, |letters| {
        // A new move, which is the hour 2 after some zeros.
        packed(&format!("001{}1100{}010010000000", number(1), "010000".repeat(letters - 1)))
    }),
    limit("moves of a rope", [2000, 20_000], "move 2001 is refused: too-long", name, tangle),
    limit("moves in a room", [20_000, 4 * MB], "more than 20000 moves", play, |moves| shuttle("24b -24b", moves)),
    limit("moves on an isle", [20_000, 4 * MB], "more than 20000 moves", play, |moves| shuttle("a1 a0", moves)),
    limit("passes of a code", [4000, 60_000], "at most 4000 passes", code, spiral),
    limit("crossings to solve", [24, 2000], "1 to 24 crossings", solve, |crossings| spiral(2 * crossings)),
    limit("crossings to draw", [24, 2000], "at most 24 crossings", draw, twists),
    limit("bytes of a line for author", [MB, 64 * MB], "at most 1048576 bytes", line, |bytes| {
        padded(tangle(2000), ",", bytes)
    }),
    limit("bytes of a level file", [MB, 64 * MB], "at most 1048576 bytes", knots, |bytes| {
        let fields = format!("code: {}\n", spiral(4000));
        padded(levels(bytes.min(MB) / (fields.len() + 80), &fields), "\n", bytes)
    }),
    limit("levels in a file", [1000, 10_000], "at most 1000 entries", knots, |count| levels(count, "code: O1 U0\n")),
    limit("fields of a level", [200, 80_000], "at most 200 fields", knots, |count| {
        levels(1, &"code: O1 U0\n".repeat(count - 4))
    }),
    limit("points of a hitch", [60, 50_000], "2 to 60 points", hitch, |points| {
        let point = |at: usize| format!(" @{} {},{}", at % 200, at * at * 7 % 101, at * 37 % 103);
        format!("[star]\nradius: 3\nrope:{}", (0..points).map(point).collect::<String>())
    }),
    limit("lines of a panel", [15, 150_000], "at most 15 lines", marks, |lines| {
        panel(&("  S\n      E\n".to_owned() + &cycle(&["  .\n", "      .\n"], lines - 2)), "")
    }),
    limit("columns of a panel", [8, 100_000], "at most 8 columns", marks, |columns| {
        let row = |cells: usize| "       .".repeat(cells - 1);
        panel(&format!("  S{}\n      E{}\n", row(columns.div_ceil(2)), row(columns / 2)), "")
    }),
    limit("open cells of a panel", [37, 56], "the most is 37", marks, |cells| {
        let cell = |at: usize| {
            let letter = b"SE".get(at).map_or('.', |&letter| letter.into());
            [["\n  ", "\n      "][at / 4 % 2], "       "][usize::from(!at.is_multiple_of(4))].to_owned()
                + &letter.to_string()
        };
        panel(&((0..cells).map(cell).collect::<String>() + "\n"), "")
    }),
    limit("crossings of a seal", [12, 2000], "1 to 12 crossings", marks, |crossings| {
        panel("  S\n      E\n", &format!("seal: {}\n", twists(crossings)))
    }),
    limit("rows of a room", [64, 100_000], "at most 64 rows", gears, |rows| {
        room(&format!("  a   b\n{}", cycle(&["    #\n", "  #\n"], rows - 1)), "8")
    }),
    limit("characters in a room's row", [64, MB / 2], "of 64 characters", gears, |letters| {
        let indent = " ".repeat(letters - 5);
        room(&format!("{indent}a   b\n"), "8")
    }),
    limit("parts in a tray", [24, 400_000], "at most 24 parts", gears, |parts| room("  a   b\n", &"8 ".repeat(parts))),
    limit("blocks of an isle", [10_000, 190_000], "at most 10000 blocks", isles, |blocks| levels(1, &isle(blocks, ""))),
    limit("platforms of an isle", [8, 190], "at most 8 platforms", isles, |count| levels(1, &isle(99, &slides(count)))),
    limit("roses of an isle", [8, 99], "at most 8 roses", isles, |count| {
        levels(1, &isle(200, &(2..=count).map(|x| format!("rose: {x} 0 0\n")).collect::<String>()))
    }),
    limit("plates of an isle", [32, 190], "at most 32 plates", isles, |count| {
        levels(1, &isle(99, &(slides(1) + &"plate: 2 0 0 sends a to 1\n".repeat(count))))
    }),
];

thread_local! {
    pub static VOYAGE: Rc<Voyage> = Rc::new(Voyage::built_in());
}

pub fn import(text: &str) -> Result<(), String> {
    Progress::new(VOYAGE.with(Rc::clone)).import(text).map(drop)
}

fn paste(text: &str) -> Result<(), String> {
    VOYAGE.with(|voyage| Link::in_paste(text, voyage).map(drop))
}

fn fragment(text: &str) -> Result<(), String> {
    VOYAGE.with(|voyage| Link::in_fragment(text, voyage).map(drop))
}

fn name(text: &str) -> Result<(), String> {
    let (code, signs) = text.parse::<Rope>()?.diagram();
    Name::of(&code, &signs);
    Ok(())
}

/// Judges the moves that follow a level's id.
fn play(text: &str) -> Result<(), String> {
    let (id, moves) = text.split_once(' ').unwrap_or_default();
    VOYAGE.with(|voyage| voyage.levels[voyage.index(id)?].rules.judge(moves).map(drop))
}

fn code(text: &str) -> Result<(), String> {
    planar::check(&text.parse()?).map(drop)
}

fn solve(text: &str) -> Result<(), String> {
    Prover::new(&[text.parse()?], &Form::ALL).map(drop)
}

fn draw(text: &str) -> Result<(), String> {
    Drawing::new(&text.parse::<Pattern>()?).map(drop)
}

fn line(text: &str) -> Result<(), String> {
    let mut output = Vec::new();
    let outcome = author::lines::serve(text.as_bytes(), &mut output, |line| name(line).map(|()| Default::default()));
    outcome.map_err(|_| String::from_utf8_lossy(&output).into())
}

fn hitch(text: &str) -> Result<(), String> {
    let hitch = entry::read("spars.txt", text).and_then(|entries| Hitch::read(&entries[1]));
    hitch.map(|hitch| drop(hitch.diagram())).map_err(|fault| fault.cause)
}

fn load(path: &str, text: &str) -> Result<(), String> {
    Voyage::load(&[(path, text)]).1.pop().map_or(Ok(()), |fault| Err(fault.cause))
}

fn knots(text: &str) -> Result<(), String> {
    load("knots/run.txt", text)
}

fn marks(text: &str) -> Result<(), String> {
    load("marks/run.txt", text)
}

fn gears(text: &str) -> Result<(), String> {
    load("gears/run.txt", text)
}

pub fn isles(text: &str) -> Result<(), String> {
    load("isles/run.txt", text)
}

fn padded(text: String, filler: &str, bytes: usize) -> String {
    let padding = filler.repeat(bytes - text.len());
    text + &padding
}

fn cycle(pieces: &[&str], count: usize) -> String {
    pieces.iter().copied().cycle().take(count).collect()
}

/// A random rope, and past the longest any moves at all.
pub fn tangle(moves: usize) -> String {
    let rope = Rope::tangle(&mut Xoshiro256PlusPlus::seed_from_u64(2027), moves);
    rope.to_string() + &" 2".repeat(moves - rope.moves().len())
}

/// The id of the largest level on which two moves undo each other, and then so many of them.
pub fn shuttle(pair: &str, moves: usize) -> String {
    VOYAGE.with(|voyage| {
        let twice = format!("{pair} {pair}");
        let allowing =
            voyage.levels.iter().filter(|level| level.rules.judge(&twice).is_ok_and(|it| it.refused.is_none()));
        let largest = allowing.max_by_key(|level| level.puzzle::<gordian::isles::Isle>().map(|isle| isle.blocks.len()));
        format!("{} {}", largest.expect("some level allows the pair").id, format!("{pair} ").repeat(moves / 2))
            + if moves % 2 == 1 { pair } else { "" }
    })
}

/// A save with these lists.
pub fn save(lists: &[(&str, String)]) -> String {
    let lists: String = lists.iter().map(|(key, items)| format!(",\"{key}\":[{items}]")).collect();
    format!("{{\"version\":1,\"best\":[]{lists}}}")
}

pub fn record(id: &str, moves: &str) -> String {
    format!("{{\"id\":\"{id}\",\"moves\":\"{moves}\"}},")
}

/// Records with different ids.
fn records(count: usize, moves: &str) -> String {
    (0..count).map(|number| record(&format!("level-{number:05}"), moves)).collect()
}

/// A save with so many different entries in every list.
pub fn full_lists(count: usize) -> String {
    let (records, events) = (records(count, "2"), (0..count).map(|number| format!("\"event-{number:05}\",")).collect());
    save(&[("best", records.clone()), ("ropes", records.clone()), ("in_hand", records), ("seen", events)])
}

/// A number in a share code, as bits.
fn number(value: usize) -> String {
    if value < 16 { format!("{value:05b}") } else { format!("1{:04b}{}", value % 16, number(value / 16)) }
}

/// The share code whose contents are these bits.
fn packed(bits: &str) -> String {
    let value = |five: &[u8]| (0..5).fold(0, |value, at| 2 * value + usize::from(five.get(at) == Some(&b'1')));
    sealed(&bits.as_bytes().chunks(5).map(|five| char::from(LETTERS[value(five)])).collect::<String>())
}

/// A code in which every crossing is interlaced with every other.
fn spiral(passes: usize) -> String {
    let half = passes.div_ceil(2);
    (0..passes).map(|at| if at < half { format!("O{} ", at + half) } else { format!("U{} ", at - half) }).collect()
}

fn twists(crossings: usize) -> String {
    (0..crossings).map(|at| format!("O{} U{} ", 2 * at + 1, 2 * at)).collect()
}

/// A file of levels that have these fields beside the four that all need.
pub fn levels(count: usize, fields: &str) -> String {
    let level = |number| format!("[level-{number:05}]\nname: A\nsilver: 4\ngold: 4\nsolution:\n{fields}");
    "run: Limits\n".to_owned() + &(0..count).map(level).collect::<String>()
}

fn panel(map: &str, more: &str) -> String {
    levels(1, &format!("coil: 2\nmap:\n{map}{more}"))
}

fn room(map: &str, tray: &str) -> String {
    levels(1, &format!("map:\n{map}tray: {tray}\ndriver: a clockwise speed 1 torque 1\ndoor: b\n"))
}

/// The fields of an isle with so many fixed blocks, in rows of a hundred.
pub fn isle(blocks: usize, more: &str) -> String {
    let (layers, rows, rest) = (blocks / 10_000, blocks / 100 % 100, blocks % 100);
    let boxes = [(100, 100 * layers.min(1), layers), (100, rows, 1), (rest, 1, 1)];
    let (mut build, mut top) = (String::new(), 0);
    for (x, y, z) in boxes.into_iter().filter(|&(x, y, z)| x * y * z > 0) {
        build += &format!("  stone 0..{} 0..{} -{top}..-{}\n", x - 1, y - 1, top + z - 1);
        top += z;
    }
    format!("colours: {}\nbuild:\n{build}sailor: 0 0 0\nrose: 1 0 0\n{more}", "808080 ".repeat(6))
}

/// Platforms of one block each, far from the rest.
pub fn slides(count: usize) -> String {
    (0..count as i32).map(|at| format!("platform: slides x -15..15\n  grip -80 {} 99\n", 99 - at)).collect()
}
