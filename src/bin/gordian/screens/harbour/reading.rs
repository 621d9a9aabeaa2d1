//! What the rope on the board is: its frame, its knot type and its code.

use crate::game::Game;
use crate::paint::Canvas;
use crate::views::rope::Sheet;
use gordian::knot::naming::{Name, Naming};
use gordian::knot::{Code, Match};
use gordian::rope::Rope;

#[derive(Default)]
pub struct Reading {
    /// The frame whose code the rope has, and whether its signs fit too.
    pub frame: Option<(usize, Match)>,
    code: Code,
    naming: Option<Naming>,
    name: Option<Name>,
    /// Whether the passes are numbered on the board.
    pub numbered: bool,
}

impl Reading {
    /// Starts reading a changed rope. Returns whether it has become another drawing.
    pub fn follow(&mut self, rope: &Rope, game: &Game) -> bool {
        let (code, signs) = rope.diagram();
        let frame = game.voyage.recognise(rope);
        let changed = frame != self.frame;
        self.naming = (rope.is_resting() && code.crossings() > 0).then(|| Naming::new(&code, &signs));
        (self.frame, self.code, self.name) = (frame, code, None);
        changed
    }

    /// Works on the knot's type, and returns it once, when it is found.
    pub fn advance(&mut self, game: &mut Game) -> Option<&Name> {
        let naming = self.naming.as_mut()?;
        let mut slice = || naming.advance().cloned();
        self.name = Some(slice().or_else(|| game.think(slice))?);
        self.naming = None;
        self.name.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.naming.is_some()
    }

    /// The knot type in words.
    pub fn name(&self) -> Option<String> {
        self.name.as_ref().map(Name::to_string)
    }

    /// The line under the board: the code, or the frame's name and the knot's type.
    pub fn line(&self, game: &Game) -> Option<String> {
        const MOST_PASSES: usize = 24;
        let name = self.name()?;
        Some(match self.frame {
            _ if self.numbered && self.code.passes().len() <= MOST_PASSES => self.code.to_string(),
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
