//! The free board: an endless sheet of graph paper with one rope on it.

use super::{Figure, Hand, Laying};
use crate::paint::{Camera, Canvas, Rect, around, extent, inset, theme};
use crate::ui::{Button, Look, SIDE};
use crate::{game::Game, input::Input};
use glam::{Vec2, vec2};
use gordian::board::{self, Hex, Hour};
use gordian::rope::Rope;

/// How far from the head, in cells, the board must show for every move to be tapped.
const REACH: Vec2 = vec2(2.3, 2.05);
const MIN_SPACING: f32 = 14.0;
/// How near the area's edge a dragging pointer scrolls the board, in pixels.
const EDGE: f32 = 22.0;

pub struct Sheet {
    pub camera: Camera,
    pub figure: Figure,
    pub hand: Hand,
    /// Other cells that the camera should keep in sight, such as a faint earlier rope's.
    pub guide: Vec<Hex>,
    goal: Camera,
    area: Rect,
    /// The pointer, while it is down.
    pointer: Option<Vec2>,
    /// The rope's length and head when the camera last aimed.
    followed: Option<(usize, Hex)>,
}

fn max_spacing(area: Rect) -> f32 {
    (area.size() / REACH / 2.0).min_element().clamp(MIN_SPACING, 140.0)
}

impl Sheet {
    pub fn new(rope: &Rope) -> Self {
        let camera = Camera { origin: Vec2::ZERO, spacing: 1.0 };
        Self {
            camera,
            goal: camera,
            figure: Figure::of(rope),
            hand: Hand::new(false),
            guide: Vec::new(),
            area: Rect::default(),
            pointer: None,
            followed: None,
        }
    }

    /// Whether the camera is on its way.
    pub fn is_busy(&self) -> bool {
        self.camera != self.goal
    }

    /// Puts the camera somewhere at once.
    pub fn jump(&mut self, camera: Camera) {
        (self.camera, self.goal) = (camera, camera);
    }

    fn zoom(&mut self, at: Vec2, factor: f32, pan: Vec2) {
        let zoomed = self.camera.zoomed(at, (self.camera.spacing * factor).clamp(MIN_SPACING, max_spacing(self.area)));
        self.jump(Camera { origin: zoomed.origin + pan, ..zoomed });
    }

    /// Deals with input, and returns whether a key was used.
    pub fn input(&mut self, input: Input, laying: &mut dyn Laying, game: &mut Game) -> bool {
        use crate::input::Key::Letter;
        match input {
            Input::Down(at) => {
                self.pointer = Some(at);
                self.goal = self.camera;
                // A bare anchor is put down wherever the player presses. The paper repeats, so the camera can make that move.
                let cell = board::cell_at(self.camera.to_board(at));
                if laying.rope().moves().is_empty() && Hour::between(Hex::ZERO, cell).is_none_or(Hour::is_tuck) {
                    self.jump(Camera { origin: self.camera.cell(cell), ..self.camera });
                }
            }
            Input::Drag(at) => {
                let from = self.pointer.replace(at).unwrap_or(at);
                if !self.hand.is_leading() {
                    self.zoom(at, 1.0, at - from);
                }
            }
            Input::Up { tap, .. } => {
                self.pointer = None;
                if tap || self.hand.is_leading() {
                    self.followed.take_if(|_| {
                        self.hand.is_leading() || self.camera.showing(reach(laying.rope()), self.area) == self.camera
                    });
                }
            }
            Input::Cancel => self.pointer = None,
            Input::Zoom { at, factor, pan } => self.zoom(at, factor, pan),
            Input::Key(Letter(letter @ ('+' | '=' | '-'))) => {
                self.zoom(self.camera.cell(laying.rope().head()), if letter == '-' { 0.8 } else { 1.25 }, Vec2::ZERO);
                self.followed = None;
            }
            _ => {}
        }
        self.hand.input(input, laying, self.camera, game)
    }

    /// Puts the rope, with its guide, in the middle of the area.
    pub fn recentre(&mut self, rope: &Rope) {
        self.goal.origin = self.area.center() - self.whole(rope).center() * self.goal.spacing;
        self.followed = None;
    }

    fn whole(&self, rope: &Rope) -> Rect {
        inset(extent(rope.cells().iter().chain(&self.guide).copied()), -0.6)
    }

    /// Lets time pass, and returns whether anything moves. `area` is the part of the screen that nothing covers.
    pub fn tick(&mut self, seconds: f32, laying: &mut dyn Laying, area: Rect, game: &mut Game) -> bool {
        let before = std::mem::replace(&mut self.area, area);
        let first = before.w == 0.0;
        if before != area {
            let turned = first || (before.w > before.h) != (area.w > area.h);
            let spacing = if turned { (area.size().min_element() / 6.6).clamp(56.0, 80.0) } else { self.goal.spacing };
            self.goal = self.goal.zoomed(self.goal.cell(laying.rope().head()), spacing.min(max_spacing(area)));
            self.followed = None;
            if turned {
                self.recentre(laying.rope());
            }
        }
        let scrolling = self.scroll_at_edge(seconds, laying, game);
        let waiting = self.hand.tick(seconds, laying, game);
        let rope = laying.rope();
        let now = Some((rope.moves().len(), rope.head()));
        if self.pointer.is_none() && self.followed != now {
            self.followed = now;
            self.goal = self.goal.showing(self.whole(rope), area).showing(reach(rope), area);
        }
        self.camera.glide(self.goal, if first || game.still() { 9.0 } else { seconds });
        self.figure.follow(rope, seconds, game.still()) | waiting | scrolling | self.is_busy()
    }

    /// The camera holds still under a finger, except at the edge, where the rope is led on.
    fn scroll_at_edge(&mut self, seconds: f32, laying: &mut dyn Laying, game: &mut Game) -> bool {
        let Some(at) = self.pointer.filter(|_| self.hand.is_leading()) else { return false };
        let calm = inset(self.area.combine_with(inset(game.bounds(), crate::ui::hud::BAR)), EDGE);
        let push = (at - at.clamp(calm.point(), calm.point() + calm.size())).clamp_length_max(EDGE);
        let near_head = self.camera.cell(laying.rope().head()).distance(at) < 2.0 * self.camera.spacing;
        if push == Vec2::ZERO || !near_head {
            return false;
        }
        self.zoom(at, 1.0, -push / EDGE * 2.5 * self.camera.spacing * seconds);
        self.hand.input(Input::Drag(at), laying, self.camera, game);
        true
    }

    /// "Back to here" when it is on offer, and a way back to a head that is out of sight.
    pub fn buttons(&self, rope: &Rope) -> Vec<Button> {
        let button = |id, label, centre: Vec2| {
            let size = vec2(150.0, SIDE);
            let room = inset(self.area, 6.0);
            let centre = centre.max(room.point() + size / 2.0).min(room.point() + room.size() - size / 2.0);
            Button::new(id, label, Look::Primary, around(centre, size))
        };
        let head = self.goal.cell(rope.head());
        match self.hand.offer().and_then(|number| rope.cells().get(number)) {
            Some(&cell) => {
                // On the side away from the head, so that it covers no move.
                let at = self.camera.cell(cell);
                vec![button(
                    "back-to-here",
                    "Back to here",
                    at + vec2(0.0, (at.y - head.y - 0.1).signum() * (0.4 * self.camera.spacing + 28.0)),
                )]
            }
            None if self.pointer.is_none() && !self.area.contains(head) => {
                vec![button("find-head", "Find the end", head)]
            }
            None => Vec::new(),
        }
    }

    /// Answers a press on one of [`Self::buttons`].
    pub fn press(&mut self, id: &str, laying: &mut dyn Laying, game: &mut Game) {
        match id {
            "back-to-here" => self.hand.accept(laying, game),
            "find-head" => self.recentre(laying.rope()),
            _ => {}
        }
    }

    /// Draws the paper, with the cells that the rope's size counts tinted.
    pub fn draw_paper(&self, canvas: &mut Canvas, rope: &Rope) {
        canvas.graph_paper(self.camera.origin, self.camera.spacing);
        let view = inset(canvas.bounds, -self.camera.spacing);
        canvas.placed(self.camera.origin, self.camera.spacing, |canvas| {
            for (number, &cell) in rope.cells().iter().enumerate() {
                if view.contains(self.camera.cell(cell)) && rope.visits_to(cell).next() == Some(number) {
                    canvas.polygon(&board::corners(cell), crate::paint::faded(theme::SEA, 0.09));
                }
            }
        });
    }

    /// Draws the rope among its marks.
    pub fn draw_rope(&self, canvas: &mut Canvas, laying: &dyn Laying, hint: Option<Hour>) {
        self.hand.draw_under(canvas, laying, self.camera, hint, theme::SEA);
        self.figure.draw(canvas, self.camera);
        self.hand.draw_over(canvas, laying, self.camera);
    }
}

/// The part of the board that holds the head and its legal moves.
fn reach(rope: &Rope) -> Rect {
    inset(extent(rope.legal().map(|hour| rope.head() + hour.offset()).chain([rope.head()])), -0.55)
}
