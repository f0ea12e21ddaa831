//! A level's file on the disk: reads it, detects its changes, and saves it.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use laberinto_arcade::LevelFile;
use laberinto_rules::{level, replay};

use crate::files::{self, check_regular, read_up_to};

/// A file's modification time and length, or `None` while it does not exist.
type Stamp = Option<(SystemTime, u64)>;

/// A file that is watched by polling its [`Stamp`]. Unlike the system's change
/// notifications, polling still works when an editor saves by renaming.
#[derive(Debug)]
pub(crate) struct Watched {
    path: PathBuf,
    /// The stamp when the file was last read.
    read: Cell<Stamp>,
    /// The stamp when the file was last polled.
    seen: Cell<Stamp>,
}

impl Watched {
    /// Starts watching the file at `path`.
    pub(crate) fn new(path: PathBuf) -> Self {
        let stamp = stamp(&path);
        Self { path, read: Cell::new(stamp), seen: Cell::new(stamp) }
    }

    /// Saves `bytes` in a new file at `path`, unless that name is taken.
    pub(crate) fn create(path: PathBuf, bytes: &[u8]) -> io::Result<Self> {
        let file = Self::new(path);
        claim(&file.path, || file.write(bytes))?;
        Ok(file)
    }
}

impl LevelFile for Watched {
    fn name(&self) -> String {
        self.path
            .file_name()
            .unwrap_or(self.path.as_os_str())
            .to_string_lossy()
            .into_owned()
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        self.read.set(stamp(&self.path));
        // Waiting on a pipe would freeze the window.
        check_regular(&self.path)?;
        read_up_to(&self.path, replay::MOST_BYTES.max(level::MOST_BYTES) as u64)
    }

    /// A change counts once it is the same in two polls in a row, so that a
    /// file is not read while an editor is halfway through saving it.
    fn has_changed(&self) -> bool {
        let now = stamp(&self.path);
        let previous = self.seen.get();
        self.seen.set(now);
        previous == now && now.is_some() && now != self.read.get()
    }

    fn can_write(&self) -> bool {
        check_regular(&self.path).is_ok()
    }

    /// The draft has a random name, because the folder is the user's. It is
    /// hidden, so that one that a crash leaves is not listed as a level.
    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        check_regular(&self.path)?;
        let path = files::follow_links(&self.path);
        let permissions = fs::metadata(&path).ok().map(|it| it.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let draft = files::create_draft(&path, ".laberinto-")?;
        files::replace(&path, draft, |file| {
            // Some disks have no permissions to set.
            let _ = permissions.map(|kept| file.set_permissions(kept));
            file.write_all(bytes)
        })?;
        self.read.set(stamp(&self.path));
        Ok(())
    }

    /// A link has a location of its own, since it has a name of its own.
    fn location(&self) -> Option<String> {
        let folder = folder_of(&self.path);
        let folder = folder.canonicalize().or(std::path::absolute(folder));
        Some(folder.ok()?.join(self.path.file_name()?).to_str()?.to_owned())
    }

    fn folder_name(&self) -> Option<String> {
        let folder = std::path::absolute(folder_of(&self.path)).ok()?;
        Some(folder.file_name()?.to_str()?.to_owned())
    }

    fn rename(&self, file_name: &str) -> io::Result<Rc<dyn LevelFile>> {
        let path = self.path.with_file_name(file_name);
        let rename = || fs::rename(&self.path, &path);
        let only_case_differs =
            file_name.to_lowercase() == self.name().to_lowercase();
        if only_case_differs && !is_listed(&path) {
            rename()?;
        } else {
            claim(&path, rename)?;
        }
        Ok(Rc::new(Self::new(path)))
    }

    fn delete(&self) -> io::Result<()> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }
}

/// The current stamp of the regular file at `path`.
fn stamp(path: &Path) -> Stamp {
    let found = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((found.modified().ok()?, found.len()))
}

/// Creates an empty file at `path` unless the name is taken, and then calls
/// `replace`, which replaces it. No other program can take the name in between.
fn claim(
    path: &Path,
    replace: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    if fs::symlink_metadata(path).is_ok() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    File::create_new(path)?;
    replace().inspect_err(|_| _ = fs::remove_file(path))
}

/// Whether the folder of `path` has an entry with exactly its name. A disk that
/// ignores letter case opens the file by other names too.
fn is_listed(path: &Path) -> bool {
    let entries = fs::read_dir(folder_of(path)).into_iter().flatten().flatten();
    entries.into_iter().any(|it| Some(&*it.file_name()) == path.file_name())
}

/// The folder that the file at `path` is in.
fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| parent != &Path::new(""));
    parent.unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests;
