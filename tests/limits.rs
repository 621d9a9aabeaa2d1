//! Every stated limit is just where it is stated, and input past it is refused with its cause.

#[path = "../src/bin/bench/limits/cases.rs"]
mod cases;

#[test]
fn input_at_each_limit_is_read_and_past_it_is_refused_with_its_cause() {
    let mut wrong = Vec::new();
    for cases::Limit { what, most, far, cause, write, read } in cases::LIMITS {
        for size in [*most, most + 1, *far] {
            match read(&write(size)) {
                Ok(()) if size == *most => {}
                Err(said) if size > *most && said.contains(cause) => {}
                outcome => wrong.push(format!("{size} {what}: {outcome:?}")),
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
