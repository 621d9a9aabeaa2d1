//! Fuzzes every parser. An input's first line names one: `save`, `code`, `moves`, `share`, or a level file's path.
#![no_main]

mod checks;

libfuzzer_sys::fuzz_target!(|input: &str| {
    match input.split_once('\n') {
        Some(("save", text)) => checks::save(text),
        Some(("code", text)) => checks::code(text),
        Some(("share", text)) => checks::share(text),
        Some(("moves", text)) => checks::moves(text),
        Some((path, text)) => checks::level_file(path, text),
        None => {}
    }
});
