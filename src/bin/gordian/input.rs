//! What the player does, as screens see it, and how it is read from the page's messages.

use glam::{Vec2, vec2};
use gordian::board::Hour;

/// How far a pointer may wander, in pixels, and still tap.
const TAP_SLOP: f32 = 9.0;

/// A key, by what it means.
#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    /// An arrow, as a unit vector.
    Arrow(Vec2),
    /// Enter or the space bar.
    Enter,
    Escape,
    Undo,
    Redo,
    /// One of the six keys in the QWE/ASD positions.
    Step(Hour),
    /// Any other character, in lower case.
    Letter(char),
}

/// One thing that the player did. Every `Down` is followed by an `Up` or a `Cancel`.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    /// A mouse moved with no button held.
    Hover(Vec2),
    Down(Vec2),
    Drag(Vec2),
    /// The pointer was lifted; `tap` if it had hardly moved.
    Up {
        at: Vec2,
        tap: bool,
    },
    /// The gesture is off: a second finger, a resize, or the browser took the touch.
    Cancel,
    /// The wheel or a pinch: enlarge by `factor` about `at`, and shift by `pan`.
    Zoom {
        at: Vec2,
        factor: f32,
        pan: Vec2,
    },
    Key(Key),
}

impl Key {
    /// Reads the name that `web/input.js` gives a key.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "ArrowUp" => Self::Arrow(Vec2::NEG_Y),
            "ArrowDown" => Self::Arrow(Vec2::Y),
            "ArrowLeft" => Self::Arrow(Vec2::NEG_X),
            "ArrowRight" => Self::Arrow(Vec2::X),
            "Enter" | " " => Self::Enter,
            "Escape" => Self::Escape,
            "Backspace" | "Command-z" => Self::Undo,
            "Command-Z" | "Command-y" => Self::Redo,
            _ => match ["KeyW", "KeyE", "KeyD", "KeyS", "KeyA", "KeyQ"].iter().position(|code| *code == name) {
                Some(side) => Self::Step(Hour::new(2 * side as i32)),
                None => Self::Letter(name.parse::<char>().ok()?.to_ascii_lowercase()),
            },
        })
    }
}

/// Turns any number of pointers into one gesture at a time.
#[derive(Default)]
pub struct Pointers {
    held: Vec<(i32, Vec2)>,
    gesture: Gesture,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    None,
    Tap(Vec2),
    Drag,
}

impl Pointers {
    /// Ends the present gesture. Fingers that are still down can only pinch.
    pub fn cancel(&mut self) -> Option<Input> {
        (std::mem::take(&mut self.gesture) != Gesture::None).then_some(Input::Cancel)
    }

    /// Follows one pointer event: `down`, `move`, `up` or `cancel`.
    pub fn follow(&mut self, phase: &str, id: i32, at: Vec2) -> Option<Input> {
        let index = self.held.iter().position(|&(held, _)| held == id);
        if matches!(self.gesture, Gesture::Tap(start) if index.is_some() && start.distance(at) > TAP_SLOP) {
            self.gesture = Gesture::Drag;
        }
        match (phase, index) {
            ("down", _) => {
                self.held.retain(|&(held, _)| held != id);
                self.held.push((id, at));
                if self.held.len() > 1 {
                    return self.cancel();
                }
                self.gesture = Gesture::Tap(at);
                Some(Input::Down(at))
            }
            ("move", None) => self.held.is_empty().then_some(Input::Hover(at)),
            ("move", Some(index)) => {
                let before = std::mem::replace(&mut self.held[index].1, at);
                let [first, second] = self.held[..] else {
                    return (self.gesture != Gesture::None).then_some(Input::Drag(at));
                };
                let other = if index == 0 { second.1 } else { first.1 };
                let factor = at.distance(other).max(1.0) / before.distance(other).max(1.0);
                Some(Input::Zoom { at: before.midpoint(other), factor, pan: (at - before) / 2.0 })
            }
            (_, Some(index)) => {
                self.held.remove(index);
                let tap = self.gesture != Gesture::Drag;
                self.cancel().map(|cancel| if phase == "up" { Input::Up { at, tap } } else { cancel })
            }
            _ => None,
        }
    }
}

/// The index of the point that an arrow key leads to from `from`: the nearest that lies that way.
pub fn nearest_towards(from: Vec2, arrow: Vec2, points: &[Vec2]) -> Option<usize> {
    let cost = |index: &usize| {
        let way = points[*index] - from;
        (way.dot(arrow) + 2.5 * way.perp_dot(arrow).abs()) as u32
    };
    (0..points.len()).filter(|&index| (points[index] - from).dot(arrow) > 1.0).min_by_key(cost)
}

/// Reads the whole numbers of a message. The page sends lengths in sixteenths of a pixel.
pub fn numbers(text: &str) -> impl Fn(usize) -> i32 + use<> {
    let numbers: Vec<i32> = text.split(' ').take(4).map(|word| word.parse().unwrap_or(0)).collect();
    move |index| numbers.get(index).copied().unwrap_or(0)
}

/// A point that the page sent, in CSS pixels.
pub fn point(x: i32, y: i32) -> Vec2 {
    vec2(x as f32, y as f32) / 16.0
}
