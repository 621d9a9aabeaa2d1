//! Real inputs for every parser, made from the game's own content.

use gordian::knots::Frame;
use gordian::save::Progress;
use gordian::share::{Dare, PREFIX, Replay};
use gordian::voyage::{FILES, Voyage};
use std::rc::Rc;

const SKETCH: &str = "[sketch]\nmap:\n      E\n  .       .\n      .\n  .       .\n      S\ncoil: 6\nscatter: o bw @\n\
    crossing: no\neffort: 1\n";
/// The trefoil's row, with only the columns that are read.
const KNOTINFO: &str = "name|crossing_number|pd_notation|grid_notation|jones_polynomial_vector|alexander_polynomial_vector\n\
    3_1|3|[[1,5,2,4],[3,1,4,6],[5,3,6,2]]|[[1,1],[1,3],[2,2],[2,4],[3,3],[3,5],[4,1],[4,4],[5,2],[5,5]]|[1,4,1,0,1,-1]|[0,2,1,-1,1]";

/// A code without its prefix, length and checksum.
fn contents(code: &str) -> &str {
    let letters = &code[PREFIX.len()..code.len() - 5];
    &letters[letters.find(|letter| letter < 'G').unwrap() + 1..]
}

/// Each input, after the name of its parser.
pub fn all() -> Vec<(String, String)> {
    let (voyage, mut seeds) = (Rc::new(Voyage::built_in()), Vec::new());
    let mut add = |parser: &str, text: &str| seeds.push((parser.to_owned(), text.to_owned()));
    add("save", include_str!("../saves/1.json"));
    add("save", r#"Mine: {“version”: 1, "best": [], "seen": ["\u201c\ud83e\udd47\n\\"], "x": [-1.5e3, null, {}]}."#);
    add("fragment", "daily");
    add("paste", "(https://example.org/gordian/#daily)");
    add("sketches", SKETCH);
    add("knotinfo", KNOTINFO);
    include_str!("../../assets/spars.txt").split("\n[").skip(1).for_each(|spar| add("spars", &format!("[{spar}")));
    for (path, text) in FILES {
        add(path, text);
        text.split("\n[").skip(1).for_each(|level| add(path, &format!("run: Alone\n[{level}")));
    }
    for run in &voyage.runs {
        let (mut progress, first) = (Progress::new(voyage.clone()), &voyage.levels[run.levels.start]);
        run.levels.clone().for_each(|index| _ = progress.offer(index, &voyage.levels[index].solution));
        progress.set_in_hand(&first.id, &first.solution);
        progress.set_place(&first.id);
        add("save", &progress.export());
        add("fragment", &format!("level={}", first.id));
        add("paste", &format!("Try https://example.org/index.html#level={}.", first.id));
    }
    for (index, level) in voyage.levels.iter().enumerate() {
        add(&format!("play {}", level.id), &level.solution);
        let replay = |level_index| Replay { level: level_index, moves: level.solution.clone() }.code(&voyage).unwrap();
        let mut codes = vec![replay(Some(index))];
        if let Some(frame) = level.puzzle::<Frame>() {
            let moves = &level.solution;
            codes.extend([replay(None), Dare::of(&moves.parse().unwrap()).unwrap().code()]);
            frame.patterns.iter().for_each(|pattern| add("code", &pattern.to_string()));
            add("rope", moves);
            add("lines", &format!("\u{feff}{moves}\r\n\n{}\r", moves.replace(' ', ", ")));
            add("fragment", &format!("rope={}", moves.replace(' ', ",")));
            add("paste", &format!("<https://example.org/#rope={}>", moves.replace(' ', "%20")));
            add("fragment", &codes[2]);
        }
        add("paste", &format!("Watch this:\n> {}!", codes[0].to_lowercase()));
        codes.iter().for_each(|code| add("contents", contents(code)));
    }
    seeds
}
