//! The stack of screens, and the input, buttons and frames that reach them.

use crate::audio::Sound;
use crate::game::{Game, Go};
use crate::input::{self, Input, Key, Pointers, nearest_towards};
use crate::paint::{Canvas, Typeface, faded, icon, theme};
use crate::screens::{self, Screen};
use crate::ui::{Button, Look, SIDE, ease_out, hud};
use crate::{bridge, report};
use glam::{Vec2, vec2};
use std::rc::Rc;

/// How long a new screen takes to appear, in seconds.
const ARRIVAL: f32 = 0.22;
/// The longest step of time, so that motion does not jump after a rest or a slow frame.
const MAX_STEP: f32 = 0.1;

/// Who has the pointer that is down.
#[derive(PartialEq)]
enum Grip {
    Nobody,
    Screen,
    Button(String),
}

pub struct App {
    game: Game,
    canvas: Canvas,
    screens: Vec<Box<dyn Screen>>,
    pointers: Pointers,
    grip: Grip,
    hover: Option<String>,
    focus: Option<String>,
    /// CSS pixels to one layout pixel.
    unit: f32,
    /// Seconds since the top screen appeared.
    arrived: f32,
    last_frame: f64,
    resting: bool,
}

impl App {
    pub fn new() -> Self {
        let typeface = Rc::new(Typeface::load());
        let mut app = Self {
            game: Game::load(typeface.clone()),
            canvas: Canvas::new(typeface),
            screens: Vec::new(),
            pointers: Pointers::default(),
            grip: Grip::Nobody,
            hover: None,
            focus: None,
            unit: 1.0,
            arrived: 0.0,
            last_frame: bridge::now(),
            resting: true,
        };
        app.resize(&bridge::call("display", "").unwrap_or_default());
        let first = screens::resume(&mut app.game);
        app.screens.push(first);
        app.receive("link", &bridge::call("link", "").unwrap_or_default());
        app.arrived = ARRIVAL;
        app
    }

    fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    fn with_top<T>(&mut self, work: impl FnOnce(&mut dyn Screen, &mut Game) -> T) -> T {
        let top = self.screens.len() - 1;
        work(&mut *self.screens[top], &mut self.game)
    }

    /// Takes the page's size in CSS pixels, its width in device pixels, and whether the system asks for reduced motion.
    fn resize(&mut self, text: &str) {
        let number = input::numbers(text);
        let css = input::point(number(0), number(1)).max(Vec2::ONE);
        // Large screens get larger pixels, and screens below the smallest layout get smaller ones.
        let fit = (css.min_element() / 360.0).min(css.max_element() / 640.0);
        self.unit = if fit < 1.0 { fit } else { (css.min_element() / 800.0).min(css.max_element() / 1200.0).max(1.0) };
        self.game.size = css / self.unit;
        self.game.system_still = number(3) == 1;
        self.canvas.bounds = self.game.bounds();
        self.canvas.density = number(2).max(1) as f32 / self.game.size.x;
    }

    /// Deals with one message from the page.
    pub fn receive(&mut self, kind: &str, text: &str) {
        let number = input::numbers(text);
        let at = input::point(number(0), number(1)) / self.unit;
        let input = match kind {
            "state" => return drop(bridge::call("state", &self.state())),
            "rescue" if !self.game.is_saving() => return drop(bridge::call("rescue", &self.game.progress.export())),
            "idle" => return self.ponder(),
            "down" | "move" | "up" | "cancel" => {
                self.game.touch = number(3) == 1;
                self.game.keyboard &= kind == "move";
                self.pointers.follow(kind, number(2), at)
            }
            "wheel" => Some(Input::Zoom { at, factor: (-number(2) as f32 / 600.0).exp(), pan: Vec2::ZERO }),
            "key" => Key::named(text).map(Input::Key),
            "display" => {
                self.resize(text);
                self.pointers.cancel()
            }
            "link" => {
                screens::follow_link(&mut self.game, text);
                None
            }
            // The progress page takes a paste for a save.
            "paste" if self.top().name() != "progress" => {
                screens::share::paste(&mut self.game, text);
                None
            }
            _ => {
                self.with_top(|screen, game| screen.message(kind, text, game));
                None
            }
        };
        if let Some(input) = input {
            self.input(input);
        }
        // A move is judged and saved now, not in a frame that may never come.
        self.with_top(|screen, game| screen.tick(0.0, game));
        self.settle();
        bridge::call("frame", "0");
    }

    /// Gives a search time between frames, and draws only when it has ended.
    fn ponder(&mut self) {
        self.game.idle = true;
        self.with_top(|screen, game| screen.tick(0.0, game));
        self.game.idle = false;
        if !self.game.pondering {
            bridge::call("frame", "0");
        }
        self.settle();
    }

    /// Carries out what screens asked for.
    fn settle(&mut self) {
        while !self.game.journey.is_empty() {
            if let Some(cancel) = self.pointers.cancel() {
                self.input(cancel);
            }
            let was_seamless = self.top().is_seamless();
            match self.game.journey.remove(0) {
                Go::Push(screen) => self.screens.push(screen),
                Go::To(screen) => self.screens = vec![screen],
                Go::Back if self.screens.len() > 1 => drop(self.screens.pop()),
                Go::Back => self.screens = vec![screens::resume(&mut self.game)],
            }
            let arrived = if was_seamless || self.top().is_seamless() { ARRIVAL } else { 0.0 };
            (self.arrived, self.game.notices.held) = (arrived, false);
            if arrived == 0.0 {
                self.game.notices.move_on();
            }
            (self.hover, self.focus) = (None, None);
            self.with_top(|screen, game| screen.tick(0.0, game));
        }
        if self.game.keyboard && !self.top().has_board() && self.focused().is_none() {
            self.focus = self.buttons().into_iter().find(|button| button.enabled).map(|button| button.id);
        }
        let settings = self.game.settings().clone();
        let volume = |percent: u8| if settings.muted { 0.0 } else { f32::from(percent) / 100.0 };
        self.game.audio.set_volumes(volume(settings.music), volume(settings.effects));
        self.game.typeface.zoom.set(f32::from(settings.text_size) / 100.0);
        self.canvas.contrast = settings.high_contrast;
        self.game.save();
        if std::mem::take(&mut self.game.pondering) {
            bridge::call("idle", "");
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let mut buttons = self.top().buttons(&self.game);
        let (label, icon) = if self.game.settings().muted { ("Unmute", icon::MUTED) } else { ("Mute", icon::SOUND) };
        buttons.push(Button::icon("mute", label, icon, self.game.size.x - SIDE - hud::GAP, hud::GAP));
        buttons
    }

    fn focused(&self) -> Option<Button> {
        let id = self.focus.as_ref()?;
        self.buttons().into_iter().find(|button| button.id == *id)
    }

    fn button_at(&self, at: Vec2) -> Option<String> {
        self.buttons().into_iter().rfind(|button| button.rect.contains(at)).map(|button| button.id)
    }

    /// Presses the button with this id, if it is there and enabled.
    fn press(&mut self, id: &str) -> bool {
        if !self.buttons().iter().any(|button| button.id == id && button.enabled) {
            return false;
        }
        let game = &mut self.game;
        game.notices.hurry();
        if !matches!(id, "undo" | "redo") {
            game.audio.play(Sound::Tap);
        }
        match id {
            "mute" => game.progress.settings_mut().muted ^= true,
            "chart" => screens::chart::open(game),
            "menu" => screens::menu::open(game),
            "close" => game.go(Go::Back),
            _ => self.with_top(|screen, game| screen.press(id, game)),
        }
        true
    }

    fn input(&mut self, input: Input) {
        let offer = |app: &mut Self, input| app.with_top(|screen, game| screen.input(input, game));
        match input {
            Input::Key(key) => return self.key(key),
            Input::Hover(at) => self.hover = self.button_at(at),
            // A drag that leaves a tile belongs to the screen, so that a page full of tiles can be scrolled.
            Input::Drag(at) => {
                let left = |button: &Button| button.look == Look::Tile && !button.rect.contains(at);
                if matches!(&self.grip, Grip::Button(id) if self.buttons().iter().any(|button| button.id == *id && left(button)))
                {
                    self.grip = Grip::Screen;
                    offer(self, Input::Down(at));
                }
            }
            Input::Down(at) => {
                self.game.notices.hurry();
                self.focus = None;
                self.grip = self.button_at(at).map_or(Grip::Screen, Grip::Button);
            }
            _ => {}
        }
        match (&self.grip, input) {
            (Grip::Button(id), Input::Up { at, .. }) if self.button_at(at).as_ref() == Some(id) => {
                self.press(&id.clone());
            }
            (Grip::Button(_), _) => {}
            (_, Input::Hover(_)) if self.hover.is_some() => _ = offer(self, Input::Hover(Vec2::splat(-1e4))),
            _ => _ = offer(self, input),
        }
        if matches!(input, Input::Up { .. } | Input::Cancel) {
            self.grip = Grip::Nobody;
        }
    }

    /// Offers a key to the focused button, then to the screen, and then treats it as a shortcut.
    fn key(&mut self, key: Key) {
        self.game.keyboard = true;
        let (focused, board) = (self.focused(), self.top().has_board());
        match (key, &focused) {
            (Key::Enter, Some(button)) => {
                self.press(&button.id);
                return;
            }
            (Key::Escape, Some(_)) if board => return self.focus = None,
            (Key::Arrow(_), Some(_)) => {}
            _ if self.with_top(|screen, game| screen.input(Input::Key(key), game)) => {
                return self.focus.take_if(|_| board).map_or((), drop);
            }
            _ => {}
        }
        let shortcuts: &[&str] = match key {
            Key::Arrow(arrow) => return self.move_focus(focused, arrow),
            Key::Escape => &["close", "menu"],
            Key::Undo => &["undo"],
            Key::Redo => &["redo"],
            Key::Letter('r') => &["restart"],
            Key::Letter('h') => &["hint"],
            Key::Letter('m') => &["mute"],
            Key::Letter('n') => &["next"],
            Key::Letter('p') => &["pull"],
            Key::Letter('f') => &["gallery"],
            Key::Letter('c') => &["chart"],
            _ => &[],
        };
        shortcuts.iter().any(|id| self.press(id));
    }

    fn move_focus(&mut self, focused: Option<Button>, arrow: Vec2) {
        let buttons: Vec<Button> = self.buttons().into_iter().filter(|button| button.enabled).collect();
        let centres: Vec<Vec2> = buttons.iter().map(|button| button.rect.center()).collect();
        let from = focused.as_ref().map_or(self.game.size / 2.0, |button| button.rect.center());
        let first = (focused.is_none() && !self.top().has_board()).then_some(0);
        if let Some(index) = first.or(nearest_towards(from, arrow, &centres)) {
            self.game.announce(&buttons[index].label);
            self.focus = Some(buttons[index].id.clone());
        }
    }

    /// Lets time pass and draws. It asks for another frame only while something moves.
    pub fn frame(&mut self) {
        let now = bridge::now();
        let elapsed = (now - std::mem::replace(&mut self.last_frame, now)) as f32;
        let seconds = if self.resting { 1.0 / 60.0 } else { elapsed.min(MAX_STEP) };
        self.game.alarm = None;
        self.arrived = if self.game.still() { ARRIVAL } else { self.arrived + seconds };
        let moving = self.with_top(|screen, game| screen.tick(seconds, game));
        self.game.audio.tick();
        self.settle();
        // A notice that is already showing ages by the clock, since no frames are drawn while it stands still.
        if let Some(wait) = self.game.notices.tick(elapsed) {
            self.game.wake_in(wait);
        }
        self.draw();
        self.resting = !(moving || self.arrived < ARRIVAL || self.game.typeface.spoilt.take());
        if let Some(alarm) = if self.resting { self.game.alarm } else { Some(now) } {
            bridge::call("frame", &(((alarm - bridge::now()) * 1000.0) as u32).to_string());
        }
    }

    fn draw(&mut self) {
        let buttons = self.buttons();
        let (canvas, game) = (&mut self.canvas, &self.game);
        let (top, arrival) = (self.screens.len() - 1, ease_out(self.arrived / ARRIVAL));
        let screen = &self.screens[top];
        if screen.is_posing() {
            screen.draw(canvas, game);
            return canvas.present();
        }
        if let Some(under) =
            self.screens[..top].iter().rfind(|screen| !screen.is_overlay()).filter(|_| screen.is_overlay())
        {
            under.draw(canvas, game);
            canvas.rect(canvas.bounds, faded(theme::DEEP, 0.62 * arrival));
        }
        let (opacity, drop) = if screen.is_overlay() { (arrival, 16.0 * (1.0 - arrival)) } else { (1.0, 0.0) };
        canvas.faded(opacity, |canvas| {
            canvas.placed(vec2(0.0, drop), 1.0, |canvas| {
                screen.draw(canvas, game);
                for button in &buttons {
                    let held = matches!(&self.grip, Grip::Button(id) if *id == button.id) && button.enabled;
                    button.draw(
                        canvas,
                        held || (button.enabled && !game.touch && self.hover.as_ref() == Some(&button.id)),
                        held,
                    );
                }
            });
        });
        if !screen.is_overlay() && arrival < 1.0 {
            canvas.rect(canvas.bounds, faded(theme::PAPER, 1.0 - arrival));
        }
        game.notices.draw(canvas, screen.notice_spot(game), game.still());
        for button in &buttons {
            let focused = self.focus.as_ref() == Some(&button.id);
            if focused {
                button.draw_focus(canvas);
            }
            if focused || (!game.touch && !game.keyboard && self.hover.as_ref() == Some(&button.id)) {
                button.draw_label(canvas);
            }
        }
        bridge::call("cursor", if self.hover.is_some() { "pointer" } else { screen.cursor() });
        canvas.present();
    }

    fn state(&self) -> String {
        let (game, mut state) = (&self.game, self.top().report(&self.game));
        state.busy |= self.arrived < ARRIVAL && !game.still();
        let best = game.voyage.levels.iter().enumerate();
        let best: Vec<_> = best
            .filter_map(|(index, level)| Some((level.id.as_str(), game.progress.best(index)?.to_string())))
            .collect();
        let fields = vec![
            ("screen", report::text(self.top().name())),
            ("best", report::object(&best)),
            ("saving", game.is_saving().to_string()),
            ("focus", report::text_or_null(self.focus.clone())),
            ("notices", report::list(game.notices.all().iter().map(|notice| report::text(&notice.text())))),
        ];
        state.json(&self.buttons(), self.unit, fields)
    }
}
