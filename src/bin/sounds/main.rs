//! The generator of every sound in the game.
//!
//! Built for wasm it is the small download that a worker runs in the player's browser.
//! Run natively, `sounds DIRECTORY` writes the same WAV files, to listen to and to measure.

mod clip;
mod effects;
mod music;
mod reverb;
mod sea;
mod signal;
mod strings;
#[cfg(test)]
mod tests;
mod wav;

use gordian::sound::{Sound, VARIANTS};

/// Every effect's takes, in the order of [`Sound::clip`].
fn takes() -> impl Iterator<Item = (Sound, usize)> {
    Sound::ALL.iter().flat_map(|&sound| (0..VARIANTS).map(move |variant| (sound, variant)))
}

fn effect_wav(sound: Sound, variant: usize) -> Vec<u8> {
    wav::encode(1, effects::make(sound, variant).samples.iter().copied())
}

/// The music's files: forwards, then backwards.
fn music_wavs() -> [Vec<u8>; 2] {
    let frames = music::make();
    [wav::encode(2, frames.iter().flatten().copied()), wav::encode(2, frames.iter().rev().flatten().copied())]
}

#[cfg(target_arch = "wasm32")]
fn main() {
    #[link(wasm_import_module = "sounds")]
    unsafe extern "C" {
        fn effect(bytes: *const u8, length: usize);
        fn music(bytes: *const u8, length: usize);
    }
    // Effects come first: they are quick to make, and the player is already playing.
    for (sound, variant) in takes() {
        let file = effect_wav(sound, variant);
        // SAFETY: the worker copies the bytes before it returns.
        unsafe { effect(file.as_ptr(), file.len()) };
    }
    for file in music_wavs() {
        // SAFETY: as above.
        unsafe { music(file.as_ptr(), file.len()) };
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use std::{fs, path::PathBuf, process::ExitCode};

    /// Writes the game's music and effects as WAV files.
    #[derive(clap::Parser)]
    struct Arguments {
        /// Where to write them; made if it is missing.
        directory: PathBuf,
    }

    let Arguments { directory } = clap::Parser::parse();
    let write_all = || -> std::io::Result<()> {
        fs::create_dir_all(&directory)?;
        for (sound, variant) in takes() {
            let name = format!("{sound:?}-{}.wav", variant + 1).to_lowercase();
            fs::write(directory.join(name), effect_wav(sound, variant))?;
        }
        let [forwards, backwards] = music_wavs();
        fs::write(directory.join("music.wav"), forwards)?;
        fs::write(directory.join("music-backwards.wav"), backwards)
    };
    match write_all() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("cannot write to {}: {error}", directory.display());
            ExitCode::FAILURE
        }
    }
}
