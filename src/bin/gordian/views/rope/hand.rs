//! Turns taps, drags and keys into moves of a rope.

use crate::audio::Sound;
use crate::game::Game;
use crate::input::{Input, Key};
use crate::paint::Camera;
use glam::Vec2;
use gordian::board::{self, Hex, Hour};
use gordian::puzzle::{Named, Puzzle};
use gordian::rope::{Refusal, Rope};
use gordian::session::Session;
use gordian::trace::{Trace, Traced, Wish};

/// How long the pointer rests on a strand beside a tuck to go over it, in seconds.
const PAUSE: f32 = 0.3;
/// How long a refusal shows, in seconds.
pub(super) const REFUSAL_STAY: f32 = 2.2;

/// A rope in play, under any rules.
pub trait Laying {
    fn rope(&self) -> &Rope;
    /// The name of the refusal that a move would meet.
    fn refusal(&self, hour: Hour) -> Option<&'static str>;
    /// Lays a legal move.
    fn lay(&mut self, hour: Hour);
    /// Takes rope back until `moves` are left.
    fn back_to(&mut self, moves: usize);

    /// How many moves were laid before the player came, and cannot be taken back.
    fn fixed(&self) -> usize {
        0
    }

    /// A refusal in a few words.
    fn explain(&self, refusal: &'static str) -> &'static str {
        explain(refusal)
    }
}

impl<P: Puzzle<State = Rope, Move = Hour, Refusal = Refusal>> Laying for Session<P> {
    fn rope(&self) -> &Rope {
        self.state()
    }

    fn refusal(&self, hour: Hour) -> Option<&'static str> {
        self.state().probe(hour).err().map(|refusal| refusal.name())
    }

    fn lay(&mut self, hour: Hour) {
        let _ = self.play(hour);
    }

    fn back_to(&mut self, moves: usize) {
        if moves + 1 == self.moves().len() { self.retract() } else { self.rewrite(moves, &[]) }
    }
}

/// The rope's own refusals in a few words.
pub fn explain(refusal: &'static str) -> &'static str {
    match refusal {
        "too-long" => "That is all the rope there is",
        "nothing-to-tuck-under" => "Nothing here to tuck under",
        "tuck-needs-space" => "A tuck needs a free cell at each end",
        "segment-taken" => "Rope already lies this way",
        "anchor" => "The anchor cannot be crossed",
        "cell-full" => "Two strands fill a cell",
        "must-cross" => "Leave on the far side of the strand",
        other => other,
    }
}

/// A refused move, while it is explained.
#[derive(Clone, Copy)]
pub struct Refused {
    pub hour: Hour,
    pub name: &'static str,
    pub age: f32,
}

enum Grip {
    None,
    /// Pressed away from the head; lifting here is a tap.
    Pressed,
    /// Leading the head. The pointer is `offset` from where it acts, and has rested for `rest` seconds.
    Leading {
        trace: Trace,
        offset: Vec2,
        rest: f32,
        moved: bool,
    },
}

/// The player's hold on a rope.
pub struct Hand {
    /// Whether the head runs after the pointer from wherever it is pressed, as on a panel.
    rails: bool,
    grip: Grip,
    /// The move that the mouse or the arrows point at.
    pub(super) aim: Option<Hour>,
    /// Whether the arrows did the aiming.
    pub(super) keyed: bool,
    pub(super) refused: Option<Refused>,
    /// The number of the cell that "back to here" is offered for.
    pub(super) offer: Option<usize>,
    /// The rope's length and head when the last three were set; they lapse when it changes.
    seen: (usize, Hex),
}

/// Lays moves with their sound and speech.
struct Actor<'a> {
    laying: &'a mut dyn Laying,
    game: &'a mut Game,
    refused: Option<Refused>,
    moved: bool,
}

impl Traced for Actor<'_> {
    fn rope(&self) -> &Rope {
        self.laying.rope()
    }

    fn allows(&self, hour: Hour) -> bool {
        self.laying.refusal(hour).is_none()
    }

    fn grant(&mut self, wish: Wish) {
        let Wish::Lay(hour) = wish else { return self.back_to(self.rope().moves().len() - 1) };
        if let Some(name) = self.laying.refusal(hour) {
            self.refused = Some(Refused { hour, name, age: 0.0 });
            self.game.audio.play(Sound::Refuse);
            return self.game.announce(self.laying.explain(name));
        }
        let description = describe(self.rope(), hour);
        self.laying.lay(hour);
        (self.moved, self.refused) = (true, None);
        self.game.audio.play(if hour.is_tuck() { Sound::Tuck } else { Sound::Place });
        self.game.announce(&format!("{description}. Size {}", self.rope().size()));
    }
}

impl Actor<'_> {
    fn back_to(&mut self, moves: usize) {
        if self.rope().moves().len() == self.laying.fixed() {
            return;
        }
        self.laying.back_to(moves);
        (self.moved, self.refused) = (true, None);
        self.game.audio.undo();
        self.game.announce(&format!("Taken back. Size {}", self.rope().size()));
    }

    /// Lays the move at `hour`, or takes rope back if it came from there.
    fn reach(&mut self, hour: Hour) {
        self.grant(if self.rope().moves().last() == Some(&hour.opposite()) { Wish::Retract } else { Wish::Lay(hour) });
    }
}

fn describe(rope: &Rope, hour: Hour) -> String {
    let verb = match rope.probe(hour) {
        _ if hour.is_tuck() => "Tuck under",
        _ if rope.is_dead_end(hour) => "Dead end",
        Ok(Some(_)) => "Go over",
        _ => "Step",
    };
    format!("{verb} at {hour} o'clock")
}

impl Hand {
    pub fn new(rails: bool) -> Self {
        Self { rails, grip: Grip::None, aim: None, keyed: false, refused: None, offer: None, seen: (0, Hex::ZERO) }
    }

    /// Whether the pointer is leading the head.
    pub fn is_leading(&self) -> bool {
        matches!(self.grip, Grip::Leading { .. })
    }

    /// Whether the mouse or the arrows point at a move.
    pub fn is_aiming(&self) -> bool {
        self.aim.is_some()
    }

    /// Whether it has words of its own on the board: a refusal, or a dead end.
    pub fn is_explaining(&self, laying: &dyn Laying) -> bool {
        self.refused.is_some()
            || (!laying.rope().is_resting() && Hour::all().all(|hour| laying.refusal(hour).is_some()))
    }

    /// The CSS name of the mouse's cursor.
    pub fn cursor(&self) -> &'static str {
        match self.grip {
            Grip::Leading { .. } => "grabbing",
            _ if self.is_aiming() => "pointer",
            _ => "grab",
        }
    }

    /// The legal move, or the way back, that a leading pointer is part of the way along, and how far.
    pub fn lean(&self, laying: &dyn Laying) -> Option<(Hour, f32)> {
        let Grip::Leading { trace, .. } = &self.grip else { return None };
        let back = laying.rope().moves().last().map(|hour| hour.opposite());
        trace.lean(laying.rope(), |hour| Some(hour) == back || laying.refusal(hour).is_none())
    }

    /// Lets go, so that lifting the pointer is no tap.
    pub fn release(&mut self) {
        self.grip = Grip::None;
    }

    /// The number of moves that "back to here" would leave, if that is on offer.
    pub fn offer(&self) -> Option<usize> {
        self.offer
    }

    /// Accepts "back to here".
    pub fn accept(&mut self, laying: &mut dyn Laying, game: &mut Game) {
        if let Some(moves) = self.offer.take() {
            self.act(laying, game, |_, actor| actor.back_to(moves));
        }
    }

    fn act(&mut self, laying: &mut dyn Laying, game: &mut Game, deed: impl FnOnce(&mut Self, &mut Actor)) {
        let mut actor = Actor { laying, game, refused: self.refused, moved: false };
        deed(self, &mut actor);
        if let Grip::Leading { moved, .. } = &mut self.grip {
            *moved |= actor.moved;
        }
        (self.refused, self.keyed) = (actor.refused, actor.game.keyboard);
        self.seen = (actor.rope().moves().len(), actor.rope().head());
        if actor.moved {
            self.offer = None;
            // The arrows keep their aim, so that Enter goes straight on.
            self.aim = self.aim.filter(|&hour| actor.game.keyboard && actor.allows(hour));
        }
    }

    /// Deals with input, and returns whether a key was used.
    pub fn input(&mut self, input: Input, laying: &mut dyn Laying, camera: Camera, game: &mut Game) -> bool {
        let mut used = false;
        self.act(laying, game, |hand, actor| match input {
            Input::Key(key) => used = hand.key(key, actor),
            Input::Hover(at) => hand.aim = Hour::between(actor.rope().head(), board::cell_at(camera.to_board(at))),
            Input::Down(at) => hand.press(camera.to_board(at), actor),
            Input::Drag(at) => {
                if let Grip::Leading { trace, offset, rest, .. } = &mut hand.grip {
                    trace.move_to(camera.to_board(at) + *offset, actor);
                    *rest = 0.0;
                }
            }
            Input::Up { at, tap } => match std::mem::replace(&mut hand.grip, Grip::None) {
                Grip::Leading { mut trace, moved, .. } if moved || !tap => trace.pause(actor),
                Grip::Pressed | Grip::Leading { .. } if tap => hand.tap(board::cell_at(camera.to_board(at)), actor),
                _ => {}
            },
            Input::Cancel | Input::Zoom { .. } => hand.release(),
        });
        used
    }

    fn press(&mut self, at: Vec2, actor: &mut Actor) {
        let head = board::centre(actor.rope().head());
        let on_head = at.distance(head) < 0.58;
        (self.aim, self.offer) = (None, None);
        self.grip = if on_head || self.rails {
            let offset = if on_head { Vec2::ZERO } else { head - at };
            Grip::Leading { trace: Trace::new(at + offset, self.rails), offset, rest: 0.0, moved: false }
        } else {
            Grip::Pressed
        };
    }

    fn tap(&mut self, cell: Hex, actor: &mut Actor) {
        match Hour::between(actor.rope().head(), cell) {
            Some(hour) => actor.reach(hour),
            None => {
                self.offer = actor
                    .rope()
                    .visits_to(cell)
                    .last()
                    .filter(|&number| cell != actor.rope().head() && number >= actor.laying.fixed())
            }
        }
    }

    fn key(&mut self, key: Key, actor: &mut Actor) -> bool {
        match key {
            Key::Step(hour) => actor.reach(hour),
            Key::Enter => match self.aim {
                Some(hour) => actor.reach(hour),
                None => return self.turn_aim(Vec2::NEG_Y, actor),
            },
            Key::Arrow(arrow) => return self.turn_aim(arrow, actor),
            Key::Escape => return self.offer.take().is_some(),
            _ => return false,
        }
        true
    }

    /// Moves the aim one legal move round the clock, towards an arrow. Returns false if it is as far that way as it goes.
    fn turn_aim(&mut self, arrow: Vec2, actor: &Actor) -> bool {
        let wanted = Hour::new((3.0 * arrow.x + 3.0 * (arrow.y + 1.0) * arrow.y.abs()) as i32);
        let legal = Hour::all().filter(|&hour| actor.allows(hour));
        let next = match self.aim.filter(|&hour| actor.allows(hour)) {
            None => legal.min_by_key(|&hour| wanted.until(hour).min(hour.until(wanted))),
            Some(aim) => {
                let turn = |hour: Hour| if aim.until(wanted) <= 6 { aim.until(hour) } else { hour.until(aim) };
                // Going a little past the arrow's own hour reaches the moves on both sides of it.
                legal
                    .filter(|&hour| hour != aim && aim != wanted && turn(hour) <= turn(wanted) + 2)
                    .min_by_key(|&hour| turn(hour))
            }
        };
        // Between two moves that lie either side of the arrow, a second press leaves the board instead of going back.
        let apart = |hour: Hour| wanted.until(hour).min(hour.until(wanted));
        let next = next.filter(|&hour| {
            self.aim.is_none_or(|aim| apart(hour) < apart(aim) || (apart(hour) == apart(aim) && aim.until(wanted) <= 6))
        });
        if let Some(hour) = next {
            self.aim = next;
            actor.game.announce(&describe(actor.rope(), hour));
        }
        next.is_some()
    }

    /// Lets time pass, and returns whether it needs more.
    pub fn tick(&mut self, seconds: f32, laying: &mut dyn Laying, game: &mut Game) -> bool {
        if self.seen != (laying.rope().moves().len(), laying.rope().head()) {
            (self.aim, self.refused, self.offer) = (None, None, None);
        }
        let mut waiting = false;
        self.act(laying, game, |hand, actor| {
            if let Grip::Leading { trace, rest, .. } = &mut hand.grip {
                waiting = trace.waiting(actor.rope()).is_some();
                *rest += seconds;
                if *rest > PAUSE {
                    trace.pause(actor);
                }
            }
        });
        self.refused = self
            .refused
            .map(|refused| Refused { age: refused.age + seconds, ..refused })
            .filter(|refused| refused.age < REFUSAL_STAY);
        waiting || self.refused.is_some()
    }

    /// Every legal move with the point to tap.
    pub fn paths(laying: &dyn Laying, camera: Camera) -> Vec<(Hour, Vec<Vec2>)> {
        let legal = Hour::all().filter(|&hour| laying.refusal(hour).is_none());
        legal.map(|hour| (hour, vec![camera.cell(laying.rope().head() + hour.offset())])).collect()
    }

    /// Its fields of `state()`.
    pub fn report(&self) -> Vec<(&'static str, String)> {
        vec![
            ("aim", crate::report::text_or_null(self.aim.map(|hour| hour.to_string()))),
            ("refusal", crate::report::text_or_null(self.refused.map(|refused| refused.name.into()))),
        ]
    }
}
