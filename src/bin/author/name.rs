//! `author name`.

pub fn run() -> Result<(), String> {
    Err("not built yet".into())
}
