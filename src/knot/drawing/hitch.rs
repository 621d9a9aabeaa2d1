//! A hitch as it sits on its spar, read from `assets/spars.txt`.

use super::curve::{SAMPLES, smooth};
use super::meetings;
use crate::entry::{self, Entry, Fault, quote};
use crate::knot::{Code, Pass, Signs};
use glam::Vec2;

const FILE: &str = "assets/spars.txt";
const TEXT: &str = include_str!("../../../assets/spars.txt");
/// The most points in a hitch's rope.
const MAX_POINTS: usize = 60;

/// A rope in layers round a spar that lies along y = 0. The rope's radius is about 1.
#[derive(Clone, Debug)]
pub struct Hitch {
    /// Half the spar's thickness.
    pub radius: f32,
    /// The rope, from standing part to working end.
    pub points: Vec<Vec2>,
    /// The layer of each segment. Layer 0 is behind the spar, and higher layers are nearer.
    pub layers: Vec<u8>,
}

impl Hitch {
    /// The hitch that a frame's `spar` names.
    pub fn named(id: &str) -> Result<Self, String> {
        let entries = entry::read(FILE, TEXT).map_err(|fault| fault.to_string())?;
        let entry = entries[1..].iter().find(|entry| entry.id.eq_ignore_ascii_case(id));
        let entry = entry.ok_or_else(|| format!("{FILE} has no hitch called {}", quote(id)))?;
        Self::read(entry).map_err(|fault| fault.to_string())
    }

    /// Reads the fields `radius` and `rope`.
    pub fn read(entry: &Entry) -> Result<Self, Fault> {
        let field = entry.need("rope")?;
        let (mut corners, mut layers, mut layer) = (Vec::new(), Vec::new(), 1);
        for word in field.text().split_whitespace() {
            let unread = || field.fault(format!("{} is neither a point x,y nor a layer @n", quote(word)));
            let number = |text: &str| text.parse::<i32>().map_err(|_| unread());
            if let Some(text) = word.strip_prefix('@') {
                layer = number(text)?.try_into().map_err(|_| unread())?;
                continue;
            }
            let (x, y) = word.split_once(',').ok_or_else(unread)?;
            if !corners.is_empty() {
                layers.extend([layer; SAMPLES]);
            }
            corners.push(Vec2::new(number(x)? as f32, number(y)? as f32));
        }
        if !(2..=MAX_POINTS).contains(&corners.len()) || corners.windows(2).any(|ends| ends[0] == ends[1]) {
            return Err(field.fault(format!("a rope has 2 to {MAX_POINTS} points, each apart from the one before")));
        }
        Ok(Self { radius: entry.need("radius")?.number()? as f32, points: smooth(&corners), layers })
    }

    /// The code and signs that are left when the spar is drawn out.
    pub fn diagram(&self) -> Result<(Code, Signs), String> {
        let meetings = meetings(&self.points);
        let layer = |pass: usize| meetings.get(pass).and_then(|meeting| self.layers.get(meeting.place as usize));
        let (mut passes, mut signs) = (Vec::new(), Vec::new());
        for (number, meeting) in meetings.iter().enumerate() {
            if layer(number) == layer(meeting.partner) {
                return Err(format!("two strands cross in one layer at pass {number}"));
            }
            let over = layer(number) > layer(meeting.partner);
            passes.push(Pass { over, partner: meeting.partner as u16 });
            signs.push(over == meeting.leftward);
        }
        Ok((Code::new(passes)?, Signs(signs)))
    }
}
