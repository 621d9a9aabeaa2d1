//! The level author's command line.

mod check;
mod daily;
mod json;
mod levels;
mod lines;
mod name;
mod panels;
mod solve;
mod table;
mod verify;

use clap::Parser;
use gordian::entry::MAX_FILE_BYTES;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{fs::File, process::ExitCode};

/// Checks, solves and names ropes, and verifies Gordian's levels.
///
/// check, solve, name and play read one case a line from standard input and print one JSON object a line.
#[derive(Parser)]
#[command(name = "author", version)]
enum Command {
    /// Judge ropes, such as "2 6 11": legal or not, size, code, signs and frame
    Check,
    /// Find the smallest rope for codes, such as "O1 U0", each optionally followed by its signs
    Solve(solve::Options),
    /// Name the knot type of ropes
    Name,
    /// Judge lists of moves for one level
    Play {
        /// The level's id, as `author levels` lists it
        id: String,
    },
    /// List every level, with its gold score and a solution
    Levels,
    /// Check all content, and name each fault with its file and line
    Verify {
        /// Check these level files instead of the built-in ones; each one's folder names its kind
        files: Vec<PathBuf>,
    },
    /// Generate and rank Lighthouse panels from sketches
    Draft {
        /// The sketches, as docs/lighthouse.md describes them
        file: PathBuf,
    },
    /// Generate assets/daily.txt, the book of daily knots, on standard output
    Daily,
    /// Generate the knot table from KnotInfo's diagrams
    Table {
        /// knotinfo_data_complete.csv, from the PyPI package database_knotinfo
        csv: PathBuf,
        /// The checkout to write assets/knot-types.txt and tests/vectors/knotinfo.txt into
        #[arg(long, default_value = ".")]
        into: PathBuf,
    },
}

/// A level file's text. Of one past the limit, only enough is read for it to be refused.
fn read_file(path: &Path) -> Result<String, String> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_FILE_BYTES {
            return Ok(String::from_utf8_lossy(&bytes).into());
        }
        io::read_to_string(&bytes[..])
    };
    read().map_err(|error| format!("{}: {error}", path.display()))
}

fn print(text: &str) -> Result<(), String> {
    lines::unless_closed(io::stdout().write_all(text.as_bytes()))
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Check => check::run(),
        Command::Solve(options) => solve::run(&options),
        Command::Name => name::run(),
        Command::Play { id } => levels::play(&id),
        Command::Levels => levels::list(),
        Command::Verify { files } => verify::run(&files),
        Command::Draft { file } => {
            read_file(&file).and_then(|text| panels::draft::run(&file.display().to_string(), &text, print))
        }
        Command::Daily => daily::book().and_then(|book| print(&book)),
        Command::Table { csv, into } => table::run(&csv, &into),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("author: {cause}");
            ExitCode::FAILURE
        }
    }
}
