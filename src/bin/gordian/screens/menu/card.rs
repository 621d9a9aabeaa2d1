//! Lays a page of the menu out on a card, and draws it. A low screen gets two columns.

use super::pages::{Contents, Dial, Item};
use crate::game::Game;
use crate::paint::icon::{self, Icon};
use crate::paint::{Canvas, Rect, Size, Typeface, around, faded, inset, theme};
use crate::ui::hud::{BAR, GAP};
use crate::ui::{Button, Look, SIDE};
use glam::{Vec2, vec2};

const MARGIN: f32 = 18.0;
const HEADER: f32 = 72.0;
const ROW: f32 = SIDE + GAP;
const LESS: Icon = Icon("l -6 0 6 0");
const MORE: Icon = Icon("l -6 0 6 0;l 0 -6 0 6");

pub struct Card {
    pub rect: Rect,
    contents: Contents,
    /// Each item's place.
    slots: Vec<Rect>,
    /// The text's place before it is scaled, and the scale at which it fits.
    text: (Rect, f32),
}

/// Calls `each` with every piece of a page's text, its place and whether it is a term. Returns the whole height.
fn typeset(typeface: &Typeface, text: &str, width: f32, each: &mut dyn FnMut(&str, Rect, bool)) -> f32 {
    let terms = text.lines().filter_map(|line| line.split_once('\t'));
    let indent = terms.map(|(term, _)| typeface.width(term, Size::Small) + 14.0).fold(0.0, f32::max);
    let mut y = 0.0;
    for line in text.lines() {
        let (term, meaning) = line.split_once('\t').unwrap_or(("", line));
        each(term, Rect::new(0.0, y, indent, 0.0), true);
        each(meaning, Rect::new(indent, y, width - indent, 0.0), false);
        y += typeface.height(meaning, Size::Small, width - indent) + 9.0;
    }
    y
}

/// The bar of a slider, between its two buttons.
fn track(slot: Rect) -> Rect {
    Rect::new(slot.x + SIDE + 16.0, slot.bottom() - 14.0, slot.w - 2.0 * (SIDE + 16.0), 6.0)
}

impl Card {
    pub fn new(contents: Contents, game: &Game) -> Self {
        let (size, low) = (game.size, game.size.y < 560.0);
        // The mute button keeps the top right corner.
        let room = if low {
            vec2(size.x - 2.0 * BAR, size.y - 2.0 * GAP)
        } else {
            vec2(size.x - 2.0 * GAP, size.y - BAR - GAP)
        };
        let width = room.x.min(if low {
            640.0
        } else if contents.text.contains('\t') {
            480.0
        } else {
            380.0
        });
        let (inner, count) = (width - 2.0 * MARGIN, contents.items.len());
        let columns = if low && count > 1 { 2 } else { 1 };
        let fixed = HEADER + count.div_ceil(columns) as f32 * ROW + MARGIN - GAP;
        let height = |scale: f32| typeset(&game.typeface, contents.text, inner / scale, &mut |_, _, _| ()) * scale;
        let mut scale = 1.0;
        while fixed + height(scale) > room.y && scale > 0.5 {
            scale -= 0.05;
        }
        let prose = if contents.text.is_empty() { 0.0 } else { height(scale).round() };
        let mut rect = around(size / 2.0, vec2(width, fixed + prose));
        rect.move_to(vec2(rect.x, if low { rect.y } else { rect.y.max(BAR) }).round());
        let (corner, pitch) = (rect.point() + vec2(MARGIN, HEADER), (inner + MARGIN) / columns as f32);
        // With an odd number in two columns, a page that leads with its main button gives it the whole first row.
        let lead = usize::from(columns == 2 && count % 2 == 1 && matches!(contents.items[0], Item::Primary(..)));
        let slot = |index: usize| {
            let (cell, spans) = if index == 0 { (0, 1 + lead) } else { (index + lead, 1) };
            let offset = vec2((cell % columns) as f32 * pitch, prose + (cell / columns) as f32 * ROW);
            Rect::new(corner.x, corner.y, pitch * spans as f32 - MARGIN, SIDE).offset(offset)
        };
        Self {
            rect,
            slots: (0..count).map(slot).collect(),
            text: (Rect::new(corner.x, corner.y, inner / scale, 0.0), scale),
            contents,
        }
    }

    /// The page in words, for a screen reader.
    pub fn spoken(&self) -> String {
        format!("{}. {}", self.contents.title, self.contents.text.replace('\t', ": ").replace('\n', ". "))
    }

    fn items(&self) -> impl Iterator<Item = (&Item, Rect)> {
        self.contents.items.iter().zip(self.slots.iter().copied())
    }

    /// Each slider and its bar.
    pub fn tracks(&self) -> impl Iterator<Item = (Dial, Rect)> {
        self.items()
            .filter_map(|(item, slot)| if let Item::Slider(dial) = item { Some((*dial, track(slot))) } else { None })
    }

    /// The slider under a pointer: anywhere between its buttons will do.
    pub fn slider_at(&self, at: Vec2) -> Option<Dial> {
        self.tracks()
            .find(|(_, bar)| Rect::new(bar.x - 16.0, bar.y - 32.0, bar.w + 32.0, SIDE).contains(at))
            .map(|(dial, _)| dial)
    }

    pub fn buttons(&self) -> Vec<Button> {
        let mut buttons = Vec::new();
        for (item, slot) in self.items() {
            match *item {
                Item::Primary(id, label) => buttons.push(Button::new(id, label, Look::Primary, slot)),
                Item::Action(id, label) => buttons.push(Button::new(id, label, Look::Text, slot)),
                Item::Switch(id, label, on) => buttons.push(Button::new(id, label, Look::Bare, slot).on(on)),
                Item::Slider(dial) => buttons.extend(
                    [("less", LESS, slot.x), ("more", MORE, slot.right() - SIDE)].map(|(way, icon, x)| {
                        Button::icon(
                            &format!("{}-{way}", dial.id()),
                            &format!("{}: {way}", dial.label()),
                            icon,
                            x,
                            slot.y,
                        )
                    }),
                ),
            }
        }
        buttons.push(Button::icon("close", "Back", icon::BACK, self.rect.x + MARGIN, self.rect.y + 13.0));
        buttons
    }

    /// Draws the card, with the secret knot that belongs to `place` in its corner.
    pub fn draw(&self, canvas: &mut Canvas, game: &Game, place: usize) {
        let rect = self.rect;
        canvas.card(rect);
        canvas.border(inset(rect, 4.0), 5.0, 1.4, theme::BRASS);
        let title = vec2(rect.center().x, rect.y + 36.0);
        canvas.text_within(self.contents.title, title, rect.w - 180.0, Size::Heading.ink().centred());
        super::secret_ornament(
            canvas,
            game,
            place,
            Rect::new(rect.right() - MARGIN - 64.0, rect.y + 9.0, 68.0, 56.0),
            theme::BRASS_DARK,
        );
        let (area, scale) = self.text;
        canvas.placed(area.point(), scale, |canvas| {
            typeset(&game.typeface, self.contents.text, area.w, &mut |words, place, term| {
                canvas.paragraph(words, place, Size::Small.coloured(if term { theme::RED } else { theme::INK }));
            });
        });
        for (item, slot) in self.items() {
            match *item {
                Item::Switch(_, label, on) => switch(canvas, slot, label, on),
                Item::Slider(dial) => slider(canvas, game, dial, track(slot)),
                _ => {}
            }
        }
    }
}

fn knob(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    canvas.disc(centre, radius + 1.2, theme::INK);
    canvas.glow(centre, radius, theme::BRASS_LIGHT, theme::BRASS);
}

fn switch(canvas: &mut Canvas, slot: Rect, label: &str, on: bool) {
    canvas.line(
        slot.point() - vec2(0.0, GAP / 2.0),
        vec2(slot.right(), slot.y - GAP / 2.0),
        1.0,
        faded(theme::BRASS, 0.45),
    );
    canvas.text_within(label, vec2(slot.x + 6.0, slot.center().y), slot.w - 76.0, Size::Body.ink());
    let (body, side) =
        (around(vec2(slot.right() - 34.0, slot.center().y), vec2(56.0, 28.0)), if on { 14.0 } else { -14.0 });
    canvas.rounded(body, 14.0, if on { theme::SEA } else { theme::PAPER });
    canvas.border(body, 14.0, 1.2, theme::INK);
    let (mark, ink) = if on { (icon::TICK, theme::PAPER_LIGHT) } else { (icon::CLOSE, theme::INK_SOFT) };
    canvas.icon(mark, body.center() - vec2(side * 0.85, 0.0), 13.0, ink);
    knob(canvas, body.center() + vec2(side, 0.0), 10.0);
}

fn slider(canvas: &mut Canvas, game: &Game, dial: Dial, bar: Rect) {
    let (line, share) = (bar.y - 18.0, dial.share(game));
    let value =
        if game.settings().muted && dial != Dial::Text { "muted".into() } else { format!("{}%", dial.value(game)) };
    canvas.text_within(dial.label(), vec2(bar.x - 4.0, line), bar.w * 0.64, Size::Body.ink());
    canvas.text_within(&value, vec2(bar.right() + 4.0, line), bar.w * 0.36, Size::Small.soft().right());
    canvas.rounded(bar, 3.0, theme::PAPER);
    canvas.rounded(Rect { w: bar.w * share, ..bar }, 3.0, theme::SEA);
    canvas.border(bar, 3.0, 1.0, theme::INK_SOFT);
    knob(canvas, vec2(bar.x + bar.w * share, bar.center().y), 7.5);
}
