//! The sailor in mid-stride. A walk takes effect at once; this is the picture catching up with it.

use super::Scene;

/// The sailor's progress along a route. It is told how much time has passed.
#[derive(Clone, Debug, Default)]
pub struct Walker {
    /// The block underfoot. A walk that is interrupted ends here.
    pub block: usize,
    /// The side of that block towards which the sailor stands, as an index into [`super::SIDES`].
    pub side: usize,
    /// How far from the middle, in milliseconds of walking; the edge is at half the block's time.
    pub out: u32,
    /// The block across that side.
    pub beyond: usize,
    /// The blocks still to enter, last first.
    ahead: Vec<usize>,
}

impl Walker {
    /// Standing in the middle of a block.
    pub fn on(block: usize) -> Self {
        Self { block, beyond: block, ..Self::default() }
    }

    /// Takes a new route, which begins with the block underfoot. With no more than that, it halts.
    pub fn follow(&mut self, route: &[usize]) {
        self.ahead = route.iter().skip(1).rev().copied().collect();
    }

    /// The blocks still to enter, last first.
    pub fn ahead(&self) -> &[usize] {
        &self.ahead
    }

    /// Whether there is walking left to do.
    pub fn is_walking(&self) -> bool {
        self.out > 0 || !self.ahead.is_empty()
    }

    /// Whether the sailor is heading for the edge, not for the middle.
    pub fn is_outward(&self) -> bool {
        self.ahead.last() == Some(&self.beyond)
    }

    /// Walks for a time, and returns the blocks whose middles were reached.
    pub fn advance(&mut self, scene: &Scene, mut millis: u32) -> Vec<usize> {
        let mut reached = Vec::new();
        while millis > 0 && self.is_walking() {
            if self.out == 0 {
                let leads = |side: &usize| {
                    scene.joints[self.block][*side].map(|joint| joint.to()) == self.ahead.last().copied()
                };
                let Some(side) = (0..4).find(leads) else {
                    self.ahead.clear();
                    break;
                };
                (self.side, self.beyond) = (side, self.ahead[self.ahead.len() - 1]);
            }
            let (outward, edge) = (self.is_outward(), scene.millis(self.block) / 2);
            let spent = millis.min(if outward { edge - self.out } else { self.out });
            millis -= spent;
            self.out = if outward { self.out + spent } else { self.out - spent };
            if outward && self.out == edge {
                self.ahead.pop();
                (self.block, self.beyond) = (self.beyond, self.block);
                (self.side, self.out) = ((self.side + 2) % 4, scene.millis(self.block) / 2);
            } else if self.out == 0 {
                reached.push(self.block);
            }
        }
        reached
    }
}
