//! The start pages and the manuals say what there is to do.

use laberinto_arcade::{Choice, Language, Texts, Title};
use laberinto_media::picture::Rect;
use laberinto_rules::Setup;

use super::sharing::{MAZE, link_to};
use super::{Disk, KEYS, ranked};
use crate::layout::check_writings;
use crate::support::Visit;

/// Calls `check` on the start page of each mode, in each language.
fn on_each_start_page(check: impl Fn(&mut Visit, &Texts, &Title, &str)) {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        for &title in Title::all() {
            for mode in title.modes() {
                let choice = Choice::new(title, mode, Setup::default());
                let mut visit = Visit::start_page(choice.unwrap(), language);
                check(&mut visit, &texts, title, mode.name());
            }
        }
    }
}

#[test]
fn a_game_with_several_modes_says_what_each_is_like() {
    on_each_start_page(|visit, texts, title, mode| {
        if title.modes().len() > 1 {
            let about = texts.get(&format!("{}.{mode}-about", title.name()));
            assert!(visit.shows(&about), "{about}");
            check_writings(visit.writings(), mode);
        }
    });
}

#[test]
fn a_start_page_explains_the_row_under_the_cursor() {
    let mut visit = Disk::new().start_page(ranked("tomjerry"));
    for (row, words) in [
        ("Practice", "Rewind any mistake"),
        ("Levels", "an editor"),
        ("Maze of the day", "the same for everybody"),
    ] {
        assert!(!visit.says(words));
        visit.point_at(KEYS, row);
        assert!(visit.says(words), "{row}");
    }
}

#[test]
fn every_manual_tells_of_practice_replays_levels_and_sharing() {
    on_each_start_page(|visit, texts, _, mode| {
        visit.tap("h left left");
        for name in ["continue", "practice", "replay", "levels", "sharing"] {
            let text = texts.get(&format!("{name}.text"));
            assert!(visit.says(&text), "{mode}: {text}");
        }
        check_writings(visit.writings(), mode);
    });
}

#[test]
fn only_a_mode_with_a_maze_of_the_day_has_it_in_its_manual() {
    for (keys, has_maze) in [("enter", true), ("right enter left", false)] {
        let mut visit = Disk::new().menu();
        visit.tap(&format!("{keys} h left left"));
        assert_eq!(visit.says("A new maze each day"), has_maze);
    }
}

#[test]
fn the_manual_explains_the_kick_beside_the_boss_that_needs_it() {
    let mut visit = Visit::menu();
    visit.tap("right enter right h right right right right right");
    assert!(visit.shows("Queen Walrus") && visit.shows("Kick"));
}

#[test]
fn the_manual_does_not_take_one_of_a_single_life() {
    let mut visit = Visit::menu();
    visit.tap("h");
    assert!(visit.says("He has one life, and a ghost's touch takes it."));
}

#[test]
fn a_level_is_not_labelled_with_lives_that_it_may_change() {
    let mut visit = Disk::new().start_page(ranked("pacman"));
    visit.choose(KEYS, "Levels");
    assert!(visit.shows("Pac-Man") && !visit.says("One life"));
    let mut visit = Visit::menu();
    visit.open_link(&link_to("pacman", "standard", MAZE));
    assert_eq!(visit.place(), "Shared level");
    assert!(visit.shows("Pac-Man") && !visit.says("One life"));
}

#[test]
fn no_explanation_covers_the_face_of_the_red_ghost() {
    let face = Rect::new(280, 100, 90, 68);
    let mut visit = Disk::new().start_page(ranked("pacman"));
    for row in ["Play · One life", "Practice", "Levels", "Maze of the day"] {
        visit.point_at(KEYS, row);
        for line in visit.writings() {
            assert!(line.area.intersection(face).is_empty(), "{}", line.text);
        }
    }
}
