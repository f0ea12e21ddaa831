//! The generated levels of Bomberman's story and of its adventure.

use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::{Adventure, Goal};
use laberinto_rules::generate::GenerateError;
use laberinto_rules::{Game, Setup};

use super::{Sample, samples, total_loops, try_level};

/// The symbols of the enemies.
const ENEMIES: &str = "1234567890JU";

/// Levels of both modes, of several sizes.
fn levels() -> Vec<Sample> {
    let requests = ["", "difficulty=hard", "loops=few", "15x11", "35x21"];
    let mut levels = samples::<Story>(&requests);
    levels.extend(samples::<Adventure>(&requests));
    levels
}

#[test]
fn no_steel_has_to_be_broken() {
    for stage in levels() {
        assert!(stage.is_connected("#+"), "{}", stage.level);
    }
}

#[test]
fn enemies_start_far_from_the_players() {
    for stage in levels() {
        for start in stage.cells("P") {
            let steps = stage.steps(start, "#");
            for enemy in stage.cells(ENEMIES) {
                assert!(steps[enemy] >= Some(5), "{}", stage.level);
            }
        }
    }
}

#[test]
fn the_first_bomb_can_be_hidden_from() {
    for stage in samples::<Story>(&["", "loops=none", "11x9"]) {
        let start = stage.cells("P")[0];
        let steps = stage.steps(start, "#*+XSBRWFIDM");
        let is_round_a_corner =
            |cell: Cell| cell.x != start.x && cell.y != start.y;
        let mut near = steps.cells_where(|steps| matches!(steps, Some(..=3)));
        assert!(near.any(is_round_a_corner), "{}", stage.level);
    }
}

#[test]
fn with_no_loops_exactly_one_way_leads_between_any_two_cells() {
    let requests = ["loops=none", "loops=none 15x11", "loops=none 31x21"];
    let mut levels = samples::<Story>(&requests);
    levels.extend(samples::<Adventure>(&requests));
    for stage in levels {
        assert_eq!(stage.loops(), 0, "{}", stage.level);
        assert_eq!(stage.level.count("@&$?"), 0, "{}", stage.level);
    }
}

#[test]
fn each_value_of_loops_gives_more_than_the_last() {
    let loops = ["few", "some", "many"]
        .map(|value| total_loops::<Story>(&format!("loops={value}")));
    assert!(loops.is_sorted_by(|one, next| one < next), "{loops:?}");
}

#[test]
fn a_harder_level_has_more_enemies_and_fewer_tiles() {
    let counts = ["easy", "normal", "hard"].map(|difficulty| {
        let request = format!("difficulty={difficulty}");
        let level = try_level::<Story>(0, &request).unwrap();
        (level.count(ENEMIES), level.count("SBRWFIDM"))
    });
    assert_eq!(counts, [(4, 7), (6, 5), (9, 3)]);
}

#[test]
fn a_stage_has_the_goal_that_is_asked_for() {
    for (name, goal) in [
        ("enemies", Goal::Enemies),
        ("survive", Goal::Survive),
        ("escort", Goal::Escort),
        ("beacons", Goal::Beacons),
        ("boss", Goal::Boss),
    ] {
        let requests =
            ["19x13", "21x13", "33x19"].map(|it| format!("{it} goal={name}"));
        for stage in
            samples::<Adventure>(&requests.each_ref().map(String::as_str))
        {
            assert_eq!(stage.level.count("P"), 4, "{}", stage.level);
            let game =
                Adventure::new(&Setup::default().on(stage.level)).unwrap();
            assert_eq!(game.round().main_goal(), goal);
        }
    }
}

#[test]
fn a_stage_has_the_floor_and_the_enemy_of_its_world() {
    for (world, kinds) in [
        ("garden", &["G", "8"][..]),
        ("desert", &["Q", "@", "9"]),
        ("glacier", &[":", "0"]),
        ("foundry", &["<>^V", "[]", "J"]),
        ("volcano", &["{}", "U"]),
    ] {
        for stage in
            samples::<Adventure>(&[&format!("world={world} goal=enemies")])
        {
            for symbols in kinds {
                assert!(stage.level.count(symbols) > 0, "{}", stage.level);
            }
        }
    }
}

#[test]
fn chicks_meet_no_warp_hole_and_no_press() {
    let requests = ["goal=escort world=desert", "goal=escort world=foundry"];
    for stage in samples::<Adventure>(&requests) {
        assert_eq!(stage.level.count("E"), 3, "{}", stage.level);
        assert_eq!(stage.level.count("@&$?[]"), 0, "{}", stage.level);
    }
}

#[test]
fn the_bombs_of_the_kit_reach_every_beacon_in_one_chain() {
    let requests =
        ["goal=beacons difficulty=hard", "goal=beacons 15x11 loops=none"];
    for stage in samples::<Adventure>(&requests) {
        let size = stage.size();
        let blast = |bomb: Cell| {
            let arm = |way| {
                let first = size.step(bomb, way);
                [first, size.step(first, way)]
                    .into_iter()
                    .take_while(|&it| " *!".contains(stage.symbols[it]))
            };
            Vec::from_iter(Direction::ALL.into_iter().flat_map(arm))
        };
        let lights_all = |first: Cell, way| {
            let (mut bomb, mut flames) = (first, blast(first));
            for _ in 1..3 {
                bomb = size.step(size.step(bomb, way), way);
                if flames.contains(&bomb) {
                    flames.extend(blast(bomb));
                }
            }
            stage.cells("!").iter().all(|beacon| flames.contains(beacon))
        };
        assert!(
            stage.cells(" ").into_iter().any(|first| lights_all(
                first,
                Direction::Right
            ) || lights_all(
                first,
                Direction::Down
            )),
            "{}",
            stage.level
        );
    }
}

#[test]
fn a_goal_that_contradicts_another_option_is_refused() {
    for request in [
        "goal=boss loops=none",
        "goal=boss enemies=3",
        "goal=enemies enemies=0",
        "goal=survive enemies=0",
    ] {
        let result = try_level::<Adventure>(0, request);
        assert!(matches!(result, Err(GenerateError::Conflict { .. })));
    }
    let result = try_level::<Adventure>(0, "goal=boss 15x11");
    assert!(matches!(result, Err(GenerateError::TooSmallFor { .. })));
}
