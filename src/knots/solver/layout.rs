//! A knot partly laid on the board, in any order.

use super::net::{End, FENCE, Net, STEPS, Set, Shape, has, members};
use crate::board::{Hex, Hour};

/// The board wraps round at this width, which only a rope of more cells could notice.
pub const WIDTH: usize = 64;
/// The cells of the board.
pub const CELLS: usize = WIDTH * WIDTH;
/// The most ends in a net.
const ENDS: usize = 128;
/// The most steps in all arcs together.
pub const MAX_STEPS: i32 = 255;
/// The hour of an end that has none yet.
pub const UNSET: u8 = 12;

/// A cell of the wrapped board.
pub type Cell = usize;

/// The wrapped cell of a hex.
pub const fn cell_of(hex: Hex) -> Cell {
    (hex.x + hex.y * WIDTH as i32) as usize % CELLS
}

/// The cell one move away.
#[inline]
pub fn towards(cell: Cell, hour: u8) -> Cell {
    const OFFSETS: [u16; 32] = {
        let (mut offsets, mut hour) = ([0; 32], 0);
        while hour < 32 {
            offsets[hour] = cell_of(Hour::new(hour as i32).offset()) as u16;
            hour += 1;
        }
        offsets
    };
    (cell + usize::from(OFFSETS[usize::from(hour) % 32])) % CELLS
}

/// The fewest steps between two cells.
#[inline]
pub fn distance(from: Cell, to: Cell) -> i32 {
    let half = WIDTH / 2;
    let apart = (to + CELLS - from + half * WIDTH + half) % CELLS;
    let (q, r) = ((apart % WIDTH) as i32 - half as i32, (apart / WIDTH) as i32 - half as i32);
    q.abs().max(r.abs()).max((q + r).abs())
}

/// The hour that points the other way.
#[inline]
pub fn opposite(hour: u8) -> u8 {
    if hour < 6 { hour + 6 } else { hour - 6 }
}

/// What a cell holds: some ends of one class, or a wall, which is rope that nothing may touch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tenants {
    pub count: u8,
    pub class: u8,
}

impl Tenants {
    pub const FREE: Self = Self { count: 0, class: 0 };
    pub const WALL: Self = Self { count: u8::MAX, class: u8::MAX };

    /// Whether the cell is free, or holds one of `classes`, given modulo 64.
    #[inline]
    pub fn admits(self, classes: u64) -> bool {
        self.count == 0 || (self.count != u8::MAX && has(classes, usize::from(self.class % 64)))
    }
}

/// The nodes placed and the steps laid so far.
#[derive(Clone)]
pub struct Layout {
    pub grid: [Tenants; CELLS],
    at: [u16; ENDS],
    /// For a port, the hour to the port across; for an end of a cell crossing, the hour by which its arc leaves.
    pub hour: [u8; ENDS],
    /// The crossings placed with a positive sign.
    pub positive: Set,
    /// The steps of all arcs, in the order laid.
    pub route: [u8; MAX_STEPS as usize + 1],
    /// How many steps are laid.
    pub steps: i32,
    /// Where each stage's steps begin in `route`.
    pub starts: [u8; ENDS / 2],
    /// The head of a given rope and its last step, if the first stage carries on from there.
    pub lead: Option<(Cell, u8)>,
}

impl Layout {
    /// An empty board.
    pub fn empty() -> Self {
        Self {
            grid: [Tenants::FREE; CELLS],
            at: [0; ENDS],
            hour: [UNSET; ENDS],
            positive: 0,
            route: [0; MAX_STEPS as usize + 1],
            steps: 0,
            starts: [0; ENDS / 2],
            lead: None,
        }
    }

    /// A board with only the node of `end`. Placing it settles position, rotation and mirroring.
    pub fn rooted(net: &Net, end: End) -> Self {
        let mut layout = Self::empty();
        layout.place(net, end, 0, 0, net.nodes[net.joints[end].node].positive);
        layout
    }

    /// Whether two layouts have every node in the same place.
    pub fn is_seated_as(&self, other: &Self) -> bool {
        self.at == other.at
    }

    /// The cell of a placed end.
    #[inline]
    pub fn at(&self, end: End) -> Cell {
        usize::from(self.at[end % ENDS]) % CELLS
    }

    /// Places the node of `end`, with that end in `cell`, if there is room. A tuck's segment runs along `hour`.
    #[inline]
    pub fn place(&mut self, net: &Net, end: End, cell: Cell, hour: u8, positive: bool) -> bool {
        let joint = net.joints[end];
        let ends = net.nodes[joint.node].ends;
        let fits = |tenants: Tenants, end: End| tenants.count == 0 || tenants.class == net.joints[end].class;
        if joint.shape == Shape::Tuck {
            let (side, other) = if positive { (2, 10) } else { (10, 2) };
            let offsets = [0, towards(0, hour + side), towards(0, hour), towards(0, hour + other)];
            let cells = offsets.map(|offset| (cell + CELLS - offsets[joint.slot] + offset) % CELLS);
            if !(0..4).all(|slot| fits(self.grid[cells[slot]], ends[slot])) {
                return false;
            }
            for slot in 0..4 {
                self.admit(net, ends[slot], cells[slot]);
                self.hour[ends[slot]] = (hour + slot as u8 * if positive { 9 } else { 3 }) % 12;
            }
        } else if fits(self.grid[cell], end) {
            self.admit(net, end, cell);
            for end in ends {
                (self.at[end], self.hour[end]) = (cell as u16, UNSET);
            }
        } else {
            return false;
        }
        self.positive = self.positive & !(1 << joint.node) | Set::from(positive) << joint.node;
        true
    }

    #[inline]
    fn admit(&mut self, net: &Net, end: End, cell: Cell) {
        self.at[end] = cell as u16;
        self.grid[cell] = Tenants { count: self.grid[cell].count + 1, class: net.joints[end].class };
    }

    /// Undoes [`Self::place`].
    #[inline]
    pub fn lift(&mut self, net: &Net, node: usize) {
        let node = &net.nodes[node];
        for &end in &node.ends[..if node.shape == Shape::Tuck { 4 } else { 1 }] {
            self.grid[self.at(end)].count -= 1;
        }
    }

    /// The hours left for an end of a cell crossing, so that its two strands still cross, with the right sign.
    #[inline]
    pub fn hours_left(&self, net: &Net, end: End) -> u16 {
        let joint = net.joints[end];
        let turn = if has(self.positive, joint.node) { 3 } else { 1 };
        let clockwise = [1, 2, 3].map(|k| net.nodes[joint.node].ends[(joint.slot + k * turn) % 4]);
        let is_set = |end: &End| self.hour[*end] != UNSET;
        let (Some(next), Some(last)) = (clockwise.iter().position(is_set), clockwise.iter().rposition(is_set)) else {
            return joint.hours;
        };
        let mut after = u32::from(self.hour[clockwise[last]]);
        let mut before = u32::from(self.hour[clockwise[next]]);
        before += if before <= after { 24 } else { 12 };
        after += 12;
        let may_tuck = |end: End| net.joints[end].hours & 2 != 0;
        for &between in &clockwise[last + 1..] {
            after = if may_tuck(between) { after + 1 } else { (after + 2) & !1 };
        }
        for &between in clockwise[..next].iter().rev() {
            before = if may_tuck(between) { before - 1 } else { (before - 1) & !1 };
        }
        let range = (((1u64 << before) - 1) & !((2 << after) - 1)) >> 12;
        (range | range >> 12) as u16 & joint.hours
    }

    /// Whether an end whose arc is still to be laid has any way out.
    #[inline]
    pub fn has_way_out(&self, net: &Net, end: End, far_end_placed: bool) -> bool {
        let (joint, cell) = (net.joints[end], self.at(end));
        let joined = far_end_placed && joint.least == 0 && self.at(end ^ 1) == cell;
        let open = |hour| self.grid[towards(cell, hour)].admits(joint.near);
        if joint.shape != Shape::Cell {
            // A port that shares its cell may go on along a tuck or a segment that is already laid.
            return joined || self.grid[cell].count > 1 || [0, 2, 4, 6, 8, 10].into_iter().any(open);
        }
        let hours = Set::from(self.hours_left(net, end));
        if joined {
            return has(hours, self.hour[end ^ 1].into());
        }
        members(hours).map(|hour| hour as u8).any(|hour| match hour % 2 {
            0 => open(hour),
            _ => !far_end_placed && open(hour - 1) && open(hour + 1),
        })
    }

    /// Whether at least `wanted` free cells can be reached from an end.
    pub fn has_room(&self, net: &Net, end: End, wanted: usize) -> bool {
        let (mut reached, mut hours) = (vec![self.at(end)], self.steps_out(net, end));
        let mut done = 0;
        while let Some(&cell) = reached.get(done).filter(|_| reached.len() <= wanted) {
            for next in members(hours.into()).map(|hour| towards(cell, hour as u8)) {
                if self.grid[next].count == 0 && !reached.contains(&next) {
                    reached.push(next);
                }
            }
            (done, hours) = (done + 1, STEPS);
        }
        reached.len() > wanted
    }

    /// Fences off a line of free cells from an end, outwards, and gives them.
    pub fn fence(&mut self, net: &Net, end: End) -> Vec<Cell> {
        let (mut line, mut cell, mut hours) = (Vec::new(), self.at(end), self.steps_out(net, end));
        let is_free = |layout: &Self, cell: Cell| layout.grid[cell].count == 0;
        while line.len() < 12 {
            let free = members(hours.into()).map(|hour| towards(cell, hour as u8)).filter(|&next| is_free(self, next));
            let openness = |&next: &Cell| {
                let around = members(STEPS.into()).filter(|&hour| is_free(self, towards(next, hour as u8)));
                2 * around.count() as i32 + distance(next, self.at(end))
            };
            let Some(next) = free.max_by_key(openness) else { break };
            self.grid[next] = Tenants { count: 1, class: FENCE };
            line.push(next);
            (cell, hours) = (next, STEPS);
        }
        line
    }

    /// The neighbours that the strand can reach first from an end, as hours. A tuck counts as both of its flanks.
    fn steps_out(&self, net: &Net, end: End) -> u16 {
        let hours = if net.joints[end].shape == Shape::Cell { self.hours_left(net, end) } else { STEPS };
        let tucks = hours & !STEPS;
        (hours | tucks >> 1 | tucks << 1 | tucks >> 11) & STEPS
    }

    /// Fills `field` with the steps from each cell to the end `target`, round walls and through the given classes.
    /// Cells on no way from `start` of at most `longest` steps are left as they are. Counts the cells filled.
    pub fn flood(&self, net: &Net, ways: (Cell, End, u64), longest: i32, field: &mut [u8; CELLS]) -> usize {
        let (start, target, classes) = ways;
        // A chain that turns the corner of a tuck, whose port is the target's cell, comes in beside the strand.
        let may_cut_corner = classes != 0 && net.joints[target].least == 0;
        let mut hours = if may_cut_corner { STEPS } else { self.steps_out(net, target) };
        let mut queue = Vec::with_capacity(128);
        queue.push(self.at(target) as u16);
        field[self.at(target)] = 0;
        let mut done = 0;
        while let Some(&cell) = queue.get(done) {
            let steps = field[usize::from(cell)] + 1;
            for hour in [0, 2, 4, 6, 8, 10].into_iter().filter(|hour| hours >> hour & 1 == 1) {
                let next = towards(cell.into(), hour);
                let unseen = field[next] == u8::MAX && self.grid[next].admits(classes);
                if unseen && i32::from(steps) + distance(next, start) <= longest {
                    field[next] = steps;
                    queue.push(next as u16);
                }
            }
            (done, hours) = (done + 1, STEPS);
        }
        done
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knot::Signs;

    #[test]
    fn the_hours_left_are_those_that_some_crossing_has() {
        // The lower strand of the middle crossing lies between two tucks, so it may use odd hours.
        let code = "O2 O4 U0 U5 U1 O3".parse().unwrap();
        let net = Net::new(&code, &Signs(vec![false; 6]), &|_| 0);
        let ends = net.nodes[net.joints[7].node].ends;
        assert_eq!(ends.map(|end| net.joints[end].hours), [STEPS, 0xfff, STEPS, 0xfff]);
        let hours_of = |number: u32, base: u32| [0, 1, 2, 3].map(|slot| (number / base.pow(slot) % base) as u8);
        let is_crossing = |hours: &[u8; 4]| {
            let turned = hours.map(|hour| (hour + 12 - hours[0]) % 12);
            (hours[0] | hours[2]) & 1 == 0 && turned.is_sorted_by(|one, other| one < other)
        };
        let crossings: Vec<_> = (0..12u32.pow(4)).map(|number| hours_of(number, 12)).filter(is_crossing).collect();
        let mut layout = Layout::rooted(&net, ends[0]);
        for given in (0..13u32.pow(4)).map(|number| hours_of(number, 13)).filter(|given| given.contains(&UNSET)) {
            let fits = |hours: &&[u8; 4]| (0..4).all(|slot| [UNSET, hours[slot]].contains(&given[slot]));
            (0..4).for_each(|slot| layout.hour[ends[slot]] = given[slot]);
            for slot in (0..4).filter(|&slot| given[slot] == UNSET) {
                let wanted = crossings.iter().filter(fits).fold(0, |mask, hours| mask | 1 << hours[slot]);
                assert!(wanted == 0 || layout.hours_left(&net, ends[slot]) == wanted, "{given:?}, slot {slot}");
            }
        }
    }
}
