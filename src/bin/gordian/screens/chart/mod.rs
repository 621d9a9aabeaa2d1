//! The sea chart: the main menu, and the way to every level.

mod climb;
mod plan;
mod plates;
pub mod scenery;
mod sheet;
mod shores;

use super::{Screen, atlas, harbour, intro, logbook, menu, share};
use crate::audio::Sound;
use crate::game::{Game, Go};
use crate::paint::icon::{self, Icon};
use crate::paint::{Canvas, Size, theme};
use crate::report::Report;
use crate::ui::{self, Button, Look, hud};
use glam::{Vec2, vec2};
use plan::Plan;
use sheet::Sheet;
use std::cell::{Cell, RefCell};

/// A button in the row along the chart's foot.
struct Link {
    id: &'static str,
    label: &'static str,
    /// Shown where the row is too tight for words alone.
    icon: Icon,
    open: fn(&mut Game),
}

const LINKS: &[Link] = &[
    Link {
        id: "daily",
        label: "Daily knot",
        icon: Icon(
            "o 0 0 4;l 0 -10 0 -8;l 0 10 0 8;l -10 0 -8 0;l 10 0 8 0;l -7 -7 -6 -6;l 7 -7 6 -6;l -7 7 -6 6;l 7 7 6 6",
        ),
        open: share::daily,
    },
    Link {
        id: "challenges",
        label: "Challenges",
        icon: Icon("l -6 9 -6 -9 8 -4 -6 1"),
        open: |game| climb::open(game, &shores::CHALLENGES),
    },
    Link { id: "atlas", label: "Atlas", icon: Icon("o 0 0 9;q 0 -9 9 0 0 9 -9 0 0 -9;l -9 0 9 0"), open: atlas::open },
    Link {
        id: "logbook",
        label: "Logbook",
        icon: Icon("l 0 -5 -9 -8 -9 6 0 9 9 6 9 -8 0 -5 0 9"),
        open: logbook::open,
    },
    Link { id: "code", label: "Open a code", icon: Icon("l -9 -6 9 -6 9 7 -9 7 -9 -6 0 2 9 -6"), open: share::ask },
];

/// Seconds for which the ghost drifts and the lighthouse turns, before the chart comes to rest.
const SETTLING: f32 = 2.5;

/// A printed sheet, with the size and contrast that it was printed for.
type Printed = Option<((Vec2, bool), Sheet)>;

thread_local! {
    /// Outlives the screen, since players come back to the chart again and again.
    static PRINTED: RefCell<Printed> = const { RefCell::new(None) };
/// The roses that the chart last showed, so that new ones can be seen to restore the sailor.
static SHOWN: Cell<Option<usize>> = const { Cell::new(None) };
}

struct Chart {
    age: f32,
    /// The roses that were won before this visit.
    roses: usize,
}

/// Opens the sea chart. The first time that the player leaves the board, the story comes first.
pub fn open(game: &mut Game) {
    let won = game.progress.roses();
    let roses = SHOWN.replace(Some(won)).unwrap_or(won);
    game.go(Go::Push(Box::new(Chart { age: 0.0, roses })));
    if game.progress.see(intro::SEEN) {
        intro::open(game);
    } else {
        game.audio.play(Sound::Page);
        game.announce(&format!("The chart. {} of {} roses.", game.progress.roses(), game.progress.all_roses()));
    }
}

fn plan(game: &Game) -> Plan {
    Plan::new(game.size, shores::charted(game).len(), LINKS.len())
}

impl Screen for Chart {
    fn name(&self) -> &'static str {
        "chart"
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        let (plan, mut buttons) = (plan(game), Vec::new());
        for (shore, berth) in shores::charted(game).into_iter().zip(&plan.berths) {
            let medals = shore.medals(game);
            let all: usize = medals.iter().sum();
            let label = format!("{}, {} of {all} solved", shore.title, all - medals[0]);
            let place = if shore.is_visited(game) { 0 } else { buttons.len() };
            buttons.insert(place, Button::new(shore.id, &label, Look::Bare, berth.rect));
        }
        buttons.extend(LINKS.iter().zip(ui::row(plan.links, LINKS.len())).map(|(link, rect)| {
            Button::new(link.id, link.label, if plan.is_tight { Look::Bare } else { Look::Text }, rect)
        }));
        buttons.push(Button::new("story", "The sailor's story", Look::Bare, plan.cartouche));
        buttons.push(Button::icon("close", "Back to the board", icon::BACK, hud::GAP, hud::GAP));
        buttons.push(Button::icon("options", "Menu", icon::MENU, game.size.x - 2.0 * (ui::SIDE + hud::GAP), hud::GAP));
        buttons
    }

    fn press(&mut self, id: &str, game: &mut Game) {
        match (id, shores::charted(game).into_iter().find(|shore| shore.id == id)) {
            ("story", _) => intro::open(game),
            ("options", _) => menu::open_over_chart(game),
            ("harbour", _) => harbour::open_gallery(game),
            (_, Some(shore)) => climb::open(game, shore),
            _ => LINKS.iter().filter(|link| link.id == id).for_each(|link| (link.open)(game)),
        }
    }

    fn tick(&mut self, seconds: f32, game: &mut Game) -> bool {
        self.age = if game.still() { SETTLING } else { (self.age + seconds).min(SETTLING) };
        self.age < SETTLING
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let (plan, shores) = (plan(game), shores::charted(game));
        PRINTED.with_borrow_mut(|printed| {
            let key = (game.size * canvas.density + game.size, canvas.contrast);
            printed.take_if(|(old, _)| *old != key);
            printed.get_or_insert_with(|| (key, Sheet::new(canvas, game, &plan, &shores))).1.draw(canvas);
        });
        let settled = ui::ease_out(self.age / SETTLING);
        for (shore, berth) in shores.iter().zip(&plan.berths) {
            if shore.id == "lighthouse" {
                let lamp = berth.origin + vec2(0.0, -145.0) * plan.scale;
                scenery::beams(canvas, lamp, plan.scale * (110.0 + 70.0 * shore.lit(game)) * settled, 0.85);
            }
            if shore.id == "finale" {
                intro::emblem(canvas, berth.origin + vec2(0.0, -56.0) * plan.scale, 50.0 * plan.scale);
            }
            plates::label(canvas, game, shore, berth.label);
        }
        for (link, rect) in LINKS.iter().zip(ui::row(plan.links, LINKS.len())).filter(|_| plan.is_tight) {
            canvas.card(rect);
            canvas.icon(link.icon, rect.center() - vec2(0.0, 8.0), 17.0, theme::SEA);
            canvas.text_within(link.label, rect.center() + vec2(0.0, 12.0), rect.w - 4.0, Size::Tiny.ink().centred());
        }
        let pending = game.progress.roses().saturating_sub(self.roses) as f32 * (1.0 - ui::ease(self.age / SETTLING));
        plates::cartouche(canvas, game, plan.cartouche, pending, (settled * 9.0).sin() * (1.0 - settled).sqrt());
    }

    fn report(&self, game: &Game) -> Report {
        Report { extra: vec![("roses", game.progress.roses().to_string())], ..Report::default() }
    }
}
