//! Replaces the files of the data folder through drafts.
//!
//! A file's draft has a fixed name, so the next save replaces one that a kill
//! left behind. All writing is done under the folder's lock.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::files;

/// Replaces the regular file at `path` with `bytes`, or else leaves it alone.
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    files::check_regular(path)?;
    let path = files::follow_links(path);
    let draft = draft_of(&path);
    files::check_side_file(&draft)?;
    let file = File::create(&draft)?;
    files::replace(&path, (file, draft), |file| file.write_all(bytes))
}

/// Deletes the drafts that kills left beside `path`, of the files that have its
/// extension. A replay's name may be random, and so never be saved again.
pub(super) fn remove_stale(path: &Path) {
    let (Some(folder), Some(extension)) = (path.parent(), path.extension())
    else {
        return;
    };
    let suffix = format!(".{}.draft", extension.display());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().ends_with(&suffix)
            && entry.path().is_file()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Where the next contents of `path` are written first.
fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension("draft")
}
