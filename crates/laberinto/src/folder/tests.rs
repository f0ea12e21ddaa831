//! Tests of a real application that saves to a real folder, with disk errors.

#[cfg(unix)]
mod irregular;
mod processes;

use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

use laberinto_arcade::{App, Key, Launch};
use tempfile::TempDir;

use super::*;

/// The saved files.
const FILES: [&str; 3] = ["scores.json", "options.json", "progress.json"];

fn launch(folder: &Path) -> App {
    let mut launch = Launch::default();
    launch.storage = Rc::new(Folder(folder.to_owned()));
    launch.entropy = RandomState::new().hash_one(());
    App::new(launch)
}

/// An application in a game of Pac-Man that has points, and has saved nothing.
fn scoring(folder: &Path) -> App {
    let mut app = launch(folder);
    tap(&mut app, Key::Enter);
    app.draw();
    if app.writings().iter().any(|line| line.text == "Continue") {
        tap(&mut app, Key::Down);
    }
    tap(&mut app, Key::Enter);
    app.press(Key::Left);
    (0..200).for_each(|_| app.tick());
    app
}

/// Checks that the screen soon has `words`, on one line or over several. Saves
/// run on another thread, so their errors come a little later.
#[track_caller]
fn assert_says(app: &mut App, words: &str) {
    for _ in 0..1000 {
        app.draw();
        let lines: Vec<&str> =
            app.writings().iter().map(|line| line.text.as_str()).collect();
        if lines.join(" ").contains(words) {
            return;
        }
        thread::sleep(Duration::from_millis(20));
        app.tick();
    }
    panic!("no `{words}` in {:?}", app.writings());
}

/// Presses `key` and releases it.
fn tap(app: &mut App, key: Key) {
    app.press(key);
    app.release(key);
}

/// Checks that saving a score, and an option, is refused for `reason` on
/// screen, and that play goes on. `FILE` in `reason` stands for the file.
#[track_caller]
fn assert_cannot_save(folder: &Path, reason: &str) {
    for (key, file) in [(Key::Character('r'), 0), (Key::Function(11), 1)] {
        let mut app = scoring(folder);
        app.press(key);
        let reason = reason.replace("FILE", FILES[file]);
        let notice = format!("Cannot save {}: {reason}.", FILES[file]);
        assert_says(&mut app, &notice);
        assert!(app.caption().starts_with("Playing"));
    }
}

/// Makes every write of `name` fail, and returns the folder that is in the way.
fn block_draft(folder: &Path, name: &str) -> PathBuf {
    let draft = folder.join(format!("{name}.draft"));
    fs::create_dir(&draft).unwrap();
    draft
}

#[test]
fn the_folder_is_made_by_the_first_save_and_no_draft_stays() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("año 1/data");
    let mut app = scoring(&folder);
    assert!(!folder.exists());
    app.shut_down();
    assert!(folder.join("scores.json").exists());
    assert!(!folder.join("scores.json.draft").exists());
}

#[test]
fn a_failed_write_is_told_of_and_leaves_the_old_files() {
    let folder = TempDir::new().unwrap();
    let mut app = scoring(folder.path());
    app.press(Key::Function(11));
    app.shut_down();
    let read = |name: &&str| fs::read(folder.path().join(name)).unwrap();
    let before: Vec<_> = FILES[..2].iter().map(read).collect();
    FILES.iter().for_each(|name| drop(block_draft(folder.path(), name)));
    assert_cannot_save(folder.path(), "FILE.draft is not a regular file");
    assert_eq!(FILES[..2].iter().map(read).collect::<Vec<_>>(), before);
}

#[test]
fn a_damaged_file_stays_until_it_can_be_set_aside() {
    for name in FILES {
        let folder = TempDir::new().unwrap();
        let aside = name.replace('.', ".damaged-1.");
        let read = |name| fs::read(folder.path().join(name)).unwrap();
        fs::write(folder.path().join(name), "{ oops").unwrap();
        let obstacle = block_draft(folder.path(), &aside);
        let notice = format!("Cannot save {name}: {aside}.draft is not");
        assert_says(&mut launch(folder.path()), &notice);
        assert_eq!(read(name), b"{ oops");
        fs::remove_dir(obstacle).unwrap();
        assert_says(&mut launch(folder.path()), &aside);
        assert_eq!(read(&aside), b"{ oops");
    }
}

#[test]
fn a_folder_that_not_even_root_can_make_is_told_of() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for folder in [file.path(), &file.path().join("data")] {
        assert_cannot_save(folder, "there is no such file or folder");
    }
}

#[test]
#[cfg(unix)]
fn a_read_only_folder_is_told_of() {
    use std::os::unix::fs::PermissionsExt;
    let folder = TempDir::new().unwrap();
    let read_only = fs::Permissions::from_mode(0o555);
    fs::set_permissions(folder.path(), read_only).unwrap();
    // Permissions do not stop root.
    if File::create(folder.path().join("probe")).is_err() {
        assert_cannot_save(folder.path(), "permission is denied");
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_cannot_be_read_is_told_of_and_left_alone() {
    for name in FILES {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join(name)).unwrap();
        let mut app = scoring(folder.path());
        assert_says(&mut app, &format!("Cannot read {name}: it is a folder"));
        app.press(Key::Function(11));
        app.shut_down();
        assert!(folder.path().join(name).is_dir());
    }
}

#[test]
fn a_new_level_is_listed_for_its_game_and_found_by_its_location() {
    let folder = TempDir::new().unwrap();
    let storage = Folder::find(Some(folder.path())).unwrap();
    let file = storage.create_level("pacman", "a.txt", b"P.").unwrap();
    assert_eq!(file.folder_name().unwrap(), "pacman");
    assert_eq!(storage.levels("pacman")[0].location(), file.location());
    assert!(storage.levels("bomberman").is_empty());
    let again = storage.level_at(&file.location().unwrap()).unwrap();
    assert_eq!(again.read().unwrap(), b"P.");
}
