//! Keeps progress in storage that may be blocked, full, wiped, damaged, or shared with another tab.

use super::{Progress, Save, progress::keep_new};

/// The save's key. Games on itch.io share one storage, so it has the game's name.
pub const KEY: &str = "gordian.save";

/// Where saves that could not be read are kept.
fn aside_keys() -> impl Iterator<Item = String> {
    (1..).map(|number: u32| format!("{KEY}.aside.{number}"))
}

/// Somewhere to keep text.
pub trait Storage {
    /// The text under `key`, if there is any and it may be read.
    fn read(&self, key: &str) -> Option<String>;
    /// Stores text, and returns whether that worked.
    fn write(&mut self, key: &str, text: &str) -> bool;
}

/// Something that the player should be told, once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is blocked or full, or the save is.
    Refused,
    /// Something else removed the save. It has been written again.
    Wiped,
    /// The stored save could not be read, for this cause, and is kept as it was.
    SetAside(String),
}

/// Writes progress to a storage without ever losing what is there.
pub struct Keeper<S> {
    storage: S,
    /// The stored text that the progress already holds, or that is safely set aside.
    known: Option<String>,
    saving: bool,
    told: Vec<Trouble>,
    untold: Vec<Trouble>,
}

impl<S: Storage> Keeper<S> {
    /// A keeper that has not looked at `storage` yet.
    pub fn new(storage: S) -> Self {
        Self { storage, known: None, saving: true, told: Vec::new(), untold: Vec::new() }
    }

    /// Whether the last write worked.
    pub fn is_saving(&self) -> bool {
        self.saving
    }

    /// Replaces `progress` with what is stored, if that can be read.
    pub fn load(&mut self, progress: &mut Progress) {
        let stored = self.storage.read(KEY);
        if let Some(save) = stored.as_deref().and_then(|text| Save::read(text).ok()) {
            progress.adopt(save);
            self.known = stored;
        }
        // What an older build set aside may be readable now.
        for save in aside_keys().map_while(|key| self.storage.read(&key)).filter_map(|text| Save::read(&text).ok()) {
            if save.erased >= progress.save.erased {
                progress.save.erased = save.erased;
                progress.merge(save);
            }
        }
    }

    /// Writes `progress` if it has changed, after taking in whatever another tab has won. Returns any new trouble.
    pub fn keep(&mut self, progress: &mut Progress) -> Vec<Trouble> {
        if progress.changed {
            let stored = self.storage.read(KEY);
            let foreign = stored.as_deref().filter(|_| stored != self.known);
            let safe = foreign.is_none_or(|text| self.take_in(text, progress));
            let text = progress.export();
            // A save past the limits would be set aside at the next visit, and everything in it with it.
            let safe = safe && progress.save.fits(&text);
            self.saving = safe && (stored.as_ref() == Some(&text) || self.storage.write(KEY, &text));
            if self.saving {
                if self.known.replace(text).is_some() && stored.is_none() {
                    self.tell(Trouble::Wiped);
                }
            } else {
                self.tell(Trouble::Refused);
            }
            progress.changed = false;
        }
        std::mem::take(&mut self.untold)
    }

    /// Merges text that something else stored, or sets it aside. Returns whether it may now be written over.
    fn take_in(&mut self, text: &str, progress: &mut Progress) -> bool {
        match Save::read(text) {
            Ok(save) if save.erased > progress.save.erased => {
                // Erasing in another tab takes all but what this one has just won.
                let before = self.known.as_deref().and_then(|text| Save::read(text).ok()).unwrap_or_default();
                let mut fresh = Save { seen: Vec::new(), ..progress.save.clone() };
                keep_new(&mut fresh.best, &before.best);
                keep_new(&mut fresh.ropes, &before.ropes);
                keep_new(&mut fresh.in_hand, &before.in_hand);
                progress.adopt(save);
                progress.merge(fresh);
            }
            Ok(save) if save.erased == progress.save.erased => drop(progress.merge(save)),
            Ok(_) => {}
            Err(cause) => {
                self.tell(Trouble::SetAside(cause));
                let free = aside_keys().find(|key| self.storage.read(key).is_none_or(|kept| kept == text));
                return free.is_some_and(|key| self.storage.write(&key, text));
            }
        }
        true
    }

    fn tell(&mut self, trouble: Trouble) {
        if !self.told.contains(&trouble) {
            self.told.push(trouble.clone());
            self.untold.push(trouble);
        }
    }
}
