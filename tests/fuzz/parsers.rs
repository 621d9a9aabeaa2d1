//! Fuzzes every parser. An input's first line names one, as `checks::check` lists them.
#![no_main]

mod checks;
mod seeds;

/// Puts the real inputs where `cargo fuzz` keeps its corpus.
fn sow() {
    let corpus = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/parsers");
    std::fs::create_dir_all(corpus).unwrap();
    for (number, (parser, text)) in seeds::all().iter().enumerate() {
        std::fs::write(format!("{corpus}/seed-{number}"), format!("{parser}\n{text}")).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(init: sow(), |input: &[u8]| {
    if let Some((parser, text)) = String::from_utf8_lossy(input).split_once('\n') {
        checks::check(parser, text);
    }
});
