//! The gallery of levels: its grid, its buttons, and the way back to it.

mod daily;
mod own;
mod phone;
mod results;

use std::cell::Cell;
use std::rc::Rc;

use laberinto_arcade::{App, Language, Launch, Memory, Storage, Texts};
use serde_json::Value;

use super::{KEYS, PAD, ranked};
use crate::layout::check_frame;
use crate::loading::slow_stopwatch;
use crate::support::{SECOND, Visit};

/// A level that the right arrow clears, for 20 points.
const TWO_DOTS: &str = "#####\n#P..#\n#####";
/// One that is refused, at line 2 and column 4.
const SHUT_IN: &str = "#####\n#P#.#\n#####";
/// The keys from the first card to the last of the player's levels.
const TO_OWN: &str = "left";

thread_local! {
    /// What the clock says, in the test that runs on this thread.
    static TODAY: Cell<&'static str> = const { Cell::new("2026-12-25") };
}

/// Saved files and levels that outlast a visit.
struct Home(Rc<Memory>);

impl Home {
    /// With these files in the folder of levels: `pacman/a.txt`, for example.
    fn with(levels: &[(&str, &str)]) -> Self {
        let home = Self(Rc::default());
        for (name, text) in levels {
            home.write(&format!("levels/{name}"), text);
        }
        home
    }

    /// With one level of Pac-Man.
    fn with_level(text: &str) -> Self {
        Self::with(&[("pacman/mine.txt", text)])
    }

    /// With `count` levels of Pac-Man, from `000.txt` on, which all differ.
    fn with_many(count: usize) -> Self {
        let home = Self::with(&[]);
        for number in 0..count {
            let text = format!("#P{}#", ".".repeat(number + 1));
            home.write(&format!("levels/pacman/{number:03}.txt"), &text);
        }
        home
    }

    fn write(&self, name: &str, text: &str) {
        self.0.write(name, text.as_bytes()).unwrap();
    }

    fn text(&self, name: &str) -> Option<String> {
        Some(String::from_utf8(self.0.read(name).unwrap()?).unwrap())
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.text(name).expect(name)).unwrap()
    }

    /// On the start page of `game`.
    fn launch(&self, game: &str, adjust: impl FnOnce(&mut Launch)) -> Visit {
        Visit::launch(|launch| {
            launch.storage = self.0.clone();
            launch.today = || TODAY.get().into();
            launch.choice = Some(ranked(game).for_link());
            adjust(launch);
        })
    }

    fn start_page(&self, game: &str) -> Visit {
        self.launch(game, |_| {})
    }

    /// In the gallery of `game`, on its first card.
    fn gallery(&self, game: &str) -> Visit {
        let mut visit = self.start_page(game);
        visit.choose(KEYS, "Levels");
        visit
    }

    /// The same, on the last of the player's levels.
    fn on_own_level(&self, game: &str) -> Visit {
        let mut visit = self.gallery(game);
        visit.tap(TO_OWN);
        visit
    }
}

impl Visit {
    /// The name over the details of the selected card.
    fn selected(&mut self) -> String {
        self.draw();
        let mut lines = self.writings().iter();
        lines.find(|line| line.area.x > 430).unwrap().text.clone()
    }

    /// Clicks the last line that says `label`, once all has come to rest.
    #[track_caller]
    pub(crate) fn click_words(&mut self, label: &str) {
        self.wait(SECOND);
        self.draw();
        let line = self.writings().iter().rfind(|line| line.text == label);
        let (x, y) = line.expect(label).area.centre();
        App::click(self, x, y);
    }

    /// Steers in `way` until the game is won, and waits for the medal to land.
    fn clear(&mut self, way: &str) {
        self.wait_until(|visit| {
            visit.tap(way);
            visit.place() == "Congratulations!"
        });
        self.wait(SECOND);
    }

    /// Leaves the ending, and waits until presses count again.
    fn finish(&mut self) {
        self.tap("enter");
        self.wait(SECOND);
    }
}

#[test]
fn the_cards_are_the_day_the_usual_game_the_extras_two_more_and_the_own() {
    for hand in [KEYS, PAD] {
        let mut visit = Home::with_level(TWO_DOTS).gallery("pacman");
        let mut names = Vec::new();
        for _ in 0..11 {
            names.push(visit.selected());
            hand(&mut visit, "right");
        }
        assert_eq!(
            names.join(", "),
            "Maze of the day, The usual game, First bite, Four winds, \
             Snail shell, Full house, Big city, New level, Paste a code, \
             mine.txt, Maze of the day"
        );
    }
}

#[test]
fn a_new_level_and_a_code_are_in_view_however_many_levels_the_player_has() {
    for game in ["pacman", "bomberman", "tomjerry"] {
        let home = Home::with(&[]);
        for number in 0..9 {
            home.write(&format!("levels/{game}/{number}.txt"), "#P #");
        }
        let mut visit = home.gallery(game);
        assert!(visit.shows("New level") && visit.shows("Paste a code"));
    }
}

#[test]
fn up_and_down_keep_to_a_column_and_wrap_around_unless_they_are_held() {
    let mut visit = Home::with_level(TWO_DOTS).gallery("pacman");
    visit.tap("right");
    for (key, name) in [
        ("down", "Snail shell"),
        ("down", "New level"),
        ("down", "mine.txt"),
        ("down", "Maze of the day"),
        ("up", "mine.txt"),
        ("up", "Big city"),
    ] {
        visit.tap(key);
        assert_eq!(visit.selected(), name);
    }
    visit.hold("up");
    visit.wait(3 * SECOND);
    assert_eq!(visit.selected(), "Maze of the day");
}

#[test]
fn a_card_shows_its_own_board() {
    let card = |text| {
        let mut visit = Home::with_level(text).on_own_level("pacman");
        visit.wait(SECOND);
        visit.tap("up");
        visit.wait(SECOND);
        visit.pixels()
    };
    assert!(card(TWO_DOTS) == card(TWO_DOTS));
    assert!(card(TWO_DOTS) != card("#####\n#..P#\n#####"));
}

#[test]
fn a_game_from_the_gallery_ends_on_its_card_however_it_is_left() {
    for game in ["pacman", "tomjerry"] {
        let home = Home::with(&[(&format!("{game}/mine.txt"), TWO_DOTS)]);
        let mut visit = home.on_own_level(game);
        visit.tap("enter enter");
        visit.clear("right");
        assert!(visit.shows("Levels"), "the ending says where Enter leads");
        visit.finish();
        assert_eq!(visit.place(), "Levels");
        assert_eq!(visit.selected(), "mine.txt");
        visit.tap("enter enter q");
        assert_eq!(visit.place(), "Levels");
        assert_eq!(visit.take_requests(), []);
    }
}

#[test]
fn the_usual_game_is_ranked_and_ends_on_the_start_page() {
    let home = Home::with(&[]);
    let mut visit = home.gallery("pacman");
    visit.tap("right enter enter");
    visit.walk("left", SECOND / 2);
    visit.wait_for("Your name");
    visit.wait(SECOND);
    visit.finish();
    assert_eq!(visit.place(), "Pac-Man");
    assert_eq!(home.text("results.json"), None);
    let mut visit = home.gallery("pacman");
    visit.tap("right");
    assert!(visit.shows("Best: 30") && !visit.says("Lose no life"));
}

#[test]
fn one_click_selects_a_level_and_a_second_plays_it() {
    let mut visit = Home::with(&[]).gallery("pacman");
    visit.click_words("Four winds");
    assert_eq!(visit.selected(), "Four winds");
    assert_eq!(visit.place(), "Levels");
    App::click(&mut visit, 70, 170);
    assert_eq!(visit.place(), "Playing");
}

#[test]
fn a_click_on_the_scroll_bar_turns_a_page() {
    let mut visit = Home::with_many(30).gallery("pacman");
    for (y, shown, hidden) in
        [(315, "000.txt", "Paste a code"), (32, "Paste a code", "000.txt")]
    {
        visit.draw();
        App::click(&mut visit, 425, y);
        visit.wait(SECOND);
        assert!(visit.shows(shown) && !visit.shows(hidden), "{shown}");
    }
}

#[test]
fn a_slow_machine_fills_in_the_cards_in_view_and_then_rests() {
    let home = Home::with(&[]);
    for number in 0..200 {
        let text = format!("name = Maze {number}\n{TWO_DOTS}");
        home.write(&format!("levels/pacman/{number:03}.txt"), &text);
    }
    let mut visit = home.launch("pacman", |own| own.stopwatch = slow_stopwatch);
    visit.choose(KEYS, "Levels");
    visit.wait(SECOND);
    visit.tap("up up up up");
    visit.wait(SECOND);
    assert!(visit.shows("Maze 194") && !visit.says(".txt"));
    visit.tap("down down down down");
    visit.wait(SECOND);
    visit.draw();
    visit.tick();
    assert!(!visit.has_changed(), "nothing is left to draw");
}

#[test]
fn each_move_and_each_choice_has_a_sound() {
    for keys in ["right", "enter", "enter down", "enter esc", "esc"] {
        let home = Home::with(&[]);
        home.write("options.json", r#"{"version": 1, "music": 0}"#);
        let mut visit = home.gallery("pacman");
        let (before, last) = keys.rsplit_once(' ').unwrap_or(("", keys));
        visit.tap(before);
        visit.listen(2 * SECOND);
        assert!(!visit.hears(10));
        visit.tap(last);
        assert!(visit.hears(10), "{keys}");
    }
}

#[test]
fn the_text_of_every_card_fits_in_both_languages() {
    let long = format!("name = {}\n{TWO_DOTS}", "Ñandú ".repeat(40));
    for &language in Language::ALL {
        for game in ["pacman", "bomberman", "tomjerry"] {
            let name = |stem: &str| format!("{game}/{stem}.txt");
            let home = Home::with(&[
                (&name("a"), &long),
                (&name(&"W".repeat(200)), SHUT_IN),
            ]);
            let mut visit = home.launch(game, |own| own.language = language);
            visit.tap("down down enter");
            for _ in 0..11 {
                visit.wait(SECOND / 2);
                check_frame(&mut visit, &Texts::new(language), &["key-enter"]);
                visit.tap("right");
            }
        }
    }
}
