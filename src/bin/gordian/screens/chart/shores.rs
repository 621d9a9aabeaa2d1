//! The shores of the voyage, and how the player stands on each.

use crate::game::Game;
use gordian::voyage::{Kind, Run};

/// One place on the chart.
pub struct Shore {
    /// The id of its button, and the name of its picture.
    pub id: &'static str,
    pub title: &'static str,
    /// The kinds of level that are played there.
    pub kinds: &'static [Kind],
}

const SHORES: &[Shore] = &[
    Shore { id: "harbour", title: "The Harbour", kinds: &[Kind::Knot, Kind::Challenge] },
    Shore { id: "lighthouse", title: "The Lighthouse", kinds: &[Kind::Marks] },
    Shore { id: "temple", title: "Clockwork Temple", kinds: &[Kind::Gears] },
    Shore { id: "isles", title: "The Isles", kinds: &[Kind::Isles] },
    Shore { id: "finale", title: "Gordium", kinds: &[Kind::Finale] },
];

/// The Harbour's own button leads to its frames, so its challenges have a page of their own.
pub const CHALLENGES: Shore = Shore { id: "challenges", title: "Harbour challenges", kinds: &[Kind::Challenge] };

/// The shores that have levels, in the order of the voyage.
pub fn charted(game: &Game) -> Vec<&'static Shore> {
    SHORES.iter().filter(|shore| !shore.runs(game).is_empty()).collect()
}

impl Shore {
    pub fn runs<'a>(&self, game: &'a Game) -> Vec<&'a Run> {
        self.kinds.iter().flat_map(|&kind| game.progress.runs(kind)).collect()
    }

    /// How many of its levels have no medal, bronze, silver and gold.
    pub fn medals(&self, game: &Game) -> [usize; 4] {
        let mut counts = [0; 4];
        for level in self.runs(game).into_iter().flat_map(|run| run.levels.clone()) {
            counts[game.progress.medal(level).map_or(0, |medal| medal as usize + 1)] += 1;
        }
        counts
    }

    /// The share of its roses that are won.
    pub fn lit(&self, game: &Game) -> f32 {
        let runs = self.runs(game);
        runs.iter().filter(|run| game.progress.has_rose(run)).count() as f32 / runs.len() as f32
    }

    /// While it is shut, the names of the shores that must first give a rose.
    pub fn awaited(&self, game: &Game) -> Vec<&'static str> {
        let shut = self.kinds == [Kind::Finale] && !game.settings().open_all;
        let shore = |kind| SHORES.iter().find(|shore| shut && shore.kinds[0] == kind);
        game.progress.shores_without_rose().filter_map(shore).map(|shore| shore.title).collect()
    }

    /// Whether the player was last here.
    pub fn is_visited(&self, game: &Game) -> bool {
        self.kinds.contains(&game.voyage.level(game.progress.place()).map_or(Kind::Knot, |level| level.kind))
    }
}
