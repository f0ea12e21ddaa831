//! Game over offers the stage again, and each difficulty has its own Top 10.

use std::rc::Rc;

use laberinto_arcade::{Language, PadButton, Storage, Texts};
use laberinto_media::picture::palette;
use laberinto_rules::Setup;
use serde_json::{Value, json};

use super::super::Disk;
use super::{START_PAGE, adventure};
use crate::layout::check_frame;
use crate::support::{SECOND, Visit};

/// At Game over on the second stage of an easy game that began on the first,
/// and has earned a place.
fn lost_on_second_stage(disk: &Rc<Disk>) -> Visit {
    let mut visit = disk.clear(1, Value::Null);
    visit.lose_every_life();
    assert_eq!(visit.place(), "Game over");
    visit
}

/// A disk with these entries: a name, a difficulty and the number of players.
fn with_entries(entries: &[(&str, Option<&str>, u32)]) -> Rc<Disk> {
    let entry = |&(name, difficulty, players): &(&str, Option<&str>, u32)| {
        json!({
            "game": "bomberman", "mode": "adventure", "name": name,
            "difficulty": difficulty, "players": players, "speed": 50,
            "score": 999_999, "stage": 25, "date": "2026-08-28",
        })
    };
    let scores = Vec::from_iter(entries.iter().map(entry));
    Disk::with(
        "scores.json",
        json!({"version": 1, "scores": scores}).to_string(),
    )
}

#[test]
fn game_over_waits_and_first_offers_that_stage_again_with_no_score() {
    let mut visit = lost_on_second_stage(&Disk::new());
    visit.wait(20 * SECOND);
    assert!(visit.shows("Play this stage again"));
    visit.tap("enter");
    visit.wait(SECOND);
    assert_eq!(visit.place(), "Your name");
    visit.tap("enter");
    visit.wait_for_control();
    let state = visit.state();
    let seen = json!([state["stage"], state["score"], state["difficulty"]]);
    assert_eq!(seen, json!([2, 0, "easy"]));
}

#[test]
fn game_over_also_leads_to_the_map_on_that_stage() {
    for keys in ["right enter", "esc"] {
        let mut visit = lost_on_second_stage(&Disk::new());
        visit.tap(keys);
        visit.wait(SECOND);
        visit.tap("enter");
        assert_eq!(visit.place(), "Map");
        assert!(visit.shows("Stage 2") && visit.shows("← Easy →"));
    }
}

#[test]
fn a_game_is_ranked_at_its_difficulty_and_with_those_who_joined() {
    let disk = Disk::new();
    let mut visit = disk.clear(1, Value::Null);
    visit.wait_until(|visit| visit.shows("Join with a gamepad"));
    visit.click_on(1, PadButton::South);
    visit.wait_for_control();
    visit.tap("t");
    assert!(visit.shows("← Bomberman · Adventure · Easy →"));
    let entry = &disk.json("scores.json")["scores"][0];
    assert_eq!(
        json!([entry["difficulty"], entry["players"]]),
        json!(["easy", 2])
    );
}

#[test]
fn a_stage_from_the_map_is_ranked_and_one_from_a_command_is_not() {
    let disk = Disk::reaching(3);
    let mut from_command =
        disk.start_page(adventure(Setup::default().at_stage(3)));
    from_command.tap("enter");
    for (mut visit, is_ranked) in [(disk.map(), true), (from_command, false)] {
        visit.start_stage();
        visit.wait_for_control();
        visit.shut_down();
        let games = disk.json("games.json")["games"].clone();
        let game = games.as_array().unwrap().last().unwrap();
        assert_eq!(game["entry"].is_u64(), is_ranked);
    }
}

#[test]
fn each_difficulty_has_a_table_and_an_entry_with_none_is_normal() {
    let entries = [
        ("Ana", Some("easy"), 1),
        ("Bea", None, 1),
        ("Cruz", Some(" HARD"), 1),
    ];
    let mut visit = with_entries(&entries).map();
    visit.tap("t left");
    for (shown, ..) in entries {
        for (name, ..) in entries {
            assert_eq!(visit.shows(name), name == shown, "{name} on {shown}'s");
        }
        visit.tap("right");
    }
}

#[test]
fn an_entry_of_an_unknown_difficulty_is_kept_with_a_warning() {
    let disk = with_entries(&[("Ana", Some("brutal"), 1)]);
    let before = disk.read("scores.json").unwrap();
    let mut visit = disk.map();
    visit.tap("t");
    assert!(visit.says("brutal") && !visit.shows("Ana"));
    assert_eq!(disk.read("scores.json").unwrap(), before);
}

#[test]
fn a_co_op_game_has_a_mark_on_the_canvas_and_words_on_a_phone() {
    let table = |players, language| {
        let disk = with_entries(&[("WWWWWWWWWWWW", None, players)]);
        let mut visit = disk.launch(|launch| launch.language = language);
        visit.tap(&format!("{START_PAGE} t"));
        visit.wait(SECOND);
        check_frame(&mut visit, &Texts::new(language), &["WWWWWWWWWWWW"]);
        visit
    };
    let [mut alone, mut three] =
        [1, 3].map(|own| table(own, Language::Spanish));
    assert!(alone.pixels() != three.pixels());
    let texts = table(3, Language::English).on_phone().node_texts();
    assert!(texts.contains(&"co-op of 3".to_owned()), "{texts:?}");
}

#[test]
fn the_victory_message_covers_no_caption_of_the_ending() {
    let mut visit = Disk::new().clear(25, Value::Null);
    visit.wait_until(|visit| visit.says("everyone slept well"));
    visit.wait_for("Congratulations!");
    // Confetti crosses the caption's rows, but only a letter would stay there.
    let frames = [(); 3].map(|()| {
        visit.wait(SECOND);
        visit.pixels()
    });
    let left_of_message = (294..314).flat_map(|y| 640 * y..640 * y + 150);
    let is_letter = |&pixel: &usize| {
        frames.iter().all(|frame| frame[pixel] != palette::INK.0)
    };
    assert_eq!(left_of_message.filter(is_letter).count(), 0);
}
