//! The free board: every knot made on it is recognised as the rope comes to rest.

use super::layout::Layout;
use super::{pin::Pin, reading::Reading, tutor::Tutor};
use crate::audio::Sound;
use crate::game::Game;
use crate::screens::{self, share};
use crate::table::Table;
use crate::ui::Notice;
use crate::views::rope::{Figure, Sheet};
use gordian::board::Hour;
use gordian::knot::Match;
use gordian::knots::{Frame, relay};
use gordian::puzzle::Hint;
use gordian::rope::Rope;

/// The id under which the rope in hand is saved.
const BOARD: &str = "";
/// The frames that are pulled tight unasked, the first time that the player stops at each.
const SHOWPIECES: [&str; 2] = ["overhand", "slip-knot"];
/// Seconds before that pull, and before the ghost hand comes to a player who has stopped.
const PULL_DELAY: f64 = 1.6;
pub(super) const PATIENCE: f32 = 3.0;

/// Why the player has come to the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    Resume,
    Fresh,
    Smaller,
    Replay,
}

pub struct Harbour {
    pub(super) table: Table<Frame>,
    pub(super) sheet: Sheet,
    /// The frame being tied, then the other pinned ones. A visiting rope has none.
    pub(super) pins: Vec<Pin>,
    /// Where the first frame comes from, if not from the catalogue.
    pub(super) guest: Option<share::Guest>,
    pub(super) reading: Reading,
    pub(super) tutor: Tutor,
    /// The player's best rope, while they try to beat it.
    pub(super) ghost: Option<(Rope, Figure)>,
    /// The rope before some was taken back, and the end of it that could now be laid again.
    taken: Rope,
    pub(super) spare: Option<Vec<Hour>>,
    before: Rope,
    tipped: bool,
    /// The page's time at which the rope is pulled tight unasked.
    pub(super) pull_due: Option<f64>,
}

impl Harbour {
    pub(super) fn new(record: &str, pins: Vec<Pin>) -> Self {
        let table: Table<Frame> = Table::new(Default::default(), record);
        let rope = table.session.state().clone();
        Self {
            table,
            sheet: Sheet::new(&rope),
            pins,
            guest: None,
            reading: Reading::default(),
            tutor: Tutor::default(),
            ghost: None,
            taken: Rope::default(),
            spare: None,
            before: rope,
            tipped: false,
            pull_due: None,
        }
    }

    pub fn own(game: &mut Game, arrival: Arrival) -> Self {
        game.progress.set_place(BOARD);
        let mut harbour = Self::new(game.progress.in_hand(BOARD), Vec::new());
        harbour.repin(game);
        if arrival != Arrival::Resume {
            harbour.begin(arrival, game);
            harbour.sheet.figure = Figure::of(harbour.rope());
        }
        harbour
    }

    pub fn visiting(rope: &Rope) -> Self {
        Self::new(&rope.to_string(), Vec::new())
    }

    pub(super) fn rope(&self) -> &Rope {
        self.table.session.state()
    }

    pub(super) fn is_own(&self) -> bool {
        self.pins.first().is_some_and(|pin| pin.index.is_some())
    }

    pub(super) fn is_solved(&self) -> bool {
        self.pins.first().is_some_and(|pin| pin.frame.matches(self.rope()) == Match::Yes)
    }

    pub(super) fn layout(&self, game: &Game) -> Layout {
        Layout::new(game.size, self.pins.len())
    }

    /// Takes up the pinned frames, which the gallery may have changed.
    pub(super) fn repin(&mut self, game: &Game) {
        let wanted = super::pins(game);
        if !self.pins.iter().map(|pin| pin.index).eq(wanted.iter().copied().map(Some)) {
            self.pins =
                wanted.into_iter().filter_map(|index| Pin::new(&game.voyage.levels[index], Some(index))).collect();
            self.pins.iter_mut().for_each(|pin| pin.follow(self.table.session.state(), game));
        }
    }

    /// Starts on the first frame afresh, in a step that can be undone.
    pub(super) fn begin(&mut self, arrival: Arrival, game: &mut Game) {
        let best = self.pins[0].best_moves(game).to_owned();
        (self.tipped, self.pins[0].hinted) = (false, false);
        self.ghost = best.parse().ok().filter(|_| arrival == Arrival::Smaller).map(|rope| {
            let figure = Figure::of(&rope);
            (rope, figure)
        });
        match arrival {
            Arrival::Replay => self.table.watch(&best, true),
            _ => self.table.session.rewrite(0, &[]),
        }
        self.before = self.ghost.as_ref().map_or_else(Rope::default, |(rope, _)| rope.clone());
        self.taken = Rope::default();
        self.table.changed();
        self.review(game);
        if arrival == Arrival::Replay {
            self.sheet.guide = best.parse().map_or(Vec::new(), |rope: Rope| rope.cells().to_vec());
        }
        self.sheet.recentre(self.table.session.state());
        game.announce(&format!("Tie {}", self.pins[0].level.name));
    }

    /// Brings everything that depends on the rope up to date, and gives what it has won.
    pub(super) fn review(&mut self, game: &mut Game) {
        let rope = self.rope().clone();
        if !rope.moves().starts_with(self.before.moves()) && !self.taken.moves().starts_with(self.before.moves()) {
            self.taken = self.before.clone();
        }
        let grew = rope.moves().len() > self.before.moves().len();
        self.before = rope.clone();
        self.pins.iter_mut().for_each(|pin| pin.follow(&rope, game));
        let new_drawing = self.reading.follow(&rope, game) && grew;
        self.pull_due = None;
        self.spare = relay::rest_of(&self.taken, &rope).filter(|_| !self.is_solved());
        if new_drawing && matches!(self.reading.frame, Some((_, Match::Yes))) {
            self.sheet.figure.glint();
            game.audio.play(Sound::Tie);
        }
        if self.table.is_replaying() {
            self.tutor = Tutor::default();
            return;
        }
        if !self.pins.is_empty() {
            self.reward(new_drawing, game);
            self.tell_guest(game, |guest, game| guest.follow(&rope, game));
        }
        self.instruct(game);
    }

    fn reward(&mut self, new_drawing: bool, game: &mut Game) {
        let record = self.table.session.record();
        if self.is_own() {
            game.progress.set_in_hand(BOARD, &record);
        }
        let Some((index, fit)) = self.reading.frame else { return };
        let voyage = game.voyage.clone();
        let level = &voyage.levels[index];
        if fit == Match::Yes && !game.award(index, &record) && new_drawing {
            game.announce(&format!("{}, in {} cells", level.name, self.rope().size()));
        }
        // A reef knot's code with a granny's signs may be a knot of its own, and is still not the one wanted.
        let lead = &self.pins[0];
        if new_drawing && lead.frame.matches(self.rope()) == Match::WrongSigns {
            let detail = "Every over and under is right, but a loop turns the other way.";
            game.notify(Notice::new(format!("Not quite: {}", lead.level.name), detail));
        }
        let showpiece =
            SHOWPIECES.contains(&level.id.as_str()) && !game.progress.has_seen(&format!("pulled {}", level.id));
        if new_drawing && showpiece && self.is_own() && fit == Match::Yes {
            self.pull_due = Some(crate::bridge::now() + PULL_DELAY);
        }
    }

    /// Gives the ghost hand its lesson: a tutorial frame's own, or for the very first knot the smaller way to tie it.
    fn instruct(&mut self, game: &Game) {
        self.tutor = Tutor::default();
        self.sheet.guide = self.ghost.as_ref().map_or(Vec::new(), |(rope, _)| rope.cells().to_vec());
        let Some(lead) = self.pins.first().filter(|_| !self.is_solved()) else { return };
        let (first, best) = (lead.index == Some(0), lead.best(game));
        let lesson = match best {
            None => lead.frame.lesson.clone(),
            Some(best) => {
                lead.level.solution.parse().ok().filter(|_| first && best > lead.level.gold && self.ghost.is_some())
            }
        };
        if let Some(lesson) = lesson {
            let patience = if first && self.rope().moves().is_empty() { 0.8 } else { PATIENCE };
            self.sheet.guide.extend(self.tutor.teach(&lesson, &lead.frame, self.table.session.state(), patience));
        }
    }

    /// Gives the next step of help: the idea that makes a tied knot smaller, the next crossing, then the next move.
    pub(super) fn hint(&mut self, game: &mut Game) {
        let solved = self.is_solved();
        let lead = &mut self.pins[0];
        let improvable = lead.is_improvable(game);
        if let Some(Hint::TakeBack(_)) = self.table.hint() {
            self.table.press("hint", game);
        } else if solved && !improvable {
            let title = if lead.level.proven { "As small as it goes" } else { "No smaller rope is known" };
            game.notify(Notice::new(title, "You have the gold for this knot."));
        } else if let Some(tip) = lead.frame.tip.clone().filter(|_| solved || (improvable && !self.tipped)) {
            self.tipped = true;
            game.notify(Notice::new("To tie it smaller", tip));
        } else if !std::mem::replace(&mut lead.hinted, true) && lead.fit.slip.is_none() && lead.fit.next.is_some() {
            game.notify(Notice::new(
                "The next crossing is lit in the frame",
                "Press the hint again for the next move.",
            ));
        } else {
            self.table.seek_hint(lead.frame.clone());
        }
    }

    pub(super) fn pull(&mut self, game: &mut Game) {
        if let Some((index, _)) = self.reading.frame.filter(|_| self.pull_due.take().is_some()) {
            game.progress.see(&format!("pulled {}", game.voyage.levels[index].id.clone()));
        }
        screens::pull::open(game, self.table.session.state(), self.sheet.camera);
    }
}
