//! The free board as a screen: its buttons, its input and its time.

use super::board::{Arrival, Harbour, PATIENCE};
use crate::audio::Sound;
use crate::game::{Game, Go};
use crate::input::Input;
use crate::paint::{Canvas, icon};
use crate::report::{self, Report};
use crate::screens::{self, Screen, share};
use crate::ui::{self, Button, Look, hud};
use crate::views::rope::Hand;
use glam::{Vec2, vec2};
use gordian::knot::Match;

impl Harbour {
    /// The buttons that come and go under the rope.
    pub(super) fn actions(&self, game: &Game) -> Vec<Button> {
        let mut actions = Vec::new();
        match self.pins.first() {
            _ if self.table.is_replaying() || self.sheet.hand.is_leading() || self.pull_due.is_some() => {}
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
            Some(_) => {
                actions.extend(self.spare.as_ref().map(|_| ("relay", "Lay the rest again", Look::Text)));
                // Somebody who is only trying for smaller may give up.
                let retrying = self.ghost.is_some() && self.guest.is_none();
                actions.extend(retrying.then_some(("next", "Next knot", Look::Text)));
            }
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
        let line = self
            .reading
            .line(self.rope(), game)
            .filter(|_| layout.name != layout.actions || self.actions(game).is_empty())?;
        let width =
            (game.typeface.width(&line, crate::paint::Size::Small) + 28.0).clamp(ui::SIDE, layout.board.w - 12.0);
        Some(Button::new(
            "numbers",
            &line,
            Look::Bare,
            crate::paint::around(layout.name.center(), vec2(width, ui::SIDE)),
        ))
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
        if let Some(name) = self.reading.namer.advance(game).filter(|_| counts) {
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
        state.busy |= self.sheet.is_busy() || self.reading.namer.is_busy();
        state.busy |= self.guest.as_ref().is_some_and(share::Guest::is_thinking);
        if !self.table.is_replaying() {
            let paths = Hand::paths(&self.table.session, self.sheet.camera).into_iter();
            state.legal = paths.map(|(hour, path)| (hour.to_string(), path)).collect();
        }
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
            ("frame", report::text_or_null(frame.map(|(index, _)| game.voyage.levels[index].id.clone()))),
            ("knot", report::text_or_null(self.reading.name())),
            ("ghost", self.ghost.is_some().to_string()),
            ("tutor", self.tutor.is_showing().to_string()),
        ]);
        state
    }
}
