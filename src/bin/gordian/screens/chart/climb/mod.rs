//! One shore's levels, as a building to climb: each run is a floor, and a finished run lights it.

mod building;
mod floors;

use super::shores::Shore;
use crate::audio::Sound;
use crate::game::{Game, Go};
use crate::input::Input;
use crate::paint::{Canvas, icon};
use crate::screens::Screen;
use crate::ui::{Button, Look, Notice, SIDE, hud};
use floors::Floors;

const UP: icon::Icon = icon::Icon("l -7 3 0 -4 7 3");
const DOWN: icon::Icon = icon::Icon("l -7 -3 0 4 7 -3");

struct Climb {
    shore: &'static Shore,
    /// How far the view has risen above the ground, and how far it is going.
    height: f32,
    goal: f32,
    /// The height on screen at which a drag last was.
    grip: f32,
}

/// Opens a shore, with the next level to play in view.
pub fn open(game: &mut Game, shore: &'static Shore) {
    let mut climb = Climb { shore, height: 0.0, goal: 0.0, grip: 0.0 };
    let (floors, next) = (climb.floors(game), climb.next(game));
    let tile = floors.tiles().find(|tile| Some(tile.0) == next);
    climb.goal = tile.map_or(0.0, |(_, rect)| game.size.y / 2.0 - rect.y).clamp(0.0, floors.headroom);
    climb.height = climb.goal;
    game.audio.play(Sound::Page);
    game.announce(shore.title);
    game.go(Go::Push(Box::new(climb)));
}

impl Climb {
    fn floors(&self, game: &Game) -> Floors {
        Floors::new(self.shore, game, self.height)
    }

    /// The first open level that is not solved.
    fn next(&self, game: &Game) -> Option<usize> {
        let mut levels = self.shore.runs(game).into_iter().flat_map(|run| run.levels.clone());
        levels.find(|&level| game.progress.best(level).is_none() && game.progress.is_open(level))
    }

    /// What stands between the player and a locked level.
    fn lock(&self, game: &Game) -> Notice {
        let awaited = self.shore.awaited(game);
        if !awaited.is_empty() {
            return Notice::new("A rose from each shore opens it", format!("Still to win: {}", awaited.join(", ")));
        }
        let runs = self.shore.runs(game);
        let detail = runs.iter().find(|run| !game.progress.has_rose(run)).map_or(
            "Win more roses on the other shores".into(),
            |run| {
                let (solved, needed) = game.progress.tally(run);
                format!("Solve {} more in {} to go on", needed - solved, run.name)
            },
        );
        Notice::new("Not open yet", detail)
    }
}

impl Screen for Climb {
    fn name(&self) -> &'static str {
        self.shore.id
    }

    fn buttons(&self, game: &Game) -> Vec<Button> {
        let (floors, next, mut buttons) = (self.floors(game), self.next(game), Vec::new());
        for (index, rect) in floors.tiles().filter(|(_, rect)| rect.y >= floors.head && rect.bottom() <= floors.foot) {
            let level = &game.voyage.levels[index];
            let standing = match game.progress.medal(index) {
                Some(medal) => format!(", {}", medal.name()),
                None if game.progress.is_open(index) => String::new(),
                None => ", locked".into(),
            };
            let button =
                Button::new(&format!("level:{}", level.id), &(level.name.clone() + &standing), Look::Tile, rect);
            buttons.insert(if Some(index) == next { 0 } else { buttons.len() }, button);
        }
        if floors.headroom > 0.0 {
            let corner = game.size - SIDE - hud::GAP;
            let up = if floors.foot < game.size.y {
                (corner.x - SIDE - hud::GAP, corner.y)
            } else {
                (corner.x, corner.y - SIDE - hud::GAP)
            };
            buttons.push(Button::icon("up", "Higher", UP, up.0, up.1).enabled(self.goal < floors.headroom));
            buttons.push(Button::icon("down", "Lower", DOWN, corner.x, corner.y).enabled(self.goal > 0.0));
        }
        buttons.push(Button::icon("close", "Back to the chart", icon::BACK, hud::GAP, hud::GAP));
        buttons
    }

    fn press(&mut self, id: &str, game: &mut Game) {
        let stride = (game.size.y - 2.0 * hud::BAR) * 0.7;
        match (id, game.voyage.index(id.trim_start_matches("level:"))) {
            ("up", _) => self.goal += stride,
            ("down", _) => self.goal -= stride,
            (_, Ok(level)) if game.progress.is_open(level) => game.open(level),
            _ => {
                game.audio.play(Sound::Refuse);
                game.notify(self.lock(game));
            }
        }
    }

    fn input(&mut self, input: Input, _game: &mut Game) -> bool {
        match input {
            Input::Down(at) => self.grip = at.y,
            Input::Drag(at) => {
                self.goal += at.y - std::mem::replace(&mut self.grip, at.y);
                self.height = self.goal;
            }
            Input::Zoom { factor, pan, .. } => self.goal += factor.ln() * 600.0 + pan.y,
            _ => {}
        }
        false
    }

    fn tick(&mut self, seconds: f32, game: &mut Game) -> bool {
        let headroom = self.floors(game).headroom;
        self.goal = self.goal.clamp(0.0, headroom);
        let left = (self.goal - self.height.clamp(0.0, headroom)) * (-14.0 * seconds).exp();
        self.height = self.goal - if game.still() || left.abs() < 0.5 { 0.0 } else { left };
        self.height != self.goal
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        building::draw(canvas, game, self.shore, &self.floors(game), self.next(game));
    }

    fn report(&self, _game: &Game) -> crate::report::Report {
        crate::report::Report { busy: self.height != self.goal, ..Default::default() }
    }
}
