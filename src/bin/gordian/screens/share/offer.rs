//! What the player has to share, and the message that goes with each way of sharing it.

use super::{DAILY, Guest};
use crate::{bridge, game::Game, views::rope::Namer};
use gordian::daily::Day;
use gordian::knot::Match;
use gordian::rope::Rope;
use gordian::share::{Dare, Replay};
use gordian::voyage::{Kind, Level, Medal};

/// A longer code is not written out again after its link.
const SHORT_CODE: usize = 60;

/// A rope, or the solution of a level.
pub struct Offer {
    pub(super) title: String,
    pub(super) score: u32,
    pub(super) medal: Option<Medal>,
    pub(super) rope: Option<Rope>,
    pub(super) namer: Namer,
    /// The daily knot that the player has a result for.
    pub(super) day: Option<Day>,
    /// Whether no rope ties this knot smaller.
    is_least: bool,
    replay: Replay,
}

/// `words`, then a link that opens `code`, then the way in for a friend who already has the game open.
fn with_link(words: &str, code: &str) -> String {
    let address = bridge::call("address", "").unwrap_or_default();
    let (what, again) = if code.len() <= SHORT_CODE { ("code", format!(": {code}")) } else { ("link", ".".into()) };
    format!("{words}\n{address}#{code}\nOr paste this {what} into Gordian{again}")
}

impl Offer {
    fn new(level: Option<&Level>, score: u32, rope: Option<Rope>, replay: Replay) -> Self {
        Self {
            title: level.map_or("A knot of my own", |level| &level.name).into(),
            medal: level.filter(|level| level.proven || !level.solution.is_empty()).map(|level| level.medal(score)),
            is_least: level.is_some_and(|level| level.proven && level.gold == score && replay.level.is_none()),
            namer: rope.as_ref().map(Namer::of).unwrap_or_default(),
            day: None,
            score,
            rope,
            replay,
        }
    }

    /// A rope on the Harbour's board, beside a guest's frame or not.
    pub fn of_rope(rope: &Rope, guest: Option<&Guest>, game: &Game) -> Self {
        let moves = rope.to_string();
        let known = game.voyage.recognise(rope).filter(|&(_, fit)| fit == Match::Yes);
        let tied = guest.map(|guest| &guest.level).filter(|level| level.score_of(&moves).is_some());
        let level = tied.or(known.map(|(index, _)| &game.voyage.levels[index]));
        Self {
            day: guest.and_then(Guest::day).filter(|day| day.best(&game.progress).is_some()),
            ..Self::new(level, rope.size(), Some(rope.clone()), Replay { level: None, moves })
        }
    }

    /// Moves that solve the level with this index; or, if they do not, the player's best.
    pub fn of_level(index: usize, moves: &str, game: &Game) -> Self {
        let level = &game.voyage.levels[index];
        let moves = if level.score_of(moves).is_some() { moves } else { game.progress.best_moves(index) };
        let rope = moves.parse().ok().filter(|_| level.kind == Kind::Challenge);
        let replay = Replay { level: Some(index), moves: moves.into() };
        Self::new(Some(level), level.score_of(moves).unwrap_or_default(), rope, replay)
    }

    /// The score in words.
    pub(super) fn measure(&self) -> String {
        if self.rope.is_some() { format!("{} cells", self.score) } else { format!("a score of {}", self.score) }
    }

    pub(super) fn dare(&self) -> Option<Result<Dare, String>> {
        self.rope.as_ref().map(Dare::of)
    }

    /// The text to paste for the card's button with this id, or why there is none.
    pub(super) fn message(&self, id: &str, game: &Game) -> Result<String, String> {
        let size = self.score;
        Ok(match (id, self.dare(), self.day.and_then(|day| day.result(&game.progress))) {
            ("share-result", _, Some(result)) => {
                format!("{result}\n{}#{DAILY}", bridge::call("address", "").unwrap_or_default())
            }
            ("share-challenge", Some(dare), _) if self.is_least => with_link(
                &format!("I tied this knot in {size} cells, the fewest possible. Can you match it?"),
                &dare?.code(),
            ),
            ("share-challenge", Some(dare), _) => {
                with_link(&format!("Can you tie this knot in fewer than {size} cells?"), &dare?.code())
            }
            _ => with_link(
                &format!("Watch my replay: {}, {}.", self.title, self.measure()),
                &self.replay.code(&game.voyage)?,
            ),
        })
    }
}
