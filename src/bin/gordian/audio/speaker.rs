//! The browser's end of the audio manager: quad-snd, and the additions in `web/sound.js`.

use quad_snd::{AudioContext, PlaySoundParams};
use std::cell::RefCell;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn sound_copy(into: *mut u8);
    safe fn sound_pitch(cents: i32);
    safe fn sound_volumes(music: f32, effects: f32);
    safe fn sound_reverse();
}

thread_local! {
    static CONTEXT: AudioContext = AudioContext::new();
    /// The effects that have arrived so far, in the generator's order.
    static CLIPS: RefCell<Vec<quad_snd::Sound>> = const { RefCell::new(Vec::new()) };
}

/// The page calls this with the next effect's WAV file waiting. It needs no frame, so a resting game stays at rest.
#[unsafe(no_mangle)]
extern "C" fn sound_arrived(length: usize) {
    let mut file = vec![0; length];
    // SAFETY: the page writes exactly the length that it announced.
    unsafe { sound_copy(file.as_mut_ptr()) };
    CONTEXT.with(|context| CLIPS.with_borrow_mut(|clips| clips.push(quad_snd::Sound::load(context, &file))));
}

/// Asks the page to fetch and run the generator, a moment from now.
pub fn open() {
    CONTEXT.with(|_| ());
}

/// Plays a clip if it has arrived.
pub fn play(clip: usize, cents: i32) {
    sound_pitch(cents);
    CONTEXT.with(|context| {
        CLIPS.with_borrow(|clips| clips.get(clip).map(|clip| clip.play(context, PlaySoundParams::default())))
    });
}

pub fn set_volumes(music: f32, effects: f32) {
    sound_volumes(music, effects);
}

pub fn reverse_music() {
    sound_reverse();
}
