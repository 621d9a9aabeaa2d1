//! Reads the notation of `assets/art/`.

use super::{Shape, Tint, coast, outline};
use glam::{Vec2, vec2};
use gordian::entry::{self, Fault, quote};

/// One named picture.
pub struct Plate {
    pub name: String,
    pub shapes: Vec<Shape>,
}

/// Reads files, given as path and text.
pub fn plates(files: &[(&str, &str)]) -> Result<Vec<Plate>, Fault> {
    let mut plates = Vec::new();
    for (path, text) in files {
        for entry in &entry::read(path, text)?[1..] {
            let (mut shapes, mut shores) = (Vec::new(), Vec::new());
            for (origin, line) in &entry.need("draw")?.block {
                add(line, &plates, &mut shapes, &mut shores).map_err(|cause| origin.fault(cause))?;
            }
            if !shores.is_empty() {
                plates.push(Plate { name: format!("{}-waters", entry.id), shapes: coast::waters(&shores) });
            }
            plates.push(Plate { name: entry.id.into(), shapes });
        }
    }
    Ok(plates)
}

fn add(line: &str, earlier: &[Plate], shapes: &mut Vec<Shape>, shores: &mut Vec<Vec<Vec2>>) -> Result<(), String> {
    let (style, figures) = line.trim().split_once(':').ok_or("a colon must follow the style")?;
    if let Some(plate) = earlier.iter().find(|plate| plate.name == style) {
        for word in figures.split_ascii_whitespace() {
            let (at, rest) = numbers(word)?;
            let scale = rest.first().map_or(1.0, |percent| percent / 100.0);
            let moved = |shape: &Shape| shape.points.iter().map(|&point| at + point * scale).collect();
            shapes.extend(plate.shapes.iter().map(|shape| Shape { points: moved(shape), paint: shape.paint }));
        }
        return Ok(());
    }
    let (mut fill, mut pen) = (None, None);
    for word in style.split_ascii_whitespace() {
        match word {
            "line" => pen = Some(1.1),
            "fine" => pen = Some(0.6),
            "bare" | "both" | "cog" | "hatch" | "coast" => {}
            _ => {
                fill = Some(
                    Tint::named(word)
                        .ok_or_else(|| format!("{} is not a colour, a pen or an earlier picture", quote(word)))?,
                )
            }
        }
    }
    let has = |word: &str| style.split_ascii_whitespace().any(|own| own == word);
    for text in figures.split('|') {
        let (mut points, round) = figure(text, has("cog"))?;
        for _ in 0..=usize::from(has("both")) {
            if has("coast") {
                shores.push(coast::roughen(&points));
                shapes.extend(coast::land(&shores[shores.len() - 1], fill.unwrap_or(Tint::LAND)));
            } else if has("hatch") {
                shapes.extend(outline::hatching(&points).iter().map(|stroke| Shape::line(stroke, false, 0.6, 0.85)));
            } else {
                shapes.extend(fill.map(|tint| Shape::fill(&points, tint)));
                shapes.extend(pen.map(|width| Shape::line(&points, round || fill.is_some(), width, 1.0)));
            }
            points.iter_mut().for_each(|point| point.x = -point.x);
        }
    }
    Ok(())
}

/// A circle, a rectangle or a path, and whether it closes itself.
fn figure(text: &str, toothed: bool) -> Result<(Vec<Vec2>, bool), String> {
    let mut marks = Vec::new();
    for word in text.split_ascii_whitespace() {
        let (at, rest) = numbers(word.trim_start_matches('~'))?;
        match rest[..] {
            [radius] => return Ok((outline::circle(at, radius.abs(), toothed), true)),
            [width, height] => {
                return Ok((vec![at, at + vec2(width, 0.0), at + vec2(width, height), at + vec2(0.0, height)], true));
            }
            _ => marks.push((at, word.starts_with('~'))),
        }
    }
    if marks.len() < 2 { Err("a line needs two points".into()) } else { Ok((outline::curve(&marks), false)) }
}

/// A point, and up to two numbers after it.
fn numbers(word: &str) -> Result<(Vec2, Vec<f32>), String> {
    let read: Option<Vec<f32>> =
        word.split(',').map(|number| number.parse::<i32>().ok().map(|whole| whole as f32)).collect();
    match read.as_deref() {
        Some([x, y, rest @ ..]) if rest.len() <= 2 => Ok((vec2(*x, *y), rest.to_vec())),
        _ => Err(format!("{} is not two to four whole numbers parted by commas", quote(word))),
    }
}
