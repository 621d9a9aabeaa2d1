//! Resolves trains of linked gears into motions and jams. It knows nothing of the board, so
//! anything that can say which gears are linked may use it.

use super::ratio::Ratio;
use crate::board::Hour;

/// A direction of turning, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    /// Like a clock's hands.
    Clockwise,
    /// Against them.
    Anticlockwise,
}

impl Spin {
    /// The other direction if `reverse`, else this one.
    pub fn reversed_if(self, reverse: bool) -> Self {
        if (self == Self::Clockwise) == reverse { Self::Anticlockwise } else { Self::Clockwise }
    }
}

/// How one gear turns another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coupling {
    /// Tooth on tooth, the second gear lying at this hour from the first.
    Mesh(Hour),
    /// One speed and direction.
    Shaft,
    /// The ratio of the teeth, reversed when crossed.
    Belt {
        /// Whether the rope crosses itself an odd number of times.
        crossed: bool,
    },
}

/// Two gears, by their places in the list of teeth, and what joins them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The two gears.
    pub gears: [usize; 2],
    /// What joins them.
    pub coupling: Coupling,
}

/// What a driver gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drive {
    /// Its direction.
    pub spin: Spin,
    /// Its speed, at least 1.
    pub speed: u16,
    /// Its torque, at least 1.
    pub torque: u16,
}

/// How a gear turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// Its direction.
    pub spin: Spin,
    /// Its speed.
    pub speed: Ratio,
    /// Its train's power ÷ its speed.
    pub torque: Ratio,
}

/// What a gear is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No driver reaches it.
    Idle,
    /// Its train runs.
    Turning(Motion),
    /// Its train is locked.
    Jammed,
}

/// Why a train is locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JamCause {
    /// A loop asks one gear to turn both ways.
    Direction,
    /// A loop asks two speeds of one gear.
    Ratio,
    /// Two drivers ask different motions of the gears between them.
    Drivers,
}

/// The fault in a jammed train.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jam {
    /// What disagrees.
    pub cause: JamCause,
    /// The gears at fault, each linked to the next: round the loop, or from driver to driver.
    pub gears: Vec<usize>,
}

/// What every gear does.
#[derive(Clone, Debug, Default)]
pub struct Trains {
    /// One entry a gear.
    pub status: Vec<Status>,
    /// One entry a jammed train.
    pub jams: Vec<Jam>,
}

/// The links of every gear, in one table.
pub(super) struct Neighbours<'a> {
    links: &'a [Link],
    /// For each gear its latest link end, and for each link end the one before it at that gear.
    first: Vec<usize>,
    next: Vec<usize>,
}

impl<'a> Neighbours<'a> {
    pub(super) fn new(gears: usize, links: &'a [Link]) -> Self {
        let mut first = vec![usize::MAX; gears];
        let ends = links.iter().flat_map(|link| link.gears).enumerate();
        let next = ends.map(|(end, gear)| std::mem::replace(&mut first[gear], end)).collect();
        Self { links, first, next }
    }

    /// Each gear linked to this one, with the link.
    pub(super) fn of(&self, gear: usize) -> impl Iterator<Item = (usize, Link)> {
        let mut end = self.first[gear];
        std::iter::from_fn(move || {
            let link = *self.links.get(end / 2)?;
            let other = link.gears[1 - end % 2];
            end = self.next[end];
            Some((other, link))
        })
    }
}

/// The motion that a breadth-first walk gave a gear, and where it came from.
#[derive(Clone, Copy)]
struct Reached {
    spin: Spin,
    speed: Ratio,
    parent: usize,
    depth: usize,
}

/// Works out every gear's motion from its teeth (each one of [`super::SIZES`]), the links, and the
/// driven gears. Linear in gears and links, with no recursion.
pub fn resolve(teeth: &[u8], links: &[Link], drivers: &[(usize, Drive)]) -> Trains {
    let neighbours = Neighbours::new(teeth.len(), links);
    let mut drive_of = vec![None; teeth.len()];
    for &(gear, drive) in drivers {
        drive_of[gear] = Some(drive);
    }
    let unreached = Reached { spin: Spin::Clockwise, speed: Ratio::whole(1), parent: 0, depth: 0 };
    let mut reached = vec![unreached; teeth.len()];
    let mut trains = Trains { status: vec![Status::Idle; teeth.len()], jams: Vec::new() };
    let mut train = Vec::with_capacity(teeth.len());

    // Driven trains first, each from a driver. The rest are walked too: a loop locks without one.
    for root in drivers.iter().map(|&(gear, _)| gear).chain(0..teeth.len()) {
        if reached[root].depth > 0 {
            continue;
        }
        let set = |drive: Drive| (drive.spin, Ratio::whole(drive.speed.into()));
        let (spin, speed) = drive_of[root].map_or((unreached.spin, unreached.speed), set);
        reached[root] = Reached { spin, speed, parent: root, depth: 1 };
        train.clear();
        train.push(root);
        let (mut power, mut jam, mut done) = (0u32, None, 0);
        while let Some(&gear) = train.get(done) {
            done += 1;
            let here = reached[gear];
            if let Some(drive) = drive_of[gear] {
                power = power.saturating_add(u32::from(drive.speed) * u32::from(drive.torque));
                if jam.is_none() && set(drive) != (here.spin, here.speed) {
                    jam = Some(Jam { cause: JamCause::Drivers, gears: path(&reached, root, gear) });
                }
            }
            for (other, link) in neighbours.of(gear) {
                let geared = here.speed.geared(teeth[gear], teeth[other]);
                let (spin, speed) = match link.coupling {
                    Coupling::Mesh(_) => (here.spin.reversed_if(true), geared),
                    Coupling::Shaft => (here.spin, here.speed),
                    Coupling::Belt { crossed } => (here.spin.reversed_if(crossed), geared),
                };
                let there = reached[other];
                if there.depth == 0 {
                    reached[other] = Reached { spin, speed, parent: gear, depth: here.depth + 1 };
                    train.push(other);
                } else if jam.is_none() && (there.spin, there.speed) != (spin, speed) {
                    let cause = if there.spin == spin { JamCause::Ratio } else { JamCause::Direction };
                    jam = Some(Jam { cause, gears: path(&reached, gear, other) });
                }
            }
        }
        for &gear in &train {
            let Reached { spin, speed, .. } = reached[gear];
            trains.status[gear] = match (&jam, power) {
                (Some(_), _) => Status::Jammed,
                (None, 0) => Status::Idle,
                (None, _) => Status::Turning(Motion { spin, speed, torque: speed.torque_of(power) }),
            };
        }
        trains.jams.extend(jam);
    }
    trains
}

/// The way from one gear to another along the links by which the walk reached them.
fn path(reached: &[Reached], mut from: usize, mut to: usize) -> Vec<usize> {
    let (mut up, mut down) = (Vec::new(), Vec::new());
    while from != to {
        if reached[from].depth >= reached[to].depth {
            up.push(from);
            from = reached[from].parent;
        } else {
            down.push(to);
            to = reached[to].parent;
        }
    }
    up.push(from);
    up.extend(down.into_iter().rev());
    up
}
