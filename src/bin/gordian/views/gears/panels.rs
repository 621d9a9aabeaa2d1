//! What stands round the chamber: the tray, and each door with its plaque.

use super::brass::{BRASS, SILVER, STEEL, pitch_radius};
use super::clockwork::Clockwork;
use super::hand::{Bench, Held};
use super::stage::Stock;
use super::stone;
use crate::paint::icon::{self, Icon};
use crate::paint::{Canvas, Color, Rect, Size, around, faded, inset, theme};
use crate::ui::ease;
use glam::{Vec2, vec2};
use gordian::gears::{Deck, Door, Motion, Ratio, SIZES, Spin};
use std::f32::consts::FRAC_PI_2;

pub const SPEED: Icon = Icon("f -9 -7 0 0 -9 7;f 0 -7 9 0 0 7");
pub const TORQUE: Icon = Icon("f -5 -3 5 -3 9 9 -9 9;o 0 -6 3");
pub const GATE: Icon = Icon("f -7 9 -7 -2 -5 -7 0 -9 5 -7 7 -2 7 9");
/// The numerals that pair a gate with its gear, where there are several.
pub const NUMERALS: [&str; 4] = ["I", "II", "III", "IV"];

/// An arrow most of the way round a circle.
pub fn spin_sign(canvas: &mut Canvas, centre: Vec2, radius: f32, spin: Spin, colour: Color) {
    let sweep = if spin == Spin::Clockwise { 4.4 } else { -4.4 };
    canvas.curved_arrow(centre, radius, FRAC_PI_2 + sweep * 0.12, sweep, radius * 0.36, colour);
}

/// A part from the tray, about one unit across.
pub fn sample(canvas: &mut Canvas, stock: Stock) {
    canvas.stamp(super::words::stock(stock), &|canvas| draw_stock(canvas, stock));
}

fn draw_stock(canvas: &mut Canvas, stock: Stock) {
    match stock {
        Stock::Gear(teeth, deck) => {
            let size = (0.3 + f32::from(teeth) * 0.0055) / (pitch_radius(teeth) + 0.12);
            let metal = if deck == Deck::Upper { SILVER } else { BRASS };
            canvas.placed(Vec2::ZERO, size, |canvas| canvas.gear(Vec2::ZERO, teeth, 0.0, metal, 0.06));
        }
        Stock::Shaft => {
            for (width, height, y, metal) in
                [(0.14, 0.6, 0.0, STEEL), (0.42, 0.1, -0.15, SILVER), (0.58, 0.1, 0.15, BRASS)]
            {
                let bar = around(vec2(0.0, y - 0.1), vec2(width, height));
                canvas.rounded(inset(bar, -0.02), 0.04, theme::INK);
                canvas.gradient(bar, metal.1, metal.0);
            }
        }
        Stock::Belt { crossed } => canvas.placed(vec2(0.0, -0.08), 0.42, |canvas| {
            let drums = [(vec2(-0.6, 0.0), 0.26), (vec2(0.6, 0.0), 0.26)];
            drums.iter().for_each(|&(centre, radius)| canvas.boss(centre, radius, BRASS));
            canvas.belt(drums, crossed, 0.0);
        }),
    }
}

pub fn tray(canvas: &mut Canvas, bench: Bench, held: Option<Held>) {
    let (stage, spare) = (bench.stage, bench.room.spare(bench.loose));
    canvas.card(stage.tray);
    for (name, at) in ["Lower", "Upper"].into_iter().zip(stage.deck_names).filter(|_| bench.room.two_decks) {
        canvas.text_within(name, at, 34.0, Size::Tiny.ink().centred());
    }
    for &(stock, slot) in &stage.slots {
        let (well, light) = (inset(slot, 2.0), Size::Tiny.coloured(theme::PAPER_LIGHT));
        let (count, name) = match stock {
            Stock::Gear(teeth, _) => (
                SIZES.iter().zip(spare.gears).find(|(size, _)| **size == teeth).map_or(0, |(_, count)| count.into()),
                "",
            ),
            Stock::Shaft => (spare.shafts.into(), "shaft"),
            Stock::Belt { crossed } => (spare.belts.len(), if crossed { "crossed" } else { "open" }),
        };
        let chosen = match held {
            Some(Held::Hooked(crossed, _)) => stock == Stock::Belt { crossed },
            _ => held == Some(Held::Stock(stock)),
        };
        canvas.rounded(well, 6.0, if chosen { theme::SEA } else { theme::DEEP });
        canvas.faded(if count > 0 { 1.0 } else { 0.25 }, |canvas| {
            canvas.placed(slot.center(), well.w * if chosen { 1.0 } else { 0.92 }, |canvas| sample(canvas, stock));
        });
        if let Stock::Gear(teeth, _) = stock {
            canvas.disc(slot.center(), 9.5, theme::INK);
            canvas.text(&teeth.to_string(), slot.center(), light.centred());
        }
        canvas.text_within(name, vec2(slot.center().x, well.bottom() - 9.0), well.w - 4.0, light.centred());
        if let (Stock::Belt { .. }, Some(most)) = (stock, spare.belts.last()) {
            canvas.text(&most.to_string(), well.point() + vec2(4.0, 8.0), light);
        }
        if count > 1 {
            let badge = around(vec2(well.right() - 9.0, well.y + 6.0), vec2(21.0, 15.0));
            canvas.rounded(badge, 7.0, theme::PAPER_LIGHT);
            canvas.border(badge, 7.0, 1.0, theme::INK);
            canvas.text(&format!("×{count}"), badge.center(), Size::Tiny.ink().centred());
        }
        if chosen {
            canvas.border(well, 6.0, 3.0, theme::BRASS);
        }
    }
}

/// A few lines, as large as fit their space.
pub fn caption(canvas: &mut Canvas, space: Rect, text: &str, colour: Color) {
    let height = |scale: f32| canvas.typeface().height(text, Size::Small, space.w / scale) * scale;
    let scale = [1.0, 0.9, 0.8, 0.7, 0.6].into_iter().find(|&scale| height(scale) <= space.h + 4.0).unwrap_or(0.5);
    canvas.placed(vec2(space.x, space.center().y - height(scale) / 2.0), scale, |canvas| {
        canvas.paragraph(text, Rect::new(0.0, 0.0, space.w / scale, 0.0), Size::Small.coloured(colour));
    });
}

pub fn doors(canvas: &mut Canvas, bench: Bench, clockwork: &Clockwork) {
    for (index, (&door, &[gate, card])) in bench.room.doors.iter().zip(&bench.stage.doors).enumerate() {
        let (got, (shown, open)) = (clockwork.machine.motion(door.seat), clockwork.doors[index]);
        // A door that is pulled the right way, but too weakly, gapes and trembles.
        let strains = got.is_some_and(|got| door.met_by(got)[0]) && !open;
        let strain = if strains { gate.w * (0.016 + 0.012 * clockwork.shudder) } else { 0.0 };
        stone::gate(canvas, gate, ease(shown), strain);
        if bench.room.doors.len() > 1 {
            let keystone = vec2(gate.center().x, gate.y + 10.0);
            canvas.disc(keystone, 9.0, theme::SEA);
            canvas.text(
                NUMERALS[bench.stage.ranks[index] % 4],
                keystone,
                Size::Tiny.coloured(theme::PAPER_LIGHT).centred(),
            );
        }
        plaque(canvas, card, door, got);
    }
}

/// A row for each thing that the door asks: what it needs, what it gets, and whether that will do.
fn plaque(canvas: &mut Canvas, card: Rect, door: Door, got: Option<Motion>) {
    canvas.card(card);
    if door.spin.is_none() && door.speed + door.torque == 0 {
        let words = if got.is_some() {
            "Its gear turns, so the door is open."
        } else {
            "The door opens when its gear turns, either way."
        };
        return caption(canvas, inset(card, 10.0), words, theme::INK);
    }
    let asked = [door.spin.is_some(), door.speed > 0, door.torque > 0];
    let pitch = ((card.h - 8.0) / (1 + asked.iter().filter(|&&asked| asked).count()) as f32).min(26.0);
    let [name, needs, gets, verdict] = [0.05, 0.51, 0.74, 0.92].map(|share| card.x + card.w * share);
    let mut y = card.center().y - pitch * asked.iter().filter(|&&asked| asked).count() as f32 / 2.0;
    canvas.text_within("needs", vec2(needs - 3.0, y), card.w * 0.26, Size::Tiny.soft().centred());
    canvas.text_within("gets", vec2(gets + 2.0, y), card.w * 0.2, Size::Tiny.soft().centred());
    let met = got.map_or([false; 3], |got| door.met_by(got));
    let size = if card.w > 150.0 { Size::Small } else { Size::Tiny };
    for row in (0..3).filter(|&row| asked[row]) {
        y += pitch;
        canvas.line(
            vec2(name, y - pitch / 2.0),
            vec2(card.right() - 6.0, y - pitch / 2.0),
            1.0,
            faded(theme::INK, 0.18),
        );
        let roomy = row > 0 && card.w > 150.0;
        if roomy {
            canvas.icon([SPEED, TORQUE][row - 1], vec2(name + 5.0, y), 10.0, theme::INK);
        }
        let indent = if roomy { 14.0 } else { 0.0 };
        canvas.text_within(
            ["Turn", "Speed", "Torque"][row],
            vec2(name + indent, y),
            card.w * 0.34 - indent,
            size.ink(),
        );
        let colour = if met[row] || got.is_none() { theme::SEA } else { theme::RED };
        let figure = |motion: Motion| -> Ratio { [motion.speed, motion.torque][row - 1] };
        let need = format!("{}+", if row == 1 { door.speed } else { door.torque });
        match door.spin.filter(|_| row == 0) {
            Some(spin) => spin_sign(canvas, vec2(needs, y), 6.5, spin, theme::INK),
            None => canvas.text_within(&need, vec2(needs, y), card.w * 0.22, Size::Small.ink().centred()),
        }
        match got {
            Some(got) if row == 0 => spin_sign(canvas, vec2(gets, y), 6.5, got.spin, colour),
            Some(got) => canvas.text_within(
                &figure(got).to_string(),
                vec2(gets, y),
                card.w * 0.23,
                Size::Small.coloured(colour).centred(),
            ),
            None => canvas.line(vec2(gets - 5.0, y), vec2(gets + 5.0, y), 1.4, theme::INK_SOFT),
        }
        if got.is_some() {
            canvas.icon(if met[row] { icon::TICK } else { icon::CLOSE }, vec2(verdict, y), 12.0, colour);
        }
    }
}
