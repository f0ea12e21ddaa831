//! Reading a file without being swamped, and writing one without losing the
//! old.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// A file's bytes, but no more than one past `most`. That is enough to refuse
/// it as too large, even if it never ends.
pub(crate) fn read_up_to(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces the file at `path` with `bytes`, as [`replace`] does.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |file| file.write_all(bytes))
}

/// Has `fill` write a draft beside `path`, waits for the disk to have it, and
/// then renames it, which is all or nothing. The draft's name is fixed, so that
/// kills leave no growing litter of them.
pub(crate) fn replace(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    // A pipe or a device is written to, and a link is followed: none is
    // replaced.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fill(&mut File::create(path)?);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = draft_of(&path);
    let written = File::create(&draft).and_then(|mut file| {
        fill(&mut file)?;
        file.sync_all()
    });
    if let Err(error) = written.and_then(|()| fs::rename(&draft, &path)) {
        let _ = fs::remove_file(&draft);
        return Err(error);
    }
    // This makes the rename outlast a power cut, where the system allows.
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

/// Fails now if [`replace`] would be bound to later. It leaves nothing behind.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Ok(()),
        _ => File::create(draft_of(path))
            .and_then(|_| fs::remove_file(draft_of(path))),
    }
}

/// The one name of the file that `path` leads to, or would once it is written.
/// A pipe or a device has none, as a write to it replaces nothing.
pub(crate) fn place(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return path.canonicalize().ok().filter(|place| place.is_file());
    }
    let path = std::path::absolute(path).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

/// Where the next contents of `path` are written first.
fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension("draft")
}
