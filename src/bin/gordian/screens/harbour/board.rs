//! The free board: every knot made on it is recognised as the rope comes to rest.

use super::layout::Layout;
use super::{pin::Pin, reading::Reading, tutor::Tutor};
use crate::audio::Sound;
use crate::game::{Game, Go};
use crate::input::Input;
use crate::paint::{Canvas, icon};
use crate::report::{self, Report};
use crate::screens::{self, Screen, share};
use crate::table::Table;
use crate::ui::{self, Button, Look, Notice, hud};
use crate::views::rope::{Figure, Hand, Sheet};
use glam::{Vec2, vec2};
use gordian::board::Hour;
use gordian::knot::Match;
use gordian::knots::{Frame, relay};
use gordian::puzzle::Hint;
use gordian::rope::Rope;

/// The id under which the rope in hand is saved.
const BOARD: &str = "";
/// The frames that are pulled tight unasked, the first time that each is the knot being tied.
const SHOWPIECES: [&str; 2] = ["overhand", "slip-knot"];
/// Seconds before that pull, and before the ghost hand comes to a player who has stopped.
const PULL_DELAY: f64 = 1.6;
const PATIENCE: f32 = 3.0;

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
    pull_due: Option<f64>,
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

    fn is_own(&self) -> bool {
        self.pins.first().is_some_and(|pin| pin.index.is_some())
    }

    pub(super) fn is_solved(&self) -> bool {
        self.pins.first().is_some_and(|pin| pin.frame.matches(self.rope()) == Match::Yes)
    }

    pub(super) fn layout(&self, game: &Game) -> Layout {
        Layout::new(game.size, self.pins.len())
    }

    /// Takes up the pinned frames, which the gallery may have changed.
    fn repin(&mut self, game: &Game) {
        let wanted = super::pins(game);
        if !self.pins.iter().map(|pin| pin.index).eq(wanted.iter().copied().map(Some)) {
            self.pins =
                wanted.into_iter().filter_map(|index| Pin::new(&game.voyage.levels[index], Some(index))).collect();
            self.pins.iter_mut().for_each(|pin| pin.follow(self.table.session.state(), game));
        }
    }

    /// Starts on the first frame afresh, in a step that can be undone.
    fn begin(&mut self, arrival: Arrival, game: &mut Game) {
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
    fn review(&mut self, game: &mut Game) {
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
            let patience = if first && best.is_none() && self.rope().moves().is_empty() { 0.8 } else { PATIENCE };
            self.sheet.guide.extend(self.tutor.teach(&lesson, &lead.frame, self.table.session.state(), patience));
        }
    }

    /// Gives the next step of help: the idea that makes a tied knot smaller, the next crossing, then the next move.
    fn hint(&mut self, game: &mut Game) {
        let solved = self.is_solved();
        let lead = &mut self.pins[0];
        let improvable = lead.is_improvable(game);
        if let Some(Hint::TakeBack(_)) = self.table.hint() {
            self.table.press("hint", game);
        } else if solved && !improvable {
            game.notify(Notice::new("As small as it goes", "You have the gold for this knot."));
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

    /// The buttons that come and go under the rope.
    pub(super) fn actions(&self, game: &Game) -> Vec<Button> {
        let mut actions = Vec::new();
        match self.pins.first() {
            _ if self.table.is_replaying() || self.sheet.hand.is_leading() => {}
            None => actions.push(("home", "Back to my own rope", Look::Text)),
            Some(lead) if self.is_solved() => {
                let improvable = lead.is_improvable(game);
                let urged = improvable && lead.index == Some(0);
                actions.extend(improvable.then_some((
                    "smaller",
                    "Tie it smaller",
                    if urged { Look::Primary } else { Look::Text },
                )));
                match &self.guest {
                    Some(guest) => actions.push(("boast", guest.boast(), Look::Primary)),
                    None => {
                        let proud = !improvable && lead.frame.lesson.is_none();
                        actions.extend(proud.then_some(("boast", "Challenge a friend", Look::Text)));
                        actions.push(("next", "Next knot", if urged { Look::Text } else { Look::Primary }));
                    }
                }
            }
            _ => actions.extend(self.spare.as_ref().map(|_| ("relay", "Lay the rest again", Look::Text))),
        }
        let row = self.layout(game).actions;
        let row =
            if actions.len() == 1 { crate::paint::around(row.center(), vec2(row.w.min(220.0), row.h)) } else { row };
        ui::row(row, actions.len())
            .zip(actions)
            .map(|(rect, (id, label, look))| Button::new(id, label, look, rect))
            .collect()
    }

    /// The line that names the rope, unless buttons have its place.
    pub(super) fn name_button(&self, game: &Game) -> Option<Button> {
        let layout = self.layout(game);
        let line =
            self.reading.line(game).filter(|_| layout.name != layout.actions || self.actions(game).is_empty())?;
        let width =
            (game.typeface.width(&line, crate::paint::Size::Small) + 28.0).clamp(ui::SIDE, layout.board.w - 12.0);
        Some(Button::new(
            "numbers",
            &line,
            Look::Bare,
            crate::paint::around(layout.name.center(), vec2(width, ui::SIDE)),
        ))
    }

    fn pull(&mut self, game: &mut Game) {
        if let Some((index, _)) = self.reading.frame.filter(|_| self.pull_due.take().is_some()) {
            game.progress.see(&format!("pulled {}", game.voyage.levels[index].id.clone()));
        }
        screens::pull::open(game, self.table.session.state(), self.sheet.camera);
    }
}

impl Screen for Harbour {
    fn name(&self) -> &'static str {
        "board"
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        let (layout, rope) = (self.layout(game), self.rope());
        let mut buttons = self.table.tools();
        buttons.retain(|tool| tool.id != "hint" || !self.pins.is_empty());
        if !self.table.is_replaying() {
            buttons.push(
                Button::icon("pull", "Pull tight", icon::PULL, 0.0, 0.0)
                    .enabled(rope.is_resting() && !rope.moves().is_empty()),
            );
            buttons.push(share::tool().enabled(!rope.moves().is_empty()));
        }
        layout.hud.arrange(&mut buttons);
        buttons.extend(hud::top_buttons(game));
        for (pin, &rect) in self.pins.iter().zip(&layout.pins) {
            buttons.push(Button::new(
                &format!("frame:{}", pin.level.id),
                &format!("Look at {}", pin.level.name),
                Look::Bare,
                rect,
            ));
        }
        buttons.extend(self.is_own().then(|| Button::new("gallery", "All frames", Look::Bare, layout.gallery)));
        buttons.extend(self.guest.as_ref().map(|_| Button::new("home", "My own rope", Look::Text, layout.gallery)));
        buttons.extend(self.actions(game));
        buttons.extend(self.name_button(game));
        buttons.extend(self.sheet.buttons(rope));
        buttons
    }

    fn press(&mut self, id: &str, game: &mut Game) {
        match id {
            "hint" => self.hint(game),
            "pull" => self.pull(game),
            "share" | "boast" => share::open(game, share::Offer::of_rope(self.rope(), self.guest.as_ref(), game)),
            "gallery" => super::gallery::open(game),
            "numbers" => self.reading.numbered ^= true,
            "smaller" => self.begin(Arrival::Smaller, game),
            "next" => match self.pins[0].index.and_then(|index| game.progress.next_level(index)) {
                Some(next) => {
                    super::lead_with(game, next);
                    crate::bridge::call("unlink", "");
                    self.repin(game);
                    self.begin(Arrival::Fresh, game);
                }
                None => super::gallery::open(game),
            },
            "home" => {
                let own = super::board(game);
                game.go(Go::To(own));
                crate::bridge::call("unlink", "");
            }
            "relay" => {
                self.table.session.rewrite(usize::MAX, &self.spare.take().unwrap_or_default());
                game.audio.play(Sound::Place);
            }
            _ => match self.pins.iter().find(|pin| id.strip_prefix("frame:") == Some(&pin.level.id)) {
                Some(pin) => super::enlarged::open(game, pin.clone()),
                None => {
                    self.sheet.press(id, &mut self.table.session, game);
                    self.table.press(id, game);
                }
            },
        }
    }

    fn message(&mut self, kind: &str, text: &str, _: &mut Game) {
        if kind == "watch" {
            self.watch(text);
        }
    }

    fn input(&mut self, input: Input, game: &mut Game) -> bool {
        if !matches!(input, Input::Hover(_)) {
            self.tutor.wait(PATIENCE);
        }
        if self.table.is_replaying() {
            return false;
        }
        // With nothing aimed at, Enter takes the obvious way on.
        if input == Input::Key(crate::input::Key::Enter) && self.is_solved() && !self.sheet.hand.is_aiming() {
            let urged = self.actions(game).into_iter().find(|action| action.look == Look::Primary);
            return urged.map(|action| self.press(&action.id, game)).is_some();
        }
        self.sheet.input(input, &mut self.table.session, game)
    }

    fn tick(&mut self, seconds: f32, game: &mut Game) -> bool {
        if self.is_own() {
            self.repin(game);
        }
        self.tell_guest(game, share::Guest::think);
        let working = self.table.tick(seconds, false, game);
        if self.table.changed() {
            self.review(game);
        }
        let area = self.layout(game).board;
        let moving = self.sheet.tick(seconds, &mut self.table.session, area, game);
        // A pause in a drag lays rope too.
        if self.table.changed() {
            self.review(game);
        }
        let counts = !self.pins.is_empty() && !self.table.is_replaying();
        if let Some(name) = self.reading.advance(game).filter(|_| counts) {
            screens::atlas::note(game, self.table.session.state(), name);
        }
        let leading = self.sheet.hand.is_leading();
        match self.pull_due.filter(|_| !leading).map(|due| (due - crate::bridge::now()) as f32) {
            Some(wait) if wait > 0.0 => game.wake_in(wait),
            Some(_) => self.pull(game),
            None => {}
        }
        let teaching = !leading && self.tutor.tick(seconds, self.table.session.state(), game);
        working || moving || teaching
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        self.paint(canvas, game);
    }

    fn has_board(&self) -> bool {
        !self.table.is_replaying()
    }

    fn notice_spot(&self, game: &Game) -> Vec2 {
        let layout = self.layout(game);
        vec2(layout.board.center().x, layout.board.y + 4.0)
    }

    fn cursor(&self) -> &'static str {
        self.sheet.hand.cursor()
    }

    fn report(&self, game: &Game) -> Report {
        let mut state = self.table.report();
        state.level = self.pins.first().map(|pin| pin.level.id.clone());
        state.solved = self.is_solved();
        state.busy |= self.sheet.is_busy() || self.reading.is_busy();
        state.busy |= self.guest.as_ref().is_some_and(share::Guest::is_thinking);
        if !self.table.is_replaying() {
            let paths = Hand::paths(&self.table.session, self.sheet.camera).into_iter();
            state.legal = paths.map(|(hour, path)| (hour.to_string(), path)).collect();
        }
        let or_null = |text: Option<String>| text.as_deref().map_or("null".into(), report::text);
        let pins = self.pins.iter().map(|pin| {
            let (made, wrong) = (pin.fit.made.len().to_string(), pin.fit.slip.is_some().to_string());
            report::object(&[
                ("id", report::text(&pin.level.id)),
                ("made", made),
                ("wrong", wrong),
                ("hinted", pin.hinted.to_string()),
            ])
        });
        let head = self.sheet.camera.cell(self.rope().head());
        let frame = self.reading.frame.filter(|&(_, fit)| fit == Match::Yes);
        state.points = vec![("head", head)];
        state.extra.extend(self.sheet.hand.report());
        state.extra.extend([
            ("guest", self.guest.as_ref().map_or("null".into(), share::Guest::report)),
            ("pins", report::list(pins)),
            ("frame", or_null(frame.map(|(index, _)| game.voyage.levels[index].id.clone()))),
            ("knot", or_null(self.reading.name())),
            ("ghost", self.ghost.is_some().to_string()),
            ("tutor", self.tutor.is_showing().to_string()),
        ]);
        state
    }
}
