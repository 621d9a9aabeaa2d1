//! 16-bit PCM WAV, the one format that every browser decodes without padding its ends.

use crate::signal::RATE;

const HEADER: usize = 44;

/// A WAV file of interleaved samples between -1 and 1.
pub fn encode(channels: u16, samples: impl Iterator<Item = f32>) -> Vec<u8> {
    let mut file = Vec::with_capacity(HEADER + 2 * samples.size_hint().0);
    file.resize(HEADER, 0);
    for sample in samples {
        file.extend_from_slice(&((sample * 32767.0).round() as i16).to_le_bytes());
    }
    let (length, rate, frame) = (file.len() as u32, RATE as u32, 2 * channels);
    let header: [&[u8]; 11] = [
        b"RIFF",
        &(length - 8).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0",
        &1u16.to_le_bytes(),
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(frame)).to_le_bytes(),
        &frame.to_le_bytes(),
        &16u16.to_le_bytes(),
        b"data",
        &(length - HEADER as u32).to_le_bytes(),
    ];
    file[..HEADER].copy_from_slice(&header.concat());
    file
}
