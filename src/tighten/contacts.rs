//! Finding the beads that may touch, in time linear in their number.

use glam::Vec3;

/// Beads fewer than this apart along the rope overlap by design.
const NEIGHBOURLY: usize = 5;
const NONE: u16 = u16::MAX;

/// The pairs of beads on different strands that are near each other.
#[derive(Clone, Default)]
pub struct Contacts {
    pairs: Vec<[u16; 2]>,
    /// The last bead put in each square of a grid that wraps round.
    latest: Vec<u16>,
    /// For each bead, the one put in its square before it.
    earlier: Vec<u16>,
}

impl Contacts {
    pub fn pairs(&self) -> &[[u16; 2]] {
        &self.pairs
    }

    /// Lists the pairs that are closer than `reach`.
    pub fn find(&mut self, beads: &[Vec3], reach: f32) {
        let side = (2 * beads.len().isqrt()).next_power_of_two() as i32;
        let square = |x: i32, y: i32| ((y & (side - 1)) * side + (x & (side - 1))) as usize;
        let place = |bead: Vec3| (bead.truncate() / reach).floor().as_ivec2();
        self.pairs.clear();
        self.earlier.clear();
        self.latest.clear();
        self.latest.resize((side * side) as usize, NONE);
        for (behind, &bead) in beads[NEIGHBOURLY..].iter().enumerate() {
            let (added, home) = (place(beads[behind]), place(bead));
            self.earlier.push(std::mem::replace(&mut self.latest[square(added.x, added.y)], behind as u16));
            for near in 0..9 {
                let mut other = self.latest[square(home.x + near % 3 - 1, home.y + near / 3 - 1)];
                while other != NONE {
                    if bead.distance_squared(beads[usize::from(other)]) < reach * reach {
                        self.pairs.push([other, (behind + NEIGHBOURLY) as u16]);
                    }
                    other = self.earlier[usize::from(other)];
                }
            }
        }
    }
}
