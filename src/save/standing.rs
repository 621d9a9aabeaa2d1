//! What the player's records have won and opened.

use super::Progress;
use crate::voyage::{Kind, Medal, Run};

/// What a medal adds to the Harbour's level bar.
const fn points(medal: Medal) -> usize {
    4 + medal as usize
}

fn two_thirds(count: usize) -> usize {
    (2 * count).div_ceil(3)
}

impl Progress {
    /// The medal won on the level with this index.
    pub fn medal(&self, level: usize) -> Option<Medal> {
        self.best(level).map(|score| self.voyage.levels[level].medal(score))
    }

    /// Whether the level is a knot with no frame until it is tied.
    pub fn is_secret(&self, level: usize) -> bool {
        self.voyage.levels[level].frame().is_some_and(|frame| frame.secret)
    }

    /// The runs of one kind, in order. A run of secrets stands outside the progression.
    pub fn runs(&self, kind: Kind) -> impl Iterator<Item = &Run> {
        self.voyage
            .runs
            .iter()
            .filter(move |run| run.kind == kind && !run.levels.clone().all(|level| self.is_secret(level)))
    }

    /// How many of a run's levels are solved, and how many win its rose.
    pub fn tally(&self, run: &Run) -> (usize, usize) {
        let shown = run.levels.clone().filter(|&level| !self.is_secret(level)).count();
        (run.levels.clone().filter(|&level| self.best(level).is_some()).count(), two_thirds(shown))
    }

    /// Whether two thirds of a run are solved.
    pub fn has_rose(&self, run: &Run) -> bool {
        let (solved, needed) = self.tally(run);
        needed > 0 && solved >= needed
    }

    /// The roses won.
    pub fn roses(&self) -> usize {
        self.voyage.runs.iter().filter(|run| self.has_rose(run)).count()
    }

    /// The roses that there are to win.
    pub fn all_roses(&self) -> usize {
        Kind::ALL.into_iter().map(|kind| self.runs(kind).count()).sum()
    }

    /// The shores that have yet to give a rose. The finale opens when there are none.
    pub fn shores_without_rose(&self) -> impl Iterator<Item = Kind> {
        let shores = [Kind::Knot, Kind::Marks, Kind::Gears, Kind::Isles];
        shores.into_iter().filter(|&kind| !self.runs(kind).any(|run| self.has_rose(run)))
    }

    /// How much of the sailor's body has returned, from 0 to 1. The last knot gives all of it back.
    pub fn restored(&self) -> f32 {
        let ended = self.runs(Kind::Finale).last().is_some_and(|run| self.has_rose(run));
        if ended { 1.0 } else { self.roses() as f32 / self.all_roses().max(1) as f32 }
    }

    /// How many runs of a kind the player has earned, and how far they are towards the next, from 0 to 1.
    /// In the Harbour this is the player's level: medals on any frame fill its bar, and bronze on two thirds of the open frames is enough.
    pub fn rank(&self, kind: Kind) -> (usize, f32) {
        if kind == Kind::Finale && self.shores_without_rose().next().is_some() {
            return (0, 0.0);
        }
        let frames = (0..self.voyage.levels.len()).filter(|&level| self.voyage.levels[level].kind == Kind::Knot);
        let earned: usize =
            frames.filter(|_| kind == Kind::Knot).filter_map(|level| self.medal(level)).map(points).sum();
        let (mut rank, mut open, mut floor) = (0, 0, 0);
        for run in self.runs(kind) {
            let (solved, needed) = self.tally(run);
            rank += 1;
            open += run.levels.clone().filter(|&level| !self.is_secret(level)).count();
            let goal = (two_thirds(open) * points(Medal::Bronze)).max(floor + 1);
            if solved < needed && earned < goal {
                let by_medals = earned.saturating_sub(floor) as f32 / (goal - floor) as f32;
                return (rank, by_medals.max(solved as f32 / needed as f32));
            }
            floor = goal;
        }
        (rank, 1.0)
    }

    /// Whether the level may be chosen. A link opens any level, and a knot counts whenever it is tied.
    pub fn is_open(&self, level: usize) -> bool {
        let kind = self.voyage.levels[level].kind;
        let earned = || self.runs(kind).take(self.rank(kind).0).any(|run| run.levels.contains(&level));
        self.best(level).is_some() || (!self.is_secret(level) && (self.settings().open_all || earned()))
    }

    /// The open, unsolved level of the same kind to play after this one, going round to the start.
    pub fn next_level(&self, after: usize) -> Option<usize> {
        let levels = &self.voyage.levels;
        let mut later = (1..levels.len()).map(|step| (after + step) % levels.len());
        later.find(|&level| {
            levels[level].kind == levels[after].kind && self.best(level).is_none() && self.is_open(level)
        })
    }
}
