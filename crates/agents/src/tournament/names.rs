//! Names the hand-ins of a tournament after their files or their folders.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Path, PathBuf};

/// A name for each of `files`, from which a teacher can tell whose it is.
///
/// That is usually the file's name, with no extension. If the students have a
/// folder each, or two files have one name, it is the start of the path that no
/// other file shares. So `all/ana/src/agent.py` is `ana`.
pub fn name_hand_ins(files: &[PathBuf]) -> Vec<String> {
    let absolute = |file: &PathBuf| path::absolute(file).unwrap_or(file.into());
    let files = Vec::from_iter(files.iter().map(absolute));
    let distinct = BTreeSet::from_iter(&files);
    let under = count(distinct.iter().flat_map(|file| file.ancestors()));
    let stems = count(distinct.iter().map(|file| file.with_extension("")));
    let is_own = |path: &&Path| under[path] == 1;
    let has_own_folder =
        |file: &Path| file.parent().is_some_and(|it| is_own(&it));
    let names = BTreeSet::from_iter(files.iter().map(|file| file.file_stem()));
    let needs_folders = names.len() < distinct.len()
        || distinct.iter().filter(|file| has_own_folder(file)).count() > 1;

    let name = |file: &PathBuf| {
        if !needs_folders {
            return file.file_stem().unwrap_or_default().display().to_string();
        }
        let stem = file.with_extension("");
        let own = match file.ancestors().take_while(is_own).last() {
            Some(folder) if folder != file => folder,
            _ if stems[&stem] == 1 => &stem,
            _ => file,
        };
        let top = file.ancestors().find(|it| under[it] == distinct.len());
        let own = top.and_then(|it| own.strip_prefix(it).ok()).unwrap_or(own);
        Vec::from_iter(own.iter().map(|part| part.to_string_lossy())).join("/")
    };
    files.iter().map(name).collect()
}

/// How often each of `items` occurs.
fn count<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}
