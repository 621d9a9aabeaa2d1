//! A frame beside the board, following the rope.

use crate::game::Game;
use crate::paint::frame::Showing;
use crate::paint::{Canvas, Rect};
use glam::vec2;
use gordian::knots::{Fit, Frame};
use gordian::rope::Rope;
use gordian::voyage::Level;
use std::rc::Rc;

/// The most frames beside the board.
pub const MAX_PINS: usize = 4;

#[derive(Clone)]
pub struct Pin {
    pub level: Level,
    /// Its index in the voyage; none for a knot from elsewhere.
    pub index: Option<usize>,
    pub frame: Rc<Frame>,
    pub fit: Fit,
    /// Whether a hint has lit its next crossing.
    pub hinted: bool,
}

impl Pin {
    /// None if the level is not a frame.
    pub fn new(level: &Level, index: Option<usize>) -> Option<Self> {
        Some(Self { level: level.clone(), index, frame: level.puzzle()?, fit: Fit::default(), hinted: false })
    }

    /// The player's best size.
    pub fn best(&self, game: &Game) -> Option<u32> {
        self.index.map_or_else(|| self.level.score_of(self.best_moves(game)), |index| game.progress.best(index))
    }

    /// The player's best rope.
    pub fn best_moves<'a>(&self, game: &'a Game) -> &'a str {
        self.index.map_or_else(|| game.progress.rope_moves(&self.level.id), |index| game.progress.best_moves(index))
    }

    /// Whether the player has tied it, and may yet tie it smaller.
    pub fn is_improvable(&self, game: &Game) -> bool {
        self.best(game).is_some_and(|best| best > self.level.gold || (self.index.is_none() && !self.level.proven))
    }

    pub fn follow(&mut self, rope: &Rope, game: &Game) {
        self.fit = self.frame.fit(rope, game.pictures.pose(&self.level.id).form);
    }

    /// What it is for, the idea that it shows, or its scene's riddle.
    pub fn caption(&self, game: &Game) -> String {
        let riddle = game.pictures.get(&self.frame, 0).riddle().filter(|_| self.best(game).is_none());
        riddle.map(String::from).or(self.frame.purpose.clone()).unwrap_or(self.level.idea.clone())
    }

    /// Says so if the rope is following another form than the frame shows, since its lit crossings then look wrong.
    pub fn other_form(&self, game: &Game) -> Option<&'static str> {
        let (tied, shown) = (self.fit.form, game.pictures.pose(&self.level.id).form);
        match (tied.flipped != shown.flipped, tied.reversed != shown.reversed) {
            _ if self.fit.made.is_empty() => None,
            (false, false) => None,
            (true, false) => Some("You are tying it flipped, with overs for unders. That counts too."),
            (false, true) => Some("You are tying it from the other end. That counts too."),
            (true, true) => Some("You are tying it flipped, from the other end. That counts too."),
        }
    }

    /// The frame as the player holds it, with the rope's progress.
    pub fn showing(&self, game: &Game) -> Showing {
        let wrong = self.fit.slip.is_some();
        Showing {
            lit: self.fit.made.clone(),
            next: self.fit.next.filter(|_| self.hinted && !wrong),
            wrong: self.fit.next.filter(|_| wrong),
            revealed: self.hinted,
            ..game.pictures.pose(&self.level.id).showing()
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, game: &Game) {
        game.pictures.get(&self.frame, self.fit.pattern).draw(canvas, rect, &self.showing(game));
        if let Some(best) = self.best(game) {
            let radius = (rect.w * 0.085).max(8.0);
            canvas.medal(self.level.medal(best), vec2(rect.right() - radius * 0.5, rect.y + radius * 0.5), radius);
        }
    }
}
