//! Lists, adds, renames and deletes the player's own levels.
//!
//! No file is ever written over another. Names that differ only in letter case
//! count as the same, because they are the same on some disks.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use super::Cabinet;
use crate::catalogue::{Choice, Judgement, LevelFile, Title};
use crate::saved::{FileName, one_line, with_name};

/// How many names that turn out to be taken are tried before giving up.
const MAX_ATTEMPTS: usize = 100;

impl Cabinet {
    /// The player's levels that belong in the list of the game and mode of
    /// `choice`. Some may be broken or unfinished. Every stored file is in at
    /// least one list.
    pub(crate) fn own_levels(&self, choice: &Choice) -> Vec<Rc<dyn LevelFile>> {
        let mut files = self.storage().levels(choice.title.name());
        files.retain(|file| {
            Judgement::of_stored(&**file).belongs_in(choice.mode)
        });
        files
    }

    /// Stores `bytes`, as they are, in a new file among the levels of `title`.
    /// The file is named after `name`, with a number if that is taken.
    /// [`with_name`] sets the name that is inside a file.
    pub(crate) fn add_level(
        &self,
        title: &Title,
        name: &str,
        bytes: &[u8],
    ) -> io::Result<Rc<dyn LevelFile>> {
        self.create_level(title, &FileName::for_level(name), bytes)
    }

    /// Stores a level that came from elsewhere, in a file called `file_name`.
    /// If `title` has a level with the same `bytes`, it returns that instead.
    pub(crate) fn keep_level(
        &self,
        title: &Title,
        file_name: &str,
        bytes: &[u8],
    ) -> io::Result<Rc<dyn LevelFile>> {
        let name = FileName::like(file_name);
        let mut files = self.storage().levels(title.name());
        let names: Vec<String> = name.candidates().take(files.len()).collect();
        files.retain(|file| {
            file.name() == file_name || names.contains(&file.name())
        });
        let is_same = |file: &Rc<dyn LevelFile>| {
            file.read().is_ok_and(|stored| stored == bytes)
        };
        match files.into_iter().find(is_same) {
            Some(file) => Ok(file),
            None => self.create_level(title, &name, bytes),
        }
    }

    /// Calls the level in `file` by `name`, both in its `name` key and in its
    /// file's name. Returns the file under its new name, where it has another
    /// [`LevelFile::location`]. The editor's unsaved work on it follows it. A
    /// blank name changes nothing.
    pub(crate) fn rename_level(
        &mut self,
        file: &Rc<dyn LevelFile>,
        name: &str,
    ) -> io::Result<Rc<dyn LevelFile>> {
        if one_line(name).is_empty() {
            return Ok(file.clone());
        }
        let (before, location) = (file.read()?, file.location());
        file.write(&with_name(&before, name))?;
        // A file that is in no game's folder may be in any game's list.
        let title = Title::of_folder(&**file);
        let titles = title.as_ref().map_or(Title::all(), std::slice::from_ref);
        let mut others: Vec<_> = titles
            .iter()
            .flat_map(|title| self.storage().levels(title.name()))
            .collect();
        others.retain(|other| other.location() != location);
        let rename = |file_name: &str| {
            if file_name == file.name() {
                return Ok(file.clone());
            }
            file.rename(file_name)
        };
        let file_name = FileName::renamed(&file.name(), name);
        let renamed = under_free_name(&file_name, &others, rename)
            .inspect_err(|_| _ = file.write(&before))?;
        for work in self.unsaved_in(location) {
            let moved = work.renamed(name, renamed.location());
            self.set_unsaved(work.id, Some(moved));
        }
        Ok(renamed)
    }

    /// Deletes the level in `file`, and the editor's unsaved work on it.
    pub(crate) fn delete_level(
        &mut self,
        file: &Rc<dyn LevelFile>,
    ) -> io::Result<()> {
        let location = file.location();
        file.delete()?;
        for work in self.unsaved_in(location) {
            self.set_unsaved(work.id, None);
        }
        Ok(())
    }

    /// Stores `bytes` among the levels of `title`, under a name like `name`.
    fn create_level(
        &self,
        title: &Title,
        name: &FileName,
        bytes: &[u8],
    ) -> io::Result<Rc<dyn LevelFile>> {
        let (storage, game) = (self.storage(), title.name());
        under_free_name(name, &storage.levels(game), |file_name| {
            storage.create_level(game, file_name, bytes)
        })
    }
}

/// Calls `store` with the first form of `name` that none of `others` has, and
/// then with the next for as long as it finds that the name is taken.
fn under_free_name(
    name: &FileName,
    others: &[Rc<dyn LevelFile>],
    store: impl Fn(&str) -> io::Result<Rc<dyn LevelFile>>,
) -> io::Result<Rc<dyn LevelFile>> {
    let taken: BTreeSet<String> =
        others.iter().map(|file| file.name().to_lowercase()).collect();
    let free =
        name.candidates().filter(|it| !taken.contains(&it.to_lowercase()));
    for file_name in free.take(MAX_ATTEMPTS) {
        match store(&file_name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            result => return result,
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

#[cfg(test)]
mod tests;
