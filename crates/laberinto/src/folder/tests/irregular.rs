//! Pipes, devices and leftover drafts in the data folder.

use std::fs;
use std::os::unix::fs::{FileTypeExt, symlink};
use std::path::Path;
use std::process::Command;

use laberinto_arcade::{Language, Storage, Texts};
use tempfile::TempDir;

use super::Folder;

/// Makes a named pipe at `path`.
fn make_pipe(path: &Path) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}

#[test]
fn a_pipe_is_refused_by_name_wherever_it_is_and_is_left_alone() {
    type Action = fn(&Folder) -> std::io::Result<()>;
    let actions: [(&str, Action); 6] = [
        ("a.json", |folder| folder.read("a.json").map(drop)),
        ("a.json", |folder| folder.write("a.json", b"new")),
        ("a.json.draft", |folder| folder.write("a.json", b"new")),
        ("lock", |folder| folder.lock().map(drop)),
        ("b/c.replay", |folder| folder.read("b/c.replay").map(drop)),
        ("b/c.replay.draft", |folder| folder.write("b/c.replay", b"new")),
    ];
    for (name, action) in actions {
        let home = TempDir::new().unwrap();
        let pipe = home.path().join(name);
        fs::create_dir(home.path().join("b")).unwrap();
        make_pipe(&pipe);
        let error = action(&Folder(home.path().to_owned())).unwrap_err();
        let name = pipe.file_name().unwrap().display();
        assert_eq!(
            Texts::new(Language::English).describe_io(&error),
            format!("{name} is not a regular file")
        );
        assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
    }
}

#[test]
fn a_link_is_followed_to_a_file_but_not_to_a_device() {
    let home = TempDir::new().unwrap();
    let (folder, path) =
        (Folder(home.path().to_owned()), |name| home.path().join(name));
    fs::write(path("real"), "old").unwrap();
    symlink(path("real"), path("a.json")).unwrap();
    folder.write("a.json", b"new").unwrap();
    assert_eq!(fs::read(path("real")).unwrap(), b"new");
    symlink("/dev/null", path("b.json")).unwrap();
    assert!(folder.read("b.json").is_err());
    assert!(folder.write("b.json", b"new").is_err());
}

#[test]
fn saving_clears_the_drafts_that_kills_left_and_no_other_file() {
    let home = TempDir::new().unwrap();
    let (folder, path) =
        (Folder(home.path().to_owned()), |name| home.path().join(name));
    let stale = ["scores.json.draft", "replays/top-1.replay.draft"];
    let others = ["mine.json.draft", "replays/notes.draft", "replays/a.replay"];
    fs::create_dir(path("replays")).unwrap();
    for name in stale.into_iter().chain(others) {
        fs::write(path(name), "left").unwrap();
    }
    folder.write("scores.json", b"new").unwrap();
    folder.write("replays/top-2.replay", b"new").unwrap();
    assert_eq!(stale.map(|name| path(name).exists()), [false; 2]);
    assert_eq!(others.map(|name| path(name).exists()), [true; 3]);
}
