//! The levels that have been edited and not saved, so that a crash or a closed
//! tab loses nothing.

use serde::{Deserialize, Serialize};

use super::file::Document;
use super::{salvage, with_name};
use crate::catalogue::ModeName;

/// The work of one visit to the editor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct UnsavedLevel {
    /// Tells it from the work of other windows and tabs.
    pub(crate) id: u32,
    /// The mode that it is for.
    #[serde(flatten)]
    pub(crate) name: ModeName,
    /// The location of the file that was being edited, if there was one.
    #[serde(default)]
    pub(crate) file: Option<String>,
    /// The text of that file when the editor last read or wrote it.
    #[serde(default)]
    pub(crate) file_text: Option<String>,
    /// The level, as the text of a level file.
    pub(crate) text: String,
}

impl UnsavedLevel {
    /// The same work, once its level is called `name` and is in `file`.
    pub(crate) fn renamed(&self, name: &str, file: Option<String>) -> Self {
        let rename = |text: &str| {
            String::from_utf8_lossy(&with_name(text.as_bytes(), name)).into()
        };
        Self {
            file,
            file_text: self.file_text.as_deref().map(rename),
            text: rename(&self.text),
            ..self.clone()
        }
    }
}

/// All the unsaved levels, the newest last.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct UnsavedLevels {
    levels: Vec<UnsavedLevel>,
}

impl Document for UnsavedLevels {
    const NAME: &'static str = "unsaved";
    const VERSION: u64 = 1;

    fn salvage(text: &str) -> Self {
        Self { levels: salvage::objects(text) }
    }
}

impl UnsavedLevels {
    /// The levels, the newest first.
    pub(crate) fn newest_first(
        &self,
    ) -> impl DoubleEndedIterator<Item = &UnsavedLevel> {
        self.levels.iter().rev()
    }

    /// Replaces the level with this `id` with `level`, or removes it.
    pub(crate) fn set(&mut self, id: u32, level: Option<&UnsavedLevel>) {
        self.levels.retain(|old| old.id != id);
        self.levels.extend(level.cloned());
    }
}
