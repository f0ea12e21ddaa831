//! Each level's best result and medal.

use laberinto_arcade::{Language, Texts};

use super::{Home, KEYS, TO_OWN, TWO_DOTS};
use crate::layout::check_frame;
use crate::support::{SECOND, Visit, choice};

/// A sample of the file's first format. It has a result for [`TWO_DOTS`].
const FIXTURE: &str = include_str!("../../../fixtures/v1/results.json");
/// Standing still costs one of two lives, and the left arrow clears it.
const HAUNTED: &str = "lives = 2\n########\n#.P   1#\n########";

impl Home {
    /// In a game on the last of the player's levels of Pac-Man.
    fn playing(&self) -> Visit {
        let mut visit = self.on_own_level("pacman");
        visit.tap("enter enter");
        visit.wait_for_control();
        visit
    }

    /// The saved medal of each result.
    fn medals(&self) -> Vec<String> {
        let file = self.json("results.json");
        let results = file["results"].as_array().unwrap().iter();
        results
            .map(|own| own["medal"].as_str().unwrap_or("none").into())
            .collect()
    }
}

/// Stands still until the ghost of [`HAUNTED`] has taken a life.
fn lose_a_life(visit: &mut Visit) {
    visit.wait(SECOND * 3 / 2);
    visit.wait_for_control();
}

#[test]
fn a_quick_game_with_no_life_lost_wins_gold_and_is_kept() {
    let home = Home::with_level(TWO_DOTS);
    let mut visit = home.playing();
    visit.clear("right");
    assert!(visit.shows("Gold medal!") && visit.shows("New best score!"));
    assert_eq!(home.medals(), ["gold"]);
    assert!(home.on_own_level("pacman").shows("Best: 20 · 0:00"));
}

#[test]
fn a_game_over_the_par_time_wins_silver_and_a_faster_one_is_a_new_best() {
    let home = Home::with_level(TWO_DOTS);
    assert!(home.on_own_level("pacman").says("And within 0:10"));
    let mut visit = home.playing();
    for (seconds, lines) in [
        (11, ["Silver medal!", "For gold, do it within 0:10."]),
        (10, ["Gold medal!", "New best time: 0:10!"]),
        (12, ["Silver medal!", "Best: 20 · 0:10"]),
    ] {
        visit.wait(seconds * SECOND);
        visit.clear("right");
        assert!(lines.iter().all(|line| visit.shows(line)), "{lines:?}");
        visit.tap("r");
        visit.wait_for_control();
    }
    assert_eq!(home.medals(), ["gold"], "a medal is never lost");
}

#[test]
fn a_lost_life_leaves_bronze_even_after_the_game_is_continued() {
    for is_left in [false, true] {
        let home = Home::with_level(HAUNTED);
        let mut visit = home.playing();
        lose_a_life(&mut visit);
        if is_left {
            visit.shut_down();
            visit = home.on_own_level("pacman");
            visit.click_words("Continue");
            visit.tap("p");
        }
        visit.clear("left");
        assert!(visit.shows("Bronze medal!"));
        visit.finish();
        assert!(visit.place() == "Levels" && !visit.shows("Continue"));
        assert_eq!(home.medals(), ["bronze"]);
    }
}

#[test]
fn a_restart_of_a_continued_game_counts_afresh() {
    let home = Home::with_level(HAUNTED);
    let mut visit = home.playing();
    lose_a_life(&mut visit);
    visit.tap("q");
    visit.click_words("Continue");
    visit.tap("r");
    visit.clear("left");
    assert_eq!(home.medals(), ["gold"]);
}

#[test]
fn a_lost_game_keeps_its_score_and_wins_no_medal() {
    let home = Home::with_level("#########\n#.P.   1#\n#########");
    let mut visit = home.playing();
    visit.hold("right");
    visit.wait_for("Game over");
    assert!(!visit.says("medal"));
    assert_eq!(home.medals(), ["none"]);
    assert!(home.on_own_level("pacman").shows("Best: 10"));
}

#[test]
fn a_lost_game_is_cheered_only_if_it_beats_an_earlier_score() {
    let home = Home::with_level("#########\n#..P.  1#\n#.#######");
    let mut visit = home.playing();
    visit.hold("right");
    visit.wait_for("Game over");
    assert!(visit.shows("10 points") && !visit.says("New best"));
    let mut visit = home.playing();
    visit.hold("left");
    visit.wait_for("Game over");
    assert!(visit.shows("20 points") && visit.shows("New best score!"));
}

#[test]
fn an_edited_level_starts_afresh_unless_only_its_name_changed() {
    let home = Home::with_level(TWO_DOTS);
    home.playing().clear("right");
    for (text, is_kept) in [
        (format!("name = Other\n{TWO_DOTS}"), true),
        (TWO_DOTS.replace('#', "%").replace('\n', "\r\n"), true),
        (format!("lives = 9\n{TWO_DOTS}"), false),
        (TWO_DOTS.replace("..", ".o"), false),
    ] {
        home.write("levels/pacman/mine.txt", &text);
        assert_eq!(home.on_own_level("pacman").says("Best"), is_kept, "{text}");
    }
}

#[test]
fn practice_a_demo_and_a_level_with_no_file_have_no_result() {
    let home = Home::with_level(TWO_DOTS);
    let mut visit = home.on_own_level("pacman");
    visit.click_words("Practice");
    visit.clear("right");
    assert!(!visit.says("medal") && visit.shows("Rewind"));

    let bare = choice("pacman", &[TWO_DOTS]);
    let mut visit = home.launch("pacman", |own| own.choice = Some(bare));
    visit.wait_for("Demo");
    visit.wait_for("Pac-Man");
    visit.tap("enter");
    visit.clear("right");
    assert_eq!(home.text("results.json"), None);
}

#[test]
fn the_arcade_mode_gives_its_medal_at_the_first_clearing_and_has_its_own() {
    let home = Home::with_level(TWO_DOTS);
    let mut visit = home.start_page("pacman");
    visit.tap("right");
    visit.choose(KEYS, "Levels");
    visit.tap(&format!("{TO_OWN} enter enter"));
    visit.hold("right");
    visit.wait_until(|visit| visit.says("Gold medal!"));
    assert_eq!(visit.place(), "Playing");
    let first = home.json("results.json")["results"][0].clone();
    visit.wait(20 * SECOND);
    visit.shut_down();
    let last = &home.json("results.json")["results"][0];
    assert!(last["score"].as_u64() > first["score"].as_u64());
    assert!(last["ticks"] == first["ticks"] && last["mode"] == "arcade");
    assert!(!home.on_own_level("pacman").says("Best"));
}

#[test]
fn reaching_the_second_level_of_tom_and_jerry_clears_nothing() {
    let text = format!("#P{}#", ".".repeat(130));
    let home = Home::with(&[("tomjerry/long.txt", &text)]);
    let mut visit = home.on_own_level("tomjerry");
    visit.tap("enter enter");
    visit.wait_for_control();
    visit.hold("right");
    visit.wait(16 * SECOND);
    visit.tap("q");
    assert!(
        home.json("results.json")["results"][0]["score"].as_u64() > Some(100)
    );
    assert_eq!(home.medals(), ["none"]);
}

#[test]
fn an_adventure_level_has_its_own_par_time_and_leaves_the_map_alone() {
    let text = "par = 33\nrange = 1\n######\n#P!QG#\n# ####\n#  ###\n######";
    let home = Home::with(&[("bomberman/beacon.txt", text)]);
    let mut visit = home.start_page("bomberman");
    visit.tap("right");
    visit.choose(KEYS, "Levels");
    visit.tap(TO_OWN);
    assert!(visit.says("And within 0:33"));
    visit.tap("enter enter");
    visit.wait_for_control();
    visit.tap("space");
    visit.clear("down");
    assert_eq!(home.medals(), ["gold"]);
    assert_eq!(home.text("medals.json"), None);
}

#[test]
fn an_arena_has_no_medals_and_its_lobby_leads_back_to_the_gallery() {
    let home =
        Home::with(&[("bomberman/ring.txt", "#######\n#P * P#\n#######")]);
    let mut visit = home.start_page("bomberman");
    visit.tap("left");
    visit.choose(KEYS, "Levels");
    visit.tap(TO_OWN);
    assert!(visit.says("2\u{a0}bombers") && !visit.says("Lose no life"));
    visit.tap("enter enter");
    assert!(visit.place() == "Lobby" && visit.says("ring.txt"));
    visit.tap("esc");
    assert_eq!(visit.place(), "Levels");
}

#[test]
fn two_copies_of_the_program_keep_the_best_of_both() {
    let home =
        Home::with(&[("pacman/a.txt", "#P.#"), ("pacman/b.txt", TWO_DOTS)]);
    let (mut slow, mut fast) = (home.playing(), home.playing());
    let mut other = home.on_own_level("pacman");
    other.tap("left enter enter");
    fast.clear("right");
    slow.wait(12 * SECOND);
    slow.clear("right");
    other.clear("right");
    assert_eq!(home.medals(), ["gold", "gold"]);
}

#[test]
fn version_1_of_the_file_opens_whole_and_a_cut_one_keeps_what_it_can() {
    let home = Home::with_level(TWO_DOTS);
    for (text, count) in [(FIXTURE, 3), (&FIXTURE[..FIXTURE.len() - 40], 2)] {
        home.write("results.json", text);
        let mut visit = home.start_page("pacman");
        assert!(visit.shows("1"));
        assert_eq!(visit.says("damaged"), count == 2);
        assert!(home.on_own_level("pacman").shows("Best: 4,321 · 0:12"));
        home.playing().clear("right");
        assert_eq!(home.medals(), ["gold", "gold", "none"][..count]);
    }
    assert!(home.text("results.damaged-1.json").is_some());
}

#[test]
fn a_file_from_a_newer_version_is_never_touched() {
    let (home, newer) = (Home::with_level(TWO_DOTS), r#"{"version": 2}"#);
    home.write("results.json", newer);
    home.playing().clear("right");
    assert_eq!(home.text("results.json").unwrap(), newer);
}

#[test]
fn the_text_of_each_medal_fits_in_both_languages() {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        let home = Home::with_level(HAUNTED);
        let mut visit = home.launch("pacman", |own| own.language = language);
        visit.tap(&format!("down down enter {TO_OWN} enter enter"));
        visit.wait(4 * SECOND);
        visit.hold("left");
        visit.wait_for(&texts.get("won"));
        visit.wait(SECOND);
        assert!(visit.shows(&texts.get("medal-won.bronze")));
        check_frame(&mut visit, &texts, &["key-enter"]);
    }
}

#[test]
fn a_game_that_has_scored_is_replaced_unasked_only_on_its_own_level() {
    let home = Home::with_level(&format!("#P{}#", ".".repeat(30)));
    let mut visit = home.playing();
    visit.walk("right", SECOND / 2);
    visit.tap("q");
    visit.wait(SECOND);
    visit.tap("up enter enter");
    assert!(visit.says("replaces this saved game"));
    visit.tap("enter");
    visit.click_words("mine.txt");
    assert!(visit.shows("Continue"));
    visit.click_words("Play");
    assert_eq!(visit.place(), "Playing");
}
