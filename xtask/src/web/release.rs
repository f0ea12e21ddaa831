//! Tells the service worker which files make up this release of the site.
//!
//! The worker gets the digest of every file, so that it can refuse one of
//! another release. That also makes the worker's own file change whenever any
//! other does, which is how a browser learns that there is a new release.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use crate::files;

/// The service worker's file.
const WORKER: &str = "worker.js";
/// The file that a server with rooms replaces, so the worker must not store it.
const SERVER_FILE: &str = "online.json";

/// Writes the release's name and its list of files into the finished `site`.
pub(super) fn stamp(site: &Path) -> Result<()> {
    let release = digest(&serde_json::to_vec(&digests(site)?)?);
    for name in ["index.html", WORKER] {
        fill_in(&site.join(name), "{release}", &release[..16])?;
    }
    let mut list = digests(site)?;
    list.retain(|name, _| name != WORKER && name != SERVER_FILE);
    let list = serde_json::to_string_pretty(&list)?;
    fill_in(&site.join(WORKER), "{/* files */}", &list)
}

/// The digest of each file of the `site`, by its name.
fn digests(site: &Path) -> Result<BTreeMap<String, String>> {
    let mut digests = BTreeMap::new();
    for entry in fs::read_dir(site)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        ensure!(entry.path().is_file(), "the site cannot have a folder {name}");
        digests.insert(name, digest(&fs::read(entry.path())?));
    }
    Ok(digests)
}

/// The SHA-256 digest of `bytes`, in hexadecimal.
fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Replaces `blank` by `value` in the file at `path`.
fn fill_in(path: &Path, blank: &str, value: &str) -> Result<()> {
    let text = files::read(path)?;
    ensure!(text.contains(blank), "{} has no {blank}", path.display());
    Ok(fs::write(path, text.replace(blank, value))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The page and the worker of a site that has one more file, with `text`.
    fn stamped(text: &str) -> [String; 2] {
        let site = tempfile::tempdir().unwrap();
        let path = |name| site.path().join(name);
        fs::write(path("index.html"), "{release}").unwrap();
        fs::write(path(WORKER), "{release} {/* files */}").unwrap();
        fs::write(path("new.css"), text).unwrap();
        fs::write(path(SERVER_FILE), "{}").unwrap();
        stamp(site.path()).unwrap();
        ["index.html", WORKER].map(|name| files::read(&path(name)).unwrap())
    }

    #[test]
    fn the_worker_lists_each_file_to_store_as_it_is_published() {
        let [page, worker] = stamped("a");
        let (release, list) = worker.split_once(' ').unwrap();
        assert_eq!(release, page);
        assert_eq!(
            serde_json::from_str::<serde_json::Value>(list).unwrap(),
            serde_json::json!({
                "index.html": digest(page.as_bytes()),
                "new.css": digest(b"a"),
            })
        );
    }

    #[test]
    fn the_name_of_a_release_changes_only_with_its_files() {
        assert_eq!(stamped("a"), stamped("a"));
        assert_ne!(stamped("a")[0], stamped("b")[0]);
    }
}
