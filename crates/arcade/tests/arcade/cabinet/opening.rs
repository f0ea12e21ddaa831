//! An opening comes before a new game at the first stage, and before no other.

use laberinto_arcade::{App, Choice, Language, PadButton, PadEvent, Title};
use laberinto_rules::Setup;
use laberinto_views::paint::Region;

use super::{Disk, KEYS, Steps, ranked};
use crate::layout::check_writings;
use crate::support::{SECOND, Visit, choice};

/// The story's first caption.
const FIRST_CAPTION: &str = "On your way home, you saw something shine.";

/// A second into the story's opening.
fn opening() -> Visit {
    let mut visit = Disk::new().start_page(ranked("bomberman"));
    visit.tap("enter");
    visit.wait(SECOND);
    assert_eq!(visit.place(), "Opening");
    visit
}

/// The inputs of the first seconds of the game that follows `skip`.
fn replay_after(skip: Steps) -> Vec<u8> {
    let mut visit = opening();
    visit.draw();
    skip(&mut visit);
    assert_eq!(visit.place(), "Playing");
    visit.wait(5 * SECOND);
    visit.replay().unwrap().1
}

#[test]
fn the_story_opens_with_four_captions_and_then_starts_by_itself() {
    for &language in Language::ALL {
        let mut visit = Visit::start_page(ranked("bomberman"), language);
        visit.tap("enter");
        let mut captions = Vec::new();
        for _ in 0..15 {
            assert!(!visit.is_playing());
            captions.push(visit.lines().remove(0));
            check_writings(visit.writings(), "the opening");
            visit.wait(SECOND);
        }
        captions.dedup();
        assert_eq!(captions.len(), 4, "{captions:?}");
        assert!(visit.is_playing());
    }
}

#[test]
fn the_adventure_has_an_opening_of_its_own() {
    let mut visit = Disk::new().menu();
    visit.tap("right enter right");
    visit.wait_until(|visit| {
        visit.tap("enter");
        visit.place() == "Opening"
    });
    assert!(visit.shows("Five lighthouses watched over the sleeping chicks."));
}

#[test]
fn an_opening_has_music_and_says_how_to_skip_it() {
    let mut visit = opening();
    assert_eq!(visit.lines(), [FIRST_CAPTION, "Enter", "Skip"]);
    assert!(visit.hears(SECOND));
}

#[test]
fn any_press_skips_an_opening_and_does_nothing_in_the_game_even_if_held() {
    let untouched = replay_after(|visit| visit.wait_for("Playing"));
    let presses: [Steps; 7] = [
        |visit| visit.hold("space"),
        |visit| visit.hold("right"),
        |visit| visit.hold("esc"),
        |visit| visit.hold("q"),
        |visit| visit.pad(0, PadEvent::Pressed(PadButton::South)),
        |visit| visit.pad(0, PadEvent::Stick(1.0, 0.0)),
        |visit| App::click(visit, 320, 100),
    ];
    for (index, press) in presses.into_iter().enumerate() {
        assert!(replay_after(press) == untouched, "press {index}");
    }
}

#[test]
fn on_a_phone_both_the_picture_and_the_bar_skip_an_opening() {
    for name in ["The miner and the labyrinth", "Skip"] {
        let mut visit = opening().on_phone();
        visit.draw();
        let body = visit.document().unwrap().nodes(Region::Body);
        assert_eq!(body[0].children[1].name(), Some(FIRST_CAPTION));
        visit.choose_named(name, 0);
        assert_eq!(visit.place(), "Playing");
    }
}

#[test]
fn no_opening_comes_before_practice_a_level_a_later_stage_or_a_demo() {
    let title = Title::named("bomberman").unwrap();
    let mut setup = Setup::default();
    setup.stage = 11;
    let later = Choice::new(title, &title.modes()[0], setup).unwrap();
    let level = choice("bomberman", &["#######", "#P *X1#", "#######"]);
    for choice in [later, level, ranked("pacman")] {
        let mut visit = Disk::new().start_page(choice);
        visit.tap("enter");
        assert_eq!(visit.place(), "Playing");
    }
    let mut visit = Disk::new().start_page(ranked("bomberman"));
    visit.wait_until(|visit| visit.place() != "Bomberman");
    assert_eq!(visit.place(), "Demo");
    visit.tap("enter");
    visit.choose(KEYS, "Practice");
    assert_eq!(visit.place(), "Playing");
}

#[test]
fn no_opening_comes_before_a_restart_or_a_continued_game() {
    let mut visit = Disk::new().menu();
    visit.tap("right enter enter enter r r");
    assert_eq!(visit.place(), "Playing");
    visit.walk("down", SECOND);
    visit.tap("q");
    visit.wait(SECOND);
    visit.tap("enter enter");
    assert_eq!(visit.place(), "Paused");
}

#[test]
fn an_opening_that_the_player_has_left_waits_for_a_press_at_its_end() {
    let mut visit = opening();
    visit.lose_focus();
    visit.wait(20 * SECOND);
    assert!(visit.place() == "Opening" && visit.shows("Play"));
    visit.tap("enter");
    assert_eq!(visit.place(), "Playing");
}
