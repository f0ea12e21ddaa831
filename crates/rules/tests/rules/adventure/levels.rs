//! The adventure's level files, and its JSON.

use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::{Adventure, BossKind};
use laberinto_rules::level::{Cause, Level};
use laberinto_rules::{Game, Report, Setup};
use serde_json::json;

use super::Trip;
use crate::support::corridor;

/// What is wrong with `file`: the error, or else the warnings.
fn causes(file: &str) -> Vec<Cause> {
    match Level::read(file.as_bytes(), Adventure::LEGEND) {
        Ok(reading) => {
            reading.warnings.into_iter().map(|it| it.cause).collect()
        }
        Err(error) => vec![error.cause],
    }
}

/// A level with room for a boss, and these `floors` in a row of six.
fn arena(settings: &str, floors: &str) -> String {
    format!(
        "{settings}\n########\n#      #\n#  Z   #\n#      #\n#P     #\n\
         #{floors:6}#\n########"
    )
}

#[test]
fn a_level_needs_something_to_do() {
    assert_eq!(causes(&corridor("", "#P *#")), [Cause::NoGoal]);
}

#[test]
fn a_shut_in_door_gets_a_warning_unless_a_hole_or_lava_may_lead_to_it() {
    assert_eq!(causes(&corridor("", "#P #X#")), [Cause::DoorShutIn]);
    assert_eq!(causes(&corridor("", "#P@#@X#")), []);
    assert_eq!(causes(&corridor("", "#P{#X#")), []);
}

#[test]
fn a_shut_in_chick_or_beacon_gets_a_warning() {
    for symbol in ['E', '!'] {
        let file = corridor("", &format!("#PX#{symbol}#"));
        assert_eq!(causes(&file), [Cause::GoalShutIn(symbol)]);
    }
}

#[test]
fn the_key_of_a_boss_gets_a_warning_if_the_board_has_none() {
    assert_eq!(causes(&corridor("boss = 5", "#P  1#")), [Cause::NoBoss]);
}

#[test]
fn chicks_need_a_door() {
    assert_eq!(causes(&corridor("", "#P E#")), [Cause::NoDoor]);
}

#[test]
fn each_boss_needs_the_floor_that_it_is_beaten_with() {
    let needs = [('G', "G"), ('@', "&&"), (':', ":"), ('[', "]<"), ('{', "}")];
    for (number, (symbol, floors)) in (1..).zip(needs) {
        let key = format!("boss = {number}");
        assert_eq!(causes(&arena(&key, "")), [Cause::BossNeeds(symbol)]);
        assert_eq!(causes(&arena(&key, floors)), []);
    }
    assert_eq!(causes(&arena("boss = 4", "[")), [Cause::BossNeeds('>')]);
}

#[test]
fn a_boss_needs_room_and_only_the_first_counts() {
    assert_eq!(causes(&corridor("", "#P Z G#")), [Cause::BossHasNoRoom]);
    assert_eq!(
        causes(&arena("", "G").replace(" Z ", "PZ ")),
        [Cause::BossHasNoRoom]
    );
    assert_eq!(causes("Z  \n G \n  P"), [Cause::BossHasNoRoom]);
    assert_eq!(causes(&arena("", "GZ")), [Cause::ExtraBoss]);
}

#[test]
fn a_boss_is_that_of_the_levels_world_unless_a_key_names_another() {
    let kind = |keys| Trip::on(&arena(keys, "G:")).boss().kind;
    assert_eq!(kind("world = 3"), BossKind::Walrus);
    assert_eq!(kind("world = 3\nboss = 1"), BossKind::Boar);
}

#[test]
fn a_level_is_played_as_drawn_unless_it_asks_for_gaps_and_tiles() {
    let row = "#P  ********X#";
    assert_eq!(Trip::corridor("", row).rows()[1], row.replace('P', " "));
    let rows = Trip::corridor("gaps = 3\ntiles = 2", row).rows();
    let count =
        |wanted: &str| rows[1].matches(|it| wanted.contains(it)).count();
    assert_eq!((count("*"), count("BRSIF"), count(" ")), (3, 2, 6));
}

#[test]
fn every_symbol_survives_being_printed_and_read_again() {
    let file = arena("par = 9", "GQ[]{}") + "\n#!E890#\n#JUX  #\n########";
    let read = |text: &str| Level::read(text.as_bytes(), Adventure::LEGEND);
    let level = read(&file).unwrap().level;
    assert_eq!(level.count("GQ[]{}!E890JUZ"), 14);
    assert_eq!(read(&level.to_string()).unwrap().level, level);
}

#[test]
fn the_story_knows_none_of_the_new_symbols() {
    let file = corridor("", "#PG8{X#");
    let reading = Level::read(file.as_bytes(), Story::LEGEND).unwrap();
    assert_eq!(reading.warnings.len(), 3);
}

#[test]
fn the_json_has_every_field_of_the_story_and_the_boss() {
    let story = Story::new(&Setup::default()).unwrap();
    let story = serde_json::to_value(Report::new(&story, 0)).unwrap();
    let report = Trip::built_in(0).report();
    for field in story.as_object().unwrap().keys() {
        assert!(report.get(field).is_some(), "{field}");
    }
    assert_eq!(report.get("boss"), Some(&json!(null)));
    let report = Trip::start(&Setup::default().at_stage(25)).report();
    assert_eq!(report["boss"], json!({"kind": "skull", "health": 9}));
}

#[test]
fn beacons_that_no_explosion_can_light_together_are_warned_of() {
    let far = "#P  !   !    #";
    assert_eq!(causes(&corridor("", far)), [Cause::BeaconsTooFar(1)]);
    for keys in ["range = 2", "bombs = 2", "mega = 1", "tiles = 1"] {
        assert_eq!(causes(&corridor(keys, far)), [], "{keys}");
    }
    for row in ["#P  ! !  #", "#PR !   ! #", "#PP !   ! #", "#PU !   ! #"] {
        assert_eq!(causes(&corridor("", row)), [], "{row}");
    }
    let corner = "#######\n#P !  #\n#   ! #\n#######";
    assert_eq!(causes(corner), []);
}
