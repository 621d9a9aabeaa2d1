//! `author check`: the rules' verdict on a rope.

use crate::{json::Object, lines};
use gordian::board::Hour;
use gordian::knot::Match;
use gordian::puzzle::{Named, read_moves};
use gordian::{rope::Rope, voyage::Voyage};

pub fn run() -> Result<(), String> {
    let voyage = Voyage::built_in();
    lines::answer_each(|line| {
        let rope = match Rope::lay(&read_moves(line)?) {
            Ok(rope) => rope,
            Err((index, refusal)) => {
                return Ok(Object::default()
                    .with("legal", false)
                    .with("at", index + 1)
                    .with("refusal", refusal.name().to_owned()));
            }
        };
        let next: Vec<u8> = rope.legal().map(Hour::number).collect();
        let answer = Object::default()
            .with("legal", true)
            .with("size", rope.size())
            .with("resting", rope.is_resting())
            .with("next", next);
        if !rope.is_resting() {
            return Ok(answer);
        }
        let (code, signs) = rope.diagram();
        let frame = voyage.recognise(&rope).filter(|&(_, fit)| fit == Match::Yes);
        Ok(answer
            .with("code", code.to_string())
            .with("family", code.family())
            .with("signs", signs.to_string())
            .with("frame", frame.map(|(index, _)| voyage.levels[index].id.clone())))
    })
}
