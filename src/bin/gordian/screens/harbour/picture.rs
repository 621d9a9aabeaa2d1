//! Draws the free board and what stands round it.

use super::{board::Harbour, layout::Layout, tutor};
use crate::game::Game;
use crate::paint::rope::Look;
use crate::paint::{Canvas, Rect, Size, around, faded, icon, inset, theme};
use crate::ui::hud;
use crate::views::rope::draw_cross;
use glam::vec2;
use gordian::curve::{POINTS, RADIUS};
use gordian::knots::Slip;
use gordian::puzzle::Hint;
use gordian::voyage::Kind;

/// The player's level, and how full its bar is.
pub fn draw_rank(canvas: &mut Canvas, area: Rect, game: &Game) {
    let (rank, share) = game.progress.rank(Kind::Knot);
    let label = format!("Level {rank}");
    let width = canvas.typeface().width(&label, Size::Small) + 10.0;
    canvas.text_within(&label, vec2(area.x, area.center().y), area.w, Size::Small.ink());
    let bar = Rect::new(area.x + width, area.center().y - 4.5, area.w - width, 9.0);
    if bar.w > 20.0 {
        canvas.rounded(bar, 4.5, faded(theme::INK, 0.12));
        canvas.rounded(Rect { w: bar.w * share, ..bar }, 4.5, theme::SEA);
        canvas.border(bar, 4.5, 1.0, theme::INK_SOFT);
    }
}

impl Harbour {
    pub(super) fn paint(&self, canvas: &mut Canvas, game: &Game) {
        let (layout, camera, rope) = (self.layout(game), self.sheet.camera, self.rope());
        self.sheet.draw_paper(canvas, rope);
        canvas.placed(camera.origin, camera.spacing, |canvas| {
            if let Some((_, ghost)) = &self.ghost {
                canvas.faded(0.2, |canvas| canvas.rope(ghost.strand(), Look { shadow: false, ..Look::hemp(RADIUS) }));
            }
            if let Some(Hint::TakeBack(count)) = self.table.hint() {
                let doomed = self.sheet.figure.strand().points.get((rope.moves().len() - count) * POINTS..);
                canvas.stroke(doomed.unwrap_or_default(), 4.0 * RADIUS, faded(theme::RED, 0.35));
            }
        });
        match self.table.hint() {
            _ if self.table.is_replaying() => self.sheet.figure.draw(canvas, camera),
            Some(Hint::Play(hour)) => self.sheet.draw_rope(canvas, &self.table.session, Some(hour)),
            _ => self.sheet.draw_rope(canvas, &self.table.session, None),
        }
        self.tutor.draw_way(canvas, camera);
        self.reading.draw_numbers(canvas, &self.sheet);
        self.draw_slip(canvas, &layout);
        self.tutor.draw_hand(canvas, camera);
        self.draw_pins(canvas, &layout, game);
        if let Some(line) = self.reading.line(rope, game) {
            // Where buttons have taken its row, the name stands just above them.
            let at = self
                .name_button(game)
                .map_or(vec2(layout.name.center().x, layout.name.y - 14.0), |name| name.rect.center());
            let width = (game.typeface.width(&line, Size::Small) + 28.0).min(layout.board.w - 12.0);
            canvas.rounded(around(at, vec2(width, 24.0)), 12.0, faded(theme::PAPER_LIGHT, 0.9));
            canvas.text_within(&line, at, width - 16.0, Size::Small.soft().centred());
        }
        let lead = self.pins.first().map(|pin| &pin.level);
        let title = lead.map_or("A shared rope", |level| &level.name);
        let title = if self.table.is_replaying() { format!("Replay: {title}") } else { title.into() };
        hud::draw_title(canvas, layout.hud.title, &title, &format!("Size {}", rope.size()), lead);
        // A newcomer who is doing well should hear of the rest of the game.
        if self.is_own()
            && self.is_solved()
            && game.progress.roses() > 0
            && !game.progress.has_seen(crate::screens::intro::SEEN)
        {
            let chart = hud::top_buttons(game)[0].rect;
            canvas.ring(chart.center(), 27.0, 3.0, theme::SEA);
            let tip = vec2(chart.center().x, chart.bottom() + 3.0);
            canvas.polygon(&[tip, tip + vec2(8.0, 10.0), tip + vec2(-8.0, 10.0)], theme::SEA);
            canvas.tag("More shores", tip + vec2(0.0, 22.0), theme::SEA);
        }
        if let Some(smaller) =
            self.actions(game).iter().find(|action| action.id == "smaller" && action.look == crate::ui::Look::Primary)
        {
            // It points from above, so that the button does not hide it.
            let turn = glam::Affine2::from_angle_translation(
                std::f32::consts::PI,
                vec2(smaller.rect.center().x, smaller.rect.y - 3.0),
            );
            canvas.transformed(turn, |canvas| tutor::draw_hand(canvas, glam::Vec2::ZERO, 0.0));
        }
    }

    /// Marks the first wrong crossing, unless the rope can still become another pinned knot.
    fn draw_slip(&self, canvas: &mut Canvas, layout: &Layout) {
        let Some(lead) = self.pins.first().filter(|_| self.pins.iter().all(|pin| pin.fit.slip.is_some())) else {
            return;
        };
        let (rope, strand, wrong) = (self.rope(), self.sheet.figure.strand(), lead.fit.made.len());
        let pass = rope.passes().iter().position(|&(_, crossing)| crossing == wrong);
        let Some(&(position, _)) = pass.and_then(|pass| strand.passes.get(pass)) else { return };
        let (at, spacing) = (self.sheet.camera.to_screen(strand.at(position)), self.sheet.camera.spacing);
        canvas.ring(at, 0.38 * spacing, 6.0, faded(theme::PAPER_LIGHT, 0.8));
        canvas.ring(at, 0.38 * spacing, 3.0, theme::RED);
        draw_cross(canvas, at + vec2(0.29, -0.29) * spacing, 8.0);
        let crossing = rope.crossings()[wrong];
        let words = match lead.fit.slip {
            Some(Slip::Layer) if crossing.over > crossing.under => "This knot goes under here",
            Some(Slip::Layer) => "This knot goes over here",
            Some(Slip::Side) => "This knot crosses from the other side",
            Some(Slip::Strand) => "This knot crosses another strand next",
            _ => "One crossing too many",
        };
        if rope.crossings().len() == wrong + 1 && !self.sheet.hand.is_explaining(&self.table.session) {
            canvas.tag(words, vec2(layout.board.center().x, layout.board.bottom() - 16.0), theme::RED);
        }
    }

    fn draw_pins(&self, canvas: &mut Canvas, layout: &Layout, game: &Game) {
        let Some(lead) = self.pins.first() else { return };
        // The tutorial's frames speak for themselves until they are tied.
        let caption = (lead.frame.lesson.is_none() || lead.best(game).is_some()).then(|| lead.caption(game));
        // Once a guest's knot is tied, its caption has news: the streak, or a friend beaten.
        let other_form = lead.other_form(game).filter(|_| self.guest.is_none() || !self.is_solved());
        if let Some(caption) = other_form.map(String::from).or(caption) {
            let room = inset(layout.caption, 6.0);
            let fitting =
                [Size::Small, Size::Tiny].into_iter().map(|size| (size, game.typeface.height(&caption, size, room.w)));
            if let Some((size, height)) = fitting.into_iter().find(|&(_, height)| height <= room.h + 6.0) {
                canvas.rounded(Rect { h: height + 8.0, ..layout.caption }, 6.0, faded(theme::PAPER_LIGHT, 0.85));
                canvas.paragraph(&caption, Rect { y: layout.caption.y + 4.0, ..room }, size.soft());
            }
        }
        for (pin, &rect) in self.pins.iter().zip(&layout.pins) {
            pin.draw(canvas, rect, game);
        }
        if lead.index.is_some() {
            let plate = inset(layout.gallery, 1.0);
            canvas.card(plate);
            let wide = plate.w > 110.0;
            canvas.icon(
                icon::FRAMES,
                vec2(if wide { plate.x + 24.0 } else { plate.center().x }, plate.center().y),
                19.0,
                theme::INK,
            );
            if wide {
                draw_rank(canvas, Rect { x: plate.x + 44.0, w: plate.w - 56.0, ..plate }, game);
            }
        }
    }
}
