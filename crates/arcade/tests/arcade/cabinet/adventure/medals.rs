//! Medals and the farthest stage are saved as soon as they are won.

use laberinto_arcade::Storage;
use serde_json::{Value, json};

use super::super::Disk;
use super::{MEDALS, nearly_cleared};
use crate::levels::Draft;
use crate::support::SECOND;

#[test]
fn a_cleared_stage_saves_its_medals_for_its_difficulty_and_opens_the_next() {
    let disk = Disk::new();
    let _still_playing = disk.clear(1, Value::Null);
    let won = &disk.json("medals.json")["medals"][0];
    let seen = json!([won["difficulty"], won["stage"], won["cleared"]]);
    assert_eq!(seen, json!(["easy", 1, true]));
    assert_eq!(disk.farthest(), Some(2));
}

#[test]
fn a_medal_is_not_lost_in_a_worse_game() {
    let all = MEDALS.replacen("normal", "easy", 1);
    let disk = Disk::with("medals.json", all);
    disk.clear(1, Value::Null);
    let file = disk.json("medals.json");
    let medals = file["medals"].as_array().unwrap();
    assert_eq!(medals.len(), 3);
    assert_eq!(
        json!([medals[2]["under_par"], medals[2]["no_death"]]),
        json!([true, true])
    );
}

#[test]
fn the_last_stage_saves_its_medals_and_its_win_leads_to_the_map() {
    let disk = Disk::reaching(25);
    let mut visit = disk.clear(25, Value::Null);
    assert_eq!(disk.json("medals.json")["medals"][0]["stage"], 25);
    assert_eq!(disk.farthest(), Some(26));
    visit.wait(10 * SECOND);
    assert!(!visit.shows("Join with a gamepad"));
    visit.wait_for("Congratulations!");
    visit.wait_for("Your name");
    visit.tap("enter");
    assert_eq!(visit.place(), "Map");
    assert!(visit.shows("Stage 25") && !visit.shows("0 / 75"));
}

#[test]
fn a_stage_that_only_a_command_has_opened_does_not_open_the_next() {
    let disk = Disk::reaching(3);
    disk.clear(25, json!({"entry": null}));
    assert_eq!(disk.json("medals.json")["medals"][0]["stage"], 25);
    assert_eq!(disk.farthest(), Some(3));
}

#[test]
fn practice_wins_no_medal_and_opens_no_stage() {
    let disk = Disk::new();
    let mut visit = disk.clear(1, json!({"practice": true, "entry": null}));
    assert_eq!(visit.state()["stage"], 2);
    assert_eq!(
        (disk.read("medals.json").unwrap(), disk.farthest()),
        (None, None)
    );
}

#[test]
fn a_replay_of_a_cleared_stage_wins_no_medal() {
    let replay = Disk::new().clear(1, Value::Null).replay().unwrap().1;
    let (disk, ticks) = (Disk::new(), nearly_cleared(1)["ticks"].clone());
    let mut visit = disk.menu();
    visit.open(Draft::new("won.replay", str::from_utf8(&replay).unwrap()));
    assert_eq!(visit.place(), "Replay");
    visit.wait(ticks.as_u64().unwrap() as u32 + 60 * SECOND);
    assert_eq!(
        (disk.read("medals.json").unwrap(), disk.farthest()),
        (None, None)
    );
}

#[test]
fn the_map_counts_the_medals_of_the_first_format_for_each_difficulty() {
    let disk = Disk::with("medals.json", MEDALS);
    let mut visit = disk.map();
    visit.tap("down");
    for total in ["5 / 75", "1 / 75", "0 / 75"] {
        assert!(visit.shows(total), "{total}");
        visit.tap("right");
    }
    assert_eq!(disk.file("medals.json"), MEDALS.as_bytes());
}

#[test]
fn a_damaged_file_is_set_aside_and_its_whole_entries_are_kept() {
    let damaged = &MEDALS[..MEDALS.len() - 40];
    let disk = Disk::with("medals.json", damaged);
    let mut visit = disk.map();
    assert!(visit.says("medals.damaged-1.json"));
    assert_eq!(disk.file("medals.damaged-1.json"), damaged.as_bytes());
    assert!(disk.map().shows("3 / 75"));
}

#[test]
fn a_newer_file_is_left_untouched() {
    let newer = MEDALS.replace(r#""version": 1"#, r#""version": 2"#);
    let disk = Disk::with("medals.json", &newer);
    disk.clear(1, Value::Null).shut_down();
    assert_eq!(disk.file("medals.json"), newer.as_bytes());
}
