//! The board with something from elsewhere on it: a guest's frame, or a friend's replay.

use super::{board::Harbour, pin::Pin};
use crate::{game::Game, screens::share::Guest};
use gordian::rope::Rope;

impl Harbour {
    pub(super) fn hosting(mut guest: Guest, game: &mut Game) -> Self {
        guest.describe(game);
        game.progress.set_place(&guest.place);
        game.announce(&format!("{}. {}", guest.level.name, guest.level.idea));
        let pins = Pin::new(&guest.level, None).into_iter().collect();
        let mut harbour = Self::new(game.progress.in_hand(&guest.level.id), pins);
        harbour.guest = Some(guest);
        harbour
    }

    /// Gives the guest, if there is one, some `work`, which says whether its frame has changed.
    pub(super) fn tell_guest(&mut self, game: &mut Game, work: impl FnOnce(&mut Guest, &mut Game) -> bool) {
        if let Some(guest) = &mut self.guest
            && work(guest, game)
        {
            self.pins[0].level = guest.level.clone();
        }
    }

    /// Plays somebody else's rope, with the camera set for the whole of it.
    pub(super) fn watch(&mut self, moves: &str) {
        self.table.watch(moves, false);
        self.sheet.figure = crate::views::rope::Figure::of(self.table.session.state());
        self.sheet.guide = moves.parse().map_or(Vec::new(), |rope: Rope| rope.cells().to_vec());
    }
}
