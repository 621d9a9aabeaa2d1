//! Progress is never lost, and it opens levels as promised.

use gordian::save::{KEY, Keeper, MAX_ENTRIES, Progress, Save, Storage, Trouble};
use gordian::voyage::{Kind, Medal, Voyage};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use std::{cell::Cell, cell::RefCell, collections::HashMap, rc::Rc};

const FIXTURE: &str = include_str!("saves/1.json");
const LOOSE_OVERHAND: &str = "12 12 12 2 4 6 8 9 2 2 1";

/// A storage that tabs can share.
#[derive(Clone, Default)]
struct Memory {
    texts: Rc<RefCell<HashMap<String, String>>>,
    full: Rc<Cell<bool>>,
}

impl Storage for Memory {
    fn read(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        if !self.full.get() {
            self.texts.borrow_mut().insert(key.into(), text.into());
        }
        !self.full.get()
    }
}

struct Tab {
    voyage: Rc<Voyage>,
    progress: Progress,
    keeper: Keeper<Memory>,
}

impl Tab {
    fn open(memory: &Memory) -> Self {
        let voyage = Rc::new(Voyage::built_in());
        let mut tab = Self { progress: Progress::new(voyage.clone()), voyage, keeper: Keeper::new(memory.clone()) };
        tab.keeper.load(&mut tab.progress);
        tab
    }

    fn holding(text: &str) -> (Self, Memory) {
        let mut memory = Memory::default();
        memory.write(KEY, text);
        (Self::open(&memory), memory)
    }

    fn keep(&mut self) -> Vec<Trouble> {
        self.keeper.keep(&mut self.progress)
    }

    fn win(&mut self, id: &str) -> Vec<Trouble> {
        let level = self.voyage.index(id).unwrap();
        self.progress.offer(level, &self.voyage.levels[level].solution);
        self.keep()
    }

    fn best(&self, id: &str) -> Option<u32> {
        self.progress.best(self.voyage.index(id).unwrap())
    }
}

#[test]
fn a_save_of_version_1_opens_whole() {
    let (mut tab, _) = Tab::holding(FIXTURE);
    assert_eq!((tab.best("twist"), tab.best("overhand"), tab.keep()), (Some(4), Some(11), vec![]));
    assert_eq!(tab.progress.export(), FIXTURE.trim());
}

#[test]
fn medals_won_in_two_tabs_both_survive() {
    let memory = Memory::default();
    let (mut first, mut second) = (Tab::open(&memory), Tab::open(&memory));
    first.win("overhand");
    second.progress.offer(second.voyage.index("overhand").unwrap(), LOOSE_OVERHAND);
    second.win("bowline");
    first.win("twist");
    let later = Tab::open(&memory);
    assert_eq!(["overhand", "bowline", "twist"].map(|id| later.best(id)), [Some(10), Some(21), Some(4)]);
}

#[test]
fn another_tab_does_not_bring_erased_progress_back() {
    let (mut first, memory) = Tab::holding(FIXTURE);
    let mut second = Tab::open(&memory);
    first.progress.erase();
    first.keep();
    second.progress.set_in_hand("", "2");
    second.keep();
    assert_eq!(Tab::open(&memory).best("twist"), None);
}

#[test]
fn a_medal_won_after_another_tab_erased_is_kept() {
    let (mut first, memory) = Tab::holding(FIXTURE);
    let mut second = Tab::open(&memory);
    first.progress.erase();
    first.keep();
    second.win("bowline");
    assert_eq!(["twist", "bowline"].map(|id| Tab::open(&memory).best(id)), [None, Some(21)]);
}

#[test]
fn an_unreadable_or_newer_save_is_set_aside_and_never_overwritten() {
    let newer = FIXTURE.replace("\"version\":1", "\"version\":99");
    let mut memory = Memory::default();
    for (text, cause) in [(&FIXTURE[..120], "damaged"), (&newer, "newer version"), ("hello", "not a Gordian save")] {
        memory.write(KEY, text);
        let mut tab = Tab::open(&memory);
        assert!(matches!(&tab.win("twist")[..], [Trouble::SetAside(said)] if said.contains(cause)), "{text}");
        assert_eq!(Tab::open(&memory).best("twist"), Some(4));
    }
    let aside = [1, 2, 3].map(|number| memory.read(&format!("{KEY}.aside.{number}")).unwrap());
    assert_eq!(aside, [&FIXTURE[..120], &newer, "hello"]);
}

#[test]
fn a_save_that_was_set_aside_comes_back_once_it_can_be_read() {
    let mut memory = Memory::default();
    memory.write(&format!("{KEY}.aside.1"), FIXTURE);
    let mut tab = Tab::open(&memory);
    assert_eq!(tab.best("overhand"), Some(11));
    tab.progress.erase();
    tab.keep();
    assert_eq!(Tab::open(&memory).best("overhand"), None);
}

#[test]
fn full_storage_is_reported_once_and_catches_up_later() {
    let (mut tab, memory) = Tab::holding("damaged");
    memory.full.set(true);
    assert!(tab.win("twist").contains(&Trouble::Refused));
    assert_eq!(
        (tab.win("overhand"), tab.keeper.is_saving(), memory.read(KEY)),
        (vec![], false, Some("damaged".into()))
    );
    memory.full.set(false);
    tab.win("bowline");
    memory.texts.borrow_mut().remove(KEY);
    assert_eq!(tab.win("slip-knot"), [Trouble::Wiped]);
    assert_eq!(["twist", "overhand", "bowline"].map(|id| Tab::open(&memory).best(id)), [Some(4), Some(10), Some(21)]);
}

#[test]
fn a_bad_record_costs_only_itself_and_an_unknown_one_is_kept() {
    let unknown = r#"{"id":"from-a-later-game","moves":"x,y"}"#;
    let others =
        format!(r#"{unknown},{{"id":"bowline","moves":"2 6 11"}},{{"id":"slip-knot","moves":[7,{{}}]}},null,"#);
    let (mut tab, memory) = Tab::holding(&FIXTURE.replace("\"best\":[", &format!("\"best\":[{others}")));
    assert_eq!(["twist", "bowline", "slip-knot"].map(|id| tab.best(id)), [Some(4), None, None]);
    tab.win("bowline");
    assert!(memory.read(KEY).unwrap().contains(unknown));
    assert_eq!(Tab::open(&memory).best("bowline"), Some(21));
}

#[test]
fn import_keeps_the_better_of_each_record_however_it_was_pasted() {
    let wrapped: Vec<String> = FIXTURE.as_bytes().chunks(37).map(|line| String::from_utf8_lossy(line).into()).collect();
    let curly = FIXTURE.replace("\":", "”:").replace('"', "“");
    for text in [FIXTURE, &format!("\u{feff}My save: \"{FIXTURE}\".\n\n"), &wrapped.join("\r\n"), &curly] {
        let mut tab = Tab::open(&Memory::default());
        tab.win("overhand");
        assert_eq!(tab.progress.import(text), Ok(2), "{text}");
        assert_eq!((tab.best("overhand"), tab.best("twist")), (Some(10), Some(4)));
    }
}

#[test]
fn damage_is_named_with_its_place() {
    for (broken, place) in [(r#"{"version":1,"x":,}"#, 18), (r#"{"é":1,"x":[{}"#, 15), (r#"{"x":"\"}"#, 6), ("{}{}", 3)]
    {
        assert_eq!(Save::read(broken), Err(format!("it is damaged near character {place}")));
    }
}

#[test]
fn any_text_in_a_save_is_read_and_written_back() {
    let seen = r#"["\u201c a\u201d", "\ud83e\udd47\/\"\\\n", "\ud83e", "\x", 1e+400, "é",]"#;
    let save =
        Save::read(&format!(r#"{{ "seen" : {seen}, "best": [], "erased": 99999999999999999999, "version": 1 }}"#));
    let save = save.unwrap();
    assert_eq!((&save.seen[..], save.erased), (&["“ a”", "🥇/\"\\\n", "é"].map(String::from)[..], u32::MAX));
    assert_eq!(Save::read(&save.write()), Ok(save));
}

#[test]
fn a_save_that_could_not_be_read_back_is_never_stored() {
    let seen = (0..MAX_ENTRIES).map(|number| number.to_string()).collect();
    let full = Save { version: 1, seen, ..Save::default() }.write();
    let (mut tab, _) = Tab::holding(FIXTURE);
    assert!(tab.progress.import(&full).unwrap_err().contains("larger than a save can be"));
    assert_eq!(tab.progress.export(), FIXTURE.trim());

    let (mut tab, memory) = Tab::holding(&full);
    assert_eq!(tab.win("twist"), []);
    tab.progress.see("one more");
    assert_eq!((tab.keep(), Tab::open(&memory).best("twist")), (vec![Trouble::Refused], Some(4)));
}

#[test]
fn bronze_on_any_two_thirds_of_the_open_frames_reaches_the_next_level() {
    let voyage = Rc::new(Voyage::built_in());
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(5);
    // Spare tail makes a gold rope bronze.
    let bronze = |level: usize| {
        let level = &voyage.levels[level];
        let mut tails = (2..=12).step_by(2).flat_map(|hour| {
            let tail = format!("{hour} ").repeat(12);
            [format!("{tail}{}", level.solution), format!("{} {tail}", level.solution)]
        });
        tails.find(|moves| level.score_of(moves).is_some_and(|score| level.medal(score) == Medal::Bronze))
    };
    let runs: Vec<_> = Progress::new(voyage.clone()).runs(Kind::Knot).cloned().collect();
    for (rank, _) in (1..runs.len()).flat_map(|rank| (0..20).map(move |trial| (rank, trial))) {
        let mut open: Vec<usize> = runs[..rank].iter().flat_map(|run| run.levels.clone()).collect();
        let needed = (2 * open.len()).div_ceil(3);
        open.shuffle(&mut dice);
        let mut progress = Progress::new(voyage.clone());
        let tied = open.iter().filter_map(|&level| progress.offer(level, &bronze(level)?)).take(needed).count();
        assert_eq!(tied, needed);
        assert!(runs[rank].levels.clone().all(|level| progress.is_open(level)), "level {rank}");
    }
}

#[test]
fn two_thirds_of_a_run_open_the_next_and_win_a_rose_on_every_shore() {
    let voyage = Rc::new(Voyage::built_in());
    for kind in [Kind::Knot, Kind::Marks, Kind::Gears, Kind::Isles] {
        let mut progress = Progress::new(voyage.clone());
        let runs: Vec<_> = progress.runs(kind).cloned().collect();
        assert!(progress.is_open(runs[0].levels.start) && !progress.is_open(runs[1].levels.start));
        for (roses, pair) in runs.windows(2).enumerate() {
            for level in pair[0].levels.clone().take((2 * pair[0].levels.len()).div_ceil(3)) {
                assert_eq!(progress.roses(), roses);
                progress.offer(level, &voyage.levels[level].solution);
            }
            assert!(progress.is_open(pair[1].levels.start) && progress.roses() == roses + 1, "{}", pair[0].name);
        }
    }
}
