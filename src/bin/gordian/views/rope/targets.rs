//! The marks round the head: where it can go, where it would go, and why it cannot.

use super::hand::{Hand, Laying, REFUSAL_STAY, Refused};
use crate::paint::rope::{Look, Strand};
use crate::paint::{Camera, Canvas, Color, faded, icon, theme};
use glam::{Vec2, vec2};
use gordian::board::{self, Hour};
use gordian::curve::{POINTS, RADIUS};
use gordian::rope::Rope;

fn landing(rope: &Rope, hour: Hour) -> Vec2 {
    board::centre(rope.head() + hour.offset())
}

/// A light cross on a red disc.
pub fn draw_cross(canvas: &mut Canvas, at: Vec2, radius: f32) {
    canvas.disc(at, radius * 1.14, theme::PAPER_LIGHT);
    canvas.disc(at, radius, theme::RED);
    canvas.icon(icon::CLOSE, at, radius * 1.5, theme::PAPER_LIGHT);
}

fn arrowhead(at: Vec2, heading: Vec2, size: f32) -> [Vec2; 3] {
    [vec2(1.0, 0.0), vec2(-0.7, 0.85), vec2(-0.7, -0.85)].map(|corner| at + heading.rotate(corner) * size)
}

impl Hand {
    /// Draws what lies under the rope: steps to free cells, the tucks' tunnels, and the aimed or hinted cell.
    pub fn draw_under(&self, canvas: &mut Canvas, laying: &dyn Laying, camera: Camera, hint: Option<Hour>, ink: Color) {
        let (rope, head) = (laying.rope(), board::centre(laying.rope().head()));
        canvas.placed(camera.origin, camera.spacing, |canvas| {
            for hour in Hour::all().filter(|&hour| laying.refusal(hour).is_none()) {
                let (at, corners) = (landing(rope, hour), board::corners(rope.head() + hour.offset()));
                if hint == Some(hour) {
                    canvas.polygon(&corners, faded(theme::BRASS_LIGHT, 0.9));
                    canvas.outline(&corners, 0.06, theme::BRASS_DARK);
                }
                if self.aim == Some(hour) {
                    canvas.polygon(&corners, faded(ink, 0.13));
                    canvas.outline(&corners, 0.04, ink);
                }
                if hour.is_tuck() {
                    let heading = (at - head).normalize();
                    canvas.dashes(head + heading * 0.3, at - heading * 0.25, 0.055, 0.11, ink);
                    canvas.polygon(&arrowhead(at, heading, 0.2), ink);
                } else if rope.strands(rope.head() + hour.offset()) == 0 {
                    canvas.disc(at, 0.15, faded(ink, 0.16));
                    canvas.disc(at, 0.07, faded(ink, 0.85));
                }
                if self.aim == Some(hour) && hour.is_tuck() {
                    preview(canvas, rope, hour);
                }
            }
        });
    }

    /// Draws what lies on the rope: steps over it, dead ends, and the reason for a refusal.
    pub fn draw_over(&self, canvas: &mut Canvas, laying: &dyn Laying, camera: Camera) {
        let rope = laying.rope();
        canvas.placed(camera.origin, camera.spacing, |canvas| {
            for hour in Hour::steps().filter(|&hour| laying.refusal(hour).is_none()) {
                if self.aim == Some(hour) {
                    preview(canvas, rope, hour);
                }
                let at = landing(rope, hour);
                if rope.is_dead_end(hour) {
                    canvas.disc(at, 0.125, theme::PAPER_LIGHT);
                    canvas.ring(at, 0.125, 0.025, theme::RED);
                    canvas.icon(icon::CLOSE, at, 0.19, theme::RED);
                } else if rope.strands(rope.head() + hour.offset()) > 0 {
                    canvas.disc(at, 0.125, theme::PAPER_LIGHT);
                    canvas.ring(at, 0.125, 0.025, theme::SEA);
                    canvas.disc(at, 0.065, theme::SEA);
                }
            }
            if let Some(cell) = self.offer.and_then(|number| rope.cells().get(number)) {
                canvas.ring(board::centre(*cell), 0.34, 0.06, theme::SEA);
            }
        });
        if let Some(refused) = self.refused {
            canvas.faded((REFUSAL_STAY - refused.age) * 4.0, |canvas| {
                canvas.placed(camera.origin, camera.spacing, |canvas| draw_cause(canvas, rope, refused));
                let (head, target) = (camera.cell(rope.head()), camera.to_screen(landing(rope, refused.hour)));
                let spot = vec2(head.midpoint(target).x, head.y.min(target.y) - 0.5 * camera.spacing - 20.0);
                canvas.tag(laying.explain(refused.name), spot, theme::RED);
            });
        } else if let Some(hour) = self.aim.filter(|_| self.keyed && rope.moves().is_empty()) {
            canvas.tag(
                "Enter lays it",
                camera.to_screen(landing(rope, hour)) - vec2(0.0, 0.5 * camera.spacing + 18.0),
                theme::SEA,
            );
        } else if self.is_explaining(laying) {
            canvas.tag(
                "Dead end: take it back",
                camera.cell(rope.head()) - vec2(0.0, 0.5 * camera.spacing + 20.0),
                theme::RED,
            );
        }
    }
}

/// A faint piece of rope where a move would lay it.
fn preview(canvas: &mut Canvas, rope: &Rope, hour: Hour) {
    let piece = Strand { points: vec![board::centre(rope.head()), landing(rope, hour)], passes: Vec::new() };
    canvas.faded(0.5, |canvas| canvas.rope(&piece, Look { shadow: false, ..Look::hemp(RADIUS) }));
}

/// Points at whatever is in the way of a refused move.
fn draw_cause(canvas: &mut Canvas, rope: &Rope, Refused { hour, name, .. }: Refused) {
    let (head, target) = (board::centre(rope.head()), landing(rope, hour));
    canvas.dashes(head.lerp(target, 0.2), target, 0.06, 0.11, theme::RED);
    let mut cross = target;
    match name {
        "nothing-to-tuck-under" => {
            // The strand that would have to be there.
            let [left, right] = [-1, 1].map(|turn| landing(rope, hour.turned(turn)));
            for side in [-RADIUS, RADIUS] {
                let shift = (right - left).perp() * side;
                canvas.dashes(left + shift, right + shift, 0.035, 0.09, theme::RED);
            }
        }
        "tuck-needs-space" => {
            let crowded = if rope.is_resting() { rope.head() + hour.offset() } else { rope.head() };
            canvas.outline(&board::corners(crowded), 0.06, theme::RED);
        }
        "segment-taken" => cross = head.midpoint(target),
        "must-cross" => {
            // The strand underneath, which divides the cell, and the ways across it.
            let below = rope.visits_to(rope.head()).next().unwrap_or(0);
            let curve = Strand::of_rope(rope, below as f32 + 1.0).points;
            canvas.stroke(
                &curve[(below * POINTS).saturating_sub(POINTS * 3 / 4)..curve.len() - POINTS / 4],
                0.07,
                theme::RED,
            );
            for way in rope.legal().map(|way| landing(rope, way)) {
                canvas.polygon(&arrowhead(head.lerp(way, 0.62), way - head, 0.17), theme::SEA);
            }
        }
        _ => canvas.outline(&board::corners(rope.head() + hour.offset()), 0.06, theme::RED),
    }
    draw_cross(canvas, cross, 0.17);
}
