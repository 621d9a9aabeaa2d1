//! The game: one loop that updates and draws. Input arrives between frames, straight from the page.

mod app;
mod audio;
mod award;
mod bridge;
mod game;
mod input;
mod paint;
mod report;
mod screens;
mod table;
mod ui;
mod views;

use app::App;
use macroquad::miniquad::conf::{Conf, Platform, WebGLVersion};
use std::cell::RefCell;

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

fn with_app(work: impl FnOnce(&mut App)) {
    APP.with_borrow_mut(|app| app.as_mut().map(work));
}

/// The page calls this with a message waiting. Answering at once keeps input in order, and lets a press open full screen.
#[unsafe(no_mangle)]
extern "C" fn gordian_receive() {
    let message = bridge::call("message", "").unwrap_or_default();
    let (kind, text) = message.split_once(' ').unwrap_or((&message, ""));
    with_app(|app| app.receive(kind, text));
}

async fn run() {
    // Not in `main`, where miniquad would then replace it with its own.
    std::panic::set_hook(Box::new(|panic| drop(bridge::call("fail", &panic.to_string()))));
    APP.set(Some(App::new()));
    loop {
        with_app(App::frame);
        macroquad::window::next_frame().await;
    }
}

fn main() {
    if cfg!(not(target_arch = "wasm32")) {
        return eprintln!("Gordian plays in a browser: run ./build.sh serve");
    }
    let platform = Platform { webgl_version: WebGLVersion::WebGL2, blocking_event_loop: true, ..Default::default() };
    let config = Conf { high_dpi: true, icon: None, platform, ..Default::default() };
    macroquad::Window::from_config(config, run());
}
