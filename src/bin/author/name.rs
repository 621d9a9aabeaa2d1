//! `author name`: the knot type of a rope.

use crate::{json::Object, lines};
use gordian::{knot::naming::Name, rope::Rope};

pub fn run() -> Result<(), String> {
    lines::answer_each(|line| {
        let rope: Rope = line.parse()?;
        if !rope.is_resting() {
            return Err("the rope is not resting: its head lies on another strand".into());
        }
        let (code, signs) = rope.diagram();
        let name = Name::of(&code, &signs);
        let knots: Vec<String> = name.candidates.iter().map(|candidate| candidate.knot.id().to_owned()).collect();
        let terms = name.jones.as_ref().map(|jones| jones.terms().map(|(power, times)| vec![power.into(), times]));
        Ok(Object::default()
            .with("knot", knots)
            .with("jones", terms.map(Iterator::collect::<Vec<_>>))
            .with("name", name.to_string())
            .with("certain", name.is_certain())
            .with("crossings", name.crossings))
    })
}
