//! The logbook: one page at a time, with the player's own rope on it.

mod figure;
mod moves;

use super::{Screen, pull};
use crate::audio::Sound;
use crate::game::{Game, Go};
use crate::paint::{Canvas, Rect, Size, around, faded, icon, inset, theme};
use crate::report::{self, Report};
use crate::ui::{Button, Look, SIDE, hud};
use figure::Figure;
use glam::{Vec2, vec2};
use gordian::knot::naming::Name;
use gordian::logbook::{self, PAGES, Page};
use gordian::rope::Rope;

fn key(specimen: &str) -> String {
    format!("log-{specimen}")
}

/// The player's ropes for a page, once it is open.
fn ropes(page: &Page, game: &Game) -> Option<Vec<Rope>> {
    let kept = |specimen: &&str| game.progress.rope(&key(specimen)).filter(|rope| logbook::is_specimen(specimen, rope));
    page.specimens.iter().map(kept).collect()
}

fn is_open(page: &Page, game: &Game) -> bool {
    ropes(page, game).is_some()
}

fn read_event(page: &Page) -> String {
    format!("read-{}", page.specimens[0])
}

/// The first page that is open and has not been looked at.
pub fn unread(game: &Game) -> Option<usize> {
    PAGES.iter().position(|page| !game.progress.has_seen(&read_event(page)) && is_open(page, game))
}

/// Keeps a resting rope for every page that it is the first to illustrate. Returns the titles of the pages that open.
pub fn note(game: &mut Game, rope: &Rope, name: &Name) -> Vec<&'static str> {
    let mut opened = Vec::new();
    for specimen in logbook::specimens(rope, name) {
        if game.progress.rope(&key(specimen)).is_none() {
            game.progress.offer_rope(&key(specimen), rope);
            let pages = PAGES.iter().filter(|page| page.specimens.contains(&specimen) && is_open(page, game));
            opened.extend(pages.map(|page| page.title));
        }
    }
    opened
}

/// Opens the logbook at the first page that is unread.
pub fn open(game: &mut Game) {
    let logbook = Logbook::at(unread(game).unwrap_or(0), game);
    game.go(Go::Push(Box::new(logbook)));
}

struct Logbook {
    page: usize,
    /// Which pages are open.
    open: Vec<bool>,
    figure: Option<Figure>,
    age: f32,
}

/// Where the parts of a page stand.
struct Layout {
    sheet: Rect,
    picture: Rect,
    text: Rect,
    /// The size of the text, and how far it is shrunk to fit the page.
    setting: (Size, f32),
    action: Option<Button>,
    /// The row of page numbers.
    tabs: Rect,
}

impl Logbook {
    fn at(page: usize, game: &mut Game) -> Self {
        let figure = ropes(&PAGES[page], game).map(|ropes| Figure::new(PAGES[page].topic, ropes));
        let (title, words) = (PAGES[page].title, if figure.is_some() { PAGES[page].text } else { PAGES[page].clue });
        game.announce(&format!("{title}. {words}"));
        if figure.is_some() {
            game.progress.see(&read_event(&PAGES[page]));
        }
        game.audio.play(Sound::Page);
        Self { page, open: PAGES.iter().map(|page| is_open(page, game)).collect(), figure, age: 0.0 }
    }

    fn words(&self) -> &'static str {
        if self.figure.is_some() { PAGES[self.page].text } else { PAGES[self.page].clue }
    }

    fn layout(&self, game: &Game) -> Layout {
        let width = (game.size.x - 2.0 * hud::BAR).min(PAGES.len() as f32 * (SIDE + 4.0));
        let tabs = Rect::new((game.size.x - width) / 2.0, game.size.y - SIDE - 10.0, width, SIDE);
        let room = Rect::new(10.0, hud::BAR, game.size.x - 20.0, tabs.y - hud::BAR - 10.0);
        let sheet = around(room.center(), room.size().min(vec2(1000.0, if room.w > room.h { 540.0 } else { 900.0 })));
        let (wide, inner) =
            (sheet.w > sheet.h, inset(sheet, if sheet.size().min_element() > 450.0 { 34.0 } else { 16.0 }));
        let width = if wide { inner.w * if inner.h > 400.0 { 0.36 } else { 0.5 } } else { inner.w };
        let pulls = self.figure.as_ref().is_some_and(|figure| figure.to_pull().is_some());
        let is_low = inner.h < 300.0;
        let height = |(size, scale): (Size, f32)| {
            let words = game.typeface.height(self.words(), size, width / scale);
            (game.typeface.line_height(Size::Heading) + 8.0 + words) * scale
                + if pulls && !is_low { SIDE + 12.0 } else { 0.0 }
        };
        let most = if wide { inner.h } else { inner.h * 0.55 };
        let settings =
            [(Size::Body, 1.0), (Size::Small, 1.0), (Size::Small, 0.88), (Size::Tiny, 0.92), (Size::Tiny, 0.8)];
        let setting = settings.into_iter().find(|&setting| height(setting) <= most).unwrap_or((Size::Tiny, 0.7));
        let height = height(setting);
        let (picture, top) = match wide {
            true => (Rect { w: inner.w - width - 28.0, ..inner }, inner.center().y - height / 2.0),
            false => (Rect { h: inner.h - height - 10.0, ..inner }, inner.bottom() - height),
        };
        let text = Rect::new(inner.right() - width, top, width, height);
        let action = pulls.then(|| match is_low {
            true => Button::icon("pull", "Pull it tight", icon::PULL, game.size.x - 2.0 * (SIDE + hud::GAP), hud::GAP),
            false => Button::new(
                "pull",
                "Pull it tight",
                Look::Primary,
                Rect::new(text.x, text.bottom() - SIDE, 180.0, SIDE),
            ),
        });
        Layout { sheet, picture, text, setting, action, tabs }
    }

    /// Where each page's number stands; a narrow screen has no room for them as buttons.
    fn tabs(tabs: Rect) -> impl Iterator<Item = Rect> {
        let pitch = tabs.w / PAGES.len() as f32;
        (0..PAGES.len()).map(move |page| Rect::new(tabs.x + pitch * page as f32, tabs.y, pitch, tabs.h))
    }
}

impl Screen for Logbook {
    fn name(&self) -> &'static str {
        "logbook"
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        let Layout { tabs, action, .. } = self.layout(game);
        let mut buttons = vec![
            Button::icon("next", "Next page", icon::NEXT, tabs.right() + hud::GAP, tabs.y),
            Button::icon("previous", "Previous page", icon::BACK, tabs.x - SIDE - hud::GAP, tabs.y),
            Button::icon("close", "Close", icon::CLOSE, hud::GAP, hud::GAP),
        ];
        buttons.extend(action);
        for (page, place) in Self::tabs(tabs).enumerate().filter(|(_, place)| place.w >= SIDE) {
            buttons.push(Button::new(&format!("page-{page}"), PAGES[page].title, Look::Bare, place));
        }
        buttons
    }

    fn press(&mut self, id: &str, game: &mut Game) {
        let page = match (id, self.figure.as_ref().and_then(Figure::to_pull)) {
            ("pull", Some((rope, specimen))) => {
                return pull::open(game, rope, specimen.camera(self.layout(game).picture));
            }
            ("next", _) => self.page + 1,
            ("previous", _) => self.page + PAGES.len() - 1,
            _ => id.trim_start_matches("page-").parse().unwrap_or(0),
        };
        *self = Self::at(page % PAGES.len(), game);
    }

    fn tick(&mut self, seconds: f32, game: &mut Game) -> bool {
        self.age = if game.still() { moves::SECONDS } else { self.age + seconds };
        self.age < moves::SECONDS && self.figure.as_ref().is_some_and(Figure::moves)
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let Layout { sheet, picture, text, setting: (size, scale), tabs, .. } = self.layout(game);
        canvas.paper();
        let title = format!("Logbook · {} of {} pages", self.open.iter().filter(|&&open| open).count(), PAGES.len());
        canvas.text_within(
            &title,
            vec2(game.size.x / 2.0, 31.0),
            game.size.x - 2.0 * hud::BAR,
            Size::Heading.ink().centred(),
        );
        canvas.card(sheet);
        canvas.border(inset(sheet, 6.0), 4.0, 0.8, faded(theme::BRASS, 0.7));
        match &self.figure {
            Some(figure) => figure.draw(canvas, picture, self.age),
            None => {
                canvas.icon(icon::LOCK, picture.center() - vec2(0.0, 14.0), 44.0, faded(theme::INK_SOFT, 0.55));
                let words = "This page waits for a rope of yours.";
                canvas.text_within(words, picture.center() + vec2(0.0, 32.0), picture.w, Size::Small.soft().centred());
            }
        }
        let line = canvas.typeface().line_height(Size::Heading);
        canvas.placed(text.point(), scale, |canvas| {
            let (title, width) = (PAGES[self.page].title, text.w / scale);
            canvas.text_within(title, Vec2::Y * line / 2.0, width, Size::Heading.coloured(theme::SEA));
            canvas.paragraph(self.words(), Rect::new(0.0, line + 8.0, width, 0.0), size.ink());
        });
        for (page, place) in Self::tabs(tabs).enumerate() {
            let (centre, radius) = (place.center(), if place.w >= SIDE { 16.0 } else { 5.5 });
            let (face, ink) =
                if self.open[page] { (theme::SEA, theme::PAPER_LIGHT) } else { (theme::PAPER, theme::INK_SOFT) };
            canvas.disc(centre, radius, face);
            canvas.ring(centre, radius, 1.2, theme::INK_SOFT);
            if page == self.page {
                canvas.ring(centre, radius + 4.0, 2.0, theme::RED);
            }
            if place.w >= SIDE {
                canvas.text(&(page + 1).to_string(), centre, Size::Small.coloured(ink).centred());
            }
        }
    }

    fn report(&self, _: &Game) -> Report {
        let open = PAGES.iter().zip(&self.open).filter(|(_, open)| **open).map(|(page, _)| report::text(page.title));
        let busy = self.age < moves::SECONDS && self.figure.as_ref().is_some_and(Figure::moves);
        Report {
            busy,
            extra: vec![("page", report::text(PAGES[self.page].title)), ("pages", report::list(open))],
            ..Report::default()
        }
    }
}
