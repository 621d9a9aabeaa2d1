//! The view of isles. [`stage::Stage`], [`picture::draw`] and [`sky::draw`] need no session, and can show an isle anywhere.

pub mod hand;
mod marks;
pub mod masonry;
pub mod picture;
pub mod sky;
pub mod space;
pub mod stage;
mod steer;
#[cfg(test)]
mod tests;

use super::View;
use crate::paint::{Camera, Canvas, Rect, Size, inset, theme};
use crate::{game::Game, input::Input, report, screens::Screen};
use glam::Vec2;
use gordian::isles::{Isle, Move};
use gordian::session::Session;
use hand::Target;
use masonry::Palette;
use stage::Stage;
use steer::Gesture;

/// The screen for the level with this index.
pub fn screen(game: &mut Game, index: usize) -> Option<Box<dyn Screen>> {
    let idea = game.voyage.levels[index].idea.clone();
    crate::screens::play::screen(game, index, |session: &Session<Isle>| IsleView {
        stage: Stage::new(session.puzzle().clone(), *session.state()),
        extent: super::finale::cogs::extent(session.puzzle(), hand::extent(session.puzzle())),
        idea,
        moves: session.moves().to_vec(),
        gesture: Gesture::None,
        pointed: None,
        remark: None,
        zoom: 1.0,
        pan: Vec2::ZERO,
    })
}

struct IsleView {
    stage: Stage,
    extent: Rect,
    idea: String,
    /// The moves that the stage has been given.
    moves: Vec<Move>,
    gesture: Gesture,
    /// What the mouse or the keyboard's focus is on.
    pointed: Option<Target>,
    /// A few words at a spot, and the page's time at which they go.
    remark: Option<(&'static str, Target, f64)>,
    zoom: f32,
    /// How far the enlarged isle is shifted, on the plane.
    pan: Vec2,
}

impl IsleView {
    /// The caption's card, and the camera.
    fn layout(&self, area: Rect, game: &Game) -> (Rect, Camera) {
        let (card, room) = marks::caption(area, |width| game.typeface.height(&self.idea, Size::Small, width));
        let spacing = Camera::fitting(inset(self.extent, -0.25), room, f32::MAX).spacing.max(1.0) * self.zoom;
        (card, Camera { origin: room.center() + (self.pan - self.extent.center()) * spacing, spacing })
    }

    /// Gives the stage whatever has happened to the session.
    fn follow(&mut self, session: &Session<Isle>, game: &mut Game) {
        if self.moves == session.moves() {
            return;
        }
        self.let_go();
        match session.moves().split_last() {
            Some((&step, before)) if before == self.moves && !self.stage.walker.is_walking() => {
                self.stage.perform(step, game)
            }
            _ => self.stage.show(*session.state()),
        }
        self.moves = session.moves().to_vec();
        self.stage.wake();
    }

    /// The points, on the plane, that play a legal move.
    fn path(&self, session: &Session<Isle>, step: Move) -> Vec<Vec2> {
        let (isle, state) = (session.puzzle(), session.state());
        match step {
            Move::Walk(cell) => vec![self.stage.place(Target::Floor(isle.built_at(cell).unwrap_or(0)))],
            Move::Drag(platform, position) => {
                self.stage.gesture(platform, isle.travel(&isle.scene(state), state, platform, position).unwrap_or(0))
            }
        }
    }

    fn draw_hint(&self, canvas: &mut Canvas, session: &Session<Isle>, camera: Camera, step: Move) {
        let path = self.path(session, step);
        match step {
            Move::Walk(cell) => {
                let floor = Target::Floor(session.puzzle().built_at(cell).unwrap_or(0));
                marks::ring(canvas, &self.stage, camera, floor, 20, theme::WHITE);
                marks::arrow(canvas, camera, &[path[0] - Vec2::Y * 1.6, path[0] - Vec2::Y * 0.85]);
            }
            Move::Drag(..) => marks::arrow(canvas, camera, &path[usize::from(path.len() > 2)..]),
        }
    }
}

impl View for IsleView {
    type Puzzle = Isle;

    const SCORE: &'static str = "Moves";
    const WON_ON_ARRIVAL: bool = true;

    fn input(&mut self, input: Input, session: &mut Session<Isle>, area: Rect, game: &mut Game) -> bool {
        self.follow(session, game);
        let camera = self.layout(area, game).1;
        self.steer(input, session, camera, game)
    }

    fn tick(&mut self, seconds: f32, session: &mut Session<Isle>, _: Rect, game: &mut Game) -> bool {
        self.follow(session, game);
        let moving = self.stage.tick(seconds, game);
        // A platform has come between the sailor and the end of the walk.
        if !self.stage.walker.is_walking() && self.stage.walker.block != session.state().sailor {
            self.halt(session, game);
        }
        self.remark.take_if(|&mut (_, _, until)| crate::bridge::now() >= until);
        moving
    }

    fn is_busy(&self) -> bool {
        self.stage.is_busy()
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session<Isle>, hint: Option<Move>, area: Rect, game: &Game) {
        let (stage, (card, camera)) = (&self.stage, self.layout(area, game));
        let palette = Palette::of(&stage.isle, canvas.contrast);
        let (corner, size) = (camera.to_screen(self.extent.point()), self.extent.size() * camera.spacing);
        let frame = Rect::new(corner.x, corner.y, size.x, size.y);
        sky::draw(canvas, game.bounds(), frame, &palette, stage.isle.colours[0], stage.phase);
        let restored = game.progress.restored();
        canvas.placed(camera.origin, camera.spacing, |canvas| super::finale::cogs::draw(canvas, stage));
        canvas.placed(camera.origin, camera.spacing, |canvas| picture::draw(canvas, stage, &palette, restored));
        marks::draw_caption(canvas, card, &self.idea, stage);

        if let Some(&destination) = stage.walker.ahead().first() {
            marks::ring(canvas, stage, camera, Target::Floor(destination), 20, theme::BRASS_LIGHT);
        }
        match self.pointed {
            Some(target) if game.keyboard => marks::ring(canvas, stage, camera, target, 4, theme::WHITE),
            Some(target) if !game.touch => {
                canvas.faded(0.4, |canvas| marks::ring(canvas, stage, camera, target, 20, theme::WHITE))
            }
            _ => {}
        }
        if let Some(step) = hint.filter(|_| !self.is_busy()) {
            self.draw_hint(canvas, session, camera, step);
        }
        let keys =
            matches!(self.gesture, Gesture::Keys(_)).then_some("Arrows move it; Enter sets it down").zip(self.pointed);
        if let Some((words, target)) = keys.or(self.remark.map(|(words, target, _)| (words, target))) {
            if let Target::Floor(_) = target {
                canvas.faded(0.6, |canvas| marks::ring(canvas, stage, camera, target, 20, theme::PAPER));
            }
            let lift = if let Target::Floor(_) = target { -1.0 } else { 1.0 } * (camera.spacing + 18.0);
            canvas.tag(words, camera.to_screen(stage.place(target)) + Vec2::Y * lift, theme::DEEP);
        }
    }

    fn paths(&self, session: &Session<Isle>, area: Rect, game: &Game) -> Vec<(Move, Vec<Vec2>)> {
        let camera = self.layout(area, game).1;
        let on_screen =
            |step| (step, self.path(session, step).into_iter().map(|point| camera.to_screen(point)).collect());
        gordian::puzzle::Puzzle::legal(&**session.puzzle(), session.state()).into_iter().map(on_screen).collect()
    }

    fn report(&self, _: &Session<Isle>) -> Vec<(&'static str, String)> {
        let (stage, isle) = (&self.stage, &self.stage.isle);
        let name = |target| match target {
            Target::Floor(block) => isle.walk_to(block).to_string(),
            Target::Handle(platform) => char::from(b'a' + platform as u8).into(),
        };
        vec![
            ("sailor", report::text(&name(Target::Floor(stage.walker.block)))),
            (
                "platforms",
                report::list(stage.pose[..isle.platforms.len()].iter().map(|&amount| report::length(amount))),
            ),
            ("gathered", stage.shown.gathered.count_ones().to_string()),
            ("pointed", crate::report::text_or_null(self.pointed.map(name))),
            ("remark", crate::report::text_or_null(self.remark.map(|(words, ..)| words.into()))),
        ]
    }
}
