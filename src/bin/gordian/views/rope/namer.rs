//! Finds the knot type of the rope on a board, without holding up a frame.

use crate::game::Game;
use gordian::knot::naming::{Name, Naming};
use gordian::rope::Rope;

#[derive(Default)]
pub struct Namer {
    naming: Option<Naming>,
    name: Option<Name>,
}

impl Namer {
    /// Starts on a rope. One that is not at rest has no name.
    pub fn of(rope: &Rope) -> Self {
        let diagram = rope.is_resting().then(|| rope.diagram());
        Self { naming: diagram.map(|(code, signs)| Naming::new(&code, &signs)), name: None }
    }

    /// Works on the name, and returns it once, when it is found. Call it from every `tick`.
    pub fn advance(&mut self, game: &mut Game) -> Option<&Name> {
        let naming = self.naming.as_mut()?;
        let mut slice = || naming.advance().cloned();
        self.name = Some(slice().or_else(|| game.think(slice))?);
        self.naming = None;
        self.name.as_ref()
    }

    /// Finds the name now, however long that takes.
    pub fn finish(&mut self) {
        while let Some(naming) = &mut self.naming {
            self.name = naming.advance().cloned();
            self.naming.take_if(|_| self.name.is_some());
        }
    }

    pub fn is_busy(&self) -> bool {
        self.naming.is_some()
    }

    pub fn name(&self) -> Option<&Name> {
        self.name.as_ref()
    }
}
