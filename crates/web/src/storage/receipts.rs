//! Keeps every score when two tabs save at once, as they do when their window
//! is closed.
//!
//! Each tab works on its own copy of the storage, which lags behind the others,
//! so the later write of the Top 10's file can overwrite the earlier. A score
//! is therefore also written under a key of its own, its *receipt*, which only
//! the tab that earned it writes. Reading the file puts back what it lacks.

use std::cell::RefCell;
use std::io;

use laberinto_arcade::Storage;
use serde_json::{Value, json};

use super::Files;

/// The Top 10's file.
pub(crate) const SCORES: &str = "scores.json";
/// The folder of the receipts.
const FOLDER: &str = "receipts";

/// Reads and writes the receipts for one tab.
#[derive(Default)]
pub(crate) struct Receipts {
    /// The entries as last read. Any difference in the next write is a change
    /// made by this tab.
    read: RefCell<Vec<Value>>,
}

impl Receipts {
    /// The Top 10's `file`, with the entry of each receipt in `files`. A
    /// damaged file is returned unchanged, for the arcade to repair.
    pub(crate) fn complete(
        &self,
        file: Option<Vec<u8>>,
        files: &Files,
    ) -> Option<Vec<u8>> {
        let mut document = match &file {
            Some(file) => parse(file),
            None => json!({ "version": 1, "scores": [] }),
        };
        let Some(Value::Array(entries)) = document.get_mut("scores") else {
            self.read.take();
            return file;
        };
        let before = entries.clone();
        let receipts =
            files.list(FOLDER).into_iter().map(|file| parse(&file.1));
        for receipt in receipts.filter(|receipt| receipt["id"].is_u64()) {
            match entries.iter_mut().find(|old| old["id"] == receipt["id"]) {
                Some(entry) => *entry = receipt,
                None => entries.push(receipt),
            }
        }
        self.read.replace(entries.clone());
        if *entries == before {
            file
        } else {
            Some(document.to_string().into())
        }
    }

    /// Writes a receipt for each entry of `file` that is new or renamed, and
    /// removes those of the entries that it has dropped.
    pub(crate) fn issue(&self, file: &[u8], files: &Files) -> io::Result<()> {
        let (document, read) = (parse(file), self.read.borrow());
        let entries =
            document["scores"].as_array().map_or(&[][..], Vec::as_slice);
        let name = |entry: &Value| format!("{FOLDER}/{}.json", entry["id"]);
        for entry in entries.iter().filter(|entry| !read.contains(entry)) {
            files.write(&name(entry), entry.to_string().as_bytes())?;
        }
        let stays =
            |old: &Value| entries.iter().any(|new| new["id"] == old["id"]);
        let mut dropped = read.iter().filter(|old| !stays(old));
        dropped.try_for_each(|entry| files.remove(&name(entry)))
    }
}

/// The JSON in `bytes`, or null.
fn parse(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use laberinto_arcade::{App, Key, Launch, Scores, Title};

    use super::*;
    use crate::storage::MemoryStore;

    /// Runs two `tabs`, neither seeing the other's writes. The writes of the
    /// second tab are applied last.
    fn race(shared: &MemoryStore, tabs: [&dyn Fn(Files); 2]) {
        let before = shared.borrow().clone();
        for tab in tabs {
            let copy = Rc::new(MemoryStore::new(before.clone()));
            tab(Files::new(copy.clone()));
            let is_new = |(key, text): &_| before.get(key) != Some(text);
            shared.borrow_mut().extend(copy.take().into_iter().filter(is_new));
        }
    }

    /// Eats some dots, and closes the page.
    fn play(files: Files, entropy: u64) {
        let mut launch = Launch::default();
        (launch.storage, launch.entropy) = (Rc::new(files), entropy);
        let mut app = App::new(launch);
        for key in [Key::Enter, Key::Space, Key::Left] {
            app.press(key);
        }
        (0..400).for_each(|_| app.tick());
        assert_eq!(app.shut_down(), [""; 0]);
    }

    /// The entries that `files` has, as JSON.
    fn entries(files: &Files) -> Value {
        parse(&files.read(SCORES).unwrap().unwrap_or_default())["scores"].take()
    }

    /// Reads the file, as the arcade does, and replaces its entries.
    fn save(files: &Files, entries: Value) {
        files.read(SCORES).unwrap();
        let file = json!({ "version": 1, "scores": entries }).to_string();
        files.write(SCORES, file.as_bytes()).unwrap();
    }

    #[test]
    fn two_tabs_that_close_at_once_both_keep_their_scores() {
        let shared = Rc::new(MemoryStore::default());
        race(&shared, [&|files| play(files, 1), &|files| play(files, 2)]);
        let (scores, errors) = Scores::load(&Files::new(shared));
        assert!(errors.is_empty(), "{errors:?}");
        let title = Title::all()[0];
        assert_eq!(scores.table(title, &title.modes()[0]).len(), 2);
    }

    #[test]
    fn a_name_outlasts_a_write_by_a_tab_that_has_not_seen_it() {
        let shared = Rc::new(MemoryStore::default());
        let (unsigned, signed) =
            (json!({ "id": 1 }), json!({ "id": 1, "name": "Inés" }));
        save(&Files::new(shared.clone()), json!([unsigned]));
        race(
            &shared,
            [&|files| save(&files, json!([signed])), &|files| {
                save(&files, json!([unsigned, { "id": 2 }]))
            }],
        );
        assert_eq!(entries(&Files::new(shared)), json!([signed, { "id": 2 }]));
    }

    #[test]
    fn a_score_that_is_pushed_off_the_table_does_not_come_back() {
        let files = Files::new(Rc::new(MemoryStore::default()));
        save(&files, json!([{ "id": 1 }]));
        save(&files, json!([{ "id": 2 }]));
        assert_eq!(entries(&files), json!([{ "id": 2 }]));
    }

    #[test]
    fn a_receipt_that_release_0_2_left_is_read() {
        let memory = Rc::new(MemoryStore::default());
        let (key, entry) = ("laberinto/receipts/7.json", json!({ "id": 7 }));
        memory.borrow_mut().insert(key.into(), entry.to_string());
        assert_eq!(entries(&Files::new(memory)), json!([entry]));
    }

    #[test]
    fn a_damaged_file_reaches_the_arcade_as_it_is() {
        let memory = Rc::new(MemoryStore::default());
        let files = Files::new(memory.clone());
        save(&files, json!([{ "id": 1 }]));
        memory.borrow_mut().insert("laberinto/scores.json".into(), "[{".into());
        assert_eq!(files.read(SCORES).unwrap().unwrap(), b"[{");
    }
}
