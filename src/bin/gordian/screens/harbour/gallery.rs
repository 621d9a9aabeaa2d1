//! Every frame, level by level, with its name and the player's best size.

use super::pin::MAX_PINS;
use crate::audio::Sound;
use crate::game::{Game, Go};
use crate::input::{Input, Key};
use crate::paint::icon::{self, Icon};
use crate::paint::{
    Canvas, Rect, Size, around, faded,
    frame::{Picture, Showing},
    inset, theme,
};
use crate::report::Report;
use crate::screens::Screen;
use crate::ui::hud::{BAR, GAP};
use crate::ui::{Button, Look, Notice, SIDE};
use glam::{Vec2, vec2};
use gordian::{knots::Frame, voyage::Kind};
use std::rc::Rc;

const PIN: Icon = Icon("f -4 -9 4 -9 3 -3 7 2 -7 2 -3 -3;l 0 2 0 9");
/// The heights of a run's heading, and of the two lines under a frame.
const HEADING: f32 = 30.0;
const LABEL: f32 = 40.0;

struct Gallery {
    /// A frame on the page that is showing, so that turning the screen keeps the place.
    at: usize,
    /// Whether a tap pins a frame beside the board, instead of going to tie it.
    pinning: bool,
    pressed: Option<Vec2>,
    /// The page's time of the last turn by the wheel, which goes on sending long after one flick.
    wheeled: f64,
}

pub fn open(game: &mut Game) {
    let newest =
        game.progress.runs(Kind::Knot).nth(game.progress.rank(Kind::Knot).0 - 1).map_or(0, |run| run.levels.start);
    let at = Some(super::pins(game)[0]).filter(|&level| game.progress.is_open(level)).unwrap_or(newest);
    game.go(Go::Push(Box::new(Gallery { at, pinning: false, pressed: None, wheeled: 0.0 })));
}

#[derive(Default)]
struct Page {
    headings: Vec<(String, Rect)>,
    /// Each frame's index, and its square.
    frames: Vec<(usize, Rect)>,
}

/// Flows the runs into rows, and the rows into pages.
fn pages(game: &Game) -> Vec<Page> {
    let low = game.size.y < 500.0;
    let margin = if low { BAR } else { 12.0 };
    let room = Rect::new(margin, BAR, game.size.x - 2.0 * margin, game.size.y - BAR - if low { GAP } else { BAR });
    let longest = game.progress.runs(Kind::Knot).map(|run| run.levels.len()).max().unwrap_or(0) as f32;
    let columns = (room.w / if low { 96.0 } else { 112.0 }).floor().min(longest).max(3.0);
    let pitch = (room.w / columns).min(164.0);
    // As many rows as nearly fit, with the frames a little smaller so that they do.
    let chrome = LABEL + HEADING * if columns < 6.0 { 0.5 } else { 1.0 };
    let rows = (room.h / (pitch - 14.0 + chrome) + if columns < 6.0 { 0.7 } else { 0.35 }).floor().max(1.0);
    let side = (pitch - 14.0).min(room.h / rows - chrome).floor();
    let left = room.center().x - columns * pitch / 2.0;
    let (mut pages, mut page, mut y) = (Vec::new(), Page::default(), room.y);
    for (number, run) in game.voyage.runs.iter().filter(|run| run.kind == Kind::Knot).enumerate() {
        let secret = run.levels.clone().all(|level| game.progress.is_secret(level));
        let shown: Vec<usize> = run
            .levels
            .clone()
            .filter(|&level| !game.progress.is_secret(level) || game.progress.is_open(level))
            .collect();
        for (row, levels) in shown.chunks(columns as usize).enumerate() {
            let rest = side + LABEL + if row == 0 { HEADING } else { 0.0 };
            if y + rest > room.bottom() + 1.0 && !page.frames.is_empty() {
                pages.push(std::mem::take(&mut page));
                y = room.y;
            }
            if row == 0 || page.frames.is_empty() {
                let rose = match game.progress.tally(run) {
                    (solved, needed) if solved >= needed => " · rose won".into(),
                    (solved, needed) => format!(" · {} more for a rose", needed - solved),
                };
                let title = if secret { run.name.clone() } else { format!("{} · {}{rose}", number + 1, run.name) };
                page.headings.push((title, inset(Rect::new(left, y, columns * pitch, HEADING), 4.0)));
                y += HEADING;
            }
            let square = |column: usize| Rect::new(left + (column as f32 + 0.5) * pitch - side / 2.0, y, side, side);
            page.frames.extend(levels.iter().enumerate().map(|(column, &level)| (level, square(column))));
            y += side + LABEL;
        }
    }
    pages.push(page);
    pages
}

fn frame_of(game: &Game, level: usize) -> Option<Rc<Frame>> {
    game.voyage.levels[level].puzzle().filter(|_| game.progress.is_open(level))
}

impl Gallery {
    /// The page that is showing, its number from 0, and the number of pages.
    fn page(&self, game: &Game) -> (Page, usize, usize) {
        let mut pages = pages(game);
        let count = pages.len();
        let number =
            pages.iter().rposition(|page| page.frames.first().is_some_and(|&(first, _)| first <= self.at)).unwrap_or(0);
        (pages.swap_remove(number), number, count)
    }

    /// A picture on this page that is not laid out yet.
    fn unfinished(&self, game: &Game) -> Option<Rc<Picture>> {
        let frames = self.page(game).0.frames.into_iter().filter_map(|(level, _)| frame_of(game, level));
        frames.map(|frame| game.pictures.get(&frame, 0)).find(|picture| !picture.is_ready())
    }

    fn turn(&mut self, by: isize, game: &mut Game) {
        let wanted = self.page(game).1.checked_add_signed(by);
        if let Some(page) = wanted.and_then(|number| pages(game).into_iter().nth(number)) {
            self.at = page.frames[0].0;
            game.audio.play(Sound::Page);
            game.announce(&page.headings[0].0);
        }
    }

    fn toggle_pin(level: usize, game: &mut Game) {
        let mut pins = super::pins(game);
        match pins.iter().position(|&pinned| pinned == level) {
            Some(_) if pins.len() == 1 => {
                return game.notify(Notice::new("One frame stays pinned", "Pin another first."));
            }
            Some(place) => _ = pins.remove(place),
            None if pins.len() == MAX_PINS => {
                return game.notify(Notice::new("Four frames are pinned", "Unpin one first."));
            }
            None => pins.push(level),
        }
        game.progress.set_pins(&pins);
    }

    fn draw_frame(&self, canvas: &mut Canvas, index: usize, square: Rect, game: &Game) {
        let Some(frame) = frame_of(game, index) else {
            canvas.rounded(square, 6.0, faded(theme::INK, 0.06));
            canvas.border(square, 6.0, 1.0, faded(theme::INK_SOFT, 0.4));
            return canvas.icon(icon::LOCK, square.center(), 24.0, faded(theme::INK_SOFT, 0.55));
        };
        match game.pictures.get(&frame, 0) {
            picture if picture.is_ready() => picture.draw(canvas, square, &Showing::default()),
            _ => _ = canvas.moulding(square),
        }
        let (level, foot) = (&game.voyage.levels[index], vec2(square.center().x, square.bottom()));
        let size =
            if game.typeface.width(&level.name, Size::Small) < square.w + 10.0 { Size::Small } else { Size::Tiny };
        canvas.text_within(&level.name, foot + vec2(0.0, 13.0), square.w + 12.0, size.ink().centred());
        if let Some(best) = game.progress.best(index) {
            canvas.medal(level.medal(best), vec2(square.right() - 7.0, square.y + 7.0), 12.0);
            let text =
                if best > level.gold { format!("best {best} · gold {}", level.gold) } else { format!("best {best}") };
            canvas.text_within(&text, foot + vec2(0.0, 29.0), square.w + 12.0, Size::Tiny.soft().centred());
        }
        let pinned = super::pins(game).contains(&index);
        if pinned || self.pinning {
            let at = square.point() + 7.0;
            canvas.disc(at, 13.0, theme::SEA);
            canvas.disc(at, 11.5, if pinned { theme::SEA } else { theme::PAPER_LIGHT });
            canvas.faded(f32::from(pinned), |canvas| canvas.icon(PIN, at, 15.0, theme::PAPER_LIGHT));
        }
    }
}

impl Screen for Gallery {
    fn name(&self) -> &'static str {
        "gallery"
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        let ((page, number, count), size) = (self.page(game), game.size);
        let open = page.frames.iter().filter(|&&(level, _)| game.progress.is_open(level));
        let frame = |&(level, square): &(usize, Rect)| {
            let level = &game.voyage.levels[level];
            Button::new(&format!("level:{}", level.id), &level.name, Look::Bare, inset(square, -2.0))
        };
        let mut buttons: Vec<Button> = open.map(frame).collect();
        let (reach, y) =
            if size.y < 500.0 { (size.x / 2.0 - BAR / 2.0, size.y / 2.0) } else { (90.0, size.y - BAR / 2.0) };
        for (id, label, icon, side, enabled) in [
            ("earlier", "Earlier frames", icon::BACK, -1.0, number > 0),
            ("later", "Later frames", icon::NEXT, 1.0, number + 1 < count),
        ] {
            buttons.push(
                Button::new(
                    id,
                    label,
                    Look::Icon(icon),
                    around(vec2(size.x / 2.0 + side * reach, y), Vec2::splat(SIDE)),
                )
                .enabled(enabled),
            );
        }
        buttons.push(Button::icon("close", "Back", icon::CLOSE, GAP, GAP));
        buttons.push(
            Button::icon("pin", "Pin frames beside the board", PIN, size.x - 2.0 * (SIDE + GAP), GAP).on(self.pinning),
        );
        buttons
    }

    fn press(&mut self, id: &str, game: &mut Game) {
        match (id, id.strip_prefix("level:").and_then(|id| game.voyage.index(id).ok())) {
            (_, Some(level)) if self.pinning => Self::toggle_pin(level, game),
            (_, Some(level)) => game.open(level),
            ("pin", _) => self.pinning ^= true,
            _ => self.turn(if id == "later" { 1 } else { -1 }, game),
        }
    }

    fn input(&mut self, input: Input, game: &mut Game) -> bool {
        match input {
            Input::Down(at) => self.pressed = Some(at),
            Input::Up { at, tap: false } => {
                let swipe = self.pressed.take().map_or(Vec2::ZERO, |from| from - at);
                let along = if swipe.x.abs() > swipe.y.abs() { swipe.x } else { swipe.y };
                if along.abs() > 40.0 {
                    self.turn(along.signum() as isize, game);
                }
            }
            Input::Zoom { factor, pan: Vec2::ZERO, .. } => {
                let now = crate::bridge::now();
                if now - std::mem::replace(&mut self.wheeled, now) > 0.15 {
                    self.turn(if factor < 1.0 { 1 } else { -1 }, game);
                }
            }
            Input::Key(Key::Letter('f')) => game.go(Go::Back),
            _ => {}
        }
        false
    }

    fn tick(&mut self, _: f32, game: &mut Game) -> bool {
        // Pictures are laid out between frames, so that opening the gallery never stalls.
        let Some(picture) = self.unfinished(game) else { return false };
        game.think(|| {
            picture.advance();
            picture.is_ready().then_some(())
        });
        game.pondering = true;
        true
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let ((page, number, count), size) = (self.page(game), game.size);
        canvas.paper();
        let top = Rect::new(BAR + 4.0, GAP, size.x - 2.0 * BAR - SIDE - GAP - 8.0, SIDE);
        let top = around(
            vec2((size.x / 2.0).min(top.right() - top.w.min(340.0) / 2.0), top.center().y),
            vec2(top.w.min(340.0), SIDE),
        );
        if self.pinning {
            canvas.text_within("Pin up to four frames", top.center(), top.w, Size::Body.ink().centred());
        } else {
            super::picture::draw_rank(canvas, top, game);
        }
        for (title, line) in &page.headings {
            let y = line.center().y - 2.0;
            canvas.text_within(title, vec2(line.x, y), line.w, Size::Body.ink());
            let start = line.x + game.typeface.width(title, Size::Body) + 10.0;
            canvas.line(vec2(start.min(line.right()), y), vec2(line.right(), y), 1.0, faded(theme::INK_SOFT, 0.5));
        }
        for &(level, square) in &page.frames {
            self.draw_frame(canvas, level, square, game);
        }
        let folio = if size.y < 500.0 {
            vec2(size.x - BAR / 2.0, size.y / 2.0 + SIDE)
        } else {
            vec2(size.x / 2.0, size.y - BAR / 2.0)
        };
        canvas.text(&format!("{} of {count}", number + 1), folio, Size::Small.soft().centred());
    }

    fn report(&self, game: &Game) -> Report {
        let busy = self.unfinished(game).is_some();
        Report { busy, extra: vec![("rank", game.progress.rank(Kind::Knot).0.to_string())], ..Report::default() }
    }
}
