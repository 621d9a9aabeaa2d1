//! All the levels, in their runs.

mod level;

pub use level::{Kind, Level, LevelRules, Medal};

use crate::entry::{self, Entry, Fault, Origin, quote};
use crate::knot::{Index, Match};
use crate::rope::Rope;
use std::ops::Range;

/// The path and text of every file under `assets/levels/`.
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

type LevelReader<'a> = fn(Kind, Entry<'a>) -> Result<Level, Fault>;

/// The levels of one file. They open together.
#[derive(Clone, Debug)]
pub struct Run {
    /// The kind of all its levels.
    pub kind: Kind,
    /// What players see it called.
    pub name: String,
    /// Indices into [`Voyage::levels`].
    pub levels: Range<usize>,
}

/// The game's content.
#[derive(Default)]
pub struct Voyage {
    /// Every level, in order of play within its kind.
    pub levels: Vec<Level>,
    /// Every run, in the same order.
    pub runs: Vec<Run>,
    frames: Index,
}

impl Voyage {
    /// The levels that ship with the game. Their rules are read when first used; `author verify` shows that all can be.
    pub fn built_in() -> Self {
        Self::read(FILES, Level::skim).0
    }

    /// Reads level files, given as path and text. A level with a fault is left out.
    pub fn load(files: &[(&str, &str)]) -> (Self, Vec<Fault>) {
        Self::read(files, Level::parse)
    }

    fn read<'a>(files: &[(&'a str, &'a str)], reader: LevelReader<'a>) -> (Self, Vec<Fault>) {
        let (mut voyage, mut faults) = (Self::default(), Vec::new());
        let kind_of =
            |path: &str| Kind::ALL.into_iter().find(|kind| path.rsplit(['/', '\\']).nth(1) == Some(kind.folder()));
        for &(file, _) in files.iter().filter(|(path, _)| kind_of(path).is_none()) {
            let folders = Kind::ALL.map(Kind::folder).join(", ");
            faults.push(
                Origin { file, line: 1 }.fault(format!("a level file's folder names its kind: one of {folders}")),
            );
        }
        for kind in Kind::ALL {
            for (path, text) in files.iter().filter(|(path, _)| kind_of(path) == Some(kind)) {
                let outcome =
                    entry::read(path, text).and_then(|entries| voyage.add_run(kind, entries, reader, &mut faults));
                faults.extend(outcome.err());
            }
        }
        (voyage, faults)
    }

    fn add_run<'a>(
        &mut self,
        kind: Kind,
        entries: Vec<Entry<'a>>,
        reader: LevelReader<'a>,
        faults: &mut Vec<Fault>,
    ) -> Result<(), Fault> {
        let name = entries[0].need("run")?.text();
        entries[0].finish()?;
        if entries.len() == 1 {
            return Err(entries[0].fault("a run needs a level, which starts with its [id]"));
        }
        let first = self.levels.len();
        for entry in entries.into_iter().skip(1) {
            let outcome = reader(kind, entry).and_then(|level| self.add_level(level));
            faults.extend(outcome.err());
        }
        if self.levels.len() > first {
            self.runs.push(Run { kind, name, levels: first..self.levels.len() });
        }
        Ok(())
    }

    fn add_level(&mut self, level: Level) -> Result<(), Fault> {
        if let Some(other) = self.level(&level.id) {
            return Err(level.fault(format!("this id is already used at {}:{}", other.file, other.line)));
        }
        for pattern in level.frame().iter().flat_map(|frame| &frame.patterns) {
            self.frames.insert(self.levels.len(), pattern);
        }
        self.levels.push(level);
        Ok(())
    }

    /// The index of the level with this id, in either letter case.
    pub fn index(&self, id: &str) -> Result<usize, String> {
        let wanted = id.trim();
        let found = self.levels.iter().position(|level| level.id.eq_ignore_ascii_case(wanted));
        found.ok_or_else(|| format!("there is no level called {}", quote(id)))
    }

    /// The level with this id.
    pub fn level(&self, id: &str) -> Option<&Level> {
        self.index(id).ok().map(|index| &self.levels[index])
    }

    /// The levels of one kind, in order.
    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Level> {
        self.levels.iter().filter(move |level| level.kind == kind)
    }

    /// The index of the frame whose code a resting rope has, and whether its signs fit too.
    pub fn recognise(&self, rope: &Rope) -> Option<(usize, Match)> {
        let (code, signs) = rope.is_resting().then(|| rope.diagram())?;
        self.frames.find(&code, &signs)
    }
}
