//! What the rope on the board is: its frame, its knot type and its code.

use crate::game::Game;
use crate::paint::Canvas;
use crate::views::rope::{Namer, Sheet};
use gordian::knot::Match;
use gordian::rope::Rope;

#[derive(Default)]
pub struct Reading {
    /// The frame whose code the rope has, and whether its signs fit too.
    pub frame: Option<(usize, Match)>,
    pub namer: Namer,
    /// Whether the passes are numbered on the board.
    pub numbered: bool,
}

impl Reading {
    /// Starts reading a changed rope. Returns whether it has become another drawing.
    pub fn follow(&mut self, rope: &Rope, game: &Game) -> bool {
        let frame = game.voyage.recognise(rope);
        let changed = frame != self.frame;
        self.namer = if rope.crossings().is_empty() { Namer::default() } else { Namer::of(rope) };
        self.frame = frame;
        changed
    }

    /// The knot type in words.
    pub fn name(&self) -> Option<String> {
        self.namer.name().map(ToString::to_string)
    }

    /// The line under the board: the code, or the frame's name and the knot's type.
    pub fn line(&self, rope: &Rope, game: &Game) -> Option<String> {
        const MOST_PASSES: usize = 24;
        let name = self.name()?;
        Some(match self.frame {
            _ if self.numbered && 2 * rope.crossings().len() <= MOST_PASSES => rope.diagram().0.to_string(),
            Some((level, Match::Yes)) => format!("{} · {name}", game.voyage.levels[level].name),
            _ => name,
        })
    }

    /// Numbers the passes, each just before its crossing: dark for over, and light for under.
    pub fn draw_numbers(&self, canvas: &mut Canvas, sheet: &Sheet) {
        let strand = sheet.figure.strand();
        for (number, &(position, over)) in strand.passes.iter().enumerate().filter(|_| self.numbered) {
            let at = sheet.camera.to_screen(strand.at((position - 4.5).max(0.0)));
            if canvas.bounds.contains(at) {
                canvas.badge(&number.to_string(), at, over);
            }
        }
    }
}
