//! Gathers the files of one drop, which the window reports one at a time.

use std::mem;
use std::path::PathBuf;
use std::rc::Rc;

use laberinto_arcade::{App, Import};

use crate::level_file::Watched;

/// The files that have been dropped on the window, and not yet opened.
#[derive(Default)]
pub(super) struct Dropped(Vec<PathBuf>);

impl Dropped {
    /// Notes that the file at `path` was dropped.
    pub(super) fn add(&mut self, path: PathBuf) {
        self.0.push(path);
    }

    /// Opens the files. A single one is played where it is, so that its author
    /// can go on editing it. Of several, all the levels are copied to the
    /// player's own, since only one can be played now.
    pub(super) fn open_in(&mut self, app: &mut App) {
        let paths = mem::take(&mut self.0);
        if let [path] = &paths[..] {
            return app.open(Rc::new(Watched::new(path.clone())));
        }
        let mut import = Import::default();
        for path in paths {
            app.import(&mut import, Rc::new(Watched::new(path)));
        }
        app.finish_import(import);
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use laberinto_arcade::Launch;
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn one_dropped_level_stays_where_it_is_and_several_are_copied() {
        for (names, copies) in [(&["a"][..], 0), (&["a", "b"], 2)] {
            let (folder, launch) = (TempDir::new().unwrap(), Launch::default());
            let storage = launch.storage.clone();
            let (mut app, mut dropped) = (App::new(launch), Dropped::default());
            for name in names {
                fs::write(folder.path().join(name), "#P..#").unwrap();
                dropped.add(folder.path().join(name));
            }
            dropped.open_in(&mut app);
            assert!(app.is_playing());
            assert_eq!(storage.levels("pacman").len(), copies);
        }
    }
}
