//! A knot from outside the catalogue, on the Harbour's board: today's, or a friend's.

use super::DAILY;
use crate::{game::Game, report};
use gordian::daily::Day;
use gordian::knot::Form;
use gordian::knots::{Frame, solver::Prover};
use gordian::rope::Rope;
use gordian::share::Dare;
use gordian::voyage::{Level, Voyage};

/// The nodes in one slice of the search for a friend's knot's gold, and the slices after which it is given up.
const SLICE: i64 = 2000;
const PATIENCE: u32 = 15_000;

enum Origin {
    Daily(Day),
    /// With the size to beat.
    Friend(u32),
}

pub struct Guest {
    /// Its `idea` is the frame's caption, and changes with the player's best.
    pub level: Level,
    /// The fragment that opens it again.
    pub place: String,
    origin: Origin,
    /// The search for the true gold, with the slices that it has left. Without it a player might chase the impossible.
    proof: Option<(Prover, u32)>,
}

impl Guest {
    pub fn daily(day: Day) -> Self {
        Self { level: day.level(), place: DAILY.into(), origin: Origin::Daily(day), proof: None }
    }

    pub fn dare(dare: &Dare, voyage: &Voyage) -> Self {
        let level = dare.level(voyage);
        let prover = Prover::new(&[dare.pattern()], &Form::ALL).ok().filter(|_| !level.proven);
        Self { level, place: dare.code(), origin: Origin::Friend(dare.size), proof: prover.zip(Some(PATIENCE)) }
    }

    /// The date, if it is a daily knot.
    pub fn day(&self) -> Option<Day> {
        if let Origin::Daily(day) = self.origin { Some(day) } else { None }
    }

    /// The label of the button that shares it once it is tied.
    pub fn boast(&self) -> &'static str {
        if self.day().is_some() { "Share my result" } else { "Send it back" }
    }

    /// Its part of `state()`.
    pub fn report(&self) -> String {
        let level = &self.level;
        let code = level.puzzle::<Frame>().map(|frame| frame.patterns[0].to_string()).unwrap_or_default();
        report::object(&[
            ("code", report::text(&code)),
            ("gold", level.gold.to_string()),
            ("proven", level.proven.to_string()),
            ("caption", report::text(&level.idea)),
        ])
    }

    fn best(&self, game: &Game) -> Option<u32> {
        self.level.score_of(game.progress.rope_moves(&self.level.id))
    }

    /// Brings the caption up to date.
    pub fn describe(&mut self, game: &Game) {
        self.level.idea = match self.origin {
            Origin::Daily(day) => match day.streak(&game.progress) {
                0 => format!("{day}. Everyone has this knot today. Tie it to start a streak."),
                1 if self.best(game).is_some() => format!("{day}. Tie tomorrow's too, for a streak."),
                1 => format!("{day}. Tie it to make a streak of 2 days."),
                streak => format!("{day}. Your streak is {streak} days."),
            },
            Origin::Friend(size) if self.best(game).is_some_and(|best| best < size) => {
                format!("You have beaten your friend's {size} cells. Send it back!")
            }
            Origin::Friend(size) if self.level.proven && self.level.gold >= size => {
                format!("Your friend tied this in {size} cells, the fewest possible. Match it.")
            }
            Origin::Friend(size) => format!("Your friend took {size} cells. Tie it in fewer than {size}."),
        };
    }

    /// Works on the gold between frames. Returns whether the level has changed.
    pub fn think(&mut self, game: &mut Game) -> bool {
        let (Some((prover, left)), &Origin::Friend(size)) = (&mut self.proof, &self.origin) else { return false };
        let slice = || {
            *left -= 1;
            let gold = prover.step(SLICE).map(Rope::size);
            (gold.is_some() || *left == 0).then_some(gold)
        };
        let Some(outcome) = game.think(slice) else { return false };
        self.proof = None;
        let Some(gold) = outcome else { return false };
        // Silver is for beating the friend.
        (self.level.gold, self.level.silver, self.level.proven) = (gold, gold.max(size - 1), true);
        self.describe(game);
        true
    }

    /// Whether the gold is still being looked for.
    pub fn is_thinking(&self) -> bool {
        self.proof.is_some()
    }

    /// Saves the rope in hand, and celebrates a new best. Returns whether the level has changed.
    pub fn follow(&mut self, rope: &Rope, game: &mut Game) -> bool {
        let (level, record) = (&self.level, rope.to_string());
        game.progress.set_in_hand(&level.id, &record);
        let Some(size) = level.score_of(&record).filter(|_| game.progress.offer_rope(&level.id, rope)) else {
            return false;
        };
        let medal = level.medal(size);
        let standing = match self.origin {
            Origin::Daily(day) => format!("{} · streak {}", medal.name(), day.streak(&game.progress)),
            Origin::Friend(theirs) if size < theirs => format!("you beat your friend's {theirs}"),
            Origin::Friend(theirs) if size == theirs => "level with your friend".into(),
            Origin::Friend(theirs) => format!("your friend took {theirs}"),
        };
        let detail = format!("tied in {size} cells · {standing}");
        game.celebrate(level, medal, level.name.clone(), detail);
        self.describe(game);
        true
    }
}
