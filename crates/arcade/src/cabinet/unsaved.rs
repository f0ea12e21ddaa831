//! Keeps the editor's unsaved work, and finds it again.

use super::Cabinet;
use crate::catalogue::Title;
use crate::saved::{UnsavedLevel, UnsavedLevels};

impl Cabinet {
    /// Reads the unsaved levels of `title`, the newest first.
    pub(crate) fn unsaved_levels(
        &mut self,
        title: &Title,
    ) -> Vec<UnsavedLevel> {
        let all = self.read_unsaved().newest_first();
        all.filter(|level| level.name.game == title.name()).cloned().collect()
    }

    /// Reads the unsaved changes to the file at `location`, the oldest first.
    pub(super) fn unsaved_in(
        &mut self,
        location: Option<String>,
    ) -> Vec<UnsavedLevel> {
        let all = self.read_unsaved().newest_first().rev();
        all.filter(|level| location.is_some() && level.file == location)
            .cloned()
            .collect()
    }

    /// Replaces the unsaved level with this `id` with `level`, or removes it.
    pub(crate) fn set_unsaved(&mut self, id: u32, level: Option<UnsavedLevel>) {
        let change = move |all: &mut UnsavedLevels| all.set(id, level.as_ref());
        let job = self.unsaved.change_latest(id, change);
        self.submit(job);
    }

    /// Reads all the unsaved levels again, since another copy of the program
    /// may have changed them.
    fn read_unsaved(&mut self) -> &UnsavedLevels {
        let result = self.unsaved.refresh(&*self.storage);
        self.after_refresh(result);
        self.unsaved.get()
    }
}
