//! A Lighthouse panel with gears on its plates, or a knot type to tie.

use super::card::Card;
use crate::paint::{Canvas, Rect, specimen::Specimen, theme};
use crate::screens::{Screen, play};
use crate::views::gears::brass::{BRASS, BRONZE, STEEL};
use crate::views::marks::{PanelView, layout::Layout};
use crate::views::{View, rope::draw_cross};
use crate::{game::Game, input::Input, paint::icon, report, ui::Button};
use glam::{Vec2, vec2};
use gordian::finale::{Rig, TEETH};
use gordian::gears::{Spin, Status};
use gordian::knot::naming::Name;
use gordian::marks::{Move, Panel};
use gordian::{board, rope::Rope, session::Session};

/// How long the gears run after a move, in seconds.
const RUN: f32 = 3.0;

/// The screen for the level with this index, if it is a panel.
pub fn screen(game: &mut Game, index: usize) -> Option<Box<dyn Screen>> {
    let rule = game.voyage.levels[index].idea.clone();
    play::screen(game, index, |session: &Session<Panel>| {
        let rig = &session.puzzle().rig;
        let picture = rig.knot.as_ref().map(|goal| Specimen::of_draft(Specimen::draft(goal.knot, &goal.diagram())));
        RiggedView {
            panel: PanelView::new(session, String::new()),
            card: Card { rule, picture, ..Card::default() },
            statuses: Vec::new(),
            turns: rig.machine.phases().0.iter().map(|&phase| f32::from(phase) / f32::from(12 * TEETH)).collect(),
            running: 0.0,
            judged: None,
        }
    })
}

struct RiggedView {
    panel: PanelView,
    card: Card,
    statuses: Vec<Status>,
    /// How far each gear has turned.
    turns: Vec<f32>,
    /// The seconds for which the gears will still run.
    running: f32,
    /// The moves that the statuses and the card are about.
    judged: Option<Vec<Move>>,
}

fn sign(spin: Spin) -> f32 {
    if spin == Spin::Clockwise { 1.0 } else { -1.0 }
}

impl RiggedView {
    fn judge(&mut self, panel: &Panel, rope: &Rope) {
        let rig = &panel.rig;
        self.statuses = rig.statuses(rope);
        let mut parts = Vec::new();
        if self.statuses.contains(&Status::Jammed) {
            parts.push("Jammed: a gear is driven both ways".into());
        } else if !rig.cells.is_empty() {
            let asked = (0..rig.cells.len()).filter(|&gear| rig.wanted[gear].is_some());
            let right = asked.clone().filter(|&gear| rig.is_content(gear, self.statuses[gear])).count();
            parts.push(format!("{right} of {} arrows obeyed", asked.count()));
        }
        if rig.knot.is_some() && rope.is_resting() && !self.statuses.contains(&Status::Jammed) {
            let (code, signs) = rope.diagram();
            parts.push(format!("Now: {}", Name::of(&code, &signs)));
        }
        if !rope.moves().is_empty() && rig.failure(rope).is_none() && !panel.is_finished(rope) {
            parts.push("End at the door".into());
        }
        self.card.status = parts.join(" · ");
    }

    fn draw_gears(&self, canvas: &mut Canvas, rig: &Rig, rope: Option<&Rope>) {
        for (gear, &status) in self.statuses.iter().enumerate() {
            let metal = match status {
                Status::Idle => STEEL,
                Status::Turning(_) => BRASS,
                Status::Jammed => BRONZE,
            };
            canvas.gear(board::centre(rig.cells[gear]), TEETH, self.turns[gear], metal, 0.04);
        }
        // Where the rope grips a gear, a dart between them points the way that it pulls.
        for (rope, contact) in rope.into_iter().flat_map(|rope| rig.contacts(rope).map(move |it| (rope, it))) {
            let [from, to] = [0, 1].map(|end| board::centre(rope.cells()[contact.step + end]));
            let at = from.midpoint(to).lerp(board::centre(rig.cells[contact.gear]), 0.22);
            let dart = [vec2(0.17, 0.0), vec2(-0.11, 0.085), vec2(-0.11, -0.085)].map(|p| at + (to - from).rotate(p));
            canvas.polygon(&dart, theme::WHITE);
            canvas.outline(&dart, 0.028, theme::INK);
        }
        for (gear, &status) in self.statuses.iter().enumerate() {
            let (hub, content) = (board::centre(rig.cells[gear]), rig.is_content(gear, status));
            let Some(spin) = rig.wanted[gear] else {
                canvas.boss(hub, 0.1, STEEL);
                continue;
            };
            let (face, ink) = if content { (theme::SEA, theme::WHITE) } else { (theme::PAPER_LIGHT, theme::INK) };
            canvas.disc(hub, 0.34, theme::INK);
            canvas.disc(hub, 0.32, face);
            canvas.curved_arrow(hub, 0.205, -1.57 - 0.5 * sign(spin), 3.9 * sign(spin), 0.058, ink);
            if content {
                canvas.placed(hub, 0.01, |canvas| canvas.icon(icon::TICK, Vec2::ZERO, 20.0, ink));
            } else if status != Status::Idle {
                draw_cross(canvas, hub, 0.105);
            }
        }
    }
}

impl View for RiggedView {
    type Puzzle = Panel;

    const SCORE: &'static str = PanelView::SCORE;

    fn input(&mut self, input: Input, session: &mut Session<Panel>, area: Rect, game: &mut Game) -> bool {
        self.panel.input(input, session, self.card.layout(area, game).1, game)
    }

    fn tick(&mut self, seconds: f32, session: &mut Session<Panel>, area: Rect, game: &mut Game) -> bool {
        let moving = self.panel.tick(seconds, session, self.card.layout(area, game).1, game);
        if self.judged.as_deref() != Some(session.moves()) {
            let (first, before) = (self.judged.replace(session.moves().to_vec()).is_none(), self.card.status.clone());
            self.judge(session.puzzle(), &session.state().clone().unwrap_or_default());
            self.running = if game.still() || session.state().is_none() { 0.0 } else { RUN };
            if !first && before != self.card.status && !self.card.status.is_empty() {
                game.announce(&self.card.status);
            }
        }
        for (turns, status) in self.turns.iter_mut().zip(&self.statuses) {
            if let Status::Turning(motion) = status {
                *turns += sign(motion.spin) * 0.2 * self.running.min(1.0) * seconds;
            }
        }
        self.running = (self.running - seconds).max(0.0);
        moving || (self.running > 0.0 && !self.turns.is_empty())
    }

    fn is_busy(&self) -> bool {
        self.panel.is_busy()
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session<Panel>, hint: Option<Move>, area: Rect, game: &Game) {
        let (panel, room) = (session.puzzle(), self.card.layout(area, game).1);
        let camera = Layout::new(panel, room).camera;
        self.panel.draw_with(canvas, session, hint, room, game, &|canvas| {
            canvas.placed(camera.origin, camera.spacing, |canvas| {
                self.draw_gears(canvas, &panel.rig, session.state().as_ref())
            })
        });
        self.card.draw(canvas, area, game);
    }

    fn paths(&self, session: &Session<Panel>, area: Rect, game: &Game) -> Vec<(Move, Vec<Vec2>)> {
        self.panel.paths(session, self.card.layout(area, game).1, game)
    }

    fn buttons(&self, session: &Session<Panel>, area: Rect, game: &Game) -> Vec<Button> {
        self.panel.buttons(session, self.card.layout(area, game).1, game)
    }

    fn press(&mut self, id: &str, session: &mut Session<Panel>, game: &mut Game) {
        self.panel.press(id, session, game);
    }

    fn notice_spot(&self, session: &Session<Panel>, area: Rect, game: &Game) -> Option<Vec2> {
        let (card, room) = self.card.layout(area, game);
        self.panel.notice_spot(session, room, game).or(crate::ui::hud::spot_under(card, area))
    }

    fn report(&self, session: &Session<Panel>) -> Vec<(&'static str, String)> {
        let mut fields = self.panel.report(session);
        fields.push(("status", report::text(&self.card.status)));
        fields
    }
}
