//! Reads files up to a limit, and replaces them without the risk of losing the
//! old contents.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use laberinto_arcade::Texts;

use crate::error::CommandError;

/// A file's bytes, but no more than one past `max`. That is enough to refuse
/// it as too large, even if it never ends.
pub(crate) fn read_up_to(path: &Path, max: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Like [`read_up_to`], for a file that the command line names.
pub(crate) fn read_input(
    path: &Path,
    max: usize,
    texts: &Texts,
) -> Result<Vec<u8>, CommandError> {
    read_up_to(path, max as u64).map_err(|error| {
        CommandError::file("failure.read", path, &error, texts)
    })
}

/// Fails if there is something other than a regular file at `path`, which is
/// about to be read or replaced. Opening a pipe or a device can block for ever.
pub(crate) fn check_regular(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    check_side_file(path)
}

/// Like [`check_regular`], for a lock or a draft. The error names it, since
/// the rest of the message is about another file.
pub(crate) fn check_side_file(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        let name = path.file_name().unwrap_or(path.as_os_str());
        // `Texts::describe_io` expects the name with this kind of error.
        let name = name.to_string_lossy();
        return Err(io::Error::new(ErrorKind::NotSeekable, name));
    }
    Ok(())
}

/// The file that a link at `path` leads to, or else `path` itself. Replacing
/// that file leaves the link in place.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    // The file that a link leads to may not exist yet.
    let missing = |_| fs::read_link(path).map(|to| path.with_file_name(to));
    fs::canonicalize(path).or_else(missing).unwrap_or_else(|_| path.to_owned())
}

/// Creates an empty file in the folder of `path`, with an unused name that
/// starts with `prefix`.
pub(crate) fn create_draft(
    path: &Path,
    prefix: &str,
) -> io::Result<(File, PathBuf)> {
    // Unlike `tempfile_in`, this gives a new file's usual permissions.
    let draft = tempfile::Builder::new()
        .prefix(prefix)
        .suffix(".draft")
        .make_in(path.parent().unwrap_or(path), |draft| {
            File::create_new(draft)
        })?;
    Ok(draft.keep()?)
}

/// Has `fill` write the open `file`, which is at `draft`, waits for the disk to
/// have it, and then renames it to `path`, which is all or nothing. After an
/// error, the draft is deleted.
pub(crate) fn replace(
    path: &Path,
    (mut file, draft): (File, PathBuf),
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let written = fill(&mut file).and_then(|()| file.sync_all());
    drop(file);
    if let Err(error) = written.and_then(|()| fs::rename(&draft, path)) {
        let _ = fs::remove_file(&draft);
        return Err(error);
    }
    // This makes the rename outlast a power cut, where the system allows.
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

/// The canonical path of the file that `path` leads to, even if it does not
/// exist yet. A pipe or a device has none, as a write to it replaces nothing.
pub(crate) fn canonical_path(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return path.canonicalize().ok().filter(|found| found.is_file());
    }
    let path = std::path::absolute(path).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}
