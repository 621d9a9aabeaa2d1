//! Where everything stands on screen. Drawing, hit tests and `state()` all ask here.

use super::brass::pitch_radius;
use super::stone::FRAME;
use crate::paint::{Rect, around, inset};
use crate::ui::{SIDE, hud::GAP, row};
use glam::{Vec2, vec2};
use gordian::board::centre;
use gordian::gears::{Belt, Deck, Gear, Part, Peg, Room, SIZES, Seat, gear_on};

/// The most pixels between neighbouring cells.
const MAX_SCALE: f32 = 84.0;
const CAPTION: f32 = 58.0;

/// A kind of part in the tray. Where there are two decks, each size of gear is offered for both,
/// so that what is picked up says where it goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Stock {
    Gear(u8, Deck),
    Shaft,
    Belt { crossed: bool },
}

impl Stock {
    pub fn of(part: Part) -> Self {
        match part {
            Part::Gear(gear) => Self::Gear(gear.teeth, gear.seat.deck),
            Part::Shaft(_) => Self::Shaft,
            Part::Belt(belt) => Self::Belt { crossed: belt.crossed },
        }
    }
}

/// The layout of one room in one area.
#[derive(Default)]
pub struct Stage {
    /// The area that it was made for.
    pub area: Rect,
    pub floor: Rect,
    pub tray: Rect,
    pub slots: Vec<(Stock, Rect)>,
    /// Where the names of the lower and upper deck go in the tray.
    pub deck_names: [Vec2; 2],
    /// For each door, its gate and its plaque.
    pub doors: Vec<[Rect; 2]>,
    /// Each door's place among the gates, which gives it its numeral.
    pub ranks: Vec<usize>,
    pub caption: Rect,
    /// Where cell (0, 0) is, and the pixels between neighbouring cells.
    pub origin: Vec2,
    pub scale: f32,
    pegs: Vec<Vec2>,
}

/// The box, in cells, that holds the walls, the fixed gears, the `answer`, and a middling gear on every peg.
/// A larger one at the edge tucks under the frame: leaving room for those would make everything small.
fn extent(room: &Room, answer: &[Part]) -> Rect {
    let mut bounds = around(centre(room.pegs[0]), Vec2::ZERO);
    let mut hold = |cell, radius: f32| bounds = bounds.combine_with(around(centre(cell), Vec2::splat(2.0 * radius)));
    room.walls.iter().for_each(|&wall| hold(wall, 0.55));
    for seat in room.seats() {
        let fits = |&(teeth, count): &(u8, u8)| {
            count > 0 && teeth <= 16 && room.fits(&room.fixed, Part::Gear(Gear { seat, teeth })).is_ok()
        };
        let loose = SIZES.into_iter().zip(room.tray.gears).rfind(fits).map_or(8, |(teeth, _)| teeth);
        let teeth = gear_on(&room.with(answer), seat).map_or(loose, |gear| gear.teeth);
        hold(room.cell(seat.peg), pitch_radius(teeth) + 0.14);
    }
    bounds
}

impl Stage {
    pub fn new(room: &Room, answer: &[Part], area: Rect) -> Self {
        let (mut stage, wide) = (Self { area, ..Self::default() }, area.w > area.h * 1.15);
        let (inner, extent, doors) = (inset(area, GAP), extent(room, answer), room.doors.len());
        let tray = stage.fill_tray(room, wide, if wide { inner.h } else { inner.w + GAP });
        // The door nearest the top (or left) gets the first gate, so that their chains do not cross.
        let along =
            |door: usize| centre(room.cell(room.doors[door].seat.peg)).dot(if wide { Vec2::Y } else { Vec2::X });
        let rank = |door| (0..doors).filter(|&other| (along(other), other) < (along(door), door)).count();
        stage.ranks = (0..doors).map(rank).collect();
        let frame;
        if wide {
            let most = vec2(inner.w - tray.x - 190.0 - 2.0 * GAP, inner.h - CAPTION);
            let size = vec2(most.x.min(most.y * (extent.w / extent.h).max(1.0) + 90.0), most.y);
            frame = Rect::new(inner.x + tray.x + GAP + (most.x - size.x) / 2.0, inner.y, size.x, size.y);
            stage.move_tray(vec2(frame.x - GAP - tray.x, (frame.center().y - tray.y / 2.0).max(inner.y)));
            let height = (inner.h / doors as f32 - GAP).min(290.0);
            let top = (frame.center().y - (height + GAP) * doors as f32 / 2.0).max(inner.y);
            let place = |door| Rect::new(frame.right() + GAP, top + (height + GAP) * rank(door) as f32, 190.0, height);
            stage.doors = (0..doors).map(|door| split_door(place(door))).collect();
        } else {
            let height = if inner.h > 600.0 { 100.0 } else { 78.0 };
            frame = Rect::new(inner.x, inner.y + height + 4.0, inner.w, inner.h - height - 4.0 - CAPTION - tray.y);
            stage.move_tray(vec2(inner.center().x - tray.x / 2.0, inner.bottom() - tray.y));
            let strip =
                around(vec2(inner.center().x, inner.y + height / 2.0), vec2(inner.w.min(270.0 * doors as f32), height));
            stage.doors = (0..doors).filter_map(|door| row(strip, doors).nth(rank(door))).map(split_door).collect();
        }
        stage.caption = Rect::new(frame.x + 4.0, frame.bottom() + 6.0, frame.w - SIDE - GAP - 4.0, CAPTION - 12.0);
        stage.floor = inset(frame, FRAME);
        stage.scale = ((stage.floor.size() - 6.0) / extent.size()).min_element().clamp(4.0, MAX_SCALE);
        stage.origin = stage.floor.center() - extent.center() * stage.scale;
        stage.pegs = room.pegs.iter().map(|&cell| stage.pixels(centre(cell))).collect();
        stage
    }

    /// Lays the slots out from the origin, in a line for each deck, and returns the tray's size.
    fn fill_tray(&mut self, room: &Room, upright: bool, length: f32) -> Vec2 {
        let (lines, names) = if room.two_decks { (2, if upright { 22.0 } else { 40.0 }) } else { (1, 4.0) };
        let mut stock = Vec::new();
        for (teeth, _) in SIZES.into_iter().zip(room.tray.gears).filter(|&(_, count)| count > 0) {
            stock.extend(Deck::BOTH[..lines].iter().rev().map(|&deck| Stock::Gear(teeth, deck)));
        }
        if !room.tray.belts.is_empty() {
            stock.extend([false, true].map(|crossed| Stock::Belt { crossed }));
        }
        stock.extend((room.tray.shafts > 0).then_some(Stock::Shaft));
        let places = stock.len().div_ceil(lines).max(1) as f32;
        let side = ((length - names - 4.0) / places).min(if upright || lines == 1 { 72.0 } else { 58.0 });
        let turn = |along: f32, across: f32| if upright { vec2(across, along) } else { vec2(along, across) };
        for (k, stock) in stock.into_iter().enumerate() {
            let line = if stock == Stock::Shaft { (lines - 1) as f32 / 2.0 } else { (k % lines) as f32 };
            let middle = turn(names + side * ((k / lines) as f32 + 0.5), 4.0 + side * (line + 0.5));
            self.slots.push((stock, around(middle, Vec2::splat(side))));
        }
        self.deck_names = [1.5, 0.5].map(|line| turn(names / 2.0 + 2.0, 4.0 + side * line));
        let size = turn(names + side * places + 4.0, side * lines as f32 + 8.0);
        self.tray = around(size / 2.0, size);
        size
    }

    fn move_tray(&mut self, corner: Vec2) {
        self.tray.move_to(corner);
        self.slots.iter_mut().for_each(|(_, slot)| *slot = slot.offset(corner));
        self.deck_names = self.deck_names.map(|name| name + corner);
    }

    pub fn pixels(&self, cells: Vec2) -> Vec2 {
        self.origin + cells * self.scale
    }

    pub fn cells(&self, pixels: Vec2) -> Vec2 {
        (pixels - self.origin) / self.scale
    }

    pub fn peg(&self, peg: Peg) -> Vec2 {
        self.pegs[usize::from(peg)]
    }

    /// Whether a point is in the chamber, or near enough to be meant so.
    pub fn holds(&self, at: Vec2) -> bool {
        inset(self.floor, -FRAME).contains(at)
    }

    pub fn slot_at(&self, at: Vec2) -> Option<Stock> {
        self.slots.iter().find(|(_, slot)| slot.contains(at)).map(|&(stock, _)| stock)
    }

    /// The middle of a slot.
    pub fn slot(&self, wanted: Stock) -> Vec2 {
        self.slots.iter().find(|&&(stock, _)| stock == wanted).map_or(self.tray, |&(_, slot)| slot).center()
    }

    /// The point that stands for one of `parts`: a gear's number, a shaft's key or a belt's clasp. No two share one.
    pub fn grip(&self, parts: &[Part], part: Part) -> Vec2 {
        match part {
            Part::Gear(gear) => {
                let above = gear_on(parts, Seat { deck: Deck::Upper, ..gear.seat }).filter(|&above| above != gear);
                let drop = above.map_or(0.0, |above| {
                    (pitch_radius(above.teeth) + 0.3).min(pitch_radius(gear.teeth) - 0.3).max(0.5)
                });
                self.peg(gear.seat.peg) + vec2(0.0, drop * self.scale)
            }
            Part::Shaft(peg) => self.peg(peg) - vec2((0.5 * self.scale).max(22.0), 0.0),
            Part::Belt(belt) => self.clasp(parts, belt),
        }
    }

    /// Near the middle of the gap that a belt spans, and off it, so that belts which cross there stay apart.
    fn clasp(&self, parts: &[Part], belt: Belt) -> Vec2 {
        let [near, far] = belt.seats().map(|seat| gear_on(parts, seat).map_or(0.0, |gear| pitch_radius(gear.teeth)));
        let [from, to] = belt.pegs.map(|peg| self.peg(peg));
        let shift = (near - far) / 2.0 + if belt.deck == Deck::Upper { 0.3 } else { -0.2 };
        from.midpoint(to) + (to - from).normalize_or_zero() * shift * self.scale
    }

    /// The part that a finger at this point means: the nearest grip, or else the highest gear.
    pub fn part_at(&self, parts: &[Part], at: Vec2) -> Option<Part> {
        let rank = |&part: &Part| {
            let distance = self.grip(parts, part).distance(at) / self.scale;
            let rank = match part {
                _ if distance < 0.34 => distance,
                Part::Belt(_) if distance < 0.6 => distance,
                Part::Gear(gear)
                    if self.peg(gear.seat.peg).distance(at) / self.scale < pitch_radius(gear.teeth) + 0.12 =>
                {
                    distance + if gear.seat.deck == Deck::Upper { 1.0 } else { 5.0 }
                }
                _ => return None,
            };
            Some(((rank * 1000.0) as u32, part))
        };
        parts.iter().filter_map(rank).min_by_key(|&(rank, _)| rank).map(|(_, part)| part)
    }
}

/// Shares a door's space between its gate and its plaque: one above the other if there is height enough.
fn split_door(rect: Rect) -> [Rect; 2] {
    if rect.h > 200.0 {
        let gate = Rect::new(rect.x + 20.0, rect.y, rect.w - 40.0, rect.h - 100.0);
        [gate, Rect::new(rect.x, gate.bottom() + 4.0, rect.w, 96.0)]
    } else {
        let gate = Rect::new(rect.x, rect.y, (rect.w * 0.3).min(rect.h * 0.8), rect.h.min(100.0));
        [gate, Rect::new(gate.right() + 3.0, rect.y, rect.w - gate.w - 3.0, gate.h)]
    }
}
