//! The player's own levels: dropped, listed, saved again, and mapped.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;

use laberinto_arcade::{Language, LevelFile, Memory, Storage, Texts};
use laberinto_media::picture::palette;

use crate::layout::check_frame;
use crate::support::{SECOND, Visit, choice};

/// A level that the right arrow wins.
const DOT_RIGHT: &str = "######\n#P  .#\n######";
/// One that it does not.
const DOT_LEFT: &str = "######\n#.  P#\n######";
/// One that is refused, at line 2 and column 4.
const SHUT_IN: &str = "#####\n#P#.#\n#####";

/// A file that a test can save.
#[derive(Debug)]
pub(crate) struct Draft {
    name: String,
    text: RefCell<String>,
    changed: Cell<bool>,
}

impl Draft {
    pub(crate) fn new(name: &str, text: &str) -> Rc<Self> {
        let text = RefCell::new(text.into());
        Rc::new(Self { name: name.into(), text, changed: false.into() })
    }

    pub(crate) fn save(&self, text: &str) {
        self.text.replace(text.into());
        self.changed.set(true);
    }
}

impl LevelFile for Draft {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        self.changed.set(false);
        Ok(self.text.borrow().clone().into())
    }

    fn has_changed(&self) -> bool {
        self.changed.get()
    }
}

/// A level file with this `text`, to drop on the window.
pub(crate) fn level_file(text: &str) -> Rc<Draft> {
    Draft::new("level.lay", text)
}

/// A storage whose `levels` folder holds one file.
#[derive(Debug)]
struct Folder(Memory, Rc<Draft>);

impl Storage for Folder {
    fn levels_folder(&self) -> Option<String> {
        Some("levels".to_owned())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.0.lock()
    }

    fn levels(&self, _game: &str) -> Vec<Rc<dyn LevelFile>> {
        vec![self.1.clone()]
    }
}

/// On the menu, with `file` in the folder of levels.
pub(crate) fn with_level_folder(file: Rc<Draft>) -> Visit {
    let storage = Rc::new(Folder(Memory::default(), file));
    Visit::launch(|launch| launch.storage = storage)
}

/// Drops a file that holds `text` on the menu, and waits for play to begin.
fn dropped(text: &str) -> (Visit, Rc<Draft>) {
    let (mut visit, file) = (Visit::menu(), Draft::new("mine.txt", text));
    visit.open(file.clone());
    visit.wait_for_control();
    (visit, file)
}

/// On Pac-Man's list of levels, with the cursor on `file`, its only own level.
fn listing(file: Rc<Draft>, language: Language) -> Visit {
    let heading = Texts::new(language).get("levels");
    let opened = (0..9).find_map(|row| {
        let mut visit = Visit::launch(|launch| {
            launch.language = language;
            launch.storage = Rc::new(Folder(Memory::default(), file.clone()));
        });
        visit.tap(&format!("enter {} enter", "down ".repeat(row)));
        (visit.place() == heading).then_some(visit)
    });
    let mut visit = opened.expect("no row opens the list");
    visit.tap("left");
    visit
}

fn says(visit: &mut Visit, words: &str) -> bool {
    visit.lines().iter().any(|line| line.contains(words))
}

fn win_with(visit: &mut Visit, key: &str) {
    visit.hold(key);
    visit.wait_for("Congratulations!");
}

#[test]
fn a_dropped_level_plays() {
    win_with(&mut dropped(DOT_RIGHT).0, "right");
}

#[test]
fn a_dropped_level_plays_in_the_game_that_it_suits() {
    let (visit, _) = dropped("######\n#P *X#\n######");
    assert_eq!(visit.caption(), "Playing · Bomberman · Laberinto");
}

#[test]
fn a_bad_drop_is_explained_while_play_goes_on() {
    let (mut visit, _) = dropped(DOT_RIGHT);
    visit.open(Draft::new("bad.txt", SHUT_IN));
    assert!(says(&mut visit, "bad.txt:2:4: there is something to eat"));
    assert!(says(&mut visit, "help: open a way"));
    win_with(&mut visit, "right");
}

#[test]
fn a_warning_shows_for_a_while_over_the_level() {
    let (mut visit, _) = dropped("######\n#P? .#\n######");
    assert!(says(&mut visit, "mine.txt:2:3: unknown symbol"));
    visit.wait(12 * SECOND);
    assert!(!says(&mut visit, "mine.txt:2:3"));
}

#[test]
fn a_saved_level_starts_again_as_it_now_is() {
    let (mut visit, file) = dropped(DOT_LEFT);
    file.save(DOT_RIGHT);
    win_with(&mut visit, "right");
}

#[test]
fn a_bad_save_leaves_the_game_running_until_a_good_one() {
    let (mut visit, file) = dropped(DOT_LEFT);
    let before = visit.game_tick();
    file.save(SHUT_IN);
    visit.wait(SECOND);
    assert_eq!(visit.game_tick(), before + u64::from(SECOND));
    assert!(says(&mut visit, "mine.txt:2:4"));
    file.save(DOT_RIGHT);
    visit.wait(SECOND);
    assert!(!says(&mut visit, "mine.txt:2:4"));
}

#[test]
fn a_level_saved_from_another_window_waits_for_the_player() {
    let (mut visit, file) = dropped(DOT_LEFT);
    visit.lose_focus();
    file.save(DOT_RIGHT);
    visit.wait(10 * SECOND);
    assert_ne!(visit.place(), "Playing");
}

#[test]
fn the_list_offers_the_players_files_with_their_facts() {
    let file = Draft::new("mine.txt", DOT_RIGHT);
    let mut visit = listing(file, Language::English);
    assert!(visit.shows("mine.txt") && says(&mut visit, "6 × 3, 1\u{a0}dot"));
    visit.tap("enter enter");
    win_with(&mut visit, "right");
}

#[test]
fn the_list_groups_the_digits_of_its_facts() {
    let level = format!("P\n{}", format!("{}\n", ".".repeat(100)).repeat(12));
    let file = Draft::new("big.txt", &level);
    assert!(says(&mut listing(file, Language::English), "1,200\u{a0}dots"));
}

#[test]
fn the_list_suggests_dropping_a_file_only_where_that_works() {
    let file = Draft::new("mine.txt", DOT_RIGHT);
    let mut visit = listing(file, Language::English);
    assert!(says(&mut visit, "drop its file"));
    visit.set_can_drop_files(false);
    assert!(
        !says(&mut visit, "drop") && says(&mut visit, "put its file in levels")
    );
}

#[test]
fn the_list_keeps_a_bad_file_from_being_played() {
    let mut visit = listing(Draft::new("bad.txt", SHUT_IN), Language::English);
    assert!(says(&mut visit, "bad.txt:2:4"));
    visit.tap("enter");
    assert!(visit.shows("Edit") && !visit.shows("Play"));
}

#[test]
fn the_text_of_the_list_fits_whatever_a_file_is_called() {
    for &language in Language::ALL {
        for text in [DOT_RIGHT, SHUT_IN] {
            let file = Draft::new(&"W".repeat(200), text);
            let mut visit = listing(file, language);
            check_frame(&mut visit, &Texts::new(language), &["key-escape"]);
        }
    }
}

#[test]
fn the_last_prize_of_a_large_board_stands_out_on_the_map() {
    for (game, prize) in
        [("pacman", "."), ("tomjerry", "."), ("bomberman", "X")]
    {
        let frame = |column: usize| {
            let (wall, last) = ("#".repeat(200), "_".repeat(column) + prize);
            let rows = [&wall, "P"].into_iter().chain(["_"; 200]);
            let rows: Vec<&str> = rows.chain([last.as_str(), &wall]).collect();
            let mut visit = Visit::playing(choice(game, &rows));
            visit.wait(SECOND);
            visit.draw().clone()
        };
        let (one, other) = (frame(80), frame(120));
        let spot = (390..640).flat_map(|x| (0..160).map(move |y| (x, y)));
        let lit = spot.filter(|&(x, y)| {
            one.pixel(x, y) == Some(palette::YELLOW)
                && other.pixel(x, y) != one.pixel(x, y)
        });
        assert!(lit.count() >= 9, "{game}");
    }
}

#[test]
fn a_notice_fits_however_long_the_name_and_the_line() {
    let text = format!("P.{}?", " ".repeat(400));
    for &language in Language::ALL {
        let mut visit = Visit::launch(|launch| launch.language = language);
        visit.open(Draft::new(&"W".repeat(300), &text));
        visit.wait(SECOND / 2);
        assert!(says(&mut visit, "WWW"));
        check_frame(&mut visit, &Texts::new(language), &["↑"]);
    }
}

#[test]
fn an_arena_dropped_on_the_story_is_selected_in_the_lobby() {
    let mut visit = Visit::menu();
    visit.tap("right enter");
    visit.open(Draft::new("ring.lay", "#######\n#P * P#\n#######"));
    visit.tap("enter");
    assert_eq!(visit.place(), "Lobby");
    visit.tap("enter");
    assert!(visit.shows("Round 1") && !visit.shows("Rivet"));
}
