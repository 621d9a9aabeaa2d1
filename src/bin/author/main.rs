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
use std::{io::Write, path::PathBuf, process::ExitCode};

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
    Table(table::Options),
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
            panels::draft::run(&file, |text| lines::unless_closed(std::io::stdout().write_all(text.as_bytes())))
        }
        Command::Daily => daily::run(),
        Command::Table(options) => table::run(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("author: {cause}");
            ExitCode::FAILURE
        }
    }
}
