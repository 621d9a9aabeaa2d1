//! The tools beside every board: undo, redo, restart, hints and replays.

use crate::audio::Sound;
use crate::paint::icon;
use crate::ui::{Button, Notice};
use crate::{game::Game, report::Report};
use gordian::puzzle::{Hint, HintSearch, Puzzle, read_moves};
use gordian::session::Session;
use std::rc::Rc;

/// Seconds between the moves of a replay.
const REPLAY_PACE: f32 = 0.3;

/// Moves being watched on a session of their own, so that the player's is untouched.
struct Replay<P: Puzzle> {
    player: Session<P>,
    /// Seconds until the next move, or none while paused.
    wait: Option<f32>,
    /// Whether the moves are the player's own, who may then take over.
    own: bool,
}

enum Advice<M> {
    None,
    Thinking(HintSearch<M>),
    Given(Hint<M>),
}

/// A session with its tools.
pub struct Table<P: Puzzle> {
    /// What the board shows: the player's session, or a replay's.
    pub session: Session<P>,
    replay: Option<Replay<P>>,
    advice: Advice<P::Move>,
    /// The revision that [`Self::changed`] last saw.
    seen: Option<u32>,
}

impl<P: Puzzle> Table<P> {
    /// A table with the moves of `record` played.
    pub fn new(puzzle: Rc<P>, record: &str) -> Self {
        let session = Session::new(puzzle, &read_moves(record).unwrap_or_default());
        Self { session, replay: None, advice: Advice::None, seen: None }
    }

    /// Whether the moves have changed since this was last asked. A change ends the hint.
    pub fn changed(&mut self) -> bool {
        let changed = self.seen.replace(self.session.revision()) != Some(self.session.revision());
        if changed {
            self.advice = Advice::None;
        }
        changed
    }

    /// Whether a replay is showing. It takes no input and wins nothing.
    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// Starts showing `record`. The player may take over only their `own`.
    pub fn watch(&mut self, record: &str, own: bool) {
        self.stop_watching();
        let mut shown = Session::new(self.session.puzzle().clone(), &read_moves(record).unwrap_or_default());
        while shown.can_undo() {
            shown.undo();
        }
        let player = std::mem::replace(&mut self.session, shown);
        (self.replay, self.seen) = (Some(Replay { player, wait: Some(2.0 * REPLAY_PACE), own }), None);
    }

    fn stop_watching(&mut self) {
        if let Some(replay) = self.replay.take() {
            (self.session, self.seen) = (replay.player, None);
        }
    }

    /// Starts looking for a hint.
    pub fn seek_hint(&mut self, puzzle: Rc<P>) {
        self.advice = Advice::Thinking(puzzle.hint(self.session.state(), self.session.moves()));
    }

    /// The hint on show.
    pub fn hint(&self) -> Option<Hint<P::Move>> {
        match self.advice {
            Advice::Given(hint) => Some(hint),
            _ => None,
        }
    }

    /// The tools, for [`crate::ui::hud::Layout::arrange`] to place.
    pub fn tools(&self) -> Vec<Button> {
        let tool = |id, label, icon| Button::icon(id, label, icon, 0.0, 0.0);
        let (undo, redo) = (self.session.can_undo(), self.session.can_redo());
        let Some(replay) = &self.replay else {
            return vec![
                tool("undo", "Undo", icon::UNDO).enabled(undo),
                tool("redo", "Redo", icon::REDO).enabled(redo),
                tool("restart", "Restart", icon::RESTART).enabled(!self.session.moves().is_empty()),
                tool("hint", "Hint", icon::HINT).on(!matches!(self.advice, Advice::None)),
            ];
        };
        let mut tools = vec![
            tool("undo", "Step back", icon::BACK).enabled(undo),
            if replay.wait.is_some() { tool("run", "Pause", icon::PAUSE) } else { tool("run", "Play", icon::PLAY) },
            tool("redo", "Step on", icon::NEXT).enabled(redo),
        ];
        tools.extend(replay.own.then(|| tool("take-over", "Take over from here", icon::TICK).on(true)));
        tools.push(tool("stop", "End the replay", icon::CLOSE));
        tools
    }

    /// Answers a press on one of [`Self::tools`].
    pub fn press(&mut self, id: &str, game: &mut Game) {
        let paused = self.replay.as_mut().is_some_and(|replay| replay.wait.take().is_none());
        match id {
            "undo" => {
                self.session.undo();
                game.audio.undo();
                game.announce("Undone");
            }
            "redo" => {
                self.session.redo();
                game.audio.play(Sound::Place);
                game.announce("Redone");
            }
            "restart" => {
                self.session.rewrite(0, &[]);
                game.audio.undo();
                game.announce("Restarted");
            }
            "hint" => match self.hint() {
                Some(Hint::TakeBack(count)) => {
                    self.session.rewrite(self.session.moves().len().saturating_sub(count), &[]);
                    game.audio.undo();
                }
                _ => self.seek_hint(self.session.puzzle().clone()),
            },
            "run" if paused => {
                if !self.session.can_redo() {
                    (0..self.session.moves().len()).for_each(|_| self.session.undo());
                }
                self.replay.iter_mut().for_each(|replay| replay.wait = Some(REPLAY_PACE));
            }
            "take-over" => {
                let moves = self.session.moves().to_vec();
                self.stop_watching();
                self.session.rewrite(0, &moves);
            }
            "stop" => self.stop_watching(),
            _ => {}
        }
    }

    /// Runs the replay, once the board is no longer `busy`, and the search for a hint. Returns whether either goes on.
    pub fn tick(&mut self, seconds: f32, busy: bool, game: &mut Game) -> bool {
        if let Some(Replay { wait: running @ Some(_), .. }) = &mut self.replay {
            *running = running.map(|wait| wait - seconds);
            if !busy && *running <= Some(0.0) {
                self.session.redo();
                game.audio.play(Sound::Place);
                *running = self.session.can_redo().then_some(REPLAY_PACE);
            }
            return true;
        }
        let Advice::Thinking(search) = &mut self.advice else { return false };
        let Some(hint) = game.think(search) else { return false };
        self.advice = Advice::Given(hint);
        match hint {
            Hint::Play(step) => game.announce(&format!("Hint: play {step}")),
            Hint::TakeBack(count) => {
                let moves = if count == 1 { "a move".into() } else { format!("{count} moves") };
                game.notify(Notice::new(format!("Take back {moves}"), "Press the hint again to go there."));
            }
            Hint::Nothing => {
                self.advice = Advice::None;
                game.notify(match self.session.solved() {
                    true => Notice::new("Nothing left to hint at", "This one is solved."),
                    false => Notice::new("No hint from here", "Try restarting."),
                });
            }
        }
        true
    }

    /// The session's part of `state()`.
    pub fn report(&self) -> Report {
        let hint = match &self.advice {
            Advice::Given(Hint::Play(step)) => format!("{{\"play\":{}}}", crate::report::text(&step.to_string())),
            Advice::Given(Hint::TakeBack(count)) => format!("{{\"back\":{count}}}"),
            _ => "null".into(),
        };
        Report {
            moves: self.session.record(),
            score: self.session.score(),
            solved: self.session.solved(),
            busy: matches!(self.advice, Advice::Thinking(_)),
            extra: vec![("hint", hint), ("replaying", self.is_replaying().to_string())],
            ..Report::default()
        }
    }
}
