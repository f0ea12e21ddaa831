//! Files that are imported: all those of a browser, and several on the desktop.

use laberinto_arcade::{Import, Memory, Storage};

use super::*;

/// On the menu, and the storage that the levels go to.
fn launch() -> (Visit, Rc<Memory>) {
    let storage = Rc::new(Memory::default());
    (Visit::launch(|launch| launch.storage = storage.clone()), storage)
}

fn import<T: AsRef<[u8]>>(visit: &mut Visit, files: &[(&str, T)]) {
    let mut import = Import::default();
    for (name, bytes) in files {
        visit.import(&mut import, upload(name, bytes));
    }
    visit.finish_import(import);
}

fn names(storage: &Memory, game: &str) -> Vec<String> {
    storage.levels(game).iter().map(|file| file.name()).collect()
}

/// Checks that some notice has `words`, after any that come before it.
fn wait_for_notice(visit: &mut Visit, words: &str) {
    visit.wait_until(|visit| {
        visit.wait(SECOND / 2);
        visit.lines().join(" ").contains(words)
    });
}

#[test]
fn a_level_with_a_warning_is_played_and_kept() {
    let (mut visit, storage) = launch();
    import(&mut visit, &[("a.lay", "######\n#P..P#\n######")]);
    assert_eq!(visit.place(), "Playing");
    assert_eq!(names(&storage, "pacman"), ["a.lay"]);
}

#[test]
fn a_level_that_is_refused_is_kept_so_that_it_can_be_edited() {
    let (mut visit, storage) = launch();
    import(&mut visit, &[("a.lay", DOORLESS)]);
    assert_says(&mut visit, "no door");
    wait_for_notice(&mut visit, "Added to your Bomberman levels: a.lay.");
    assert_eq!(names(&storage, "bomberman"), ["a.lay"]);
}

#[test]
fn a_second_file_of_the_same_name_leaves_the_first_and_says_so() {
    let (mut visit, storage) = launch();
    for text in [MAZE, MAZE, "#####\n#..P#\n#####"] {
        assert!(!visit.lines().join(" ").contains("Added"));
        import(&mut visit, &[("a.lay", text)]);
    }
    assert_says(&mut visit, "so that no level is replaced: a 2.lay.");
    assert_eq!(names(&storage, "pacman"), ["a 2.lay", "a.lay"]);
    let first = storage.read("levels/pacman/a.lay").unwrap();
    assert_eq!(first.unwrap(), MAZE.as_bytes());
}

#[test]
fn of_several_files_every_level_is_kept_and_one_for_this_game_is_played() {
    let (mut visit, storage) = launch();
    visit.tap("left enter");
    let game = replay(9, false);
    import(
        &mut visit,
        &[
            ("photo.png", PICTURE),
            ("game.replay", game.as_bytes()),
            ("slip.txt", DOORLESS.as_bytes()),
            ("ring.txt", ARENA.as_bytes()),
            ("house.txt", MAZE.as_bytes()),
        ],
    );
    assert_eq!(visit.caption(), "Playing · Tom & Jerry · Laberinto");
    assert_eq!(names(&storage, "bomberman"), ["ring.txt", "slip.txt"]);
    assert_eq!(names(&storage, "tomjerry"), ["house.txt"]);
    assert_eq!(names(&storage, "pacman"), [""; 0]);
    assert_says(&mut visit, "Bomberman levels: slip.txt, ring.txt.");
    assert_says(&mut visit, "until a mistake is fixed: slip.txt.");
    visit.tap("esc");
    wait_for_notice(&mut visit, "open it on its own: game.replay.");
    wait_for_notice(&mut visit, "photo.png is a picture");
}

#[test]
fn a_replay_is_watched_if_no_level_came_with_it_and_is_never_kept() {
    let (mut visit, storage) = launch();
    let game = replay(9, false);
    import(&mut visit, &[("cut", &game[..300]), ("whole", &game)]);
    assert_eq!(visit.place(), "Replay");
    assert_says(&mut visit, "cut cannot be watched");
    assert_eq!(names(&storage, "pacman"), [""; 0]);
}

#[test]
fn the_notice_about_many_files_counts_those_that_it_has_no_room_for() {
    let names = Vec::from_iter((0..30).map(|it| format!("{it:W>90}.txt")));
    let texts = [MAZE, STORY, DOORLESS].into_iter().cycle();
    let files = Vec::from_iter(names.iter().map(String::as_str).zip(texts));
    for &language in Language::ALL {
        let mut visit = Visit::launch(|launch| launch.language = language);
        import(&mut visit, &files);
        visit.wait(SECOND / 2);
        assert_says(&mut visit, " 17 ");
        check_frame(&mut visit, &Texts::new(language), &[]);
    }
}

/// A storage with no place for levels.
#[derive(Debug, Default)]
struct NoLevels(Memory);

impl Storage for NoLevels {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn lock(&self) -> io::Result<Box<dyn std::any::Any>> {
        self.0.lock()
    }
}

#[test]
fn a_level_that_cannot_be_kept_is_still_played_and_a_notice_says_why() {
    let storage = Rc::new(NoLevels::default());
    let mut visit = Visit::launch(|launch| launch.storage = storage);
    import(&mut visit, &[("a.lay", MAZE)]);
    assert_eq!(visit.place(), "Playing");
    assert_says(&mut visit, "a.lay could not be added to your levels");
    assert_says(&mut visit, "permission is denied");
}
