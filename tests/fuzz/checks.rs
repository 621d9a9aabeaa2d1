//! What must hold for any text at all.

use gordian::knot::{Pattern, planar};
use gordian::rope::Rope;
use gordian::save::{Progress, Save};
use gordian::voyage::Voyage;
use std::rc::Rc;

thread_local! {
    static VOYAGE: Rc<Voyage> = Rc::new(Voyage::built_in());
}

pub fn save(text: &str) {
    if let Ok(save) = Save::read(text) {
        assert_eq!(Save::read(&save.write()).map(|again| again.best.len()), Ok(save.best.len()));
        assert!(Progress::new(VOYAGE.with(Rc::clone)).import(text).is_ok());
    }
}

pub fn code(text: &str) {
    if let Ok(pattern) = text.parse::<Pattern>() {
        assert_eq!(pattern.to_string().parse(), Ok(pattern.clone()));
        let _ = planar::check(&pattern);
    }
}

pub fn moves(text: &str) {
    if let Ok(rope) = text.parse::<Rope>() {
        assert_eq!(rope.to_string().parse::<Rope>().map(|again| again.diagram()), Ok(rope.diagram()));
    }
    VOYAGE.with(|voyage| voyage.runs.iter().for_each(|run| _ = voyage.levels[run.levels.start].rules.judge(text)));
}

pub fn share(text: &str) {
    if let Err(cause) = VOYAGE.with(|voyage| gordian::share::Shared::read(text, voyage).map(drop)) {
        assert!(!cause.is_empty() && cause.len() < 400, "{cause}");
    }
}

pub fn level_file(path: &str, text: &str) {
    let (voyage, faults) = Voyage::load(&[(path, text)]);
    for fault in faults {
        assert!(
            fault.file == path && (1..=gordian::entry::lines(text).count().max(1)).contains(&fault.line),
            "{fault}"
        );
    }
    voyage.levels.iter().for_each(|level| _ = level.rules.judge(&level.solution));
}
