//! Lists the level files, so that a new one needs no change to the code, and sets how the web's programs are linked.

use std::{env, fmt::Write, fs, io, path::Path};

fn sorted_names(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=assets/levels");
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // web/tools/split.mjs reads from these which code uses which data.
        println!("cargo::rustc-link-arg-bin=gordian=--emit-relocs");
        println!("cargo::rustc-link-arg-bin=sounds=--strip-all");
    }
    let root = Path::new("assets/levels");
    let mut list = String::from("&[");
    for folder in sorted_names(root)? {
        for name in sorted_names(&root.join(&folder))?.iter().filter(|name| name.ends_with(".txt")) {
            let path = format!("assets/levels/{folder}/{name}");
            // Comments stay out of the download; their lines stay, so that faults name the right one.
            let text = fs::read_to_string(&path)?.replace("\r\n", "\n").replace('\r', "\n");
            let lines: Vec<_> = text.lines().map(|line| if line.starts_with('#') { "" } else { line }).collect();
            write!(list, "({path:?}, {:?}),", lines.join("\n"))?;
        }
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("levels.rs"), list + "]")?;
    Ok(())
}
