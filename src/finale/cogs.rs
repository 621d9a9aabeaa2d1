//! What the finale adds to an isle: a train of gears under its platforms, so that one wheel turns them all.

use crate::board::Hour;
use crate::entry::{Entry, Fault, quote, words};
use crate::gears::{Coupling, Drive, Link, SIZES, Spin, Status, resolve};
use crate::isles::{Isle, Motion, Positions};
use glam::IVec3;

/// The distance between the axes of gears that mesh, in blocks.
const SPAN: i32 = 3;

/// The gear under one platform.
#[derive(Clone, Copy, Debug)]
pub struct Cog {
    /// A cell on its axis.
    pub pivot: IVec3,
    /// Its teeth.
    pub teeth: u8,
    /// The earlier gear that turns it. The first names itself.
    pub driver: usize,
    /// Its quarter turns for each of the first platform's.
    pub factor: i8,
}

impl Cog {
    /// Its pitch radius in blocks, in a train where meshing teeth add up to `sum`.
    pub fn radius(&self, sum: u8) -> f32 {
        (SPAN * i32::from(self.teeth)) as f32 / f32::from(sum)
    }
}

impl Isle {
    /// Puts every geared platform where the first one has turned it.
    pub fn mesh(&self, positions: &mut Positions) {
        for (platform, cog) in self.cogs.iter().enumerate() {
            positions[platform] = (cog.factor * positions[0]).rem_euclid(4);
        }
    }
}

/// Reads the field `gears`: the teeth under the first few platforms.
pub(super) fn read(entry: &Entry, isle: &Isle) -> Result<Vec<Cog>, Fault> {
    let field = entry.need("gears")?;
    let (mut cogs, mut links, mut sum) = (Vec::<Cog>::new(), Vec::new(), None);
    for (index, word) in words(&field.text()).enumerate() {
        let teeth = word.parse().ok().filter(|teeth| SIZES.contains(teeth));
        let teeth = teeth.ok_or_else(|| field.fault(format!("no gear has {} teeth", quote(word))))?;
        let fits = |platform: &&crate::isles::Platform| {
            let is_free = index == 0 || isle.plates.iter().all(|plate| plate.platform != index);
            platform.axis == IVec3::Z && platform.handle.is_some() == (index == 0) && is_free
        };
        let Some(Motion::Turn(pivot)) = isle.platforms.get(index).filter(fits).map(|platform| platform.motion) else {
            return Err(field.fault("each gear needs a platform that turns about z, with a wheel on the first alone"));
        };
        let mut driver = (index == 0).then_some(0);
        for (other, cog) in cogs.iter().enumerate() {
            if (cog.pivot - pivot).truncate().length_squared() == SPAN * SPAN {
                if *sum.get_or_insert(teeth + cog.teeth) != teeth + cog.teeth {
                    return Err(field.fault("the teeth of every meshing pair must have the same sum"));
                }
                driver = driver.or(Some(other));
                links.push(Link { gears: [other, index], coupling: Coupling::Mesh(Hour::new(0)) });
            }
        }
        let driver = driver.ok_or_else(|| field.fault(format!("a gear stands {SPAN} blocks from an earlier one")))?;
        cogs.push(Cog { pivot, teeth, driver, factor: 1 });
    }
    if cogs.len() < 2 {
        return Err(field.fault("a train needs two gears"));
    }
    let teeth: Vec<u8> = cogs.iter().map(|cog| cog.teeth).collect();
    let trains = resolve(&teeth, &links, &[(0, Drive { spin: Spin::Clockwise, speed: 1, torque: 1 })]);
    for (cog, status) in cogs.iter_mut().zip(trains.status) {
        let motion = if let Status::Turning(motion) = status { Some(motion) } else { None };
        let Some((spin, (speed, 1))) = motion.and_then(|motion| Some((motion.spin, motion.speed.fraction()?))) else {
            return Err(field.fault("every gear must make whole quarter turns when the first makes one"));
        };
        cog.factor = speed as i8 * if spin == Spin::Clockwise { 1 } else { -1 };
    }
    Ok(cogs)
}
