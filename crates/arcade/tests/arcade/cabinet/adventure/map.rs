//! The map picks a stage, a difficulty and a team.

use laberinto_arcade::PadEvent::Unplugged;
use laberinto_arcade::{App, Language, PadButton, Storage, Texts};
use laberinto_rules::Setup;
use laberinto_rules::bomberman::adventure::Difficulty;
use laberinto_views::bomberman::scenes::map::stop;
use laberinto_views::paint::SCREEN;
use serde_json::json;

use super::super::{Disk, KEYS, PAD};
use super::{MEDALS, START_PAGE, adventure};
use crate::layout::check_frame;
use crate::support::SECOND;

#[test]
fn the_adventure_stands_between_the_story_and_the_battle() {
    let mut visit = Disk::new().menu();
    visit.tap("right enter");
    for mode in ["Story", "Adventure", "Battle"] {
        assert!(visit.shows(&format!("Play · {mode}")), "{mode}");
        visit.tap("right");
    }
}

#[test]
fn one_press_on_the_map_starts_a_normal_game_for_one_after_the_opening() {
    for hand in [KEYS, PAD] {
        let mut visit = Disk::new().menu();
        hand(&mut visit, &format!("{START_PAGE} enter"));
        assert!(visit.says("Stage 1 The Front Lawn"), "{:?}", visit.lines());
        assert!(visit.hears(SECOND));
        hand(&mut visit, "enter");
        assert_eq!(visit.place(), "Opening");
        hand(&mut visit, "enter");
        assert_eq!(visit.bombers().len(), 1);
        assert_eq!(visit.state()["difficulty"], "normal");
    }
}

#[test]
fn the_map_opens_on_the_farthest_stage_and_offers_no_later_one() {
    let mut visit = Disk::reaching(3).map();
    for (key, stage) in [("", 3), ("right", 1), ("right", 2), ("left left", 3)]
    {
        visit.tap(key);
        assert!(visit.shows(&format!("Stage {stage}")), "{stage}");
    }
    visit.tap("left enter");
    assert_eq!(visit.place(), "Playing", "a later stage has no opening");
    visit.wait_for_control();
    assert_eq!(visit.state()["stage"], 2);
}

#[test]
fn a_held_direction_walks_to_the_end_of_the_road_and_stops() {
    let mut visit = Disk::reaching(9).map();
    visit.hold("left");
    visit.wait(3 * SECOND);
    assert!(visit.shows("Stage 1"));
}

#[test]
fn a_farthest_stage_that_does_not_exist_opens_the_first() {
    for stage in [0, 26, u32::MAX] {
        assert!(Disk::reaching(stage).map().shows("Stage 1"), "{stage}");
    }
}

#[test]
fn a_click_selects_an_open_stop_and_a_second_click_starts_it() {
    let mut visit = Disk::reaching(7).map();
    for (clicked, selected) in [(12, 7), (5, 5)] {
        visit.draw();
        App::click(&mut visit, stop(clicked).0, stop(clicked).1);
        assert!(visit.shows(&format!("Stage {selected}")));
    }
    assert!(visit.shows("Defeat the boss"));
    App::click(&mut visit, stop(5).0, stop(5).1);
    assert_eq!(visit.place(), "Playing");
}

#[test]
fn a_finger_picks_a_stage_from_its_button_and_gets_the_touch_controls() {
    let mut visit = Disk::reaching(7).menu().on_phone();
    for (x, name) in
        ["Bomberman", "Adventure", "Play · Adventure", "Stage 4", "Start"]
            .into_iter()
            .enumerate()
    {
        visit.choose_named(name, 100 * x as i32);
    }
    assert_eq!(visit.touch_controls(), ["pause", "cross", "bomb", "detonate"]);
    visit.wait_for_control();
    assert_eq!(visit.state()["stage"], 4);
}

#[test]
fn the_difficulty_reaches_the_rules_and_is_remembered() {
    let disk = Disk::new();
    disk.map().tap("down right");
    let mut visit = disk.menu();
    visit.tap(START_PAGE);
    assert!(visit.shows("Hard · Best: 0"));
    visit.tap("enter");
    visit.start_stage();
    visit.wait_for_control();
    assert_eq!(visit.state()["difficulty"], "hard");
}

#[test]
fn a_command_opens_the_map_on_exactly_its_stage_players_and_difficulty() {
    let disk = Disk::new();
    disk.map().tap("down right");
    let setup = Setup::default().at_stage(12).with_players(3);
    let setup = setup.with_options(Difficulty::Easy.options());
    let mut visit = disk.start_page(adventure(setup));
    visit.tap("enter enter");
    assert_eq!(visit.bombers().len(), 3);
    let state = visit.state();
    assert_eq!(
        (&state["stage"], &state["difficulty"]),
        (&json!(12), &json!("easy"))
    );
}

#[test]
fn people_take_the_places_of_bots_and_no_bot_replaces_one_who_leaves() {
    let mut visit = Disk::new().map();
    visit.tap("up right right");
    assert_eq!(visit.value("Bot partners"), "← 2 →");
    visit.tap("tab");
    visit.click_on(2, PadButton::South);
    assert_eq!(visit.value("Bot partners"), "← 0 →");
    visit.click_on(2, PadButton::East);
    visit.click_on(3, PadButton::South);
    visit.pad(3, Unplugged);
    visit.tick();
    visit.start_stage();
    assert_eq!(visit.bombers().len(), 2);
}

#[test]
fn a_fifth_person_cannot_join() {
    let mut visit = Disk::new().map();
    (0..5).for_each(|pad| visit.click_on(pad, PadButton::South));
    visit.start_stage();
    assert_eq!(visit.bombers().len(), 4);
}

#[test]
fn a_bot_partner_plays_by_itself() {
    let mut visit = Disk::new().map();
    visit.tap("up right");
    visit.start_stage();
    let start = visit.bombers();
    visit.wait_until(|visit| visit.state()["players"][1] != start[1]);
    assert_eq!(visit.state()["players"][0]["x"], start[0]["x"]);
}

#[test]
fn every_stage_and_every_team_fits_in_both_languages() {
    for &language in Language::ALL {
        let (disk, texts) = (Disk::reaching(25), Texts::new(language));
        disk.write("medals.json", MEDALS.as_bytes()).unwrap();
        let mut visit = disk.launch(|launch| launch.language = language);
        visit.tap(&format!("{START_PAGE} enter"));
        for keys in ["right"; 25].into_iter().chain(["up left", "tab"]) {
            visit.tap(keys);
            check_frame(&mut visit, &texts, &["key-enter", "key-escape"]);
            assert!(!visit.says("…"), "{:?}", visit.lines());
        }
    }
}

#[test]
fn an_idle_start_page_plays_a_demo_that_saves_nothing() {
    let disk = Disk::new();
    let mut visit = disk.menu();
    visit.tap(START_PAGE);
    visit.wait_for("Demo");
    visit.wait(45 * SECOND);
    for name in ["medals.json", "progress.json", "games.json"] {
        assert_eq!(disk.read(name).unwrap(), None);
    }
}

#[test]
fn a_new_game_asks_before_it_replaces_one_that_has_cleared_a_stage() {
    let mut visit = Disk::new().clear(1, json!({"first_stage": 1}));
    visit.wait_for_control();
    visit.tap("q");
    assert_eq!(visit.place(), "Map");
    assert!(visit.says("Continue · Stage 2"), "{:?}", visit.lines());
    visit.tap("enter");
    assert!(visit.says("It replaces this saved game"), "{:?}", visit.lines());
}

#[test]
fn the_card_of_a_stage_shows_later_stages_that_are_open() {
    let ninth_stop_on_card = |reached| {
        let mut visit = Disk::reaching(reached).map();
        visit.tap("right right");
        visit.start_stage();
        let (x, y) = stop(9);
        visit.pixels()[(y * SCREEN.width + x) as usize]
    };
    assert_ne!(ninth_stop_on_card(3), ninth_stop_on_card(20));
}

#[test]
fn the_map_says_whether_it_starts_a_practice_game() {
    assert!(!Disk::new().map().says("Practice"));
    let mut visit = Disk::new().menu();
    visit.tap(&format!("{START_PAGE} down enter"));
    assert_eq!(visit.place(), "Map");
    assert!(visit.says("Practice"));
}
