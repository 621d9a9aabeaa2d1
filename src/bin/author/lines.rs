//! One case a line in, one JSON object a line out.

use crate::json::Object;
use gordian::entry::{lines, words};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

/// The longest line, in bytes.
const MAX_LINE: u64 = 1 << 20;

/// Whether the reader of our output has merely stopped listening, as `head` does.
pub fn unless_closed(outcome: io::Result<()>) -> Result<(), String> {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}

/// Answers every line of standard input that is not blank. Fails at the end if any could not be read.
pub fn answer_each(mut answer: impl FnMut(&str) -> Result<Object, String>) -> Result<(), String> {
    let mut unread = 0;
    let mut serve = || {
        let (mut input, mut output) = (BufReader::new(io::stdin().lock()), BufWriter::new(io::stdout().lock()));
        let mut line = Vec::new();
        while input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? > 0 {
            let started = std::time::Instant::now();
            let text = String::from_utf8_lossy(&line);
            let too_long = line.len() as u64 == MAX_LINE && !line.ends_with(b"\n");
            if too_long {
                input.skip_until(b'\n')?;
            }
            for case in
                lines(&text).filter(|case| words(case).next().is_some()).take(if too_long { 1 } else { usize::MAX })
            {
                let outcome =
                    if too_long { Err(format!("a line holds fewer than {MAX_LINE} bytes")) } else { answer(case) };
                unread += usize::from(outcome.is_err());
                writeln!(output, "{}", outcome.unwrap_or_else(|cause| Object::default().with("error", cause)))?;
            }
            // Somebody typing, or waiting on slow cases, sees each answer at once; a long file is written in blocks.
            if !input.buffer().contains(&b'\n') || started.elapsed().as_millis() > 0 {
                output.flush()?;
            }
            line.clear();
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
