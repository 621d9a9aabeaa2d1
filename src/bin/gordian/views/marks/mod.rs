//! The view of a Lighthouse panel. [`glass`] and [`dusk`] paint for any view that holds a panel.

mod coil;
pub mod dusk;
pub mod glass;
pub mod layout;
mod symbols;
mod threading;

use super::View;
use super::rope::{Hand, draw_cross};
use crate::audio::Sound;
use crate::paint::frame::{Picture, Showing};
use crate::paint::{Canvas, Rect, Size, around, inset, theme};
use crate::screens::{Screen, play};
use crate::ui::{Button, Look, Notice, SIDE};
use crate::{game::Game, input::Input, report};
use glam::{Vec2, vec2};
use glass::Light;
use gordian::knots::Frame;
use gordian::marks::{Failure, MarkKind, Move, Panel};
use gordian::session::Session;
use layout::Layout;
use threading::{Held, Threading};

/// How long the head rests on an exit before the verdict shows, so that a drag may pass through one. In seconds.
const REST: f32 = 0.16;
/// How long failing marks shake, in seconds.
const SHAKE: f32 = 0.7;

/// The screen for the panel with this index.
pub fn screen(game: &mut Game, index: usize) -> Option<Box<dyn Screen>> {
    let idea = game.voyage.levels[index].idea.clone();
    let mut new_kinds = MarkKind::ALL.to_vec();
    for earlier in game.voyage.levels[..index].iter().filter_map(|level| level.puzzle::<Panel>()) {
        new_kinds.retain(|&kind| earlier.marks.iter().all(|mark| mark.kind() != kind));
    }
    play::screen(game, index, |session| PanelView { new_kinds, ..PanelView::new(session, idea) })
}

/// What a kind of mark asks, in a few words.
fn rule(kind: MarkKind) -> &'static str {
    match kind {
        MarkKind::Dot => "Lay the rope through every black dot",
        MarkKind::Square => "Wall the black squares off from the white",
        MarkKind::Sun => "Wall each sun in with just one more of its colour",
        MarkKind::Cross => "The rope must cross itself on the cross",
        MarkKind::Eye => "Tuck the rope under itself at the eye",
        MarkKind::Seal => "Tie the knot that the seal shows",
    }
}

/// What the judge has said of the rope.
enum Verdict {
    /// The head is not on an exit.
    None,
    /// The head has rested on an exit for so many seconds.
    Coming(f32),
    Solved,
    /// The marks that fail, and for how many seconds that has been shown.
    Failed(Vec<Failure>, f32),
}

/// A panel in play.
pub struct PanelView {
    threading: Threading,
    seal: Option<Picture>,
    /// What the panel showed, for when it is solved.
    idea: String,
    /// The kinds of mark that no earlier panel has, and how often one of them has failed.
    new_kinds: Vec<MarkKind>,
    misses: u32,
    verdict: Verdict,
    /// The moves that the verdict is about.
    judged: Vec<Move>,
    light: Light,
    /// How much of the coil is shown as left, in cells.
    coil: f32,
}

fn coil_left(session: &Session<Panel>) -> u32 {
    session.puzzle().coil - session.score()
}

/// Moves `value` towards `goal` by at most `stride`, and returns whether it had any way to go.
fn approach(value: &mut f32, goal: f32, stride: f32) -> bool {
    let gap = goal - *value;
    *value = if gap.abs() <= stride { goal } else { *value + stride.copysign(gap) };
    gap != 0.0
}

impl PanelView {
    /// The view of a panel as the player left it.
    pub fn new(session: &Session<Panel>, idea: String) -> Self {
        let frame = |seal| Frame { patterns: vec![Clone::clone(seal)], ..Frame::default() };
        let mut view = Self {
            threading: Threading::new(session),
            seal: session.puzzle().seal().map(|seal| Picture::new(&frame(seal))),
            idea,
            new_kinds: Vec::new(),
            misses: 0,
            verdict: Self::judge(session),
            judged: session.moves().to_vec(),
            light: Light::default(),
            coil: coil_left(session) as f32,
        };
        view.shine(session, f32::MAX);
        view
    }

    fn judge(session: &Session<Panel>) -> Verdict {
        let panel = session.puzzle();
        match session.state().as_ref().filter(|rope| panel.is_finished(rope)) {
            None => Verdict::None,
            Some(rope) if panel.accepts(rope) => Verdict::Solved,
            Some(rope) => Verdict::Failed(panel.failures(rope).collect(), 0.0),
        }
    }

    fn failures(&self) -> &[Failure] {
        if let Verdict::Failed(failures, _) = &self.verdict { failures } else { &[] }
    }

    fn failing_kinds(&self, panel: &Panel) -> impl Iterator<Item = MarkKind> {
        MarkKind::ALL.into_iter().filter(|&kind| self.failures().iter().any(|it| panel.marks[it.mark].kind() == kind))
    }

    fn pronounce(&mut self, session: &Session<Panel>, game: &mut Game) {
        self.verdict = Self::judge(session);
        if session.solved() {
            self.threading.figure.glint();
            return game.audio.play(Sound::PanelSolved);
        }
        let mut kinds: Vec<&str> = self.failing_kinds(session.puzzle()).map(MarkKind::name).collect();
        kinds.extend(session.state().as_ref().and_then(|rope| session.puzzle().rig.failure(rope)));
        game.audio.play(Sound::PanelFailed);
        game.announce(&format!("Not yet. Unsatisfied: {}", kinds.join(", ")));
        let puzzling = self.failing_kinds(session.puzzle()).find(|kind| self.new_kinds.contains(kind));
        self.misses += u32::from(puzzling.is_some());
        if let Some(kind) = puzzling.filter(|_| self.misses >= 2) {
            game.notify(Notice::aside(rule(kind), ""));
        }
    }

    /// Lets the lights and the coil catch up, and returns whether they still change.
    fn shine(&mut self, session: &Session<Panel>, seconds: f32) -> bool {
        let (begun, solved) = (session.state().is_some(), matches!(self.verdict, Verdict::Solved));
        let left = coil_left(session) as f32;
        let unwinding = seconds * (3.0 + 8.0 * (self.coil - left).abs());
        approach(&mut self.light.begun, f32::from(begun), seconds * 3.5)
            | approach(&mut self.light.solved, f32::from(solved), seconds * if solved { 1.1 } else { 5.0 })
            | approach(&mut self.coil, left, unwinding)
    }

    /// Draws the screen, with whatever `on_glass` draws between the panel and the rope.
    pub fn draw_with(
        &self,
        canvas: &mut Canvas,
        session: &Session<Panel>,
        hint: Option<Move>,
        area: Rect,
        game: &Game,
        on_glass: &dyn Fn(&mut Canvas),
    ) {
        let (panel, rope) = (session.puzzle(), session.state().as_ref());
        let layout = Layout::new(panel, area);
        let shake = match self.verdict {
            Verdict::Failed(_, age) if age < SHAKE => (age * 36.0).sin() * 0.09 * (1.0 - age / SHAKE),
            _ => 0.0,
        };
        dusk::draw(canvas, layout.panel, self.light);
        canvas.placed(layout.camera.origin, layout.camera.spacing, |canvas| {
            glass::draw(canvas, panel, rope, self.light, self.failures(), shake);
        });
        on_glass(canvas);
        coil::draw(canvas, layout.coil, self.coil, panel.coil);
        self.draw_seal(canvas, panel, layout.seal, shake);
        self.threading.draw(canvas, session, layout.camera, hint, game);
        canvas.placed(layout.camera.origin, layout.camera.spacing, |canvas| {
            glass::draw_faults(canvas, panel, self.failures(), shake);
        });
        if let Some(rect) = layout.caption.filter(|_| self.light.solved > 0.0) {
            let style = Size::Small.coloured(theme::PAPER_LIGHT).centred();
            canvas.faded(self.light.solved, |canvas| _ = canvas.paragraph(&self.idea, rect, style));
        }
    }

    fn draw_seal(&self, canvas: &mut Canvas, panel: &Panel, rect: Rect, shake: f32) {
        let Some(seal) = &self.seal else { return };
        let fails = self.failing_kinds(panel).any(|kind| kind == MarkKind::Seal);
        let rect = rect.offset(vec2(if fails { shake * rect.w * 0.6 } else { 0.0 }, 0.0));
        seal.draw(canvas, rect, &Showing::default());
        if fails {
            canvas.border(inset(rect, -3.0), 4.0, 4.0, glass::ALARM);
            draw_cross(canvas, vec2(rect.right(), rect.y), 11.0);
        }
    }
}

impl View for PanelView {
    type Puzzle = Panel;

    const SCORE: &'static str = "Size";

    fn input(&mut self, input: Input, session: &mut Session<Panel>, area: Rect, game: &mut Game) -> bool {
        let (camera, was_solved) = (Layout::new(session.puzzle(), area).camera, session.solved());
        let used = self.threading.input(input, session, camera, game);
        if session.solved() && !was_solved {
            // A hand that overshoots the exit should not undo its own work.
            self.threading.hand.release();
        }
        used
    }

    fn tick(&mut self, seconds: f32, session: &mut Session<Panel>, _: Rect, game: &mut Game) -> bool {
        let moving = self.threading.tick(seconds, session, game);
        if self.judged != session.moves() {
            self.judged = session.moves().to_vec();
            let finished = session.state().as_ref().is_some_and(|rope| session.puzzle().is_finished(rope));
            self.verdict = if finished { Verdict::Coming(0.0) } else { Verdict::None };
        }
        let seconds = if game.still() { 9.0 } else { seconds };
        match &mut self.verdict {
            Verdict::Coming(age) if *age + seconds >= REST => self.pronounce(session, game),
            Verdict::Coming(age) | Verdict::Failed(_, age) => *age += seconds,
            _ => {}
        }
        let shaking = matches!(self.verdict, Verdict::Failed(_, age) if age < SHAKE);
        self.shine(session, seconds) | moving | shaking | self.is_busy()
    }

    fn is_busy(&self) -> bool {
        matches!(self.verdict, Verdict::Coming(_))
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session<Panel>, hint: Option<Move>, area: Rect, game: &Game) {
        self.draw_with(canvas, session, hint, area, game, &|_| {});
    }

    fn paths(&self, session: &Session<Panel>, area: Rect, _: &Game) -> Vec<(Move, Vec<Vec2>)> {
        let (panel, camera) = (session.puzzle(), Layout::new(session.puzzle(), area).camera);
        match session.state() {
            None => {
                panel.starts.iter().zip(0..).map(|(&at, index)| (Move::Start(index), vec![camera.cell(at)])).collect()
            }
            Some(_) => Hand::paths(&Held::Seen(session), camera)
                .into_iter()
                .map(|(hour, path)| (Move::Lay(hour), path))
                .collect(),
        }
    }

    fn buttons(&self, session: &Session<Panel>, area: Rect, _: &Game) -> Vec<Button> {
        // It stands on the coil, where it hides no cell.
        let rect = around(Layout::new(session.puzzle(), area).coil.center(), vec2(132.0, SIDE));
        let offered = session.state().as_ref().and(self.threading.hand.offer());
        offered.map(|_| Button::new("back-to-here", "Back to here", Look::Primary, rect)).into_iter().collect()
    }

    fn notice_spot(&self, session: &Session<Panel>, area: Rect, _: &Game) -> Option<Vec2> {
        // Under the panel, where the coil is, it hides no exit.
        let Layout { panel, coil, .. } = Layout::new(session.puzzle(), area);
        (coil.y > panel.bottom() && panel.y < area.y + 72.0).then(|| vec2(area.center().x, coil.y))
    }

    fn press(&mut self, _: &str, session: &mut Session<Panel>, game: &mut Game) {
        self.threading.hand.accept(&mut Held::Played(session), game);
    }

    fn report(&self, session: &Session<Panel>) -> Vec<(&'static str, String)> {
        let failing: Vec<String> = self.failing_kinds(session.puzzle()).map(|kind| report::text(kind.name())).collect();
        let mut fields = self.threading.hand.report();
        fields.extend([("coil", coil_left(session).to_string()), ("failing", format!("[{}]", failing.join(",")))]);
        fields
    }
}
