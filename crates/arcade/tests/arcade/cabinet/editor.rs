//! The level editor, worked through its screens.

mod drawing;
mod forms;
mod helping;
mod saving;
mod testing;

use std::rc::Rc;

use laberinto_arcade::{App, Choice, Memory, Storage, Title};
use laberinto_rules::Setup;
use laberinto_views::keys::Tap;

use crate::support::{SECOND, Visit};

/// Where the level of most tests is stored.
const FILE: &str = "levels/pacman/maze.txt";
/// A small maze. The cursor begins on its middle cell, which is floor.
const ROOM: &str = "#######\n#P    #\n#     #\n#    .#\n#######\n";

/// A player in the editor, and the storage that outlasts him.
struct Author {
    visit: Visit,
    storage: Rc<Memory>,
}

/// The usual board of `mode` of `game`.
fn usual(game: &str, mode: &str) -> Choice {
    let title = Title::named(game).unwrap();
    let mode = title.modes().iter().find(|own| own.name() == mode).unwrap();
    Choice::new(title, mode, Setup::default()).unwrap()
}

impl Author {
    /// On the menu, with `storage`. Each `run` has other ids and seeds.
    fn launch(storage: &Rc<Memory>, run: u64) -> Self {
        let visit = Visit::launch(|launch| {
            launch.storage = storage.clone();
            launch.entropy = run;
        });
        Self { visit, storage: storage.clone() }
    }

    /// Editing [`FILE`], which holds `text`.
    fn editing(text: &str) -> Self {
        let storage = Rc::new(Memory::default());
        storage.write(FILE, text.as_bytes()).unwrap();
        Self::launch(&storage, 0).opening_file()
    }

    /// In the form for a new level of `mode` of `game`.
    fn beginning(game: &str, mode: &str) -> Self {
        let mut author = Self::launch(&Rc::default(), 0);
        author.edit(&usual(game, mode), false);
        author
    }

    fn opening_file(mut self) -> Self {
        let file = self.storage.level_at(FILE).unwrap();
        self.edit(&usual("pacman", "standard").reloading_from(file), false);
        self.wait(SECOND);
        self
    }

    /// The text of the stored file called `name`.
    #[track_caller]
    fn stored(&self, name: &str) -> String {
        let bytes = self.storage.read(name).unwrap().expect(name);
        String::from_utf8(bytes).unwrap()
    }

    /// Saves, and returns what [`FILE`] then holds.
    fn saved(&mut self) -> String {
        assert!(self.shortcut('s', false));
        self.stored(FILE)
    }

    /// Saves a new level of `game` as `a`, and returns its file's text.
    fn saved_as_new(&mut self, game: &str) -> String {
        assert!(self.shortcut('s', false));
        self.set_text("a");
        self.tap("enter");
        self.stored(&format!("levels/{game}/a.txt"))
    }

    /// The middle of a cell of a board like [`ROOM`], which is shown doubled.
    fn pixel(&mut self, x: i32, y: i32) -> (i32, i32) {
        self.draw();
        let mut targets = self.targets().into_iter();
        let area = targets.find(|own| own.1 == Tap::Board).unwrap().0;
        (area.centre().0 + 40 * (x - 3), area.centre().1 + 40 * (y - 2))
    }

    /// Drags the left button from one cell to another.
    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        let (from, to) = (self.pixel(from.0, from.1), self.pixel(to.0, to.1));
        self.press_pointer(from.0, from.1);
        self.move_pointer(to.0, to.1);
        self.release_pointer();
    }

    /// Clicks the button or the symbol whose tooltip begins with `words`.
    #[track_caller]
    fn click_on(&mut self, words: &str) {
        self.draw();
        for (area, tap) in self.targets() {
            let (x, y) = area.centre();
            if matches!(tap, Tap::Choice(..)) {
                self.move_pointer(x, y);
                if self.lines().iter().any(|line| line.starts_with(words)) {
                    return App::click(self, x, y);
                }
            }
        }
        panic!("nothing is called {words}");
    }
}

impl std::ops::Deref for Author {
    type Target = Visit;

    fn deref(&self) -> &Visit {
        &self.visit
    }
}

impl std::ops::DerefMut for Author {
    fn deref_mut(&mut self) -> &mut Visit {
        &mut self.visit
    }
}
