//! The lettered plates on the chart: each shore's label, and the cartouche with the sailor.

use super::shores::Shore;
use crate::game::Game;
use crate::paint::sailor::{self, Pose};
use crate::paint::{Canvas, Rect, Size, around, faded, inset, mix, theme};
use glam::{Vec2, vec2};
use gordian::voyage::Medal;

/// A banner with swallow tails, that carries a shore's name and its medals.
pub fn label(canvas: &mut Canvas, game: &Game, shore: &Shore, rect: Rect) {
    let face = Rect { x: rect.x + 11.0, w: rect.w - 22.0, ..rect };
    for side in [-1.0, 1.0] {
        let tail = [(-8.0, -14.0), (13.0, -14.0), (6.0, 3.0), (13.0, 20.0), (-8.0, 20.0)];
        let tail = tail.map(|(out, y)| face.center() + vec2(side * (face.w / 2.0 + out), y));
        canvas.shape(&tail, if shore.is_visited(game) { theme::RED } else { mix(theme::PAPER, theme::BRASS, 0.45) });
        canvas.outline(&tail, 1.0, theme::INK);
    }
    canvas.shadow(face.offset(vec2(0.0, 2.0)), 2.0, 5.0, faded(theme::INK, 0.3));
    canvas.rect(face, theme::PAPER_LIGHT);
    canvas.border(face, 0.0, 1.2, theme::INK);
    canvas.text_within(shore.title, face.center() - vec2(0.0, 10.0), face.w - 10.0, Size::Body.ink().centred());

    let counts = shore.medals(game);
    let all: usize = counts.iter().sum();
    let mut parts = vec![(None, format!("{} of {all}", all - counts[0]))];
    if counts[0] == all && !shore.awaited(game).is_empty() {
        parts[0].1 = "Needs a rose per shore".into();
    }
    for medal in [Medal::Gold, Medal::Silver, Medal::Bronze].into_iter().filter(|&medal| counts[medal as usize + 1] > 0)
    {
        parts.push((Some(medal), counts[medal as usize + 1].to_string()));
    }
    let widths: Vec<f32> = parts
        .iter()
        .map(|(medal, text)| canvas.typeface().width(text, Size::Small) + medal.map_or(0.0, |_| 27.0))
        .collect();
    let width: f32 = widths.iter().sum();
    canvas.placed(face.center() + vec2(0.0, 11.0), ((face.w - 10.0) / width).min(1.0), |canvas| {
        let mut x = -width / 2.0;
        for ((medal, text), width) in parts.iter().zip(widths) {
            if let Some(medal) = medal {
                canvas.medal(*medal, vec2(x + 16.0, 0.0), 6.5);
            }
            x += width;
            canvas.text(text, vec2(x, 0.0), Size::Small.soft().right());
        }
    });
}

/// The title, the sailor in a porthole, and the roses. `pending` roses have yet to bloom; `drift` lifts the ghost, from -1 to 1.
pub fn cartouche(canvas: &mut Canvas, game: &Game, rect: Rect, pending: f32, drift: f32) {
    canvas.card(rect);
    canvas.border(inset(rect, 4.0), 5.0, 1.6, theme::BRASS);
    canvas.border(inset(rect, 7.0), 3.0, 0.6, theme::INK_SOFT);
    let (won, all) = (game.progress.roses(), game.progress.all_roses());
    let tall = rect.h > rect.w;
    let (window, title, roses) = if tall {
        let window = around(vec2(rect.center().x, rect.y + rect.h * 0.46), vec2(rect.w * 0.74, rect.h * 0.55));
        let roses =
            Rect::new(rect.x + 14.0, window.bottom() + 8.0, rect.w - 28.0, rect.bottom() - window.bottom() - 20.0);
        (window, vec2(rect.center().x, rect.y + rect.h * 0.105), roses)
    } else {
        let window = around(vec2(rect.x + 12.0 + rect.h * 0.4, rect.center().y), vec2(rect.h * 0.7, rect.h - 20.0));
        let roses = Rect::new(
            window.right() + 10.0,
            rect.y + rect.h * 0.42,
            rect.right() - window.right() - 24.0,
            rect.h * 0.58 - 10.0,
        );
        (window, vec2(roses.center().x, rect.y + rect.h * 0.27), roses)
    };
    let lettering = if rect.h > 110.0 { Size::Title } else { Size::Heading };
    canvas.text_within("Gordian", title, roses.w, lettering.ink().centred());
    porthole(canvas, window, game.progress.restored() - pending / all.max(1) as f32, drift);

    let tally = match won {
        0 => "Roses restore the sailor".into(),
        _ if won == all => "The sailor is whole".into(),
        _ => format!("{won} of {all} roses"),
    };
    canvas.text_within(&tally, vec2(roses.center().x, roses.y + 9.0), roses.w, Size::Small.soft().centred());
    let bed = Rect { y: roses.y + 20.0, h: roses.h - 20.0, ..roses };
    let pitch = |rows: usize| (bed.w / all.div_ceil(rows) as f32).min(bed.h / rows as f32).min(26.0);
    let rows = (1..5).fold(1, |best, rows| if pitch(rows) > pitch(best) { rows } else { best });
    let columns = all.div_ceil(rows);
    for index in 0..all {
        let cell = vec2(
            (index % columns) as f32 - (columns - 1) as f32 / 2.0,
            (index / columns) as f32 - (rows - 1) as f32 / 2.0,
        );
        let centre = bed.center() + cell * pitch(rows);
        let bloom = (won as f32 - pending - index as f32).min(1.0);
        if bloom > 0.05 {
            sailor::rose(canvas, centre, pitch(rows) * 0.4 * bloom);
        } else {
            canvas.ring(centre, pitch(rows) * 0.2, 0.9, faded(theme::INK_SOFT, 0.7));
        }
    }
}

fn porthole(canvas: &mut Canvas, rect: Rect, restored: f32, drift: f32) {
    let oval: Vec<Vec2> = canvas.arc_points(Vec2::ZERO, 100.0, 0.0, std::f32::consts::TAU)[1..]
        .iter()
        .map(|&point| rect.center() + point * rect.size() / 200.0)
        .collect();
    // Night lifts as the body returns.
    let (zenith, horizon) =
        (mix(theme::DEEP, theme::SEA, restored), mix(theme::SEA, theme::BRASS_LIGHT, restored * restored));
    canvas.shaded(&oval, |point| mix(zenith, horizon, (point.y - rect.y) / rect.h));
    super::scenery::stars(canvas, inset(rect, rect.w * 0.15), 14, 1.0 - restored);
    let feet = vec2(rect.center().x, rect.y + rect.h * (0.91 - 0.015 * drift * (1.0 - restored)));
    sailor::draw(canvas, &Pose::standing(feet, rect.h * 0.82, restored));
    let rim = (rect.w * 0.04).max(3.0);
    for (width, colour) in [(rim + 2.0, theme::INK), (rim, theme::BRASS), (rim * 0.3, theme::BRASS_LIGHT)] {
        canvas.outline(&oval, width, colour);
    }
}
