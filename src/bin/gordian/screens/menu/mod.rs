//! The pause menu and its pages: settings, controls, progress and credits.

mod card;
mod ornament;
mod pages;

pub use ornament::secret_ornament;

use super::{Screen, chart, intro};
use crate::audio::Sound;
use crate::bridge;
use crate::game::{Game, Go};
use crate::input::Input;
use crate::paint::Canvas;
use crate::report::{self, Report};
use crate::ui::{Button, Notice};
use card::Card;
use glam::Vec2;
use pages::{Dial, Page};

struct Menu {
    page: Page,
    /// Whether it stands over the chart, and so need not offer it.
    over_chart: bool,
    /// The slider that the pointer holds.
    held: Option<Dial>,
}

/// Opens the pause menu over a board.
pub fn open(game: &mut Game) {
    show(game, Page::Pause, false);
}

/// Opens the same menu over the chart.
pub fn open_over_chart(game: &mut Game) {
    show(game, Page::Pause, true);
}

/// Opens the credits over a board.
pub fn open_credits(game: &mut Game) {
    game.go(Go::Push(Box::new(Menu { page: Page::Credits, over_chart: false, held: None })));
}

fn show(game: &mut Game, page: Page, over_chart: bool) {
    let menu = Menu { page, over_chart, held: None };
    game.announce(&menu.card(game).spoken());
    game.go(Go::Push(Box::new(menu)));
}

impl Menu {
    fn card(&self, game: &Game) -> Card {
        Card::new(self.page.contents(game, self.over_chart), game)
    }

    fn slide(&mut self, at: Vec2, game: &mut Game) {
        if let Some((dial, track)) = self.card(game).tracks().find(|(dial, _)| Some(*dial) == self.held) {
            dial.set_share(game, (at.x - track.x) / track.w);
        }
    }
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        self.page.id()
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        self.card(game).buttons()
    }

    fn press(&mut self, id: &str, game: &mut Game) {
        let still = game.still();
        match id {
            "resume" | "keep" => game.go(Go::Back),
            "to-chart" => {
                game.go(Go::Back);
                chart::open(game);
            }
            "story" => intro::open(game),
            "open-code" => super::share::ask(game),
            "reduced-motion" => game.progress.settings_mut().reduced_motion = Some(!still),
            "high-contrast" => game.progress.settings_mut().high_contrast ^= true,
            "open-all" => game.progress.settings_mut().open_all ^= true,
            "full-screen" => drop(bridge::call("fullscreen", "toggle")),
            "copy" => drop(bridge::call("copy", &game.progress.export())),
            "paste" => drop(bridge::call("ask", "Paste your exported progress here:")),
            "load-file" => drop(bridge::call("upload", "")),
            "save-file" => {
                bridge::call("download", &format!("gordian-progress.txt\n{}", game.progress.export()));
                game.notify(Notice::new("Saving gordian-progress.txt", "If no file appears, copy the text instead"));
            }
            "erase-all" => {
                game.progress.erase();
                let board = super::resume(game);
                game.go(Go::To(board));
                game.notify(Notice::new("Progress erased", "The voyage begins again"));
            }
            _ => {
                Page::ALL.into_iter().filter(|page| page.id() == id).for_each(|page| show(game, page, self.over_chart));
                Dial::ALL.into_iter().for_each(|dial| dial.press(id, game));
            }
        }
        if let Some(switch) =
            self.buttons(game).iter().find(|button| button.id == id && button.look == crate::ui::Look::Bare)
        {
            game.announce(&format!("{} {}", switch.label, if switch.on { "on" } else { "off" }));
        }
    }

    fn input(&mut self, input: Input, game: &mut Game) -> bool {
        match input {
            Input::Down(at) => {
                self.held = self.card(game).slider_at(at);
                self.slide(at, game);
            }
            Input::Drag(at) => self.slide(at, game),
            Input::Up { at, tap } => match self.held.take() {
                Some(_) => game.audio.play(Sound::Place),
                None if tap && !self.card(game).rect.contains(at) => game.go(Go::Back),
                None => {}
            },
            Input::Cancel => self.held = None,
            _ => {}
        }
        false
    }

    fn message(&mut self, kind: &str, text: &str, game: &mut Game) {
        let refused = |cause: &str| Notice::new("Nothing was imported", format!("That could not be opened: {cause}."));
        let notice = match kind {
            "copied" => Notice::new("Copied", "Paste it somewhere safe, or into the game on another device"),
            "unreadable" => refused(text),
            "paste" if self.page == Page::Progress => match game.progress.import(text) {
                Ok(0) => Notice::new("Nothing new", "Every record here is already as good"),
                Ok(1) => Notice::new("Progress imported", "1 record is new or better"),
                Ok(count) => Notice::new("Progress imported", format!("{count} records are new or better")),
                Err(cause) => refused(&cause),
            },
            _ => return,
        };
        game.notify(notice);
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        self.card(game).draw(canvas, game, self.page as usize + 1);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn report(&self, game: &Game) -> Report {
        let dials = Dial::ALL.map(|dial| (dial.id(), dial.value(game).to_string()));
        Report { extra: vec![("dials", report::object(&dials))], ..Report::default() }
    }
}
