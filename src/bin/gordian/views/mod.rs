//! One view for each kind of puzzle: its picture, and how input becomes its moves.

pub mod challenge;
pub mod finale;
pub mod gears;
pub mod isles;
pub mod marks;
pub mod rope;

use crate::paint::{Canvas, Rect};
use crate::{game::Game, input::Input, ui::Button};
use glam::Vec2;
use gordian::{puzzle::Puzzle, session::Session};

/// A move of the puzzle that a view shows.
pub type Move<V> = <<V as View>::Puzzle as Puzzle>::Move;

/// A board inside [`crate::screens::play`], which adds the bars, saving, medals, hints and replays.
/// `area` is the part of the screen that no bar covers.
pub trait View: 'static {
    type Puzzle: Puzzle;

    /// What the score counts, such as "Size".
    const SCORE: &'static str;
    /// Whether the medal waits for the picture, because a move that is still being shown can be cut short.
    const WON_ON_ARRIVAL: bool = false;

    /// Turns input into moves, with their sounds and announcements. Returns whether a key was used:
    /// leave unused an arrow that leads off the board, so that the focus can reach the buttons.
    fn input(&mut self, input: Input, session: &mut Session<Self::Puzzle>, area: Rect, game: &mut Game) -> bool;

    /// Lets the picture catch up with the session, which undo, restart or a replay may have changed in any way.
    /// Returns whether anything still moves. It is also called with no time at first and after every input.
    fn tick(&mut self, seconds: f32, session: &mut Session<Self::Puzzle>, area: Rect, game: &mut Game) -> bool;

    /// Whether pieces or the camera are on their way, so that [`Self::paths`] will change. Results and replays wait for it.
    fn is_busy(&self) -> bool;

    /// Draws the whole screen, background too, and marks the hinted move.
    fn draw(
        &self,
        canvas: &mut Canvas,
        session: &Session<Self::Puzzle>,
        hint: Option<Move<Self>>,
        area: Rect,
        game: &Game,
    );

    /// Every legal move, with the point to tap or the points to drag through.
    fn paths(&self, session: &Session<Self::Puzzle>, area: Rect, game: &Game) -> Vec<(Move<Self>, Vec<Vec2>)>;

    /// Controls of its own, inside `area`.
    fn buttons(&self, _session: &Session<Self::Puzzle>, _area: Rect, _game: &Game) -> Vec<Button> {
        Vec::new()
    }

    /// One of its own controls was pressed.
    fn press(&mut self, _id: &str, _session: &mut Session<Self::Puzzle>, _game: &mut Game) {}

    /// The point that notices hang from, if the usual one at the top would hide something that matters.
    fn notice_spot(&self, _session: &Session<Self::Puzzle>, _area: Rect, _game: &Game) -> Option<Vec2> {
        None
    }

    /// Further fields for `state()`, each with its value as JSON.
    fn report(&self, _session: &Session<Self::Puzzle>) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}
