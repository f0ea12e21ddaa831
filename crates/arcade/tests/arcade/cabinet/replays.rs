//! Demos, practice, the replays that are kept, and the viewer.

use laberinto_arcade::{
    Key, Language, PadButton, PadEvent, Recording, Storage, Texts, Title,
};

use super::{Disk, KEYS, PAD, ranked};
use crate::layout::check_frame;
use crate::support::{self, SECOND, Visit};

/// Where the last game of Pac-Man is kept.
const LAST: &str = "replays/last-pacman-standard.replay";

/// Puts a device's control for rewinding down, or lets it up.
type Winder = fn(&mut Visit, bool);
const BACKSPACE: Winder = |visit, is_down| match is_down {
    true => visit.press(Key::Backspace),
    false => visit.release(Key::Backspace),
};
const TRIGGER: Winder = |visit, is_down| match is_down {
    true => visit.pad(0, PadEvent::Pressed(PadButton::L2)),
    false => visit.pad(0, PadEvent::Released(PadButton::L2)),
};

/// Holds the control for `ticks`.
fn rewind(visit: &mut Visit, winder: Winder, ticks: u32) {
    winder(visit, true);
    visit.wait(ticks);
    winder(visit, false);
}

/// Goes from a start page into a practice game.
fn practise(mut visit: Visit) -> Visit {
    visit.tap("down enter");
    visit.wait_for_control();
    visit
}

/// Watching a lost game of Pac-Man from the Top 10, paused at its first tick.
pub(super) fn watching() -> Visit {
    let disk = Disk::new();
    disk.signing();
    let mut visit = disk.start_page(ranked("pacman"));
    visit.tap("t enter space");
    assert_eq!(visit.place(), "Replay");
    visit
}

/// The file of the replay of the entry called `name`.
fn file_of(disk: &Disk, name: &str) -> String {
    let file = disk.json("scores.json");
    let mut entries = file["scores"].as_array().unwrap().iter();
    let entry = entries.find(|entry| entry["name"] == name).unwrap();
    format!("replays/top-{}.replay", entry["id"])
}

#[test]
fn an_idle_start_page_plays_a_demo_that_a_press_ends_and_nothing_keeps() {
    for title in Title::all() {
        let disk = Disk::new();
        let mut visit = disk.start_page(ranked(title.name()));
        let page = visit.place();
        visit.wait(14 * SECOND);
        visit.tap("down");
        visit.wait(15 * SECOND - 1);
        assert_eq!(visit.place(), page);
        visit.wait(2);
        assert_eq!(visit.place(), "Demo");
        visit.wait(10 * SECOND);
        visit.tap("enter");
        assert_eq!(visit.place(), page);
        assert!(disk.table(title.name()).is_empty());
        assert_eq!(disk.read(LAST).unwrap(), None);
    }
}

#[test]
fn a_demo_scores_and_then_ends_by_itself() {
    let mut visit = Disk::new().start_page(ranked("pacman"));
    visit.wait_for("Demo");
    visit.wait(20 * SECOND);
    assert!(visit.score() > 0);
    visit.wait_for("Pac-Man");
}

#[test]
fn practice_rewinds_over_fifteen_seconds_by_key_or_pad() {
    let cupboard: &[&str] = &["###", "#P#", "#.#", "###"];
    for (game, board) in [
        ("pacman", cupboard),
        ("bomberman", &["#P      X#"]),
        ("tomjerry", cupboard),
    ] {
        let choice = support::choice(game, board);
        for winder in [BACKSPACE, TRIGGER] {
            let mut visit = practise(Disk::new().start_page(choice.clone()));
            visit.wait(20 * SECOND);
            let before = visit.game_tick();
            rewind(&mut visit, winder, 8 * SECOND);
            let after = visit.game_tick();
            assert!(before - after >= u64::from(15 * SECOND), "{game}");
            visit.wait(SECOND);
            assert!(visit.game_tick() > after, "{game} does not go on");
        }
    }
}

#[test]
fn practice_rewinds_out_of_a_lost_game_and_earns_no_place() {
    for winder in [BACKSPACE, TRIGGER] {
        let disk = Disk::new();
        let mut visit = practise(disk.start_page(ranked("pacman")));
        visit.walk("left", SECOND / 2);
        let mut end = 0;
        while visit.place() == "Playing" {
            end = visit.game_tick();
            visit.wait(SECOND / 4);
        }
        rewind(&mut visit, winder, SECOND);
        assert_eq!(visit.place(), "Playing");
        let tick = visit.game_tick();
        assert!(tick < end - u64::from(SECOND));
        assert!(visit.score() > 0);
        visit.tap("q");
        assert!(disk.table("pacman").is_empty());
        let kept = Recording::read(&disk.read(LAST).unwrap().unwrap());
        assert_eq!(u64::from(kept.unwrap().ticks()), tick);
    }
}

#[test]
fn an_ordinary_game_does_not_rewind() {
    let mut visit = Disk::new().scoring();
    let before = visit.game_tick();
    rewind(&mut visit, BACKSPACE, 10);
    assert_eq!(visit.game_tick(), before + 10);
}

#[test]
fn a_place_in_the_table_is_watched_to_its_score_and_then_again() {
    let mut visit = watching();
    visit.tap("space");
    visit.wait_until(|visit| visit.says("The end"));
    assert_eq!(visit.score(), 30);
    visit.tap("space");
    assert_eq!(visit.game_tick(), 0);
    visit.tap("esc");
    assert_eq!(visit.place(), "Top 10");
}

#[test]
fn the_viewer_steps_seeks_and_changes_speed_by_key_or_pad() {
    for (hand, back, on) in [(KEYS, ",", "."), (PAD, "lb", "rb")] {
        let mut visit = watching();
        hand(&mut visit, &format!("{back} {on} {on} {on} {back}"));
        visit.wait(SECOND);
        assert_eq!(visit.game_tick(), 2);
        hand(&mut visit, "right");
        assert!(visit.game_tick() > u64::from(SECOND));
        hand(&mut visit, "left left up enter");
        visit.wait(10);
        assert_eq!(visit.game_tick(), 20);
        hand(&mut visit, "down down down down");
        visit.wait(20);
        assert_eq!(visit.game_tick(), 25);
    }
}

#[test]
fn the_viewer_draws_the_keys_that_step_and_does_not_spell_them() {
    let mut visit = watching();
    assert!(visit.says(", . Step"), "{:?}", visit.lines());
}

#[test]
fn losing_the_focus_pauses_a_replay_only_once_it_is_under_way() {
    let mut visit = watching();
    visit.tap("space");
    visit.lose_focus();
    visit.gain_focus();
    visit.wait_for_control();
    visit.lose_focus();
    assert!(visit.says("Paused"));
}

#[test]
fn a_replay_is_deleted_when_its_entry_is_pushed_off_the_table() {
    let disk = Disk::with_scores(&[("Ana", 900); 9]);
    let mut visit = disk.start_page(ranked("pacman"));
    visit.tap("enter");
    visit.wait_for_control();
    visit.wait_until(|visit| {
        visit.tap("left");
        visit.score() > 0
    });
    visit.tap("q");
    let tenth = file_of(&disk, "Player");
    assert_eq!(disk.read(&tenth).unwrap(), disk.read(LAST).unwrap());
    assert!(disk.read(&tenth).unwrap().is_some());
    disk.scoring().tap("q");
    assert_eq!(disk.read(&tenth).unwrap(), None);
    assert!(disk.read(&file_of(&disk, "Player")).unwrap().is_some());
}

#[test]
fn a_kept_replay_that_is_missing_or_damaged_is_said_to_be() {
    let scored = Disk::with_scores(&[("Ana", 900)]);
    for (disk, words) in
        [(scored, "no replay"), (Disk::with(LAST, "{"), "cut short")]
    {
        let mut visit = disk.start_page(ranked("pacman"));
        visit.tap("t enter");
        visit.wait(SECOND / 2);
        assert_eq!(visit.place(), "Top 10");
        assert!(visit.says(words));
    }
}

#[test]
fn the_top_ten_offers_no_last_game_before_the_first() {
    let disk = Disk::new();
    let mut visit = disk.start_page(ranked("pacman"));
    visit.tap("t");
    visit.wait(SECOND / 2);
    assert!(!visit.shows("The last game"));
    visit.tap("enter");
    visit.wait(SECOND / 2);
    assert_eq!(visit.place(), "Pac-Man");
}

#[test]
fn the_text_of_practice_the_viewer_and_a_demo_fits() {
    for &language in Language::ALL {
        for title in Title::all() {
            let (choice, texts) = (ranked(title.name()), Texts::new(language));
            let page = || Visit::start_page(choice.clone(), language);
            let mut visit = page();
            visit.wait(20 * SECOND);
            check_frame(&mut visit, &texts, &["key-enter"]);

            let mut visit = page();
            visit.tap("down enter");
            visit.wait(4 * SECOND);
            check_frame(&mut visit, &texts, &["key-backspace"]);
            // Bomberman asks first.
            let asks = title.name() == "bomberman";
            visit.tap(if asks { "r r" } else { "r" });
            visit.tap("t enter up up up up space");
            assert_eq!(visit.place(), texts.get("replay"));
            visit.wait(SECOND);
            check_frame(&mut visit, &texts, &["key-space", "key-escape"]);
        }
    }
}

#[test]
fn the_board_shows_through_the_viewers_strip_and_does_not_fade() {
    // Between the strip's bar of time and its words.
    let row = |visit: &mut Visit| visit.pixels()[343 * 640..][..640].to_vec();
    let mut visit = watching();
    visit.wait(SECOND);
    let first = row(&mut visit);
    assert!(first.iter().any(|&pixel| pixel != first[0]));
    assert_eq!(row(&mut visit), first);
}
