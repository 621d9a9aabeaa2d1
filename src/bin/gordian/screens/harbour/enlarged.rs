//! A frame held close: a bead runs along its rope, and it can be turned, flipped and read from the other end.

use super::board::Arrival;
use super::pin::Pin;
use crate::game::{Game, Go};
use crate::input::Input;
use crate::paint::icon::{self, Icon};
use crate::paint::{Canvas, Rect, Size, around, frame::Showing};
use crate::report::Report;
use crate::screens::Screen;
use crate::ui::hud::{BAR, GAP};
use crate::ui::{self, Button, Look, SIDE};
use glam::vec2;
use gordian::voyage::Medal;

const EYE: Icon = Icon("q -10 0 0 -11 10 0 0 11 -10 0;d 0 0 3");
/// Seconds that the bead takes for each crossing, and for the rope's two ends.
const BEAD_PACE: f32 = 0.9;
const PAD: f32 = 14.0;

struct Enlarged {
    pin: Pin,
    /// How far the bead has run, from 0 to 1.
    bead: f32,
    /// The angle shown, which catches up with the pose.
    turn: f32,
}

pub fn open(game: &mut Game, pin: Pin) {
    game.announce(&format!("{}. {} Its code is {}.", pin.level.name, pin.caption(game), pin.frame.patterns[0].code));
    let turn = pin.showing(game).turn;
    game.go(Go::Push(Box::new(Enlarged { pin, bead: 0.0, turn })));
}

struct Layout {
    card: Rect,
    picture: Rect,
    /// The name, caption and medals.
    words: Rect,
    poses: Rect,
    actions: Rect,
}

impl Layout {
    fn new(game: &Game) -> Self {
        let size = game.size;
        let (card, picture, column);
        if size.x > size.y {
            let side = (size.y - 2.0 * (PAD + GAP)).min(size.x - 300.0 - 3.0 * PAD - BAR - GAP).min(540.0);
            let outer = vec2(
                side + 3.0 * PAD + (size.x - side - 3.0 * PAD - 2.0 * BAR).clamp(300.0, 350.0),
                side.max(310.0) + 2.0 * PAD,
            );
            card = around(vec2((size.x / 2.0).min(size.x - BAR - outer.x / 2.0), size.y / 2.0), outer);
            picture = Rect::new(card.x + PAD, card.center().y - side / 2.0, side, side);
            column = Rect::new(picture.right() + PAD, card.y + PAD, card.w - side - 3.0 * PAD, card.h - 2.0 * PAD);
        } else {
            let width = (size.x - 2.0 * (PAD + GAP)).min(520.0);
            let side = width.min(size.y - BAR - GAP - 3.0 * PAD - 250.0);
            let height = (side + 3.0 * PAD + 280.0).min(size.y - BAR - GAP);
            card = around(vec2(size.x / 2.0, (size.y / 2.0).max(BAR + height / 2.0)), vec2(width + 2.0 * PAD, height));
            picture = Rect::new(card.center().x - side / 2.0, card.y + PAD, side, side);
            column = Rect::new(card.x + PAD, picture.bottom() + PAD, width, card.h - side - 3.0 * PAD);
        }
        let actions = Rect { y: column.bottom() - SIDE, h: SIDE, ..column };
        let poses = actions.offset(vec2(0.0, -SIDE - GAP));
        Self { card, picture, words: Rect { h: poses.y - column.y - GAP, ..column }, poses, actions }
    }
}

impl Screen for Enlarged {
    fn name(&self) -> &'static str {
        "frame"
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        let (layout, pin) = (Layout::new(game), &self.pin);
        let (pose, best) = (game.pictures.pose(&pin.level.id), pin.best(game));
        let mut row = Rect { w: layout.actions.w - SIDE - GAP, ..layout.actions };
        let mut buttons = vec![Button::icon("close", "Close", icon::CLOSE, row.right() + GAP, row.y)];
        let mut icons = Vec::new();
        icons.extend(best.filter(|_| pin.index.is_some()).map(|_| ("replay", "Replay your best", icon::PLAY, false)));
        icons.extend(best.and(pin.frame.scene.as_ref()).map(|_| ("reveal", "Show the plain knot", EYE, pin.hinted)));
        for (id, label, icon, on) in icons {
            row.w -= SIDE + GAP;
            buttons.push(Button::icon(id, label, icon, row.right() + GAP, row.y).on(on));
        }
        let (id, label) = if pin.index.is_some() && pin.is_improvable(game) {
            ("smaller", "Tie it smaller")
        } else {
            ("tie", "Tie it")
        };
        buttons.insert(0, Button::new(id, label, Look::Primary, row));
        let poses = [
            ("turn", "Turn", false),
            ("flip", "Flip", pose.form.flipped),
            ("reverse", "Other end", pose.form.reversed),
        ];
        buttons.extend(
            ui::row(layout.poses, 3)
                .zip(poses)
                .map(|(rect, (id, label, on))| Button::new(id, label, Look::Text, rect).on(on)),
        );
        buttons
    }

    fn press(&mut self, id: &str, game: &mut Game) {
        let mut pose = game.pictures.pose(&self.pin.level.id);
        let leading = self.pin.index.is_none_or(|index| super::pins(game)[0] == index);
        match (id, self.pin.index) {
            ("turn", _) => pose.turns += 1,
            ("flip", _) => pose.form.flipped ^= true,
            ("reverse", _) => (pose.form.reversed, self.bead) = (!pose.form.reversed, 0.0),
            ("reveal", _) => self.pin.hinted ^= true,
            ("tie", _) if leading => game.go(Go::Back),
            (_, Some(index)) => {
                let arrival = match id {
                    "smaller" => Arrival::Smaller,
                    "replay" => Arrival::Replay,
                    _ => Arrival::Fresh,
                };
                let board = super::arrive(game, index, arrival);
                game.go(Go::To(board));
            }
            (_, None) => game.go(Go::Back),
        }
        game.pictures.set_pose(&self.pin.level.id, pose);
    }

    fn input(&mut self, input: Input, game: &mut Game) -> bool {
        if let Input::Up { at, tap: true } = input {
            let layout = Layout::new(game);
            if layout.picture.contains(at) {
                self.bead = 0.0;
            } else if !layout.card.contains(at) {
                game.go(Go::Back);
            }
        }
        false
    }

    fn tick(&mut self, seconds: f32, game: &mut Game) -> bool {
        let (goal, before) = (self.pin.showing(game).turn, self.turn);
        self.turn = if game.still() { goal } else { (before + seconds * (1.0 + 9.0 * (goal - before))).min(goal) };
        self.bead += seconds / (BEAD_PACE * (self.pin.frame.patterns[0].code.crossings() + 1) as f32);
        self.bead < 1.0 || self.turn < goal
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let (layout, pin) = (Layout::new(game), &self.pin);
        canvas.card(layout.card);
        let showing = Showing {
            turn: self.turn,
            bead: Some(self.bead).filter(|&bead| bead < 1.0),
            next: None,
            ..pin.showing(game)
        };
        game.pictures.get(&pin.frame, pin.fit.pattern).draw(canvas, layout.picture, &showing);
        let (words, best) = (layout.words, pin.best(game));
        canvas.text_within(&pin.level.name, vec2(words.x, words.y + 14.0), words.w, Size::Heading.ink());
        let caption = pin.caption(game);
        let fits = |size: &Size| game.typeface.height(&caption, *size, words.w) <= words.h - 68.0;
        let size = [Size::Body, Size::Small].into_iter().find(fits).unwrap_or(Size::Tiny);
        canvas.paragraph(&caption, words.offset(vec2(0.0, 34.0)), size.soft());
        let gold = format!("{}{}", pin.level.gold, if pin.level.proven { "" } else { " best known" });
        let marks = [
            (
                best.map(|best| pin.level.medal(best)),
                best.map_or("Not tied yet".into(), |best| format!("Your best {best}")),
            ),
            (Some(Medal::Silver), pin.level.silver.to_string()),
            (Some(Medal::Gold), gold),
        ];
        let width = |text: &str| game.typeface.width(text, Size::Small) + 44.0;
        let scale = (words.w / marks.iter().map(|(_, text)| width(text)).sum::<f32>()).min(1.0);
        canvas.placed(vec2(words.x, words.bottom() - 16.0), scale, |canvas| {
            let mut x = 0.0;
            for (medal, text) in &marks {
                canvas.medal_slot(*medal, vec2(x + 12.0, 0.0), 11.0);
                canvas.text(text, vec2(x + 29.0, 0.0), Size::Small.ink());
                x += width(text);
            }
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn report(&self, _: &Game) -> Report {
        Report {
            level: Some(self.pin.level.id.clone()),
            extra: vec![("bead", crate::report::length(self.bead.min(1.0)))],
            ..Report::default()
        }
    }
}
