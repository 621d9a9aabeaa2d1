//! Draws a shore in section: a ship's sails, the lighthouse with its stair, the temple's tiers, or the floating isles.

use super::floors::{Floor, Floors};
use crate::game::Game;
use crate::paint::engraving::{Tint, circle};
use crate::paint::{Canvas, Color, Rect, Size, around, faded, icon, inset, mix, sailor, theme};
use crate::screens::chart::{scenery, shores::Shore};
use crate::ui::{SIDE, hud};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const STONE: Color = Color::from_hex(0xdccca8);
const TIMBER: Color = Color::from_hex(0x7a4f30);
const UNLIT: Color = Color::from_hex(0x2c4654);
const LILAC: Color = Color::from_hex(0x877ca3);
const BLUSH: Color = Color::from_hex(0xe09c8c);

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Quay,
    Tower,
    Temple,
    Isles,
}

pub fn draw(canvas: &mut Canvas, game: &Game, shore: &Shore, floors: &Floors, next: Option<usize>) {
    let (style, zenith, horizon) = match shore.id {
        "lighthouse" => (Style::Tower, 0x0c2430, 0x2f6b78),
        "challenges" => (Style::Quay, 0x4f8a94, 0xfbe0a6),
        "temple" => (Style::Temple, 0x2b5560, 0xf0c983),
        "finale" => (Style::Isles, 0x081b26, 0xd9a066),
        _ => (Style::Isles, 0x3c3a63, 0xeeb49c),
    };
    let (Some(first), Some(last)) = (floors.floors.first(), floors.floors.last()) else { return };
    let (bounds, ground, roof) =
        (canvas.bounds, vec2(canvas.bounds.center().x, floors.shoreline), vec2(last.room.center().x, last.room.y));
    canvas.gradient(bounds, Color::from_hex(zenith), Color::from_hex(horizon));
    scenery::stars(canvas, Rect { h: bounds.h * 0.6, ..bounds }, (bounds.w / 14.0) as usize, 0.8);
    if floors.wide {
        canvas.engraving("ship", vec2(bounds.w * 0.86, ground.y - 18.0), 0.8);
    }
    scenery::waves(canvas, ground - vec2(20.0, 28.0), 46.0, mix(theme::SEA, Color::from_hex(horizon), 0.25));
    match shore.id {
        "finale" => crate::screens::intro::emblem(canvas, roof - vec2(0.0, 72.0), 62.0),
        _ => crown(canvas, style, roof, last.room.w, shore.lit(game)),
    }
    if matches!(style, Style::Tower | Style::Temple) {
        let reach = first.room.w / 2.0;
        canvas.engraving("crag", ground, (reach + 40.0) / 200.0);
    }
    if style == Style::Quay {
        canvas.engraving("hull", ground + vec2(0.0, 28.0), (first.room.w / 330.0).min(1.3));
    }
    scenery::waves(canvas, ground + vec2(0.0, 22.0), 70.0, theme::SEA);

    let mut number = 0;
    for floor in &floors.floors {
        let lit = game.progress.has_rose(&floor.run);
        if floor.room.overlaps(&inset(bounds, -40.0)) {
            storey(canvas, style, floor, lit, floors.wide);
            heading(canvas, game, floor, floors.wide, lit);
            for (count, (level, &rect)) in floor.run.levels.clone().zip(&floor.tiles).enumerate() {
                tile(canvas, game, style, rect, (level, number + count + 1), next == Some(level));
            }
        }
        number += floor.tiles.len();
    }

    if !floors.wide {
        // Floors fade into the sky before they pass under the buttons.
        let (sky, hidden) = (Color::from_hex(zenith), ((hud::BAR + 30.0 - roof.y) / 40.0).clamp(0.0, 1.0));
        canvas.rect(Rect { h: hud::BAR - 14.0, ..bounds }, faded(sky, hidden));
        canvas.gradient(Rect::new(0.0, hud::BAR - 14.0, bounds.w, 22.0), faded(sky, hidden), faded(sky, 0.0));
    }
    title(canvas, shore.title, floors, first.room);
}

/// The shore's name, wherever it keeps off the building and the buttons.
fn title(canvas: &mut Canvas, title: &str, floors: &Floors, ground_floor: Rect) {
    let (bounds, wanted) = (canvas.bounds, canvas.typeface().width(title, Size::Heading) + 36.0);
    let climbs = floors.headroom > 0.0;
    let plate = if !floors.wide {
        let room = bounds.w - 2.0 * if climbs { hud::BAR } else { hud::GAP };
        around(vec2(hud::GAP + room / 2.0, floors.foot + hud::BAR / 2.0), vec2(wanted.min(room), SIDE))
    } else if climbs {
        let width = wanted.min(bounds.w - ground_floor.right() - 16.0);
        Rect::new(bounds.w - width - hud::GAP, hud::BAR, width, SIDE)
    } else {
        Rect::new(hud::BAR, hud::GAP, wanted, SIDE)
    };
    canvas.card(plate);
    canvas.text_within(title, plate.center(), plate.w - 20.0, Size::Heading.ink().centred());
}

/// What stands on the roof. The lamp burns brighter with every floor that is lit.
fn crown(canvas: &mut Canvas, style: Style, roof: Vec2, width: f32, lit: f32) {
    match style {
        Style::Tower => {
            scenery::beams(canvas, roof - vec2(0.0, 52.0), canvas.bounds.w * (0.35 + 0.3 * lit), 0.35 + 0.55 * lit);
            canvas.engraving("gallery", roof, 1.0);
            let reach = width / 2.0 + 24.0;
            masonry(canvas, around(roof - vec2(0.0, 5.0), vec2(2.0 * reach, 10.0)), STONE);
            for post in -12..=12 {
                let foot = roof + vec2((reach - 4.0) * post as f32 / 12.0, -10.0);
                canvas.line(foot, foot - vec2(0.0, 18.0), 1.4, theme::BRASS);
            }
            canvas.line(roof - vec2(reach - 3.0, 28.0), roof + vec2(reach - 3.0, -28.0), 2.4, theme::BRASS);
        }
        Style::Temple => {
            masonry(canvas, around(roof - vec2(0.0, 4.0), vec2(width + 44.0, 10.0)), STONE);
            canvas.engraving("clockwork", roof + vec2(0.0, 43.0), 1.32);
        }
        Style::Quay => rigging(canvas, roof, width),
        Style::Isles => canvas.engraving("tribar", roof - vec2(10.0, 72.0), 1.0),
    }
}

/// The head of a mast, whose sails are the runs.
fn rigging(canvas: &mut Canvas, roof: Vec2, width: f32) {
    let (top, foot) = (roof - vec2(0.0, 110.0), canvas.bounds.h);
    for side in [-1.0, 1.0] {
        canvas.stroke(
            &[top, roof + vec2(side * (width / 2.0 + 18.0), 4.0), vec2(roof.x + side * width * 0.5, foot)],
            1.2,
            theme::INK,
        );
    }
    masonry(canvas, Rect::new(top.x - 5.0, top.y - 24.0, 10.0, foot - top.y + 24.0), TIMBER);
    canvas.engraving("masthead", top, 1.0);
}

fn masonry(canvas: &mut Canvas, rect: Rect, colour: Color) {
    canvas.rect(rect, colour);
    canvas.border(rect, 0.0, 1.2, theme::INK);
}

fn storey(canvas: &mut Canvas, style: Style, floor: &Floor, lit: bool, wide: bool) {
    let room = floor.room;
    if style == Style::Quay {
        let corner =
            |x: f32, y: f32| vec2(room.center().x + x * (room.w / 2.0 + 6.0), room.y + 4.0 + y * (room.h - 8.0));
        let path = [(-1.0, 0.0), (-1.06, 0.5), (-1.0, 1.0), (0.0, 0.84), (1.0, 1.0), (1.06, 0.5), (1.0, 0.0)];
        let sail = icon::curves(&path.map(|(x, y)| corner(x, y)));
        canvas.shape(&sail, if lit { Tint::GLOW.0 } else { theme::PAPER });
        canvas.outline(&sail, 1.2, theme::INK);
        for seam in (-4..=4).map(|seam| seam as f32 / 5.0) {
            canvas.line(corner(seam, 0.0), corner(seam, 0.9), 0.8, faded(theme::INK_SOFT, 0.4));
        }
        return masonry(canvas, Rect::new(room.x - 18.0, room.y, room.w + 36.0, 6.0), TIMBER);
    }
    if style == Style::Isles {
        // A slab that floats, with a keel of rock.
        let (left, right, top) = (room.x - 8.0, room.right() + 8.0, floor.tiles[0].bottom() - 12.0);
        if lit {
            canvas.shadow(inset(room, 18.0), 30.0, 34.0, faded(Tint::GLOW.0, 0.6));
        }
        let keel = [
            vec2(left + 8.0, top + 18.0),
            vec2(right - 8.0, top + 18.0),
            vec2(right - 60.0, top + 29.0),
            vec2(left + 60.0, top + 29.0),
        ];
        let deck = [
            vec2(left + 26.0, top - 6.0),
            vec2(right - 26.0, top - 6.0),
            vec2(right, top + 18.0),
            vec2(left, top + 18.0),
        ];
        for (face, colour) in
            [(keel, mix(LILAC, theme::DEEP, 0.45)), (deck, if lit { Tint::GLOW.0 } else { mix(LILAC, STONE, 0.4) })]
        {
            canvas.polygon(&face, colour);
            canvas.outline(&face, 1.2, theme::INK);
        }
        return;
    }
    let (top, bottom) = if lit { (Tint::GLOW.0, mix(Tint::GLOW.0, theme::BRASS, 0.7)) } else { (theme::DEEP, UNLIT) };
    if lit {
        canvas.shadow(room, 4.0, 60.0, faded(Tint::GLOW.0, 0.3));
    }
    canvas.gradient(room, top, bottom);
    if style == Style::Tower {
        stair(canvas, floor, wide);
    }
    for x in [room.x - 14.0, room.right()] {
        let wall = Rect::new(x, room.y, 14.0, room.h);
        masonry(canvas, wall, theme::PAPER_LIGHT);
        if style == Style::Tower {
            masonry(canvas, Rect { h: room.h / 2.0, ..wall }, mix(theme::RED, BLUSH, 0.2));
        } else {
            for flute in [4.0, 7.0, 10.0] {
                canvas.line(vec2(x + flute, room.y), vec2(x + flute, room.bottom()), 0.7, theme::INK_SOFT);
            }
            masonry(canvas, Rect::new(x - 3.0, room.y + 2.0, 20.0, 6.0), theme::BRASS);
        }
    }
    masonry(canvas, Rect::new(room.x - 18.0, room.bottom() - 3.0, room.w + 36.0, 6.0), STONE);
}

/// A step under each panel and, where there is room, a flight up to the next floor.
fn stair(canvas: &mut Canvas, floor: &Floor, wide: bool) {
    let (room, last) = (floor.room, floor.tiles[floor.tiles.len() - 1]);
    let mut steps: Vec<Rect> =
        floor.tiles.iter().map(|tile| Rect::new(tile.x - 3.5, tile.bottom(), tile.w + 7.0, 4.0)).collect();
    if wide {
        let from = vec2(last.center().x + floor.way * (last.w / 2.0 + 3.5), last.bottom() + 2.0);
        let to = vec2(room.center().x + floor.way * room.w / 2.0, room.y + 4.0);
        let tread = vec2((to.x - from.x).abs() / 6.0, 3.0);
        steps.extend(
            (1..=6).map(|step| around(from.lerp(to, step as f32 / 6.0) - vec2(floor.way * tread.x / 2.0, 0.0), tread)),
        );
    }
    for step in steps {
        canvas.rect(Rect { h: (room.bottom() - step.y).min(70.0), ..step }, mix(STONE, TIMBER, 0.45));
        masonry(canvas, step, STONE);
    }
}

/// A run's name, its rose, and how near the rose is.
fn heading(canvas: &mut Canvas, game: &Game, floor: &Floor, wide: bool, lit: bool) {
    let ((solved, needed), rect) = (game.progress.tally(&floor.run), floor.heading);
    let tally =
        if lit { format!("{solved} of {}", floor.tiles.len()) } else { format!("{} more for a rose", needed - solved) };
    if wide && rect.y < hud::BAR && rect.x < hud::BAR {
        // The back button stands here.
    } else if wide {
        canvas.dashes(rect.center(), vec2(floor.room.x - 14.0, rect.center().y), 1.0, 3.0, theme::BRASS_LIGHT);
        canvas.card(rect);
        sailor::rose_slot(canvas, lit, vec2(rect.x + 21.0, rect.center().y), 12.0);
        canvas.text_within(&floor.run.name, rect.point() + vec2(40.0, 15.0), rect.w - 46.0, Size::Small.ink());
        canvas.text_within(&tally, rect.point() + vec2(40.0, 34.0), rect.w - 46.0, Size::Tiny.soft());
    } else {
        let tally = if rect.w > 215.0 {
            tally
        } else if lit {
            format!("{solved}/{}", floor.tiles.len())
        } else {
            format!("{} for", needed - solved)
        };
        let used = canvas.typeface().width(&tally, Size::Tiny).min(rect.w * 0.4);
        canvas.rounded(rect, 10.0, theme::PAPER_LIGHT);
        sailor::rose_slot(canvas, lit, vec2(rect.right() - 12.0, rect.center().y), 7.0);
        canvas.text_within(
            &floor.run.name,
            vec2(rect.x + 8.0, rect.center().y),
            rect.w - used - 35.0,
            Size::Small.ink(),
        );
        canvas.text_within(&tally, vec2(rect.right() - 22.0, rect.center().y), used, Size::Tiny.soft().right());
    }
}

/// One level, given with its number: a lifebuoy, a framed panel, a gear or a block.
fn tile(canvas: &mut Canvas, game: &Game, style: Style, rect: Rect, (level, number): (usize, usize), next: bool) {
    let (open, centre, radius) = (game.progress.is_open(level), rect.center(), rect.w / 2.0);
    let dim = |colour: Color| if open { colour } else { mix(colour, UNLIT, 0.8) };
    if next {
        canvas.glow(centre, radius * 1.9, Tint::GLOW.0, faded(Tint::GLOW.0, 0.0));
    }
    canvas.placed(centre, radius / 24.0, |canvas| match style {
        Style::Tower => {
            let frame = around(Vec2::ZERO, Vec2::splat(45.0));
            canvas.rounded(frame, 4.0, dim(theme::BRASS));
            canvas.border(frame, 4.0, 1.2, theme::INK);
            masonry(canvas, inset(frame, 5.0), dim(theme::PAPER_LIGHT));
        }
        Style::Quay => {
            canvas.disc(Vec2::ZERO, 23.0, theme::INK);
            canvas.disc(Vec2::ZERO, 22.0, dim(theme::PAPER_LIGHT));
            for quarter in 0..4 {
                let band = canvas.arc_points(Vec2::ZERO, 18.3, TAU * (quarter as f32 - 0.25) / 4.0, TAU / 8.0);
                canvas.stroke(&band, 7.4, dim(theme::RED));
            }
            canvas.ring(Vec2::ZERO, 14.5, 1.0, theme::INK);
        }
        Style::Temple => {
            let teeth = circle(Vec2::ZERO, 21.0, true);
            canvas.polygon(&[&[Vec2::ZERO], &teeth[..], &teeth[..1]].concat(), dim(theme::BRASS));
            canvas.outline(&teeth, 1.1, theme::INK);
            canvas.disc(Vec2::ZERO, 15.5, theme::INK);
            canvas.disc(Vec2::ZERO, 14.6, dim(theme::PAPER_LIGHT));
        }
        Style::Isles => {
            let corner = |index: usize| Vec2::from_angle(TAU * (index as f32 - 2.5) / 6.0) * 26.0;
            for (first, colour) in [(0, theme::PAPER_LIGHT), (2, BLUSH), (4, LILAC)] {
                let face = [Vec2::ZERO, corner(first), corner(first + 1), corner(first + 2)];
                canvas.polygon(&face, dim(colour));
                canvas.outline(&face, 1.1, theme::INK);
            }
            canvas.disc(Vec2::ZERO, 13.4, theme::INK);
            canvas.disc(Vec2::ZERO, 12.5, dim(theme::PAPER_LIGHT));
        }
    });
    if open {
        canvas.text_within(&number.to_string(), centre, radius, Size::Body.ink().centred());
    } else {
        canvas.icon(icon::LOCK, centre - vec2(0.0, 1.0), 15.0, STONE);
    }
    if let Some(medal) = game.progress.medal(level) {
        canvas.medal(medal, centre + radius * 0.66, radius * 0.4);
    }
}
