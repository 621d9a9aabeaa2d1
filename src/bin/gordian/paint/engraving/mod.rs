//! Line-and-wash pictures, read from the text files in `assets/art/`. `docs/art.md` explains the notation.

mod coast;
mod outline;
mod read;

pub use coast::scatter;
pub use outline::circle;

use super::{Canvas, Color, faded, theme};
use glam::Vec2;

const FILES: [(&str, &str); 2] = [
    ("assets/art/chart.txt", include_str!("../../../../../assets/art/chart.txt")),
    ("assets/art/sailor.txt", include_str!("../../../../../assets/art/sailor.txt")),
];

thread_local! {
    /// Read when the first picture is wanted, which is after the first input. A test shows that they have no fault.
    static PLATES: Vec<read::Plate> = read::plates(&FILES).unwrap_or_default();
}

/// A colour of the engraver's palette.
#[derive(Clone, Copy, PartialEq)]
pub struct Tint(pub Color);

impl Tint {
    pub const LAND: Self = Self(Color::from_hex(0xf0dfb2));
    pub const SEA: Self = Self(Color::from_hex(0xd5dcc2));
    pub const SHALLOWS: Self = Self(Color::from_hex(0x7fb2a8));
    pub const GLOW: Self = Self(Color::from_hex(0xffdf8a));

    fn named(name: &str) -> Option<Self> {
        Some(Self(Color::from_hex(match name {
            "land" => return Some(Self::LAND),
            "sea" => return Some(Self::SEA),
            "glow" => return Some(Self::GLOW),
            "ink" => return Some(Self(theme::INK)),
            "paper" => return Some(Self(theme::PAPER_LIGHT)),
            "hemp" => return Some(Self(theme::HEMP)),
            "stone" => 0xdccca8,
            "shade" => 0xd2bd92,
            "red" => 0xb44d3c,
            "rose" => 0xe09c8c,
            "brass" => 0xd3a646,
            "copper" => 0xbb7a48,
            "wood" => 0x7a4f30,
            "green" => 0x859f72,
            "blue" => 0x35668a,
            "deep" => 0x24495b,
            "violet" => 0x877ca3,
            "skin" => 0xdca57c,
            _ => return None,
        })))
    }
}

#[derive(Clone, Copy)]
enum Paint {
    Fill(Tint),
    Line {
        closed: bool,
        width: f32,
        strength: f32,
    },
    /// A colour that fades from each even point to the odd one after it.
    Wash(Tint, f32),
}

#[derive(Clone)]
struct Shape {
    points: Vec<Vec2>,
    paint: Paint,
}

impl Shape {
    fn fill(points: &[Vec2], tint: Tint) -> Self {
        Self { points: points.to_vec(), paint: Paint::Fill(tint) }
    }

    fn line(points: &[Vec2], closed: bool, width: f32, strength: f32) -> Self {
        Self { points: points.to_vec(), paint: Paint::Line { closed, width, strength } }
    }

    fn wash(from: &[Vec2], to: &[Vec2], tint: Tint, strength: f32) -> Self {
        let pairs = (0..=from.len()).map(|index| index % from.len());
        Self { points: pairs.flat_map(|index| [from[index], to[index]]).collect(), paint: Paint::Wash(tint, strength) }
    }
}

impl Canvas {
    /// Draws the picture with this name.
    pub fn engraving(&mut self, name: &str, at: Vec2, scale: f32) {
        self.placed(at, scale, |canvas| canvas.stamp(name, &|canvas| canvas.engraving_in(name, &|colour| colour)));
    }

    /// Draws a picture at the origin, with each of its colours changed.
    pub fn engraving_in(&mut self, name: &str, recolour: &dyn Fn(Color) -> Color) {
        let ink = recolour(theme::INK);
        PLATES.with(|plates| {
            for Shape { points, paint } in
                plates.iter().filter(|plate| plate.name == name).flat_map(|plate| &plate.shapes)
            {
                match *paint {
                    Paint::Fill(tint) => self.shape(points, recolour(tint.0)),
                    Paint::Line { closed, width, strength } => self.pen(points, closed, width, faded(ink, strength)),
                    Paint::Wash(tint, strength) => {
                        let colours = [strength, 0.0].map(|opacity| faded(recolour(tint.0), opacity));
                        let corners: Vec<_> = points.iter().copied().zip(colours.into_iter().cycle()).collect();
                        self.strip(&corners);
                    }
                }
            }
        });
    }

    /// An engraved line. One thinner than a device pixel would break up, so it is drawn paler instead.
    pub fn pen(&mut self, points: &[Vec2], closed: bool, width: f32, colour: Color) {
        let drawn = width.max(1.0 / (self.scale() * self.density));
        let colour = faded(colour, (width / drawn).sqrt());
        if closed { self.outline(points, drawn, colour) } else { self.stroke(points, drawn, colour) }
    }
}

/// Whether there is a picture with this name.
pub fn exists(name: &str) -> bool {
    PLATES.with(|plates| plates.iter().any(|plate| plate.name == name))
}

#[cfg(test)]
mod tests {
    use super::{FILES, read::plates};

    #[test]
    fn the_pictures_have_no_fault() {
        let plates = plates(&FILES).unwrap();
        assert!(plates.iter().all(|plate| !plate.shapes.is_empty()));
        assert!(
            plates
                .iter()
                .flat_map(|plate| &plate.shapes)
                .flat_map(|shape| &shape.points)
                .all(|point| point.is_finite())
        );
    }

    #[test]
    fn a_fault_names_its_line_and_cause() {
        for (line, cause) in [
            ("mauve line: 0,0 1,1", "'mauve' is not a colour, a pen or an earlier picture"),
            ("line: 0,0 1;1", "'1;1' is not two to four whole numbers parted by commas"),
            ("line: 0,0", "a line needs two points"),
            ("line 0,0 1,1", "a colon must follow the style"),
        ] {
            let fault = plates(&[("art", &format!("[a]\ndraw:\n  {line}"))]).err().unwrap();
            assert_eq!(fault.to_string(), format!("art:3: {cause}"));
        }
    }
}
