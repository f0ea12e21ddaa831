//! What the page needs in order to open files, and to download a replay.

use std::rc::Rc;

use laberinto_rules::{level, replay};
use wasm_bindgen::prelude::*;

use super::Host;
use crate::storage::Opened;

/// A file for the player to download.
#[wasm_bindgen(getter_with_clone)]
pub struct Download {
    /// The file's name.
    pub name: String,
    /// The file's contents.
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
impl Host {
    /// How many bytes of a file to read: one more than the maximum valid size.
    pub fn bytes_to_read() -> usize {
        replay::MOST_BYTES.max(level::MOST_BYTES) + 1
    }

    /// Takes in one of the files that the player chose or dropped. `bytes` is
    /// absent if it is unreadable.
    pub fn add_file(&mut self, name: String, bytes: Option<Vec<u8>>) {
        self.app.import(&mut self.import, Rc::new(Opened { name, bytes }));
    }

    /// Opens one of the files that were added, and reports on the others.
    pub fn open_files(&mut self) {
        self.app.finish_import(std::mem::take(&mut self.import));
    }

    /// The replay that the screen is about. If it has none, a notice says so.
    pub fn replay(&mut self) -> Option<Download> {
        self.app.download().map(|(name, bytes)| Download { name, bytes })
    }
}
