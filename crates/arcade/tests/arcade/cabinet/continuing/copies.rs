//! Two copies of the program do not destroy each other's saved games.

use super::Disk;
use crate::support::SECOND;

#[test]
fn games_of_one_mode_in_two_copies_are_both_kept_and_both_offered() {
    let disk = Disk::new();
    let (mut first, mut second) = (disk.story(1), disk.story(2));
    for _ in 0..2 {
        first.wait(10 * SECOND);
        second.wait(10 * SECOND);
    }
    let histories = [second.history(), first.history()];
    first.shut_down();
    second.shut_down();
    for (history, keys) in histories.into_iter().zip(["enter", "down enter"]) {
        let copy = Disk::with("games.json", disk.file("games.json"));
        let mut visit = copy.story_page();
        visit.tap(keys);
        assert_eq!(visit.history(), history);
    }
}

#[test]
fn a_game_that_is_continued_in_two_copies_becomes_two_games() {
    let disk = Disk::new();
    let mut first = disk.story(1);
    first.tap("p");
    let mut second = disk.story_page();
    second.tap("enter p");
    second.wait(2 * SECOND);
    first.tap("p");
    first.wait(SECOND);
    let ticks = [second.game_tick(), first.game_tick()];
    second.shut_down();
    first.shut_down();
    assert_eq!(disk.lengths(), ticks);
}

#[test]
fn a_new_game_does_not_destroy_one_that_another_copy_has_open() {
    let disk = Disk::new();
    let mut first = disk.story(1);
    let tick = first.game_tick();
    first.tap("p");
    let mut second = disk.story_page();
    second.tap("down enter");
    second.walk("", 5);
    first.shut_down();
    second.shut_down();
    assert_eq!(disk.lengths(), [tick, 6]);
}

#[test]
fn continue_takes_the_game_as_another_copy_has_left_it() {
    let disk = Disk::new();
    let mut first = disk.story(1);
    first.tap("p p");
    let mut second = disk.story_page();
    first.wait(SECOND);
    let history = first.history();
    first.shut_down();
    second.tap("enter");
    assert_eq!(second.history(), history);
}
