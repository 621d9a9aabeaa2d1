//! The atlas: every knot type, in ink until the player has tied it.

mod entry;

use super::Screen;
use crate::audio::Sound;
use crate::game::{Game, Go};
use crate::paint::specimen::Specimen;
use crate::paint::{Canvas, Rect, Size, faded, icon, inset, mix, theme};
use crate::report::{self, Report};
use crate::ui::{Button, Look, Notice, SIDE, hud, row};
use glam::{Vec2, vec2};
use gordian::knot::drawing::Draft;
use gordian::knot::naming::{KnotType, Name, Naming};
use gordian::rope::Rope;

/// The parts of the atlas, by crossing number; the composites come last.
const PARTS: [(&str, &str); 5] = [
    ("0–7", "Up to seven crossings"),
    ("8", "Eight crossings"),
    ("9", "Nine crossings"),
    ("10", "Ten crossings"),
    ("#", "Two knots or more in one rope"),
];

/// Opens the atlas.
pub fn open(game: &mut Game) {
    let size = |knot: KnotType| smallest_rope(game, knot).map(|rope| rope.size());
    let plates = KnotType::all().map(|knot| Plate { knot, size: size(knot), draft: None, picture: None }).collect();
    game.go(Go::Push(Box::new(Atlas { plates, first: 0 })));
}

/// Enters a resting rope of the player's own in the atlas and the logbook, with one notice if it is news to either.
pub fn note(game: &mut Game, rope: &Rope, name: &Name) {
    let pages = super::logbook::note(game, rope, name).join(" · ");
    // A bare end is not much of a find, so the unknot must at least look like something.
    let knot = name.knot().filter(|_| !rope.crossings().is_empty());
    let is_new = knot.is_some_and(|knot| {
        let is_first = game.progress.rope(knot.id()).is_none();
        game.progress.offer_rope(knot.id(), rope);
        is_first && knot != KnotType::UNKNOT
    });
    if is_new {
        let detail = if pages.is_empty() { pages } else { format!("and in the logbook: {pages}") };
        game.notify(Notice::aside(format!("New in the atlas: {name}"), detail));
    } else if !pages.is_empty() {
        game.notify(Notice::aside("New in the logbook", pages));
    }
}

/// The player's smallest rope of a type, unless the save is wrong about it.
fn smallest_rope(game: &Game, knot: KnotType) -> Option<Rope> {
    game.progress.rope(knot.id()).filter(|rope| {
        let (code, signs) = rope.diagram();
        rope.is_resting() && Naming::new(&code, &signs).advance().is_none_or(|name| name.knot() == Some(knot))
    })
}

fn part_of(knot: KnotType) -> usize {
    if knot.factors().len() > 1 { 4 } else { knot.crossings().saturating_sub(7) }
}

struct Plate {
    knot: KnotType,
    /// The size of the player's smallest rope.
    size: Option<u32>,
    /// Laid out when it is first shown.
    draft: Option<Draft>,
    picture: Option<Specimen>,
}

struct Atlas {
    plates: Vec<Plate>,
    /// A plate on the open page.
    first: usize,
}

/// The plates on one page, and where they stand.
struct Page {
    plates: std::ops::Range<usize>,
    number: usize,
    of: usize,
    area: Rect,
    columns: usize,
    pitch: Vec2,
}

impl Page {
    fn place(&self, plate: usize) -> Rect {
        let at = plate - self.plates.start;
        let corner = self.area.point() + self.pitch * vec2((at % self.columns) as f32, (at / self.columns) as f32);
        inset(Rect::new(corner.x, corner.y, self.pitch.x, self.pitch.y), 4.0)
    }
}

fn tab_bar(game: &Game) -> Rect {
    let width = (game.size.x - 2.0 * hud::BAR).min(380.0);
    Rect::new((game.size.x - width) / 2.0, game.size.y - SIDE - 12.0, width, SIDE)
}

impl Atlas {
    fn page(&self, game: &Game) -> Page {
        let part = part_of(self.plates[self.first].knot);
        let [start, end] = [part, part + 1].map(|part| self.plates.partition_point(|plate| part_of(plate.knot) < part));
        let width = (game.size.x - 16.0).min(1180.0);
        let area = Rect::new((game.size.x - width) / 2.0, hud::BAR, width, tab_bar(game).y - hud::BAR - 6.0);
        let smallest = if area.size().min_element() > 500.0 { vec2(140.0, 150.0) } else { vec2(108.0, 116.0) };
        let mut grid = (area.size() / smallest).floor().max(Vec2::ONE);
        // A short part gets larger plates.
        while (grid.x - 1.0) * grid.y >= (end - start) as f32 && grid.x > grid.y + 2.0 {
            grid.x -= 1.0;
        }
        grid.y = grid.y.min(((end - start) as f32 / grid.x).ceil());
        let count = (grid.x * grid.y) as usize;
        let number = (self.first - start) / count;
        let plates = start + number * count..end.min(start + (number + 1) * count);
        Page {
            plates,
            number,
            of: (end - start).div_ceil(count),
            area,
            columns: grid.x as usize,
            pitch: area.size() / grid,
        }
    }

    fn turn(&mut self, forwards: bool, game: &mut Game) {
        let plates = self.page(game).plates;
        let to = if forwards { plates.end } else { plates.start.wrapping_sub(1) };
        if to < self.plates.len() {
            self.first = to;
            game.audio.play(Sound::Page);
        }
    }

    fn tied(&self) -> usize {
        self.plates.iter().filter(|plate| plate.size.is_some()).count()
    }
}

impl Plate {
    fn draw(&self, canvas: &mut Canvas, place: Rect) {
        let line = canvas.typeface().line_height(Size::Body);
        let picture =
            self.picture.as_ref().map(|picture| picture.fitted(inset(Rect { h: place.h - line, ..place }, 5.0)));
        let (label, foot) = (self.knot.to_string(), vec2(place.center().x, place.bottom() - line / 2.0 - 4.0));
        let Some(size) = self.size else {
            canvas.border(place, 8.0, 1.0, faded(theme::INK_SOFT, 0.3));
            let ink = if canvas.contrast { theme::INK } else { mix(theme::PAPER, theme::INK_SOFT, 0.72) };
            picture.inspect(|picture| picture.sketch(canvas, 1.0 + place.w / 150.0, ink));
            return canvas.text_within(&label, foot, place.w - 12.0, Size::Body.soft().centred());
        };
        canvas.card(place);
        picture.inspect(|picture| picture.draw(canvas));
        let half = vec2(place.w / 2.0 - 9.0, 0.0);
        canvas.text_within(&label, foot - half, half.x, Size::Body.ink());
        canvas.text_within(
            &format!("size {size}"),
            foot + half,
            half.x - 4.0,
            Size::Small.coloured(theme::SEA).right(),
        );
    }
}

impl Screen for Atlas {
    fn name(&self) -> &'static str {
        "atlas"
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        let (page, bar) = (self.page(game), tab_bar(game));
        let mut buttons = Vec::new();
        for at in page.plates.clone() {
            let Plate { knot, size, .. } = self.plates[at];
            let state = size.map_or("not yet tied".into(), |size| format!("tied in {size} cells"));
            let label = format!("{} {knot}, {state}", knot.common_name().unwrap_or("knot"));
            buttons.push(
                Button::new(&format!("knot-{}", knot.id()), &label, Look::Bare, page.place(at)).on(size.is_some()),
            );
        }
        for (part, place) in row(bar, PARTS.len()).enumerate() {
            let open = part == part_of(self.plates[self.first].knot);
            buttons.push(
                Button::new(
                    &format!("part-{part}"),
                    PARTS[part].0,
                    Look::Text,
                    Rect { x: place.x - 2.0, w: place.w + 4.0, ..place },
                )
                .on(open),
            );
        }
        buttons.extend([
            Button::icon("previous", "Previous page", icon::BACK, bar.x - SIDE - hud::GAP, bar.y)
                .enabled(page.plates.start > 0),
            Button::icon("next", "Next page", icon::NEXT, bar.right() + hud::GAP, bar.y)
                .enabled(page.plates.end < self.plates.len()),
            Button::icon("close", "Close", icon::CLOSE, hud::GAP, hud::GAP),
        ]);
        buttons
    }

    fn press(&mut self, id: &str, game: &mut Game) {
        if let Some(knot) = id.strip_prefix("knot-").and_then(|id| id.parse().ok()) {
            entry::open(game, knot);
        } else if let Some(part) = id.strip_prefix("part-").and_then(|part| part.parse::<usize>().ok()) {
            self.first = self.plates.partition_point(|plate| part_of(plate.knot) < part);
            game.audio.play(Sound::Page);
        } else {
            self.turn(id == "next", game);
        }
    }

    fn tick(&mut self, _: f32, game: &mut Game) -> bool {
        // Pictures are laid out between frames, so that the page fills in without a stall.
        let plates = self.page(game).plates;
        let mut unfinished = self.plates[plates].iter_mut().filter(|plate| plate.picture.is_none()).peekable();
        let waiting = unfinished.peek().is_some();
        if waiting {
            game.think(|| {
                let Some(plate) = unfinished.peek_mut() else { return Some(()) };
                plate.draft = plate.draft.take().or_else(|| Specimen::draft(plate.knot, &plate.knot.diagram()));
                if !plate.draft.as_mut().is_some_and(Draft::advance) {
                    plate.picture = Some(Specimen::of_draft(plate.draft.take()));
                    unfinished.next();
                }
                None
            });
        }
        waiting
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        canvas.paper();
        let page = self.page(game);
        let mut part = PARTS[part_of(self.plates[self.first].knot)].1.to_owned();
        if page.of > 1 {
            part += &format!(" · {} of {}", page.number + 1, page.of);
        }
        let (width, middle) = (game.size.x - 2.0 * hud::BAR, game.size.x / 2.0);
        let title = format!("Atlas · {} of {} tied", self.tied(), self.plates.len());
        canvas.text_within(&title, vec2(middle, 22.0), width, Size::Heading.ink().centred());
        canvas.text_within(&part, vec2(middle, 48.0), width, Size::Small.soft().centred());
        for at in page.plates.clone() {
            self.plates[at].draw(canvas, page.place(at));
        }
    }

    fn report(&self, game: &Game) -> Report {
        let tied = self.plates.iter().filter_map(|plate| Some((plate.knot.id(), plate.size?.to_string())));
        let busy = self.plates[self.page(game).plates].iter().any(|plate| plate.picture.is_none());
        Report { busy, extra: vec![("atlas", report::object(&tied.collect::<Vec<_>>()))], ..Report::default() }
    }
}
