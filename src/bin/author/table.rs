//! `author table`.

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Options) -> Result<(), String> {
    Err("not built yet".into())
}
