//! The lobby's arenas: their room, the random one, files, and the preview.

use std::collections::BTreeSet;

use laberinto_arcade::PadButton;
use laberinto_media::picture::palette;
use laberinto_rules::Setup;

use super::{Disk, EIGHT, KEYS, bombers, command, lobby, with_options};
use crate::levels::{Draft, level_file, with_level_folder};
use crate::support::Visit;

/// An arena for three.
const THREE: &str = "#########\n#P  P  P#\n#########";
/// An arena for two.
const TWO: &str = "#########\n#P  *  P#\n#########";

#[test]
fn more_players_than_the_arena_holds_get_a_larger_one_until_they_fit_again() {
    let mut visit = lobby();
    visit.tap("right down right");
    assert!(visit.says("room for only 4"));
    let setup = visit.start_match();
    assert_eq!((setup.stage, bombers(&setup).len()), (9, 5));
    visit.tap("q left");
    assert_eq!(visit.setting("Arena"), "The tunnels");
}

#[test]
fn bots_sit_out_of_a_small_arena_in_plain_view_and_then_come_back() {
    let mut visit = lobby();
    visit.tap(&format!("{EIGHT} left"));
    assert!(visit.says("4 bots sit out") && visit.shows("No room"));
    assert_eq!(bombers(&visit.start_match()).len(), 4);
    visit.tap("q right");
    assert_eq!(bombers(&visit.start_match()).len(), 8);
}

#[test]
fn an_arena_with_no_start_for_a_person_is_skipped_or_refused() {
    let mut visit = lobby();
    (0..4).for_each(|pad| visit.click_on(pad, PadButton::South));
    visit.tap("left");
    assert_eq!(visit.setting("Arena"), "Random");
    visit.tap("right");
    visit.open(level_file(THREE));
    assert!(visit.says("room for only 3 players, and 5 people"));
    let setup = visit.start_match();
    assert_eq!((setup.stage, bombers(&setup).len()), (9, 5));
}

/// The stages of a match on a random arena and of its rematches.
fn random_stages(seed: u64, keys: &str) -> Vec<u32> {
    let choice = command(Setup::default().seeded(seed));
    let mut visit = Disk::new().start_page(choice).in_lobby();
    visit.tap(&format!("left {keys} enter"));
    let stage = |_| {
        let stage = visit.recorded_setup().stage;
        visit.tap("r r");
        stage
    };
    (0..12).map(stage).collect()
}

#[test]
fn a_random_arena_follows_the_seed_and_each_rematch_draws_another() {
    let stages = random_stages(1, "");
    assert_eq!(stages, random_stages(1, ""));
    assert_ne!(stages, random_stages(2, ""));
    assert!(stages.windows(2).all(|pair| pair[0] != pair[1]), "{stages:?}");
}

#[test]
fn a_random_arena_has_room_for_everybody() {
    let stages = BTreeSet::from_iter(random_stages(1, EIGHT));
    assert_eq!(Vec::from_iter(stages), [9, 10, 11, 12]);
}

#[test]
fn a_dropped_arena_is_selected_with_the_same_line_up() {
    let choice = command(with_options("wins=1"));
    let mut visit = Disk::new().start_page(choice).in_lobby();
    visit.tap("tab down down left");
    visit.open(level_file(THREE));
    assert_eq!(visit.setting("Arena"), "level.lay");
    assert_eq!((visit.people(), visit.setting("Bots")), (2, "Easy".into()));
    let setup = visit.start_match();
    assert_eq!(
        (bombers(&setup).len(), setup.options.get("wins")),
        (3, Some("1"))
    );
    assert!(visit.shows("Easy"));
}

#[test]
fn an_arena_from_the_list_of_levels_is_selected_with_the_same_line_up() {
    let mut visit = with_level_folder(level_file(THREE)).in_lobby();
    visit.tap("tab esc");
    visit.choose(KEYS, "Levels");
    visit.tap("left enter enter");
    assert_eq!(
        (visit.setting("Arena"), visit.people()),
        ("level.lay".into(), 2)
    );
    visit.tap("left left");
    assert_ne!(visit.setting("Arena"), "level.lay", "it is listed once");
}

#[test]
fn the_list_of_levels_counts_the_starts_of_an_arena_and_speaks_of_no_top_ten() {
    let mut visit = with_level_folder(level_file(THREE)).in_lobby();
    visit.tap("esc");
    visit.choose(KEYS, "Levels");
    visit.tap("left");
    assert!(visit.says("3\u{a0}bombers") && !visit.says("Top 10"));
}

#[test]
fn a_commands_even_teams_stay_even_on_an_arena_with_less_room() {
    let setup = with_options("teams=1,1,1,1,2,2,2,2").with_players(8);
    let choice = command(setup.at_stage(9));
    let mut visit = Disk::new().start_page(choice).in_lobby();
    visit.tap("left");
    assert_eq!(visit.start_match().options.get("teams"), Some("1,1,2,2"));
}

#[test]
fn a_commands_options_outlast_a_visit_to_the_list_of_levels() {
    let setup = with_options("wins=1").with_players(3);
    let mut visit = Disk::new().start_page(command(setup.clone()));
    visit.choose(KEYS, "Levels");
    visit.tap("enter enter");
    assert_eq!(visit.start_match(), setup);
}

#[test]
fn an_arena_that_is_saved_again_keeps_the_line_up_in_the_lobby_and_in_play() {
    let (mut visit, file) = (lobby(), Draft::new("mine.lay", TWO));
    visit.tap("tab");
    visit.open(file.clone());
    file.save(THREE);
    visit.wait(20);
    assert_eq!((visit.setting("Players"), visit.people()), ("3".into(), 2));
    visit.tap("enter");
    file.save(TWO);
    visit.wait(20);
    assert_eq!(bombers(&visit.recorded_setup()).len(), 2);
    visit.tap("p up enter");
    assert_eq!((visit.place(), visit.people()), ("Lobby".into(), 2));
}

#[test]
fn the_preview_shows_each_character_on_the_side_where_it_starts() {
    // Her hat is most of the red on a lawn.
    let side_of_scarlet = |visit: &mut Visit| {
        visit.wait(60);
        let canvas = visit.draw();
        let columns = (375..627).filter(|&x| {
            (176..332).any(|y| canvas.pixel(x, y) == Some(palette::RED))
        });
        let columns: Vec<i32> = columns.collect();
        let left = columns.iter().filter(|&&x| x < 500).count();
        if 2 * left > columns.len() { "left" } else { "right" }
    };
    let (wall, floor) = ("#".repeat(21), " ".repeat(17));
    let mut visit = lobby();
    visit.open(level_file(&format!("{wall}\n#P{floor}P#\n{wall}")));
    assert_eq!(side_of_scarlet(&mut visit), "right");
    visit.tap("tab");
    assert_eq!(side_of_scarlet(&mut visit), "left");
}
