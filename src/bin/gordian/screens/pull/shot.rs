//! One picture of a rope being pulled: the rope, and the lens that it is seen through.

use crate::paint::{Canvas, Rect, tube::Station};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use gordian::tighten::{Pull, SPACING};

/// The painted radius in diameters. Strands that are pressed together overlap a little, and this hides it.
const RADIUS: f32 = 0.46;

/// How the rope is looked at. Lengths are in rope diameters.
#[derive(Clone, Copy)]
pub struct Lens {
    /// The point of the rope's space that is looked at.
    pub focus: Vec3,
    /// Where that stands on screen.
    pub centre: Vec2,
    /// The logarithm of the pixels to a diameter.
    pub zoom: f32,
    /// The clockwise turn of the picture.
    pub turn: f32,
    /// The turn of the rope about the line between its ends.
    pub roll: f32,
}

impl Lens {
    /// This lens moved `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let blend = |from: f32, to: f32| from + (to - from) * share;
        Self {
            focus: self.focus.lerp(other.focus, share),
            centre: self.centre.lerp(other.centre, share),
            zoom: blend(self.zoom, other.zoom),
            turn: blend(self.turn, other.turn),
            roll: blend(self.roll, other.roll),
        }
    }

    /// Whether no difference from `other` could be seen.
    pub fn is_at(self, other: Self) -> bool {
        let angles = (self.zoom - other.zoom).abs() + (self.turn - other.turn).abs() + (self.roll - other.roll).abs();
        self.focus.distance(other.focus) * self.zoom.exp() + self.centre.distance(other.centre) + 200.0 * angles < 0.6
    }
}

/// A point as its distances along the line between the ends, across that line, and up.
pub fn on_axis(point: Vec3, axis: Vec2) -> Vec3 {
    vec2(axis.x, -axis.y).rotate(point.xy()).extend(point.z)
}

/// All that is needed to draw one moment.
#[derive(Clone)]
pub struct Shot {
    /// The beads, [on the axis](on_axis).
    pub beads: Vec<Vec3>,
    pub lens: Lens,
    /// How far the rope has risen from the board, from 0 to 1.
    pub lift: f32,
    run_out: f32,
}

impl Shot {
    pub fn new(pull: &Pull, lens: Lens, lift: f32) -> Self {
        let beads = pull.beads().iter().map(|&bead| on_axis(bead, pull.axis())).collect();
        Self { beads, lens, lift, run_out: pull.run_out() / 2.0 }
    }

    /// The box round the whole rope.
    pub fn whole(&self) -> (Vec3, Vec3) {
        let (low, high) = bounds(self.beads.iter().copied()).unwrap_or_default();
        (low - Vec3::X * self.run_out.max(0.0), high + Vec3::X * self.run_out.max(0.0))
    }

    /// The beads that are not part of a straight run.
    pub fn knot(&self) -> impl Iterator<Item = Vec3> + Clone {
        // The slopes up to the ends are not knot.
        let middle = self.beads.get(9..self.beads.len() - 9).unwrap_or_default();
        middle.windows(3).filter(|three| (three[1] - three[0]).x < 0.8 * SPACING).map(|three| three[1])
    }

    /// Where a point of the rope's space stands on screen, with its height in pixels.
    fn projection(&self) -> impl Fn(Vec3) -> Vec3 + use<> {
        let Lens { focus, centre, zoom, turn, roll } = self.lens;
        let (scale, turn, roll) = (zoom.exp(), Vec2::from_angle(turn), Vec2::from_angle(roll));
        move |point| {
            let offset = (point - focus) * scale;
            let rolled = roll.rotate(offset.yz());
            (centre + turn.rotate(vec2(offset.x, rolled.x))).extend(rolled.y)
        }
    }

    /// The beads that are worth drawing at this size, with the rope that has run out beyond each end.
    fn line(&self, scale: f32) -> Vec<(Vec3, f32)> {
        let (beads, last) = (&self.beads, self.beads.len() - 1);
        let link = beads[last / 2].distance(beads[last / 2 + 1]);
        let mut line = Vec::new();
        let beyond = |line: &mut Vec<(Vec3, f32)>, end: usize, inner: usize, sign: f32| {
            let outwards = (beads[end] - beads[inner]).xy().normalize_or_zero() * 3.0 + Vec2::X * sign * self.run_out;
            let pieces = (self.run_out / SPACING.max(3.0 / scale)).ceil().min(1500.0);
            for piece in 1..=pieces as usize {
                let out = self.run_out * piece as f32 / pieces;
                let point = beads[end] + outwards.normalize_or_zero().extend(0.0) * out;
                line.push((point, end as f32 * link + out * sign));
            }
        };
        beyond(&mut line, 0, 2, -1.0);
        line.reverse();
        let (stride, cuts) = (((3.0 / (scale * SPACING)) as usize).clamp(1, 3), (scale / 14.0).ceil().min(5.0));
        for at in (0..last).step_by(stride) {
            let [a, b, c, d] = [at.saturating_sub(1), at, at + 1, (at + 2).min(last)].map(|at| beads[at]);
            for share in (0..cuts as usize).map(|cut| cut as f32 / cuts) {
                let bend = (a + c - 2.0 * b).lerp(b + d - 2.0 * c, (1.0 + share) / 3.0);
                line.push((b.lerp(c, share) - bend * (share * (1.0 - share) / 2.0), (at as f32 + share) * link));
            }
        }
        line.push((beads[last], last as f32 * link));
        beyond(&mut line, last, last - 2, 1.0);
        line
    }

    /// Draws the rope. On the board it was `board_radius` diameters thick.
    pub fn draw(&self, canvas: &mut Canvas, board_radius: f32) {
        let (scale, project) = (self.lens.zoom.exp(), self.projection());
        let radius = board_radius + (RADIUS - board_radius) * self.lift;
        let station = |(point, along): (Vec3, f32)| {
            let point = project(point);
            Station {
                point,
                along: (along + self.run_out) / RADIUS,
                shade: (-0.1 * point.z / scale - 0.05).clamp(0.0, 0.22),
            }
        };
        let line: Vec<Station> = self.line(scale).into_iter().map(station).collect();
        canvas.tube(&line, radius * scale, (RADIUS + 1.7 * self.lift) * scale);
        // The ends are above everything, and look the nearer for it.
        let (size, last) = (radius * scale * (1.0 + 0.12 * self.lift), line.len() - 1);
        canvas.anchor(line[0].point.xy(), size);
        let heading = (line[last].point - line[last - 2].point).xy().try_normalize().unwrap_or(Vec2::X);
        canvas.head(line[last].point.xy(), heading, size);
    }
}

/// The corners of the box round some points, if there are any.
pub fn bounds(points: impl Iterator<Item = Vec3>) -> Option<(Vec3, Vec3)> {
    points.map(|point| (point, point)).reduce(|(low, high), (point, _)| (low.min(point), high.max(point)))
}

/// The zoom at which a box fills `area`, when the axis lies along the area's longer side.
pub fn fitting((low, high): (Vec3, Vec3), margin: f32, area: Rect) -> f32 {
    let room = vec2(area.size().max_element(), area.size().min_element());
    (room / ((high - low).xy() + 2.0 * margin)).min_element().ln()
}
