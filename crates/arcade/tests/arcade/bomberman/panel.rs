//! The panel, the store, the cards and the endings.

use laberinto_arcade::{Language, Texts};

use super::{
    BOMB_AND_HIDE, DOOR, GO_BACK, QUIET, after, choice, dial, play, playing,
    starting, story,
};
use crate::layout::check_frame;
use crate::support::{SECOND, Visit};

#[test]
fn the_panel_shows_lives_score_time_stage_enemies_and_powers() {
    let mut visit = Visit::playing(story(7));
    assert_eq!(
        after(&mut visit, "Lives", 17),
        "3 | Score | 0 | Time | 180 | Stage | 7 | Enemies | 8 | Bombs | 1/1 \
         | Range | 1 | Speed | 1 | Wall-pass | No"
    );
    play(&mut visit, "space wait:60");
    assert_eq!(dial(&mut visit, "Time"), "179");
    assert_eq!(dial(&mut visit, "Bombs"), "0/1");
}

#[test]
fn each_tile_shows_on_the_panel_or_in_the_store_once_taken() {
    for (symbol, label, value) in [
        ('S', "Speed", "2"),
        ('B', "Bombs", "2/2"),
        ('R', "Range", "2"),
        ('W', "Wall-pass", "Yes"),
        ('F', "Freeze", "×1"),
        ('I', "Shield", "×1"),
        ('D', "Detonator", "×5"),
        ('M', "Mega bomb", "×5"),
    ] {
        let mut visit = playing("", &format!("#{symbol}P    X#"));
        play(&mut visit, BOMB_AND_HIDE);
        assert_ne!(dial(&mut visit, label), value);
        play(&mut visit, GO_BACK);
        assert_eq!(dial(&mut visit, label), value);
    }
}

#[test]
fn the_store_lists_each_capsule_with_its_count_and_its_key() {
    let mut visit = playing("freeze=9 shield=8 detonator=7 mega=6", QUIET);
    let shelves = ["Freeze", "Shield", "Detonator", "Mega bomb"]
        .map(|name| after(&mut visit, name, 2));
    assert_eq!(shelves, ["×9 | 1", "×8 | 2", "×7 | 3", "×6 | 4"]);
}

#[test]
fn a_freeze_or_a_shield_shows_its_seconds_while_it_runs() {
    for (name, key) in [("Freeze", "1"), ("Shield", "2")] {
        let mut visit = playing("freeze=2 shield=2", QUIET);
        play(&mut visit, key);
        assert_eq!(after(&mut visit, name, 3), format!("×1 | {key} | 10 s"));
        play(&mut visit, &format!("wait:180 {key}"));
        assert_eq!(after(&mut visit, name, 3), format!("×0 | {key} | 17 s"));
        visit.wait(16 * SECOND);
        assert!(visit.shows("1 s"));
        visit.wait(SECOND);
        assert!(!visit.lines().iter().any(|line| line.ends_with(" s")));
    }
}

#[test]
fn the_store_shows_what_is_armed_until_it_is_put_back_or_laid() {
    for (name, key) in [("Detonator", "3"), ("Mega bomb", "4")] {
        let mut visit = playing("detonator=2 mega=2", QUIET);
        let armed = format!("×2 | {key} | Next bomb: armed");
        for (next, count) in [(key, "×2"), ("space", "×1")] {
            play(&mut visit, key);
            assert_eq!(after(&mut visit, name, 3), armed);
            play(&mut visit, next);
            assert!(!visit.shows("Next bomb: armed"));
            assert_eq!(dial(&mut visit, name), count);
        }
    }
}

#[test]
fn a_card_with_its_number_and_world_comes_before_a_stage() {
    for (stage, world) in [(1, "The garden"), (50, "The volcano")] {
        let mut visit = starting(story(stage), Language::English);
        visit.wait(SECOND);
        let card = after(&mut visit, &format!("Stage {stage}"), 2);
        assert_eq!(card, format!("{world} | ×3"));
        assert_eq!(visit.game_tick(), 0);
        visit.wait_for_control();
        assert_eq!(dial(&mut visit, "Time"), "180");
    }
}

#[test]
fn the_card_shows_again_after_a_death_but_not_after_the_last() {
    let mut visit = playing("lives=2", QUIET);
    visit.tap("space");
    visit.wait_until(|visit| visit.shows("Stage 1"));
    assert_eq!(dial(&mut visit, "The garden"), "×1");
    visit.wait_for_control();
    visit.tap("space");
    visit.wait_until(|visit| {
        assert!(!visit.shows("Stage 1"));
        visit.place() == "Game over"
    });
}

#[test]
fn the_door_brings_a_headline_and_one_more_life() {
    let mut visit = playing("", DOOR);
    play(&mut visit, &format!("{BOMB_AND_HIDE} {GO_BACK} wait:20"));
    assert_eq!(dial(&mut visit, "Stage clear!"), "One more life");
    assert_eq!(dial(&mut visit, "Lives"), "4");
}

#[test]
fn the_headlines_and_the_endings_fit_in_both_languages() {
    let win = format!("{BOMB_AND_HIDE} {GO_BACK} wait:20");
    for &language in Language::ALL {
        let texts = Texts::new(language);
        for (settings, script, headline, ending) in [
            ("lives=99", win.as_str(), "cleared", "won"),
            ("lives=1 time=1", "wait:80", "hunters", "lost"),
        ] {
            let mut visit = starting(choice(settings, DOOR), language);
            visit.wait(SECOND);
            check_frame(&mut visit, &texts, &["key-enter", "P", "H"]);
            play(&mut visit, &format!("enter {script}"));
            let headline = texts.get(&format!("bomberman-news.{headline}"));
            assert!(visit.shows(&headline), "no {headline}");
            check_frame(&mut visit, &texts, &["P", "H"]);
            visit.wait_for(&texts.get(ending));
            visit.wait(SECOND);
            check_frame(&mut visit, &texts, &["key-enter", "R", "Q"]);
        }
    }
}

#[test]
fn the_largest_numbers_fit_in_both_languages() {
    let most = "lives=99 bombs=10 range=10 time=99999 wallpass=1 freeze=999 \
                shield=999 detonator=999 mega=999";
    let bears = format!("#P+{}X#", "7".repeat(64));
    for &language in Language::ALL {
        let texts = Texts::new(language);
        let mut visit = starting(choice(most, &bears), language);
        visit.wait(SECOND);
        check_frame(&mut visit, &texts, &["×99", "×64"]);
        play(&mut visit, "enter 3 4");
        check_frame(&mut visit, &texts, &["99999", "10/10", "×999"]);
        play(&mut visit, "1:999");
        let seconds = format!("{} s", texts.number(9974));
        check_frame(&mut visit, &texts, &[&seconds]);
    }
}

#[test]
fn the_longest_time_keeps_clear_of_its_icon() {
    let mut visit = playing("time=99999", QUIET);
    visit.draw();
    let left_of = |text: &str| {
        let mut lines = visit.writings().iter();
        lines.find(|line| line.text == text).unwrap().area.x
    };
    // The box of the time begins at 164, and its icon takes 20 pixels.
    assert!(left_of("99999") >= 184);
}
