//! The one audio manager.

pub use gordian::sound::Sound;

#[derive(Default)]
pub struct Audio {}

impl Audio {
    pub fn play(&mut self, _sound: Sound) {}
    pub fn undo(&mut self) {}
    pub fn set_volumes(&mut self, _music: f32, _effects: f32) {}
    pub fn tick(&mut self) {}
}
