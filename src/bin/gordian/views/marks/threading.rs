//! The rope on a panel: pressing starts, and the shared hand for all that follows.

use self::Held::{Played, Seen};
use crate::audio::Sound;
use crate::game::Game;
use crate::input::{Input, Key, nearest_towards};
use crate::paint::{Camera, Canvas, faded, theme};
use crate::views::rope::{Figure, Hand, Laying, explain};
use glam::{Vec2, vec2};
use gordian::board::{self, Hour};
use gordian::marks::{Move, Panel};
use gordian::{puzzle::Named, rope::Rope, session::Session};

/// How long the starts ripple to be pressed, in seconds: three ripples.
const BECKON: f32 = 3.6;
/// How far a pointer goes from a pressed anchor, in cells, before it lays a new rope.
const SET_OFF: f32 = 0.25;

/// A panel whose rope is begun, as the hand sees it.
pub enum Held<'a> {
    /// For drawing; moves do nothing.
    Seen(&'a Session<Panel>),
    Played(&'a mut Session<Panel>),
}

impl Held<'_> {
    fn session(&self) -> &Session<Panel> {
        match self {
            Seen(session) => session,
            Played(session) => session,
        }
    }
}

impl Laying for Held<'_> {
    fn rope(&self) -> &Rope {
        self.session().state().as_ref().expect("the hand takes hold only once a start is pressed")
    }

    fn refusal(&self, hour: Hour) -> Option<&'static str> {
        self.session().puzzle().probe(self.rope(), hour).err().map(|refusal| refusal.name())
    }

    fn lay(&mut self, hour: Hour) {
        if let Played(session) = self {
            let _ = session.play(Move::Lay(hour));
        }
    }

    fn back_to(&mut self, moves: usize) {
        // The session's first move is the start.
        match self {
            Played(session) if session.moves().len() == moves + 2 => session.retract(),
            Played(session) => session.rewrite(moves + 1, &[]),
            Seen(_) => {}
        }
    }

    fn explain(&self, refusal: &'static str) -> &'static str {
        match refusal {
            "off-panel" => "The rope stays on the glass",
            "closed-cell" => "The rope must go round this",
            "coil-spent" => "The coil has run out",
            other => explain(other),
        }
    }
}

/// The player's hand on a panel, and the rope that it lays.
pub struct Threading {
    pub hand: Hand,
    pub figure: Figure,
    /// The start that the arrows have chosen.
    chosen: Option<usize>,
    /// Where the anchor was pressed: a tap there clears the panel, and a drag lays the rope anew.
    pressed: Option<Vec2>,
    /// For how many seconds the starts have rippled.
    beckoned: f32,
    /// Whether the player pressed elsewhere before beginning.
    astray: bool,
}

impl Threading {
    pub fn new(session: &Session<Panel>) -> Self {
        let figure = session.state().as_ref().map(Figure::of).unwrap_or_default();
        Self { hand: Hand::new(true), figure, chosen: None, pressed: None, beckoned: 0.0, astray: false }
    }

    fn begin(&mut self, index: usize, session: &mut Session<Panel>, game: &mut Game) {
        if session.play(Move::Start(index)).is_err() {
            session.rewrite(0, &[Move::Start(index)]);
        }
        (self.chosen, self.astray) = (None, false);
        game.audio.play(Sound::PanelStart);
        game.announce(&format!("Rope begun. The coil holds {} cells", session.puzzle().coil));
    }

    /// Deals with input, and returns whether a key was used.
    pub fn input(&mut self, input: Input, session: &mut Session<Panel>, camera: Camera, game: &mut Game) -> bool {
        match (input, self.pressed.filter(|_| session.state().is_some())) {
            (Input::Down(at), _) => self.press(at, session, camera, game),
            (Input::Drag(at), Some(from)) if at.distance(from) > SET_OFF * camera.spacing => {
                self.pressed = None;
                session.rewrite(1, &[]);
                self.hand.input(Input::Down(from), &mut Played(session), camera, game);
            }
            (Input::Up { tap: true, .. }, Some(_)) => {
                session.rewrite(0, &[]);
                game.audio.undo();
                game.announce("Restarted");
            }
            (Input::Key(key), _) if session.state().is_none() => return self.choose(key, session, camera, game),
            _ => {}
        }
        if matches!(input, Input::Up { .. } | Input::Cancel) {
            self.pressed = None;
        }
        let waiting = self.pressed.is_some() && !matches!(input, Input::Key(_));
        session.state().is_some() && !waiting && self.hand.input(input, &mut Played(session), camera, game)
    }

    fn press(&mut self, at: Vec2, session: &mut Session<Panel>, camera: Camera, game: &mut Game) {
        let cell = board::cell_at(camera.to_board(at));
        match (session.puzzle().starts.iter().position(|&start| start == cell), session.state()) {
            (Some(index), None) => self.begin(index, session, game),
            (None, None) => (self.beckoned, self.astray) = (0.0, true),
            (Some(_), Some(rope)) if rope.anchor() == cell => self.pressed = Some(at),
            (Some(index), Some(rope)) => {
                // Another start is an ordinary cell for a rope that is on it or can move to it.
                let next = Hour::between(rope.head(), cell).is_some_and(|hour| Seen(session).refusal(hour).is_none());
                if !next && rope.strands(cell) == 0 {
                    self.begin(index, session, game);
                }
            }
            (None, Some(_)) => {}
        }
    }

    /// Keys before the rope is begun: arrows choose a start, and Enter or a step begins there.
    fn choose(&mut self, key: Key, session: &mut Session<Panel>, camera: Camera, game: &mut Game) -> bool {
        match key {
            Key::Arrow(arrow) => {
                let starts: Vec<Vec2> = session.puzzle().starts.iter().map(|&start| camera.cell(start)).collect();
                let next = self.chosen.map_or(Some(0), |index| nearest_towards(starts[index], arrow, &starts));
                let Some(index) = next else { return false };
                self.chosen = next;
                game.announce(&format!("Start {} of {}", index + 1, starts.len()));
            }
            Key::Enter | Key::Step(_) => {
                self.begin(self.chosen.unwrap_or(0), session, game);
                if key != Key::Enter {
                    self.hand.input(Input::Key(key), &mut Played(session), camera, game);
                }
            }
            _ => return false,
        }
        true
    }

    /// Lets time pass, and returns whether anything moves.
    pub fn tick(&mut self, seconds: f32, session: &mut Session<Panel>, game: &mut Game) -> bool {
        if session.state().is_none() {
            (self.hand, self.figure) = (Hand::new(true), Figure::default());
            self.beckoned = if game.still() { BECKON } else { (self.beckoned + seconds).min(BECKON) };
            return self.beckoned < BECKON;
        }
        let waiting = self.hand.tick(seconds, &mut Played(session), game);
        // Between cells the head slides along its rail, as far as the pointer has gone.
        let mut shown = Seen(session).rope().clone();
        let mut length = shown.moves().len() as f32;
        if let Some((hour, share)) = self.hand.lean(&Seen(session)) {
            length +=
                if shown.moves().last() != Some(&hour.opposite()) && shown.push(hour).is_ok() { share } else { -share };
        }
        self.figure.follow_to(&shown, length, seconds, game.still()) | waiting
    }

    /// Draws the rope among its targets or, before it is begun, the call to a start.
    pub fn draw(&self, canvas: &mut Canvas, session: &Session<Panel>, camera: Camera, hint: Option<Move>, game: &Game) {
        if session.state().is_some() {
            let hint = if let Some(Move::Lay(hour)) = hint { Some(hour) } else { None };
            // A solved panel is shown clean.
            let playing = !session.solved() || game.keyboard;
            if playing {
                self.hand.draw_under(canvas, &Seen(session), camera, hint, theme::SEA);
            }
            self.figure.draw(canvas, camera);
            if playing {
                self.hand.draw_over(canvas, &Seen(session), camera);
            }
            return;
        }
        let starts = &session.puzzle().starts;
        for (index, &start) in starts.iter().enumerate() {
            canvas.placed(camera.cell(start), camera.spacing, |canvas| {
                let ripple = (3.0 * self.beckoned / BECKON).fract();
                if self.beckoned < BECKON {
                    canvas.ring(Vec2::ZERO, 0.4 + 0.5 * ripple, 0.05, faded(theme::PAPER_LIGHT, 1.0 - ripple));
                }
                if hint == Some(Move::Start(index)) || self.chosen == Some(index) {
                    canvas.ring(Vec2::ZERO, 0.54, 0.15, theme::INK);
                    canvas.ring(Vec2::ZERO, 0.54, 0.08, theme::BRASS_LIGHT);
                }
            });
        }
        if self.astray {
            canvas.tag("Begin here", camera.cell(starts[0]) - vec2(0.0, 0.45 * camera.spacing + 16.0), theme::DEEP);
        }
    }
}
