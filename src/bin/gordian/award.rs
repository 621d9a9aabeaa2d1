//! What a solution wins, and how the player is told.

use crate::{audio::Sound, game::Game, ui::Notice};
use gordian::voyage::{Kind, Level, Medal};

fn is_rope(level: &Level) -> bool {
    matches!(level.kind, Kind::Knot | Kind::Challenge)
}

impl Game {
    /// Shows a medal, with its sounds.
    pub fn celebrate(&mut self, level: &Level, medal: Medal, title: String, detail: String) {
        self.notify(Notice { title, detail, medal: Some(medal), aside: false });
        self.audio.play(Sound::Medal);
        if is_rope(level) {
            self.audio.play(Sound::Tighten);
        }
    }

    /// Records moves that solve a level, and celebrates whatever they win. Returns whether they beat the player's best.
    pub fn award(&mut self, index: usize, moves: &str) -> bool {
        let voyage = self.voyage.clone();
        let level = &voyage.levels[index];
        let (before, roses, rank) =
            (self.progress.best(index), self.progress.roses(), self.progress.rank(level.kind).0);
        let was_shut = self.progress.rank(Kind::Finale).0 == 0;
        let Some(score) = self.progress.offer(index, moves) else { return false };
        let medal = level.medal(score);
        let mut detail = match before {
            None if level.kind == Kind::Knot => format!("discovered in {score} cells"),
            None => format!("solved with a score of {score}"),
            Some(before) => format!("{} {before} → {score}", if is_rope(level) { "tightened" } else { "improved" }),
        };
        detail += &if score < level.gold {
            " · better than the best known!".into()
        } else {
            format!(" · {}", medal.name())
        };
        let sought = level.kind != Kind::Knot || self.progress.pins().first().map_or(index == 0, |&lead| lead == index);
        let title = if sought { level.name.clone() } else { format!("Another knot: {}", level.name) };
        self.celebrate(level, medal, title, detail);
        let opened = self.progress.runs(level.kind).take(self.progress.rank(level.kind).0).skip(rank).last().cloned();
        let rose = self.progress.roses() > roses;
        if let Some(run) = opened {
            let title = if level.kind == Kind::Knot {
                format!("Harbour level {}", self.progress.rank(Kind::Knot).0)
            } else {
                "The way on is open".into()
            };
            self.notify(Notice::new(
                title,
                format!("Now open: {}{}", run.name, if rose { ". You win a rose" } else { "" }),
            ));
            self.audio.play(Sound::LevelUp);
        } else if rose {
            let whole = self.progress.restored() == 1.0;
            self.notify(Notice::new(
                "A rose",
                if whole { "One more for the garland" } else { "A little more of the sailor returns" },
            ));
            self.audio.play(Sound::Rose);
        }
        if was_shut && self.progress.rank(Kind::Finale).0 > 0 {
            self.notify(Notice::new(
                "Gordium is open",
                "Every shore has given a rose. The last knot waits on the chart.",
            ));
        }
        true
    }
}
