//! Tests of saving, renaming and deleting level files in a real folder.

use tempfile::TempDir;

use super::*;

/// The names of all that is in `folder`, hidden files too.
fn names_in(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let mut names: Vec<String> =
        entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn create(folder: &TempDir, name: &str, text: &str) -> io::Result<Watched> {
    Watched::create(folder.path().join(name), text.as_bytes())
}

#[test]
fn writing_creates_or_replaces_the_file_and_is_not_taken_for_a_change() {
    let folder = TempDir::new().unwrap();
    let file = Watched::new(folder.path().join("a.txt"));
    let location = file.location();
    for text in ["P.", "P.."] {
        file.write(text.as_bytes()).unwrap();
        assert!(!file.has_changed() && !file.has_changed());
        assert_eq!(fs::read_to_string(&file.path).unwrap(), text);
    }
    assert_eq!(names_in(&folder), ["a.txt"]);
    assert_eq!(file.location(), location);
}

#[test]
fn neither_a_new_file_nor_a_renamed_one_replaces_another() {
    let folder = TempDir::new().unwrap();
    let first = create(&folder, "a", "first").unwrap();
    let second = create(&folder, "b", "second").unwrap();
    let errors = [create(&folder, "a", "").err(), second.rename("a").err()];
    for error in errors {
        assert_eq!(error.unwrap().kind(), ErrorKind::AlreadyExists);
    }
    assert_eq!(first.read().unwrap(), b"first");
    assert_eq!(second.rename("B").unwrap().read().unwrap(), b"second");
    assert_eq!(names_in(&folder), ["B", "a"]);
    first.delete().unwrap();
    assert!(first.rename("c").is_err());
    assert_eq!(names_in(&folder), ["B"]);
}

#[cfg(unix)]
#[test]
fn writing_keeps_a_link_and_the_permissions_and_spares_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = TempDir::new().unwrap();
    let [link, real] = ["link", "real"].map(|name| folder.path().join(name));
    symlink("real", &link).unwrap();
    let file = Watched::new(link.clone());
    file.write(b"first").unwrap();
    fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    file.write(b"second").unwrap();
    let mode = fs::metadata(&real).unwrap().permissions().mode();
    assert_eq!((link.is_symlink(), mode & 0o777), (true, 0o640));
    fs::set_permissions(&real, PermissionsExt::from_mode(0o440)).unwrap();
    assert!(file.write(b"third").is_err());
    assert_eq!(fs::read(&real).unwrap(), b"second");
}
