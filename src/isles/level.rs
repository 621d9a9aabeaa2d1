//! Reading an isle from its entry.

use super::{Block, Isle, Motion, Part, Platform, Shape};
use crate::entry::{Entry, Fault, Field, Origin, quote, words};
use glam::{IVec3, ivec3};
use rustc_hash::FxHashMap;

/// The most cells that an isle fills.
pub const MAX_BLOCKS: usize = 10_000;
/// The most platforms on an isle.
pub const MAX_PLATFORMS: usize = 8;
/// The most roses on an isle.
pub const MAX_ROSES: usize = 8;
const MAX_PLATES: usize = 32;
const MAX_COORDINATE: i32 = 99;
const MAX_SLIDE: i32 = 15;

/// A pressure plate: stepping on it sends a platform to a position.
#[derive(Clone, Copy, Debug)]
pub struct Plate {
    /// The block in which it is set.
    pub block: usize,
    /// The platform that it moves.
    pub platform: usize,
    /// Where it sends that platform.
    pub position: i32,
}

const SHAPES: [(&str, Shape); 18] = [
    ("tower", Shape::Cube),
    ("stone", Shape::Cube),
    ("brick", Shape::Cube),
    ("window", Shape::Window),
    ("grip", Shape::Grip),
    ("corbel", Shape::Corbel),
    ("stairs", Shape::Stairs),
    ("steps", Shape::LowSteps),
    ("arch", Shape::Arch),
    ("arches", Shape::Arch),
    ("pool", Shape::Pool),
    ("fall", Shape::Fall),
    ("dome", Shape::Dome),
    ("spire", Shape::Spire),
    ("tree", Shape::Tree),
    ("column", Shape::Column),
    ("keel", Shape::Keel),
    ("wheel", Shape::Wheel),
];

/// The words of one line, taken from the front.
struct Line<'a> {
    origin: Origin<'a>,
    words: std::vec::IntoIter<&'a str>,
}

impl<'a> Line<'a> {
    fn new(origin: Origin<'a>, text: &'a str) -> Self {
        Self { origin, words: words(text).collect::<Vec<_>>().into_iter() }
    }

    /// A field's value, with the indented lines that carry it on.
    fn of(field: &Field<'a>) -> Self {
        let mut all: Vec<_> = words(field.value).collect();
        field.block.iter().for_each(|(_, text)| all.extend(words(text)));
        Self { origin: field.origin, words: all.into_iter() }
    }

    fn expected(&self, what: &str) -> Fault {
        let found = self.words.as_slice().first().map_or("the end of the line".into(), |word| quote(word));
        self.origin.fault(format!("expected {what}, not {found}"))
    }

    /// Takes the next word if it is one of these, and says which.
    fn among(&mut self, choices: &[&str]) -> Option<usize> {
        let word = self.words.as_slice().first()?;
        let choice = choices.iter().position(|choice| choice.eq_ignore_ascii_case(word))?;
        self.words.next();
        Some(choice)
    }

    fn choose(&mut self, choices: &[&str]) -> Result<usize, Fault> {
        self.among(choices).ok_or_else(|| self.expected(&format!("'{}'", choices.join("' or '"))))
    }

    /// A number, or if `ranged` also two with `..` between them, in either order.
    fn span(&mut self, most: i32, ranged: bool) -> Result<(i32, i32), Fault> {
        let word = self.words.as_slice().first().copied().unwrap_or_default();
        let (from, to) = word.split_once("..").filter(|_| ranged).unwrap_or((word, word));
        let number = |text: &str| text.parse().ok().filter(|number| (-most..=most).contains(number));
        let (Some(from), Some(to)) = (number(from), number(to)) else {
            let kind = if ranged { "a number or a range such as 0..3," } else { "a number" };
            return Err(self.expected(&format!("{kind} from -{most} to {most}")));
        };
        self.words.next();
        Ok((i32::min(from, to), i32::max(from, to)))
    }

    fn cuboid(&mut self, ranged: bool) -> Result<(IVec3, IVec3), Fault> {
        let (mut low, mut high) = (IVec3::ZERO, IVec3::ZERO);
        for axis in 0..3 {
            (low[axis], high[axis]) = self.span(MAX_COORDINATE, ranged)?;
        }
        Ok((low, high))
    }

    fn end(&self) -> Result<(), Fault> {
        if self.words.len() == 0 { Ok(()) } else { Err(self.expected("the end of the line")) }
    }
}

fn cells(low: IVec3, size: IVec3) -> impl Iterator<Item = IVec3> {
    (0..size.x * size.y * size.z).map(move |n| low + ivec3(n % size.x, n / size.x % size.y, n / (size.x * size.y)))
}

struct Builder {
    isle: Isle,
    filled: FxHashMap<u64, u32>,
}

impl Builder {
    fn key(cell: IVec3) -> u64 {
        cell.to_array().iter().fold(0, |key, &along| key << 16 | u64::from(along as u16))
    }

    fn add(&mut self, origin: Origin, block: Block, size: IVec3, brick: bool) -> Result<(), Fault> {
        self.isle.parts.push(Part { block: self.isle.blocks.len(), size, brick });
        for cell in cells(block.cell, size) {
            if self.isle.blocks.len() == MAX_BLOCKS {
                return Err(origin.fault(format!("an isle has at most {MAX_BLOCKS} blocks")));
            } else if self.filled.insert(Self::key(cell), self.isle.blocks.len() as u32).is_some() {
                return Err(origin.fault(format!("the cell {} {} {} is already filled", cell.x, cell.y, cell.z)));
            }
            self.isle.blocks.push(Block { cell, ..block });
        }
        Ok(())
    }

    /// Reads a line such as `stairs 3 0 1 -x brick`.
    fn piece(&mut self, mut line: Line, platform: Option<u8>) -> Result<(), Fault> {
        let (name, shape) = SHAPES[line.choose(&SHAPES.map(|(name, _)| name))?];
        let (low, high) = line.cuboid(true)?;
        let size = high - low + 1;
        let forward = match shape {
            Shape::Corbel | Shape::Stairs | Shape::LowSteps | Shape::Fall => {
                super::SIDES[line.choose(&["+x", "+y", "-x", "-y"])?]
            }
            Shape::Arch => IVec3::AXES[line.among(&["x", "y"]).unwrap_or(usize::from(size.y > size.x))],
            _ => IVec3::X,
        };
        let brick = line.among(&["brick"]).is_some() || name == "brick";
        line.end()?;
        if name == "tower" {
            return self.tower(line.origin, Block { shape, cell: low, forward, up: IVec3::Z, platform }, size, brick);
        }
        let each = match shape {
            Shape::Arch if name == "arches" => size * (1 - forward) + forward,
            Shape::Wheel | Shape::Tree | Shape::Column | Shape::Fall => ivec3(1, 1, size.z),
            _ if shape.is_airy() || shape == Shape::Pool => size,
            _ => IVec3::ONE,
        };
        for at in cells(IVec3::ZERO, size / each) {
            let block = Block { shape, cell: low + at * each, forward, up: IVec3::Z, platform };
            if matches!(shape, Shape::Wheel | Shape::Grip) {
                self.handle(&block, size).map_err(|cause| line.origin.fault(cause))?;
            }
            self.add(line.origin, block, each, brick)?;
            if shape == Shape::LowSteps {
                self.add(
                    line.origin,
                    Block { shape: Shape::HighSteps, cell: block.cell + forward, ..block },
                    each,
                    brick,
                )?;
            }
        }
        Ok(())
    }

    /// Brick storeys, every other one with windows, between a paved top and a keel.
    fn tower(&mut self, origin: Origin, base: Block, size: IVec3, brick_top: bool) -> Result<(), Fault> {
        let keel = ivec3(size.x, size.y, size.x.min(size.y) + 1);
        self.add(origin, Block { shape: Shape::Keel, cell: base.cell - IVec3::Z * keel.z, ..base }, keel, true)?;
        cells(base.cell, size).try_for_each(|cell| {
            let down = base.cell.z + size.z - 1 - cell.z;
            let shape = if down % 2 == 1 { Shape::Window } else { Shape::Cube };
            self.add(origin, Block { shape, cell, ..base }, IVec3::ONE, brick_top || down > 0)
        })
    }

    fn handle(&mut self, block: &Block, size: IVec3) -> Result<(), &'static str> {
        let platform = &mut self.isle.platforms[usize::from(block.platform.ok_or("a handle belongs to a platform")?)];
        match (block.shape, platform.motion) {
            _ if platform.handle.is_some() || size != IVec3::ONE => return Err("a platform has one handle"),
            (Shape::Wheel, Motion::Turn(pivot)) if (block.cell - pivot).cross(platform.axis) == IVec3::ZERO => {}
            (Shape::Grip, Motion::Slide(..)) => {}
            _ => return Err("a sliding platform has a grip, and a turning one a wheel on its axis"),
        }
        platform.handle = Some(self.isle.blocks.len());
        Ok(())
    }

    fn pieces(&mut self, field: &Field, platform: Option<u8>) -> Result<(), Fault> {
        if field.block.is_empty() {
            return Err(field.fault("expected pieces, one on each indented line below"));
        }
        field.block.iter().try_for_each(|&(origin, text)| self.piece(Line::new(origin, text), platform))
    }

    /// Reads `turns z about 3 0 0` or `slides x -1..3`, and the pieces under it.
    fn platform(&mut self, field: &Field) -> Result<(), Fault> {
        let (mut line, index) = (Line::new(field.origin, field.value), self.isle.platforms.len());
        if index == MAX_PLATFORMS {
            return Err(field.fault(format!("an isle has at most {MAX_PLATFORMS} platforms")));
        }
        let turns = line.choose(&["turns", "slides"])? == 0;
        let axis = IVec3::AXES[line.choose(&["x", "y", "z"])?];
        let motion = if turns {
            line.choose(&["about"])?;
            Motion::Turn(line.cuboid(false)?.0)
        } else {
            let (first, last) = line.span(MAX_SLIDE, true)?;
            if first > 0 || last < 0 || first == last {
                return Err(field.fault("a slide runs over 0, where it is built, and at least one more position"));
            }
            Motion::Slide(first, last)
        };
        line.end()?;
        self.isle.platforms.push(Platform { motion, axis, handle: None });
        self.pieces(field, Some(index as u8))
    }

    /// Reads the cell of a block that the sailor, a rose or a plate can stand on.
    fn footing(&self, line: &mut Line) -> Result<usize, Fault> {
        let cell = line.cuboid(false)?.0;
        let Some(&index) = self.filled.get(&Self::key(cell)) else {
            return Err(line.origin.fault("there is no block in that cell"));
        };
        let block = &self.isle.blocks[index as usize];
        let tips = block.platform.is_some_and(|platform| self.isle.platforms[usize::from(platform)].tips());
        let level = block.shape.rise().is_none() && block.edge(IVec3::X).is_some();
        if tips || !level || self.filled.contains_key(&Self::key(cell + IVec3::Z)) {
            return Err(line.origin.fault("that block needs a bare, level top that cannot tip"));
        }
        Ok(index as usize)
    }

    /// Reads `1 2 0 sends b to 2`.
    fn plate(&self, mut line: Line) -> Result<Plate, Fault> {
        let block = self.footing(&mut line)?;
        line.choose(&["sends"])?;
        let letters = &["a", "b", "c", "d", "e", "f", "g", "h"][..self.isle.platforms.len()];
        let platform = line.among(letters).ok_or_else(|| line.expected("the letter of one of the platforms"))?;
        line.choose(&["to"])?;
        let (position, (first, last)) = (line.span(MAX_SLIDE, false)?.0, self.isle.platforms[platform].range());
        if !(first..=last).contains(&position) {
            return Err(line.origin.fault(format!("that platform's positions run from {first} to {last}")));
        }
        line.end().map(|()| Plate { block, platform, position })
    }
}

fn colours(field: &Field) -> Result<[u32; 6], Fault> {
    let colour = |word: &str| u32::from_str_radix(word, 16).ok().filter(|_| word.len() == 6);
    let colours: Option<Vec<u32>> = words(&field.text()).map(|word| colour(word.trim_start_matches('#'))).collect();
    colours.and_then(|colours| colours.try_into().ok()).ok_or_else(|| {
        field.fault("expected six colours such as f2c9a0: sky, horizon, sea, stone, brick and platforms")
    })
}

impl Isle {
    /// Reads the fields that describe an isle, and leaves the entry's others.
    pub fn read(entry: &Entry) -> Result<Self, Fault> {
        let (parts, blocks, platforms, cogs, plates, roses) = Default::default();
        let isle = Self {
            parts,
            blocks,
            platforms,
            cogs,
            plates,
            roses,
            sailor: 0,
            colours: colours(entry.need("colours")?)?,
        };
        let mut builder = Builder { isle, filled: FxHashMap::default() };
        let build = entry.need("build")?;
        Line::new(build.origin, build.value).end()?;
        builder.pieces(build, None)?;
        for field in entry.all("platform") {
            builder.platform(field)?;
        }
        let mut line = Line::of(entry.need("sailor")?);
        builder.isle.sailor = builder.footing(&mut line)?;
        line.end()?;
        entry.need("rose")?;
        for field in entry.all("rose") {
            let mut line = Line::of(field);
            let (rose, isle) = (builder.footing(&mut line)?, &mut builder.isle);
            line.end()?;
            if rose == isle.sailor || isle.roses.contains(&rose) {
                return Err(field.fault("the sailor or another rose is already there"));
            } else if isle.roses.len() == MAX_ROSES {
                return Err(field.fault(format!("an isle has at most {MAX_ROSES} roses")));
            }
            isle.roses.push(rose);
        }
        for field in entry.all("plate") {
            if builder.isle.plates.len() == MAX_PLATES {
                return Err(field.fault(format!("an isle has at most {MAX_PLATES} plates")));
            }
            let plate = builder.plate(Line::of(field))?;
            builder.isle.plates.push(plate);
        }
        Ok(builder.isle)
    }
}
