//! Saved data, as texts in the browser's storage: one for each file.

mod opened;
mod receipts;

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::{fmt, io};

use laberinto_arcade::{LevelFile, ListedStorage, Storage, StoredLevels};

pub(crate) use opened::Opened;
use receipts::Receipts;

/// What each of our keys starts with. Other pages of the same site share the
/// storage.
const PREFIX: &str = "laberinto/";
/// The first character of a text that encodes raw bytes, one per character.
const RAW: char = '\0';
/// The maximum size of a saved level, which is enough for the largest board.
/// Browsers allow about 5 MB in total, and scores need room.
const MAX_LEVEL_BYTES: usize = 320 << 10;

/// A key-value store of strings, like `localStorage`.
pub(crate) trait KeyValueStore {
    /// The text under `key`.
    fn get(&self, key: &str) -> io::Result<Option<String>>;

    /// Stores `text` under `key`, or removes the key if `text` is `None`.
    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()>;

    /// All the keys, in any order.
    fn keys(&self) -> Vec<String>;
}

/// A [`KeyValueStore`] that lasts as long as the page, for when the browser's
/// storage is blocked.
pub(crate) type MemoryStore = RefCell<BTreeMap<String, String>>;

impl KeyValueStore for MemoryStore {
    fn get(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()> {
        match text {
            Some(text) => self.borrow_mut().insert(key.into(), text.into()),
            None => self.borrow_mut().remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.borrow().keys().cloned().collect()
    }
}

/// Files in a [`KeyValueStore`].
pub(crate) struct Files {
    store: Rc<dyn KeyValueStore>,
    /// Keeps another tab from writing over a score.
    receipts: Receipts,
}

impl Files {
    /// The files in `store`.
    pub(crate) fn new(store: Rc<dyn KeyValueStore>) -> Self {
        Self { store, receipts: Receipts::default() }
    }

    /// The level files, which share this storage's contents.
    fn stored_levels(&self) -> StoredLevels {
        StoredLevels::new(Self::new(self.store.clone()))
    }

    /// The name and the bytes of each file in `folder`, sorted by name.
    pub(crate) fn list(&self, folder: &str) -> Vec<(String, Vec<u8>)> {
        let (mut keys, start) = (self.store.keys(), key(folder) + "/");
        keys.sort_by_cached_key(|key| key.to_lowercase());
        let file = |key: &String| {
            let name = key.strip_prefix(&start)?.to_owned();
            Some((name, decode(self.store.get(key).ok()??)))
        };
        keys.iter().filter_map(file).collect()
    }
}

impl fmt::Debug for Files {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.store.keys()).finish()
    }
}

impl Storage for Files {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let file = self.store.get(&key(name))?.map(decode);
        Ok(match name {
            receipts::SCORES => self.receipts.complete(file, self),
            _ => file,
        })
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if name.starts_with("levels/") && bytes.len() > MAX_LEVEL_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        if name == receipts::SCORES {
            self.receipts.issue(bytes, self)?;
        }
        self.store.set(&key(name), Some(&encode(bytes)))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.store.set(&key(name), None)
    }

    /// There is no lock that a closing page can wait for: see [`receipts`].
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn levels(&self, game: &str) -> Vec<Rc<dyn LevelFile>> {
        self.stored_levels().list(game)
    }

    fn level_at(&self, location: &str) -> Option<Rc<dyn LevelFile>> {
        self.stored_levels().at(location)
    }

    fn create_level(
        &self,
        game: &str,
        file_name: &str,
        bytes: &[u8],
    ) -> io::Result<Rc<dyn LevelFile>> {
        self.stored_levels().create(game, file_name, bytes)
    }
}

impl ListedStorage for Files {
    fn names(&self) -> Vec<String> {
        let name = |key: &String| key.strip_prefix(PREFIX).map(str::to_owned);
        self.store.keys().iter().filter_map(name).collect()
    }
}

/// The key of the file called `name`.
fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

/// Encodes a file as a string. A text file is stored unchanged.
fn encode(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) if !text.starts_with(RAW) => text.to_owned(),
        _ => [RAW]
            .into_iter()
            .chain(bytes.iter().map(|&byte| byte.into()))
            .collect(),
    }
}

/// Reverses [`encode`].
fn decode(text: String) -> Vec<u8> {
    match text.strip_prefix(RAW) {
        Some(raw) => raw.chars().map(|letter| letter as u8).collect(),
        None => text.into_bytes(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_come_back_as_they_went_in() {
        let files = Files::new(Rc::new(MemoryStore::default()));
        for bytes in ["Begoña".as_bytes(), b"Bego\xf1a", b"\0P", b""] {
            files.write("file", bytes).unwrap();
            assert_eq!(files.read("file").unwrap().unwrap(), bytes);
        }
        files.remove("file").unwrap();
        assert_eq!(files.read("file").unwrap(), None);
    }

    #[test]
    fn a_level_that_release_0_1_0_saved_is_listed_renamed_and_deleted() {
        let memory = Rc::new(MemoryStore::default());
        memory.set("laberinto/levels/año.lay", Some("#P.#")).unwrap();
        let files = Files::new(memory.clone());
        let renamed = files.levels("tomjerry")[0].rename("new.lay").unwrap();
        assert_eq!(memory.keys(), ["laberinto/levels/new.lay"]);
        assert_eq!(files.levels("pacman")[0].read().unwrap(), b"#P.#");
        renamed.delete().unwrap();
        assert_eq!(memory.keys(), [""; 0]);
    }

    #[test]
    fn the_largest_board_is_saved_but_not_a_file_that_would_fill_the_storage() {
        let files = Files::new(Rc::new(MemoryStore::default()));
        let side = laberinto_rules::level::MOST_CELLS_A_SIDE;
        let board = ("#".repeat(side) + "\r\n").repeat(side);
        let file = files.create_level("pacman", "a", board.as_bytes()).unwrap();
        let error = file.write(board.repeat(2).as_bytes()).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::FileTooLarge);
        assert_eq!(file.read().unwrap(), board.as_bytes());
    }

    #[test]
    fn text_stays_readable_and_other_pages_keys_are_left_out() {
        let memory = Rc::new(MemoryStore::default());
        memory.set("levels/theirs", Some("")).unwrap();
        let files = Files::new(memory.clone());
        files.write("levels/ours", "ñ".as_bytes()).unwrap();
        assert_eq!(memory.borrow()["laberinto/levels/ours"], "ñ");
        assert_eq!(files.list("levels"), [("ours".into(), "ñ".into())]);
    }
}
