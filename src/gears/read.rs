//! Reads a level's entry. The format is in `docs/temple.md`.

use super::machine::Driver;
use super::part::{Part, SIZES, Seat, letter};
use super::room::{Door, Room, Tray};
use super::rules::Move;
use super::train::{Drive, Spin};
use crate::board::Hex;
use crate::entry::{Entry, Fault, Field, quote, words};
use crate::puzzle::{Named, Rules};
use std::rc::Rc;

/// The most rows, and the most characters in a row, of a map.
const MAX_MAP_SIDE: usize = 64;
/// The most parts in a tray.
const MAX_TRAY: usize = 24;
/// The highest speed or torque that a level may state.
const MAX_FIGURE: u16 = 9999;

/// Reads a level's entry.
pub fn parse(entry: &Entry) -> Result<Rc<dyn Rules>, Fault> {
    Ok(Rc::new(read(entry)?))
}

/// Reads a room's own fields, and leaves any others in the entry unread.
pub fn read(entry: &Entry) -> Result<Room, Fault> {
    let mut room = Room::default();
    read_map(entry.need("map")?, &mut room)?;
    if let Some(field) = entry.get("decks") {
        room.two_decks = match field.text().as_str() {
            "1" => false,
            "2" => true,
            _ => return Err(field.fault("decks must be 1 or 2")),
        };
    }
    each_word(entry.get("fixed"), |word| {
        let part = read_part(word)?;
        room.fits(&room.fixed, part).map_err(|refusal| misfit(word, refusal.name()))?;
        room.fixed.push(part);
        Ok(())
    })?;
    each_word(Some(entry.need("tray")?), |word| read_stock(word, &mut room.tray))?;
    each_word(entry.get("placed"), |word| {
        let part = read_part(word)?;
        room.fits(&room.with(&room.placed), part).map_err(|refusal| misfit(word, refusal.name()))?;
        room.placed = room.after(&room.placed, Move::Place(part)).map_err(|refusal| misfit(word, refusal.name()))?;
        Ok(())
    })?;
    entry.need("driver")?;
    for field in entry.all("driver") {
        let Door { seat, spin: Some(spin), speed: speed @ 1.., torque: torque @ 1.. } = read_terms(field, &room)?
        else {
            return Err(field.fault("a driver needs a direction, a speed and a torque"));
        };
        room.drivers.push(Driver { seat, drive: Drive { spin, speed, torque } });
    }
    entry.need("door")?;
    for field in entry.all("door") {
        room.doors.push(read_terms(field, &room)?);
    }
    Ok(room)
}

fn each_word(field: Option<&Field>, mut read: impl FnMut(&str) -> Result<(), String>) -> Result<(), Fault> {
    let Some(field) = field else { return Ok(()) };
    words(&field.text().to_ascii_lowercase()).try_for_each(&mut read).map_err(|cause| field.fault(cause))
}

fn read_part(word: &str) -> Result<Part, String> {
    Part::parse(word).ok_or_else(|| format!("{} is not a part: parts look like 16c, 16c2, sc, oac or xac", quote(word)))
}

fn misfit(word: &str, refusal: &str) -> String {
    format!("{} cannot be placed: {refusal}", quote(word))
}

fn read_stock(word: &str, tray: &mut Tray) -> Result<(), String> {
    if usize::from(tray.gears.iter().sum::<u8>() + tray.shafts) + tray.belts.len() == MAX_TRAY {
        return Err(format!("a tray holds at most {MAX_TRAY} parts"));
    }
    if word == "shaft" {
        tray.shafts += 1;
    } else if let Some(Ok(length @ 2..=20)) = word.strip_prefix("belt").map(str::parse) {
        tray.belts.insert(tray.belts.partition_point(|&other| other < length), length);
    } else if let Some(size) = SIZES.iter().position(|&size| word.parse() == Ok(size)) {
        tray.gears[size] += 1;
    } else {
        return Err(format!("{} is none of 8, 12, 16, 20, 24, 32, shaft, and belt2 to belt20", quote(word)));
    }
    Ok(())
}

/// Reads a seat and then any of a direction, `speed N` and `torque N`: what doors ask and drivers give.
fn read_terms(field: &Field, room: &Room) -> Result<Door, Fault> {
    let text = field.text().to_ascii_lowercase();
    let mut words = words(&text);
    let name = words.next().unwrap_or_default();
    let seat = Seat::parse(name).filter(|&seat| room.has(seat));
    let seat = seat.ok_or_else(|| field.fault(format!("there is no seat {}", quote(name))))?;
    if room.drivers.iter().any(|driver| driver.seat == seat) || room.doors.iter().any(|door| door.seat == seat) {
        return Err(field.fault(format!("the seat {seat} has a driver or a door already")));
    }
    let mut terms = Door { seat, spin: None, speed: 0, torque: 0 };
    while let Some(word) = words.next() {
        let mut figure = || {
            let figure =
                words.next().and_then(|figure| figure.parse().ok()).filter(|figure| (1..=MAX_FIGURE).contains(figure));
            figure.ok_or_else(|| field.fault(format!("{word} needs a whole number from 1 to {MAX_FIGURE}")))
        };
        match word {
            "clockwise" if terms.spin.is_none() => terms.spin = Some(Spin::Clockwise),
            "anticlockwise" if terms.spin.is_none() => terms.spin = Some(Spin::Anticlockwise),
            "speed" if terms.speed == 0 => terms.speed = figure()?,
            "torque" if terms.torque == 0 => terms.torque = figure()?,
            _ => {
                let known = "clockwise, anticlockwise, speed and torque";
                return Err(field.fault(format!("{} is repeated, or none of {known}", quote(word))));
            }
        }
    }
    Ok(terms)
}

/// A row of the map is half a cell high, and its columns are two characters apart.
fn read_map(field: &Field, room: &mut Room) -> Result<(), Fault> {
    if !field.value.is_empty() {
        return Err(field.fault("the map goes on indented lines under 'map:'"));
    }
    let (mut pegs, mut first) = ([None; 26], None);
    for (row, &(origin, line)) in field.block.iter().enumerate() {
        if row >= MAX_MAP_SIDE || line.len() > MAX_MAP_SIDE {
            return Err(origin.fault(format!("a map has at most {MAX_MAP_SIDE} rows of {MAX_MAP_SIDE} characters")));
        }
        for (at, sign) in line.chars().enumerate().filter(|(_, sign)| !sign.is_whitespace()) {
            let across = at as i32 - *first.get_or_insert(at as i32);
            if (2 * row as i32 - across) % 4 != 0 {
                return Err(origin.fault(format!("'{sign}' is between cells: they stand four characters apart")));
            }
            let cell = Hex::new(across / 2, (2 * row as i32 - across) / 4);
            match sign.to_ascii_lowercase() {
                '.' => {}
                '#' => room.walls.push(cell),
                name @ 'a'..='z' => {
                    if pegs[name as usize - 'a' as usize].replace(cell).is_some() {
                        return Err(origin.fault(format!("there are two pegs called '{name}'")));
                    }
                }
                _ => return Err(origin.fault(format!("'{sign}' is not a peg's letter, '#' or '.'"))),
            }
        }
    }
    room.pegs = pegs.iter().map_while(|&peg| peg).collect();
    if room.pegs.is_empty() || pegs[room.pegs.len()..].iter().any(Option::is_some) {
        let missing = letter(room.pegs.len() as _);
        return Err(field.fault(format!("the peg '{missing}' is missing: pegs are lettered from a, with no gaps")));
    }
    Ok(())
}
