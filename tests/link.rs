//! What addresses and pasted text open.

use gordian::link::Link;
use gordian::share::Shared;
use gordian::voyage::Voyage;

const DARE: &str = "GORD-50D5TM4CH5Q";

fn describe(outcome: Result<Link, String>, voyage: &Voyage) -> String {
    match outcome {
        Ok(Link::Level(index)) => format!("level {}", voyage.levels[index].id),
        Ok(Link::Rope(rope)) => format!("rope {rope}"),
        Ok(Link::Daily) => "daily".into(),
        Ok(Link::Shared(Shared::Dare(dare))) => format!("dare of {}", dare.size),
        Ok(Link::Shared(Shared::Replay(replay))) => format!("replay of {}", replay.moves),
        Err(cause) => cause,
    }
}

#[test]
fn a_fragment_opens_what_it_names_or_says_why_not() {
    let voyage = Voyage::built_in();
    for (fragment, wanted) in [
        ("level=overhand", "level overhand"),
        (" Level = OVERHAND ", "level overhand"),
        ("rope=2, 6+11", "rope 2 6 11"),
        ("rope=", "rope "),
        ("Daily", "daily"),
        (DARE, "dare of 10"),
        ("GORD-995BF80CATPC3QJ", "replay of 2 6 11"),
        ("level=<b>x</b>", "there is no level called '<b>x</b>'"),
        ("rope=2,8", "move 2 is refused: segment-taken"),
        ("top=1", "'top' is not part of this game"),
        (&DARE[..14], "the code is damaged: part of it is missing or changed"),
    ] {
        assert_eq!(describe(Link::in_fragment(fragment, &voyage), &voyage), wanted, "{fragment}");
    }
}

#[test]
fn pasted_text_opens_its_code_or_else_its_link() {
    let voyage = Voyage::built_in();
    for (text, wanted) in [
        ("“daily”", "daily"),
        ("#1 today: https://example.org/#daily.", "daily"),
        ("(see https://example.org/#Level=Twist), then rest", "level twist"),
        ("https://example.org/#rope=2,6,11", "rope 2 6 11"),
        ("https://example.org/#rope=2%206%2C11", "rope 2 6 11"),
        (&format!("https://example.org/#level=twist or {DARE}"), "dare of 10"),
        ("https://example.org/#level=none", "there is no level called 'none'"),
        ("my daily walk #2", "there is no code in it. A code starts with GORD-"),
        ("", "there is no code in it. A code starts with GORD-"),
    ] {
        assert_eq!(describe(Link::in_paste(text, &voyage), &voyage), wanted, "{text}");
    }
}
