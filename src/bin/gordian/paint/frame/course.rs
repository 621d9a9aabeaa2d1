//! A drawing's rope as an engraver needs it: in stretches, with its ups and downs.

use glam::Vec2;
use gordian::knot::drawing::Drawing;

/// Questions about a drawing's rope. Distances are the plate's; places are the drawing's.
pub trait Course {
    /// Moves every point.
    fn warp(&mut self, map: &dyn Fn(Vec2) -> Vec2);
    /// The rope between two places, as the place of each of its points.
    fn between(&self, from: f32, to: f32) -> Vec<f32>;
    /// The rope between two places, moved `offset` to its right.
    fn beside(&self, from: f32, to: f32, offset: f32) -> Vec<Vec2>;
    /// For each over pass, or each under pass, the stretch that lies within `distance` of the other strand.
    fn crossings(&self, over: bool, distance: f32) -> Vec<(f32, f32)>;
    /// The stretches left when the rope is cut `distance` short of each strand that covers it.
    fn runs(&self, distance: f32) -> Vec<(f32, f32)>;
    /// Places about `distance` apart between two places.
    fn every(&self, distance: f32, from: f32, to: f32) -> Vec<f32>;
    /// How far a point is from the rope.
    fn clearance(&self, point: Vec2) -> f32;
    /// 1 at an over pass and 0 at an under pass, changing smoothly between them.
    fn height(&self, place: f32) -> f32;
}

impl Course for Drawing {
    fn warp(&mut self, map: &dyn Fn(Vec2) -> Vec2) {
        self.points.iter_mut().for_each(|point| *point = map(*point));
    }

    fn between(&self, from: f32, to: f32) -> Vec<f32> {
        let whole = (from + 1.2) as usize..(to + 0.8) as usize;
        [from].into_iter().chain(whole.map(|index| index as f32)).chain([to]).collect()
    }

    fn beside(&self, from: f32, to: f32, offset: f32) -> Vec<Vec2> {
        self.between(from, to).iter().map(|&place| self.point(place) + self.direction(place).perp() * offset).collect()
    }

    fn crossings(&self, over: bool, distance: f32) -> Vec<(f32, f32)> {
        let stretch = |place: f32, other: f32| {
            let step = self.point(place + 0.5) - self.point(place - 0.5);
            let reach = distance / step.perp_dot(self.direction(other)).abs();
            ((place - reach).max(0.0), (place + reach).min(self.end()))
        };
        let passes = self.code.passes().iter().zip(&self.places).filter(|(pass, _)| pass.over == over);
        passes.map(|(pass, &place)| stretch(place, self.places[usize::from(pass.partner)])).collect()
    }

    fn runs(&self, distance: f32) -> Vec<(f32, f32)> {
        let mut start = 0.0;
        let cuts = self.crossings(false, distance).into_iter().chain([(self.end(), 0.0)]);
        cuts.map(|(from, to)| (std::mem::replace(&mut start, to), from)).filter(|(from, to)| from < to).collect()
    }

    fn every(&self, distance: f32, from: f32, to: f32) -> Vec<f32> {
        let length: f32 = self.beside(from, to, 0.0).windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        let count = (length / distance).round();
        (0..count as usize).map(|index| from + (to - from) * (index as f32 + 0.5) / count).collect()
    }

    fn clearance(&self, point: Vec2) -> f32 {
        self.points.iter().fold(f32::MAX, |least, other| least.min(other.distance_squared(point))).sqrt()
    }

    fn height(&self, place: f32) -> f32 {
        let next = self.places.partition_point(|&pass| pass < place);
        let pass = |number: usize, end: f32| {
            let height = |number: usize| f32::from(u8::from(self.code.passes()[number].over));
            self.places.get(number).map_or((end, 0.3), |&place| (place, height(number)))
        };
        let ((from, start), (to, finish)) = (pass(next.wrapping_sub(1), 0.0), pass(next, self.end()));
        let t = (place - from) / (to - from);
        start + (finish - start) * t * t * (3.0 - 2.0 * t)
    }
}

/// Which of `spots` is farthest from the rope.
pub fn roomiest(rope: &Drawing, spots: &[Vec2]) -> Vec2 {
    spots.iter().copied().max_by_key(|&spot| (rope.clearance(spot) * 1000.0) as u32).unwrap_or_default()
}
