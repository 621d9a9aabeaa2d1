//! One case a line in, one JSON object a line out.

use super::json::Object;
use gordian::entry::words;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

/// The longest line, in bytes.
pub const MAX_LINE: usize = 1 << 20;

/// Whether the reader of our output has merely stopped listening, as `head` does.
pub fn unless_closed(outcome: io::Result<()>) -> Result<(), String> {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}

/// Answers every line of standard input that is not blank. Fails at the end if any could not be read.
pub fn answer_each(answer: impl FnMut(&str) -> Result<Object, String>) -> Result<(), String> {
    serve(io::stdin().lock(), io::stdout().lock(), answer)
}

/// The same from any input to any output.
pub fn serve(
    input: impl Read,
    output: impl Write,
    mut answer: impl FnMut(&str) -> Result<Object, String>,
) -> Result<(), String> {
    let (mut input, mut output, mut unread) = (BufReader::new(input), BufWriter::new(output), 0);
    let mut serve = || {
        while let Some(line) = next_line(&mut input)? {
            let started = std::time::Instant::now();
            let outcome = match String::from_utf8_lossy(&line) {
                _ if line.len() > MAX_LINE => Some(Err(format!("a line holds at most {MAX_LINE} bytes"))),
                case => words(&case).next().map(|_| answer(&case)),
            };
            if let Some(outcome) = outcome {
                unread += usize::from(outcome.is_err());
                writeln!(output, "{}", outcome.unwrap_or_else(|cause| Object::default().with("error", cause)))?;
            }
            // Somebody typing, or waiting on slow cases, sees each answer at once; a long file is written in blocks.
            if !input.buffer().iter().any(is_line_end) || started.elapsed().as_millis() > 0 {
                output.flush()?;
            }
        }
        output.flush()
    };
    unless_closed(serve())?;
    match unread {
        0 => Ok(()),
        1 => Err("1 line could not be read".into()),
        _ => Err(format!("{unread} lines could not be read")),
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The next line, cut off one byte past [`MAX_LINE`].
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    loop {
        let buffer = input.fill_buf()?;
        let end = buffer.iter().position(is_line_end);
        let length = end.unwrap_or(buffer.len());
        line.extend(&buffer[..length.min(MAX_LINE + 1 - line.len())]);
        input.consume(length + usize::from(end.is_some()));
        if end.is_some() || length == 0 {
            return Ok((end.is_some() || !line.is_empty()).then_some(line));
        }
    }
}
