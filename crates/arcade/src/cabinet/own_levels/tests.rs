//! Tests of the player's own levels, in a storage in memory.

use super::*;
use crate::Launch;

const MAZE: &[u8] = b"#####\n#P..#\n#####";
const OTHER_MAZE: &[u8] = b"#####\n#..P#\n#####";

fn cabinet() -> Cabinet {
    Cabinet::new(&Launch::default())
}

fn game(name: &str) -> &'static Title {
    Title::named(name).unwrap()
}

/// The modes whose lists have the file called `name`.
fn lists_with(cabinet: &Cabinet, name: &str) -> String {
    let all = Title::all().iter().flat_map(|title| title.choices());
    let listing = all.filter(|choice| {
        cabinet.own_levels(choice).iter().any(|file| file.name() == name)
    });
    let names = listing.map(|choice| choice.mode.name());
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_new_level_never_replaces_one_of_the_same_name() {
    let (cabinet, pacman) = (cabinet(), game("pacman"));
    cabinet.storage().write("levels/MAZE 2.txt", MAZE).unwrap();
    let first = cabinet.add_level(pacman, "maze", MAZE).unwrap();
    let second = cabinet.add_level(pacman, "Maze", OTHER_MAZE).unwrap();
    let copy = cabinet.add_level(pacman, "maze", MAZE).unwrap();
    let names = [&first, &second, &copy].map(|file| file.name());
    assert_eq!(names, ["maze.txt", "Maze 3.txt", "maze 4.txt"]);
    assert_eq!(first.read().unwrap(), MAZE);
    assert_eq!(second.read().unwrap(), OTHER_MAZE);
}

#[test]
fn a_file_that_is_opened_twice_is_kept_once() {
    let cabinet = cabinet();
    let names = [MAZE, OTHER_MAZE, MAZE, OTHER_MAZE].map(|bytes| {
        cabinet.keep_level(game("pacman"), "a.lay", bytes).unwrap().name()
    });
    assert_eq!(names, ["a.lay", "a 2.lay", "a.lay", "a 2.lay"]);
}

#[test]
fn a_file_is_found_again_by_its_location_and_read_as_it_is_now() {
    let cabinet = cabinet();
    let file = cabinet.add_level(game("pacman"), "a", MAZE).unwrap();
    let again = cabinet.storage().level_at(&file.location().unwrap()).unwrap();
    again.write(OTHER_MAZE).unwrap();
    assert!(file.has_changed() && !again.has_changed());
    assert_eq!(file.read().unwrap(), OTHER_MAZE);
    assert!(cabinet.storage().level_at("scores.json").is_none());
}

#[test]
fn renaming_changes_the_key_and_the_file_but_no_other_file() {
    let (mut cabinet, pacman) = (cabinet(), game("pacman"));
    let other = cabinet.add_level(pacman, "b", OTHER_MAZE).unwrap();
    let file = cabinet.add_level(pacman, "a", MAZE).unwrap();
    let renamed = cabinet.rename_level(&file, "B").unwrap();
    assert_eq!(renamed.name(), "B 2.txt");
    assert_eq!(renamed.read().unwrap(), [b"name = B\n", MAZE].concat());
    assert_eq!(other.read().unwrap(), OTHER_MAZE);
    assert_eq!(file.read().unwrap_err().kind(), ErrorKind::NotFound);
    for name in ["b", "B"] {
        let same = cabinet.rename_level(&other, name).unwrap();
        assert_eq!(same.name(), format!("{name}.txt"));
    }
}

#[test]
fn a_level_that_release_0_1_0_saved_is_listed_renamed_and_deleted() {
    let mut cabinet = cabinet();
    cabinet.storage().write("levels/old.lay", MAZE).unwrap();
    let modes = lists_with(&cabinet, "old.lay");
    assert_eq!(modes, "standard arcade standard");
    let file = &cabinet.own_levels(&Choice::default_for(game("pacman")))[0];
    let renamed = cabinet.rename_level(file, "new").unwrap();
    assert_eq!(lists_with(&cabinet, "old.lay"), "");
    assert_eq!(lists_with(&cabinet, "new.lay"), modes);
    cabinet.delete_level(&renamed).unwrap();
    assert_eq!(lists_with(&cabinet, "new.lay"), "");
}

#[test]
fn each_list_has_the_levels_of_its_own_mode_even_if_they_are_unfinished() {
    for (text, modes) in [
        ("#P * P#", "battle"),
        ("#P *X 1#", "standard adventure"),
        ("#P * !#", "adventure"),
        ("#P * #", "standard battle adventure"),
        ("#####", "standard battle adventure"),
    ] {
        let cabinet = cabinet();
        cabinet.add_level(game("bomberman"), "a", text.as_bytes()).unwrap();
        assert_eq!(lists_with(&cabinet, "a.txt"), modes, "{text}");
    }
}

#[test]
fn whatever_is_stored_is_in_some_list() {
    for bytes in [&b""[..], b"\0\0\0", b"Please read me.", MAZE, b"#P*X#"] {
        for folder in ["", "pacman/", "bomberman/", "tomjerry/"] {
            let cabinet = cabinet();
            let key = format!("levels/{folder}a");
            cabinet.storage().write(&key, bytes).unwrap();
            assert_ne!(lists_with(&cabinet, "a"), "", "{key}: {bytes:?}");
        }
    }
}
